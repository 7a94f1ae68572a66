<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="6100200300">
 <general>
  <client_version>24.1.0.7</client_version>
  <mode>real</mode>
  <gametype>Holdem NL €0,25/€0,50</gametype>
  <tablename>Larkspur, 500100200</tablename>
  <tablecurrency>EUR</tablecurrency>
  <startdate>2025-02-14 21:03:10</startdate>
  <currency>EUR</currency>
  <nickname>Marta</nickname>
  <tablesize>6</tablesize>
 </general>
 <game gamecode="6100200301">
  <general>
   <startdate>2025-02-14 21:03:10</startdate>
   <players>
    <player seat="1" name="Marta" chips="€50" dealer="1" bet="€3,50" win="€3,09"/>
    <player seat="5" name="sevenfolds" chips="€62,40" dealer="0" bet="€0,25" win="€0"/>
    <player seat="8" name="Big T (host)" chips="€31,50" dealer="0" bet="€1,50" win="€0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="sevenfolds" type="1" sum="€0,25"/>
   <action no="2" player="Big T (host)" type="2" sum="€0,50"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Marta">SA D10</cards>
   <action no="3" player="Marta" type="23" sum="€1,50"/>
   <cards type="Pocket" player="sevenfolds">X X</cards>
   <action no="4" player="sevenfolds" type="0" sum="€0"/>
   <cards type="Pocket" player="Big T (host)">X X</cards>
   <action no="5" player="Big T (host)" type="3" sum="€1"/>
  </round>
  <round no="2">
   <cards type="Flop">H10 C6 S2</cards>
   <action no="6" player="Big T (host)" type="4" sum="€0"/>
   <action no="7" player="Marta" type="5" sum="€2"/>
   <action no="8" player="Big T (host)" type="0" sum="€0"/>
  </round>
 </game>
 <game gamecode="6100200302">
  <general>
   <startdate>2025-02-14 21:03:52</startdate>
   <players>
    <player seat="1" name="Marta" chips="€51,59" dealer="0" bet="€0,50" win="€0,50"/>
    <player seat="5" name="sevenfolds" chips="€62,15" dealer="1" bet="€0" win="€0"/>
    <player seat="8" name="Big T (host)" chips="€30" dealer="0" bet="€0,25" win="€0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Big T (host)" type="1" sum="€0,25"/>
   <action no="2" player="Marta" type="2" sum="€0,50"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="sevenfolds">X X</cards>
   <action no="3" player="sevenfolds" type="0" sum="€0"/>
   <cards type="Pocket" player="Big T (host)">X X</cards>
   <action no="4" player="Big T (host)" type="0" sum="€0"/>
   <cards type="Pocket" player="Marta">C8 H3</cards>
  </round>
 </game>
 <game gamecode="6100200303">
  <general>
   <startdate>2025-02-14 21:04:09</startdate>
   <players>
    <player seat="1" name="Marta" chips="€51,84" dealer="0" bet="€51,84" win="€28,75" board1win="€28,75" board2win="€0"/>
    <player seat="5" name="sevenfolds" chips="€62,15" dealer="0" bet="€0,50" win="€0" board1win="€0" board2win="€0"/>
    <player seat="8" name="Big T (host)" chips="€29,75" dealer="1" bet="€29,75" win="€28,75" board1win="€0" board2win="€28,75"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Marta" type="1" sum="€0,25"/>
   <action no="2" player="sevenfolds" type="2" sum="€0,50"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Big T (host)">HA HK</cards>
   <action no="3" player="Big T (host)" type="23" sum="€1,50"/>
   <cards type="Pocket" player="Marta">DQ CQ</cards>
   <action no="4" player="Marta" type="23" sum="€51,84"/>
   <cards type="Pocket" player="sevenfolds">X X</cards>
   <action no="5" player="sevenfolds" type="0" sum="€0"/>
   <action no="6" player="Big T (host)" type="7" sum="€28,25"/>
  </round>
  <round no="2">
   <cards type="Flop" board="board1">S9 D5 C4</cards>
   <cards type="Flop" board="board2">CA S7 D2</cards>
  </round>
  <round no="3">
   <cards type="Turn" board="board1">SJ</cards>
   <cards type="Turn" board="board2">H9</cards>
  </round>
  <round no="4">
   <cards type="River" board="board1">H2</cards>
   <cards type="River" board="board2">C3</cards>
  </round>
 </game>
</session>
