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

# With -Ddocs=enabled the site is built and installed with the rest. Otherwise it is built only by
# `ninja docs`, so that having Doxygen does not slow a build down.
site = custom_target(
  'site',
  output: 'html',
  depfile: 'html.d',
  depend_files: [doxyfile, files('../tools/dev/python_reference.py', '../tools/dev/bindings.py')],
  command: [python, '-B', files('../tools/dev/build_site.py'), doxygen, '@OUTDIR@'],
  build_by_default: docs_option.enabled(),
  install: docs_option.enabled(),
  install_dir: get_option('datadir') / 'doc/libamazons',
  install_tag: 'doc',
)
alias_target('docs', site)
