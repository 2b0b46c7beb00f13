replay_sources = files(
  'carry-flows.c',
  'carry-names.c',
  'carry-object.c',
  'carry-objects.c',
  'carry-places.c',
  'carry.c',
  'code-match.c',
  'course.c',
  'edition.c',
  'history.c',
  'knob.c',
  'live-value.c',
  'marks.c',
  'replay.c',
  'start.c',
  'trial.c',
)
replay = declare_dependency(
  link_with: static_library('replay', replay_sources, dependencies: export),
  dependencies: export)
