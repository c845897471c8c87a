c_tests += [
  'formats/test_damage',
  'formats/test_fast_paths',
  'formats/test_read',
  'formats/test_real_records',
  'formats/test_stream',
  'formats/test_write',
]
