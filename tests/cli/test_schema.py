"""data/jumpwire.rng describes what the editor writes."""

import subprocess
from xml.etree import ElementTree

import pytest
from harness import PROJECTS, ROOT, jumpwire, replaced, write

SCHEMA = ROOT / "data/jumpwire.rng"
FIXTURES = sorted(ROOT.glob("tests/formats/*.jumpwire"))
VALID, INVALID = 0, 3


def validate(path):
    return subprocess.run(["xmllint", "--noout", "--relaxng", SCHEMA, path], check=False).returncode


@pytest.mark.parametrize("path", PROJECTS + sorted(ROOT.glob("tests/*/*.jumpwire")),
                         ids=lambda path: path.stem)
def test_a_formatted_game_is_valid(path):
    jumpwire("format", path, "-o", "out.jumpwire")
    assert validate("out.jumpwire") == VALID


@pytest.mark.parametrize("old, new", [
    ('format="1"', 'format="2"'),
    ('fps="30"', 'fps="0"'),
    ('fps="30"', 'fps="30" speed="2"'),
    ('collision="top"', 'collision="up"'),
    ('colour="#808080"', 'colour="grey"'),
    ('x="-1.5"', 'x="-1.1234567"'),
    ('width="6"', 'width="0"'),
    ('from="2.next"', 'from="2"'),
    ('at="0,80"', 'at="left"'),
    ('<node id="3" ', "<node "),
    ('name="Porch"', 'name=""'),
    ("<logic/>", "<logic><room/></logic>"),
])
def test_a_wrong_file_is_invalid(old, new):
    text = (ROOT / "tests/formats/format-1.jumpwire").read_text()
    assert validate(write(text)) == VALID
    assert validate(write(replaced(text, old, new))) == INVALID


def test_the_fixtures_use_every_element_and_attribute():
    namespace = "{http://relaxng.org/ns/structure/1.0}"
    schema = ElementTree.parse(SCHEMA)
    used = [element for path in FIXTURES for element in ElementTree.parse(path).iter()]
    for kind in schema.iter(namespace + "element"):
        attributes = kind.findall(f"{namespace}attribute[@name]")
        attributes += kind.findall(f"{namespace}optional/{namespace}attribute[@name]")
        alike = [element for element in used if element.tag == kind.get("name")]
        assert alike, kind.get("name")
        assert {a.get("name") for a in attributes} <= {name for e in alike for name in e.attrib}
