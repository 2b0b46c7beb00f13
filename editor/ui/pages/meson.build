ui_sources += files(
  'asset-page.c',
  'game-settings.c',
  'map-page.c',
  'map-view.c',
  'sound-button.c',
  'sprite-previews.c',
  'sprite-view.c',
)
