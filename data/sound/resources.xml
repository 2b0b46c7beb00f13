<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>sound/sound.css</file>
  </gresource>
</gresources>
