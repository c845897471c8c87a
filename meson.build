project(
  'libamazons',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

if get_option('fuzz_seconds') > 0
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# A static subproject ends up inside its parent's programs, so the parent's prefix needs none of it.
is_embedded = meson.is_subproject() and get_option('default_library') == 'static'
installs_for_development = not is_embedded and not get_option('wheel')

subdir('include')
subdir('lib')

if not meson.is_subproject()
  meson.add_dist_script(python, files('tools/dev/dist.py'), library_sources)
endif

# For an example and a benchmark. It must match the C compiler, or it may link with another C library
# or sanitizer.
has_cpp = false
if not meson.is_subproject() and not meson.is_cross_build() and not get_option('wheel')
  if add_languages('cpp', native: false, required: false)
    has_cpp = meson.get_compiler('cpp').get_id() == cc.get_id()
  endif
endif

if not meson.is_subproject() and get_option('tools')
  subdir('tools')
endif
if not meson.is_subproject() and get_option('examples')
  subdir('examples')
endif

# A project that embeds this one gets its tests and docs only by asking for them.
tests_option = get_option('tests').disable_auto_if(meson.is_subproject())
if meson.get_external_property('cmocka_substitute', false)
  subdir('tests/support/cmocka_substitute')
else
  cmocka_dep = dependency('cmocka', required: tests_option)
endif
if cmocka_dep.found()
  subdir('tests')
endif

docs_option = get_option('docs').disable_auto_if(meson.is_subproject())
doxygen = find_program('doxygen', required: docs_option)
if doxygen.found()
  subdir('doc')
endif
