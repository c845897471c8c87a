foreach name : ['codingame', 'tree_search']
  executable(name, name + '.c', dependencies: amazons_dep)
endforeach

if has_cpp and meson.get_compiler('cpp').has_header('nlohmann/json.hpp')
  executable('botzone', 'botzone.cpp', dependencies: amazons_dep, override_options: 'cpp_std=c++17')
endif
