learn_sources = files(
  'actions.c',
  'batch.c',
  'observe.c',
  'search.c',
  'tree.c',
)
