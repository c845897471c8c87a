value_sources = files(
  'add.c',
  'forms.c',
  'read.c',
  'rooms.c',
  'store.c',
  'thermograph.c',
  'write.c',
)
