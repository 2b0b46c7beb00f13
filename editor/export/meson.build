export_sources = files(
  'desktop.c',
  'export.c',
  'glyphs.c',
  'icon.c',
  'language.c',
  'packer-thread.c',
  'packer.c',
  'packing.c',
  'page.c',
  'players.c',
  'steering.c',
  'windows-icon.c',
  'zip.c',
)
export = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: [project, shell, libarchive]),
  dependencies: [project, shell])
