formats_sources += files('decode.c', 'window.c')
