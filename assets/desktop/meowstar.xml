<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-meowstar-replay">
    <comment>MeowStar Battle replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="meowstar"/>
    <glob pattern="*.replay"/>
    <!-- Other games use the same ending, so the first word tells them apart. -->
    <magic>
      <match type="string" offset="0" value="meowstar-replay "/>
    </magic>
  </mime-type>
</mime-info>
