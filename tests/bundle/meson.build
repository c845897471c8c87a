script_tests += ['bundle/test_branches']
slow_script_tests += ['bundle/test_bundle']
