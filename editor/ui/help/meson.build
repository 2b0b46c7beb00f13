ui_sources += files(
  'graph-view.c',
  'manual-window.c',
  'node-help.c',
  'page-view.c',
)
