c_tests += [
  'engine/test_analysis',
  'engine/test_engine',
  'engine/test_search',
  'engine/test_threads',
]

evaluation = executable(
  'test_evaluation',
  'test_evaluation.c',
  dependencies: [internals_dep, support_dep],
)
foreach path : cpu_paths
  test(f'engine/test_evaluation (@path@)', evaluation, env: {'AMAZONS_CPU': path}, suite: 'c')
endforeach

endings = executable('test_endings', 'test_endings.c', dependencies: [internals_dep, support_dep])
test('engine/test_endings', endings, suite: 'c', timeout: 120)
