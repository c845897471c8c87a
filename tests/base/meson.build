c_tests += ['base/test_encodings']
