ui_sources += files(
  'gallery.c',
  'piece-card.c',
  'recent-list.c',
  'starter-dialog.c',
  'welcome.c',
)
