# A build for another C library or word size may be offered the system's libedit, and cannot link it.
libedit_option = get_option('libedit').disable_auto_if(get_option('wheel'))
libedit_dep = dependency('libedit', required: libedit_option)
edits_lines = libedit_dep.found() and cc.has_function(
  'el_init',
  prefix: '#include <histedit.h>',
  dependencies: libedit_dep,
)
if libedit_option.enabled() and not edits_lines
  error('libedit was found, but this compiler cannot link it')
endif

# On Windows the threads are linked in, so that the command needs no DLL for them.
if host_machine.system() == 'windows'
  command_threads_dep = cc.find_library('winpthread', static: true)
else
  command_threads_dep = dependency('threads')
endif

command_parts = static_library(
  'command',
  'analyze.c',
  'convert.c',
  'display.c',
  'gui/dialogue.c',
  'gui/engine.c',
  'moves.c',
  'perft.c',
  'platform.c',
  'play/play.c',
  'play/advice.c',
  'play/files.c',
  'play/input.c',
  'play/record.c',
  'play/turns.c',
  'progress.c',
  'random.c',
  'replay.c',
  'review.c',
  'safe_file.c',
  'sau.c',
  'source.c',
  'streams.c',
  'subcommand.c',
  'uci/uci.c',
  'xboard/xboard.c',
  'xboard/board.c',
  c_args: [private_args, edits_lines ? '-DHAVE_LIBEDIT' : []],
  dependencies: [amazons_dep, command_threads_dep, edits_lines ? libedit_dep : []],
)

# The installed command looks for the library relative to itself, so any prefix will do.
bin_to_lib = run_command(
  python,
  '-c',
  'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
  get_option('prefix') / get_option('libdir'),
  get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()
origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'

# Some GUIs pass no argument, so each protocol is also a program of its own.
foreach only : ['', 'uci', 'xboard', 'sau']
  executable(
    only == '' ? 'amazons' : f'amazons-@only@',
    'main.c',
    c_args: f'-DONLY_SUBCOMMAND="@only@"',
    link_with: command_parts,
    dependencies: amazons_dep,
    install: not get_option('wheel'),
    install_rpath: origin / bin_to_lib,
  )
endforeach

if not get_option('wheel')
  install_man(
    configure_file(
      input: 'amazons.1.in',
      output: 'amazons.1',
      configuration: {'VERSION': meson.project_version()},
    ),
  )
  install_data(
    'completion.bash',
    rename: 'amazons',
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endif
