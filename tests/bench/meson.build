# Linked against the shared library, as a user's program is.
executable(
  'bench',
  'analysis.c',
  'bench.c',
  'learn.c',
  'rules.c',
  naive_sources,
  c_args: private_args,
  include_directories: test_include,
  dependencies: [amazons_dep, threads_dep],
)
if host_machine.system() == 'linux'
  dl_dep = cc.find_library('dl', required: false)
  executable('startup', 'startup.c', c_args: private_args, dependencies: dl_dep)
endif
executable('records', 'records.c', dependencies: amazons_dep)
executable('formats', 'formats.c', dependencies: amazons_dep)
if has_cpp
  executable('text_calls', 'text_calls.cpp', dependencies: amazons_dep, override_options: 'cpp_std=c++17')
endif
