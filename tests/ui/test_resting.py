"""An editor that is left alone does no work."""
import pathlib
import re
import time

from logic import Logic

# The editor wakes once a second to look at its file, which is at most three times in a spell.
SPELL_SECONDS, MOST_WAKINGS = 2, 3


def wait_for_rest(editor, view):
    """Its main thread sleeps through a whole spell, but for those wakings. A view that keeps asking
    to be laid out or drawn wakes it every frame or two, and so does a timer that was left on."""
    status = pathlib.Path(f"/proc/{editor.process.pid}/status")
    first_seen = {}  # When each count of its sleeps was.

    def is_at_rest():
        state, sleeps = re.findall(r"^(?:State|voluntary_ctxt_switches):\s*(\w+)",
                                   status.read_text(), re.MULTILINE)
        first_seen.setdefault(int(sleeps), time.monotonic())
        since = min(seen for count, seen in first_seen.items()
                    if count >= int(sleeps) - MOST_WAKINGS)
        return state == "S" and time.monotonic() - since > SPELL_SECONDS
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
