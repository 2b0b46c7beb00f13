"""jumpwire simulate, and input scripts."""

import os
import re

import pytest
from harness import (GAME, TUTORIAL, assert_plays_as, jumpwire, logic_game, replaced, trace, write)

COUNTER = logic_game('<variable name="n"/><variable name="idle"/><node id="1" type="always"/>',
                     '<node id="2" type="change-variable" variable="n" by="-0.25"/>',
                     '<wire from="1.next" to="2.run"/>')
SCRIPT = TUTORIAL.with_suffix(".input").read_text()


@pytest.mark.parametrize("frames, every, rows", [
    (4, 1, "1,-0.25\n2,-0.5\n3,-0.75\n4,-1\n"),
    (7, 3, "3,-0.75\n6,-1.5\n7,-1.75\n"),
    (6, 3, "3,-0.75\n6,-1.5\n"),
    (2, 9, "2,-0.5\n"),
    (0, 1, ""),
])
def test_every_nth_frame_is_printed_and_the_last(frames, every, rows):
    assert trace(write(COUNTER), frames, "it:n", "--every", every) == "frame,it:n\n" + rows


def test_with_nothing_watched_only_frames_are_printed():
    assert jumpwire("simulate", "--frames=2", write(COUNTER)).stdout == "frame\n1\n2\n"


def test_watch_lists_add_up():
    assert trace(write(COUNTER), 1, "it.x, it:n", "--watch", "it.y") == (
        "frame,it.x,it:n,it.y\n1,0,-0.25,0\n")


@pytest.mark.parametrize("name, heading", [
    ("=1+1", "'=1+1.x"), ("+a", "'+a.x"), ("-a", "'-a.x"), ("@a", "'@a.x"), ("a=b", "a=b.x"),
    ('=F("a",1)', '"\'=F(""a"",1).x"'),
])
def test_a_name_stays_text_in_a_spreadsheet(name, heading):
    path = write(replaced(COUNTER, '"it"', f"'{name}' x='-2'"))
    assert trace(path, 1, f"{name}.x") == f"frame,{heading}\n1,-2\n"


def test_the_hash_repeats_and_covers_what_is_not_watched():
    first = trace(write(COUNTER), 2, "it.x", "--hash")
    rows = re.fullmatch("frame,it.x,hash\n1,0,([0-9a-f]{16})\n2,0,([0-9a-f]{16})\n", first)
    assert rows[1] != rows[2]
    assert trace(GAME, 2, "it.x", "--hash") == first
    other = trace(write(replaced(COUNTER, '"idle"', '"idle" value="1"')), 2, "it.x", "--hash")
    assert rows[1] not in other and rows[2] not in other


def test_dividing_by_zero_gives_zero_and_one_warning():
    path = write(logic_game('<variable name="n" value="5"/><node id="1" type="always"/>',
                            '<node id="2" type="set-variable" variable="n"/>',
                            '<node id="3" type="math" op="divide" a="1"/>',
                            '<wire from="1.next" to="2.run"/><wire from="3.result" to="2.value"/>'))
    done = jumpwire("simulate", path, "--frames", 2, "--watch", "it:n")
    assert done.stdout == "frame,it:n\n1,0\n2,0\n"
    assert re.fullmatch(f"{GAME}: warning: .*Math \\(node 3\\).*divided by zero.*\n", done.stderr)


SCRIPTS = {
    "bom": SCRIPT.encode("utf-8-sig"),
    "utf-16": SCRIPT.encode("utf-16"),
    "utf-16-be": ("\ufeff" + SCRIPT).encode("utf-16-be"),
    "crlf": SCRIPT.replace("\n", "\r\n"),
    "capitals": SCRIPT.upper(),
    "spaces": replaced(SCRIPT, "-", " - ", "\n", " \t\n\n  "),
    "commas": replaced(SCRIPT, " jump", ",jump,"),
    "any-order": "\n".join(reversed(SCRIPT.splitlines())),
    "comments": "# ゲーム 10 left\n" + SCRIPT,
    "latin-1-comment": ("# Zoë\n" + SCRIPT).encode("latin-1"),
    "spans-add-up": replaced(SCRIPT, "40-200 right", "40-100 right\n90-200 right\n85 right jump"),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_hand_typed_script_plays_the_same(name):
    assert_plays_as(TUTORIAL, script=write(SCRIPTS[name], "keys.input"))


def test_every_faulty_line_of_a_script_is_listed():
    script = write("1 jump\n2 hop\n\n9-3 left\nright\n0 up\n2000000000 up\n2000000001 up\n", "keys")
    done = jumpwire("simulate", TUTORIAL, "--frames", 1, "--input", script, status=1)
    lines = done.stderr.splitlines()
    assert [line.split(": ")[0] for line in lines] == [f"keys:{n}" for n in (2, 4, 5, 6, 8)]
    assert "“hop” is not a button" in lines[0] and "ends before it starts" in lines[1]
    assert done.stdout == ""


@pytest.mark.parametrize("extra, status", [(0, 0), (1, 1)])
def test_the_size_of_a_script(extra, status):
    script = write("#", "keys")
    os.truncate(script, (64 << 20) + extra)
    done = jumpwire("simulate", TUTORIAL, "--frames", 1, "--input", script, status=status)
    assert ("limit of 64 MB" in done.stderr) == bool(extra)


def test_a_missing_script_is_an_error():
    done = jumpwire("simulate", TUTORIAL, "--frames", 1, "--input", "keys", status=1)
    assert done.stderr.startswith("keys: The input script cannot be read")
