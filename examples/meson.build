# tests/examples/ checks what each of these prints.
small_examples = []
foreach name : [
  'amazons_moves',
  'bot',
  'chess_moves',
  'clicks',
  'endgame',
  'first',
  'learning',
  'picture',
  'read',
  'record',
  'referee',
  'review_game',
  'symmetry',
  'territory',
  'values',
  'version',
]
  small_examples += executable(name, name + '.c', dependencies: amazons_dep)
endforeach

subdir('contests')
