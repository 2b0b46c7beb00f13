"""Adding, renaming, duplicating and deleting rooms, objects and tiles."""
from xml.etree import ElementTree

from sample_games import PAD, write_game

BRICK = '<tile id="1" name="Brick" collision="top"/>'
ONE_PAD = '<object name="pad" type="Pad" x="0" y="0"/>'


def wait_for_assets(editor, *names):
    editor.wait(lambda: editor.assets() == list(names), f"the assets {names}")


def type_name(editor, text, end="Return"):
    editor.wait_for_focus(editor.find("New Name", "text", editor.asset_list))
    editor.type(text)
    editor.keys(end)


def from_menu(editor, asset, item):
    editor.click(editor.sidebar(asset), button=3)
    editor.activate(item, "menu item")


def test_assets_are_added_and_renamed_and_a_bad_name_is_refused(open_editor, tmp_path):
    game = write_game(tmp_path, BRICK + PAD, ONE_PAD)
    editor = open_editor(game)
    editor.add_asset("Room", "Cave")
    editor.add_asset("Object", "<b>Zoë & co")
    wait_for_assets(editor, "Hall", "Cave", "Pad", "<b>Zoë & co", "Brick")

    # Picking it turns from Preview to the Room tab, and the keys still reach the sidebar.
    editor.tab("Preview")
    editor.click(editor.sidebar("Pad"))
    for text, end, refusal in [("<b>Zoë & co", "Return", "“<b>Zoë & co” is already in use"),
                               (" ", "Return", "cannot be empty"),
                               ("Never", "Escape", None), ("Hero", "Return", None)]:
        assert editor.chosen_asset() == "Pad"
        editor.keys("F2")
        type_name(editor, text, end)
        if refusal:
            editor.find_text(refusal)
    editor.sidebar("Hero")

    # Saving takes a name that is still being typed.
    from_menu(editor, "Hall", "Rename")
    type_name(editor, "Yard", "ctrl+s")
    editor.wait(lambda: "Yard" in game.read_text(), "the game to be saved")
    saved = ElementTree.parse(game)
    assert saved.find(".//object").get("type") == "Hero"
    assert saved.find(".//location").get("room") == "Yard"
    editor.repeat_key("ctrl+z", 2)
    wait_for_assets(editor, "Hall", "Cave", "Pad", "<b>Zoë & co", "Brick")


def test_duplicating_and_deleting_reach_the_rooms_and_are_undone(open_editor, tmp_path):
    game = write_game(tmp_path, BRICK + PAD, ONE_PAD, cells="0 0 1 1")
    editor = open_editor(game)
    from_menu(editor, "Hall", "Delete")
    editor.find_text("A game needs a room")
    from_menu(editor, "Hall", "Duplicate")
    type_name(editor, "Cave")
    from_menu(editor, "Cave", "Start the Game Here")
    editor.click(editor.sidebar("Pad"))
    editor.keys("ctrl+d")
    type_name(editor, "Twin")
    editor.save()
    whole = game.read_bytes()
    saved = ElementTree.parse(game)
    pad, twin = saved.findall("object-type")
    assert ElementTree.tostring(pad.find("logic")) == ElementTree.tostring(twin.find("logic"))
    assert saved.find(f".//location[@name='{saved.find('map').get('start')}']").get(
        "room") == "Cave"

    # What is in use has its uses listed first, and a click on one goes there instead.
    from_menu(editor, "Brick", "Delete")
    editor.wait_for_window("Delete “Brick”?")
    editor.find_text("It is used in 2 places")
    editor.click("Hall: Painted in 2 cells of “Ground”")
    editor.wait_for_window("Sample – Jumpwire")
    assert editor.chosen_asset() == "Hall"

    for name in ("Pad", "Brick", "Cave"):
        editor.click(editor.sidebar(name))
        editor.keys("Delete")
        editor.answer(f"Delete “{name}”?", "Delete")
    wait_for_assets(editor, "Hall", "Twin")
    editor.save()
    saved = ElementTree.parse(game)
    assert saved.find(".//object") is None and saved.find(".//layer").text.split() == ["0"] * 4
    assert [place.get("room") for place in saved.iter("location")] == ["Hall"]

    editor.repeat_key("ctrl+z", 3)
    wait_for_assets(editor, "Hall", "Cave", "Pad", "Twin", "Brick")
    editor.save()
    assert game.read_bytes() == whole
    assert not editor.has(lambda text: "is deleted" in text, "label")

    editor.click(editor.sidebar("Twin"), times=2)
    editor.wait(lambda: editor.shown_tab() == "Logic", "the Logic tab")
    editor.find("Logic of Twin", "label")


def test_deleting_chooses_the_neighbour_and_undo_shows_what_is_back(open_editor, tmp_path):
    editor = open_editor(write_game(tmp_path, "".join(
        f'<tile id="{number}" name="T{number}"/>' for number in range(1, 31))))
    editor.click(editor.sidebar("T2"))
    for keys, chosen in [(["Delete"], "T3"), (["Delete"], "T4"), (["End", "Delete"], "T29"),
                         (["ctrl+z"], "T30")]:
        editor.keys(*keys)
        editor.wait(lambda: editor.chosen_asset() == chosen, f"{chosen} to be chosen")
    bottom = editor.box(editor.asset_list).at(down=1)[1]
    editor.wait(lambda: editor.point(editor.sidebar("T30"))[1] < bottom, "it to come into sight")


def test_a_large_game_gets_a_level_in_the_middle(open_editor, tmp_path):
    game = tmp_path / "large.jumpwire"
    game.write_text("<game>" + "".join(f'<tile id="{number}"/>' for number in range(1, 102)) + """
        <room name="One" columns="1" rows="1">
          <layer name="Sky" solid="false" parallax-x="0.5" locked="true">1</layer>
          <layer name="Ground">2</layer>
        </room><room name="Three" columns="1" rows="1"/></game>""")
    editor = open_editor(game)
    editor.find("Show Tiles", "push button")
    editor.add_asset("Room", "Two")
    editor.keys("alt+Up", "alt+Up")
    from_menu(editor, "Two", "Move Down")
    editor.save()
    rooms = ElementTree.parse(game).findall("room")
    assert [room.get("name") for room in rooms] == ["One", "Two", "Three"]
    assert [(layer.attrib, set(layer.text.split())) for layer in rooms[1]] == [
        ({"name": "Sky", "solid": "false", "parallax-x": "0.5"}, {"0"}),
        ({"name": "Ground"}, {"0"})]
