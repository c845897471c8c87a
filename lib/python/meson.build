package_files = files(
  'amazons/__init__.py',
  'amazons/_convert.py',
  'amazons/_engine.py',
  'amazons/_enums.py',
  'amazons/_errors.py',
  'amazons/_game.py',
  'amazons/_limits.py',
  'amazons/_move.py',
  'amazons/_native.py',
  'amazons/_position.py',
  'amazons/_prototypes.py',
  'amazons/_reader.py',
  'amazons/_record.py',
  'amazons/_resource.py',
  'amazons/_solve.py',
  'amazons/_territory.py',
  'amazons/py.typed',
)
learn_files = files(
  'amazons/learn/__init__.py',
  'amazons/learn/_arrays.py',
  'amazons/learn/_batch.py',
  'amazons/learn/_layout.py',
  'amazons/learn/_samples.py',
  'amazons/learn/gym.py',
)
if get_option('wheel')
  python.install_sources(learn_files, subdir: 'amazons/learn', pure: false)
  python.install_sources(package_files, subdir: 'amazons', pure: false)
endif

if not import('fs').read('amazons/_native.py').contains('VERSION = "@0@"'.format(meson.project_version()))
  error('lib/python/amazons/_native.py disagrees with the project version', meson.project_version())
endif
