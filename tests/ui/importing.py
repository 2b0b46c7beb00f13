"""Bringing files into the editor, by its dialog or from another program's window."""
import contextlib
import sys
import wave

from desktop import active_window, run, start, wait_for

FILE_MANAGER = """
import sys, gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk
uris = "".join(Gio.File.new_for_path(path).get_uri() + "\\r\\n" for path in sys.argv[1:])
window = Gtk.Window(title="Files", decorated=False, default_width=50, default_height=50)
window.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(
    "text/uri-list", GLib.Bytes(uris.encode()))))
window.present()
GLib.MainLoop().run()
"""


def choose_import(editor, path):
    editor.file_menu("Import…")
    editor.choose_file("Import", path)


def import_dialog(editor, name):
    title = f"Import “{name}”"
    editor.wait_for_window(title)
    return editor.message(title)


def answer_import(editor, name, button="Import"):
    editor.find(button, "push button", import_dialog(editor, name)).queryAction().doAction(0)
    editor.wait(lambda: editor.title() not in ("", f"Import “{name}”"), "the dialog to close")


def type_cut(editor, dialog, field, number):
    editor.click(editor.box(editor.find(field, "spin button", dialog)).at(0.15))
    editor.keys("ctrl+a")
    editor.type(str(number))


@contextlib.contextmanager
def dropping(editor, *paths):
    """The files are dropped on the middle of the window, from one that lasts for the block."""
    left, top = editor.origin()
    with contextlib.ExitStack() as stack:
        start(stack, sys.executable, "-c", FILE_MANAGER, *paths)
        editor.wait_for_window("Files")
        run("xdotool", "windowmove", "--sync", wait_for(active_window, "a window"), 0, 0)
        editor.drag_and_drop((20, 20), (left + 640, top + 360))
        yield


def write_wav(path):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)) * 8)
    return path
