"""The guided tutorial. Nothing here knows the lessons: it has only the card and the rings."""
import itertools

from pupil import Pupil
from saved import simulate


def start(open_editor):
    editor = open_editor(welcome=True)
    editor.click("Start the Tutorial")
    return editor, Pupil(editor)


def test_a_game_is_made_and_exported_by_doing_just_what_the_tutorial_shows(open_editor, tmp_path):
    editor, pupil = start(open_editor)
    pupil.follow(until="Click Finish")
    editor.find_text("No Problems")
    editor.save()
    editor.click(pupil.ring().at())
    editor.gone("Tutorial Step")
    assert len(list(tmp_path.rglob("*.html"))) == 1

    # It plays as tests/cases/tutorial.jumpwire does. Gravity takes 1 off the 7 before the first
    # move, the press on frame 14 is in the air, and Left and Right together cancel.
    game, = tmp_path.rglob("*.jumpwire")
    trace = simulate(game, 40, "10 jump\n14 jump\n26-35 right\n31-40 left\n30 jump\n",
                     "player.x,player.y")
    start_x, ground = trace[0]
    jump = list(itertools.accumulate(range(6, -7, -1)))
    assert [ground - y for _, y in trace] == [0] * 10 + jump + [0] * 7 + jump[:10]
    assert [x - start_x for x, _ in trace] == [0] * 25 + [1, 2, 3, 4] + [5] * 6 + [4, 3, 2, 1, 0]


def test_it_helps_when_asked_and_waits_for_a_maker_who_wanders_off(open_editor, tmp_path):
    editor, pupil = start(open_editor)
    while "Drag a wire" not in pupil.ask():
        pupil.have_it_done()
    step = pupil.read()
    pupil.have_it_done()
    editor.keys("ctrl+z")
    editor.wait(lambda: pupil.read() == step, "one undo to bring the step back")

    editor.tab("Preview")
    pupil.wait_for_ask("Logic tab")
    pupil.obey()
    editor.click(editor.box(editor.find("Logic Canvas")).at(), button=5, times=12)
    pupil.wait_for_ask("Show Me")
    pupil.obey()
    assert pupil.read() == step

    editor.keys("alt+s")
    pupil.wait_for_ask("Press A")
    pupil.obey()
    pupil.obey()
    assert pupil.read()[2] != step[2]

    editor.click("Close the Tutorial")
    editor.gone("Tutorial Step")
    editor.click(editor.find("Help", "push button"))
    editor.activate("Tutorial", "menu item")
    pupil = Pupil(editor)
    pupil.wait_for_ask("Drag a wire")
    step = pupil.read()
    game = tmp_path / "mine.jumpwire"
    editor.keys("ctrl+s")
    editor.choose_file("Save Game", game)
    editor.wait(game.exists, "the file")
    editor.quit()
    assert Pupil(open_editor(game)).read()[1:] == step[1:]
