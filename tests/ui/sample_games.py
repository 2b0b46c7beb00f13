"""Small games that show what the editor or the player was given."""

PAD_COLOUR = (255, 0, 0)
PAD_SIDE = 4
SIZE = (160, 120)
LEFT, RIGHT, UP, DOWN, JUMP = 1, 2, 4, 8, 16
# The window's title while it shows one of these.
CLEAN, UNSAVED = "Sample – Jumpwire", "• Sample – Jumpwire"

# `held` adds up the buttons above. The box stands at 4 * held across and 4 * presses down.
PAD = """
  <object-type name="Pad" colour="#ff0000">
    <hitbox x="0" y="0" width="4" height="4"/>
    <logic>
      <variable name="held"/> <variable name="presses"/> <variable name="releases"/>
      <node id="1" type="always"/>
      <node id="2" type="controller-input" left="1" right="2" up="4" down="8" jump="16"/>
      <node id="3" type="math"/> <node id="4" type="math"/>
      <node id="5" type="math"/> <node id="6" type="math"/>
      <node id="7" type="set-variable" variable="held"/>
      <node id="8" type="controller-input" mode="just-pressed"/>
      <node id="9" type="change-variable" variable="presses"/>
      <node id="10" type="controller-input" mode="just-released"/>
      <node id="11" type="change-variable" variable="releases"/>
      <node id="12" type="math" op="multiply" b="4"/>
      <node id="13" type="get-variable" variable="presses"/>
      <node id="14" type="math" op="multiply" b="4"/>
      <node id="15" type="move-object"/>
      <wire from="2.left" to="3.a"/> <wire from="2.right" to="3.b"/>
      <wire from="3.result" to="4.a"/> <wire from="2.up" to="4.b"/>
      <wire from="4.result" to="5.a"/> <wire from="2.down" to="5.b"/>
      <wire from="5.result" to="6.a"/> <wire from="2.jump" to="6.b"/>
      <wire from="6.result" to="7.value"/>
      <wire from="8.jump" to="9.by"/> <wire from="10.jump" to="11.by"/>
      <wire from="6.result" to="12.a"/> <wire from="12.result" to="15.x"/>
      <wire from="13.value" to="14.a"/> <wire from="14.result" to="15.y"/>
      <wire from="1.next" to="7.run"/> <wire from="7.next" to="9.run"/>
      <wire from="9.next" to="11.run"/> <wire from="11.next" to="15.run"/>
    </logic>
  </object-type>"""

# Jump only closes its box.
GREETING = """
  <logic>
    <node id="1" type="timer"/> <node id="2" type="say" text="Hello"/>
    <wire from="1.next" to="2.run"/>
  </logic>"""

# Each key by its place on the keyboard, which is an X keycode: arrows, Space, and WASD.
KEYCODES = [("113", LEFT), ("114", RIGHT), ("111", UP), ("116", DOWN), ("65", JUMP),
            ("25", UP), ("38", LEFT), ("39", DOWN), ("40", RIGHT)]


def write_game(folder, assets="", objects="", title="Sample", cells="0 0 0 0", fps=60):
    """The room is two cells by two, of 16 pixels each, on a blue screen."""
    path = folder / "sample.jumpwire"
    path.write_text(f"""\
<game format="1" title="{title}" width="{SIZE[0]}" height="{SIZE[1]}" fps="{fps}"
      background="#0000ff">{assets}
  <room name="Hall" columns="2" rows="2">
    <layer name="Ground">{cells}</layer>
    {objects}
  </room>
  <map start="Start"><location name="Start" room="Hall" x="0" y="0"/></map>
</game>
""", encoding="utf-8")
    return path


def write_pad_game(folder, fps=60):
    return write_game(folder, PAD, '<object name="pad" type="Pad" x="0" y="0"/>', fps=fps)


def edit(game, old, new):
    """Changes the first place where the file has `old`."""
    assert old in game.read_text()
    game.write_text(game.read_text().replace(old, new, 1))


def raise_the_ledge(tutorial):
    """By one cell, which puts its lowest ledge 3 px out of a jump's reach."""
    ledge = "      2 0 0 0 0 0 0 0 1 1 1 1" + " 0" * 19 + " 2\n"
    air = ledge.replace("1", "0")
    edit(tutorial, air + ledge, ledge + air)
