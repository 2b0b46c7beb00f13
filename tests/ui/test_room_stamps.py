"""Stamps, selected tiles, terrains, ramps and the switches of layers."""
from room import Room
from saved import saved_change

TILES = "".join(f'<tile id="{id}" name="T{id}" collision="all"/>' for id in range(1, 10))
EMPTY = ". . . . . . . ."


class Plot(Room):
    """Eight cells by four, with a second layer behind, and nine tiles in a palette three wide."""

    def __init__(self, open_editor, game, tiles=TILES):
        self.game = game
        layers = "".join(f'<layer name="{name}">{"0 " * 32}</layer>' for name in ("Sky", "Ground"))
        game.write_text(f'<game format="1" title="Plot" palette-columns="3">{tiles}'
                        f'<room name="Plot" columns="8" rows="4">{layers}</room></game>')
        super().__init__(open_editor(game))

    def saved(self):
        return saved_change(self.editor, self.game)

    def rows(self):
        text = self.saved().find("room/layer[@name='Ground']").text
        return [" ".join("." if cell == "0" else cell for cell in line.split())
                for line in text.strip().splitlines()]


def test_stamps_and_selections_are_turned_moved_and_pasted(open_editor, tmp_path):
    room = Plot(open_editor, tmp_path / "plot.jumpwire")
    editor = room.editor
    room.use("Paint")
    room.pick_from_palette("T1", "T5")
    editor.keys("x")
    room.stroke((0, 0))
    room.select_tiles((0, 0), (1, 0))
    room.stroke((0, 0), (1, 1))
    room.stroke((1, 1), (3, 1))
    editor.keys("z", "Right")
    assert room.rows() == [EMPTY, "5h 4h . . 2rv . . .", ". . . . 1rv . . .", EMPTY]

    editor.hover(room.cell((7, 3)))
    editor.keys("ctrl+x", "ctrl+v", "i")
    room.stroke((0, 1), (1, 1))
    editor.keys("l")
    room.stroke((0, 3), (3, 3))
    assert room.rows() == [EMPTY, "5h 4h . . . . . .", ". . . . . . . 2rv", "5h 4h 5h 4h . . . 1rv"]

    editor.click(editor.find("Lock the Chosen Layer"))
    room.stroke((0, 0))
    editor.find_text("The layer “Ground” is locked")
    editor.click(editor.find("Hide the Chosen Layer"))
    assert room.saved().find("room/layer[2]").attrib == {
        "name": "Ground", "visible": "false", "locked": "true"}
    editor.keys("ctrl+z", "ctrl+z")

    room.select_tiles((0, 1), (1, 1))
    editor.keys("ctrl+c")
    editor.save()
    editor.keys("ctrl+n")
    editor.wait(lambda: room.size() == (20, 15), "a new game")
    room.measure()
    editor.hover(room.cell((2, 8)))
    editor.keys("ctrl+v")
    editor.wait(lambda: {"T4", "T5"} <= set(editor.assets()), "the tiles to be brought")
    assert editor.describe(editor.find("Selected Tiles")) == "2 × 1 cells from column 2, row 8"


def test_a_terrain_is_made_painted_and_given_a_ramp(open_editor, tmp_path):
    room = Plot(open_editor, tmp_path / "plot.jumpwire")
    editor = room.editor
    room.use("Rectangle")
    room.pick_from_palette("T1", "T9")
    assert not editor.has("GtkMenuButton", within=editor.find("Tile Palette").parent)
    editor.click(editor.find("Keep the Picked Tiles", "push button"))
    editor.activate("Make Terrain", "menu item")
    editor.find("Paint with Terrain")
    room.stroke((0, 3), (7, 3))
    room.stroke((4, 1), (6, 2))
    room.stroke((6, 1), (6, 3), button=3)
    assert room.rows() == [EMPTY, ". . . . 1 3 . .", ". . . . 4 6 . .", "2 2 2 2 5 6 . 1"]

    room.use("Ramp")
    editor.press(room.cell((0, 3), 0.1, 0))
    editor.move(room.cell((0, 3), 0.1, 0), room.cell((4, 1), 0.3, -0.2))
    editor.find_text("26.6°, 4 × 2 cells")
    editor.release()
    assert room.rows() == [EMPTY, ". . 10 11 2 3 . .", "10 11 5 5 5 6 . .", "5 5 5 5 5 6 . 1"]
    editor.keys("ctrl+z")
    assert len(room.saved().findall("tile")) == 9


def test_a_small_window_hides_no_faces_and_no_corner(open_editor, tmp_path):
    game = tmp_path / "plot.jumpwire"
    game.write_text(f'<game width="256" height="192" palette-columns="1">{TILES}'
                    '<room name="Plot" columns="8" rows="4"/><screen name="Play"/></game>')
    editor = open_editor(game)
    editor.click(editor.sidebar("Play"))
    editor.find("Add Score")
    screen = Room(editor)
    assert screen.zoom == 2.5
    assert screen.area.at(1, 1)[1] < editor.box(editor.find("Zoom Out", "push button")).y

    editor.click(editor.sidebar("T1"))
    face = editor.box(screen.control("Bottom", "push button"))
    assert face.at(1, 1)[1] < editor.box(screen.inspector).at(1, 1)[1]
