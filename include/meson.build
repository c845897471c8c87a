public_include = include_directories('.')
public_headers = files(
  'amazons/amazons.h',
  'amazons/board.h',
  'amazons/error.h',
  'amazons/game.h',
  'amazons/library.h',
  'amazons/limits.h',
  'amazons/move.h',
  'amazons/notation.h',
  'amazons/play.h',
)
