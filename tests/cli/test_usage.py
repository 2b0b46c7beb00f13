"""Help, wrong usage, and files that are not there."""

import re
from pathlib import Path

import pytest
from harness import GAME, ROOM, ROOT, TUTORIAL, game, jumpwire, write

VERBS = {
    "play": ["--record"],
    "check": [],
    "format": ["-o"],
    "add-behaviour": ["--to", "-o"],
    "simulate": ["--frames", "--input", "--watch", "--every", "--screenshot", "--hash"],
    "test": ["--accept", "--script", "--add", "--input", "--frames"],
    "explore": ["--object", "--reach", "--standing", "--location", "--head-start", "--seconds",
                "--tries", "--seed", "-o"],
    "import-tiled": ["-o"],
    "render": ["--room", "--logic", "-o"],
    "export": ["--target", "-o"],
}
WHOLE_COMMANDS = [["play"], ["check"], ["format"], ["add-behaviour"], ["test"],
                  ["simulate", "--frames", "1"], ["render", "--room", "Room", "-o", "out.png"],
                  ["export", "--target", "web", "-o", "out.html"],
                  ["explore", "--object", "a", "--reach", "0,0,1,1", "-o", "out.input"]]


def test_version():
    version = re.search(r"\bversion: '(.*?)'", (ROOT / "meson.build").read_text())[1]
    assert jumpwire("--version").stdout == f"jumpwire {version}\n"


def test_no_verb_is_left_out_of_these_tests():
    assert set(re.findall(r"jumpwire ([a-z-]+) [A-Z]", jumpwire("--help").stdout)) == set(VERBS)


@pytest.mark.parametrize("verb", VERBS)
def test_help_lists_a_verb_and_its_options(verb):
    line = re.search(f"jumpwire {verb} [A-Z].*", jumpwire("--help").stdout)[0]
    own = jumpwire(verb, "--help")
    assert f"jumpwire {verb}" in own.stdout and own.stderr == ""
    assert all(option in line and option in own.stdout for option in VERBS[verb])


@pytest.mark.parametrize("command, message", [
    ("chekc game.jumpwire", "Did you mean “check”?"),
    ("frobnicate", "See jumpwire --help."),
    ("--colour", "There is no option “--colour”."),
    ("game.jumpwire check", "a verb comes before its file"),
    ("check", "Name the game's file."),
    ("play", "Name the game's file."),
    ("check my game.jumpwire", "Put quotes round a name that has spaces."),
    ("check game.jumpwire --fast", "--fast"),
    ("format game.jumpwire -o", "-o"),
    ("play game.jumpwire --record", "--record"),
    ("play game.jumpwire --record game.jumpwire", "would replace the game"),
    ("simulate game.jumpwire", "Say how many frames"),
    ("simulate game.jumpwire --frames ten", "not “ten”"),
    ("simulate game.jumpwire --frames 1.5", "whole number"),
    ("simulate game.jumpwire --frames=-1", "from 0 to 2000000000"),
    ("simulate game.jumpwire --frames 2000000001", "from 0 to 2000000000"),
    ("simulate game.jumpwire --frames 1 --every 0", "--every takes a whole number from 1"),
    ("simulate game.jumpwire --frames 1 --watch ghost.x", "with one of: player"),
    ("simulate game.jumpwire --frames 1 --watch player:lives", "player:can_jump"),
    ("simulate game.jumpwire --frames 1 --screenshot ./game.jumpwire", "would replace the game"),
    ("test game.jumpwire Win", "no play-through called “Win”. It has none."),
    ("test game.jumpwire --script Win", "no play-through called “Win”"),
    ("test game.jumpwire --add Win", "--add needs --input"),
    ("test game.jumpwire --frames 5", "only for --add"),
    ("test game.jumpwire --add Win --input a --frames 0", "whole number from 1"),
    ("test game.jumpwire --add Win --input a --accept", "each go alone"),
    ("render game.jumpwire -o out.png", "either --room or --logic"),
    ("render game.jumpwire --room Room --logic Player -o out.png", "either --room or --logic"),
    ("render game.jumpwire --room Room", "-o picture.png"),
    ("render game.jumpwire --room Room -o game.jumpwire", "would replace the game"),
    ("export game.jumpwire -o out.html", "such as --target web"),
    ("export game.jumpwire --target mac -o out", "linux, windows or web"),
    ("export game.jumpwire --target web", "with -o"),
    ("export game.jumpwire --target web -o out", "End the name in .html"),
    ("export game.jumpwire --target windows -o out.exe", "End the name in .zip"),
    ("export game.jumpwire --target linux -o game.jumpwire", "would replace the game"),
])
def test_wrong_usage(command, message):
    write(TUTORIAL.read_bytes())
    done = jumpwire(*command.split(), status=2)
    assert message in done.stderr and done.stdout == ""
    assert Path(GAME).read_bytes() == TUTORIAL.read_bytes()


@pytest.mark.parametrize("command", WHOLE_COMMANDS, ids=lambda command: command[0])
def test_every_verb_refuses_a_missing_or_faulty_game(command):
    assert jumpwire(*command, GAME, status=1).stderr == (
        f"{GAME}: There is no such file. Check its name.\n")
    text = game(ROOM, '<object-type name="T"><logic><node id="1" type="x"/></logic></object-type>')
    done = jumpwire(*command, write(text), status=1)
    assert done.stderr.startswith(f"{GAME}:3: Node 1 has the unknown type") and done.stdout == ""
    assert [path.name for path in Path().iterdir()] == [GAME]
    assert Path(GAME).read_text() == text


def test_a_folder_is_not_a_game():
    assert jumpwire("check", ".", status=1).stderr == ".: This is a folder. Choose a file in it.\n"


def test_a_name_may_start_with_a_dash():
    assert jumpwire("check", "--", write(game(ROOM), "-a.jumpwire")).stderr == ""


def test_play_says_so_when_there_is_no_display():
    done = jumpwire("play", TUTORIAL, "--record", "out.input", status=1)
    assert "Could not open a window" in done.stderr
    assert not Path("out.input").exists()
