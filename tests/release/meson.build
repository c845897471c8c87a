c_tests_on_each_path += ['release/test_golden']
script_tests += ['release/test_abi Abi', 'release/test_layers']
slow_script_tests += ['release/test_abi Gate']
