"""What all three exports do in a real window, with real keys."""

import contextlib

import pytest
from desktop import SCREEN, active_title, another_window, run, start, wait_for
from exports import EXAMPLE, button_game, command_for, export, picture_when, program_of
from harness import jumpwire, write
from PIL import Image
from screen import holding, scale_on_screen, wait_to_see

KEYS = {"Left": "left", "Right": "right", "Up": "up", "Down": "down", "space": "jump",
        "a": "left", "d": "right", "w": "up", "s": "down"}


def bottom_strip(picture):
    """A page may show a hint, and a browser a notice, over the rest."""
    return picture.crop((0, 40, 64, 48))


@pytest.fixture(params=["linux", "windows", "page"])
def play(request, desktop):
    """Exports a game and starts it, and waits for a window with its title to have the focus."""
    with contextlib.ExitStack() as stack:
        def play(game, title):
            exported = export(game, request.param)
            if request.param == "page":
                browser = request.getfixturevalue("browser")
                browser.play(exported)
                browser.click("canvas")
                wait_for(lambda: browser.js("return document.hasFocus()"), "the focus")
            else:
                if request.param == "windows":
                    request.getfixturevalue("wine")
                start(stack, *command_for(program_of(exported)))
            wait_for(lambda: active_title().startswith(title), f"a window called {title}")
        yield play


def test_a_key_walks_the_examples_player_to_the_wall(play):
    def after(script):
        jumpwire("simulate", EXAMPLE, "--frames", 300, "--input", write(script, "keys"),
                 "--screenshot", "shot.png")
        return Image.open("shot.png").convert("RGB")
    standing, at_the_wall = after(""), after("1-300 left")
    assert standing.tobytes() != at_the_wall.tobytes()
    play(EXAMPLE, "Simple Platformer")
    assert wait_to_see(standing) > 1
    with holding("Left"):
        wait_to_see(at_the_wall)


def test_every_key_holds_its_button_until_it_is_let_go(play):
    play(button_game("Zoë’s ゲーム"), "Zoë’s ゲーム")
    wait_to_see(picture_when())
    for key, button in KEYS.items():
        with holding(key):
            wait_to_see(picture_when(button))
        wait_to_see(picture_when())


def test_losing_the_focus_releases_every_button(play):
    play(button_game(), "Buttons")
    wait_to_see(picture_when())
    with holding("Right", "space"):
        wait_to_see(picture_when("right", "jump"))
        with another_window():
            wait_to_see(bottom_strip(picture_when()))


def test_full_screen_is_the_largest_whole_scale(play):
    play(button_game(), "Buttons")
    # A window can have the focus before its program takes keys, and a tap would then be lost.
    with holding("Right"):
        wait_to_see(picture_when("right"))
    windowed = wait_to_see(picture_when())
    largest = min(SCREEN[0] // 64, SCREEN[1] // 48)
    assert windowed < largest
    for scale in (largest, windowed):
        with holding("alt"):
            run("xdotool", "key", "Return")
        wait_for(lambda: scale_on_screen(bottom_strip(picture_when())) == scale, f"scale {scale}")
