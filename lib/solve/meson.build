solve_sources = files(
  'answers.c',
  'counting.c',
  'distance.c',
  'estimate.c',
  'fill.c',
  'lead.c',
  'mirrors.c',
  'parts.c',
  'search.c',
  'solver.c',
  'table.c',
  'weights.c',
)
