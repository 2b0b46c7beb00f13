"""The keyboard and the mouse in the Preview tab."""
import pytest

from aim_game import write_aim_game
from desktop import another_window
from pictures import box_of_colour
from preview import Preview
from sample_games import JUMP, KEYCODES, LEFT, RIGHT, SIZE, UP, write_pad_game


@pytest.fixture
def preview(open_editor, tmp_path):
    preview = Preview(open_editor(write_pad_game(tmp_path)))
    preview.restart()
    return preview


def held_in_a_step(preview, keys=()):
    preview.step(holding=keys)
    return int(preview.value("held"))


def letters(preview):
    return "".join(preview.editor.labels(preview.editor.find("Letter Keys")))


def test_each_key_holds_its_button(preview):
    assert letters(preview) == "WASD"
    for key, button in KEYCODES:
        assert held_in_a_step(preview, [key]) == button, key
        assert held_in_a_step(preview) == 0, key


def test_a_button_is_held_until_all_its_keys_are_up_whatever_their_case(preview):
    editor = preview.editor
    editor.hold("38")
    assert held_in_a_step(preview, ["Left"]) == LEFT
    assert held_in_a_step(preview) == LEFT
    editor.hold("shift")
    editor.let_go("38")
    editor.let_go("shift")
    assert held_in_a_step(preview) == 0

    editor.hold("Right")
    preview.step()
    preview.restart()
    assert held_in_a_step(preview) == RIGHT


def test_a_tap_between_two_frames_is_one_press_and_one_release(preview):
    preview.editor.keys("space")
    assert held_in_a_step(preview) == JUMP
    preview.step(5)
    assert preview.variables() == {"held": "0", "presses": "1", "releases": "1"}

    # A tap belongs to the play in which it was made.
    preview.editor.keys("space")
    preview.restart()
    preview.step(5)
    assert preview.value("presses") == "0"


def test_a_key_is_released_when_the_tab_or_the_window_is_left(preview):
    editor = preview.editor
    editor.hold("Right")
    assert held_in_a_step(preview) == RIGHT
    editor.tab("Logic")
    editor.let_go("Right")
    editor.tab("Preview")
    editor.wait_for_focus(preview.screen)
    assert held_in_a_step(preview) == 0

    editor.hold("Right")
    assert held_in_a_step(preview) == RIGHT
    with another_window():
        editor.find("Click the game to give it the keyboard")
        editor.let_go("Right")
    editor.find("Paused", "label")
    assert held_in_a_step(preview) == 0


def test_azerty_has_the_same_places_under_its_own_letters(azerty, preview):
    editor = preview.editor
    assert letters(preview) == "ZQSD"
    for key, button in [("z", UP), ("q", LEFT), ("w", 0), ("a", 0)]:
        assert held_in_a_step(preview, [key]) == button, key
        preview.step()

    editor.add_asset("Tile", "Brick")
    editor.keys("F5")
    editor.wait_for_focus(preview.screen)
    editor.keys("ctrl+z")
    editor.gone("Brick", "label")
    preview.let_run(2)
    assert preview.value("held") == "0"


def test_the_mouse_actions_rebinding_and_quit_with_all_that_they_show(open_editor, tmp_path):
    editor = open_editor(write_aim_game(tmp_path))
    preview = Preview(editor)

    def fire_key():
        labels = editor.labels(editor.find("Controls", within=preview.tab))
        return labels[labels.index("fire") + 1]
    assert fire_key() == ";"
    left, top, right, _ = box_of_colour(editor.screenshot(), (0, 0, 255))
    scale = (right - left) // SIZE[0]
    editor.click((left + 50 * scale + 1, top + 30 * scale + 1))
    editor.wait(lambda: preview.position() == (50, 30), "the box to go to the click")
    editor.keys("F2")
    preview.let_run(2)
    editor.keys("k")
    editor.wait(lambda: fire_key() == "K", "the new key")
    editor.keys("semicolon", "k")
    editor.wait(lambda: preview.objects() == ["box", "Shot"], "a shot")
    assert preview.position() == (58, 30)
    assert preview.game_variables() == {"shots": "1", "motto": "“<i>aim”", "armed": "yes",
                                        "route": "[1, 2.5]"}
    assert editor.text_of(editor.find("Log Lines")).endswith(": <u>bang")

    preview.select("Shot")
    editor.keys("space")
    editor.wait(lambda: preview.objects() == ["box"] == [preview.selected()], "the shot to go")
    editor.keys("BackSpace")
    editor.find("The game has quit. Play starts it again.")
    preview.play()
    assert preview.position() == (0, 0)
    assert (fire_key(), preview.game_variables()["shots"]) == ("K", "1")
    editor.click(editor.find("Clear Saves", "push button"))
    editor.wait(lambda: (fire_key(), preview.game_variables()["shots"]) == (";", "0"), "no saves")
