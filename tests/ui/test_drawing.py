"""Drawing tiles, sprites and the icon, and the Object editor."""
from inspector import Inspector
from pixels import Pixels, letters_of
from saved import saved_game

RED, BLUE, GREEN = "#c22f3e", "#2a56c6", "#57a773"
LETTERS = {RED: "r", BLUE: "b", GREEN: "g", "#123456": "x"}
GAME = """<game format="1" title="Drawing" tile-size="6">
  <tile id="1" name="Grass"/>
  <object-type name="Hero"/>
  <room name="Room" columns="8" rows="8"><object name="hero" type="Hero" x="12" y="18"/></room>
</game>"""


def start(open_editor, tmp_path):
    game = tmp_path / "drawing.jumpwire"
    game.write_text(GAME)
    editor = open_editor(game)
    return editor, Inspector(editor), lambda: saved_game(editor, game)


def test_a_tile_is_drawn_and_copied_to_the_icon(open_editor, tmp_path):
    editor, inspector, saved = start(open_editor, tmp_path)
    editor.click(editor.sidebar("Grass"))
    inspector.press("Draw")
    pixels = Pixels(editor)
    picture = editor.box(editor.find("Drawing Area"))
    buttons = editor.box(editor.find("Zoom Out", "push button"))
    assert picture.at(1, 1)[0] < buttons.x or picture.at(1, 1)[1] < buttons.y
    # A click on a swatch or a spin button's arrow ends the typing, so that the tools' keys work.
    editor.click(inspector.control("Name", "text"))
    editor.type("y")
    pixels.colour(RED)
    editor.sidebar("Grassy")
    pen = editor.box(editor.find("Pen Size"))
    editor.click(pen.at(0.9))
    editor.keys("minus")
    pixels.drag("u", (1, 1), (4, 4))
    editor.fill("Colour Code", "123456")
    editor.click(editor.find("Add Colour", "push button"))
    editor.click(*pixels.point((2, 2)))
    pixels.dot("g", (3, 3), button=3)
    # The window manager takes a click with Alt alone.
    editor.keys("b")
    editor.hold("alt+ctrl")
    editor.click(*pixels.point((1, 1)))
    editor.let_go("alt+ctrl")
    pixels.dot("b", (0, 5))
    editor.hold("shift")
    editor.click(*pixels.point((3, 5)))
    editor.let_go("shift")
    # Escape takes back a stroke that is under way.
    editor.press(*pixels.point((5, 0)))
    editor.keys("Escape")
    editor.release()
    pixels.drag("m", (1, 1), (2, 2))
    pixels.drag("m", (1, 1), (0, 0))
    editor.keys("Escape", "shift+h")
    tile = ["ggggrr", "grr.xr", "gr...g", "gr..rg", "grrrrg", "ggrrrr"]
    game = saved()
    assert letters_of(game.find("tile"), LETTERS) == tile
    assert game.get("palette").endswith("#123456")

    editor.keys("ctrl+c")
    editor.click(editor.sidebar("Game"))
    inspector.press("Draw Icon")
    editor.keys("ctrl+v")
    editor.find("Selected Pixels")
    assert [row[13:19] for row in letters_of(saved(), LETTERS)[13:19]] == tile
    editor.repeat_key("ctrl+z", 13)
    game = saved()
    assert game.find(".//picture") is None and game.get("palette") is None
    editor.quit()


def test_an_object_is_drawn_animated_and_given_an_origin(open_editor, tmp_path):
    editor, inspector, saved = start(open_editor, tmp_path)
    editor.click(editor.sidebar("Hero"))
    inspector.press("Draw")
    pixels = Pixels(editor)
    pixels.colour(BLUE)
    editor.keys("shift+m")
    pixels.drag("l", (1, 5), (1, 2))
    editor.keys("shift+m", "alt+n")
    editor.find("Frame 2")
    pixels.dot("b", (2, 2))
    editor.drag("Frame 2", "Frame 1")
    assert letters_of(saved().find("sprite"), LETTERS)[1:4] == [
        "............", ".bb.b..b..b.", ".b..b..b..b."]

    inspector.press("Hitbox and Animations")
    editor.click(editor.find("Fit Hitbox", "push button"))
    picture = editor.box(editor.find("Picture Area"))
    editor.drag(picture.at(3 / 6, 2 / 6), picture.at(3 / 6, 3 / 6), steps=1)
    editor.keys("o")
    editor.click(picture.at(3 / 6, 1))
    editor.click("Frame 1", times=2)
    editor.keys("alt+e")
    editor.drag("Event Event", "Step 2")
    editor.drag("Step 2", "Step 1")
    game = saved()
    hero, animation = game.find("object-type"), game.find("sprite/animation")
    assert (hero.get("sprite"), hero.get("origin-x"), hero.get("origin-y")) == ("Hero", "3", "6")
    assert hero.find("hitbox").attrib == {"x": "-2", "y": "-3", "width": "4", "height": "3"}
    assert [game.find("room/object").get(axis) for axis in "xy"] == ["15", "24"]
    assert (animation.get("frames"), animation.find("event").get("step", "1")) == ("2 1 1", "1")
    pixels.done()
    editor.wait(lambda: editor.shown_tab() == "Room", "the room")
