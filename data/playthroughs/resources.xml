<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>playthroughs/expect-dialog.ui</file>
    <file>playthroughs/expect-row.ui</file>
    <file>playthroughs/playthroughs.css</file>
    <file>playthroughs/test-row.ui</file>
    <file>playthroughs/tests-page.ui</file>
  </gresource>
</gresources>
