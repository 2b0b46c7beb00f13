ui_sources += files(
  'room-tab.c',
)
