analysis_sources = files(
  'avx2.c',
  'kernels.c',
  'plain.c',
  'symmetry.c',
  'territory.c',
  'vector.c',
)
