c_tests += ['value/test_values']
