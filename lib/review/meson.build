engine_sources += files(
  'assess.c',
  'erase.c',
  'grades.c',
  'graph.c',
  'judge.c',
  'margins.c',
  'review.c',
  'summary.c',
  'write.c',
)
