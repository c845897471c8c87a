record_sources = files(
  'annotate.c',
  'commands.c',
  'record.c',
  'tags.c',
  'tree.c',
)
