inspect_sources = files(
  'chart.c',
  'frame-trace.c',
  'shadow.c',
  'tracer.c',
  'venue.c',
)
inspect = declare_dependency(
  link_with: static_library('inspect', inspect_sources, dependencies: export),
  dependencies: export)
