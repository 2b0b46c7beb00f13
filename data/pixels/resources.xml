<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>pixels/pixels.css</file>
    <file alias="icons/scalable/actions/jw-add-step-symbolic.svg">pixels/icons/jw-add-step-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-box-symbolic.svg">pixels/icons/jw-box-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-ellipse-symbolic.svg">pixels/icons/jw-ellipse-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-event-symbolic.svg">pixels/icons/jw-event-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-filled-symbolic.svg">pixels/icons/jw-filled-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-hitbox-symbolic.svg">pixels/icons/jw-hitbox-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-mirror-across-symbolic.svg">pixels/icons/jw-mirror-across-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-mirror-down-symbolic.svg">pixels/icons/jw-mirror-down-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-onion-symbolic.svg">pixels/icons/jw-onion-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-origin-symbolic.svg">pixels/icons/jw-origin-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-pencil-symbolic.svg">pixels/icons/jw-pencil-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-perfect-symbolic.svg">pixels/icons/jw-perfect-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-pixel-line-symbolic.svg">pixels/icons/jw-pixel-line-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-selection-symbolic.svg">pixels/icons/jw-selection-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-sheet-symbolic.svg">pixels/icons/jw-sheet-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-swap-symbolic.svg">pixels/icons/jw-swap-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-tiled-symbolic.svg">pixels/icons/jw-tiled-symbolic.svg</file>
  </gresource>
</gresources>
