"""Sprites, sounds, screens, actions and typed variables, hand-typed and faulty."""

import base64
import io
import wave
from pathlib import Path

import pytest
from harness import ROOM, ROOT, assert_problems, game, jumpwire, problems, replaced, write

PARTS = (ROOT / "tests/formats/format-1-parts.jumpwire").read_text()


def line_of(piece):
    return PARTS[:PARTS.index(piece)].count("\n") + 1


def formatted(text):
    jumpwire("format", write(text), "-o", "out.jumpwire")
    return Path("out.jumpwire").read_text()


def test_the_fixture_has_no_problem():
    assert problems(PARTS, 0) == []


@pytest.mark.parametrize("old, new, status, pieces", [
    ('rate="12"', 'rate="fast"', 1, ["The animation “fly” of “Bat” has rate “fast”"]),
    ('time="2"', 'time="-1"', 1, ["A point of “Yard”", "from 0 to"]),
    ('transition="slide"', 'transition="wipe"', 1, ["The map has", "cut, fade, slide"]),
    ('value="0.25"', 'value="slow"', 1, ["“pup” starts “Count.step” as “slow”"]),
    ('variable="step" value="2"', 'variable="stop" value="2"', 1, ["Did you mean “step”?"]),
    ('variable="sign" value', 'variable="sing" value', 1, ["“Far Yard”", "Did you mean “sign”?"]),
    ('name="fire" keys', 'name="fire"/><action name="ANY" keys', 1, ["means any action"]),
    ('name="fire" keys', 'name="fire"/><action name="Fire" keys', 1, ["only in its capitals"]),
    ('start-screen="Play"', 'start-screen="Pley"', 0, ["unknown screen", "Did you mean “Play”?"]),
    ('animation="fly"', 'animation="fli"', 0, ["The object type “Bat”", "Did you mean “fly”?"]),
    ('path="Round"', 'path="Square"', 0, ["unknown path “Square”. Add it"]),
    ("x, mouse-left", "x, spcae", 0, ["unknown key", "Did you mean “space”?"]),
    ('y="8" variable="score"', 'y="8" variable="seen"', 0, ["unknown variable “seen”"]),
    ("{score}", "{scroe}", 0, ["“Label” of “Play”", "Did you mean “score”?"]),
    ("{key:fire}", "{key:fyre}", 0, ["unknown action", "Did you mean “fire”?"]),
    ('value="Far Yard"', 'value="Moon"', 0, ["“home”", "unknown location “Moon”"]),
    ('"noise" value="Tune"', '"noise" value="Tunes"', 0, ["Did you mean “Tune”?"]),
    ('"friend" value="pup"', '"friend" value="pop"', 0, ["unknown object “pop”"]),
    ('frames="4"', 'frames="5"', 0, ["shows frame 5", "ends at frame 4"]),
    ('step="2"/>', 'step="5"/>', 0, ["ends at step 4", "“flap” never happens"]),
    ("C E G -", "C E Z -", 0, ["Track 1 of the sound “Tune” is silent. At “Z -”"]),
    ('"page" value="1"', '"page" value="1" stored="true"', 0, ["only the game's own"]),
])
def test_a_fault_is_reported_on_its_line(old, new, status, pieces):
    assert_problems(replaced(PARTS, old, new), (line_of(old), *pieces), status=status)


@pytest.mark.parametrize("old, new, piece", [
    ('name="rest"', 'name="fly"', "An earlier <animation> already has the name “fly”"),
    ('<marker name="Gate"', "<marker", "<marker> has no “name”"),
    ('<sound name="Tune"', '<sound name="Tick"', "An earlier <sound>"),
    ('type="yes-no"', 'type="flag"', "Use one of: number, yes-no, text"),
    ("1|2.5|-3", "1 2", "must have “|” between its items"),
    ('<track wave', '<trak wave', "Did you mean “track”?"),
])
def test_a_broken_part_is_refused(old, new, piece):
    found = problems(replaced(PARTS, old, new))
    assert any(line.startswith(f"{line_of(old)}: ") and piece in line for line in found), found
    jumpwire("format", "game.jumpwire", status=1)


@pytest.mark.parametrize("damage", ["?", "AAAA"], ids=["not base64", "not a sound"])
def test_a_damaged_sound_is_reported_and_kept(damage):
    text = replaced(PARTS, "<data>", "<data>" + damage)
    assert_problems(text, (line_of('<sound name="Tick"'), "The sound “Tick”"), status=0)
    assert damage + "UklGR" in formatted(text)


def test_hand_typed_parts_read_like_clean_ones():
    assert formatted(PARTS) == formatted(replaced(
        PARTS, "<animation name", "<Animation NAME", "</animation>", "</Animation>",
        '"1 2 3 2"', '" 1,2, 3,2, "', 'loop="false"', 'LOOP="No" rate="8.0"',
        '"x, mouse-left"', '"X Mouse-Left"', '"water, deep end"', '"water,deep end,"',
        '"yes-no" value="false"', '"Yes/No"', '"1|2.5|-3"', '" 1 | 2,5 | −3 "',
        '"0.25"', '" ,25"', '"back-and-forth"', '"Back-And-Forth"',
        '<screen name="Play" columns="4" rows="2"', '<screen name="Play"'))


def test_a_sound_of_many_megabytes_is_read_and_saved_whole():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(256)) * 36000)
    data = base64.b64encode(file.getvalue()).decode()
    assert len(data) > 10**7  # libxml2 refuses a longer text unless it is told not to.
    text = game(f'<sound name="Long"><data>{data}</data></sound>', ROOM)
    assert problems(text, 0) == []
    assert data in "".join(formatted(text).split())


@pytest.mark.parametrize("make, most, status", [
    (lambda n: "".join(f'<action name="a{i}"/>' for i in range(n)) + '<action name="Jump"/>',
     27, 1),
    (lambda n: f'<action name="a" keys="{" ".join("abcdefghi"[:n])}"/>', 8, 0),
    (lambda n: '<sound name="s">' + '<track notes="C"/>' * n + "</sound>", 8, 0),
    (lambda n: f'<logic><variable name="v" type="list-of-texts" value="{"|".join("a" * n)}"/>'
     "</logic>", 10000, 1),
], ids=["actions", "keys", "tracks", "items"])
def test_a_limit_is_reached_and_passed(make, most, status):
    assert problems(game(make(most), ROOM), 0) == []
    assert_problems(game(make(most + 1), ROOM), (2, "limit of"), status=status)


def test_any_logic_can_be_drawn():
    path = write(replaced(PARTS, '"Count"', '"Bat"', '"Count.', '"Bat.'))
    pictures = {}
    for name in ["game", "Bat", "object-type:Bat", "behaviour:Bat", "Yard", "Play", "Spare"]:
        jumpwire("render", path, "--logic", name, "-o", "logic.png")
        pictures[name] = Path("logic.png").read_bytes()
    assert pictures["Bat"] == pictures["object-type:Bat"]
    assert len({pictures[name] for name in ["game", "Bat", "behaviour:Bat", "Yard"]}) == 4
