"""Each example plays the same, frame for frame, in simulate and in all three exports.

One that has a recording is played by it, and is won."""

import random
import re
import shutil
from pathlib import Path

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
RECORDINGS = {path.stem: path.read_text() for path in ROOT.glob("projects/*.input")}


def busy_script():
    chance = random.Random(1)
    return "".join(f"{first}-{first + chance.randrange(25)} {chance.choice(list(BUTTONS))}\n"
                   for first in range(1, FRAMES, 4))


def winning_frame(game):
    return int(re.match(r"# Wins on frame (\d+)\.", RECORDINGS[game])[1])


def pixels(path):
    return Image.open(path).convert("RGB").tobytes()


def test_no_part_of_the_game_of_every_node_is_idle():
    assert jumpwire("check", write(GAMES["every-node"])).stderr == ""


@pytest.mark.parametrize("game", GAMES)
def test_the_same_hashes_and_pixels_in_all_four(game, wine, browser):
    project = write(GAMES[game], "Zoë's games/ゲーム 1/game.jumpwire")
    sent = Path("Für dich/mes jeux à moi").resolve()
    script = write(RECORDINGS.get(game) or busy_script(), sent / "tastenübung 1.input")
    frames = winning_frame(game) if game in RECORDINGS else FRAMES

    def options(name):
        return ["--frames", frames, "--input", script, "--watch", "game.screen", "--hash",
                "--screenshot", sent / name]

    trace = jumpwire("simulate", project, *options("é simulate.png")).stdout
    _, screens, hashes = zip(*(row.split(",") for row in trace.splitlines()[1:]))
    assert len(set(hashes)) == frames
    assert hashes[-1] not in jumpwire("simulate", project, "--frames", frames, "--every", frames,
                                      "--hash").stdout
    assert (screens[-1] == "Ending") == (game in RECORDINGS)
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
