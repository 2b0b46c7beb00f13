help_sources = files(
  'manual.c',
  'page.c',
  'query.c',
)
help = declare_dependency(
  link_with: static_library('help', help_sources, embedded['manual'], embedded['manual_pictures'],
    dependencies: [drawing, md4c]),
  dependencies: drawing)
