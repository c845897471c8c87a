engine_sources += files(
  'candidates.c',
  'choose.c',
  'endgame.c',
  'eval.c',
  'network.c',
  'policy.c',
  'search.c',
  'weights.c',
)

amazons_tables = [
  'value_rows',
  'value_mixing',
  'value_outputs',
  'slide_rows',
  'slide_outputs',
  'arrow_rows',
  'arrow_outputs',
]
foreach table : amazons_tables
  network_weights += custom_target(input: table + '.bin', kwargs: embed_weights)
endforeach
