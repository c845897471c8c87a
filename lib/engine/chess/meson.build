engine_sources += files(
  'choose.c',
  'eval.c',
  'king_and_pawn.c',
  'network.c',
  'node.c',
  'order.c',
  'pruning.c',
  'search.c',
  'weights.c',
)

chess_tables = ['chess_rows', 'chess_outputs']
foreach table : chess_tables
  network_weights += custom_target(input: table + '.bin', kwargs: embed_weights)
endforeach
