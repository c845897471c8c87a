formats_sources += files('text.c')
