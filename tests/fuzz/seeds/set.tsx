<tileset name="Land" tilewidth="4" tileheight="4" columns="3">
 <image source="sheet.png" trans="ff00ff"/>
 <tile id="0"><objectgroup><object width="4" height="4"/></objectgroup></tile>
</tileset>
