datadir = get_option('datadir')
install_data(app_id + '.desktop', install_dir: datadir / 'applications')
install_data(app_id + '.metainfo.xml', install_dir: datadir / 'metainfo')
install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('../icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_man('jumpwire.1')
install_subdir('../../projects', strip_directory: true, install_dir: datadir / 'jumpwire/examples')
install_subdir('../../docs', strip_directory: true, install_dir: datadir / 'doc/jumpwire')

# Without these the desktop does not know of the new files. A package's own triggers run them, and
# Meson leaves them out when it installs into a DESTDIR.
import('gnome').post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
    required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found())
