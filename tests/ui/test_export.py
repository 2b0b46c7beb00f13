"""The Export dialog. What the exports themselves do is tested in tests/export."""
import contextlib
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from desktop import active_window, another_window, run, start
from export_dialog import TITLE, ExportDialog
from sample_games import edit

PLAYERS = Path(os.environ["JUMPWIRE"]).resolve().parent / "editor/players"
NAMES = {"Game Site": ("web", "Simple Platformer-web.zip"),
         "Windows": ("windows", "Simple Platformer-windows.zip"),
         "Linux": ("linux", "Simple Platformer-linux"),
         "Web Page": ("web", "Simple Platformer.html")}


def as_the_command_exports(game, target):
    name, output = NAMES[target][0], game.parent / "command" / NAMES[target][1]
    output.parent.mkdir(exist_ok=True)
    run(os.environ["JUMPWIRE"], "export", game, "--target", name, "-o", output)
    return output.read_bytes()


def quit_from(dialog):
    dialog.close()
    dialog.editor.keys("ctrl+q")
    assert dialog.editor.process.wait() == 0


class StandIns:
    """A browser, a file manager and Wine that only write down what they were given."""

    def __init__(self, home):
        self.home = home
        self.environment = {"PATH": str(home / "bin"), "XDG_DATA_DIRS": str(home / "share")}
        (home / "bin").mkdir()
        (home / "share").mkdir()
        for kept in ("glib-2.0", "icons", "mime"):
            (home / "share" / kept).symlink_to("/usr/share/" + kept)

    def add(self, name, opens=None):
        program = self.home / "bin" / name
        program.write_text(f'#!/bin/sh\necho "$1" >"{self.home}/{name}.given"\n')
        program.chmod(0o755)
        if opens:
            folder = self.home / "share/applications"
            folder.mkdir(exist_ok=True)
            (folder / f"{name}.desktop").write_text(
                f"[Desktop Entry]\nType=Application\nName={name}\nExec={program} %f\n")
            (folder / "mimeapps.list").write_text(f"[Default Applications]\n{opens}={name}.desktop")

    def given(self, editor, name):
        note = self.home / f"{name}.given"
        path = editor.wait(lambda: note.exists() and note.read_text().rstrip("\n"), name)
        note.unlink()
        return Path(path)


@pytest.fixture
def stand_ins(tmp_path):
    return StandIns(tmp_path)


def test_each_target_gives_what_the_command_does_and_tells_its_size(open_editor, example):
    editor = open_editor(example)
    dialog = ExportDialog(editor, lambda: editor.click(editor.find("Export…", "push button")))
    assert dialog.target() == "Web Page"
    for target, (_, name) in NAMES.items():
        path = dialog.export(target)
        assert path == example.parent / name
        assert path.read_bytes() == as_the_command_exports(example, target)
        size = path.stat().st_size
        amount = f"{size / 1e3:.1f} kB" if size < 1e6 else f"{size / 1e6:.1f} MB"
        assert dialog.says("Exported:").split() == ["Exported:", *amount.split()]


def test_the_keyboard_alone_exports_an_unsaved_game_as_it_stands(open_editor, tmp_path):
    editor = open_editor()
    editor.keys("ctrl+comma")
    editor.wait_for_window("Game Settings")
    editor.keys("ctrl+a")
    editor.type("<b>A/B</b> & co")
    editor.keys("Return", "Escape")
    editor.wait_for_window("• <b>A/B</b> & co – Jumpwire")
    for _ in range(2):
        dialog = ExportDialog(editor)
        editor.keys("Return")
        editor.wait_for_focus(dialog.button("Run"))
        assert dialog.destination() == tmp_path / "b A B b & co.html"
        dialog.close()
    [page] = tmp_path.glob("*.html")
    assert "<title>&lt;b&gt;A/B&lt;/b&gt; &amp; co</title>" in page.read_text()


def test_it_remembers_the_choices_but_not_one_games_file_for_another(open_editor, example):
    folder = example.parent / "Zoë's games/ゲーム 1"
    folder.mkdir(parents=True)
    dialog = ExportDialog(open_editor(example))
    dialog.choose("Windows")
    dialog.change(folder / "Simple Platformer-windows")
    assert dialog.export() == folder / "Simple Platformer-windows.zip"
    quit_from(dialog)

    dialog = ExportDialog(open_editor(example))
    assert (dialog.target(), dialog.export()) == ("Windows", folder / NAMES["Windows"][1])
    dialog.choose("Linux")
    assert dialog.destination() == folder / NAMES["Linux"][1]
    quit_from(dialog)

    dialog = ExportDialog(open_editor(shutil.copy(example, example.with_name("other.jumpwire"))))
    assert dialog.target() == "Linux"
    assert dialog.export("Windows") == folder / "Simple Platformer-windows 2.zip"


def test_damaged_choices_count_as_none(open_editor, example):
    path = example.parent / ".config/jumpwire/export.ini"
    path.parent.mkdir(parents=True)
    editor = open_editor(example)
    for settings in ["[Last]\ntarget=mac\nfolder=/gone/%zz\n", "\0\0["]:
        path.write_text(settings)
        dialog = ExportDialog(editor)
        assert dialog.destination() == example.parent / NAMES["Web Page"][1]
        dialog.close()


def test_a_failure_is_explained_and_the_game_itself_is_never_replaced(open_editor, example):
    folder, before = example.parent / "usb", example.read_bytes()
    folder.mkdir()
    editor = open_editor(example)
    dialog = ExportDialog(editor)
    dialog.choose("Linux")
    dialog.change(folder / "game")
    folder.rmdir()
    dialog.press("Export")
    assert "Choose another name or folder" in dialog.says("could not be written")

    folder.mkdir()
    (folder / "game").symlink_to(example)
    dialog.press("Export")
    dialog.says("the game itself")
    assert example.read_bytes() == before
    (folder / "game").unlink()
    assert dialog.export().read_bytes() == as_the_command_exports(example, "Linux")


def test_it_shows_progress_and_can_be_closed_meanwhile(open_editor, example):
    """A named pipe is a disk that is as slow as the test likes."""
    editor = open_editor(example)
    dialog = ExportDialog(editor)
    pipe = dialog.destination()
    os.mkfifo(pipe)
    dialog.press("Export")
    bar = editor.find(role="progress bar", within=dialog.window)
    editor.wait(lambda: bar.queryValue().currentValue == 1, "all but the writing to be done")
    dialog.close()
    editor.add_asset("Tile", "Meanwhile")
    assert pipe.read_bytes() == as_the_command_exports(example, "Web Page")
    assert ExportDialog(editor).export().is_file()


def test_a_game_with_errors_gets_its_problems_which_lead_to_their_nodes(open_editor, tutorial):
    edit(tutorial, "<logic>", '<logic><node id="90" type="get-variable" variable="lives"/>')
    editor = open_editor(tutorial)
    dialog = ExportDialog(editor)
    editor.keys("alt+e")
    editor.click(editor.find(lambda text: "unknown variable “lives”" in text, "label",
                             dialog.window))
    dialog.wait_until_closed()
    assert editor.shown_tab() == "Logic"
    assert list(tutorial.parent.glob("*.html")) == []

    dialog = ExportDialog(editor)
    dialog.press("Add Variable")
    assert dialog.export().is_file()


def test_a_missing_player_names_the_command_and_is_found_once_added(open_editor, example):
    players = shutil.copytree(PLAYERS, example.parent / "players",
                              ignore=shutil.ignore_patterns("*.exe", "*.p"))
    editor = open_editor(example, JUMPWIRE_PLAYERS=str(players))
    dialog = ExportDialog(editor)
    assert dialog.export("Web Page").is_file()
    dialog.choose("Windows")
    dialog.says("./dev build")
    assert editor.box(dialog.window).height < 680, "it would not fit a small screen"
    assert not editor.is_in_state(dialog.button("Export"), "sensitive")
    with another_window():
        shutil.copy(PLAYERS / "windows-player.exe", players)
    editor.gone(lambda text: "./dev build" in text)
    assert zipfile.is_zipfile(dialog.export())


def test_the_chosen_icon_is_exported_and_saved_and_can_be_undone(open_editor, example):
    picture = re.search("<picture>.*?</picture>", example.read_text(), re.DOTALL)[0]
    edit(example, "<room ", f'<object-type name="Gem">{picture}</object-type><room ')
    first = as_the_command_exports(example, "Web Page")
    editor = open_editor(example)
    dialog = ExportDialog(editor)
    editor.click(editor.find("Icon", "label", dialog.window))
    editor.find("Gem", "label", dialog.window)
    editor.keys("Down", "Return")
    editor.wait(lambda: editor.has(lambda text: text.startswith("• ")), "the unsaved mark")
    page = dialog.export()
    dialog.close()
    editor.save()
    assert 'icon="Gem"' in example.read_text()
    assert first != page.read_bytes() == as_the_command_exports(example, "Web Page")
    editor.keys("ctrl+z")
    editor.save()
    assert "icon=" not in example.read_text()


def test_run_starts_each_target(open_editor, example, stand_ins):
    stand_ins.add("browser", "text/html")
    editor = open_editor(example, **stand_ins.environment)
    dialog = ExportDialog(editor)
    dialog.export().unlink()
    dialog.press("Run")
    dialog.says("moved or deleted")
    page = dialog.export()
    dialog.press("Run")
    assert stand_ins.given(editor, "browser") == page

    dialog.export("Game Site")
    dialog.press("Run")
    assert stand_ins.given(editor, "browser").read_bytes() == page.read_bytes()

    with zipfile.ZipFile(dialog.export("Windows")) as archive:
        dialog.press("Run")
        dialog.says("needs Wine")
        stand_ins.add("wine")
        editor.keys("alt+r")
        program = stand_ins.given(editor, "wine")
        for path in (program, program.with_suffix(".pack")):
            assert path.read_bytes() == archive.read("Simple Platformer" + path.suffix)

    dialog.choose("Linux")
    editor.keys("alt+e")
    editor.wait_for_focus(dialog.button("Run"))
    editor.keys("Return")
    editor.wait(lambda: editor.title() == "Simple Platformer", "the game's window")
    game = active_window()
    editor.keys("alt+F4")
    editor.wait(lambda: active_window() != game and editor.title() == TITLE, "the game to end")


def test_why_it_did_not_run_covers_no_button_and_goes_with_its_export(open_editor, example,
                                                                      stand_ins):
    editor = open_editor(example, **stand_ins.environment)
    dialog = ExportDialog(editor)
    dialog.export()
    for button, lack in [("Run", "No web browser"), ("Show in Folder", "No file manager")]:
        dialog.press(button)
        message, row = editor.box(editor.find_text(lack)), editor.box(dialog.button(button))
        assert message.y >= row.y + row.height
        assert editor.box(dialog.window).height < 680, "it would not fit a small screen"
    dialog.choose("Linux")
    assert not editor.has(lambda text: "No file manager" in text)


FILE_MANAGER = """
import sys
from gi.repository import Gio, GLib
NAME = "org.freedesktop.FileManager1"
def answer(bus, sender, path, interface, method, arguments, call):
    print(*arguments[0], flush=True)
    call.return_value() if sys.argv[1] == "able" else call.return_dbus_error(NAME + ".No", "")
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/FileManager1", Gio.DBusNodeInfo.new_for_xml(
    f'<node><interface name="{NAME}"><method name="ShowItems"><arg type="as"/><arg type="s"/>'
    '</method></interface></node>').interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print(flush=True))
GLib.MainLoop().run()
"""


@pytest.mark.parametrize("manager", ["able", "unable"])
def test_show_in_folder_selects_the_file_or_opens_its_folder(open_editor, example, stand_ins,
                                                             manager):
    stand_ins.add("files", "inode/directory")
    with contextlib.ExitStack() as stack:
        service = start(stack, sys.executable, "-c", FILE_MANAGER, manager)
        assert service.stdout.readline() == "\n"
        editor = open_editor(example, **stand_ins.environment)
        dialog = ExportDialog(editor)
        page = dialog.export()
        dialog.press("Show in Folder")
        assert service.stdout.readline() == page.as_uri() + "\n"
        if manager == "unable":
            assert stand_ins.given(editor, "files") == page.parent
