ui_sources += files(
  'actions.c',
  'page.c',
  'tools.c',
  'view.c',
)
