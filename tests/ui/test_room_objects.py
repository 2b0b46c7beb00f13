"""Placing objects, their inspector, pictures and hitboxes."""
import base64

from PIL import Image

from sample_room import SampleRoom

RED, MARK_COLOUR = (255, 0, 0), (0xFF, 0xD2, 0x1F)


def write_png(path, width, height):
    Image.new("RGB", (width, height), RED).save(path, "PNG")
    return path


def test_objects_are_dropped_moved_nudged_duplicated_and_deleted(room):
    editor = room.editor
    history = [{"hero": (16, 32)}]

    def check(**positions):
        assert room.saved().positions == positions
        history.append(positions)

    room.drop("Hero", (3, 0))
    room.wait_for_field("Name", "hero_2")
    check(hero=(16, 32), hero_2=(48, 0))
    editor.drag(room.at(56, 8), room.at(43, 27))
    check(hero=(16, 32), hero_2=(32, 16))
    editor.hold("ctrl")
    editor.drag(room.at(40, 24), room.at(45, 21))
    editor.let_go("ctrl")
    check(hero=(16, 32), hero_2=(37, 13))
    editor.keys("Left", "Left", "Up", "shift+Right")
    check(hero=(16, 32), hero_2=(51, 12))
    editor.keys("ctrl+d")
    check(hero=(16, 32), hero_2=(51, 12), hero_3=(67, 12))
    editor.keys("n", "Delete")
    check(hero_2=(51, 12), hero_3=(67, 12))

    for positions in reversed(history[:-1]):
        assert room.undone().positions == positions
    assert not room.can_undo()


def test_the_menu_and_the_buttons_need_no_dragging(room):
    editor = room.editor
    editor.click(room.cell((1, 2)), button=3)
    editor.wait_for_focus(editor.find("Edit Logic", "menu item"))
    editor.keys("Down", "Return")
    room.wait_for_field("Name", "hero_2")
    room.press("Show Type")
    room.press("Place in Room")
    assert room.saved().positions == {"hero": (16, 32), "hero_2": (32, 32), "hero_3": (48, 32)}
    room.press("Delete Object")
    assert list(room.saved().positions) == ["hero", "hero_2"]
    editor.click(room.cell((1, 2)), times=2)
    editor.wait(lambda: editor.shown_tab() == "Logic", "the Logic tab")


def test_the_inspector_edits_one_object(room):
    editor = room.editor
    room.select("hero")
    editor.keys("ctrl+d")
    room.wait_for_field("Name", "hero_2")
    room.fill("Name", "hero")
    editor.find_text("“hero”")
    # Each of these letters is a tool's key too.
    room.fill("Name", "<b>fire & ice")
    assert room.tool() == "Select"
    room.fill("X", "left")
    editor.find_text("“left”")
    assert room.field("X") == "32"
    room.fill("Y", "-3.25")
    room.set_collides(False)
    # What is half typed goes to the object that it was typed for.
    editor.click(room.control("speed", "text"))
    editor.keys("ctrl+a", "9")
    editor.click(room.cell((1, 2)))
    room.wait_for_field("speed", "2")

    saved = room.saved()
    assert saved.positions == {"hero": (16, 32), "<b>fire & ice": (32, -3.25)}
    assert [found.get("collide-tiles") for found in saved.objects.values()] == ["true", None]
    assert (saved.values("hero"), saved.values("<b>fire & ice")) == ({}, {"speed": "9"})
    assert saved.asset("Hero").find("logic/variable").get("value") == "2"
    editor.keys("n")
    room.press("Reset speed")
    assert room.saved().values("<b>fire & ice") == {}
    assert room.undone(5).positions == {"hero": (16, 32), "hero_2": (32, 32)}


def test_every_control_has_a_name(room):
    editor = room.editor
    tab = room.inspector.parent.parent
    for show, sign in [(lambda: room.press("Add Layer"), "Name of Layer"),
                       (lambda: editor.click(editor.sidebar("Brick")), "Faces Diagram"),
                       (lambda: room.select("hero"), "speed"),
                       (lambda: room.press("Show Type"), "Hitbox Width")]:
        show()
        room.control(sign)
        controls = [(name, role) for _, name, role in editor.survey.read(tab)
                    if role in ("push button", "check box", "combo box", "text")]
        assert ("Paint with Brick", "push button") in controls
        # GTK calls one that has no name by its class.
        assert [found for found in controls if found[0][:3] in ("", "Gtk", "Adw")] == []


def test_a_german_editor_takes_a_comma_or_a_point(open_editor, tmp_path, locales):
    room = SampleRoom(open_editor, tmp_path, LOCPATH=locales, LC_ALL="de_DE.UTF-8")
    with open(f"/proc/{room.editor.process.pid}/maps") as loaded:
        assert "de_DE.UTF-8/LC_NUMERIC" in loaded.read()
    room.select("hero")
    room.fill("X", "0,5")
    room.fill("Y", "0.5")
    room.fill("speed", "1,25")
    saved = room.saved()
    assert (saved.objects["hero"].get("x"), saved.objects["hero"].get("y")) == ("0.5", "0.5")
    assert saved.values("hero") == {"speed": "1.25"}


def test_a_tile_takes_a_png_and_refuses_anything_else(room, tmp_path):
    editor = room.editor
    good = write_png(tmp_path / "good.png", 16, 16)
    (tmp_path / "words.png").write_text("not a picture")
    (tmp_path / "short.png").write_bytes(good.read_bytes()[:45])
    editor.click(editor.sidebar("Brick"))
    for name, cause in ("words.png", "This is not a PNG picture."), ("short.png", "is damaged."):
        room.choose_picture(tmp_path / name)
        editor.find_text(cause)
        editor.wait_for_window("That Picture Cannot Be Used")
        editor.keys("Return")
        editor.wait_for_window("Sample – Jumpwire")
    assert not room.can_undo()

    room.choose_picture(good)
    editor.wait(lambda: room.box_of(RED) == (0, 48, 96, 64), "a red floor")
    assert base64.b64decode(room.saved().asset("Brick").findtext("picture")) == good.read_bytes()
    room.press("Remove Picture")
    assert room.saved().asset("Brick").find("picture") is None
    assert room.undone().asset("Brick").find("picture") is not None


def test_a_picture_larger_than_the_screen_is_explained(room, tmp_path):
    room.editor.click(room.editor.sidebar("Hero"))
    room.choose_picture(write_png(tmp_path / "photo.png", 500, 300))
    room.editor.find_text("500 × 300 pixels, and the game's screen only 320 × 240")


def test_the_hitbox_is_dragged_over_the_picture(room, tmp_path):
    editor = room.editor

    def hitbox(saved):
        found = saved.asset("Hero").find("hitbox")
        return None if found is None else [float(found.get(part))
                                           for part in ("x", "y", "width", "height")]

    editor.click(editor.sidebar("Hero"))
    room.choose_picture(write_png(tmp_path / "tall.png", 16, 24))
    # It is 8 pixels taller, and its feet stay on the floor.
    room.wait_for_objects(hero="Hero at 16, 24")
    editor.wait(lambda: room.box_of(RED) == (16, 24, 32, 48), "the picture in the room")
    room.press("Hitbox and Animations")
    picture = editor.box(editor.find("Picture Area"))

    def drag(*ends):
        editor.drag(*(picture.at(x / 16, y / 24) for x, y in ends))

    drag((0, 0), (3, 8))
    assert hitbox(room.saved()) == [3, 8, 13, 16]
    drag((16, 16), (12, 10))
    assert hitbox(room.saved()) == [3, 8, 9, 16]
    drag((7, 16), (9, 13))
    assert hitbox(room.saved()) == [5, 5, 9, 16]
    assert hitbox(room.undone()) == [3, 8, 9, 16]
    room.fill("Hitbox Width", 0)
    editor.find_text("Type a size above 0")
    room.fill("Hitbox Width", 10.5)
    assert hitbox(room.saved()) == [3, 8, 10.5, 16]
    room.press("Reset Hitbox")
    assert hitbox(room.saved()) is None


def test_a_problem_leads_to_its_object_and_cell(open_editor, tmp_path):
    room = SampleRoom(open_editor, tmp_path, ["." * 300] * 3 + ["." * 281 + "1" + "." * 18],
                      '<object name="stuck" type="Hero" x="4488" y="40" collide-tiles="true"/>')
    editor = room.editor
    assert room.objects() == {}
    editor.tab("Logic")
    editor.keys("F8")
    editor.click(editor.find_text("“stuck”"))
    room.wait_for_objects(stuck="Hero at 4488, 40")
    assert editor.shown_tab() == "Room" and room.field("Name") == "stuck"
    room.measure()
    # The mark is two pixels of the screen wide, round the cell.
    edge = round(2 / room.zoom)
    assert room.box_of(MARK_COLOUR) == (4496 - edge, 48 - edge, 4512 + edge, 64 + edge)
    editor.keys("shift+Up")
    editor.find("No Problems", "push button")
