value_sources = files(
  'forms.c',
  'read.c',
  'rooms.c',
  'store.c',
  'thermograph.c',
  'write.c',
)
