<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jumpwire">
    <comment>Jumpwire game</comment>
    <sub-class-of type="application/xml"/>
    <icon name="app.jumpwire.Jumpwire"/>
    <glob pattern="*.jumpwire"/>
  </mime-type>
</mime-info>
