"""What check says about broken files and beginners' slips: each cause once, at its line."""

import pytest
from harness import (GAME, ROOM, TUTORIAL, assert_problems, game, logic_game, png, problems,
                     replaced, write)

# Its nodes are on the lines of their ids plus 11. Line 43 has the first wire, 75 the room, 77 the
# first row of cells and 102 the player.
TEXT = TUTORIAL.read_text()
ALWAYS = '<node id="1" type="always" at="0,0" order="1"/>'
LANDING = '<wire from="30.true" to="31.run"/>'

# Either wire of a circle may be blamed, so both are on one line.
CIRCLE = LANDING, LANDING + '<wire from="31.next" to="30.run"/>'


def after_landing(wire):
    return LANDING, f"{LANDING}\n{wire}"


ERRORS = [
    ('format="1"', 'format="2" sparkle="yes"', 2, "format 2", "Update Jumpwire"),
    ('"always" at="0,0"', '"allways" at="0,0"', 12, "“allways”", "Did you mean “always”?"),
    ('variable="speed"/>', 'variable="sped"/>', 16, "variable “sped”", "Did you mean “speed”?"),
    ('<set variable="speed"', '<set variable="pace"', 103, "“player”", "variable “pace”"),
    ('to="10.run"', 'to="99.run"', 53, "there is no node 99"),
    ('from="1.next"', 'from="1.nxt"', 53, "“nxt”", "Use one of: next."),
    ('from="1.next"', 'from="1"', 53, "like 4.result"),
    (*CIRCLE, 72, "circle", "If (node 30)"),
    (*after_landing('<wire from="5.value" to="4.a"/>'), 73, "Two wires lead to “a”"),
    (*after_landing('<wire from="1.next" to="31.run"/>'), 73, "Two wires leave “next”"),
    (*after_landing('<wire from="31.next" to="17.a"/>'), 73, "one is a flow and the other a value"),
    (*after_landing('<wire from="28.up" to="10.value"/>'), 21, "another trigger's flow"),
    ('op="multiply"', 'op="times"', 17, "“times”", "add, subtract, multiply, divide"),
    ('<node id="1" type="always"', '<node id="1"', 12, "has no “type”"),
    (ALWAYS, f"{ALWAYS}\n{ALWAYS}", 13, "line 12 also has the id 1"),
    ("2 1 1 1", "2 1 1", 76, "767 cells", "needs 768", "line 96, which has 31"),
    ("2 1 1 1", "2 1 1 1 1", 76, "769 cells", "line 96, which has 33"),
    ('columns="32"', 'columns="4"', 76, "768 cells", "needs 96", "change the room's size"),
    ("2 1 1 1", "2 <!--\n--> 1 l 1", 97, "“l”", "Write a tile's id"),
    ("1 1 1 1", "7 7 7 7", 90, "holds 7, but no tile has that id"),
    ("</layer>", '<cell column="32" row="0"/></layer>', 101, "column “32”", "from 0 to 31"),
    ('<tile id="2"', '<tile id="1"/>\n<tile id="2"', 4, "already has the id 1"),
    ('collision="top"', 'collision="up"', 3, "“up”", "top, bottom, left and right"),
    ('collision="top"', 'colour="red"', 3, "“red”", "#ff8800"),
    ('x="23"', 'x="23px"', 102, "“23px”", "not a number"),
    ('x="23"', 'x="1,000"', 102, "two ways"),
    ('x="23"', 'x="23" X="24"', 102, "“x” twice"),
    ('"true"', '"maybe"', 102, "true or false"),
    ('tile-size="8"', 'tile-size="8.5"', 2, "whole number from 1 to 512"),
    ('type="Player"', 'type="player"', 102, "unknown type", "Did you mean “Player”?"),
    ('room="Room"', 'room="Attic"', 108, "unknown room “Attic”"),
    ('start="Start"', 'start="Strat"', 107, "Did you mean “Start”?"),
    ("</room>", f"</room>\n{ROOM}", 107, "already has the name “Room”"),
    ("</logic>", '<variable name="&#127;"/></logic>', 73, "has no “name”"),
    ("<hitbox", "<hitbocks", 6, "Did you mean “hitbox”?"),
    ("<logic>", "<hitbox/><logic>", 7, "only one <hitbox>"),
    (LANDING, f"// Landing\n\n{LANDING}", 72, "stray text “// Landing”"),
    ('order="1"/>', 'order="1">', 73, "<node> on line 12 is still open"),
    ('order="1"/>', 'order="1"', 13, "or just before, is mistyped"),
    ('order="1"/>', 'order="1/>', 13, "lacks its closing quote"),
    ('order="1"', "order=“1”", 12, "straight quotes"),
    (' order="1"', '\u00a0order="1"', 12, "no-break space"),
    ("<logic>", "\0\0<logic>", 7, "text here is damaged"),
    ('order="1"', 'order="1" order="2"', 12, "same attribute twice"),
    ("<logic>", "", 73, "no <logic> to close"),
    ("</logic>", "</Logic>", 73, "same capitals"),
    ("</game>\n", "</gmae>", 110, "write </game> here"),
    ("</game>", "</game>\n<game/>", 111, "more after </game>"),
    ("Simple Platformer", "Salt & Pepper", 2, "&amp;"),
    ("<map", "<!-- a -- b --><map", 107, "cannot hold “--”"),
    ("<map", "<!-- <map", 111, "comment is never closed"),
    ("<?xml", "<!-- Mine -->\n<?xml", 2, "must be the first thing"),
    ('version="1.0" ', "", 1, "first line is mistyped"),
    ("UTF-8", "Elvish", 1, "encoding"),
    ("<game ", '<!DOCTYPE game [<!ENTITY a "b">]>\n<game ', 2, "DOCTYPE"),
]


@pytest.mark.parametrize("row", ERRORS, ids=lambda row: row[3])
def test_one_mistake_is_one_error(row):
    assert_problems(replaced(TEXT, row[0], row[1]), row[2:])


WARNINGS = [
    ('fps="50"', 'fsp="50"', 2, "“fsp”", "nearest known one is “fps”"),
    ('collision="top"', 'colision="top"', 3, "“colision”", "is “collision”"),
    ('max="10"', 'maxx="10"', 35, "“maxx”", "is “max”"),
    ('x="23"', 'x="23" weight="3"', 102, "“weight”", "nearest known one"),
    ('x="23"', 'x="23" colide="no"', 102, "“colide”", "nearest known one is “collide-tiles”"),
    ("<logic>", '<logic name="Mine">', 7, "takes no attributes"),
    ('at="0,0"', 'at="top"', 12, "laid out afresh"),
    (LANDING, "", 42, "Set Variable (node 31) never runs"),
    ('<wire from="7.result" to="11.x"/>\n      <wire from="9.result" to="11.y"/>', "", 22,
     "Move Object (node 11)", "moves nothing"),
    ('x="23"', 'x="7.5"', 102, "inside a wall, at column 0, row 12"),
    (' collide-tiles="true"', "", 102, "Collided flow never runs"),
]


@pytest.mark.parametrize("row", WARNINGS, ids=lambda row: row[3])
def test_a_slip_is_one_warning(row):
    assert_problems(replaced(TEXT, row[0], row[1]), (*row[2:], ": warning: "), status=0)


@pytest.mark.parametrize("place", ['x="8" y="100"', 'x="64" y="130"'], ids=["flush", "platform"])
def test_touching_a_wall_or_starting_in_a_platform_is_no_slip(place):
    assert problems(replaced(TEXT, 'x="23" y="100"', place), status=0) == []


@pytest.mark.parametrize("ending, codec", [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_every_problem_is_listed_in_order(ending, codec):
    text = replaced(TEXT, 'fps="50"', 'fsp="50"', '"clamp"', '"vice"', 'to="29.a"', 'to="77.a"',
                    'variable="speed"/>', 'variable="pace"/>', "2 1 1 1", "2 1 1", "UTF-8", codec,
                    *CIRCLE, "\n", ending)
    assert_problems(text.encode(codec), (2, "fsp"), (16, "pace"), (35, "vice"), (69, "77"),
                    (72, "circle"), (76, "767"))


def test_a_misspelt_room_is_not_also_a_missing_one():
    assert_problems(game('<rooom name="A" columns="1" rows="1"/>'), (2, "Did you mean “room”?"))
    assert_problems(game(), (1, "no <room>"))


def test_a_mistyped_tag_of_any_length_is_not_a_cut():
    assert_problems(game(f'<tile id=1 name="{"x" * 50000}"/>', ROOM), (2, "straight quotes"))


def test_lines_are_counted_past_65535():
    assert_problems("\n" + logic_game("\n" * 70000 + '<node id="1" type="x"/>'), (70003, "“x”"))


@pytest.mark.parametrize("declared, codec", [("UTF-8", "latin-1"), ("US-ASCII", "utf-8"),
                                             ("Shift_JIS", "latin-1")])
def test_a_wrong_encoding_is_named_at_the_line_where_it_shows(declared, codec):
    text = replaced(TEXT, "UTF-8", declared, "Ground", "ÿÿ")
    assert_problems(text.encode(codec), (76, "not in the encoding"))


@pytest.mark.parametrize("content, cause", [
    (b"", "empty"),
    (bytes(4096), "damaged"),
    (png(1, 1), "not a Jumpwire game"),
    (b"<html><body/></html>", "it starts with <html>"),
    (b"<game>" + b"<a>" * 9000, "nested too deeply"),
], ids=["empty", "zeros", "png", "html", "deep"])
def test_what_is_no_game(content, cause):
    assert_problems(content, (1, cause))


def test_a_file_cut_at_any_byte_says_so_at_its_last_line():
    whole = '<game>\n<room name="ゲ" rows="1" columns="1"/>\n</game>'.encode()
    assert problems(whole, status=0) == []
    for size in range(1, len(whole)):
        assert_problems(whole[:size], (whole[:size].count(b"\n") + 1, "cut short"))


@pytest.mark.parametrize("ruined", [TEXT[:900], bytes(4096)], ids=["cut", "zeros"])
def test_a_file_that_will_not_open_points_to_a_backup_that_will(ruined):
    backup = write(TEXT, GAME + "~")
    cause, advice = problems(ruined)
    assert f"backup “{backup}”" in advice and backup.read_text() == TEXT
    assert problems(TEXT, status=0) == []
    write(ruined, backup)
    assert problems(ruined) == [cause]
