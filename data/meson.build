resources = []
foreach part : ['window', 'room', 'pixels', 'logic', 'preview', 'playthroughs', 'export', 'sound']
  resources += import('gnome').compile_resources(part + '-resources', part / 'resources.xml',
    c_name: 'jw_' + part)
endforeach

behaviours = custom_target('behaviours', input: 'embed-behaviours.sh',
  output: 'behaviours.c', depfile: 'behaviours.d',
  command: ['sh', '@INPUT@', find_program('glib-compile-resources'), '@OUTPUT@', '@DEPFILE@'])

subdir('package')
