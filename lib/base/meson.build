# This turns on AMZI_ASSERT, in compiler.h.
if get_option('checks')
  add_project_arguments('-DAMZ_DEBUG', language: 'c')
endif

base_sources = files(
  'budget.c',
  'clock.c',
  'convert.c',
  'cpu.c',
  'error.c',
  'move.c',
  'text.c',
  'thread.c',
)
