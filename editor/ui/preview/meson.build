# These need no GTK, so the tests build them too.
playback_sources = files(
  'inspect/inspection-past.c',
  'inspect/inspection.c',
  'playback-news.c',
  'playback-selection.c',
  'playback-time.c',
  'playback.c',
)
ui_sources += playback_sources + files(
  'controls.c',
  'inspect/breakpoint-list.c',
  'inspect/logic-pane.c',
  'inspect/venues.c',
  'key-caps.c',
  'log.c',
  'mouse.c',
  'preview-tab.c',
  'rewind-bar.c',
  'screen.c',
  'value-popover.c',
  'variables.c',
  'watch.c',
  'why/answer-view.c',
  'why/why-button.c',
  'why/why-page.c',
)
