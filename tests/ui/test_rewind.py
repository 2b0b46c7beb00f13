"""Preview's history: rewinding, changing a value, editing while playing, and Play from Here."""
from preview import Preview
from room import Room
from sample_games import write_game

# It counts its frames, and goes right by `speed` on each that Right is held.
WALKER = """
  <object-type name="Walker" colour="#00ff00">
    <logic>
      <variable name="age"/><variable name="speed" value="2"/>
      <node id="1" type="always"/><node id="2" type="change-variable" variable="age" by="1"/>
      <node id="3" type="controller-input"/><node id="4" type="get-variable" variable="speed"/>
      <node id="5" type="math" op="multiply"/><node id="6" type="object-position"/>
      <node id="7" type="math"/><node id="8" type="move-object"/>
      <wire from="1.next" to="2.run"/><wire from="2.next" to="8.run"/>
      <wire from="3.right" to="5.a"/><wire from="4.value" to="5.b"/>
      <wire from="5.result" to="7.a"/><wire from="6.x" to="7.b"/><wire from="7.result" to="8.x"/>
    </logic>
  </object-type>"""
A_WALKER = '<object name="walker" type="Walker" x="0" y="0"/>'


def test_a_play_is_rewound_changed_and_played_on(open_editor, tmp_path):
    editor = open_editor(write_game(tmp_path, WALKER, A_WALKER))
    preview = Preview(editor)
    preview.restart()
    preview.step(4, ["Right"])
    preview.change("speed", "10")
    preview.step(2, ["Right"])
    assert preview.position() == (28, 0)
    editor.keys("shift+F6")
    preview.wait_for_frame(5)
    assert preview.position() == (18, 0)

    timeline = editor.find("Timeline", within=preview.tab)
    editor.click(editor.box(timeline).at(0.9))
    preview.wait_for_frame(6)
    editor.keys("Prior")
    preview.wait_for_frame(4)
    assert editor.describe(timeline) == "Frame 4, at 0:00 · Right\n4: “speed” was set to 10"
    editor.keys("Home", "Right")
    preview.wait_for_frame(1)
    preview.step(2)  # Nothing is held, but it follows the recording.
    assert (preview.position(), preview.value("speed")) == ((6, 0), "2")

    editor.click(editor.find("Speed", "push button", preview.tab))
    editor.activate("Half Speed")
    editor.find("½×", "label", preview.tab)
    preview.play()
    editor.wait_for_focus(preview.screen)
    preview.let_run(6)
    preview.pause()
    assert (preview.position(), preview.value("speed")) == ((6, 0), "2")
    preview.change("y", "40")


def test_an_edit_keeps_the_play_and_it_can_start_at_the_pointer(open_editor, tmp_path):
    editor = open_editor(write_game(tmp_path, WALKER, A_WALKER))
    preview = Preview(editor)
    preview.restart()
    preview.step(3)
    room = Room(editor)
    room.select("walker")
    room.fill("X", "5")
    editor.tab("Preview")
    editor.wait(lambda: preview.position() == (5, 0), "the object to move")
    assert (preview.frame(), preview.value("age")) == (3, "3")

    editor.tab("Room")
    room.measure()
    editor.hover(room.at(24.5, 20.5))
    editor.keys("shift+F5")
    editor.wait(lambda: editor.shown_tab() == "Preview", "the Preview tab")
    editor.wait(lambda: preview.position() == (16, 12), "its middle to be at the pointer")
    preview.restart()
    assert preview.position() == (16, 12)
    editor.keys("F5")
    editor.wait(lambda: preview.position() == (5, 0), "the game's own start")

    editor.tab("Room")
    room.select("walker")
    editor.click(room.at(28.5, 24.5), button=3)
    editor.activate("Play from Here")
    editor.wait(lambda: editor.shown_tab() == "Preview", "the Preview tab")
    editor.wait(lambda: preview.position() == (20, 16), "the place of the menu")
