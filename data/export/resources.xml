<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>export/export-dialog.ui</file>
    <file>export/export.css</file>
  </gresource>
</gresources>
