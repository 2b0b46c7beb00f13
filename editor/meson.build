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

export = declare_dependency(
  link_with: static_library('export', 'export/packer.c', dependencies: project),
  dependencies: project)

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
  'cli/format.c',
  'cli/main.c',
  'cli/play.c',
  'cli/render.c',
  'cli/simulate.c',
  'cli/verbs.c',
)
