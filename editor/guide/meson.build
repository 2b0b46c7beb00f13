guide_sources = files(
  'advice.c',
  'cast.c',
  'lessons.c',
  'match.c',
  'memory.c',
  'mistakes.c',
  'plan.c',
  'progress.c',
  'steps-assets.c',
  'steps-logic.c',
  'steps-playing.c',
  'steps-rooms.c',
  'steps-variables.c',
  'wiring.c',
  'wording.c',
)
guide = declare_dependency(
  link_with: static_library('guide', guide_sources, dependencies: [drawing, level, replay, start]),
  dependencies: [drawing, level, replay, start])
