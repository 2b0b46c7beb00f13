test_support = declare_dependency(
  link_with: static_library('test-support',
    'support/expect.c',
    'support/model.c',
    'support/random_graph.c',
    'support/shelf.c',
    'support/sketch.c',
    'support/stage.c',
    'support/twin.c',
    'support/walker.c',
    dependencies: [nodes, shell]),
  dependencies: [nodes, shell])

editor_support = declare_dependency(
  link_with: static_library('editor-support', 'support/games.c', 'support/play.c', 'support/random_edit.c',
    'support/example.c', 'physics/yard.c', 'behaviours/hero.c', 'behaviours/level.c',
    dependencies: [export, test_support]),
  dependencies: export)

recorder = declare_dependency(
  link_with: static_library('recorder', 'support/recorder.c', dependencies: [replay, editor_support]),
  dependencies: replay)

arena = declare_dependency(
  link_with: static_library('arena', 'support/arena.c', dependencies: [help, inspect, editor_support]),
  dependencies: help)

art_files = declare_dependency(
  link_with: static_library('art-files', 'support/art_files.c', dependencies: importers),
  dependencies: gif)

# The one part of the Preview tab that needs no GTK.
playback = declare_dependency(sources: playback_sources, dependencies: [inspect, desktop])

# Likewise for a sound's tab.
take = declare_dependency(sources: files('../editor/ui/sound/take.c'), dependencies: export)

subdir('fuzz')

# One program for each NAME.c. None opens a window.
test_programs = [
  'behaviours/add_ons',
  'behaviours/camera',
  'behaviours/enemies',
  'behaviours/ladder',
  'behaviours/origins',
  'behaviours/platformer',
  'behaviours/platforms',
  'behaviours/progress',
  'editor/arrange',
  'behaviours/random_play',
  'behaviours/surfaces',
  'behaviours/walkers',
  'editor/assets',
  'editor/built_in',
  'editor/carry',
  'editor/check',
  'editor/clipping',
  'editor/document',
  'editor/examples',
  'editor/frame_trace',
  'editor/explore',
  'editor/explore_parts',
  'editor/frames',
  'editor/guide',
  'editor/history',
  'editor/hit',
  'editor/import_files',
  'editor/import_sheets',
  'editor/inspection',
  'editor/large',
  'editor/layout',
  'editor/library',
  'editor/level_guides',
  'editor/level_things',
  'editor/manual',
  'editor/packer',
  'editor/parts',
  'editor/play_throughs',
  'editor/playback',
  'editor/verdicts',
  'editor/ready_flows',
  'editor/recovery',
  'editor/reference',
  'editor/rename',
  'editor/room',
  'editor/round_trip',
  'editor/saving',
  'editor/sentences',
  'editor/showcase',
  'editor/sketch',
  'editor/slips',
  'editor/start',
  'editor/suggestions',
  'editor/tiled',
  'editor/sounds',
  'editor/uses',
  'editor/tiling',
  'editor/turns',
  'editor/slopes',
  'editor/variables',
  'editor/what_if',
  'editor/why',
  'fuzz/seeded',
  'nodes/any_word',
  'nodes/behaviours',
  'nodes/catalogue',
  'nodes/check',
  'nodes/compile',
  'nodes/contacts',
  'nodes/dialogue',
  'nodes/edit',
  'nodes/flows',
  'nodes/formula',
  'nodes/graph',
  'nodes/input',
  'nodes/lists',
  'nodes/looks',
  'nodes/origins',
  'nodes/loops',
  'nodes/map',
  'nodes/motion',
  'nodes/objects',
  'nodes/offers',
  'nodes/overlaps',
  'nodes/owners',
  'nodes/random',
  'nodes/random_games',
  'nodes/reference',
  'nodes/reshaping',
  'nodes/reuse_games',
  'nodes/saves',
  'nodes/screens',
  'nodes/sides',
  'nodes/sounds',
  'nodes/subgraphs',
  'nodes/tiles',
  'nodes/time',
  'nodes/touching',
  'nodes/types',
  'nodes/values',
  'nodes/wiring',
  'nodes/words',
  'physics/bodies',
  'physics/laid_ramps',
  'physics/random_rooms',
  'physics/slopes',
  'physics/solids',
  'runtime/controller',
  'runtime/draw',
  'runtime/examples',
  'runtime/game',
  'runtime/gamepads',
  'runtime/lettering',
  'runtime/maths',
  'runtime/mixer',
  'runtime/moving_examples',
  'runtime/number',
  'runtime/ops',
  'runtime/pacer',
  'runtime/pack',
  'runtime/program',
  'runtime/recording',
  'runtime/render',
  'runtime/saved_world',
  'runtime/script',
  'runtime/scrolling_examples',
  'runtime/simulate',
  'runtime/sound_files',
  'runtime/state',
  'runtime/steady',
  'runtime/storage',
  'runtime/sweep',
  'runtime/synth',
  'runtime/trace',
  'runtime/values',
  'runtime/window',
]

# With these, g_test_build_filename(G_TEST_DIST, "cases", ...) finds the sample games.
test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
}
# These spend their time compiling and playing the same few games, which the sanitisers would make
# four times as slow. Other tests take those games through the sanitisers.
whole_games = ['editor/built_in', 'editor/examples', 'editor/large', 'editor/showcase',
  'runtime/examples', 'runtime/moving_examples', 'runtime/scrolling_examples', 'runtime/steady']
foreach name : test_programs
  plays_games = name in whole_games or (
    name.startswith('behaviours/') and name != 'behaviours/random_play')
  program = executable(name.underscorify(), name + '.c',
    dependencies: [
      name in ['editor/inspection', 'editor/playback', 'editor/what_if'] ? playback : [],
      editor_support, test_support,
      name.startswith('editor/import_') ? art_files : [],
      name == 'editor/guide' ? guide : [],
      name == 'editor/sounds' ? take : [],
      name == 'editor/start' ? start : [],
      name in ['editor/large', 'editor/why'] ? why : [],
      name == 'fuzz/seeded' ? harnesses : [],
      name in ['editor/examples', 'editor/ready_flows'] ? arena : [],
      name in ['editor/manual', 'editor/suggestions'] ? help : [],
      name in ['runtime/ops', 'runtime/steady'] ? recorder : [],
      name.startswith('editor/') ?
        [drawing, explore, importers, inspect, level, playthrough, recorder] : [],
      desktop, libm],
    link_args: name == 'runtime/steady' ? '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc' : [],
    override_options: 'optimization=0') # The work is done in the libraries.
  test(name, program, protocol: 'tap', env: test_environment, timeout: 300,
    suite: plays_games ? 'plain' : 'sanitised')
endforeach

executable('bench_peer', 'bench/peers/loads.c', build_by_default: false)
executable('bench_why', 'bench/why.c', build_by_default: false,
  dependencies: [why, recorder, editor_support, test_support])
executable('bench_scaling', 'bench/scaling.c', build_by_default: false, dependencies: export)
executable('bench_rewind', 'bench/rewind.c', build_by_default: false,
  dependencies: [recorder, editor_support, test_support])
executable('bench_what_if', 'bench/what_if.c', build_by_default: false,
  dependencies: [recorder, editor_support, test_support])
executable('bench_drawing', 'bench/drawing.c', build_by_default: false,
  dependencies: [editor_support, test_support, sdl, libm])
executable('bench_empty_window', 'bench/empty_window.c', build_by_default: false,
  dependencies: adwaita)
shared_module('bench_stopwatch', 'bench/stopwatch.c', build_by_default: false,
  dependencies: [adwaita, dependency('dl')])
