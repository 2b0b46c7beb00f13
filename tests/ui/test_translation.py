"""The window in a made-up language, in which every text is the English one with a sign after it."""
import pathlib
import re
import subprocess
import sys
from xml.etree import ElementTree

ROOT = pathlib.Path(__file__).resolve().parents[2]
SIGN = "·"
# GTK and libadwaita have catalogues of their own.
THE_TOOLKITS = {"Minimize", "Maximize", "Close", "Dismiss", "(None)", "GtkLabel"}


def made_up_language(folder):
    template, messages = folder / "jumpwire.pot", folder / "xx/LC_MESSAGES"
    messages.mkdir(parents=True)
    subprocess.run([sys.executable, ROOT / "po/make_pot.py", template], check=True)
    english = subprocess.check_output(["msgen", "--no-wrap", template], text=True)
    header, entries = english.split("\n\n", 1)
    signed = re.sub(r'^(msgstr\S* (?:".*"\n)*?".*?)((?:\\n)?"\n)(?!")', rf"\1{SIGN}\2", entries,
                    flags=re.MULTILINE)
    # The tests find the editor's window by this name.
    signed = signed.replace(f'"Assets{SIGN}"', '"Assets"')
    header = header.replace("nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n!=1")
    subprocess.run(["msgfmt", "-o", messages / "jumpwire.mo", "-"], text=True, check=True,
                   input=header + "\n\n" + signed)
    return {"JUMPWIRE_TRANSLATIONS": str(folder), "LANGUAGE": "xx", "LC_ALL": "C.UTF-8"}


def test_every_text_in_sight_is_translated(open_editor, example, tmp_path):
    own = {"Assets", "Space", example.name} | THE_TOOLKITS | {
        element.get(name) for element in ElementTree.parse(example).iter()
        for name in ("name", "title")}
    editor = open_editor(example, **made_up_language(tmp_path))

    def untranslated(within=None):
        return {text for _, text, _ in editor.survey.read(within or editor.application, "label")
                if re.search("[A-Za-z]{2}", text) and SIGN not in text and text not in own}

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
    assert '<use behaviour="Spring"' in saved
