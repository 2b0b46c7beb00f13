playthrough_sources = files(
  'end-values.c',
  'probe.c',
  'tester.c',
  'verdict.c',
)
playthrough = declare_dependency(
  link_with: static_library('playthrough', playthrough_sources, dependencies: [export, libxml]),
  dependencies: export)
