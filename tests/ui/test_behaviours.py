"""A built-in behaviour is attached, tuned, opened and changed in the real window."""
from xml.etree import ElementTree

from inspector import Inspector
from logic import Logic
from preview import Preview
from room import Room

# The hero is as plain as can be: it does not even collide with tiles.
FIELD = f"""\
<game title="Field">
  <tile id="1" name="Ground" collision="all"/>
  <object-type name="Hero"/>
  <room name="Field" columns="20" rows="2">
    <layer>{"0 " * 20}{"1 " * 20}</layer>
    <object name="hero" type="Hero" x="160" y="0"/>
  </room>
</game>"""


def after_running_right(editor):
    preview = Preview(editor)
    preview.restart()
    preview.step(4, holding=["Right"])
    return preview.position()


def test_platformer_is_attached_opened_and_changed(open_editor, tmp_path):
    game = tmp_path / "field.jumpwire"
    game.write_text(FIELD)
    editor = open_editor(game)
    inspector = Inspector(editor)
    editor.click(editor.sidebar("Hero"))
    inspector.press("Attach Behaviour")
    assert "Runs and jumps" in editor.describe(editor.find("Platformer", "push button"))
    editor.type("runs and jumps")
    editor.gone("Lift", "push button")
    editor.keys("Return")
    inspector.fill("Run speed", 3)
    assert not inspector.has("Acceleration")
    inspector.press("Running")
    inspector.fill("Acceleration", 1)
    assert editor.assets()[-1] == "Platformer"
    assert after_running_right(editor) == (160 + 1 + 2 + 3 + 3, 0)

    editor.tab("Room")
    inspector.press("Open Behaviour")
    editor.find("Logic of Platformer")
    logic = Logic(editor)
    editor.click(editor.find("Open What It Uses", "push button"))
    logic.pick("Platformer Controls")
    editor.sidebar("Platformer Controls")
    editor.save()
    steering = ElementTree.parse(game).find(".//node[@formula='keys right - keys left']")
    editor.click(logic.value(int(steering.get("id")), "Formula"))
    editor.keys("ctrl+a")
    editor.type("keys left - keys right")
    editor.keys("Return")
    editor.click(editor.find("Back to Hero", "push button"))
    editor.find("Logic of Hero")
    assert after_running_right(editor) == (160 - 1 - 2 - 3 - 3, 0)

    # One object has a value of its own, and then its type's again.
    Room(editor).select("hero")
    inspector.fill("Run speed of Platformer", 1)
    editor.wait(lambda: inspector.has("Reset Run speed of Platformer"), "the value to be its own")
    inspector.press("Reset Run speed of Platformer")
    assert inspector.field("Run speed of Platformer") == "3"
