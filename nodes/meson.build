catalogue_sources = files(run_command('sh', '-c', 'ls catalogue/*.c | sort',
  check: true).stdout().split())

# What a player links: the nodes' calls, with no help text and no compiler.
calls_library = static_library('calls', catalogue_sources, c_args: '-DJW_PLAY_ONLY',
  dependencies: core)

compiler_sources = files(run_command('sh', '-c', 'find compiler -name "*.c" | sort',
  check: true).stdout().split())
nodes = declare_dependency(
  link_with: static_library('nodes', catalogue_sources, compiler_sources,
    dependencies: [core, glib]),
  dependencies: [core, glib])
