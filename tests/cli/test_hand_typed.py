"""Games as people type and keep them play the same as the editor's."""

import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import (GAME, ROOM, TUTORIAL, assert_plays_as, game, jumpwire, logic_game, pixel_rows,
                     replaced, trace, write)

TEXT = TUTORIAL.read_text()


def in_capitals(text):
    """Everything but the declaration and the names that the maker chose."""
    head, body = text.split("\n", 1)
    kept = re.compile(r'(\b(?:name|variable|room|start|title)=|type=(?="Player"))("[^"]*")|.')
    return head + "\n" + kept.sub(lambda m: m[1].upper() + m[2] if m[1] else m[0].upper(), body)


def reversed_elements(text):
    root = ElementTree.fromstring(text)
    for element in list(root.iter()):
        element[:] = reversed(element)
        element.attrib = dict(reversed(element.attrib.items()))
    return ElementTree.tostring(root)


def with_cells(change):
    return re.sub(r"(?m)^ +\d[\d ]*$", lambda row: change(row[0].split()), TEXT)


FORMS = {
    "crlf": TEXT.replace("\n", "\r\n"),
    "one-line": TEXT.replace("\n", ""),
    "no-declaration": TEXT.split("\n", 1)[1],
    "blank-first-line": "\n  " + TEXT,
    "blank-line-after-a-bom": "\ufeff\r\n" + TEXT,
    "single-quotes": TEXT.replace('"', "'"),
    "capitals": in_capitals(TEXT),
    "any-order": reversed_elements(TEXT),
    "spaces": re.sub(r'="(-?\d+)"(?!\?)', r'=" \1  "', replaced(TEXT, '"0,120"', '" 0 , 120 "')),
    "padded-numbers": replaced(TEXT, 'x="23"', 'x="+023.0"', 'rows="24"', 'rows="24.0"'),
    "wide-digits": replaced(TEXT, 'x="23"', 'x="２３"', "2 1 1", "２　１，１"),
    "commas-between-cells": with_cells(", ".join),
    "commas-after-cells": with_cells(lambda row: ",".join(row) + ","),
    "semicolons": with_cells(";".join),
    "tabs": with_cells("\t".join),
    "comments": replaced(TEXT, "\n", " <!-- 1 <b> & -->\n", "2 1 1", "2<!-- 7 -->1 1"),
    "cdata": replaced(TEXT, '"Ground">', '"Ground"><![CDATA[', "</layer>", "]]></layer>"),
    "closing-tags": re.sub(r"<(\w+)( [^>]*)/>", r"<\1\2> </\1>", TEXT),
    "no-places": re.sub(r' at="[^"]*"', "", TEXT),
    "no-map": re.sub(r"(?s)<map.*</map>", "", TEXT),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_hand_typed_game_plays_the_same(name):
    assert FORMS[name] != TEXT
    assert_plays_as(write(FORMS[name]))


@pytest.mark.parametrize("declared, codec, name", [
    ("UTF-8", "utf-8-sig", "لاعب 🙂"),
    ("UTF-16", "utf-16", "खिलाड़ी 🙂"),
    ("UTF-16", "utf-16-be", "ゲーム"),
    ("UTF-32", "utf-32", "ゲーム"),
    ("ISO-8859-1", "latin-1", "Zoë"),
    ("windows-1252", "cp1252", "Zoë’s €"),
    ("KOI8-R", "koi8-r", "игрок"),
    ("Shift_JIS", "shift_jis", "ゲーム"),
    ("GB18030", "gb18030", "玩家"),
    # An editor that saves in another encoding adds its mark, but leaves the declaration.
    ("UTF-8", "utf-16", "Zoë"),
    ("ISO-8859-1", "utf-8-sig", "Zoë"),
])
def test_any_encoding_and_any_script(declared, codec, name):
    text = replaced(TEXT, "UTF-8", declared, '"player"', f'"{name}"', '"speed"', f'"{name}"',
                    '"Player"', f'"{name}"', '"Room"', f'"{name}"')
    assert trace(write(text.encode(codec)), 1, f"{name}.x,{name}:{name}") == (
        f"frame,{name}.x,{name}:{name}\n1,23,1\n")


def test_defaults():
    # A box of one 16 px tile lands on the second row; without collide-tiles it passes through.
    path = write(game('<tile id="1" collision="top"/><object-type name="T"><logic>',
                      '<variable name="v"/><node id="1" type="always"/>',
                      '<node id="2" type="move-object" y="99"/><wire from="1.next" to="2.run"/>',
                      '</logic></object-type><room name="R" columns="1" rows="3">',
                      '<layer>0 0 1</layer><object name="a" type="T" collide-tiles="true"/>',
                      '<object name="b" type="T"/></room>'))
    assert trace(path, 1, "a.x,a.y,b.y,a:v") == "frame,a.x,a.y,b.y,a:v\n1,0,16,99,0\n"


@pytest.fixture(scope="session")
def german(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"], check=True)
    env = {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8"}
    assert subprocess.check_output(["locale", "decimal_point"], env=os.environ | env) == b",\n"
    return env


@pytest.mark.parametrize("half", ["0,5", "0.5"])
def test_a_german_locale_changes_nothing(german, half):
    path = write(logic_game(f'<variable name="v" value="{half}"/><node id="1" type="always"/>',
                            f'<node id="2" type="move-object" x="{half}" y="1234.25"/>',
                            '<wire from="1.next" to="2.run"/>'))
    assert trace(path, 1, "it:v,it.x,it.y", env=german) == (
        "frame,it:v,it.x,it.y\n1,0.5,0.5,1234.25\n")
    jumpwire("format", path, "-o", "german", env=german)
    jumpwire("format", path, "-o", "plain", env={"LC_ALL": "C"})
    assert Path("german").read_bytes() == Path("plain").read_bytes()
    assert 'value="0.5"' in Path("german").read_text()


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_every_verb_works_in_a_folder_with_any_name(locale):
    folder, env = Path("Zoë's games/ゲーム 1"), {"LC_ALL": locale}
    path = write(replaced(TEXT, '"Room"', '"部屋"'), folder / "Zoë.jumpwire")
    script = write(TUTORIAL.with_suffix(".input").read_bytes(), folder / "キー.input")
    jumpwire("format", path, env=env)
    assert (folder / "Zoë.jumpwire~").exists()
    assert_plays_as(path, script=script, env=env)
    jumpwire("render", path, "--room", "部屋", "-o", folder / "絵.png", env=env)
    assert len(pixel_rows(folder / "絵.png")) == 24 * 8
    broken = write(game(ROOM, "<ゲ/>"), folder / GAME)
    assert jumpwire("check", broken, status=1, env=env).stderr.startswith(f"{broken}:3: <ゲ> ")
