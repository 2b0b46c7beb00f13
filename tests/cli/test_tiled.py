"""import-tiled, held to Tiled's own tmxrasterizer. tests/editor/tiled.c has the rest."""

import base64
import os
import struct
import zlib
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from harness import GAME, ROOT, jumpwire, replaced, write
from PIL import Image
from tiled_maps import (FORMATS, ZSTD_START, animation, collection, data, difference, encoded,
                        imported, layer, opened, rasterised, rendered, run_tiled, scattered,
                        sheet, tag, tmx, zstd_block)

TWO_PERCENT = 5
SIX = range(1, 7)


@pytest.fixture
def random(request):
    return Random(request.node.name + os.environ.get("JUMPWIRE_SEED", ""))


def varied_sets(random):
    """Gives the tile sets, and all their gids."""
    sets = [sheet(random, animation(1, (4, 100), (1, 100)), margin=2, spacing=1),
            sheet(random, first=7, path="art/keyed.png", external=True, key=True, spacing=3),
            sheet(random, first=20, path="old.bmp", key=True, alphas=[255]),
            collection(random, [(8, 8)] * 3, first=30)]
    return sets, [*range(1, 13), *range(20, 26), 30, 32, 34]


def finite_map(random, forms):
    sets, gids = varied_sets(random)

    def cells(form, **style):
        return layer(scattered(random, gids, 63), 9, form, **style)

    return tmx(*sets, *map(cells, forms[1:]), cells("csv", visible=0),
               tag("group", tag("group", cells("csv")), visible=0),
               tag("group", tag("group", cells(forms[0], offsetx=8), offsety=-16), offsetx=-24),
               size=(9, 7))


def infinite_map(random, forms):
    sets, gids = varied_sets(random)
    layers = []
    for form in forms:
        chunks = [tag("chunk", encoded(scattered(random, gids, 32), form), x=8 * place,
                      y=4 * random.randrange(-5, 5), width=8, height=4)
                  for place in random.sample(range(-3, 3), 3)]
        layers.append(tag("layer", data("".join(chunks), form), name=form, width=5, height=5))
    return tmx(*sets, *layers, tag("layer", data("", "csv"), width=5, height=5), infinite=1)


@pytest.mark.parametrize("make", [finite_map, infinite_map])
def test_every_encoding_flip_and_kind_of_tile_set_is_drawn_as_tiled_draws_it(random, make):
    path = make(random, FORMATS)
    assert difference(rendered(path), rasterised(path)) == 0
    assert imported(path) == []


@pytest.mark.parametrize("form", FORMATS)
def test_a_map_that_tiled_has_saved(random, form):
    path = (finite_map, infinite_map)[FORMATS.index(form) % 2](random, [form] * 2)
    run_tiled("tiled", "--export-map", "tmx", path, "Saved again.tmx")
    assert "tiledversion" in Path("Saved again.tmx").read_text()
    assert difference(rendered("Saved again.tmx"), rasterised("Saved again.tmx")) == 0


def test_translucent_layers_groups_pictures_and_tints(random):
    def cells(gids=SIX, **style):
        return layer(scattered(random, gids, 48), 8, **style)

    path = tmx(sheet(random, alphas=range(256)),
               sheet(random, first=7, path="b.png", tile=(12, 14)),
               cells(opacity=0.37), tag("group", cells(opacity=0.8), cells(), opacity=0.5),
               cells(range(1, 13), opacity=0.4), cells(opacity=0),
               tag("group", cells(tintcolor="#80ffc040"), tintcolor="#a0ffff"), size=(8, 6))
    assert difference(rendered(path), rasterised(path)) <= TWO_PERCENT


@pytest.mark.parametrize("order, tile", [("right-down", (8, 8)), ("left-up", (8, 8)),
                                         ("right-up", (16, 8)), ("left-down", (8, 12))])
def test_tiles_that_do_not_fit_the_grid_are_cut_up(random, order, tile):
    path = tmx(sheet(random, tile=tile),
               sheet(random, tag("tileoffset", x=-3, y=5), first=7, path="b.png", tile=tile),
               collection(random, [(5, 3), (16, 24), (19, 10)], first=13),
               layer(scattered(random, [*range(1, 13), 13, 15, 17], 42), 7), size=(7, 6),
               tile=tile, renderorder=order)
    assert difference(rendered(path), rasterised(path)) == 0
    assert "The layer “Ground” has tiles that are tinted, off the grid" in imported(path)[0]


def test_a_layer_shifted_by_part_of_a_cell_grows_the_room_by_a_whole_one(random):
    path = tmx(sheet(random), layer(scattered(random, SIX, 12), 4),
               layer(scattered(random, SIX, 12), 4, offsetx=-3, offsety=2), size=(4, 3))
    padded = Image.new("RGBA", (5 * 8, 4 * 8))
    padded.paste(rasterised(path), (8 - 3, 0))
    assert difference(rendered(path), padded) == 0


def test_animations_keep_tileds_time_in_play(random):
    sets = sheet(random, animation(0, (3, 100), (4, 250), (5, 50)),
                 animation(1, (2, 130), (0, 0), (3, 10)), alphas=[255])
    row = [gid | turn << 29 for turn in range(8) for gid in (1, 2)]
    path = tmx(sets, layer(row + [0] * 16, 16),
               layer([0] * 16 + [1] * 15 + [0], 16, offsetx=8, tintcolor="#ff00ff"), size=(16, 2))
    imported(path)
    write(replaced(Path(GAME).read_text(), 'width="320" height="240" fps="60"',
                   'width="136" height="16" fps="100"', "#1c2336", "#000000"))
    seen = set()
    for frames in (8, 12, 33, 37, 42):
        jumpwire("simulate", GAME, "--frames", frames, "--screenshot", "ours.png")
        theirs = rasterised(path, "--advance-animations", 10 * frames)
        theirs = Image.alpha_composite(Image.new("RGBA", theirs.size, "black"), theirs)
        assert difference(opened("ours.png"), theirs) == 0, frames
        seen.add(theirs.tobytes())
    assert len(seen) == 5


def test_objects_become_markers_and_the_rest_is_listed(random):
    write(tag("template", tag("object", name="Chest", gid=1, width=8, height=8)), "chest.tx")
    speed = tag("properties", tag("property", name="speed", value=2))
    both = tag("properties", tag("property", name="worth"), tag("property", name="speed"))
    objects = [tag("object", "<point/>", name="Start &amp; &lt;end&gt;", x=3.5, y=4),
               tag("object", speed, type="Coin", x=1, y=2, width=5, height=5),
               tag("object", both, **{"class": "Coin"}), tag("object", gid=2, x=0, y=16),
               tag("object", template="chest.tx", x=8, y=8)]
    path = tmx(sheet(random, tag("wangsets")), layer([1, 99], 2, parallaxx=0.5, locked=1),
               tag("imagelayer", tag("image", source="absent.png"), name="Sky"),
               tag("group", tag("objectgroup", *objects, offsetx=10), offsety=100),
               path="My cave.v2.tmx", backgroundcolor="#102030")
    listed = imported(path)
    expected = ["terrain sets of “sheet”", "image layer “Sky”", "sizes, shapes",
                "Custom properties are left out: “speed”, “worth”.", "1 cell of the layer"]
    assert len(listed) == len(expected)
    assert all(line.startswith("warning: ") and piece in line
               for line, piece in zip(listed, expected)), listed
    game = ElementTree.parse(GAME).getroot()
    assert (game.get("tile-size"), game.get("background")) == ("8", "#102030")
    [room] = game.findall("room")
    assert room.get("name") == game.get("title") == "My cave.v2"
    assert room.find("layer").attrib == {"name": "Ground", "solid": "false", "parallax-x": "0.5",
                                         "locked": "true"}
    assert [(mark.get("name"), mark.get("x"), mark.get("y")) for mark in room.iter("marker")] == [
        ("Start & <end>", "13.5", "104"), ("Coin", "11", "102"), ("Coin 2", "10", "100"),
        ("Marker", "10", "108"), ("Chest", "18", "100")]
    saved = Path(GAME).read_bytes()
    assert jumpwire("format", GAME).stderr == "" and Path(GAME).read_bytes() == saved
    run_tiled("xmllint", "--noout", "--relaxng", ROOT / "data/jumpwire.rng", GAME)


def test_a_map_as_other_programs_save_it(random):
    path = tmx(sheet(random, path="art/sheet.png"), layer([1, 2], 2, name="Höhle"))
    imported(path)
    text, expected = path.read_text(), Path(GAME).read_bytes()
    doctype = '<!DOCTYPE map SYSTEM "map.dtd">\n<map'
    for variant in [text.replace("\n", "\r\n").encode("utf-8-sig"),
                    replaced(text, "UTF-8", "UTF-16").encode("utf-16"),
                    replaced(text, "<map", doctype, "art/", "art\\", "1,2", " 1, 2,<!-- end -->")]:
        assert imported(write(variant, path)) == []
        assert Path(GAME).read_bytes() == expected


def packed_layer(packed, form):
    return tag("layer", data(base64.b64encode(packed).decode(), form), name="Big")


def claim_size(path, side):
    png = bytearray(Path(path).read_bytes())
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    write(bytes(png), path)


def cut_short(path):
    write(Path(path).read_bytes()[:-40], path)


def edit(*pairs):
    write(replaced(Path("level.tmx").read_text(), *pairs), "level.tmx")


ENTITIES = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
GIGABYTE_OF_ZEROS = ZSTD_START + (zstd_block(1 << 17, 1, False) + b"\0") * (1 << 13)
REFUSALS = {
    "This map is isometric,": lambda: edit("orthogonal", "isometric"),
    "This map is hexagonal,": lambda: edit("orthogonal", "hexagonal"),
    "This map is isometric (staggered),": lambda: edit("orthogonal", "staggered"),
    "There is no such file": lambda: os.remove("level.tmx"),
    "cut short at line": lambda: cut_short("level.tmx"),
    "JSON": lambda: write('{"type": "map"}', "level.tmx"),
    "starts with <tileset>": lambda: os.rename("sets/1.tsx", "level.tmx"),
    "The map needs “sets/1.tsx”. There is no such file": lambda: os.remove("sets/1.tsx"),
    "The map needs “sets/1.tsx”. The file is damaged": lambda: cut_short("sets/1.tsx"),
    "“sheet.png” cannot be used. There is no such": lambda: os.remove("sets/sheet.png"),
    "“sheet.png” cannot be used. It is damaged": lambda: cut_short("sets/sheet.png"),
    "not a PNG": lambda: write("a letter", "sets/sheet.png"),
    "more pixels than a game can hold": lambda: claim_size("sets/sheet.png", 20000),
    "not an ordinary file": lambda: (os.remove("sets/1.tsx"), os.mkfifo("sets/1.tsx")),
    "The map needs “gone.tx”": lambda: tmx(tag("objectgroup", tag("object", template="gone.tx"))),
    "defines XML entities": lambda: edit("<map", f'<!DOCTYPE map [<!ENTITY e0 "x">{ENTITIES}]><map',
                                         "Ground", "&e9;"),
    "too few cells to fill 2 by 1": lambda: edit("1,2", "1"),
    "“Ground” is damaged: its cells cannot be read": lambda: edit("1,2", "1,-2"),
    "“Big” is damaged: its cells cannot be read":
        lambda: tmx(packed_layer(zlib.compress(bytes(8))[:-3], "zlib")),
    "more cells than fit 2 by 1": lambda: tmx(packed_layer(zlib.compress(bytes(1 << 23)), "zlib")),
    "more cells than fit 3 by 1":
        lambda: tmx(packed_layer(GIGABYTE_OF_ZEROS, "zstd"), size=(3, 1)),
    "This layer is too large":
        lambda: tmx(packed_layer(GIGABYTE_OF_ZEROS, "zstd"), size=(99999, 99999)),
    "The map is too large": lambda: edit('name="Ground"', 'offsetx="999999"'),
    "“lzma” is unknown": lambda: edit('encoding="csv"', 'encoding="base64" compression="lzma"'),
    'Line 2: <map> has tilewidth="0"': lambda: edit('tilewidth="8"', 'tilewidth="0"'),
    'opacity="nan"': lambda: edit('name="Ground"', 'opacity="nan"'),
    "65 tile layers": lambda: tmx(*[layer([0, 0], 2)] * 65),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause_and_loses_nothing(random, cause):
    tmx(sheet(random, external=True), layer([1, 2], 2))
    write("my game")
    REFUSALS[cause]()
    [message] = imported("level.tmx", status=1)
    assert cause in message
    assert Path(GAME).read_text() == "my game" and not Path(GAME + "~").exists()


def test_the_verb_keeps_what_it_would_replace(random):
    path = tmx(sheet(random), layer([1, 2], 2))
    assert "Say where the game goes" in jumpwire("import-tiled", path, status=2).stderr
    assert "replace the map" in jumpwire("import-tiled", path, "-o", path, status=2).stderr
    write("<game/>")
    imported(path)
    assert Path(GAME + "~").read_text() == "<game/>"
