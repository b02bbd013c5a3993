<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="10" margin="0">
 <tileoffset x="1" y="0"/>
 <image source="tiles.png" trans="ff00ff" width="160" height="16"/>
 <tile id="0" type="solid">
  <properties><property name="surface">sand</property></properties>
  <animation><frame tileid="1" duration="50"/></animation>
 </tile>
 <tile id="1" class="oneway">
  <objectgroup><object x="0" y="0"><polyline points="0,16 16,0"/></object></objectgroup>
 </tile>
</tileset>
