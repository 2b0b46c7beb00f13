<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>logic/condition.ui</file>
    <file>logic/logic-tab.ui</file>
    <file>logic/logic.css</file>
    <file>logic/palette.ui</file>
    <file>logic/variable-row.ui</file>
    <file>logic/variables-panel.ui</file>
    <file alias="icons/scalable/actions/jw-minimap-symbolic.svg">icons/jw-minimap-symbolic.svg</file>
  </gresource>
</gresources>
