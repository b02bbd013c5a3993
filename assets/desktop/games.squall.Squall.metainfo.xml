<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.squall.Squall</id>
  <name>Squall</name>
  <summary>A pirate platformer about rain and noise</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The Admiral has locked up the islands' fresh water, and a young pirate steals it back.
      Everything you do rings out as a circle that guards can hear, and rain shrinks those rings.
      Barrels catch the rain, and their weight works gates and lifts.
    </p>
    <p>
      Cross four islands, play generated voyages, or make your own levels in the editor.
    </p>
  </description>
  <launchable type="desktop-id">squall.desktop</launchable>
  <provides>
    <binary>squall</binary>
    <mediatype>application/x-squall-pack</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
