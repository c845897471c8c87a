executable('selfplay', 'selfplay.c', dependencies: amazons_dep, build_by_default: false)

# It reads the networks' inputs, which the library does not export. It runs only where it is built.
shared_module(
  'training',
  'games.c',
  'problems.c',
  'samples.c',
  name_prefix: '',
  name_suffix: 'so',
  c_args: meson.is_cross_build() ? [] : cc.get_supported_arguments('-march=native', '-ffp-contract=fast'),
  objects: amazons_lib.extract_all_objects(recursive: true),
  include_directories: [public_include, private_include],
  dependencies: [cc.find_library('m', required: false), iconv_dep, posix_threads_dep],
  build_by_default: false,
)
