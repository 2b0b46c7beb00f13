drawing_sources = files(
  'arrange.c',
  'graph-picture.c',
  'hit.c',
  'layout.c',
  'paint.c',
  'phrase.c',
  'scene.c',
  'sentences.c',
  'shape.c',
  'spots.c',
  'straighten.c',
)
drawing = declare_dependency(
  link_with: static_library('drawing', drawing_sources, dependencies: graphics),
  dependencies: graphics)
