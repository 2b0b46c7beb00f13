# Three libraries of support, each of which builds on the one before.

# Graphs and the core, with no editor.
test_support = declare_dependency(
  link_with: static_library('test-support',
    'support/disassemble.c',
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

# Whole games, from their XML.
game_libraries = [test_support, replay, desktop]
game_support = declare_dependency(
  link_with: static_library('game-support',
    'behaviours/hero.c',
    'behaviours/level.c',
    'physics/yard.c',
    'support/example.c',
    'support/games.c',
    'support/play.c',
    'support/random_edit.c',
    'support/recorder.c',
    dependencies: game_libraries),
  dependencies: game_libraries)

# All of the editor that needs no GTK, which includes parts of the Preview and sound tabs.
editor_libraries = [game_support, drawing, explore, guide, help, importers, inspect, level,
  playthrough, start, why, gif]
editor_support = declare_dependency(
  link_with: static_library('editor-support',
    'support/arena.c',
    'support/art_files.c',
    '../editor/ui/sound/take.c',
    playback_sources,
    dependencies: editor_libraries),
  dependencies: editor_libraries)

subdir('fuzz')

# FOLDER/NAME.c becomes the program FOLDER_NAME. None opens a window.
test_programs = {
  'behaviours': [
    'add_ons',
    'camera',
    'enemies',
    'ladder',
    'origins',
    'platformer',
    'platforms',
    'progress',
    'projectiles',
    'random_play',
    'scrolling',
    'surfaces',
    'walkers',
  ],
  'editor': [
    'advice',
    'arrange',
    'assets',
    'built_in',
    'carry',
    'cell_text',
    'check',
    'clipping',
    'document',
    'effects',
    'examples',
    'explore',
    'explore_parts',
    'frame_trace',
    'frames',
    'guide',
    'history',
    'hit',
    'import_files',
    'import_sheets',
    'inspection',
    'jump_use',
    'large',
    'layout',
    'level_guides',
    'level_things',
    'library',
    'manual',
    'packer',
    'parts',
    'play_throughs',
    'playback',
    'ready_flows',
    'recovery',
    'reference',
    'rename',
    'room',
    'round_trip',
    'saving',
    'sentences',
    'showcase',
    'sketch',
    'slips',
    'slopes',
    'sounds',
    'start',
    'suggestions',
    'tiled',
    'tiling',
    'translate',
    'turns',
    'uses',
    'variables',
    'verdicts',
    'what_if',
    'why',
  ],
  'fuzz': [
    'seeded',
  ],
  'nodes': [
    'any_word',
    'behaviours',
    'catalogue',
    'check',
    'compile',
    'contacts',
    'dialogue',
    'edit',
    'flows',
    'formula',
    'graph',
    'input',
    'lists',
    'looks',
    'loops',
    'map',
    'objects',
    'offers',
    'origins',
    'overlaps',
    'owners',
    'random',
    'random_games',
    'rebinding',
    'reference',
    'reshaping',
    'reuse_games',
    'saves',
    'screens',
    'sides',
    'sounds',
    'subgraphs',
    'tiles',
    'time',
    'touching',
    'tweens',
    'types',
    'values',
    'view',
    'wiring',
    'words',
  ],
  'physics': [
    'bodies',
    'laid_ramps',
    'random_rooms',
    'slopes',
    'solids',
  ],
  'runtime': [
    'controller',
    'draw',
    'examples',
    'full',
    'game',
    'gamepads',
    'lettering',
    'lookups',
    'maths',
    'mixer',
    'moving_examples',
    'notes',
    'number',
    'ops',
    'pacer',
    'pack',
    'program',
    'recording',
    'render',
    'saved_world',
    'script',
    'scrolling_examples',
    'simulate',
    'sound_files',
    'state',
    'steady',
    'storage',
    'sweep',
    'synth',
    'trace',
    'values',
    'window',
    'work',
  ],
}

support_by_folder = {'editor': editor_support, 'fuzz': harnesses}
link_args_by_test = {'runtime/steady': '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'}

# These spend their time compiling and playing the same few games, which the sanitisers would make
# four times as slow. Other tests take those games through the sanitisers.
unsanitised = [
  'behaviours/add_ons',
  'behaviours/camera',
  'behaviours/enemies',
  'behaviours/ladder',
  'behaviours/origins',
  'behaviours/platformer',
  'behaviours/platforms',
  'behaviours/progress',
  'behaviours/projectiles',
  'behaviours/scrolling',
  'behaviours/surfaces',
  'behaviours/walkers',
  'editor/built_in',
  'editor/examples',
  'editor/large',
  'editor/showcase',
  'runtime/examples',
  'runtime/full',
  'runtime/moving_examples',
  'runtime/scrolling_examples',
  'runtime/steady',
  'runtime/work',
]

# With these, g_test_build_filename(G_TEST_DIST, "cases", ...) finds the sample games.
test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
}

foreach folder, stems : test_programs
  foreach stem : stems
    name = folder / stem
    program = executable(name.underscorify(), name + '.c',
      dependencies: [support_by_folder.get(folder, []), game_support],
      link_args: link_args_by_test.get(name, []),
      override_options: 'optimization=0') # The work is done in the libraries.
    test(name, program, protocol: 'tap', env: test_environment, timeout: 300,
      suite: name in unsanitised ? 'plain' : 'sanitised')
  endforeach
endforeach

foreach name, libraries : {
  'drawing': game_support,
  'empty_window': adwaita,
  'rewind': game_support,
  'scaling': [export, drawing],
  'what_if': game_support,
  'why': [why, game_support],
}
  executable('bench_' + name, 'bench' / name + '.c', dependencies: libraries,
    build_by_default: false)
endforeach
executable('bench_peer', 'bench/peers/loads.c', build_by_default: false)
shared_module('bench_stopwatch', 'bench/stopwatch.c', build_by_default: false,
  dependencies: [adwaita, dependency('dl')])
