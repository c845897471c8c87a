formats_sources += files('botzone.c', 'ccgc.c', 'read.c', 'row.c', 'table.c', 'write.c')
