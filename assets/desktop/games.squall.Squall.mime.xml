<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-squall-pack">
    <comment>Squall level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="squall"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.squall"/>
  </mime-type>
</mime-info>
