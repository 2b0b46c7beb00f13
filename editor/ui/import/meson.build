ui_sources += files(
  'art-dialog.c',
  'cut-fields.c',
  'cut-view.c',
  'importing.c',
  'report-view.c',
)
