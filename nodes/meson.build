catalogue_sources = files(
  'catalogue/angles.c',
  'catalogue/catalogue.c',
  'catalogue/flow.c',
  'catalogue/input.c',
  'catalogue/notes.c',
  'catalogue/numbers.c',
  'catalogue/objects.c',
  'catalogue/tests.c',
  'catalogue/time.c',
  'catalogue/triggers.c',
  'catalogue/variables.c',
)

# What a player links: the nodes' calls, with no help text and no compiler.
calls_library = static_library('calls', catalogue_sources, c_args: '-DJW_PLAY_ONLY',
  dependencies: core)

compiler_sources = files(
  'compiler/check.c',
  'compiler/compile.c',
  'compiler/disassemble.c',
  'compiler/edit.c',
  'compiler/emitter.c',
  'compiler/fields.c',
  'compiler/graph.c',
  'compiler/links.c',
  'compiler/offers.c',
  'compiler/problems.c',
  'compiler/reach.c',
  'compiler/sides.c',
  'compiler/wiring.c',
  'compiler/words.c',
)
nodes = declare_dependency(
  link_with: static_library('nodes', catalogue_sources, compiler_sources,
    dependencies: [core, glib]),
  dependencies: [core, glib])
