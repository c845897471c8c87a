formats_sources += files('movetext.c', 'read.c', 'write.c')
