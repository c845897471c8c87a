value_sources = files(
  'add.c',
  'compare.c',
  'draw.c',
  'forms.c',
  'read.c',
  'rooms.c',
  'store.c',
  'thermograph.c',
  'write.c',
)
