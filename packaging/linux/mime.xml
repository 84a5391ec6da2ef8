<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$DOCUMENT_TYPE">
    $DOCUMENT_NAMES
    <sub-class-of type="text/plain"/>
    <icon name="ghosthouse"/>
    <glob pattern="*.ghost"/>
  </mime-type>
</mime-info>
