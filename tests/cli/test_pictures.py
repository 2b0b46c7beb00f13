"""jumpwire render, and simulate's screenshot."""

import random
from pathlib import Path

import pytest
from harness import (ROOM, TUTORIAL, assert_problems, game, jumpwire, logic_game, picture,
                     pixel_rows, png, write)

COLOURS = {"R": (255, 0, 0, 255), "G": (0, 255, 0, 255), "B": (0, 0, 255, 255),
           "W": (255, 255, 255, 255), ".": (0, 0, 0, 0),
           "h": (255, 0, 0, 51), "m": (51, 0, 204, 255)}


def pixels(text):
    return [[COLOURS[letter] for letter in row] for row in text.split()]


def drawn(text):
    rows = pixels(text)
    return picture(png(len(rows[0]), len(rows), sum(rows, [])))


def room_pixels(*lines, tile_size=2):
    path = write(game(*lines, settings=f'tile-size="{tile_size}" width="1" height="1"'))
    jumpwire("render", path, "--room", "Cave", "-o", "out.png")
    return pixel_rows("out.png")


def test_a_room_is_its_layers_from_the_back_on_a_clear_background_with_no_objects():
    # Red at an alpha of one fifth makes "m" over blue, and stays itself over nothing.
    assert room_pixels(
        f'<tile id="1" colour="#00f"/><tile id="9">{drawn("G. hW")}</tile>',
        f'<object-type name="Bat"/>{ROOM}<room name="Cave" columns="3" rows="2">',
        '<layer solid="false">1 1 0  0 0 0</layer><layer>0 9 9  0 0 1</layer>',
        '<object type="Bat" y="2"/></room>') == pixels("BBGBG. BBmWhW ....BB ....BB")


@pytest.mark.parametrize("source, size, expected", [
    ("RG BW", 4, "RRGG RRGG BBWW BBWW"),
    ("RRGG RRGG BBWW BBWW", 2, "RG BW"),
    ("RG", 2, "RG RG"),
])
def test_a_tiles_picture_is_fitted_to_the_cell(source, size, expected):
    assert room_pixels(f'<tile id="1">{drawn(source)}</tile>',
                       '<room name="Cave" columns="1" rows="1"><layer>1</layer></room>',
                       tile_size=size) == pixels(expected)


NOISE = png(16, 16, [tuple(random.Random(seed).randbytes(4)) for seed in range(256)])


@pytest.mark.parametrize("data", [NOISE[:40], NOISE[:len(NOISE) // 2],
                                  NOISE[:200] + bytes(50) + NOISE[250:]],
                         ids=["no-pixels", "half", "holed"])
def test_a_damaged_picture_is_one_warning_and_a_plain_box(data):
    lines = [f'<tile id="1" name="Rock" colour="#0f0">{picture(data)}</tile>',
             '<room name="Cave" columns="1" rows="1"><layer>1</layer></room>']
    assert_problems(game(*lines), (2, "warning: ", "“Rock” is damaged"), status=0)
    assert room_pixels(*lines) == pixels("GG GG")


def test_a_picture_may_have_bytes_after_its_end():
    assert_problems(game(f'<tile id="1">{picture(NOISE + bytes(99))}</tile>', ROOM), status=0)


def test_pictures_need_no_mime_database():
    env = dict.fromkeys(["XDG_DATA_DIRS", "XDG_DATA_HOME"], str(Path.cwd()))
    path = write(game(f'<tile id="1">{picture(NOISE)}</tile>', ROOM))
    assert jumpwire("check", path, env=env).stderr == ""


def test_a_screenshot_is_the_screen_after_the_last_frame():
    path = write(game(
        '<tile id="1" colour="#0f0"/>',
        f'<object-type name="Bat">{drawn("R. RR")}<logic><node id="1" type="always" skip="1"/>',
        '<node id="2" type="move-object" x="1.9" y="1"/><wire from="1.next" to="2.run"/></logic>',
        '</object-type><object-type name="Box" colour="#00f">',
        '<hitbox x="1" y="0" width="3" height="1"/></object-type>',
        '<room name="Cave" columns="2" rows="2"><layer>0 0 1 1</layer>',
        '<object type="Bat"/><object type="Box" x="2"/></room>',
        settings='width="5" height="4" tile-size="2" background="#fff"'))
    jumpwire("simulate", path, "--frames", 1, "--screenshot", "1.png")
    assert pixel_rows("1.png") == pixels("RWWBB RRWWW GGGGW GGGGW")
    jumpwire("simulate", path, "--frames", 2, "--screenshot", "2.png")
    assert pixel_rows("2.png") == pixels("WWWBB WRWWW GRRGW GGGGW")


def test_logic_is_drawn_at_its_places_with_a_colour_for_each_category():
    path = write(logic_game('<node id="1" type="always" at="-100,0"/>',
                            '<node id="2" type="number" at="300,200"/>'))
    jumpwire("render", path, "--logic", "Thing", "-o", "out.png")
    rows = pixel_rows("out.png")
    # A node is 180 wide, Number is 58 tall, and the margin is 40.
    assert (len(rows[0]), len(rows)) == (400 + 180 + 80, 200 + 58 + 80)
    assert rows[43][130] == (0xC4, 0x35, 0x3F, 255)
    assert rows[243][530] == (0x1C, 0x7F, 0x5C, 255)
    assert rows[243][130] == rows[0][0] != rows[43][130]


def test_frames_points_and_disabled_flows_are_drawn():
    path = write(logic_game('<node id="1" type="frame" at="0,0" colour="red"/>',
                            '<node id="2" type="reroute-flow" at="300,100"/>',
                            '<node id="3" type="late" at="20,60"/>',
                            '<node id="4" type="late" at="20,300" disabled="yes"/>'))
    jumpwire("render", path, "--logic", "Thing", "-o", "out.png")
    rows = pixel_rows("out.png")
    ground, within_frame, point_rim = rows[0][0], rows[240][300], rows[150][344]
    assert within_frame[0] > within_frame[2] and within_frame != ground
    assert point_rim == (0x3D, 0x42, 0x50, 255)
    header, dimmed = rows[103][130], rows[343][130]
    assert header[1] + 60 < dimmed[1] < ground[1] - 40


@pytest.mark.parametrize("nodes, size", [
    ("", (80, 80)),
    ('<node id="1" type="number" at="0,0"/><node id="2" type="number" at="31740,0"/>', (16000, 69)),
], ids=["empty", "shrunk"])
def test_any_graph_fits_in_a_picture(nodes, size):
    jumpwire("render", write(logic_game(nodes)), "--logic", "Thing", "-o", "out.png")
    rows = pixel_rows("out.png")
    assert (len(rows[0]), len(rows)) == size


@pytest.mark.parametrize("option, message", [
    ("--room", "There is no room called “Attic”. The game has: “Room”."),
    ("--logic", "There is no object type called “Attic”. The game has: “Player”."),
])
def test_an_unknown_name_lists_the_known_ones(option, message):
    done = jumpwire("render", TUTORIAL, option, "Attic", "-o", "out.png", status=1)
    assert done.stderr == f"{TUTORIAL}: {message}\n"
    assert not Path("out.png").exists()


@pytest.mark.parametrize("command", ["render --room Room -o", "render --logic Player -o",
                                     "simulate --frames 1 --screenshot"])
def test_a_picture_that_cannot_be_written_is_an_error(command):
    done = jumpwire(*command.split(), "nowhere/out.png", TUTORIAL, status=1)
    assert done.stderr.startswith("nowhere/out.png: The file could not be written")
