ui_sources += files(
  'logic-tab.c',
)
