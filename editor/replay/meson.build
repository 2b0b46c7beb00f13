replay_sources = files(
  'edition.c',
  'history.c',
  'marks.c',
  'replay.c',
  'start.c',
)
replay = declare_dependency(
  link_with: static_library('replay', replay_sources, dependencies: export),
  dependencies: export)
