learn_sources = files(
  'actions.c',
  'batch.c',
  'observe.c',
  'root.c',
  'search.c',
  'tree.c',
)
