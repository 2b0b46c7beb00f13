test_support = declare_dependency(
  link_with: static_library('test-support',
    'support/expect.c',
    'support/model.c',
    'support/random_graph.c',
    'support/shelf.c',
    'support/sketch.c',
    'support/stage.c',
    'support/walker.c',
    dependencies: [nodes, shell]),
  dependencies: [nodes, shell])

editor_support = declare_dependency(
  link_with: static_library('editor-support', 'support/games.c', 'support/play.c', 'support/random_edit.c',
    dependencies: [export, test_support]),
  dependencies: export)

# The one part of the Preview tab that needs no GTK.
playback = declare_dependency(sources: files('../editor/ui/preview/playback.c'),
  dependencies: [export, desktop])

# One program for each NAME.c, with what it links besides test_support. None opens a window.
test_programs = {
  'editor/assets': [editor_support],
  'editor/check': [editor_support],
  'editor/document': [editor_support],
  'editor/hit': [drawing],
  'editor/layout': [editor_support, drawing],
  'editor/playback': [editor_support, playback],
  'editor/room': [editor_support],
  'editor/round_trip': [editor_support],
  'editor/saving': [editor_support],
  'editor/variables': [editor_support],
  'nodes/catalogue': [],
  'nodes/check': [],
  'nodes/compile': [],
  'nodes/edit': [],
  'nodes/flows': [],
  'nodes/graph': [],
  'nodes/loops': [],
  'nodes/offers': [],
  'nodes/random': [],
  'nodes/random_games': [export],
  'nodes/reference': [],
  'nodes/sides': [],
  'nodes/time': [],
  'nodes/values': [],
  'nodes/wiring': [],
  'nodes/words': [],
  'runtime/controller': [],
  'runtime/game': [],
  'runtime/gamepads': [desktop],
  'runtime/maths': [libm],
  'runtime/number': [],
  'runtime/pacer': [],
  'runtime/pack': [],
  'runtime/program': [],
  'runtime/script': [],
  'runtime/simulate': [desktop],
  'runtime/state': [],
  'runtime/sweep': [],
  'runtime/trace': [],
  'runtime/window': [desktop],
}

foreach file : run_command('sh', '-c', 'ls runtime/*.c nodes/*.c editor/*.c',
    check: true).stdout().split()
  if file.substring(0, -2) not in test_programs
    test_programs += {file.substring(0, -2): [editor_support, export, desktop, libm]}
  endif
endforeach

# With these, g_test_build_filename(G_TEST_DIST, "cases", ...) finds the sample games.
test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
}
foreach name, libraries : test_programs
  program = executable(name.underscorify(), name + '.c', dependencies: [libraries, test_support],
    override_options: 'optimization=0') # The work is done in the libraries.
  test(name, program, protocol: 'tap', env: test_environment, timeout: 300)
endforeach

subdir('export')
