engine_sources += files(
  'choose.c',
  'eval.c',
  'exchange.c',
  'king_and_pawn.c',
  'network.c',
  'node.c',
  'order.c',
  'pruning.c',
  'quiescence.c',
  'search.c',
  'weights.c',
)
