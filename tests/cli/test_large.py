"""Large and hostile files, under a cap of 2 GB. The sanitisers cannot run under one, so conftest.py
leaves this file to the plain build."""

import os
import resource
from pathlib import Path

import oversized
import pytest
from harness import GAME, ROOM, game, jumpwire, logic_game, room, write
from oversized import cap_memory, clear_png, many, sprite


def capped(*arguments, status=0):
    return jumpwire(*arguments, status=status, preexec_fn=cap_memory)


def refusal(text):
    """The last thing that check says, which must name the file."""
    lines = capped("check", write(text), status=1).stderr.splitlines()
    assert all(line.startswith(GAME + ":") for line in lines)
    return lines[-1]


def trace(text, frames, watch):
    done = capped("simulate", write(text), "--frames", frames, "--watch", watch)
    assert done.stderr == ""
    return done.stdout.splitlines()[1:]


@pytest.mark.parametrize("name", oversized.LIMITS)
def test_a_limit(name):
    make, edge, words = oversized.LIMITS[name]
    assert capped("simulate", write(make(edge)), "--frames", 1).stderr == ""
    assert words in refusal(make(edge + 1))


@pytest.mark.parametrize("name", oversized.GAMES)
def test_a_game_that_asks_for_too_much(name):
    make, words = oversized.GAMES[name]
    assert words in refusal(make())


@pytest.mark.parametrize("name", oversized.MAPS)
def test_a_map_that_asks_for_too_much(name):
    make, words = oversized.MAPS[name]
    done = capped("import-tiled", write(make(), "map.tmx"), "-o", GAME, status=1)
    assert done.stderr.startswith("map.tmx: ") and words in done.stderr
    assert not Path(GAME).exists()


def test_a_map_and_the_files_that_it_names_share_the_limits():
    write("<template>" + "<!---->" * 400000 + "</template>", "coin.tx")
    objects = "".join(f'<object template="{"./" * n}coin.tx"/>' for n in range(500))
    path = write(oversized.tiled(f"<objectgroup>{objects}</objectgroup>"), "map.tmx")
    done = capped("import-tiled", path, "-o", GAME, status=1)
    assert "“././coin.tx”" in done.stderr and "limit of 1000000 XML tags" in done.stderr


@pytest.mark.parametrize("make", [lambda: clear_png(8, 8, oversized.inflating_notes()),
                                  lambda: clear_png(8, 8, rows=oversized.zeros(3000))],
                         ids=["notes", "pixels"])
def test_a_picture_is_inflated_no_further_than_its_pixels(make):
    png = make()
    assert capped("check", write(game(sprite("S", png), ROOM))).stderr == ""
    capped("import-tiled", write(oversized.tiled(oversized.tile_set(png)), "map.tmx"), "-o", "new")
    assert "<picture>" in Path("new").read_text()


@pytest.mark.parametrize("extra, cause", [(0, "damaged"), (1, "limit of 256 MB")])
def test_the_size_of_a_file(extra, cause):
    os.truncate(write(b""), (256 << 20) + extra)
    assert cause in capped("check", GAME, status=1).stderr


@pytest.mark.parametrize("extra, cause", [(0, "has 0 cells"), (1, "limit of 128000000 cells")])
def test_the_cells_of_a_file(extra, cause):
    # A row counts as 16 cells at the least.
    rooms = many(79, room(1, 100000, "<layer/>", "{n}")), room(4000, 400, "<layer/>")
    assert cause in refusal(game(*rooms, room(1, 1, "<layer/>" * extra, "Last")))


def test_a_game_that_could_not_be_opened_again_is_not_saved():
    # Each object gains a name and a place, which take the file past 3,000,000 attributes.
    path = write(game('<object-type name="T"/>', room(1, 1, '<object type="T"/>' * 1000),
                      f'<behaviour name="B" help="{"=" * 2997000}"/>'))
    before = path.read_bytes()
    assert "limit of 3000000 XML attributes" in capped("format", path, status=1).stderr
    assert path.read_bytes() == before


def test_only_so_many_problems_are_listed():
    cells = ('<cell column="0" row="0"' + many(98, ' a{n}=""') + "/>") * 2000
    done = capped("check", write(game(room(1, 1, f"<layer>0{cells}</layer>"), "<a/>")), status=1)
    assert len(done.stderr.splitlines()) == 100000 + 1
    assert "<a> does not belong" in done.stderr


def test_a_chain_of_100000_nodes():
    text = logic_game('<variable name="v"/><node id="1" type="always"/>', many(
        100000, '<node id="{next}" type="change-variable" variable="v" by="1"/>'
                '<wire from="{n}.next" to="{next}.run"/>'))
    assert trace(text, 2, "it:v") == ["1,100000", "2,200000"]


def test_a_chain_is_drawn_with_a_small_stack():
    def shrink_stack():
        resource.setrlimit(resource.RLIMIT_STACK, (256 << 10, 256 << 10))

    path = write(logic_game('<node id="1" type="math"/>', many(
        10000, '<node id="{next}" type="math"/><wire from="{n}.result" to="{next}.a"/>')))
    jumpwire("render", path, "--logic", "Thing", "-o", "out.png", preexec_fn=shrink_stack)
    assert Path("out.png").read_bytes()[16:20] == (16000).to_bytes(4, "big")


def test_20000_objects_of_as_many_types_and_as_many_rooms():
    path = write(game(many(20000, '<object-type name="T{n}"/>'),
                      room(1, 1, many(20000, '<object name="o{n}" type="T{n}" x="{n}"/>')),
                      many(20000, room(1, 1, name="{n}"))))
    capped("format", path)
    assert trace(path.read_text(), 1, "o1.x,o20000.x") == ["1,1,20000"]


def test_graphs_do_not_each_copy_the_variables_that_they_can_see():
    # That would take 9 GB.
    reads = '<node id="1" type="get-variable" variable="v{n}"/>'
    text = game("<logic>", many(10000, '<variable name="v{n}" value="{n}"/>'), "</logic>",
                many(10000, oversized.logic("subgraph", "{n}", reads)), ROOM)
    assert trace(text, 1, "game:v10000") == ["1,10000"]
