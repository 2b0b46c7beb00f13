resources = []
foreach part : ['window', 'guide', 'room', 'pixels', 'logic', 'preview', 'play-throughs', 'export', 'sound', 'help', 'welcome']
  resources += import('gnome').compile_resources(part + '-resources', part / 'resources.xml',
    c_name: 'jw_' + part.underscorify())
endforeach
resources += custom_target('icons', input: 'draw-icons.sh', output: 'icons.c', depfile: 'icons.d',
  command: ['sh', '@INPUT@', find_program('glib-compile-resources'),
    find_program('gdk-pixbuf-thumbnailer'), meson.current_source_dir(), '@OUTPUT@', '@DEPFILE@'])

embedded = {}
foreach name, files : {
  'behaviours': ['behaviours', '*.jumpwire'],
  'examples': ['../projects', '*.jumpwire'],
  'starter': ['starter', '*.jumpwire'],
  'templates': ['templates', '*.jumpwire'],
  'manual': ['../docs', '*.md'],
  'manual_pictures': ['../docs/images', '*.png'],
  'node_examples': ['examples', '*.jumpwire'],
}
  embedded += {name: custom_target(name, input: 'embed.sh',
    output: name + '.c', depfile: name + '.d',
    command: ['sh', '@INPUT@', find_program('glib-compile-resources'), name,
      meson.current_source_dir() / files[0], files[1], '@OUTPUT@', '@DEPFILE@'])}
endforeach

subdir('package')
