"""jumpwire test, and play-throughs as people type them."""

import re
from pathlib import Path

import pytest
from harness import (GAME, PROJECTS, ROOM, ROOT, TUTORIAL, assert_problems, game, jumpwire,
                     replaced, trace, write)

FIXTURE = ROOT / "tests/formats/format-1-play-throughs.jumpwire"
PLATFORMER = (ROOT / "projects/simple-platformer.jumpwire").read_text()


def report(content, *options, status=0):
    """The lines of the report, less each one's file and line."""
    out = jumpwire("test", write(content), *options, status=status).stdout
    return re.sub(rf"(?m)^{GAME}:\d+: ", "", out).splitlines()


@pytest.mark.parametrize("path", PROJECTS, ids=lambda path: path.stem)
def test_every_example_has_one_that_passes_by_its_own_path(path):
    assert "<trail" in path.read_text()
    done = jumpwire("test", path)
    assert re.fullmatch(r".*:\d+: “.*” passed\.\n1 passed, 0 failed\.\n", done.stdout)
    assert done.stderr == ""


def test_a_game_with_none_passes_and_says_so():
    assert "has no play-throughs, so it passes" in jumpwire("test", TUTORIAL).stdout


def test_a_weaker_jump_fails_from_the_first_frame_in_the_air():
    # Jump is pressed on frame 16, and gravity takes 1 from its strength before the move of 17.
    # A strength of 6 rises 15 px, which is short of the first platform.
    lines = report(replaced(PLATFORMER, 'name="jump_strength" value="7"',
                            'name="jump_strength" value="6"'), status=1)
    assert lines == ["“Climb to the top” failed.",
                     "  Expected player’s y to be 40, but it is 152.",
                     f"  It first differs at frame 17: player’s y is {152 - 5}, "
                     f"and used to be {152 - 6}.",
                     "0 passed, 1 failed."]


def test_a_trail_is_said_to_hold_only_if_all_of_it_was_compared():
    holds = "  No frame differs from its trail."
    assert holds in report(replaced(PLATFORMER, 'that="player.y" is="40"',
                                    'that="player.y" is="41"'), status=1)
    assert holds not in report(replaced(PLATFORMER, '<object name="player"',
                                        '<object name="hero"'), status=1)


def test_another_path_passes_and_can_be_accepted():
    faster = replaced(FIXTURE.read_text(), 'b="6"', 'b="8"')
    lands = ["“The crate lands” passed, by another path.",
             "  It first differs at frame 1: crate’s y is 8, and used to be 6."]
    assert report(faster, "The crate lands") == [*lands, "1 passed, 0 failed."]
    assert Path(GAME).read_text() == faster

    assert report(faster, "--accept", status=1) == [
        *lands, "“With no trail” failed.", "  Expected crate’s y to be 6, but it is 8.",
        "  It has no trail, so there is no telling where it first differs.",
        "1 passed, 1 failed.", "Kept the new path of 1 play-through."]
    assert Path(GAME).read_text() == replaced(faster, "0:0+6 3:16", "0:0+8 3:16")


def test_a_recorded_script_is_added_and_printed():
    script = "# Zoë's <walk> & hop\r\n1-10 RIGHT\r\n"
    write(script.encode("utf-16"), "walk.input")
    lines = report(TUTORIAL.read_text(), "--add", "Zoë & ゲーム", "--input", "walk.input")
    start = int(trace(TUTORIAL, 1, "player.x").split(",")[-1])
    assert lines[0] == "Added “Zoë & ゲーム”. After frame 10 it expects:"
    assert f"  player’s x is {start + 10}" in lines
    added = Path(GAME).read_text()
    assert f"0:{start}+1\n" in added
    assert report(added)[-1] == "1 passed, 0 failed."
    assert report(added, "--script", "Zoë & ゲーム") == ["# --frames 10", *script.splitlines()]

    for name, text, frames, cause in [("Zoë & ゲーム", "1 left", 1, "already in use"),
                                      ("New", "1 left\n2 hop", 2, "bad.input:2: “hop”"),
                                      ("New", "1 left", 1000001, "from 1 to 1000000 frames")]:
        done = jumpwire("test", GAME, "--add", name, "--input", write(text, "bad.input"),
                        "--frames", frames, status=1)
        assert cause in done.stderr and Path(GAME).read_text() == added


def test_a_stale_name_warns_and_fails_but_the_game_plays():
    stale = game(ROOM, '<PLAY-THROUGH Name=" Old " frames=" 5 ">',
                 '<expect that="ghost.x" is="1"/>', '<expect that="game.location" is="Cave"/>',
                 "</PLAY-THROUGH>", '<play-through name="Armed" frames="5">',
                 '<expect that="game.location" is="Start"/><input>', "", "1 left", "2 fire",
                 "3 fire", "</input></play-through>")
    assert_problems(stale, (4, "warning", "“Old”", "“ghost.x”"), (5, "warning", "location “Cave”"),
                    (11, "warning", "“Armed”", "“fire” is not a button"), status=0)
    assert trace(GAME, 1, "game.location") == "frame,game.location\n1,Start\n"
    lines = "\n".join(report(stale, status=1))
    assert "“ghost.x”, which the game does not have" in lines and "“fire” is not a button" in lines
    assert "Expected the location to be “Cave”, but it is “Start”." in lines
    assert lines.endswith("0 passed, 2 failed.")


def typed(inside="", frames=1, name="a"):
    return (f'<play-through name="{name}" frames="{frames}">'
            f'<expect that="game.location" is="Start"/>{inside}</play-through>')


EXPECT = '<expect that="game.location" is="Start"/>'
TRAIL = '<trail of="game.location">0:"Start"</trail>'


@pytest.mark.parametrize("make, most, cause", [
    (lambda count: typed(frames=count), 1000000, "1000000"),
    (lambda count: typed(EXPECT * (count - 1)), 50, "at most 50 things"),
    (lambda count: typed(TRAIL * count), 60, "at most 60 trails"),
    (lambda count: typed(f"<input>#{'a' * (count - 2)}</input>"), 1000000, "limited to 1 MB"),
    (lambda count: "".join(typed(name=i) for i in range(count)), 100, "at most 100 play-throughs"),
], ids=["frames", "expectations", "trails", "input", "play-throughs"])
def test_a_limit(make, most, cause):
    assert_problems(game(ROOM, make(most)), status=0)
    assert_problems(game(ROOM, make(most + 1)), (3, cause))


@pytest.mark.parametrize("text, cause, status", [
    (typed() + typed(), "already has the name “a”", 1),
    (typed('<expect that="game.screen"/>'), "has no value", 1),
    ('<play-through name="a"/>', "has no “frames”", 1),
    ('<play-through name="a" frames="1"/>', "expects nothing", 0),
    (typed('<trail of="game.location">0:"Start</trail>'), "is damaged", 0),
], ids=["namesake", "no value", "no length", "no expectation", "trail"])
def test_a_mistyped_one(text, cause, status):
    assert_problems(game(ROOM, text), (3, cause), status=status)
