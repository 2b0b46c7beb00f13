ui_sources += files(
  'importing.c',
  'report-view.c',
)
