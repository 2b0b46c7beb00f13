cli_sources = files(
  'add-behaviour.c',
  'check.c',
  'explore.c',
  'export.c',
  'format.c',
  'import-tiled.c',
  'main.c',
  'play.c',
  'render.c',
  'simulate.c',
  'test.c',
  'verbs.c',
)
