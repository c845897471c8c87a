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
  'amazons/review.h',
  'amazons/search.h',
  'amazons/solve.h',
  'amazons/symmetry.h',
  'amazons/territory.h',
  'amazons/value.h',
)
if installs_for_development
  install_headers(public_headers, subdir: 'amazons')
endif

# The header states the version itself, so that it can be used straight from the source tree.
parts = meson.project_version().split('.')
number = 10000 * parts[0].to_int() + 100 * parts[1].to_int() + parts[2].to_int()
foreach line : ['AMZ_VERSION "@0@"'.format(meson.project_version()), f'AMZ_VERSION_NUMBER @number@']
  if not import('fs').read('amazons/library.h').contains(line)
    error('include/amazons/library.h disagrees with the project version: it needs', line)
  endif
endforeach
