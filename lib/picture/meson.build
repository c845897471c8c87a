picture_sources = files(
  'animation.c',
  'annotations.c',
  'canvas.c',
  'picture.c',
  'svg.c',
)
