core_sources = files(
  'core/game.c',
  'core/interpreter.c',
  'core/number.c',
  'core/pack.c',
  'core/program.c',
  'core/reader.c',
  'core/render.c',
  'core/state.c',
  'core/sweep.c',
)
core_library = static_library('core', core_sources, include_directories: root)
core = declare_dependency(link_with: core_library, include_directories: root)

shell_sources = files(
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
  'desktop/play.c',
  'desktop/simulate.c',
  'desktop/window.c',
)
desktop = declare_dependency(
  link_with: static_library('desktop', desktop_sources, dependencies: [shell, sdl]),
  dependencies: [shell, sdl])
