start = declare_dependency(
  link_with: static_library('start', 'samples.c', 'starter.c',
    embedded['examples'], embedded['starter'], embedded['templates'],
    dependencies: [playthrough, libxml]),
  dependencies: playthrough)
