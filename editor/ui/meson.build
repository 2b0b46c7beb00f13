ui_sources = files(
  'application.c',
  'widgets/bar-button.c',
  'widgets/common.c',
  'widgets/end-typing.c',
  'widgets/double-click.c',
  'widgets/entry.c',
  'widgets/file-chooser.c',
  'widgets/keys.c',
  'widgets/look.c',
  'widgets/press-count.c',
  'widgets/reel.c',
  'widgets/toast.c',
  'widgets/tooltip.c',
  'widgets/uncomposited.c',
  'widgets/use-list.c',
  'widgets/viewport.c',
  'widgets/whole-clicks.c',
  'window/deleting.c',
  'window/drafts.c',
  'window/file-actions.c',
  'window/file-watch.c',
  'window/find-panel.c',
  'window/kinds.c',
  'window/problems-panel.c',
  'window/recent.c',
  'window/settings.c',
  'window/sidebar-row.c',
  'window/sidebar.c',
  'window/window.c',
  'workspace.c',
)
subdir('export')
subdir('guide')
subdir('help')
subdir('import')
subdir('inspector')
subdir('logic')
subdir('map')
subdir('object')
subdir('pages')
subdir('pixels')
subdir('play-throughs')
subdir('preview')
subdir('room')
subdir('sound')
subdir('tools')
subdir('welcome')

ui_uses = [
  explore, export, guide, help, importers, inspect, drawing, level, playthrough, replay, start,
  why, desktop, adwaita,
]
# Linked whole, because nothing refers to the code that registers the resources.
ui = declare_dependency(
  link_whole: static_library('ui', ui_sources, resources,
    # clang-tidy cannot read GCC's precompiled header, so it must find the plain one.
    c_pch: 'precompiled/toolkit.h', include_directories: 'precompiled',
    # The sanitised build opens one window, whose time goes in GTK and not here.
    override_options: get_option('b_sanitize') == 'none' ? [] : ['optimization=0'],
    dependencies: ui_uses),
  dependencies: ui_uses)
