"""Playing in the Preview tab: its buttons, its picture, and following the edits."""
import csv
import os
import pathlib
import time

from conftest import ROOT
from desktop import active_window, run, window_box
from pictures import box_of_colour, shows_crisply, simulated_frame
from preview import Preview
from sample_games import PAD, PAD_COLOUR, write_game

HITBOX_COLOUR = (0x00, 0xC2, 0xFF)
FACE_COLOUR = (0xFF, 0x2D, 0x55)
BLUE = (0, 0, 255)

ROCK = """
  <object-type name="Rock" colour="#00ff00">
    <hitbox x="2" y="4" width="10" height="6"/>
    <logic><variable name="&lt;b&gt;&amp;" value="0.25"/></logic>
  </object-type>"""
ROCKS_AND_A_PAD = """
    <object name="near" type="Rock" x="40" y="40"/>
    <object name="pad" type="Pad" x="0" y="0"/>
    <object name="&lt;i&gt;far" type="Rock" x="100" y="80">
      <set variable="&lt;b&gt;&amp;" value="-3"/>
    </object>
    <object name="lost" type="Rock" x="500" y="0"/>"""


def game_box(preview, colour):
    """Where a colour shows, in the pixels of a sample game."""
    picture = preview.editor.picture_of(preview.screen)
    left, top, right, _ = box_of_colour(picture, BLUE)
    scale = (right - left) / 160
    box = box_of_colour(picture, colour)
    return box and tuple((edge - start) / scale for edge, start in zip(box, (left, top) * 2))


def test_stepping_the_tutorial_gives_its_trace(open_editor, tutorial):
    with (ROOT / "tests/cases/tutorial.csv").open() as file:
        trace = {int(row[0]): list(map(float, row[1:])) for row in list(csv.reader(file))[1:]}
    preview = Preview(open_editor(tutorial))
    preview.restart()
    assert preview.position() == (23, 100)
    # The spans of tutorial.input, up to frame 90.
    for last, keys in [(5, []), (19, []), (20, ["space"]), (23, []), (24, ["space"]), (39, []),
                       (44, []), (50, ["Left"]), (84, []), (85, ["space"]), (90, [])]:
        if preview.frame() == 39:
            preview.editor.hold("d")
        preview.step(last - preview.frame(), keys)
        values = preview.variables()
        assert [*preview.position(), float(values["y_velocity"]),
                float(values["can_jump"])] == trace[last]


def test_the_buttons_pause_step_restart_and_play(open_editor, tutorial):
    editor = open_editor(tutorial)
    preview = Preview(editor)

    def press(name):
        editor.click(editor.find(name, "push button", preview.tab))
    editor.wait(lambda: preview.value("can_jump") == "1", "the player to land, unasked")
    press("Pause")
    editor.find("Paused", "label")
    paused_at = preview.frame()
    press("Step")
    preview.wait_for_frame(paused_at + 1)
    press("Restart")
    preview.wait_for_frame(0)
    assert preview.position() == (23, 100) and preview.is_paused()

    # The buttons have not taken the keyboard from the game.
    press("Play")
    editor.hold("Left")
    editor.wait(lambda: preview.position() == (8, 136), "the player to reach the wall")
    editor.let_go("Left")
    editor.keys("F7")
    editor.wait(preview.is_paused, "a step to pause the game")

    editor.tab("Logic")
    editor.keys("F5")
    editor.wait(lambda: preview.position() == (23, 136), "F5 to play from the start")
    assert not preview.is_paused()


def test_the_picture_is_the_cores_at_a_whole_scale(open_editor, example, tmp_path):
    editor = open_editor(example)
    preview = Preview(editor)
    editor.hover(preview.counter)  # Elsewhere, a tooltip might cover the picture.
    # The player stands still from here on, and nothing lies over a game that is playing.
    preview.let_run(30)
    frame = simulated_frame(os.environ["JUMPWIRE"], example, 30, tmp_path)
    assert editor.picture_of(preview.screen).height // frame.height == 3
    editor.wait(lambda: shows_crisply(editor.picture_of(preview.screen), frame), "a crisp picture")
    run("xdotool", "windowsize", active_window(), 1201, 655)
    editor.wait(lambda: window_box(active_window())[3] == 655, "the window to shrink")
    editor.wait(lambda: editor.picture_of(preview.screen).height // frame.height == 2,
                "a smaller scale")
    editor.wait(lambda: shows_crisply(editor.picture_of(preview.screen), frame), "a crisp picture")


def test_the_overlays_show_hitboxes_and_solid_faces(open_editor, tmp_path):
    editor = open_editor(write_game(
        tmp_path, '<tile id="1" name="Ledge" collision="top" colour="#ffff00"/>' + ROCK,
        '<object name="rock" type="Rock" x="40" y="50"/>', cells="0 0 0 1"))
    preview = Preview(editor)
    assert not game_box(preview, HITBOX_COLOUR) and not game_box(preview, FACE_COLOUR)
    editor.click(editor.find("Hitboxes", within=preview.tab))
    assert editor.wait(lambda: game_box(preview, HITBOX_COLOUR), "hitboxes") == (42, 54, 52, 60)
    editor.click(editor.find("Solid Faces", within=preview.tab))
    left, top, right, bottom = editor.wait(lambda: game_box(preview, FACE_COLOUR), "faces")
    assert (left, top, right) == (16, 16, 32) and bottom < 20
    editor.click(editor.find("Hitboxes", within=preview.tab))
    editor.wait(lambda: not game_box(preview, HITBOX_COLOUR), "the hitboxes to go")


def test_an_object_is_selected_in_the_list_or_the_picture(open_editor, tmp_path):
    editor = open_editor(write_game(tmp_path, ROCK + PAD, ROCKS_AND_A_PAD))
    preview = Preview(editor)
    assert preview.objects() == ["near", "pad", "<i>far", "lost"]
    assert preview.selected() == "pad"  # The one that the player steers.

    preview.select("<i>far")
    assert (preview.position(), preview.variables()) == ((100, 80), {"<b>&": "-3"})
    assert editor.is_in_state(preview.screen, "focused")
    preview.restart()
    assert preview.selected() == "<i>far"

    left, top, right, _ = box_of_colour(editor.screenshot(), BLUE)
    scale = (right - left) // 160
    editor.click((left + 47 * scale, top + 47 * scale))
    editor.wait(lambda: preview.selected() == "near", "the clicked object")
    assert preview.variables() == {"<b>&": "0.25"}

    def says_outside():
        return any("outside the picture" in text for text in editor.labels(preview.tab))
    assert not says_outside()
    preview.select("lost")
    assert says_outside()


def test_it_plays_unsaved_edits_and_follows_undo_and_redo(open_editor, tmp_path):
    game = write_game(tmp_path, ROCK + PAD, ROCKS_AND_A_PAD)
    saved = game.read_bytes()
    editor = open_editor(game)
    preview = Preview(editor)
    editor.click(editor.sidebar("Pad"))
    editor.keys("Delete")
    editor.answer("Delete “Pad”?", "Delete")
    editor.tab("Preview")
    editor.wait(lambda: preview.objects() == ["near", "<i>far", "lost"], "the deletion")
    preview.restart()
    preview.step(3)

    editor.keys("ctrl+z")
    editor.wait(lambda: "pad" in preview.objects(), "the undo")
    assert preview.frame() == 3 and preview.is_paused()
    editor.wait(lambda: game_box(preview, PAD_COLOUR), "the pad to show")
    editor.keys("ctrl+shift+z")
    editor.wait(lambda: "pad" not in preview.objects(), "the redo")

    editor.keys("ctrl+comma")
    editor.wait_for_window("Game Settings")
    editor.fill("Screen height", "80")
    editor.keys("Escape")
    editor.wait_for_window("• Sample – Jumpwire")
    editor.wait(lambda: game_box(preview, BLUE) == (0, 0, 160, 80), "the new screen")
    assert game.read_bytes() == saved

    editor.keys("ctrl+n")
    editor.answer("Save Changes?", "Discard")
    Preview(editor).let_run(2)
    editor.find_text("There are none yet")


def test_a_game_with_an_error_says_why_and_plays_once_mended(open_editor, tmp_path):
    editor = open_editor(write_game(
        tmp_path, PAD.replace('<variable name="releases"/>', "").replace("releases", "a&lt;b"),
        '<object name="pad" type="Pad" x="0" y="0"/>'))
    editor.keys("F8", "shift+F5", "F5", "F6", "F7", "ctrl+r")
    editor.gone("Problems", "list")
    tab = editor.find("Game Preview")
    editor.find(lambda text: text.startswith("In “Pad”: ") and "unknown variable “a<b”" in text,
                "label", tab)
    editor.click(editor.find("Show Problems", "push button"))
    editor.click(editor.find("Add Variable", "push button", editor.find("Problems", "list")))
    preview = Preview(editor)
    preview.let_run(2)
    assert preview.value("a<b") == "0"

    editor.keys("ctrl+z")
    editor.find("The play goes on once this is mended", "label", tab)
    waiting_at = preview.frame()
    editor.keys("F7", "ctrl+shift+z")
    editor.gone("The play goes on once this is mended", "label")
    assert preview.frame() >= waiting_at >= 2


def test_a_division_by_zero_is_told_once_and_leads_to_its_node(open_editor, tmp_path):
    editor = open_editor(write_game(
        tmp_path, ROCK + PAD.replace('id="14" type="math" op="multiply" b="4"',
                                     'id="14" type="math" op="divide"'), ROCKS_AND_A_PAD))
    preview = Preview(editor)

    def warnings():
        return [text for text in editor.labels(preview.tab) if "divided by zero" in text]
    preview.let_run(10)
    assert len(warnings()) == 1 and warnings()[0].startswith("On frame 1, ")
    assert "“Math” in “Pad”" in warnings()[0]
    preview.restart()
    assert warnings() == []
    preview.step()
    editor.click(editor.find("Show Node", "push button"))
    editor.wait(lambda: editor.shown_tab() == "Logic", "the Logic tab")
    assert editor.chosen_asset() == "Pad"


def test_a_hidden_or_paused_game_stands_still_and_costs_nothing(open_editor, example):
    editor = open_editor(example)
    preview = Preview(editor)

    def is_idle():
        """Only a test of rest has to let time pass. A playing game takes tens of these ticks."""
        def ticks():
            fields = pathlib.Path(f"/proc/{editor.process.pid}/stat").read_text().split()
            return int(fields[13]) + int(fields[14])
        before = ticks()
        time.sleep(0.7)
        return ticks() - before <= 1
    preview.let_run(20)
    editor.tab("Room")
    editor.wait(is_idle, "the hidden game to rest")
    left_at = preview.frame()
    assert editor.wait(is_idle, "rest") and preview.frame() == left_at
    editor.tab("Preview")
    preview.let_run(1)
    preview.pause()
    assert preview.frame() > left_at
    editor.wait(is_idle, "the paused game to rest")


def test_a_behaviours_variable_is_named_under_its_behaviour(open_editor, tutorial):
    run(os.environ["JUMPWIRE"], "add-behaviour", tutorial, "Platformer", "--to", "Player")
    preview = Preview(open_editor(tutorial))
    assert preview.editor.find("Platformer\njump height", "label", preview.tab)
