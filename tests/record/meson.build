c_tests += ['record/test_notes', 'record/test_tree']
