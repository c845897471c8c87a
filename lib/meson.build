# Meson runs on Python, so this asks for nothing more.
python = import('python').find_installation()

# In the order of the layers: each folder includes only folders before it.
subdir('base')
subdir('amazons')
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

library_sources = base_sources + amazons_sources + chess_sources + position_sources
library_sources += notation_sources + game_sources + picture_sources + record_sources
library_sources += formats_sources + analysis_sources + solve_sources + engine_sources
library_sources += review_sources
web_sources = library_sources # the npm package has no use for the rest
library_sources += value_sources + learn_sources

private_include = include_directories('.')
private_args = ['-D_POSIX_C_SOURCE=200809L']

export_args = cc.get_supported_arguments('-fno-semantic-interposition')
if host_machine.system() not in ['windows', 'cygwin']
  export_args += '-DAMZ_API=__attribute__((visibility("default")))'
elif get_option('default_library') != 'static'
  export_args += '-DAMZ_API=__declspec(dllexport)'
endif

# These let a static link drop each function that a program does not use.
section_args = []
if get_option('default_library') != 'shared'
  section_args = cc.get_supported_arguments('-ffunction-sections', '-fdata-sections')
endif

link_args = cc.get_supported_link_arguments(
  '-Wl,--version-script=' + meson.current_source_dir() / 'amazons.map',
  '-Wl,-Bsymbolic-functions',
)

# A wheel cannot hold the links of a versioned library. The version is that of the ABI.
if get_option('wheel')
  placing = {'install_dir': python.get_install_dir(pure: false) / 'amazons'}
else
  placing = {'version': '1.2.0'}
endif

# A subproject cannot have a build type of its own, and Meson's default one runs ten times slower.
inherits_no_optimization = meson.is_subproject() and get_option('optimization') == '0'
optimizes = inherits_no_optimization and get_option('optimize') and get_option('buildtype') != 'plain'

iconv_dep = host_machine.system() == 'windows' ? dependency('', required: false) : dependency('iconv')
posix_threads_dep = host_machine.system() == 'windows' ? [] : dependency('threads')
amazons_lib = library(
  'amazons',
  library_sources,
  network_weights,
  include_directories: [public_include, private_include],
  c_args: private_args + export_args + section_args,
  dependencies: [iconv_dep, posix_threads_dep],
  link_args: link_args,
  link_depends: 'amazons.map',
  gnu_symbol_visibility: 'hidden',
  override_options: optimizes ? ['optimization=3'] : [],
  install: not is_embedded,
  kwargs: placing,
)
amazons_dep = declare_dependency(link_with: amazons_lib, include_directories: public_include)
meson.override_dependency('amazons', amazons_dep)

if installs_for_development
  import('pkgconfig').generate(
    amazons_lib,
    name: 'libamazons',
    filebase: 'amazons',
    description: 'Rules of the Game of the Amazons and Royal Amazon Chess',
  )

  # The CMake package. Meson's own module for this would need CMake to build the library.
  library_dir = get_option('prefix') / get_option('libdir')
  is_static = get_option('default_library') == 'static'
  is_dll = not is_static and host_machine.system() in ['windows', 'cygwin']
  binary_dir = is_dll ? get_option('prefix') / get_option('bindir') : library_dir
  import_library = cc.get_argument_syntax() == 'msvc' ? 'amazons.lib' : 'libamazons.dll.a'
  static_needs = iconv_dep.type_name() == 'system' ? ['iconv'] : []
  static_needs += host_machine.system() == 'windows' ? [] : ['-pthread']
  cmake_values = {
    'CMAKE_DIR': library_dir / 'cmake/amazons',
    'IMPORT_LIBRARY': library_dir / import_library,
    'INCLUDE_DIR': get_option('prefix') / get_option('includedir'),
    'KIND': is_static ? 'STATIC' : 'SHARED',
    'LIBRARY': binary_dir / import('fs').name(amazons_lib.full_path()),
    'MAJOR_VERSION': meson.project_version().split('.')[0],
    'POINTER_SIZE': cc.sizeof('void *'),
    'STATIC_NEEDS': ';'.join(static_needs),
    'VERSION': meson.project_version(),
  }
  foreach name : ['amazons-config.cmake', 'amazons-config-version.cmake']
    configure_file(
      input: name + '.in',
      output: name,
      format: 'cmake@',
      configuration: cmake_values,
      install_dir: get_option('libdir') / 'cmake/amazons',
    )
  endforeach
endif

one_file_script = files('../tools/dev/one_file.py')
one_file = custom_target(
  'one-file',
  input: library_sources,
  output: ['amazons.c', 'amazons.h'],
  depfile: 'one-file.d',
  command: [python, '-B', one_file_script, '@OUTPUT@', '@DEPFILE@', '@INPUT@'],
  build_by_default: not meson.is_subproject() and not get_option('wheel'),
)

subdir('python')
if not meson.is_subproject()
  subdir('javascript')
endif
