game_sources = files(
  'game.c',
  'notation.c',
  'play.c',
  'queries.c',
  'result.c',
  'variant.c',
)
