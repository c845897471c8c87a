example_options = static_library('options', 'options.c', 'source.c', dependencies: amazons_dep)

foreach name : ['analyze', 'convert', 'moves', 'perft', 'random', 'replay']
  example_programs += {
    name: executable(name, name + '.c', link_with: example_options, dependencies: amazons_dep),
  }
endforeach
