"""A game file can name no other file to read or write.

What each names is a pipe that nothing writes to, so that opening it would never return. The names
of saves and exports are tested in tests/runtime/storage.c and tests/export/test_files.py.
"""

import os
from pathlib import Path

import pytest
from harness import GAME, ROOM, game, jumpwire, write

XINCLUDE = 'xmlns:xi="http://www.w3.org/2001/XInclude"'


@pytest.fixture
def pipe():
    os.mkfifo("pipe")
    return os.path.abspath("pipe")


@pytest.mark.parametrize("text, words", [
    ('<!DOCTYPE game SYSTEM "PIPE">' + game(ROOM), "cannot have a DOCTYPE"),
    ('<!DOCTYPE game [<!ENTITY e SYSTEM "PIPE">]>' + game(ROOM, "&e;"), "cannot have a DOCTYPE"),
    ('<!DOCTYPE game [<!ENTITY % e SYSTEM "PIPE">%e;]>' + game(ROOM), "cannot have a DOCTYPE"),
    (game(ROOM, '<xi:include href="PIPE"/>', settings=XINCLUDE), "<include> does not belong"),
], ids=["DTD", "entity", "parameter entity", "XInclude"])
def test_what_xml_could_bring_in_is_refused(pipe, text, words):
    path = write(text.replace("PIPE", pipe))
    assert words in jumpwire("check", path, status=1, timeout=60).stderr


def test_a_path_is_only_text_wherever_else_it_stands(pipe):
    text = '<?xml-stylesheet href="PIPE"?><?oasis-xml-catalog catalog="PIPE"?>' + game(
        '<logic><node id="1" type="initialise"/><node id="2" type="save-game" slot="PIPE"/>',
        '<node id="3" type="load-game" slot="PIPE"/>',
        '<wire from="1.next" to="2.run"/><wire from="2.next" to="3.run"/></logic>',
        '<sprite name="PIPE"><source file="PIPE"/><picture>PIPE</picture></sprite>',
        '<sound name="PIPE"><source file="PIPE"/><data>PIPE</data></sound>',
        '<room name="PIPE" columns="1" rows="1"/>', settings='title="PIPE" id="PIPE"')
    path = write(text.replace("PIPE", pipe))
    jumpwire("simulate", path, "--frames", 3, timeout=60)
    jumpwire("format", path, timeout=60)
    assert f'<source file="{pipe}"/>' in path.read_text()
    assert sorted(each.name for each in Path().iterdir()) == [GAME, GAME + "~", "pipe"]
