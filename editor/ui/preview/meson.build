ui_sources += files(
  'controls.c',
  'playback.c',
  'preview-tab.c',
  'screen.c',
  'watch.c',
)
