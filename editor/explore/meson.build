explore_sources = files(
  'answer.c',
  'archive.c',
  'explorer.c',
  'facts.c',
  'footprints.c',
  'goal.c',
  'hands.c',
  'head-start.c',
  'inputs.c',
  'leg.c',
  'proof.c',
  'runner.c',
  'scout.c',
  'snapshot.c',
  'targets.c',
  'trim.c',
)
explore = declare_dependency(
  link_with: static_library('explore', explore_sources, dependencies: [playthrough, project, shell]),
  dependencies: [playthrough, project, shell])
