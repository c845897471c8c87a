theme = '/usr/share/doxygen-awesome-css/doxygen-awesome.css'
doxyfile = configure_file(
  input: 'Doxyfile.in',
  output: 'Doxyfile',
  configuration: {
    'VERSION': meson.project_version(),
    'ROOT': meson.project_source_root(),
    'OUTPUT': meson.current_build_dir(),
    'THEME': import('fs').exists(theme) ? theme : '',
  },
)
run_target('docs', command: [doxygen, doxyfile])
