project_sources = files(
  'project/assets.c',
  'project/check.c',
  'project/document.c',
  'project/faces.c',
  'project/files.c',
  'project/layer.c',
  'project/names.c',
  'project/picture.c',
  'project/project.c',
  'project/reader-logic.c',
  'project/reader-room.c',
  'project/reader.c',
  'project/room.c',
  'project/variables.c',
  'project/writer.c',
  'project/xml-element.c',
  'project/xml-parse.c',
)
project = declare_dependency(
  link_with: static_library('project', project_sources,
    dependencies: [nodes, gio, libxml, pixbuf]),
  dependencies: [nodes, gio, pixbuf])

export_sources = files(
  'export/desktop.c',
  'export/export.c',
  'export/icon.c',
  'export/packer.c',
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
  'cli/check.c',
  'cli/export.c',
  'cli/format.c',
  'cli/main.c',
  'cli/play.c',
  'cli/render.c',
  'cli/simulate.c',
  'cli/verbs.c',
)
