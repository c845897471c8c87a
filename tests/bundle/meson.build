script_tests += ['bundle/test_branches', 'bundle/test_weights']
slow_script_tests += ['bundle/test_bundle']
