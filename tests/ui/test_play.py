"""`jumpwire play`, in its real window."""
import os
import subprocess

import pytest

from aim_game import write_aim_game
from conftest import HELD_KEYS
from desktop import SCREEN, active_window, another_window, run, screenshot, wait_for, window_box
from pictures import box_of_colour, shows_crisply, simulated_frame
from sample_games import (GREETING, KEYCODES, LEFT, PAD_COLOUR, PAD_SIDE, RIGHT, SIZE, UP,
                          write_game, write_pad_game)


class Player:
    def __init__(self, game, *options):
        self.process = subprocess.Popen([os.environ["JUMPWIRE"], "play", game, *options],
                                        stderr=subprocess.PIPE, text=True)

    def wait_for_window(self):
        def own_window():
            assert self.process.poll() is None, self.process.stderr.read()
            window = active_window()
            return window and str(self.process.pid) in subprocess.run(
                ["xdotool", "getwindowpid", window], capture_output=True, text=True
            ).stdout.split() and window
        self.window = wait_for(own_window, "the game's window")

    def size(self):
        return tuple(window_box(self.window)[2:])

    def picture(self):
        left, top, width, height = window_box(self.window)
        return screenshot().crop((left, top, left + width, top + height))

    def place_of(self, colour, size=SIZE):
        """In the game's own pixels."""
        picture = self.picture()
        scale = min(picture.width // size[0], picture.height // size[1])
        box = box_of_colour(picture, colour)
        return box and ((box[0] - (picture.width - size[0] * scale) // 2) / scale,
                        (box[1] - (picture.height - size[1] * scale) // 2) / scale)

    def wait_for_pad(self, held, presses=0):
        wait_for(lambda: self.place_of(PAD_COLOUR) == (held * PAD_SIDE, presses * PAD_SIDE),
                 f"buttons {held} after {presses} presses of jump")

    def quit(self, keys="ctrl+q"):
        """Gives what it printed."""
        run("xdotool", "key", keys)
        wait_for(lambda: self.process.poll() is not None, "the game to end")
        printed = self.process.stderr.read()
        assert self.process.returncode == 0, printed
        return printed


@pytest.fixture
def play():
    players = []

    def start(game, *options):
        players.append(Player(game, *options))
        players[-1].wait_for_window()
        return players[-1]
    yield start
    run("xdotool", "keyup", "--delay", 0, *HELD_KEYS)
    for player in players:
        player.process.kill()
        player.process.communicate()


def test_each_key_holds_its_button(play, tmp_path):
    player = play(write_pad_game(tmp_path))
    presses = 0
    player.wait_for_pad(0)
    for key, button in KEYCODES:
        presses += key == "65"
        run("xdotool", "keydown", key)
        player.wait_for_pad(button, presses)
        run("xdotool", "keyup", key)
        player.wait_for_pad(0, presses)
    assert "W A S D, and jump with Space." in player.quit("alt+F4")


def test_azerty_has_the_same_places_under_its_own_letters(azerty, play, tmp_path):
    player = play(write_pad_game(tmp_path))
    player.wait_for_pad(0)
    run("xdotool", "keydown", "z", "q")
    player.wait_for_pad(UP + LEFT)
    run("xdotool", "keyup", "z", "q")
    assert "Z Q S D" in player.quit()


def test_a_key_is_released_when_the_focus_is_lost(play, tmp_path):
    player = play(write_pad_game(tmp_path))
    player.wait_for_pad(0)
    run("xdotool", "keydown", "Right")
    player.wait_for_pad(RIGHT)
    with another_window():
        player.wait_for_pad(0)
        run("xdotool", "keyup", "Right")
    run("xdotool", "keydown", "Up")
    player.wait_for_pad(UP)


def test_a_tap_between_two_frames_is_one_press_and_one_release(play, tmp_path):
    player = play(write_pad_game(tmp_path, fps=5))
    player.wait_for_pad(0)
    for presses in (1, 2, 3):
        run("xdotool", "key", "--delay", 0, "space")
        player.wait_for_pad(0, presses)


def test_the_picture_stays_crisp_when_resized_and_in_full_screen(play, example, tmp_path):
    # The player stands still from before this frame on.
    frame = simulated_frame(os.environ["JUMPWIRE"], example, 30, tmp_path)
    player = play(example)
    assert run("xdotool", "getwindowname", player.window) == "Simple Platformer\n"

    def wait_for_crisp(size):
        wait_for(lambda: player.size() == size, f"a window of {size}")
        wait_for(lambda: shows_crisply(player.picture(), frame), f"a crisp picture at {size}")
    wait_for_crisp((256 * 3, 192 * 3))
    for size in [(300, 200), (701, 575)]:
        run("xdotool", "windowsize", player.window, *size)
        wait_for_crisp(size)
    for enter, leave in [("F11", "Escape"), ("alt+Return", "F11")]:
        run("xdotool", "key", enter)
        wait_for_crisp(SCREEN)
        run("xdotool", "key", leave)
        wait_for_crisp((701, 575))


def test_a_recording_replays_what_was_played(play, tutorial, tmp_path):
    tutorial.write_text(tutorial.read_text().replace('<object-type name="Player"',
                                                     '<object-type name="Player" colour="#ff0000"'))
    script = tmp_path / "played.input"
    player = play(tutorial, "--record", script)

    def place():
        return player.place_of(PAD_COLOUR, (256, 192))
    wait_for(lambda: place() == (23, 136), "the player to land")
    run("xdotool", "keydown", "Left")
    wait_for(lambda: place() == (8, 136), "the player to reach the wall")
    run("xdotool", "keyup", "Left", "key", "space", "keydown", "Right")
    wait_for(lambda: place()[0] > 30, "the player to walk right")
    run("xdotool", "keyup", "Right")
    # Where that is depends on the machine's speed, so only the recording can lead there again.
    places = [None]
    wait_for(lambda: places.append(place()) or places[-3:] == [(places[-1][0], 136)] * 3, "rest")
    player.quit()

    spans = [line.split() for line in script.read_text().splitlines() if line[:1].isdigit()]
    last = max(int(span[0].split("-")[-1]) for span in spans)
    trace = run(os.environ["JUMPWIRE"], "simulate", tutorial, "--frames", last + 30, "--input",
                script, "--watch", "player.x,player.y").splitlines()[1:]
    replayed = [tuple(float(number) for number in row.split(",")[1:]) for row in trace]
    assert replayed[-1] == places[-1]
    assert min(y for _, y in replayed[10:]) == 136 - 21


def test_the_mouse_and_a_rebinding_are_recorded_and_quit_ends_the_game(play, tmp_path):
    game, script = write_aim_game(tmp_path), tmp_path / "played.input"
    player = play(game, "--record", script)
    player.wait_for_pad(0)
    left, top, width, _ = window_box(player.window)
    scale = width // SIZE[0]
    run("xdotool", "mousemove", left + 50 * scale, top + 30 * scale, "key", "semicolon")
    wait_for(lambda: player.place_of(PAD_COLOUR) == (8, 0), "a shot")
    run("xdotool", "click", 1)
    wait_for(lambda: player.place_of(PAD_COLOUR) == (50, 30), "the box to go to the click")
    run("xdotool", "key", "F2")
    wait_for(lambda: run("xdotool", "key", "k") or player.place_of(PAD_COLOUR)[0] > 50, "K to fire")
    printed = player.quit("BackSpace")
    assert "fire with ;" in printed

    last = int(script.read_text().split()[-2].split("-")[-1])
    shots = printed.count("<u>bang")
    trace = run(os.environ["JUMPWIRE"], "simulate", game, "--frames", last + 9, "--every", last,
                "--input", script, "--watch", "box.x,box.y,game:shots")
    assert trace.split()[1:] == [f"{frame},{42 + 8 * shots},30,{shots}"
                                 for frame in (last, last + 9)]


@pytest.mark.parametrize("logic, jump", [("", ""), (GREETING, ", and confirm with Space")])
def test_jump_is_not_offered_by_a_game_that_reads_none(play, tmp_path, logic, jump):
    printed = play(write_game(tmp_path, logic)).quit()
    assert f"Move with the arrow keys or W A S D{jump}. F11 is full screen.\n" in printed
