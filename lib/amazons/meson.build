amazons_sources = files(
  'avx512.c',
  'grid.c',
  'kernels.c',
  'lines.c',
  'moves.c',
  'random.c',
)
