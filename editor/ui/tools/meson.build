ui_sources += files(
  'tool-bar.c',
  'toolbox.c',
)
