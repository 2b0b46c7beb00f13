ui_sources += files(
  'controls.c',
  'key-caps.c',
  'log.c',
  'mouse.c',
  'playback.c',
  'preview-tab.c',
  'screen.c',
  'variables.c',
  'watch.c',
)
