c_tests += ['review/test_review']
