# The programs that games are exported with. Each has a compiler and flags of its own, whatever the
# editor is built with, so that a sanitised or debug build exports the same small games.

fs = import('fs')
wanted = get_option('players')
static_sdl = files('static-sdl.sh')
sdl_cache = run_command(static_sdl, 'where', check: true).stdout().strip()
stb_headers = dependency('stb').get_variable('includedir')
wasi_headers = '/usr/include/wasm32-wasi'
clang = find_program('clang', required: wanted)
wasi_builtins = not clang.found() ? wasi_headers : run_command(clang, '--target=wasm32-wasi',
  '-print-libgcc-file-name', check: false).stdout().strip()
wasi_linker = find_program('wasm-ld', required: wanted)

in_every_player = [core_sources, shell_sources, catalogue_sources]
desktop_player_sources = [desktop_sources, files('desktop.c')]
other_sources = []
foreach source : core_sources + shell_sources + catalogue_sources
  other_sources += source in busy_sources ? [] : [source]
endforeach
player_args = ['-std=c11', '-DNDEBUG', '-DJW_PLAY_ONLY', '-ffunction-sections',
  '-fdata-sections', '-I' + meson.project_source_root(), '-isystem', stb_headers, '-Wall',
  '-Wextra', warning_args, get_option('werror') ? '-Werror' : []]
compile_one_file = ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@']
# The two macros only save compiling time, as in static-sdl.sh.
desktop_args = ['-DSDL_DISABLE_IMMINTRIN_H', '-D_X86INTRIN_H_INCLUDED']
stb_notice = ['stb', '/usr/share/doc/libstb-dev/copyright']

players = {
  'web': {
    'file': 'web-player.wasm',
    'compiler': wasi_linker.found() ? clang : wasi_linker,
    'for_size': '-Oz',
    'needs': [wasi_headers, wasi_builtins],
    'sources': [web_sources, files('web.c')],
    'args': ['--target=wasm32-wasi', '-nostdlibinc', '-isystem', wasi_headers,
      '-fvisibility=hidden'],
    'link_args': ['--target=wasm32-wasi', '-mexec-model=reactor',
      '-Wl,--export-dynamic,--export=calloc,--export=free,--stack-first,-z,stack-size=1048576'],
    'notices': ['wasi-libc', '/usr/share/doc/wasi-libc/copyright', stb_notice],
  },
  'linux': {
    'file': 'linux-player',
    'compiler': find_program('cc', required: wanted),
    'needs': [sdl_cache / 'linux'],
    'sources': [desktop_player_sources, posix_sources],
    'args': [desktop_args, '-fno-asynchronous-unwind-tables', '-isystem',
      sdl_cache / 'linux/include/SDL2'],
    'link_args': [sdl_cache / 'linux/libSDL2.a', '-pthread', '-lm'],
    'notices': ['SDL', sdl_cache / 'linux/copyright', stb_notice],
  },
  'windows': {
    'file': 'windows-player.exe',
    'compiler': find_program('x86_64-w64-mingw32-gcc', required: wanted),
    'needs': [sdl_cache / 'windows'],
    'sources': [desktop_player_sources, windows_sources],
    'args': [desktop_args, '-isystem', sdl_cache / 'windows/include/SDL2'],
    'link_args': ['-mwindows', '-static', '-Wl,--no-insert-timestamp',
      '-L' + sdl_cache / 'windows', '-lmingw32', '-lSDL2main', '-lSDL2', '-limm32', '-lole32',
      '-loleaut32', '-lsetupapi', '-luuid', '-lversion', '-lwinmm'],
    'notices': ['SDL', sdl_cache / 'windows/copyright', stb_notice,
      'The mingw-w64 runtime', '/usr/share/doc/mingw-w64-common/copyright'],
  },
}

player_targets = []
foreach name, player : players
  missing = player['compiler'].found() ? [] : ['its compiler']
  foreach path : player['needs']
    missing += fs.exists(path) ? [] : [path]
  endforeach
  lack = 'lacks @0@, which ./dev build adds'.format(' and '.join(missing))
  summary(name, missing.length() == 0 ? true : lack, section: 'Players', bool_yn: true)
  if not wanted.require(missing.length() == 0,
      error_message: 'the @0@ player @1@'.format(name, lack)).allowed()
    continue
  endif

  compile = generator(player['compiler'], output: '@PLAINNAME@.o', depfile: '@PLAINNAME@.d',
    arguments: player_args + player['args'] + ['@EXTRA_ARGS@'] + compile_one_file)
  player_targets += custom_target(output: player['file'],
    input: [
      compile.process(busy_sources, extra_args: '-O2',
        preserve_path_from: meson.project_source_root()),
      compile.process(other_sources, player['sources'], extra_args: player.get('for_size', '-Os'),
        preserve_path_from: meson.project_source_root())],
    command: [player['compiler'], '@INPUT@', '-o', '@OUTPUT@', '-s', '-Wl,--gc-sections',
      player['link_args']],
    install: true, install_dir: players_dir, install_mode: 'rw-r--r--')
  player_targets += custom_target(output: name + '-notices.txt', capture: true,
    command: [files('notices.sh'), 'Jumpwire', files('../../LICENSE'), player['notices'],
      'GNU Unifont', files('../../data/font/unifont-notice.txt')],
    install: true, install_dir: players_dir)
endforeach

foreach file, parts : {'page.html': page_template, 'page.css': page_style, 'page.js': page_scripts}
  player_targets += custom_target(output: file, input: parts, command: ['cat', '@INPUT@'],
    capture: true, install: true, install_dir: players_dir)
endforeach
# The players stand for the sources that it reads.
player_targets += custom_target(output: 'texts', input: player_targets,
  command: [files('../../po/make_pot.py'), '--players', '@OUTPUT@'],
  install: true, install_dir: players_dir)
alias_target('players', player_targets)

# Never built. It puts the files that only the players use into compile_commands.json, for lint.
static_library('players-only', 'desktop.c', 'web.c', web_sources, windows_sources,
  dependencies: desktop, build_by_default: false)
