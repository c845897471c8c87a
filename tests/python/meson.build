pytest = ['-B', '-m', 'pytest', '-q', '-rs']
suites = {
  'python': {
    'modules': ['pytest', 'hypothesis', 'numpy'],
    'args': pytest + meson.current_source_dir(),
  },
  'learn/test_gym': {
    'modules': ['pytest', 'gymnasium'],
    'args': pytest + files('../learn/test_gym.py'),
  },
  'learn/test_selfplay': {
    'modules': ['pytest', 'numpy', 'distributed'],
    'args': pytest + files('../learn/test_selfplay.py'),
  },
  'learn/test_pettingzoo': {
    'modules': ['pytest', 'pettingzoo'],
    'args': pytest + files('../learn/test_pettingzoo.py'),
  },
  'tools/test_match': {
    'modules': ['pytest'],
    'args': pytest + files('../tools/test_match.py'),
  },
  'tools/test_sites': {
    'modules': ['pytest'],
    'args': pytest + files('../tools/test_sites.py'),
  },
  'examples/test_contests': {
    'modules': ['pytest'],
    'args': pytest + files('../examples/test_contests.py'),
  },
  'package/test_wheel': {
    'modules': ['build', 'mesonpy', 'ensurepip'],
    'args': ['-B', files('../package/test_wheel.py')],
  },
}

# A distribution's modules are seen only by its own Python, which may not be the one running Meson.
# `./run lint` and CI put one with Gymnasium into build-tools/.
pythons = [
  python,
  find_program('/usr/bin/python3', 'python3', required: false),
  find_program(meson.project_source_root() / 'build-tools/bin/python3', required: false),
]
python_env = {
  'PYTHONPATH': meson.project_source_root() / 'lib/python',
  'AMAZONS_LIBRARY': amazons_lib.full_path(),
}

foreach name, recipe : suites
  modules = ', '.join(recipe['modules'])
  probe = f'import importlib.util as u; exit(not all(map(u.find_spec, "@modules@".split(", "))))'
  program = python
  arguments = ['-c', f'print("it needs the Python modules @modules@"); raise SystemExit(77)']
  foreach candidate : pythons
    if candidate.found() and run_command(candidate, '-c', probe, check: false).returncode() == 0
      program = candidate
      arguments = recipe['args']
      break
    endif
  endforeach
  test(
    name,
    program,
    args: arguments,
    env: python_env,
    depends: amazons_lib,
    workdir: meson.current_build_dir(),
    suite: name.startswith('package') ? 'package' : 'python',
    priority: 1,
    timeout: name.startswith('package') ? 600 : 240,
  )
endforeach
