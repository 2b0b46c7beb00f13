graphics_uses = [project, pangocairo, libm]
graphics = declare_dependency(
  link_with: static_library('graphics', 'geometry.c', 'surface.c', dependencies: graphics_uses),
  dependencies: graphics_uses)
