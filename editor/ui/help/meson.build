ui_sources += files(
  'manual-window.c',
  'page-view.c',
)
