<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$IDENTIFIER</id>
  <!-- AppStream requires this. It covers this file alone, not Ghosthouse. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>$NAME</name>
  $SUMMARIES
  <description>
    $PARAGRAPHS
  </description>
  <launchable type="desktop-id">ghosthouse.desktop</launchable>
  <provides>
    <binary>ghosthouse</binary>
    <mediatype>$DOCUMENT_TYPE</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$VERSION" date="$DATE"/>
  </releases>
</component>
