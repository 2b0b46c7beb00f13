level_sources = files(
  'atlas.c',
  'camera-limits.c',
  'clip.c',
  'instruments.c',
  'jump-arc.c',
  'jump-trial.c',
  'paths.c',
  'samples.c',
  'screen-shot.c',
  'snap.c',
  'things.c',
)
level = declare_dependency(
  link_with: static_library('level', level_sources, dependencies: [export, graphics]),
  dependencies: [export, graphics])
