# Subcommands as programs: those of release 1.0, and engines for GUIs that pass no argument.
foreach name : [
  'analyze',
  'convert',
  'moves',
  'perft',
  'play',
  'random',
  'replay',
  'review',
  'sau',
  'uci',
  'xboard',
]
  executable(
    name,
    standalone_main,
    c_args: f'-DSUBCOMMAND=@name@_command',
    link_with: command_parts,
    dependencies: amazons_dep,
  )
endforeach

# tests/examples/ checks what each of these prints.
small_examples = []
foreach name : [
  'amazons_moves',
  'bot',
  'chess_moves',
  'clicks',
  'endgame',
  'first',
  'learning',
  'picture',
  'read',
  'record',
  'review_game',
  'symmetry',
  'territory',
  'version',
]
  small_examples += executable(name, name + '.c', dependencies: amazons_dep)
endforeach

subdir('contests')
