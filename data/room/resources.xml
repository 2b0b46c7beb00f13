<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>room/cells-menu.ui</file>
    <file>room/explore-bar.ui</file>
    <file>room/layer-list.ui</file>
    <file>room/look-fields.ui</file>
    <file>room/next-step.ui</file>
    <file>room/object-page.ui</file>
    <file>room/room-page.ui</file>
    <file>room/room-tab.ui</file>
    <file>room/room.css</file>
    <file>room/tile-page.ui</file>
    <file>room/toolbar.ui</file>
    <file>room/type-page.ui</file>
    <file alias="icons/scalable/actions/jw-dim-symbolic.svg">room/icons/jw-dim-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-erase-symbolic.svg">room/icons/jw-erase-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-explore-symbolic.svg">room/icons/jw-explore-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-faces-symbolic.svg">room/icons/jw-faces-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-fill-symbolic.svg">room/icons/jw-fill-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-line-symbolic.svg">room/icons/jw-line-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-marquee-symbolic.svg">room/icons/jw-marquee-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-paint-symbolic.svg">room/icons/jw-paint-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-pick-symbolic.svg">room/icons/jw-pick-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-ramp-symbolic.svg">room/icons/jw-ramp-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-rectangle-symbolic.svg">room/icons/jw-rectangle-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-select-symbolic.svg">room/icons/jw-select-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-stamp-symbolic.svg">room/icons/jw-stamp-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-marker-symbolic.svg">room/icons/jw-marker-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-path-symbolic.svg">room/icons/jw-path-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-limits-symbolic.svg">room/icons/jw-limits-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-window-symbolic.svg">room/icons/jw-window-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-floor-symbolic.svg">room/icons/jw-floor-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-jump-symbolic.svg">room/icons/jw-jump-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-view-symbolic.svg">room/icons/jw-view-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-line-up-symbolic.svg">room/icons/jw-line-up-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-start-symbolic.svg">room/icons/jw-start-symbolic.svg</file>
  </gresource>
</gresources>
