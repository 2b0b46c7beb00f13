<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>guide/card.ui</file>
    <file>guide/guide.css</file>
  </gresource>
</gresources>
