"""A game with actions of its own, the mouse, rebinding and Quit, for every real window.

A click puts the red box there, and `fire` moves it 8 to the right and leaves a shot, which `jump`
clears. F2 asks for a new key to fire with, and Backspace quits.
"""
from sample_games import write_game

AIM = """
  <action name="fire" keys="semicolon"/>
  <action name="&lt;b&gt;new key" keys="f2"/>
  <action name="leave" keys="backspace" touch="false"/>
  <logic>
    <variable name="shots" stored="true"/>
    <variable name="motto" type="text" value="&lt;i&gt;aim"/>
    <variable name="armed" type="yes-no" value="yes"/>
    <variable name="route" type="list-of-numbers" value="1|2.5"/>
    <node id="1" type="button-pressed" button="&lt;b&gt;new key"/>
    <node id="2" type="configure-controller" action="fire"/>
    <node id="3" type="button-pressed" button="leave"/>
    <node id="4" type="quit"/>
    <wire from="1.next" to="2.run"/> <wire from="3.next" to="4.run"/>
  </logic>
  <object-type name="Shot" colour="#00ff00">
    <hitbox x="0" y="0" width="4" height="4"/>
    <logic>
      <node id="1" type="button-pressed"/> <node id="2" type="kill"/>
      <wire from="1.next" to="2.run"/>
    </logic>
  </object-type>
  <object-type name="Box" colour="#ff0000">
    <hitbox x="0" y="0" width="4" height="4"/>
    <logic>
      <node id="1" type="always"/> <node id="2" type="mouse" mode="just-pressed"/>
      <node id="3" type="if" test="not-equal"/> <node id="4" type="move-object"/>
      <wire from="1.next" to="3.run"/> <wire from="2.left" to="3.a"/>
      <wire from="3.true" to="4.run"/> <wire from="2.x" to="4.x"/> <wire from="2.y" to="4.y"/>
      <node id="5" type="button-pressed" button="fire"/> <node id="6" type="move-by" x="8"/>
      <node id="7" type="change-variable" variable="shots" by="1"/>
      <node id="8" type="log" text="&lt;u&gt;bang"/>
      <node id="9" type="spawn" object-type="Shot" x="140" y="100"/>
      <wire from="5.next" to="6.run"/> <wire from="6.next" to="7.run"/>
      <wire from="7.next" to="8.run"/> <wire from="8.next" to="9.run"/>
    </logic>
  </object-type>"""


def write_aim_game(folder):
    return write_game(folder, AIM, '<object name="box" type="Box" x="0" y="0"/>', title="Aim")
