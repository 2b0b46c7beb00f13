run_target('pot', command: [files('make_pot.py'), meson.current_build_dir() / 'jumpwire.pot'])

# Meson's own targets for the template want a list of files, and are not used.
translations = import('i18n').gettext('jumpwire')[0]
