# amazons/_headers.py is only for a clone: the generated module is installed in its place.
if get_option('wheel')
  package_dir = python.get_install_dir(pure: false) / 'amazons'
  install_subdir('amazons/_match', install_dir: package_dir)
  install_subdir('amazons/learn', install_dir: package_dir)
  install_data(
    'amazons/__init__.py',
    'amazons/_convert.py',
    'amazons/_engine.py',
    'amazons/_enums.py',
    'amazons/_errors.py',
    'amazons/_game.py',
    'amazons/_json.py',
    'amazons/_limits.py',
    'amazons/_move.py',
    'amazons/_native.py',
    'amazons/_picture.py',
    'amazons/_reader.py',
    'amazons/_record.py',
    'amazons/_solve.py',
    'amazons/_territory.py',
    'amazons/_value.py',
    'amazons/py.typed',
    install_dir: package_dir,
  )
  custom_target(
    'python-headers',
    output: '_headers.py',
    depend_files: public_headers,
    command: [python, '-B', files('../../tools/dev/bindings.py'), '@OUTPUT@'],
    install: true,
    install_dir: package_dir,
  )
endif
