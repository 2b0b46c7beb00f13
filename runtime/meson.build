# The editor and all three players are built from these lists, so a new file is named only here.
core_sources = files(run_command('sh', '-c', 'find core -name "*.c" | sort',
  check: true).stdout().split())
core_library = static_library('core', core_sources, include_directories: root)
core = declare_dependency(link_with: core_library, include_directories: root)

shell_sources = files(run_command('sh', '-c', 'ls shell/*.c | sort',
  check: true).stdout().split())
shell = declare_dependency(
  link_with: static_library('shell', shell_sources, dependencies: [core, stb, libm]),
  dependencies: [core, libm])

desktop_sources = files(run_command('sh', '-c', 'ls desktop/*.c | sort',
  check: true).stdout().split())
posix_sources = files('system/posix.c')
windows_sources = files('system/windows/windows.c')
desktop = declare_dependency(
  link_with: static_library('desktop', desktop_sources,
    host_machine.system() == 'windows' ? windows_sources : posix_sources,
    dependencies: [shell, sdl, stb]),
  dependencies: [shell, sdl])

web_sources = files(run_command('sh', '-c', 'ls web/*.c', check: true).stdout().split())
# One script in the page, in this order.
page_scripts = files(
  'web/core.js',
  'web/screen.js',
  'web/keyboard.js',
  'web/mouse.js',
  'web/gamepads.js',
  'web/touch.js',
  'web/about.js',
  'web/storage.js',
  'web/speaker.js',
  'web/page.js',
)
page_template = files('web/page.html')
page_style = files('web/page.css')
