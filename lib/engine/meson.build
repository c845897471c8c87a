engine_sources = files(
  'crew.c',
  'engine.c',
  'root.c',
  'run.c',
  'score.c',
  'table.c',
  'timing.c',
  'worker.c',
)
subdir('amazons')
subdir('chess')
