"""New, Open, Save and closing, in the real window."""
import resource
import shutil
import subprocess

import pytest

from preview import Preview
from sample_games import CLEAN, PAD, UNSAVED, write_game, write_pad_game
from saved import SavedLogic, simulate, tiles_in

UNTITLED = "Untitled Game – Jumpwire"
PROMPT = "Save Changes?"
BROKEN = "The Game Cannot Be Opened"


def backup_of(game):
    return game.with_name(game.name + "~")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def recent_games(editor):
    return [item.name for item in editor.all(lambda name: ", in " in name, "menu item")]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Zoë's games" / "ゲーム 1"
    folder.mkdir(parents=True)
    return folder


def test_a_new_game_is_named_saved_backed_up_and_found_again(open_editor, folder, tmp_path):
    earlier = write_pad_game(folder)
    editor = open_editor(earlier)
    editor.wait_for_window(CLEAN)
    editor.file_menu("New")
    editor.wait_for_window(UNTITLED)
    editor.find("Not saved yet", "label")
    assert editor.assets() == ["Room"]

    editor.add_asset("Tile", "Brick")
    editor.wait_for_window("• " + UNTITLED)
    editor.keys("ctrl+s")
    editor.choose_file("Save Game", folder / "my_game")
    editor.wait_for_window(UNTITLED)
    game = folder / "my_game.jumpwire"
    editor.find(game.name, "label")
    assert tiles_in(game) == ["Brick"] and not backup_of(game).exists()

    first = game.read_bytes()
    editor.add_asset("Tile", "Ice")
    editor.click(editor.find("Save", "push button"))
    editor.wait_for_window(UNTITLED)
    assert tiles_in(game) == ["Brick", "Ice"] and backup_of(game).read_bytes() == first
    # The mark says whether the game differs from its file.
    editor.keys("ctrl+z")
    editor.wait_for_window("• " + UNTITLED)
    editor.keys("ctrl+y")
    editor.wait_for_window(UNTITLED)
    editor.quit()

    editor = open_editor()
    editor.click(editor.find("File", "push button"))
    assert editor.wait(lambda: recent_games(editor), "the recent games") == [
        "my_game.jumpwire, in ゲーム 1", "sample.jumpwire, in ゲーム 1"]
    editor.activate("sample.jumpwire, in ゲーム 1", "menu item")
    editor.wait_for_window(CLEAN)
    Preview(editor).let_run(2)


def test_save_as_moves_on_to_the_new_file_and_asks_before_replacing(open_editor, tmp_path):
    game = write_pad_game(tmp_path)
    other = shutil.copy(game, tmp_path / "other.jumpwire")
    original = game.read_bytes()
    editor = open_editor(game)
    editor.add_asset("Tile", "Brick")
    for answer, title, tiles in [("Cancel", UNSAVED, []), ("Replace", CLEAN, ["Brick"])]:
        editor.keys("ctrl+shift+s")
        editor.choose_file("Save Game", "other")
        editor.answer("Replace the Game?", answer)
        editor.wait_for_window(title)
        assert tiles_in(other) == tiles
    editor.add_asset("Tile", "Ice")
    editor.save()
    assert tiles_in(other) == ["Brick", "Ice"] and game.read_bytes() == original


def test_unsaved_work_is_asked_about_before_new_open_and_closing(open_editor, tutorial, tmp_path):
    game = write_pad_game(tmp_path)
    editor = open_editor(game)
    editor.add_asset("Tile", "Brick")
    for keys in ("ctrl+n", "alt+F4"):
        editor.keys(keys)
        editor.answer(PROMPT, "Cancel")
        editor.wait_for_window(UNSAVED)
    assert "Brick" in editor.assets() and tiles_in(game) == []

    editor.keys("ctrl+o")
    editor.choose_file("Open Game", tutorial)
    editor.answer(PROMPT, "Save")
    editor.wait_for_window("Simple Platformer – Jumpwire")
    assert tiles_in(game) == ["Brick"]
    assert not editor.is_in_state(editor.find("Undo", "push button"), "sensitive")

    untouched = tutorial.read_bytes()
    editor.add_asset("Tile", "Ice")
    editor.keys("ctrl+n")
    editor.answer(PROMPT, "Discard")
    editor.wait_for_window(UNTITLED)
    assert tutorial.read_bytes() == untouched

    # A game with no file needs a name first, and backing out of that must not close the window.
    editor.add_asset("Tile", "Mud")
    editor.keys("ctrl+q")
    editor.answer(PROMPT, "Save")
    editor.wait_for_window("Save Game")
    editor.keys("Escape")
    editor.wait_for_window("• " + UNTITLED)
    editor.keys("ctrl+q")
    editor.answer(PROMPT, "Save")
    editor.choose_file("Save Game", "last.jumpwire")
    editor.wait_for_end()
    assert tiles_in(tmp_path / "last.jumpwire") == ["Mud"]


def test_discarding_ends_the_editor_cleanly_while_a_game_plays(open_editor, tmp_path):
    game = write_pad_game(tmp_path)
    # Freed memory is spoilt, so that any use of it crashes.
    editor = open_editor(game, G_SLICE="always-malloc", MALLOC_PERTURB_="165")
    editor.add_asset("Tile", "Brick")
    editor.keys("F5", "ctrl+q")
    editor.wait_for_window(PROMPT)
    editor.keys("alt+d")
    editor.wait_for_end()
    assert tiles_in(game) == []


def test_a_broken_file_shows_every_cause_and_is_left_untouched(open_editor, folder):
    game = write_game(folder, PAD.replace('type="move-object"', 'type="move-objet"'),
                      '<object name="pad" type="&lt;b&gt;" x="0" y="0"/>', cells="0 0 0")
    lines = game.read_text().splitlines()
    before = contents(folder)
    editor = open_editor(game)
    shown = [text for text in editor.labels(editor.message(BROKEN)) if text.startswith("Line ")]
    for written, cause in [("move-objet", "“move-objet”"), ("<layer", "3 cells"),
                           ("&lt;b&gt;", "“<b>”")]:
        line = next(number for number, text in enumerate(lines, 1) if written in text)
        assert any(text.startswith(f"Line {line}: ") and cause in text for text in shown), shown
    assert not editor.has("Open Backup")
    editor.answer(BROKEN, "Close")

    editor.wait_for_window(UNTITLED)
    editor.keys("ctrl+s")
    editor.wait_for_window("Save Game")
    assert contents(folder) == before


@pytest.mark.parametrize("cause", ["damaged", "cut short"])
def test_a_ruined_file_offers_its_backup_and_neither_is_overwritten(open_editor, folder, cause):
    game = write_pad_game(folder)
    whole = game.read_bytes()
    backup_of(game).write_bytes(whole)
    game.write_bytes(bytes(len(whole)) if cause == "damaged" else whole[:len(whole) // 2])
    before = contents(folder)
    editor = open_editor(game)
    editor.find(lambda text: cause in text, "label", editor.message(BROKEN))
    editor.answer(BROKEN, "Open Backup")
    editor.wait_for_window(UNSAVED)
    assert editor.assets() == ["Hall", "Pad"]
    editor.find_text("This is the backup")

    # The name that Save suggests is a new one, beside the two.
    editor.keys("ctrl+s")
    editor.accept_file("Save Game")
    editor.wait_for_window(CLEAN)
    after = contents(folder)
    assert b'name="Pad"' in after.pop("sample (recovered).jumpwire") and after == before


def test_a_failing_save_says_why_and_loses_nothing(open_editor, folder):
    game = write_pad_game(folder)
    original = game.read_bytes()
    editor = open_editor(game)
    editor.add_asset("Tile", "Brick")
    unlimited = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
    # There is room for the backup, but the game has grown since.
    for most_bytes, keys in [(0, "ctrl+s"), (len(original), "ctrl+q")]:
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (most_bytes, unlimited[1]))
        editor.keys(keys)
        if keys == "ctrl+q":
            editor.answer(PROMPT, "Save")
        editor.find_text("File too large")
        editor.answer("The Game Was Not Saved", "Close")
        editor.wait_for_window(UNSAVED)
        assert set(contents(folder).values()) == {original}

    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, unlimited)
    editor.save()
    assert tiles_in(game) == ["Brick"] and backup_of(game).read_bytes() == original


def test_a_german_locale_reads_both_marks_and_saves_the_same_bytes(open_editor, tmp_path, locales):
    german = {"LOCPATH": locales, "LC_NUMERIC": "de_DE.UTF-8"}
    assert subprocess.check_output(["locale", "decimal_point"], env=german) == b",\n"
    game = write_pad_game(tmp_path)
    editor = open_editor(game, **german)
    editor.tab("Logic")
    editor.fill("Starting value of presses", "0,5")
    editor.fill("Starting value of releases", "0.5")
    editor.save()
    assert SavedLogic(game).variables == {"held": "0", "presses": "0.5", "releases": "0.5"}
    assert simulate(game, 1, "", "pad.y") == [(2,)]
    assert Preview(editor).value("presses") == "0.5"
    assert subprocess.check_output([editor.program, "format", game, "-o", "/dev/stdout"],
                                   env={"LC_ALL": "C"}) == game.read_bytes()


def test_opening_a_file_with_comments_says_that_saving_drops_them(open_editor, tutorial):
    tutorial.write_text(tutorial.read_text().replace("<map", "<!-- Mine --><map"))
    open_editor(tutorial).find_text("comments typed in it, which saving does not keep")
