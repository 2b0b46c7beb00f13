<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>welcome/game-card.ui</file>
    <file>welcome/starter-dialog.ui</file>
    <file>welcome/welcome.css</file>
    <file>welcome/welcome.ui</file>
  </gresource>
</gresources>
