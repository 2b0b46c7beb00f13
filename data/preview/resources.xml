<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/jumpwire/Jumpwire">
    <file>preview/controls.ui</file>
    <file>preview/logic-pane.ui</file>
    <file>preview/preview-tab.ui</file>
    <file>preview/preview.css</file>
    <file>preview/watch.ui</file>
    <file>preview/what-if-card.ui</file>
    <file>preview/why-page.ui</file>
    <file alias="icons/scalable/actions/jw-plot-symbolic.svg">preview/icons/jw-plot-symbolic.svg</file>
    <file alias="icons/scalable/actions/jw-why-symbolic.svg">preview/icons/jw-why-symbolic.svg</file>
  </gresource>
</gresources>
