# Linked against the shared library, as a user's program is.
bench_settings = {'c_args': private_args, 'dependencies': [amazons_dep, threads_dep]}
executable('bench', 'bench.c', naive_sources, include_directories: test_include, kwargs: bench_settings)
executable('batches', 'batches.c', kwargs: bench_settings)
executable('records', 'records.c', kwargs: bench_settings)
if has_cpp
  executable('text_calls', 'text_calls.cpp', override_options: 'cpp_std=c++17', kwargs: bench_settings)
endif
if host_machine.system() == 'linux'
  executable(
    'startup',
    'startup.c',
    c_args: private_args,
    include_directories: public_include,
    dependencies: cc.find_library('dl', required: false),
  )
endif

test('bench/test_report', python, args: ['-B', files('test_report.py')], suite: 'tools')
