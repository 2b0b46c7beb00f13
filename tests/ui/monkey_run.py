"""Thousands of random clicks, drags and keys, on every page of the editor under the sanitisers.

JUMPWIRE_MONKEY_SEED tries other actions, and JUMPWIRE_MONKEY_PAGES only the pages whose names it
lists, with commas between.
"""
import contextlib
import functools
import os
import pathlib
import subprocess
import tempfile

import pytest

from desktop import run
from driver import Editor
from monkey import Monkey

TESTS = pathlib.Path(__file__).resolve().parents[1]
SEED = os.environ.get("JUMPWIRE_MONKEY_SEED", "1")


def button(name, then_shows):
    def press(editor):
        editor.activate(name, "push button")
        editor.find(then_shows)
    return press


def panel(page, with_logic):
    def arrange(editor):
        preview = editor.find("Game Preview")
        if editor.has("Running Logic", within=preview) != with_logic:
            editor.click(editor.find("Logic", "label", preview))
        editor.click(editor.find(page, "page tab", preview))
    return arrange


def explore(editor):
    if not editor.has("Explore Results"):
        editor.click(editor.find("Explore", "label"))
    editor.find("Explore Results")


# Each page's name, its asset, its tab, any further step that opens it, and the number of actions.
STUDIO = [
    ("room", "Yard", "Room", None, 220),
    ("tile", "Pond", "Room", None, 80),
    ("object type", "Bat", "Room", None, 80),
    ("tile's pixels", "Rock", "Tile", button("Draw", "Drawing Area"), 100),
    ("icon", "Game", "Game", button("Draw Icon", "Drawing Area"), 30),
    ("object editor", "Bat", "Object", button("Hitbox and Animations", "Picture Area"), 120),
    ("screen", "Play", "Screen", None, 100),
    ("brush", "Pair", "Brush", None, 60),
    ("map", "Map", "Map", None, 100),
    ("sprite", "Wings", "Sprite", None, 160),
    ("effect", "Blip", "Sound", None, 100),
    ("tune", "Tune", "Sound", None, 120),
    ("recording", "Tick", "Sound", None, 30),
    ("action", "fire", "Action", None, 30),
    ("behaviour", "Count", "Behaviour", None, 30),
    ("subgraph", "Spare", "Subgraph", None, 30),
    ("game", "Game", "Game", None, 50),
    ("logic", "Bat", "Logic", None, 160),
    ("shared logic", "Count", "Logic", None, 60),
    ("preview", "Yard", "Preview", None, 60),
    ("everywhere", "Yard", "Room", None, 300),
]
TIME_MACHINE = [
    ("watch", "Meadow", "Preview", panel("Watch", False), 250),
    ("running logic", "Meadow", "Preview", panel("Watch", True), 300),
    ("why", "Meadow", "Preview", panel("Why?", True), 200),
    ("tests", "Meadow", "Preview", panel("Tests", False), 150),
    ("explore", "Meadow", "Room", explore, 100),
    ("everywhere", "Meadow", "Preview", None, 300),
]
ENVIRONMENT = {
    # GTK keeps much until the process ends. A critical warning is a trap, and so gets its stack.
    "ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1:handle_abort=1",
    "UBSAN_OPTIONS": "print_stacktrace=1", "G_SLICE": "always-malloc", "SDL_AUDIODRIVER": "dummy"}


def formatted(game):
    return run(os.environ["JUMPWIRE"], "format", game, "-o", "/dev/stdout")


def saved_again(game):
    """The verb refuses logic that has errors, which only an editor will open and save."""
    try:
        return formatted(game)
    except subprocess.CalledProcessError:
        home = pathlib.Path(tempfile.mkdtemp(dir=game.parent))
        copy = home / game.name
        copy.write_text(game.read_text() + "\n")  # So that the save has something to change.
        with contextlib.closing(Editor(home, copy)) as editor:
            editor.keys("ctrl+s")
            editor.wait(lambda: not copy.read_text().endswith("\n\n"), "the copy to be saved")
            editor.quit()
        return copy.read_text()


def one_of_everything():
    """Its room is large enough to paint in."""
    text = (TESTS / "formats/format-1-parts.jumpwire").read_text()
    for old, new in [
            ('sprite name="Bat"', 'sprite name="Wings"'), ('sprite="Bat"', 'sprite="Wings"'),
            ('<brush', '<sound name="Blip"/><tile id="2" name="Rock"/><brush'),
            ('"Yard" columns="4" rows="2"', '"Yard" columns="8" rows="6"'),
            ('"Play" columns="4" rows="2"', '"Play" columns="8" rows="6"'),
            ('width="32" height="16"', 'width="64" height="48"'),
            ("1 1 0 0\n", "0 " * 28 + "1 1 2 2 " * 4), ("0 0 0 1\n", "0 0 0 1 " * 11)]:
        assert old in text
        text = text.replace(old, new)
    return text


def platformer():
    return (TESTS.parent / "projects/simple-platformer.jumpwire").read_text()


@pytest.fixture
def game(make_text, tmp_path):
    path = tmp_path / "game.jumpwire"
    path.write_text(make_text())
    path.write_text(formatted(path))
    return path


@pytest.fixture
def monkey(game, open_editor, tmp_path, monkeypatch):
    settings = tmp_path / "gtk-4.0/settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-titlebar-double-click=none\n"
                        "gtk-titlebar-right-click=none\n")
    with monkeypatch.context() as patch:
        patch.setenv("JUMPWIRE", os.environ["JUMPWIRE_SANITISED"])
        editor = open_editor(game, XDG_CONFIG_DIRS=str(tmp_path), **ENVIRONMENT)
    monkey = Monkey(editor, SEED)
    yield monkey
    monkey.hands.close()


def tab_key(tab):
    return {"Logic": "alt+2", "Preview": "alt+3"}.get(tab, "alt+1")


def turn_to(editor, asset, tab, step):
    """The monkey may have folded or scrolled the sidebar, so this does not use the mouse."""
    for path, name, _ in editor.survey.read(editor.asset_list, "push button"):
        if name.startswith("Show "):
            editor.survey.do(path, "click")
    for name in ("Map", asset):
        editor.sidebar(name)
        editor.survey.select(editor.asset_list, name)
    editor.keys(tab_key(tab))
    if step:
        step(editor)
    editor.wait(lambda: editor.shown_tab() == tab, f"the {tab} tab")
    assert editor.chosen_asset() == asset


@pytest.mark.parametrize("make_text, pages, least_actions, least_edits", [
    pytest.param(one_of_everything, STUDIO, 2000, 80, id="studio"),
    pytest.param(platformer, TIME_MACHINE, 1000, 5, id="time-machine")])
def test_a_monkey_breaks_nothing_and_all_that_it_does_is_undone(
        monkey, game, pages, least_actions, least_edits):
    editor, original = monkey.editor, game.read_bytes()
    # The window's actions need no focus, and are done by the time that they answer.
    do = functools.partial(editor.survey.do, editor.survey.windows()[0].path)
    wanted = os.environ.get("JUMPWIRE_MONKEY_PAGES")
    steps = {}
    try:
        for page, asset, tab, step, count in pages:
            if wanted and page not in wanted.split(","):
                continue
            turn_to(editor, asset, tab, step)
            monkey.play(page, count, None if page == "everywhere" else tab_key(tab))

            assert not editor.warnings()

            # Whatever it has made must open again as it is.
            assert do("win.save")
            assert saved_again(game) == game.read_text()
            monkey.come_back()
            steps[page] = 0
            while do("history.undo"):
                steps[page] += 1
                assert steps[page] <= 2 * count, "Undo does not come to an end"
            assert do("win.save")
            assert game.read_bytes().splitlines(True) == original.splitlines(True)
        editor.quit()
        assert not editor.warnings()
    except Exception as failure:
        raise AssertionError("\n".join([
            f"With seed {SEED}, on the page “{page}”, after {monkey.count} actions. The last:",
            *monkey.last, editor.log.read_text()])) from failure
    if not wanted:
        assert monkey.count >= least_actions and sum(steps.values()) >= least_edits, steps
        assert sum(map(bool, steps.values())) >= len(pages) // 2, steps
