"""Every text that a maker reads can be translated, and is in plain words."""
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "po"))
import make_pot  # noqa: E402

# A capital and a small letter, as a label starts, or a sentence.
WORDS = re.compile(r"^_?[A-Z][a-z]+\b|" + make_pot.SENTENCE.pattern)
# What looks like words but is not for reading, or goes into a file that must be alike everywhere.
NAMES = {"Cantarell, sans-serif", "Copied Nodes", "Draft", "Jumpwire", "Last", "Licences", "Take",
         "Tile %d", "Ab", "Bb", "Eb", "Delete|BackSpace", "End", "Return"}
# And what the behaviours, the starter set and the like call things, as in Health.hit points.
NAMES |= {element.get("name") for path in make_pot.files(make_pot.GAMES)
          for element in ElementTree.parse(ROOT / path).iter()}
# A game prints keys' names itself, with no gettext.
UNTRANSLATED = ("runtime/core/input/keys.h",)

JARGON = re.compile(
    r"\b(strings?|bool(ean)?s?|int(eger)?s?|pars(e|es|ed|er|ing)|(in)?valid|instances?|index(es)?|"
    r"null|compil(e|es|ed|er|ing)|arrays?|param(eter)?s?|arguments?|syntax|execut(e|es|ed|ion)|"
    r"iterat\w+|runtime|callbacks?|debug\w*|breakpoints?|exceptions?|illegal|malformed|undefined|"
    r"vectors?|lerp|modulo|raycast|tweens?|concatenat\w+|increment\w*|serializ\w+|enums?)\b",
    re.IGNORECASE)
# The instrument.
NO_JARGON = {"Strings"}


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    """Those of the template, spelt as in C."""
    path = tmp_path_factory.mktemp("po") / "jumpwire.pot"
    subprocess.run([sys.executable, ROOT / "po/make_pot.py", path], check=True)
    found = re.findall(rf"^msgid(?:_plural)? ((?:{make_pot.LITERAL}\s*)+)", path.read_text(),
                       re.MULTILINE)
    return {make_pot.joined(text) for text in found}


def unmarked_in(code, texts):
    return [text for text in make_pot.literals_in(code)
            if WORDS.search(text) and text not in texts and not NAMES >= set(text.split("."))]


def test_the_code_marks_its_texts(texts):
    assert [f"{path}: {text}" for path in make_pot.files(make_pot.CODE) if path not in UNTRANSLATED
            for text in unmarked_in((ROOT / path).read_text(), texts)] == []


def test_an_unmarked_text_is_caught(texts):
    code = '/* "In a Comment" */ f("Feed the " \\\n "Cat", "css-class", _("Undo"), \'"\');'
    assert unmarked_in(code, texts) == ["Feed the Cat"]


def test_the_layouts_mark_theirs():
    wordy = {"label", "title", "subtitle", "description", "tooltip-text", "placeholder-text",
             "text", "heading", "body"}
    assert [f"{path}: {element.text}" for path in make_pot.files(["data/**/*.ui"])
            for element in ElementTree.parse(ROOT / path).iter()
            if element.get("name") in wordy and re.search("[A-Za-z]{2}", element.text or "")
            and element.get("translatable") != "yes" and element.text != "Jumpwire"] == []


def test_none_has_a_programmers_word(texts):
    # What a search looks through should have them, for those who come knowing them.
    search_words = re.compile(r"[a-z]+( [a-z]+)*( [-+*/^%=<>])*")
    assert [text for text in texts - NO_JARGON if not search_words.fullmatch(text)
            and JARGON.search(re.sub(r"\{[^{}]*\}", "", text))] == []
