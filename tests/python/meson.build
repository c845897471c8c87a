# A distribution's modules are seen only by its own Python, which may not be the one running Meson.
suites = {
  'python': {
    'modules': ['pytest', 'hypothesis', 'numpy'],
    'args': ['-B', '-m', 'pytest', '-q', '-rs', meson.current_source_dir()],
  },
  'package': {
    'modules': ['build', 'mesonpy', 'ensurepip'],
    'args': ['-B', files('../package/test_wheel.py')],
  },
}
pythons = [python, find_program('/usr/bin/python3', 'python3', required: false)]
python_env = {
  'PYTHONPATH': meson.project_source_root() / 'lib/python',
  'AMAZONS_LIBRARY': amazons_lib.full_path(),
}

foreach suite, recipe : suites
  modules = ', '.join(recipe['modules'])
  program = python
  arguments = ['-c', f'print("it needs the Python modules @modules@"); raise SystemExit(77)']
  foreach candidate : pythons
    if candidate.found() and run_command(candidate, '-c', 'import ' + modules, check: false).returncode() == 0
      program = candidate
      arguments = recipe['args']
      break
    endif
  endforeach
  test(
    suite == 'python' ? 'python' : 'package/test_wheel',
    program,
    args: arguments,
    env: python_env,
    depends: amazons_lib,
    workdir: meson.current_build_dir(),
    suite: suite,
    priority: 1,
    timeout: 600,
  )
endforeach
