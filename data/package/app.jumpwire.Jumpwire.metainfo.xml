<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.jumpwire.Jumpwire</id>
  <name>Jumpwire</name>
  <summary>Make games by wiring nodes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Jumpwire is a maker of 2D games for people who do not program. Paint a room with tiles, wire nodes together to say what happens in it, and play it at once.</p>
    <p>A finished game exports to one web page, a Linux program or a Windows program, none of which needs Jumpwire to play.</p>
  </description>
  <launchable type="desktop-id">app.jumpwire.Jumpwire.desktop</launchable>
  <provides>
    <binary>jumpwire</binary>
    <mediatype>application/x-jumpwire</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <content_rating type="oars-1.1"/>
</component>
