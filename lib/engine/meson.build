engine_sources = files(
  'engine.c',
  'root.c',
  'run.c',
  'score.c',
  'thread_pool.c',
  'worker.c',
)

# Each game's network.c includes its tables of weights, which are kept as binary files.
network_weights = []
embed_weights = {
  'command': [python, '-B', files('../../tools/dev/c_source/weights.py'), '@INPUT@', '@OUTPUT@'],
  'output': '@BASENAME@.inc',
}
subdir('amazons')
subdir('chess')

# For clang-tidy, which needs these files but no build.
alias_target('network-weights', network_weights)
