# libFuzzer targets. Without -Dfuzz_seconds they are only known to the linters.
seconds = get_option('fuzz_seconds')
seeds = []
foreach name : [
  'amazons.fen',
  'botzone.txt',
  'ccgc.txt',
  'chess.fen',
  'game.pgn',
  'game.sgf',
  'list.txt',
  'suite.epd',
  'table.csv',
  'value.txt',
]
  seeds += meson.current_source_dir() / 'seeds' / name
endforeach

fuzzers = {'calls': [['calls.c', world_sources], test_args]}
foreach name : ['fen', 'move', 'value']
  fuzzers += {name: [name + '.c', []]}
endforeach
foreach format : ['auto', 'pgn', 'sgf', 'list', 'ccgc', 'botzone']
  choice = '-DFUZZ_FORMAT=AMZ_FORMAT_' + format.to_upper()
  fuzzers += {format: [['reader.c', '../support/round_trip.c'], choice]}
endforeach

foreach name, recipe : fuzzers
  fuzzer = executable(
    'fuzz_' + name,
    recipe[0],
    c_args: recipe[1],
    link_args: '-fsanitize=fuzzer',
    include_directories: test_include,
    dependencies: [internals_dep, cmocka_dep],
    build_by_default: seconds > 0,
  )
  if seconds > 0
    arguments = [
      f'-max_total_time=@seconds@',
      '-seed=1',
      '-max_len=2000',
      '-timeout=20',
      '-dict=' + meson.current_source_dir() / 'words.dict',
      '-seed_inputs=' + ','.join(seeds),
    ]
    test('fuzz' / name, fuzzer, args: arguments, suite: 'fuzz', timeout: seconds + 60)
  endif
endforeach
