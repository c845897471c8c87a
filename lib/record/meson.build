record_sources = files(
  'annotate.c',
  'commands.c',
  'edit.c',
  'notes.c',
  'query.c',
  'record.c',
  'tags.c',
)
