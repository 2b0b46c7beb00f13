"""jumpwire add-behaviour."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import GAME, assert_problems, game, jumpwire, replaced, trace, write


def field(*uses):
    return game('<tile id="1" collision="all"/><object-type name="Hero">', *uses, "</object-type>",
                '<room name="Field" columns="9" rows="2"><layer>' + "0 " * 9 + "1 " * 9,
                '</layer><object name="hero" type="Hero"/></room>')


def uses(path=GAME):
    return [use.get("behaviour") for use in ElementTree.parse(path).iter("use")]


def hero_x(frames):
    """After holding Right."""
    script = write(f"1-{frames} right", "run.input")
    return trace(GAME, frames, "hero.x", "--input", script).split(",")[-1].strip()


def test_one_is_attached_after_what_it_needs_and_only_once():
    said = jumpwire("add-behaviour", write(field()), "double-JUMP", "--to", "Hero").stdout
    assert "Added the behaviour “Platformer”.\n" in said
    assert said.endswith("Attached “Platformer” to “Hero”.\nAttached “Double Jump” to “Hero”.\n")
    assert uses() == ["Platformer", "Double Jump"]
    assert Path(GAME + "~").read_text() == field()
    assert jumpwire("check", GAME).stderr == ""
    once = Path(GAME).read_bytes()
    assert jumpwire("add-behaviour", GAME, "Platformer", "Double Jump", "--to", "Hero").stdout == ""
    assert Path(GAME).read_bytes() == once


def test_a_use_brings_its_behaviour_and_the_copy_is_then_the_games_own():
    typed = field('<use behaviour="Platformer"><set variable="acceleration" value="9"/></use>')
    assert_problems(typed, (3, "no behaviour “Platformer”", "jumpwire add-behaviour"))
    jumpwire("add-behaviour", GAME)
    root = ElementTree.parse(GAME)
    root.find("behaviour/logic/variable[@name='run speed']").set("value", "5")
    root.write(GAME)
    jumpwire("add-behaviour", GAME, "Platformer", "Dash")
    assert (hero_x(3), uses()) == ("15", ["Platformer"])


def test_another_file_is_written_on_request():
    jumpwire("add-behaviour", write(field()), "Lift", "--to", "Hero", "-o", "out.jumpwire")
    assert (Path(GAME).read_text(), uses("out.jumpwire")) == (field(), ["Lift"])


@pytest.mark.parametrize("content, arguments, status, message", [
    (field(), ["Lift", "Platfomer"], 2, "“Platfomer”. Did you mean “Platformer”?"),
    (field(), ["../fly"], 2, "Use one of: Platformer, Double Jump, "),
    (field(), [""], 2, "no built-in behaviour “”"),
    (field(), ["Lift", "--to", "Hreo"], 2, "no object type “Hreo”. Did you mean “Hero”?"),
    (field(), ["--to", "Hero"], 2, "Name the behaviours"),
    (field('<use behaviour="Absent"/>'), ["Lift"], 1, ":3: There is no behaviour “Absent”"),
    (field('<use behaviour="Lift"><set variable="sped" value="1"/></use>'), [], 1, "“speed”?"),
    (replaced(field(), "</room>", ""), ["Lift"], 1, "room"),
], ids=range(8))
def test_a_refusal_leaves_the_game_as_it_was(content, arguments, status, message):
    done = jumpwire("add-behaviour", write(content), *arguments, status=status)
    assert message in done.stderr
    assert (done.stdout, Path(GAME).read_text()) == ("", content)
