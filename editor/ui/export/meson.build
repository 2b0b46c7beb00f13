ui_sources += files(
  'choices.c',
  'export-dialog.c',
  'icon-row.c',
  'launch.c',
)
