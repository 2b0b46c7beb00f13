import_sources = files(
  'animations.c',
  'art-import.c',
  'art.c',
  'aseprite.c',
  'batch.c',
  'cut.c',
  'formats.c',
  'gif.c',
  'guess.c',
  'import.c',
  'match.c',
  'sound.c',
  'sprite.c',
  'tiles.c',
)
importers = declare_dependency(
  link_with: static_library('import', import_sources, dependencies: [project, gif, json, libxml, libm]),
  dependencies: [project, libm])
