<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file alias="style.css">window/style.css</file>
    <file>window/inspector.css</file>
    <file>window/shortcuts.ui</file>
    <file>window/problems-panel.ui</file>
    <file>window/sidebar-row.ui</file>
    <file>window/sidebar.ui</file>
    <file>window/uncomposited.css</file>
    <file>window/window.ui</file>
    <file alias="icons/scalable/apps/app.jumpwire.Jumpwire.svg">icons/app.jumpwire.Jumpwire.svg</file>
    <file alias="icons/scalable/actions/jw-logic-symbolic.svg">icons/jw-logic-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-map-symbolic.svg">icons/jw-map-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-room-symbolic.svg">icons/jw-room-symbolic.svg</file>
  </gresource>
</gresources>
