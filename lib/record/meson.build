record_sources = files(
  'annotate.c',
  'commands.c',
  'edit.c',
  'query.c',
  'record.c',
  'tags.c',
)
