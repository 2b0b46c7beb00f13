project_sources = files(
  'project/assets.c',
  'project/behaviours.c',
  'project/check-flows.c',
  'project/check-media.c',
  'project/check-names.c',
  'project/check-owners.c',
  'project/check-parts.c',
  'project/check-players.c',
  'project/check-rooms.c',
  'project/check.c',
  'project/compare.c',
  'project/data.c',
  'project/document.c',
  'project/faces.c',
  'project/files.c',
  'project/form.c',
  'project/holders.c',
  'project/layer.c',
  'project/library-copy.c',
  'project/library.c',
  'project/map.c',
  'project/mentions.c',
  'project/names.c',
  'project/part.c',
  'project/picture.c',
  'project/project.c',
  'project/reader-logic.c',
  'project/reader-map.c',
  'project/reader-part.c',
  'project/reader-room.c',
  'project/reader-variables.c',
  'project/reader.c',
  'project/rename.c',
  'project/room.c',
  'project/scope.c',
  'project/setting.c',
  'project/slopes.c',
  'project/subgraphs.c',
  'project/tree.c',
  'project/value-text.c',
  'project/variable-uses.c',
  'project/variables.c',
  'project/writer-logic.c',
  'project/writer.c',
  'project/xml-element.c',
  'project/xml-parse.c',
  'project/xml-writer.c',
)
project = declare_dependency(
  link_with: static_library('project', project_sources, behaviours,
    dependencies: [nodes, gio, libxml, pixbuf]),
  dependencies: [nodes, gio, pixbuf])

export_sources = files(
  'export/desktop.c',
  'export/export.c',
  'export/glyphs.c',
  'export/icon.c',
  'export/packer.c',
  'export/packing.c',
  'export/page.c',
  'export/players.c',
  'export/windows-icon.c',
  'export/zip.c',
)
export = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: [project, shell, libarchive]),
  dependencies: [project, shell])

subdir('players')

drawing_sources = files(
  'drawing/graph-picture.c',
  'drawing/hit.c',
  'drawing/layout.c',
  'drawing/paint.c',
  'drawing/scene.c',
  'drawing/shape.c',
  'drawing/surface.c',
)
drawing = declare_dependency(
  link_with: static_library('drawing', drawing_sources, dependencies: [project, pangocairo, libm]),
  dependencies: [project, pangocairo, libm])

subdir('ui')

cli_sources = files(
  'cli/add-behaviour.c',
  'cli/check.c',
  'cli/export.c',
  'cli/format.c',
  'cli/main.c',
  'cli/play.c',
  'cli/render.c',
  'cli/simulate.c',
  'cli/verbs.c',
)
