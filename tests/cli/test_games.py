"""The sample games, the examples and the fixtures of each format."""

import re
from pathlib import Path

import pytest
from harness import (PROJECTS, ROOT, TRACED, TUTORIAL, assert_plays_as, jumpwire, replaced, trace,
                     write)

PLATFORMER = ROOT / "projects/simple-platformer.jumpwire"


def test_the_games_are_found():
    assert {"tutorial", "mixed-1", "mixed-4", "mixed-5", "format-1"} <= {p.stem for p in TRACED}
    assert PLATFORMER in PROJECTS


@pytest.mark.parametrize("case", TRACED, ids=lambda path: path.stem)
def test_a_case_gives_its_trace_before_and_after_formatting(case):
    assert_plays_as(case, case)
    jumpwire("format", case, "-o", "once.jumpwire")
    assert_plays_as("once.jumpwire", case)
    jumpwire("format", "once.jumpwire", "-o", "twice.jumpwire")
    assert Path("twice.jumpwire").read_bytes() == Path("once.jumpwire").read_bytes()


@pytest.mark.parametrize("path", PROJECTS, ids=lambda path: path.stem)
def test_an_example_has_no_problem_and_is_as_the_editor_writes_it(path):
    done = jumpwire("check", path)
    assert (done.stdout, done.stderr) == ("", "")
    jumpwire("format", path, "-o", "out.jumpwire")
    assert Path("out.jumpwire").read_bytes() == path.read_bytes()


def test_the_platformers_flows_behave_as_the_tutorials():
    logic = re.compile("<logic>.*</logic>", re.DOTALL)
    text = TUTORIAL.read_text()
    assert_plays_as(write(replaced(text, logic.search(text)[0],
                                   logic.search(PLATFORMER.read_text())[0])))


def test_every_platform_of_the_platformer_can_be_reached():
    # A jump rises 21 px, and is back down on a platform 16 px higher after 10 frames.
    jumps = [16, 64, 112, 160, 172, 220, 268]
    script = "1-170 right\n171-308 left\n" + "".join(f"{frame} jump\n" for frame in jumps)
    rows = trace(PLATFORMER, 308, "player.y,player:can_jump,player.x",
                 "--input", write(script, "climb.input")).splitlines()
    for step, frame in enumerate(jumps):
        start = 152 - 16 * step
        assert rows[frame + 6].startswith(f"{frame + 6},{start - 21},0,")
        assert rows[frame + 10].startswith(f"{frame + 10},{start - 16},1,")
    assert rows[308] == "308,40,1,56"


@pytest.mark.parametrize("button, x", [("left", 8 - 2), ("right", 248 - 14)])
def test_the_platformers_walls_keep_the_player_on_the_screen(button, x):
    script = f"1-600 {button}\n" + "".join(f"{frame} jump\n" for frame in range(5, 600, 20))
    assert trace(PLATFORMER, 600, "player.x", "--every", 600,
                 "--input", write(script, "run.input")) == f"frame,player.x\n600,{x}\n"


def test_the_manuals_command_prints_what_it_shows():
    page = (ROOT / "docs/command-line.md").read_text()
    command, output = re.search(r"(?s)```console\n\$ jumpwire (.*?)\n(.*?)```", page).groups()
    assert jumpwire(*command.split(), cwd=ROOT).stdout == output


def test_the_manuals_example_plays_as_it_says():
    page = (ROOT / "docs/file-format.md").read_text()
    path = write(re.search("```xml\n(.*?)```", page, re.DOTALL)[1])
    assert jumpwire("check", path).stderr == ""
    assert trace(path, 4, "crate.y") == "frame,crate.y\n1,6\n2,12\n3,16\n4,16\n"
