project_sources = files(run_command('sh', '-c', 'find project -name "*.c" | sort',
  check: true).stdout().split())
project = declare_dependency(
  link_with: static_library('project', project_sources,
    dependencies: [nodes, gio, libxml, pixbuf]),
  dependencies: [nodes, gio, pixbuf])

export_sources = files(run_command('sh', '-c', 'ls export/*.c | sort',
  check: true).stdout().split())
export = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: [project, shell, libarchive]),
  dependencies: [project, shell])

subdir('players')

drawing_sources = files(run_command('sh', '-c', 'ls drawing/*.c | sort',
  check: true).stdout().split())
drawing = declare_dependency(
  link_with: static_library('drawing', drawing_sources, dependencies: [project, pangocairo, libm]),
  dependencies: [project, pangocairo, libm])

subdir('ui')

cli_sources = files(
  'cli/check.c',
  'cli/export.c',
  'cli/format.c',
  'cli/main.c',
  'cli/play.c',
  'cli/render.c',
  'cli/simulate.c',
  'cli/verbs.c',
)
