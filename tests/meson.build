test_args = ['-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()), private_args]
test_include = include_directories('.')
naive_sources = files(
  'support/distances.c',
  'support/naive.c',
  'support/naive_amazons.c',
  'support/naive_chess.c',
)
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    naive_sources,
    'support/main.c',
    'support/minimax.c',
    'support/positions.c',
    'support/records.c',
    'support/round_trip.c',
    'support/support.c',
    c_args: test_args,
    include_directories: [public_include, test_include],
    dependencies: [cmocka_dep, iconv_dep],
  ),
  compile_args: test_args,
  include_directories: test_include,
  dependencies: cmocka_dep,
)

# The library's own objects, for the tests that reach behind its interface.
internals_dep = declare_dependency(
  link_with: static_library('internals', objects: amazons_lib.extract_all_objects(recursive: true)),
  include_directories: [public_include, private_include],
)

threads_dep = dependency('threads')

# The CPU paths that this machine has. position/test_cpu checks that the library finds them too.
cpu_features = {
  'avx2': ['avx2', 'bmi', 'bmi2'],
  'avx512': ['avx512f', 'avx512bw', 'avx512vbmi', 'avx512vbmi2', 'avx512vpopcntdq'],
}
cpu_paths = ['portable']
if host_machine.cpu_family() == 'x86_64' and not meson.is_cross_build()
  foreach path, features : cpu_features
    condition = '__builtin_cpu_supports("' + '") && __builtin_cpu_supports("'.join(features) + '")'
    probe = cc.run(f'int main(void) { return !(@condition@); }', name: f'the CPU has @path@')
    if probe.compiled() and probe.returncode() == 0
      cpu_paths += path
    endif
  endforeach
endif
cpu_paths = meson.get_external_property('cpu_paths', cpu_paths)

# Each folder adds its tests to these lists, or defines those that need more.
c_tests = []
c_tests_on_each_path = []
script_tests = []
slow_script_tests = []
subdir('base')
subdir('chess')
subdir('position')
subdir('notation')
subdir('game')
subdir('picture')
subdir('record')
subdir('formats')
subdir('analysis')
subdir('solve')
subdir('value')
subdir('engine')
subdir('review')
subdir('learn')
subdir('tools')
subdir('bundle')
subdir('examples')
subdir('api')
subdir('package')
subdir('release')

foreach name : c_tests + c_tests_on_each_path
  program = executable(
    name.underscorify(),
    name + '.c',
    dependencies: [amazons_dep, support_dep, threads_dep],
  )
  if name in c_tests
    test(name, program, suite: 'c', timeout: 120)
  else
    foreach path : cpu_paths
      test(f'@name@ (@path@)', program, env: {'AMAZONS_CPU': path}, suite: 'c', timeout: 120)
    endforeach
  endif
endforeach

if not meson.is_cross_build()
  # A script's suite is its folder, or else 'slow'. A second word picks one of its classes.
  foreach name : script_tests + slow_script_tests
    words = name.split()
    test(
      name,
      python,
      args: ['-B', files(words[0] + '.py'), words.get(1, [])],
      env: {'AMAZONS_BUILD_DIR': meson.project_build_root()},
      suite: name in slow_script_tests ? 'slow' : name.split('/')[0],
      priority: 1,
      timeout: 600,
    )
  endforeach
  if get_option('default_library') != 'static'
    subdir('python')
  endif
  subdir('javascript')
endif

# These take minutes, or need Node and browsers, so they run only on request: --suite NAME.
add_test_setup('usual', exclude_suites: ['javascript', 'package', 'slow'], is_default: true)

subdir('bench')
subdir('fuzz')
