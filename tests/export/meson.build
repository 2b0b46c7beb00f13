# libFuzzer comes with clang alone, so this is built apart, like the players, and only when asked.
if clang.found()
  # Optimising would take longer than the short run that it speeds up.
  fuzz_args = ['-gline-tables-only', '-O0', '-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']
  compile_for_fuzzing = generator(clang, output: '@PLAINNAME@.o', depfile: '@PLAINNAME@.d',
    arguments: player_args + fuzz_args + compile_one_file)
  custom_target(output: 'fuzz-pack',
    input: compile_for_fuzzing.process(in_every_player, 'fuzz_pack.c',
      preserve_path_from: meson.project_source_root()),
    command: [clang, fuzz_args, '@INPUT@', '-o', '@OUTPUT@'])
endif
