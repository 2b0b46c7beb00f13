"""Can the player get there? The room editor's Explore tool."""
from preview import Preview
from room import Room
from sample_games import edit, raise_the_ledge

COINS = """<object name="low" type="Coin" x="200" y="140"/>
  <object name="high" type="Coin" x="200" y="24"/>
  <object name="spike" type="Spike" x="40" y="24"/></room>
  <object-type name="Spike"><logic><node id="1" type="object-hit"/><node id="2" type="kill"/>
  <wire from="1.next" to="2.run"/><wire from="1.other" to="2.object"/></logic></object-type>
  <object-type name="Coin"><logic><node id="1" type="object-hit"/><node id="2" type="kill"/>
  <wire from="1.next" to="2.run"/></logic></object-type>"""

# With this in every frame, a search goes on for as long as it is let.
TOIL = """<logic><node id="98" type="always"/><node id="99" type="repeat" times="1000000"/>
  <wire from="98.next" to="99.run"/>"""


def press(editor, name):
    editor.click(editor.find(name, "push button", editor.find("Explore Results")))


def colour_at(room, x, y):
    return room.editor.screenshot().getpixel(room.at(x, y))


def test_a_ledge_too_high_is_explained_and_a_route_is_played(open_editor, tutorial):
    raise_the_ledge(tutorial)
    edit(tutorial, "</room>", COINS)
    editor = open_editor(tutorial)
    room = Room(editor, 8)

    # Two clicks. The jump rises by 6 + 5 + 4 + 3 + 2 + 1 px, and the ledge is 24 px up.
    editor.click(editor.find("Explore", "label"))
    editor.find("Can the player get there?")
    room.measure()
    room.stroke((9, 16))
    editor.find_text("The player got within 3 px of this ledge: the highest that it reached below "
                     "it was 21 px above the floor.")
    editor.find("Not reached: high")
    assert not editor.has("Not reached: low")
    assert colour_at(room, 228, 140) != colour_at(room, 228, 60) == colour_at(room, 132, 164)

    press(editor, "Not Reached: 1")
    editor.keys("Return")
    editor.find_text("The player came nearest when it was 83 px below it. No way was found in")
    assert not editor.has(lambda text: "impossible" in text or "cannot" in text)

    # From the middle of the room, the keys go to the cell at 216, 144.
    editor.repeat_key("Right", 11)
    editor.repeat_key("Down", 6)
    editor.keys("Return")
    editor.find("Yes, the player can get there")
    room.stroke((26, 2), (29, 3))
    editor.find_text("The player came nearest when it was 86 px below it.")
    room.stroke((27, 18))
    editor.find("Yes, the player can get there")
    press(editor, "Watch the Route")
    editor.wait(lambda: editor.shown_tab() == "Preview", "the Preview tab")
    preview = Preview(editor)
    editor.wait(lambda: preview.frame() and preview.is_paused(), "the route to end")
    preview.select("player")
    x, y = preview.position()
    assert 216 - 16 < x < 224 and 144 - 16 < y < 152

    room = Room(editor, 8)
    room.paint((9, 17))
    room.use("Explore")
    room.measure()
    room.stroke((9, 16))
    editor.find("Yes, the player can get there")
    editor.keys("ctrl+z")
    editor.find_text("The game has changed")
    assert colour_at(room, 228, 140) == colour_at(room, 228, 60)


def test_a_search_can_be_cancelled_or_left_at_any_time(open_editor, tutorial):
    edit(tutorial, "<logic>", TOIL)
    editor = open_editor(tutorial)
    room = Room(editor, 8)
    editor.keys("q")
    press(editor, "Cancel")
    editor.find("Stopped before the end")

    press(editor, "Keep Looking")
    editor.find_text("Playing as “player”")
    editor.keys("Escape")
    editor.find("Stopped before the end")
    press(editor, "Keep Looking")
    editor.find_text("Playing as “player”")
    editor.keys("ctrl+n")
    editor.find_text("Floors and walls are painted")
    room.use("Explore")
    editor.find_text("There is no player yet.")

    editor.keys("ctrl+o")
    editor.choose_file("Open Game", tutorial)
    editor.wait(lambda: "Player" in editor.assets(), "the game to open")
    room.use("Erase")
    room.measure()
    room.stroke((9, 17))
    editor.keys("q")
    editor.find_text("Playing as “player”")
    editor.keys("ctrl+z")
    press(editor, "Explore Again")
    editor.find_text("Playing as “player”")
    editor.quit()


def test_a_later_room_is_explored_from_where_a_play_through_comes_in(open_editor, tmp_path):
    game = tmp_path / "two.jumpwire"
    game.write_text("""<game><tile id="1" collision="all"/>
      <object-type name="Hero"><logic><node id="1" type="always"/><node id="3" type="move-by"/>
        <node id="2" type="controller-input"/><wire from="1.next" to="3.run"/>
        <wire from="2.right" to="3.x"/></logic></object-type>
      <room name="Hall" columns="4" rows="1"><layer>0 0 0 0</layer>
        <object name="hero" type="Hero" player="true" collide-tiles="true"/></room>
      <room name="Yard" columns="4" rows="1"><layer>0 0 0 1</layer></room>
      <map><location name="Hall" room="Hall"/><location name="Yard" room="Yard" x="64"/></map>
      <play-through name="Stroll" frames="70"><expect that="game.location" is="Yard"/>
        <input>1-70 right</input></play-through></game>""")
    editor = open_editor(game)
    editor.click(editor.sidebar("Yard"))
    room = Room(editor)
    editor.click(editor.find("Explore", "label"))
    editor.find_text("From where “Stroll” comes into the room")
    room.measure()
    room.stroke((2, 0))
    # Its right side goes from 16 to past 96, at a pixel a frame, which is 81 frames.
    editor.find_text("which takes 1.4 s from the start of the game")
