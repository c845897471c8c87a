notation_sources = files(
  'amazons_read.c',
  'chess_read.c',
  'clean_san.c',
  'diagram.c',
  'explain.c',
  'fen.c',
  'vocabulary.c',
  'write.c',
)
