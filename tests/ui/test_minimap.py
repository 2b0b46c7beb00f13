"""The minimap keeps its picture of the nodes, which must still follow the graph."""
from logic import Logic

GAME = """<game format="1"><object-type name="Thing"><logic>
  <node id="1" type="always" at="0,0"/><node id="2" type="always" at="2000,1200"/>
</logic></object-type><room name="Room" columns="4" rows="4"/>
<map start="Start"><location name="Start" room="Room"/></map></game>"""


def test_it_shows_a_move_and_its_undoing(open_editor, tmp_path):
    game = tmp_path / "far.jumpwire"
    game.write_text(GAME)
    editor = open_editor(game)
    logic = Logic(editor)
    x, y, width, height = editor.box(editor.find("Minimap", "image"))

    def picture():
        return editor.screenshot().crop((x + 6, y + 6, x + width - 6, y + height - 6))

    def nodes_in_black():
        """A selected node has the colour of text. Nothing else there is so dark."""
        return picture().convert("L").point(lambda light: light < 50).getbbox()
    assert not nodes_in_black()
    editor.click(logic.header(1))
    before = editor.wait(nodes_in_black, "the selection to show")
    editor.drag(logic.header(1), logic.at(400, 40))
    editor.wait(lambda: nodes_in_black() not in (None, before), "the move to show")
    editor.keys("ctrl+z")
    editor.wait(lambda: nodes_in_black() == before, "the node to go back")
