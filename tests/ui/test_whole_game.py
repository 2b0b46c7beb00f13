"""A whole game, from File > New to its export, with nothing brought in from outside."""
import os

from desktop import run
from export_dialog import ExportDialog
from inspector import Inspector
from level import Map, add_to_screen
from pictures import box_of_colour
from pixels import Pixels, letters_of
from preview import Preview
from room import Room
from saved import saved_game
from sound import Sound

RED, BLUE, GREEN = "#c22f3e", "#2a56c6", "#267a45"
LETTERS = {RED: "r", BLUE: "b", GREEN: "g", "#57a773": "t"}  # A tile starts as its own colour.
TILE, COLUMNS, FLOOR_ROW = 16, 20, 14
START_X, ON_FLOOR = (COLUMNS - 2) * TILE, (FLOOR_ROW - 1) * TILE


def draw_the_hero(editor, inspector):
    """A red block, which is blue on every other step of its run."""
    inspector.add_asset("Sprite", "Runner")
    pixels = Pixels(editor)
    pixels.colour(RED)
    pixels.dot("g", (8, 8))
    inspector.press("Add Animation")
    editor.fill(list(editor.all("Name", "text", inspector.panel))[-1], "run")
    pixels.colour(BLUE)
    editor.keys("alt+n")
    editor.find("Step 2")
    pixels.dot("g", (8, 8))
    editor.add_asset("Object", "Hero")
    inspector.pick("Sprite", "Runner")


def draw_the_ground(editor, inspector):
    editor.add_asset("Tile", "Ground")
    inspector.press("Draw")
    pixels = Pixels(editor)
    pixels.colour(GREEN)
    pixels.drag("l", (0, 0), (15, 0))
    pixels.done()


def build_the_rooms(editor):
    room = Room(editor)
    room.paint((0, FLOOR_ROW), (COLUMNS - 1, FLOOR_ROW))
    room.place("Hero", START_X, ON_FLOOR)
    editor.add_asset("Room", "Cave")
    Room(editor).paint((0, FLOOR_ROW), (COLUMNS - 1, FLOOR_ROW))
    atlas = Map(editor)
    atlas.join("Cave", "Start")
    atlas.wait_for("Cave", f"Cave at {COLUMNS * TILE}, 0")


def attach_platformer(editor, inspector):
    editor.click(editor.sidebar("Hero"))
    inspector.pick("Attach Behaviour", "Platformer")
    inspector.press("Looks and sounds")
    inspector.pick("Jump sound", "Hop")


def shows(editor, preview, colour):
    return box_of_colour(editor.picture_of(preview.screen), colour)


def play(editor, heard):
    heard.unlink()  # The game opens the device, and so the file, anew.
    preview = Preview(editor)
    preview.restart()
    preview.step(2)
    assert preview.position() == (START_X, ON_FLOOR)
    editor.find("Objects in Room")
    assert shows(editor, preview, RED) and not shows(editor, preview, BLUE)
    left, _, right, _ = shows(editor, preview, GREEN)
    assert shows(editor, preview, "white")[0] < left + (right - left) / 10, "the score's digits"
    for _ in range(20):
        preview.step(3, holding=["Right"])
        if shows(editor, preview, BLUE):
            break
    assert shows(editor, preview, BLUE) and not shows(editor, preview, RED)
    preview.step(30, holding=["Right"])
    editor.find("Objects in Cave")
    x, y = preview.position()
    assert 0 < x < 4 * TILE and y == ON_FLOOR

    assert not (heard.exists() and any(heard.read_bytes()))
    editor.hold("space")
    preview.play()
    editor.wait(lambda: heard.exists() and any(heard.read_bytes()), "the jump to be heard")
    editor.let_go("space")
    preview.pause()


def test_a_whole_game_is_made_played_and_exported(open_editor, example, tmp_path):
    game, heard = tmp_path / "whole.jumpwire", tmp_path / "heard"
    editor = open_editor(example, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
    editor.click(editor.find("File", "push button"))
    editor.keys("n")
    editor.wait_for_window("Untitled Game – Jumpwire")
    inspector = Inspector(editor)

    draw_the_hero(editor, inspector)
    draw_the_ground(editor, inspector)
    build_the_rooms(editor)
    Sound.add(editor, "Hop").press("Jump")
    editor.wait(lambda: heard.exists() and any(heard.read_bytes()), "the new sound")
    inspector.add_asset("Screen", "Play")
    editor.find("The first is in front.")  # With no word of Solid, which a screen's layers lack.
    add_to_screen(editor, "Play", "Score")
    editor.click(editor.sidebar("Game"))
    assert "The first" in editor.labels(inspector.control("First screen", "push button"))
    attach_platformer(editor, inspector)
    editor.find_text("No Problems")
    play(editor, heard)

    editor.keys("ctrl+s")
    editor.choose_file("Save Game", game)
    editor.wait(game.exists, "the file")
    saved = saved_game(editor, game)
    assert letters_of(saved.find("sprite"), LETTERS) == ["r" * TILE + "b" * TILE] * TILE
    assert [animation.get("name") for animation in saved.iter("animation")] == ["run"]
    assert letters_of(saved.find("tile"), LETTERS) == ["g" * TILE] + ["t" * TILE] * (TILE - 1)
    assert [room.findtext("layer").split() for room in saved.findall("room")] == [
        ["0"] * COLUMNS * FLOOR_ROW + ["1"] * COLUMNS] * 2
    assert float(saved.find("sound[@name='Hop']").get("slide")) > 0
    score = saved.find("screen[@name='Play']/instrument")
    assert (score.get("kind"), score.get("variable")) == ("number", "score")
    assert saved.find("object-type[@name='Hero']/use").get("behaviour") == "Platformer"

    # The page is the saved game's, byte for byte. tests/export plays such pages.
    dialog = ExportDialog(editor)
    dialog.says("Hero")  # Its sprite is the icon.
    page = dialog.export("Web Page")
    (tmp_path / "command").mkdir()
    run(os.environ["JUMPWIRE"], "export", game, "--target", "web", "-o",
        tmp_path / "command" / page.name)
    assert page.read_bytes() == (tmp_path / "command" / page.name).read_bytes()
