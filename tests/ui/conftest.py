import pathlib
import shutil

import pytest

from desktop import private_desktop, run, screenshot
from driver import Editor
from sample_logic import SampleLogic
from sample_room import SampleRoom

ROOT = pathlib.Path(__file__).resolve().parents[2]
# Those that a test which fails may leave down.
HELD_KEYS = "shift ctrl space Left Right Up Down 25 38 39 40".split()


def pytest_configure(config):
    # pyatspi itself calls what AT-SPI has deprecated.
    config.addinivalue_line("filterwarnings", "ignore:Atspi:DeprecationWarning")


@pytest.fixture(scope="session", autouse=True)
def desktop(tmp_path_factory):
    with private_desktop(tmp_path_factory.mktemp("desktop")):
        yield


@pytest.fixture
def open_editor(tmp_path):
    """Starts editors, and leaves a picture of the screen in the test's folder afterwards."""
    editors = []

    def start(game=None, **environment):
        editors.append(Editor(tmp_path, game, **environment))
        return editors[-1]
    yield start
    screenshot().save(tmp_path / "screen.jpg")
    run("xdotool", "mouseup", 1, "mouseup", 2, "keyup", "--delay", 0, *HELD_KEYS)
    for editor in editors:
        editor.close()


@pytest.fixture
def logic(open_editor, tmp_path):
    return SampleLogic(open_editor, tmp_path)


@pytest.fixture
def room(open_editor, tmp_path):
    return SampleRoom(open_editor, tmp_path)


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    """For LOCPATH. It has de_DE.UTF-8, whose decimal mark is a comma."""
    folder = tmp_path_factory.mktemp("locales")
    run("localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8")
    return str(folder)


@pytest.fixture
def azerty():
    run("setxkbmap", "fr")
    # The keyboard that xdotool types on takes its layout from the server at its next key.
    run("xdotool", "key", "shift")
    yield
    run("setxkbmap", "us")
    run("xdotool", "key", "shift")


@pytest.fixture
def example(tmp_path):
    """A copy of the example game."""
    return pathlib.Path(shutil.copy(ROOT / "projects/simple-platformer.jumpwire", tmp_path))


@pytest.fixture
def tutorial(tmp_path):
    """A copy of the four-flow game that has no pictures."""
    return pathlib.Path(shutil.copy(ROOT / "tests/cases/tutorial.jumpwire", tmp_path))
