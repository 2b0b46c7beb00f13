from xml.etree import ElementTree

from PIL import Image

from importing import choose_import, dropping

MAP = """<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="Land" tilewidth="16" tileheight="16">
  <image source="land.png"/>
 </tileset>
 <imagelayer name="Sky &amp; &lt;b&gt;"/>
 <layer name="Rocks"><data encoding="csv">{}</data></layer>
</map>"""


def test_a_map_is_chosen_dropped_again_and_undone(open_editor, tmp_path):
    Image.linear_gradient("L").resize((32, 16)).save(tmp_path / "land.png")
    cave, game = tmp_path / "cave.tmx", tmp_path / "game.jumpwire"
    game.write_text('<game><room name="Room" columns="20" rows="15"/></game>')
    editor = open_editor(game)

    def saved_cells():
        editor.save()
        [room] = ElementTree.parse(game).iter("room")
        return room.get("name"), room.findtext("layer").split()

    cave.write_text(MAP.format("1,0,2"))
    choose_import(editor, cave)
    editor.find_text("The image layer “Sky & <b>” is left out.")
    editor.answer("Imported, with Notes", "Close")
    assert saved_cells() == ("cave", ["1", "0", "2"])

    cave.write_text(MAP.format(f"2,{1 << 31 | 1},0"))
    with dropping(editor, cave):
        editor.find_text("Updated the room “cave”")
    editor.answer("Imported, with Notes", "Close")
    assert saved_cells() == ("cave", ["2", "1h", "0"])
    editor.keys("ctrl+z")
    assert saved_cells() == ("cave", ["1", "0", "2"])
