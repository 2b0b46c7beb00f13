"""Crashes, and other programs that change the game's file, in the real window."""
import shutil

from sample_games import CLEAN, UNSAVED, write_pad_game
from saved import tiles_in

OFFER, CLASH = "Recover Unsaved Work?", "The File Has Changed"


def drafts_in(home):
    return list(home.glob(".local/state/jumpwire/drafts/*/draft.jumpwire"))


def add_tile_outside(game, number, name):
    game.write_text(game.read_text().replace("<room", f'<tile id="{number}" name="{name}"/><room'))


def test_a_draft_is_written_during_steady_work_and_offered_after_a_crash(open_editor, tmp_path):
    editor = open_editor()
    editor.add_asset("Tile", "Brick")
    editor.add_asset("Tile", "Ice")

    def work_on():
        editor.keys("ctrl+z", "ctrl+y")
        return drafts_in(tmp_path)
    [draft] = editor.wait(work_on, "a draft")
    editor.crash()
    drafted = tiles_in(draft)
    assert drafted

    # A copy stands for a second crash. The newer is offered first.
    twin = shutil.copytree(draft.parent, draft.parent.with_name("twin"), copy_function=shutil.copy)
    game = write_pad_game(tmp_path)
    editor = open_editor(game)
    editor.find_text("“Untitled Game” (never saved)")
    editor.wait_for_window(OFFER)
    editor.keys("alt+d")
    editor.wait(lambda: not twin.exists(), "the twin to be discarded")
    editor.answer(OFFER, "Recover")
    editor.wait_for_window("• Untitled Game – Jumpwire")
    assert editor.assets() == ["Room"] + drafted and drafts_in(tmp_path) == [draft]
    editor.keys("ctrl+q")
    editor.wait_for_window("Save Changes?")
    editor.keys("alt+d")
    editor.wait_for_end()
    assert not draft.parent.exists() and tiles_in(game) == []


def test_neither_side_is_lost_when_another_program_changes_the_file(open_editor, tmp_path):
    game = write_pad_game(tmp_path)
    editor = open_editor(game)
    editor.click(editor.sidebar("Pad"))
    whole = game.read_text()
    game.write_text(whole[:200])
    editor.find_text("it cannot be opened as it is now")
    editor.wait_for_window(UNSAVED)
    game.write_text(whole)
    add_tile_outside(game, 7, "Moss")
    editor.sidebar("Moss")
    editor.wait_for_window(CLEAN)
    assert editor.chosen_asset() == "Pad"

    editor.keys("ctrl+z")
    editor.add_asset("Tile", "Brick")
    editor.wait(lambda: drafts_in(tmp_path), "a draft")
    add_tile_outside(game, 8, "Sand")
    theirs = game.read_bytes()
    editor.wait_for_window(CLASH)
    editor.answer(CLASH, "Not Now")
    editor.keys("ctrl+s")
    editor.answer("Replace the Changed File?", "Keep Both")
    editor.wait_for_window(CLEAN)
    mine = tmp_path / "sample (my version).jumpwire"
    assert tiles_in(mine) == ["Brick"] and game.read_bytes() == theirs
    assert not drafts_in(tmp_path)

    mine.unlink()
    editor.find_text("has been moved or deleted")
    editor.save()
    assert tiles_in(mine) == ["Brick"]

    editor.add_asset("Tile", "Ice")
    add_tile_outside(mine, 9, "Mud")
    theirs = mine.read_bytes()
    editor.answer(CLASH, "Load Its Version")
    editor.wait_for_window(CLEAN)
    assert editor.assets() == ["Hall", "Pad", "Brick", "Mud"] and mine.read_bytes() == theirs
    editor.keys("ctrl+z")
    editor.sidebar("Ice")

    add_tile_outside(mine, 10, "Tar")
    theirs = mine.read_bytes()
    editor.answer(CLASH, "Not Now")
    editor.keys("ctrl+s")
    editor.answer("Replace the Changed File?", "Replace")
    editor.wait_for_window(CLEAN)
    assert tiles_in(mine) == ["Brick", "Ice"]
    assert mine.with_name(mine.name + "~").read_bytes() == theirs
