ui_sources += files(
  'expect-dialog.c',
  'expect-row.c',
  'saving.c',
  'status.c',
  'test-row.c',
  'testing.c',
  'tests-page.c',
)
