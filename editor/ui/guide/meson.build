ui_sources += files(
  'aim.c',
  'card.c',
  'deeds.c',
  'guide.c',
  'pointer.c',
  'survey.c',
)
