ui_sources += files(
  'faces-overlay.c',
  'room-tab.c',
)
