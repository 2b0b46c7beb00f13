"""Sheets, GIFs and sounds, chosen or dropped in the real window."""
import base64
import io
from xml.etree import ElementTree

from PIL import Image

from importing import answer_import, choose_import, dropping, import_dialog, type_cut, write_wav


def colour(column, row):
    return 20 + 25 * column, 60 + 120 * row, 200 - 20 * column, 255


def save_sheet(path, columns):
    sheet = Image.new("RGBA", (columns * 17 + 1, 2 * 17 + 1))
    for column in range(columns):
        for row in range(2):
            left, top = 1 + 17 * column, 1 + 17 * row
            sheet.paste(colour(column, row), (left, top, left + 16, top + 16))
    sheet.save(path)


def picture_of(element):
    return Image.open(io.BytesIO(base64.b64decode(element.findtext("picture")))).convert("RGBA")


def imported_tiles(game):
    return {tile.get("id"): picture_of(tile).getpixel((8, 8))
            for tile in ElementTree.parse(game).iter("tile") if tile.find("source") is not None}


def test_files_are_chosen_or_dropped_and_come_again_in_one_step(open_editor, tmp_path):
    land, spin, beep, photo = (tmp_path / name for name in
                               ("land.png", "spin <&> é.gif", "beep.wav", "photo.jpg"))
    save_sheet(land, 8)
    game = tmp_path / "game.jumpwire"
    game.write_text('<game><room name="Room" columns="20" rows="15"/></game>')
    editor = open_editor(game)
    choose_import(editor, land)
    dialog = import_dialog(editor, "land.png")
    editor.find("16 pieces of 16 × 16.")
    type_cut(editor, dialog, "Width", 400)
    editor.find_text("Nothing that large fits")
    assert not editor.is_in_state(editor.find("Import", "push button", dialog), "sensitive")
    type_cut(editor, dialog, "Columns", 8)
    assert editor.describe(editor.find("Grid")) == "8 across and 2 down"
    answer_import(editor, "land.png")
    editor.find("Added 16 tiles from “land.png”.")
    editor.save()
    before, saved = imported_tiles(game), game.read_bytes()
    assert list(before.values()) == [colour(column, row) for row in (0, 1) for column in range(8)]

    save_sheet(land, 9)
    frames = [Image.new("RGBA", (6, 4)) for _ in range(3)]
    for index, frame in enumerate(frames):
        frame.paste(colour(index, 0), (2 * index, 1, 2 * index + 2, 3))
    frames[0].save(spin, save_all=True, append_images=frames[1:], duration=[100, 200, 100],
                   disposal=2, loop=0)
    write_wav(beep)
    frames[0].convert("RGB").save(photo)
    with dropping(editor, land, spin, beep, photo):
        answer_import(editor, "land.png", "Update")
        answer_import(editor, spin.name)
    editor.find_text("“photo.jpg”: This kind of picture cannot be imported.")
    editor.answer("Imported, with Notes", "Close")
    editor.save()
    after, root = imported_tiles(game), ElementTree.parse(game)
    assert len(after) == 18 and before.items() <= after.items()
    assert root.find("sound").get("name") == "beep"
    assert root.find("sprite/animation").attrib == {"name": "play", "frames": "1 2 2 3",
                                                    "rate": "10"}
    sheet = picture_of(root.find("sprite"))
    assert [sheet.crop((6 * index, 0, 6 * index + 6, 4)).tobytes() for index in range(3)] == [
        frame.tobytes() for frame in frames]

    editor.keys("ctrl+z")
    editor.save()
    assert game.read_bytes() == saved
