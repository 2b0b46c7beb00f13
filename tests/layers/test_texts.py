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
# Its labels are gathered from its rows, which also hold what browsers call the keys.
UNTRANSLATED = ("runtime/core/input/keys.h",)

JARGON = re.compile(
    r"\b(strings?|bool(ean)?s?|int(eger)?s?|pars(e|es|ed|er|ing)|(in)?valid|instances?|index(es)?|"
    r"null|compil(e|es|ed|er|ing)|arrays?|param(eter)?s?|arguments?|syntax|execut(e|es|ed|ion)|"
    r"iterat\w+|runtime|callbacks?|debug\w*|breakpoints?|exceptions?|illegal|malformed|undefined|"
    r"vectors?|lerp|modulo|raycast|tweens?|concatenat\w+|increment\w*|serializ\w+|enums?|"
    r"initiali[sz]\w+|clamp\w*|(get|set) flags?|xor|bitwise|bits|binary|buffers?|configur\w+|"
    r"graphs?|coyote time(?=$)|dead zone|default(?=$))\b",
    re.IGNORECASE)
# A message about a file that was typed by hand, or on a terminal, may have these as well.
FILE_WORDS = re.compile(r"\b(XML|ids?|attributes?|UTF)\b|\(node %", re.IGNORECASE)
IN_THE_WINDOW = re.compile(r"^#:.* (editor/(ui|guide|why)|data|nodes/catalogue)/", re.MULTILINE)
# The instrument.
NO_JARGON = {"Strings"}


def texts_in(entries):
    """Spelt as in C."""
    found = re.findall(rf"^msgid(?:_plural)? ((?:{make_pot.LITERAL}\s*)+)", entries, re.MULTILINE)
    return {make_pot.joined(text) for text in found}


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("po") / "jumpwire.pot"
    subprocess.run([sys.executable, ROOT / "po/make_pot.py", path], check=True)
    return path.read_text()


@pytest.fixture(scope="module")
def texts(template):
    return texts_in(template)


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


def test_the_page_marks_its_texts():
    page = re.sub(r"(?s){{.*?}}|<script>.*?</script>", "", make_pot.read(make_pot.PAGE))
    assert re.findall(r'(?:>|title="|aria-label=")\s*([A-Za-z][^<"]*)', page) == []
    scripts = "".join(map(make_pot.read, make_pot.files(make_pot.SCRIPTS)))
    marked = {text for _, text in make_pot.script_texts()}
    assert [text for text in re.findall(r'"([A-Z][a-z]+ [a-z][^"\n]*)"', scripts)
            if text not in marked] == []


def test_none_has_a_programmers_word(texts):
    # What a search looks through should have them, for those who come knowing them.
    search_words = {text for _, text in make_pot.after(r"\.search_words = N_", make_pot.PLAYED)}
    assert [text for text in texts - NO_JARGON - search_words
            if JARGON.search(re.sub(r"\{[^{}]*\}", "", text))] == []


def test_the_window_says_nothing_of_how_a_file_is_written(template):
    shown = texts_in("\n".join(filter(IN_THE_WINDOW.search, template.split("\n\n"))))
    assert "Add an Object" in shown
    assert [text for text in shown if FILE_WORDS.search(text)] == []
