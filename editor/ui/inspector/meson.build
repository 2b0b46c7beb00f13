ui_sources += files(
  'behaviour-list.c',
  'child-list.c',
  'control.c',
  'file-row.c',
  'fold-list.c',
  'panel.c',
  'part-panel.c',
  'picker.c',
  'value-list.c',
  'value-row.c',
)
