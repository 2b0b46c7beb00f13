resources = []
foreach part : ['window', 'room', 'logic', 'preview', 'export']
  resources += import('gnome').compile_resources(part + '-resources', part / 'resources.xml',
    c_name: 'jw_' + part)
endforeach

subdir('package')
