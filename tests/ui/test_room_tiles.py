"""Painting, faces, layers and the room's size."""
from desktop import active_window, run, window_box
from room import Room
from sample_room import BRICK_COLOUR, CELLS, SavedRoom

FACE_COLOUR, OWN_FACE_COLOUR = (0xFF, 0x2D, 0x55), (0xFF, 0xD2, 0x1F)


def test_a_new_game_leads_from_one_step_to_the_next(open_editor, tmp_path):
    editor = open_editor()
    room = Room(editor)
    room.stroke((3, 3))
    editor.find_text("There is no tile to paint with yet")
    for button, name, next_step in [("Add a Tile", "Floor", "drag in the room to paint"),
                                    ("Add an Object", "Hero", "Drag an object from the left")]:
        editor.click(editor.find(button, "push button", room.canvas.parent))
        editor.find("New Name", "text")
        editor.type(name)
        editor.keys("Return")
        editor.find_text(next_step)
        if name == "Floor":
            room.set_faces("top")
            room.stroke((2, 9), (5, 9))
    assert room.place("Hero", 50, 128) == "hero"
    editor.gone(lambda text: next_step in text)

    editor.keys("ctrl+s")
    editor.choose_file("Save Game", tmp_path / "new.jumpwire")
    editor.wait((tmp_path / "new.jumpwire").exists, "the file")
    saved = SavedRoom(tmp_path / "new.jumpwire")
    assert saved.asset("Floor").get("collision") == "top"
    assert saved.cells == ["." * 20] * 9 + ["..1111" + "." * 14] + ["." * 20] * 5
    assert saved.positions == {"hero": (50, 128)}


def test_each_tool_has_a_key_and_each_stroke_is_one_step(room):
    editor = room.editor
    history = [CELLS]

    def check(*cells):
        assert room.saved().cells == list(cells)
        history.append(list(cells))

    editor.click(editor.sidebar("Ledge"))
    editor.wait(lambda: room.tool() == "Paint", "the brush")
    editor.drag(room.cell((3, 0)), room.cell((5, 2)), steps=1)
    check("...2..", "....2.", ".....2", "111111")
    room.stroke((0, 3), (1, 3), button=3)
    check("...2..", "....2.", ".....2", "..1111")
    editor.keys("r")
    editor.press(room.cell((2, 1)))
    editor.move(room.cell((2, 1)), room.cell((0, 0)))
    editor.find_text("3 × 2 cells")
    editor.release()
    check("2222..", "222.2.", ".....2", "..1111")
    editor.keys("i")
    room.stroke((4, 3))
    room.wait_for_field("Name", "Brick")
    assert (editor.chosen_asset(), room.tool()) == ("Brick", "Paint")
    editor.keys("f")
    room.stroke((5, 0))
    check("222211", "222.21", ".....2", "..1111")
    editor.keys("e")
    room.stroke((1, 0), (1, 1))
    check("2.2211", "2.2.21", ".....2", "..1111")
    editor.hover(room.cell((5, 2)))
    editor.find("Drag to erase tiles from the chosen layer.  ·  Column 5, row 2: Ledge")

    for cells in reversed(history[:-1]):
        assert room.undone().cells == cells
    assert not room.can_undo()


def test_a_stroke_that_is_given_up_or_changes_nothing_leaves_no_step(room):
    editor = room.editor
    room.paint((0, 3), (4, 3))
    editor.press(room.cell((3, 0)))
    editor.move(room.cell((3, 0)), room.cell((5, 0)))
    editor.keys("Escape")
    editor.move(room.cell((5, 0)), room.cell((5, 2)))
    editor.release()
    assert not room.can_undo()
    # A stray button ends a stroke, but does not give it up.
    editor.press(room.cell((0, 0)))
    editor.move(room.cell((0, 0)), room.cell((2, 0)))
    editor.click(room.cell((2, 0)), button=3)
    editor.release()
    assert room.saved().cells == ["111..."] + CELLS[1:]


def test_a_tile_s_faces_are_set_on_its_diagram(room):
    editor = room.editor
    editor.click(editor.sidebar("Brick"))
    room.set_faces("bottom", "left")
    assert room.saved().asset("Brick").get("collision") == "bottom left"
    room.press("Right")
    assert room.saved().asset("Brick").get("collision") == "bottom left right"
    room.press("Top Only")
    editor.find_text("can jump up through it")
    assert room.saved().asset("Brick").get("collision") == "top"
    assert room.undone().asset("Brick").get("collision") == "bottom left right"

    assert not room.box_of(FACE_COLOUR)
    editor.keys("o")
    assert editor.wait(lambda: room.box_of(FACE_COLOUR), "the overlay") == (0, 48, 96, 64)


def test_a_tile_takes_a_colour(room):
    editor = room.editor
    editor.click(editor.sidebar("Brick"))
    room.press("Colour")
    editor.wait_for_window("Choose a Colour")
    editor.activate("Black")
    editor.keys("alt+s")
    assert room.saved().asset("Brick").get("colour") == "#000000"
    assert room.undone().asset("Brick").get("colour") == "#aa5500"


def test_the_faces_tool_changes_single_cells(room):
    editor = room.editor
    editor.keys("c")
    editor.click(room.face((2, 3), "left"))
    assert room.saved().own_faces == {(2, 3): "top bottom right"}
    editor.hover(room.cell((5, 0)))
    editor.wait(lambda: room.box_of(OWN_FACE_COLOUR) == (32, 48, 48, 64), "the cell's own colour")
    # The drag strays into the row below, and yet keeps to its own.
    editor.drag(room.face((3, 1), "top"), room.cell((4, 2)))
    assert room.saved().own_faces == {(2, 3): "top bottom right", (3, 1): "top", (4, 1): "top"}
    room.stroke((4, 1), button=3)
    editor.click(room.face((2, 3), "left"))
    saved = room.saved()
    assert saved.own_faces == {(3, 1): "top"} and saved.cells == CELLS
    assert saved.asset("Brick").get("collision") == "top bottom left right"
    assert room.undone(3).own_faces == {(2, 3): "top bottom right"}


def test_the_room_grows_and_shrinks_at_the_chosen_sides(room):
    editor = room.editor
    room.fill("Columns", 0)
    editor.find_text("“0” does not fit here")
    assert room.field("Columns") == "6" and not room.can_undo()
    room.fill("Columns", 7)
    room.press("Top")
    room.fill("Rows", 5)
    saved = room.saved()
    assert saved.cells == ["......."] * 4 + ["111111."] and saved.positions == {"hero": (16, 48)}
    room.fill("Columns", 3)
    editor.find_text("cuts off some tiles")
    assert room.saved().cells == ["..."] * 4 + ["111"]
    saved = room.undone(3)
    assert saved.cells == CELLS and saved.positions == {"hero": (16, 32)}


def test_layers_are_added_painted_ordered_and_deleted(room):
    editor = room.editor
    room.press("Add Layer")
    room.fill("Name of Layer", "Ground")
    editor.find_text("“Ground”")
    room.fill("Name of Layer", "Sky")
    editor.click(room.control("Sky Is Solid"))
    room.paint((0, 0), (1, 0))
    saved = room.saved()
    assert saved.layers == {"Ground": CELLS, "Sky": ["11....", "......", "......", "......"]}
    assert list(saved.layers) == ["Ground", "Sky"] and saved.scenery == ["Sky"]

    room.stroke((2, 3), button=3)
    editor.find_text("That tile is on the layer “Ground”")
    room.press("Send Layer Back")
    assert list(room.saved().layers) == ["Sky", "Ground"]
    editor.click(room.control("Paint on Ground"))
    editor.find("Ground", "label", editor.find("Layer", "combo box"))
    room.press("Delete Layer")
    assert list(room.saved().layers) == ["Sky"]
    assert room.undone().layers == saved.layers


def test_a_crowded_toolbar_shows_a_short_layer_name_whole(room):
    editor = room.editor
    room.press("Add Layer")
    room.fill("Name of Layer", "Decoration")

    def width():
        chooser = editor.find("Layer", "combo box")
        return editor.box(editor.find("Decoration", "label", chooser)).width
    whole = width()
    editor.add_asset("Tile", "Platform, left end")
    run("xdotool", "windowsize", active_window(), 1200, 660)
    editor.wait(lambda: window_box(active_window())[2] == 1200, "the window to shrink")
    assert width() == whole


def test_a_room_of_a_million_cells_is_filled_shown_and_painted(room):
    editor = room.editor
    room.resize(1000, 1000)
    room.use("Fill")
    room.stroke((20, 20))
    editor.click(editor.sidebar("Ledge"))
    room.paint((10, 30), (40, 30))
    assert room.saved().cells == (["1" * 1000] * 30 + ["1" * 10 + "2" * 31 + "1" * 959] +
                                  ["1" * 1000] * 969)
    editor.keys("ctrl+0", "v")
    editor.wait(lambda: room.measure() or room.area.height < 720, "the whole room")
    editor.wait(lambda: room.box_of(BRICK_COLOUR) == (0, 0, 16000, 16000), "bricks all over")
