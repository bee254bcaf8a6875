<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="art.png" width="128" height="32"/>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="Coin">
  <properties>
   <property name="Collider" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="300"/>
   <frame tileid="4" duration="150"/>
  </animation>
 </tile>
 <tile id="5" type="Slime">
  <properties>
   <property name="Collider" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="6" type="Flag">
  <properties>
   <property name="Collider" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
