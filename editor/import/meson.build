import_sources = files(
  'formats.c',
  'import.c',
  'sound.c',
)
importers = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: [project, json, libxml, libm]),
  dependencies: [project, libm])
