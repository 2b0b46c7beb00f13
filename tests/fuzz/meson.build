harnesses = declare_dependency(
  link_with: static_library('harnesses',
    'formula.c',
    'game.c',
    'import.c',
    'mutate-code.c',
    'mutate-xml.c',
    'mutate.c',
    'pack.c',
    'save.c',
    'script.c',
    'stock.c',
    'trial.c',
    'world.c',
    # Coverage of the harnesses themselves would only mislead libFuzzer.
    c_args: ['-DTESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests'),
      cc.get_id() == 'clang' ? '-fno-sanitize=fuzzer-no-link' : []],
    dependencies: [drawing, importers, playthrough, test_support, libxml],
    override_options: 'optimization=0', build_by_default: false),
  link_args: '-Wl,--wrap=jw_file_read,--wrap=jw_machine_may_return',
  dependencies: [drawing, importers, playthrough, test_support])

# libFuzzer comes with clang alone. `./dev fuzz` sets up a build in which this links.
executable('fuzzer', 'libfuzzer.c', dependencies: harnesses,
  link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=g_intern_string'], build_by_default: false)
