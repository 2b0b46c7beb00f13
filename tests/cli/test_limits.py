"""Each limit at its edge and one past it. test_large.py has those that take large files."""

import struct
from pathlib import Path

import pytest
from harness import (ROOM, assert_problems, game, jumpwire, logic_game, picture, png, problems,
                     room, write)
from oversized import many


def with_type(contents, objects=""):
    return game(f'<object-type name="T">{contents}</object-type>', room(1, 1, objects))


def placed(x):
    return game(ROOM, f'<map><location name="A" room="Room" x="{x}"/></map>')


# How to make a game from a number, the last number allowed, and the first refused.
LIMITS = {
    "width": (lambda n: game(ROOM, settings=f'width="{n}"'), 4096, 4097),
    "height": (lambda n: game(ROOM, settings=f'height="{n}"'), 1, 0),
    "fps": (lambda n: game(ROOM, settings=f'fps="{n}"'), 1000, 1001),
    "tile-size": (lambda n: game(ROOM, settings=f'tile-size="{n}"'), 512, 513),
    "tile-id": (lambda n: game(f'<tile id="{n}"/>', ROOM), 16777215, 16777216),
    "tiles": (lambda n: game(many(n, '<tile id="{n}"/>'), ROOM), 65535, 65536),
    "room-side": (lambda n: game(room(n, 1)), 100000, 100001),
    "room-cells": (lambda n: game(room(4000, -(-n // 4000))), 16000000, 16000001),
    "game-cells": (lambda n: game(many(4, room(4000, 4000, name="{n}")), ROOM * (n - 64000000)),
                   64000000, 64000001),
    "layers": (lambda n: game(room(1, 1, "<layer>0</layer>" * n)), 64, 65),
    "hitbox-size": (lambda n: with_type(f'<hitbox width="{n}"/>'), 1000000, "1000000.000001"),
    "hitbox-place": (lambda n: with_type(f'<hitbox x="-{n}"/>'), 1000000, "1000000.000001"),
    "number": (lambda n: logic_game(f'<variable name="v" value="-{n}"/>'),
               10**12, "1000000000000.000001"),
    "node-id": (lambda n: logic_game(f'<node id="{n}" type="number"/>'), 2 * 10**9, 2 * 10**9 + 1),
    "skip": (lambda n: logic_game(f'<node id="1" type="always" skip="{n}"/>'), 10**9, 10**9 + 1),
    "map-place": (placed, 10**9, 10**9 + 1),
    "values": (lambda n: with_type("<logic>" + many(4000, '<variable name="v{n}"/>') + "</logic>",
                                   '<object type="T"/>' * -(-n // 4000)), 16000000, 16000001),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit(name):
    make, edge, past = LIMITS[name]
    assert problems(make(edge), status=0) == []
    [message] = problems(make(past))
    assert f" {edge}" in message


@pytest.mark.parametrize("attribute", ['a{n}=""', 'xmlns:a{n}="a"'])
def test_the_attributes_of_one_tag(attribute):
    problems(game(ROOM, settings=many(100, attribute + " ")), status=0)
    # Comparing each with each of a million would take hours.
    for count in (101, 10**6):
        assert_problems(game(ROOM, settings=many(count, attribute + " ")), (1, "limit of 100 "))


def test_the_depth_of_elements():
    assert_problems(game(ROOM, "<a>" * 31 + "</a>" * 31), (3, "<a> does not belong"))
    assert_problems(game(ROOM, "<a>" * 32 + "</a>" * 32), (3, "the limit is 32"))


def test_the_side_of_a_picture():
    assert problems(with_type(picture(png(4096, 1))), status=0) == []
    assert_problems(with_type(picture(png(1, 4097))), (2, "limit of 4096 pixels"), status=0)


def test_the_pixels_of_all_pictures():
    # Pictures count by their stated size, so these need no pixels, at the cost of a warning each.
    stub = picture(png(1, 1)[:16] + struct.pack(">II", 4000, 4000))
    four = many(4, f'<object-type name="{{n}}">{stub}<hitbox/></object-type>')
    assert len(problems(game(four, ROOM), status=0)) == 4
    last = f'<object-type name="Last">{picture(png(1, 1))}</object-type>'
    assert "“Last” the game's pictures pass the limit of 64000000" in (
        problems(game(four, last, ROOM))[-1])


@pytest.mark.parametrize("columns, rows", [(62501, 1), (1024, 1025)])
def test_a_room_too_large_to_draw(columns, rows):
    done = jumpwire("render", write(game(room(columns, rows))), "--room", "Room", "-o", "out.png",
                    status=1)
    assert "too large to draw" in done.stderr
    assert not Path("out.png").exists()


def test_a_comment_full_of_faults_is_read_no_further():
    assert_problems(game("<!--" + "-- " * 10**6 + "-->"), (2, "cannot hold “--”"))


def test_a_long_name_is_not_repeated_whole_for_each_problem():
    found = problems(with_type("", f'<object type="T" name="{"x" * 10**6}">'
                               + many(10000, '<set variable="v{n}"/>') + "</object>"))
    assert len(found) == 10000 and max(map(len, found)) < 400


def test_many_unknown_words_leave_nothing_behind():
    # The sanitised run fails on any table of words that is outgrown and not freed.
    found = problems(logic_game(many(5000, '<node id="{n}" type="t{n}" a{n}="1"/>')))
    assert len(found) == 5000


def test_only_the_first_problems_cost_a_search_for_the_nearest_name():
    found = problems(logic_game('<variable name="speed"/>',
                                many(51, '<node id="{n}" type="get-variable" variable="sped"/>')))
    assert ["Did you mean" in message for message in found] == [True] * 50 + [False]


def test_many_huge_hitboxes_in_a_large_room():
    # Looking under each of them for a wall would take 5,000,000,000 steps.
    contents = f'<layer>{"0 " * 10**6}</layer>' + '<object type="T" collide-tiles="true"/>' * 5000
    assert problems(game('<object-type name="T"><hitbox width="16000" height="16000"/>',
                         "</object-type>", room(1000, 1000, contents)), status=0) == []
