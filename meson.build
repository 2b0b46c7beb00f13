project('jumpwire', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
warning_args = [
  '-Wshadow', '-Wvla', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat-security',
  # Structs are initialised in part on purpose, and callbacks have the signatures they are given.
  '-Wno-missing-field-initializers', '-Wno-unused-parameter']
add_project_arguments(
  cc.get_supported_arguments(warning_args),
  # The oldest supported libraries, so that nothing newer is used by accident.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c')

root = include_directories('.')
app_id = 'app.jumpwire.Jumpwire'
players_dir = get_option('libdir') / 'jumpwire'

configure_file(output: 'config.h', configuration: {
  'JW_VERSION': '"@0@"'.format(meson.project_version()),
  'JW_APP_ID': '"@0@"'.format(app_id),
  'JW_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  'JW_PREFIX': '"@0@"'.format(get_option('prefix')),
  'JW_PLAYERS_DIR': '"@0@"'.format(players_dir),
  'JW_TEXT_DOMAIN': '"jumpwire"',
})

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.24', include_type: 'system')
stb = dependency('stb', include_type: 'system').partial_dependency(compile_args: true)
gif = cc.find_library('gif', has_headers: 'gif_lib.h')
json = dependency('json-glib-1.0', include_type: 'system')
md4c = dependency('md4c', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')

subdir('runtime')
subdir('nodes')
subdir('data')
subdir('editor')
subdir('po')

jumpwire = executable('jumpwire', cli_sources, dependencies: ui, link_depends: translations,
  install: true)

subdir('tests')
