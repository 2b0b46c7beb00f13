# The editor and all three players are built from these lists, so a new file is named only here.
core_sources = files(
  'core/game.c',
  'core/interpreter.c',
  'core/maths.c',
  'core/number.c',
  'core/pack.c',
  'core/program.c',
  'core/reader.c',
  'core/render.c',
  'core/state.c',
  'core/sweep.c',
  'core/waits.c',
)
core_library = static_library('core', core_sources, include_directories: root)
core = declare_dependency(link_with: core_library, include_directories: root)

shell_sources = files(
  'shell/bundle.c',
  'shell/controller.c',
  'shell/pacer.c',
  'shell/script.c',
  'shell/trace.c',
  'shell/warning.c',
)
shell = declare_dependency(
  link_with: static_library('shell', shell_sources, dependencies: core),
  dependencies: core)

desktop_sources = files(
  'desktop/gamepads.c',
  'desktop/options.c',
  'desktop/play.c',
  'desktop/screenshot.c',
  'desktop/simulate.c',
  'desktop/standalone.c',
  'desktop/stb.c',
  'desktop/window.c',
)
posix_sources = files('system/posix.c')
windows_sources = files('system/windows/windows.c')
desktop = declare_dependency(
  link_with: static_library('desktop', desktop_sources,
    host_machine.system() == 'windows' ? windows_sources : posix_sources,
    dependencies: [shell, sdl, stb]),
  dependencies: [shell, sdl])

web_sources = files('web/player.c')
# One script in the page, in this order.
page_scripts = files(
  'web/core.js',
  'web/screen.js',
  'web/keyboard.js',
  'web/gamepads.js',
  'web/touch.js',
  'web/page.js',
)
page_template = files('web/page.html')
page_style = files('web/page.css')
