"""A tile is made a slope in the real window."""
from xml.etree import ElementTree

from inspector import Inspector
from room import Room
from sample_games import write_game

GREEN, BLUE, FACE = (0, 255, 0), (0, 0, 255), (255, 45, 85)
MARGIN, CELL = 8, 96


def test_heights_are_dragged_on_the_diagram(open_editor, tmp_path):
    game = write_game(tmp_path, '<tile id="1" name="Ramp" colour="#00ff00"/>', cells="0 0 1 0")
    editor = open_editor(game)
    room, inspector = Room(editor), Inspector(editor)
    editor.click(editor.sidebar("Ramp"))
    inspector.press("Slope")
    diagram = editor.box(room.control("Faces Diagram"))

    def at(side, depth):
        """On the left or right edge, so many of the tile's 16 pixels from its top."""
        return diagram.x + MARGIN + side * CELL, diagram.y + MARGIN + depth * CELL // 16

    def wait_for(left, right, angle):
        for name, value in ("Left height", left), ("Right height", right), ("Angle", angle):
            room.wait_for_field(name, str(value))

    def colours(*positions):
        screen = editor.screenshot()
        return [screen.getpixel(room.at(x, y)) for x, y in positions]

    wait_for(0, 16, 45)
    editor.drag("Right Handle", at(1, 8))
    wait_for(0, 8, 26.565)
    editor.drag("Left Handle", at(0, 4))
    wait_for(12, 8, -14.036)
    editor.keys("ctrl+z")
    wait_for(0, 8, 26.565)
    editor.press(at(0, 16))
    editor.move(at(0, 16), at(0, 8))
    wait_for(8, 8, 0)
    editor.keys("Escape")
    editor.release()
    wait_for(0, 8, 26.565)

    # Above the line, just under it, and well under it.
    probes = (10, 20), (10, 27.3), (12, 29)
    editor.click(editor.find("Collision", "push button"))
    editor.wait(lambda: colours(*probes) == [BLUE, FACE, GREEN], "the slope in the room")

    inspector.press("Ceiling")
    editor.drag("Left Handle", at(0, 14))
    wait_for(14, 8, 20.556)
    editor.keys("Down", "Down", "Down", "Right", "Up")
    wait_for(16, 7, 29.358)
    editor.wait(lambda: colours((10, 20), (12, 29)) == [GREEN, BLUE], "the ceiling in the room")

    inspector.fill("Angle", -45)
    inspector.press("Add the Ramp’s Next Tile")
    editor.find("Paint it just below “Ramp”.")
    editor.save()
    assert [[tile.get(name) for name in ("collision", "slope", "left-height", "right-height")]
            for tile in ElementTree.parse(game).iter("tile")] == [
        ["top bottom left right", "ceiling", "7", "23"],
        ["top bottom left right", "ceiling", "-9", "7"]]
