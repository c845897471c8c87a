chess_sources = files(
  'apply.c',
  'attacks.c',
  'avx2.c',
  'avx512.c',
  'board.c',
  'kernels.c',
  'legal.c',
  'moves.c',
)
