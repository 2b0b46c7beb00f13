ui_sources += files(
  'canvas.c',
  'editor.c',
  'tools.c',
)
