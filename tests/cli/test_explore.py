"""jumpwire explore. Each route is checked by playing it with simulate."""

import re
from pathlib import Path

import pytest
from harness import GAME, ROOT, TUTORIAL, jumpwire, replaced, trace, write

ROUTE = "route.input"
TOWER = [(17, 4), (15, 10), (13, 16), (11, 22), (9, 16), (7, 10)]


def with_ledges(*ledges):
    """The tutorial, whose floor is row 19, with a ledge of four cells at each row and column."""
    rows = [[2] + [int(row == 19)] * 30 + [2] for row in range(24)]
    for row, column in ledges:
        rows[row][column:column + 4] = [1] * 4
    cells = "\n".join(" ".join(map(str, row)) for row in rows)
    return write(re.sub(r'(?s)(<layer name="Ground">).*(</layer>)', rf"\g<1>{cells}\2",
                        replaced(TUTORIAL.read_text(), 'x="23" y="100"', 'x="8" y="136"')))


def explore(path, name, reach, *options, status=0):
    done = jumpwire("explore", path, "--object", name, "--reach", reach, *options, "-o", ROUTE,
                    status=status)
    assert done.stdout == "" and Path(ROUTE).exists() == (status == 0)
    return done.stderr


def ending(path, watch):
    frames = int(re.match(r"# Gets there on frame (\d+)", Path(ROUTE).read_text())[1])
    rows = trace(path, frames, watch, "--input", ROUTE, "--every", 10 ** 6)
    return rows.splitlines()[-1].split(",")[1:]


def test_a_tower_of_six_ledges_is_climbed_and_the_seed_repeats_it():
    tower, routes = with_ledges(*TOWER), []
    for seed in 3, 3, 4:
        explore(tower, "player", "80, 48, 32, 8", "--standing", "--tries", 3000, "--seed", seed)
        x, y, can_jump = ending(tower, "player.x,player.y,player:can_jump")
        assert 80 - 16 < int(x) < 112 and int(y) == 7 * 8 - 16 and can_jump == "1"
        routes.append(Path(ROUTE).read_text())
    assert routes[0] == routes[1] != routes[2]


def test_a_ledge_too_high_can_be_touched_but_not_stood_on():
    """The jump rises by 6 + 5 + 4 + 3 + 2 + 1 px."""
    game = with_ledges((16, 8))
    assert explore(game, "player", "64,120,32,8", "--standing", "--tries", 500, status=1) == (
        f"{GAME}: No way was found in 500 tries, though there may be one.\n"
        f"{GAME}: “player” got within 3 px of this ledge: the highest that it reached below it "
        "was 21 px above the floor.\n")
    assert "It is impossible" in explore(game, "player", "64,120,32,8", "--standing",
                                         "--tries", 5000, status=1)
    explore(game, "player", "64,120,32,8", "--tries", 500)
    assert int(ending(game, "player.y")[0]) < 128


def test_it_goes_to_another_location():
    lantern = ROOT / "projects/the-last-lantern.jumpwire"
    explore(lantern, "player", "0,0,320,224", "--location", "Beach", "--tries", 2000)
    assert ending(lantern, "game.location") == ["Beach"]


def test_a_head_start_comes_from_a_play_through():
    lantern = ROOT / "projects/the-last-lantern.jumpwire"
    place = ["player", "0,0,320,224", "--location", "Deep Cave", "--head-start", "--tries", 50]
    explore(lantern, *place)
    assert ending(lantern, "game.location") == ["Deep Cave"]
    Path(ROUTE).unlink()
    bare = write(re.sub("(?s)<play-through.*</play-through>", "", lantern.read_text()))
    assert "No play-through gets into “Deep Cave”" in explore(bare, *place, status=2)


def test_the_clock_ends_a_search_that_would_go_on():
    game = write(replaced(TUTORIAL.read_text(), "<logic>", '<logic><node id="99" type="timer"/>'))
    assert "No way was found" in explore(game, "player", "0,0,8,8", "--seconds", 0.1, status=1)


def test_an_object_that_is_there_already_needs_no_input():
    explore(TUTORIAL, "player", "0,0,256,192")
    assert Path(ROUTE).read_text() == "# Gets there on frame 1.\n"


@pytest.mark.parametrize("options, status, message", [
    ("--reach 0,0,8,8 -o r", 2, "such as --object player"),
    ("--object player -o r", 2, "such as --reach"),
    ("--object player --reach 0,0,8,8", 2, "such as -o route.input"),
    ("--object playr --reach 0,0,8,8 -o r", 2, "no object called “playr”. Did you mean “player”?"),
    ("--object player --reach 0,0,8,8 --location Moon -o r", 2, "The game has: “Start”."),
    ("--object player --reach 0,0,8 -o r", 2, "“0,0,8” is not that"),
    ("--object player --reach 0,0,8,wide -o r", 2, "four numbers"),
    ("--object player --reach 0,0,0,8 -o r", 2, "must be above 0"),
    ("--object player --reach 0,0,8,8 --tries 0 -o r", 2, "--tries takes a whole number"),
    ("--object player --reach 0,0,8,8 --seconds soon -o r", 2, "--seconds takes a number"),
    ("--object player --reach 0,0,8,8 --seed 1.5 -o r", 2, "--seed takes a whole number"),
    ("--object player --reach 0,0,8,8 -o game.jumpwire", 2, "would replace the game"),
    ("--object player --reach 0,0,8,8 -o gone/r", 1, "gone/r: The file could not be written"),
    ("--object player --reach 0,0,8,8 -o .", 1, "This is a folder"),
])
def test_mistakes_are_named(options, status, message):
    done = jumpwire("explore", write(TUTORIAL.read_bytes()), *options.split(), status=status)
    assert message in done.stderr
    assert [path.name for path in Path().iterdir()] == [GAME]
