why_sources = files(
  'answer.c',
  'deeds.c',
  'facts.c',
  'formulas.c',
  'gates.c',
  'misses.c',
  'moves.c',
  'offers.c',
  'presses.c',
  'survey.c',
  'triggers.c',
  'values.c',
  'why.c',
)
why = declare_dependency(
  link_with: static_library('why', why_sources, dependencies: [inspect, replay]),
  dependencies: [inspect, replay])
