"""An editor that is left alone does no work."""
import collections
import pathlib
import re

from logic import Logic


def wait_for_rest(editor, view):
    """Its main thread sleeps through ten looks in a row. A view that keeps asking to be laid out or
    drawn wakes it every frame or two."""
    status = pathlib.Path(f"/proc/{editor.process.pid}/status")
    looks = collections.deque(maxlen=10)

    def is_at_rest():
        looks.append(tuple(re.findall(r"^(?:State|voluntary_ctxt_switches):\s*(\w+)",
                                      status.read_text(), re.MULTILINE)))
        return looks.count(looks[-1]) == looks.maxlen and looks[-1][0] == "S"
    editor.wait(is_at_rest, f"{view} to come to rest")


def test_the_views_come_to_rest(open_editor, tutorial):
    editor = open_editor(tutorial)
    editor.add_asset("Tile", "Second")
    editor.hover("Room Canvas")
    editor.keys("b")
    editor.find("Second in the Palette")
    wait_for_rest(editor, "the room, with its palette,")
    editor.click(editor.sidebar("Map"))
    editor.gone("Room Canvas")
    wait_for_rest(editor, "the map")
    editor.hover(Logic(editor).canvas)
    wait_for_rest(editor, "the logic")
