script_tests += ['bundle/test_c_source']
slow_script_tests += ['bundle/test_bundle']
