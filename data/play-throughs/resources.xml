<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>play-throughs/expect-dialog.ui</file>
    <file>play-throughs/expect-row.ui</file>
    <file>play-throughs/play-throughs.css</file>
    <file>play-throughs/test-row.ui</file>
    <file>play-throughs/tests-page.ui</file>
  </gresource>
</gresources>
