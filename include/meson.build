public_include = include_directories('.')
public_headers = files(
  'amazons/amazons.h',
  'amazons/batch.h',
  'amazons/board.h',
  'amazons/engine.h',
  'amazons/error.h',
  'amazons/files.h',
  'amazons/game.h',
  'amazons/learn.h',
  'amazons/library.h',
  'amazons/limits.h',
  'amazons/move.h',
  'amazons/notation.h',
  'amazons/picture.h',
  'amazons/play.h',
  'amazons/record.h',
  'amazons/solve.h',
  'amazons/symmetry.h',
  'amazons/territory.h',
)
if not get_option('wheel')
  install_headers(public_headers, subdir: 'amazons')
endif

# The header states the version itself, so that it can be used straight from the source tree.
version_line = '#define AMZ_VERSION "@0@"'.format(meson.project_version())
if not import('fs').read('amazons/library.h').contains(version_line)
  error('include/amazons/library.h disagrees with the project version: it needs', version_line)
endif
