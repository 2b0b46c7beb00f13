ui_sources = files(
  'application.c',
)
ui = declare_dependency(
  link_whole: static_library('ui', ui_sources, dependencies: [export, drawing, desktop, adwaita]),
  dependencies: [export, drawing, desktop, adwaita])
