ui_sources += files(
  'asset-page.c',
  'game-settings.c',
  'map-page.c',
  'map-actions.c',
  'map-tools.c',
  'map-view.c',
  'sprite-previews.c',
  'sprite-view.c',
)
