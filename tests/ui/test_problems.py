"""The Problems list: what it says, where it leads, and that faults do not hinder saving."""
from xml.etree import ElementTree

from logic import Logic
from preview import Preview
from room import Room
from sample_games import write_game
from saved import SavedLogic

WALL = '<tile id="1" name="Wall" collision="top bottom left right"/>'
# Node 9 is far from the rest, so only a problem's row brings it into sight.
SLIPS = """
  <object-type name="Crate"/>
  <object-type name="Hero">
    <logic>
      <variable name="hits"/>
      <node id="1" type="collided" at="0,0"/>
      <node id="2" type="change-variable" at="240,0" variable="hits" by="1"/>
      <node id="3" type="always" at="0,240"/>
      <node id="4" type="move-object" at="240,240"/>
      <node id="9" type="set-variable" at="30000,30000" variable="hits"/>
      <wire from="1.next" to="2.run"/> <wire from="3.next" to="4.run"/>
    </logic>
  </object-type>"""
ERRORS = """
  <object-type name="Hero">
    <logic>
      <node id="1" type="always" at="0,0"/>
      <node id="2" type="set-variable" at="240,0" variable="lives"/>
      <node id="3" type="math" at="0,200"/> <node id="4" type="math" at="240,200"/>
      <wire from="1.next" to="2.run"/>
      <wire from="3.result" to="4.a"/> <wire from="4.result" to="3.a"/>
    </logic>
  </object-type>"""
HERO = '<object name="hero" type="Hero" x="0" y="0"/>'


def problem(editor, words):
    return editor.find(lambda text: words in text, "label", editor.find("Problems", "list"))


def wait_for_count(editor, count):
    editor.find({0: "No Problems", 1: "1 Problem"}.get(count, f"{count} Problems"), "push button")


def test_slips_lead_to_their_node_or_cell_and_go_as_they_are_mended(open_editor, tmp_path):
    editor = open_editor(write_game(tmp_path, WALL + SLIPS, HERO.replace('x="0"', 'x="12"'),
                                    cells="0 1 0 0"))
    wait_for_count(editor, 3)
    editor.keys("F8")
    editor.click(problem(editor, "” never runs"))
    editor.wait(lambda: editor.shown_tab() == "Logic", "the Logic tab")
    assert editor.chosen_asset() == "Hero"
    logic = Logic(editor)
    logic.node(9)
    editor.keys("Delete")
    wait_for_count(editor, 2)
    editor.keys("ctrl+z")
    wait_for_count(editor, 3)
    editor.keys("ctrl+y")

    editor.click(problem(editor, "“Move Object” has nothing"))
    logic.type_value(4, "X", "5")
    wait_for_count(editor, 1)

    # Mending one slip brings out another.
    problem(editor, "“hero” does not collide with tiles")
    editor.click(editor.find("Turn On Colliding", "push button"))
    editor.click(problem(editor, "“hero” starts inside a wall, at column 1, row 0"))
    editor.wait(lambda: editor.shown_tab() == "Room", "the Room tab")
    room = Room(editor)
    room.wait_for_field("Name", "hero")
    room.fill("X", 0)
    wait_for_count(editor, 0)
    editor.find_text("Nothing is wrong")


def test_a_game_with_errors_in_its_logic_saves_and_opens_with_them(open_editor, tmp_path):
    game = write_game(tmp_path, ERRORS, HERO.replace('y="0"', 'y="0" colide-tiles="true"'))
    logic = SavedLogic(game)
    editor = open_editor(game)
    problem(editor, "“colide-tiles”")
    wait_for_count(editor, 3)
    editor.add_asset("Tile", "Brick")
    editor.save()
    wait_for_count(editor, 2)
    assert SavedLogic(game).wires == logic.wires
    editor.quit()

    editor = open_editor(game)
    editor.sidebar("Brick")
    problem(editor, "unknown variable “lives”")
    problem(editor, "circle")
    wait_for_count(editor, 2)


def test_a_damaged_picture_is_one_problem_and_is_kept(open_editor, example):
    def pictures():
        return ["".join(found.text.split()) for found in ElementTree.parse(example).iter("picture")]
    tree = ElementTree.parse(example)
    picture = tree.find("object-type/picture")
    picture.text = "".join(picture.text.split())[:60]
    tree.write(example, encoding="utf-8")
    before = pictures()

    editor = open_editor(example)
    wait_for_count(editor, 1)
    editor.tab("Logic")
    editor.click(problem(editor, "The picture of “Player” is damaged"))
    editor.wait(lambda: editor.shown_tab() == "Room", "the Room tab")
    assert editor.chosen_asset() == "Player"
    editor.add_asset("Room", "Cave")
    editor.save()
    assert pictures() == before
    Preview(editor).let_run(2)
