ui_sources += files(
  'preview-tab.c',
)
