if get_option('tools') and not meson.is_subproject()
  script_tests += [
    'tools/test_analyze',
    'tools/test_command',
    'tools/test_files',
    'tools/test_manual',
    'tools/test_play',
    'tools/test_records',
    'tools/test_sau',
    'tools/test_terminal',
    'tools/test_uci',
    'tools/test_xboard',
  ]
endif
