c_tests_on_each_path += ['learn/test_actions']
c_tests += ['learn/test_batch', 'learn/test_planes', 'learn/test_search']
