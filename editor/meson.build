project_sources = files(
  'project/assets.c',
  'project/behaviours.c',
  'project/checks/flows.c',
  'project/checks/media.c',
  'project/checks/names.c',
  'project/checks/owners.c',
  'project/checks/parts.c',
  'project/checks/players.c',
  'project/checks/rooms.c',
  'project/checks/screens.c',
  'project/checks/size.c',
  'project/check.c',
  'project/clipping.c',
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
  'project/pixels/bitmap.c',
  'project/pixels/frames.c',
  'project/pixels/origin.c',
  'project/pixels/palette.c',
  'project/pixels/patches.c',
  'project/pixels/selection.c',
  'project/pixels/sketch.c',
  'project/pixels/steps.c',
  'project/play-throughs/check.c',
  'project/play-throughs/follow.c',
  'project/play-throughs/input.c',
  'project/play-throughs/play-through.c',
  'project/play-throughs/reader.c',
  'project/play-throughs/subjects.c',
  'project/play-throughs/trail-text.c',
  'project/play-throughs/trail.c',
  'project/play-throughs/writer.c',
  'project/project.c',
  'project/reading/logic.c',
  'project/reading/map.c',
  'project/reading/part.c',
  'project/reading/room.c',
  'project/reading/variables.c',
  'project/reader.c',
  'project/recovery.c',
  'project/rename.c',
  'project/room.c',
  'project/scope-names.c',
  'project/scope.c',
  'project/search.c',
  'project/setting.c',
  'project/site.c',
  'project/slopes.c',
  'project/song-text.c',
  'project/song.c',
  'project/sound-kit.c',
  'project/subgraphs.c',
  'project/system/lock.c',
  'project/tiling/clip.c',
  'project/tiling/ink.c',
  'project/tiling/palette.c',
  'project/tiling/ramp.c',
  'project/tiling/selection.c',
  'project/tiling/stamp.c',
  'project/tiling/terrain.c',
  'project/translate.c',
  'project/tree.c',
  'project/uses.c',
  'project/turn.c',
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
  link_with: static_library('project', project_sources, embedded['behaviours'],
    dependencies: [nodes, shell, gio, libxml, pixbuf]),
  dependencies: [nodes, shell, gio, pixbuf])

export_sources = files(
  'export/desktop.c',
  'export/export.c',
  'export/glyphs.c',
  'export/icon.c',
  'export/packer-thread.c',
  'export/packer.c',
  'export/packing.c',
  'export/page.c',
  'export/players.c',
  'export/steering.c',
  'export/windows-icon.c',
  'export/zip.c',
)
export = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: [project, shell, libarchive]),
  dependencies: [project, shell])

subdir('import')
subdir('players')
subdir('replay')
subdir('inspect')
subdir('why')

drawing_sources = files(
  'drawing/arrange.c',
  'drawing/graph-picture.c',
  'drawing/hit.c',
  'drawing/layout.c',
  'drawing/paint.c',
  'drawing/phrase.c',
  'drawing/scene.c',
  'drawing/sentences.c',
  'drawing/shape.c',
  'drawing/straighten.c',
  'drawing/surface.c',
)
drawing = declare_dependency(
  link_with: static_library('drawing', drawing_sources, dependencies: [project, pangocairo, libm]),
  dependencies: [project, pangocairo, libm])

level_sources = files(
  'level/atlas.c',
  'level/camera-limits.c',
  'level/clip.c',
  'level/instruments.c',
  'level/jump-arc.c',
  'level/jump-trial.c',
  'level/paths.c',
  'level/samples.c',
  'level/screen-shot.c',
  'level/snap.c',
  'level/things.c',
)
level = declare_dependency(
  link_with: static_library('level', level_sources, dependencies: [export, drawing]),
  dependencies: [export, drawing])

playthrough_sources = files(
  'playthrough/end-values.c',
  'playthrough/probe.c',
  'playthrough/tester.c',
  'playthrough/verdict.c',
)
playthrough = declare_dependency(
  link_with: static_library('playthrough', playthrough_sources, dependencies: [export, libxml]),
  dependencies: export)

subdir('help')
subdir('start')
subdir('guide')
subdir('explore')
subdir('ui')

cli_sources = files(
  'cli/add-behaviour.c',
  'cli/check.c',
  'cli/explore.c',
  'cli/export.c',
  'cli/format.c',
  'cli/import-tiled.c',
  'cli/main.c',
  'cli/play.c',
  'cli/render.c',
  'cli/simulate.c',
  'cli/test.c',
  'cli/verbs.c',
)
