"""The window in a made-up language."""
import re
from xml.etree import ElementTree

import pytest

from language import SIGN, made_up_language

# GTK and libadwaita have catalogues of their own.
THE_TOOLKITS = {"Minimize", "Maximize", "Close", "Dismiss", "(None)", "GtkLabel"}


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    return made_up_language(tmp_path_factory.mktemp("language"))


def english_in(editor):
    return {text for text in editor.labels()
            if re.search("[A-Za-z]{2}", text) and SIGN not in text} - THE_TOOLKITS


def expect_hints(editor, *hints):
    for hint in hints:
        editor.find_text(hint)
    assert english_in(editor) <= {"Jumpwire", "Assets"}


def test_an_empty_game_says_what_to_do_next_in_that_language(open_editor, language):
    editor = open_editor(welcome=True, **language)
    expect_hints(editor, "Pick one on the right to begin")
    editor.click(editor.find("Empty" + SIGN, "push button"))
    expect_hints(editor, "Floors and walls are painted with tiles")
    editor.tab("Logic")
    expect_hints(editor, "Add an object, such as a player")
    editor.tab("Preview")
    editor.keys("F4", "F8")
    expect_hints(editor, "drag an object from the sidebar", "Right-click to add one",
                 "press F5 and play")


def test_so_does_each_empty_thing(open_editor, language, tmp_path):
    game = tmp_path / "1.2"  # Its own names are too short to be taken for English.
    game.write_text('<game format="1" title="0"><action name="A"/><sprite name="S"/>'
                    '<behaviour name="B"/><object-type name="O"/>'
                    '<room name="R" columns="4" rows="4"/><screen name="C"/></game>')
    editor = open_editor(game, **language)
    for name, hint in [("C", "Click Score, Text or another"), ("S", "Press + to play the frames"),
                       ("A", "Give it a key"), ("O", "Press + for ready-made logic")]:
        editor.click(editor.sidebar(name))
        expect_hints(editor, hint)
    editor.tab("Logic")
    expect_hints(editor, "Click Always in the list of nodes", "Name one below")
    editor.click(editor.sidebar("B"))
    editor.click(editor.find("In Words" + SIGN, "label"))
    editor.keys("ctrl+shift+f")
    expect_hints(editor, "as you would for an object", "Add a trigger, and its flow",
                 "Type a name, a kind of node")


def test_every_text_in_sight_is_translated(open_editor, example, language):
    own = {"Assets", example.name} | {
        element.get(name) for element in ElementTree.parse(example).iter()
        for name in ("name", "title")}
    editor = open_editor(example, **language)

    def untranslated():
        return english_in(editor) - own

    editor.find("Room Canvas" + SIGN)
    assert untranslated() == set()
    editor.tab("Preview")
    editor.find("Game Screen" + SIGN)
    assert untranslated() == set()

    editor.tab("Logic")
    editor.wait_for_focus(editor.find("Logic Canvas" + SIGN))
    editor.keys("ctrl+f")
    editor.type("countdown")
    editor.keys("F1")
    editor.find(lambda text: text.endswith("the game starts again." + SIGN))
    editor.wait_for_window(f"Help: Race Against the Clock{SIGN}")
    editor.keys("Return")
    editor.wait(lambda: editor.title().startswith("•"), "the example")
    editor.keys("ctrl+f", "ctrl+a")
    editor.type("trampoline")
    editor.keys("Return")
    editor.find_text("now has the behaviour")
    editor.save()
    saved = example.read_text()
    for text in ("Time is up!", "Time: {time left}", "Extra height", "A sound to play each time."):
        assert f'"{text}{SIGN}"' in saved
    assert '<use behaviour="Spring"' in saved and f'<sound name="Boing{SIGN}"' in saved
    editor.sidebar(f"Spring{SIGN} (Spring){SIGN}")
