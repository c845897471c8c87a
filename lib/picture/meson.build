picture_sources = files(
  'animation.c',
  'annotations.c',
  'canvas.c',
  'picture.c',
  'shapes.c',
  'svg.c',
)
