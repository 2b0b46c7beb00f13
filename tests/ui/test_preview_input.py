"""The keyboard in the Preview tab."""
import pytest

from desktop import another_window
from preview import Preview
from sample_games import JUMP, KEYCODES, LEFT, RIGHT, UP, write_pad_game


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
