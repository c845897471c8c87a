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
cpu_paths = meson.get_external_property('cpu_paths', ['portable', 'avx2', 'avx512'])

# Each folder adds its tests to these lists, or defines those that need more.
c_tests = []
c_tests_on_each_path = []
script_tests = []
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
  # A script's suite is its folder.
  foreach name : script_tests
    test(
      name,
      python,
      args: ['-B', files(name + '.py')],
      env: {'AMAZONS_BUILD_DIR': meson.project_build_root()},
      suite: name.split('/')[0],
      priority: 1,
      timeout: 600,
    )
  endforeach
  if get_option('default_library') != 'static'
    subdir('python')
  endif
  subdir('javascript')
endif

# These build the library several times over, so they run only on request: --suite package.
add_test_setup('usual', exclude_suites: 'package', is_default: true)

subdir('bench')
subdir('fuzz')
