formats_sources += files('property.c', 'read.c', 'root.c', 'write.c')
