<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>help/help.css</file>
    <file>help/manual-window.ui</file>
    <file>help/node-help.ui</file>
  </gresource>
</gresources>
