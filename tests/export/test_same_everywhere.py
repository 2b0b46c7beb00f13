"""Each example plays the same, frame for frame, in simulate and in all three exports.

An example is played by its play-through, and is won if it has an ending."""

import random
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from every_node import every_node_game
from exports import BUTTONS, export, program_of, start
from harness import PROJECTS, ROOT, jumpwire, write
from PIL import Image

FRAMES = 600
# The last two reach the ends of the range, where 32-bit WebAssembly is likeliest to differ.
GAMES = {path.stem: path.read_bytes()
         for path in [*PROJECTS, ROOT / "tests/cases/mixed-5.jumpwire"]}
GAMES["every-node"] = every_node_game(4, 1000, 10**12)
PLAY_THROUGHS = {path.stem: ElementTree.parse(path).find("play-through") for path in PROJECTS}


def busy_script():
    chance = random.Random(1)
    return "".join(f"{first}-{first + chance.randrange(25)} {chance.choice(list(BUTTONS))}\n"
                   for first in range(1, FRAMES, 4))


def script_and_frames(game):
    if game not in PLAY_THROUGHS:
        return busy_script(), FRAMES
    return PLAY_THROUGHS[game].findtext("input"), int(PLAY_THROUGHS[game].get("frames"))


def pixels(path):
    return Image.open(path).convert("RGB").tobytes()


def test_no_part_of_the_game_of_every_node_is_idle():
    assert jumpwire("check", write(GAMES["every-node"])).stderr == ""


@pytest.mark.parametrize("game", GAMES)
def test_the_same_hashes_and_pixels_in_all_four(game, wine, browser):
    project = write(GAMES[game], "Zoë's games/ゲーム 1/game.jumpwire")
    sent = Path("Für dich/mes jeux à moi").resolve()
    text, frames = script_and_frames(game)
    script = write(text, sent / "tastenübung 1.input")

    def options(name):
        return ["--frames", frames, "--input", script, "--watch", "game.screen", "--hash",
                "--screenshot", sent / name]

    trace = jumpwire("simulate", project, *options("é simulate.png")).stdout
    _, screens, hashes = zip(*(row.split(",") for row in trace.splitlines()[1:]))
    assert len(set(hashes)) == frames
    assert hashes[-1] not in jumpwire("simulate", project, "--frames", frames, "--every", frames,
                                      "--hash").stdout
    assert (screens[-1] == "Ending") == (b'<screen name="Ending"' in project.read_bytes())
    last_frame = pixels(sent / "é simulate.png")

    linux, windows, page = (
        Path(shutil.move(export(project, kind, project.parent / name), sent))
        for kind, name in [("linux", "jeu n° 1"), ("windows", "jeu.zip"), ("page", "jeu é.html")])
    shutil.rmtree("Zoë's games")

    for name, exported in [("é linux.png", linux), ("é windows.png", windows)]:
        assert start(program_of(exported), *options(name), cwd="/").stdout == trace, name
        assert pixels(sent / name) == last_frame, name

    browser.play(page)
    assert browser.js("return (await jumpwire).simulate(arguments[0])",
                      {"frames": frames, "input": script.read_text(), "watch": "game.screen",
                       "hash": True}) == trace
    assert browser.canvas().tobytes() == last_frame
