ui_sources += files(
  'asset-page.c',
  'game-settings.c',
  'sprite-previews.c',
  'sprite-view.c',
)
