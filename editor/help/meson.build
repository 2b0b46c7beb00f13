help_sources = files(
  'examples.c',
  'inserting.c',
  'manual.c',
  'page.c',
  'props.c',
  'query.c',
  'suggestions.c',
)
help = declare_dependency(
  link_with: static_library('help', help_sources,
    embedded['node_examples'], embedded['manual'], embedded['manual_pictures'],
    dependencies: [drawing, md4c]),
  dependencies: drawing)
