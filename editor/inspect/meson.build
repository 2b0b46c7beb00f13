inspect_sources = files(
  'breakpoints.c',
  'chart.c',
  'condition.c',
  'coverage.c',
  'frame-trace.c',
  'glance.c',
  'shadow.c',
  'stop.c',
  'tracer.c',
  'venue.c',
)
inspect = declare_dependency(
  link_with: static_library('inspect', inspect_sources, dependencies: replay),
  dependencies: replay)
