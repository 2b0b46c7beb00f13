"""Seeing the logic run beside the game, and pausing it at breakpoints."""
from logic import Logic
from preview import Preview
from running import Running, title_of

SHARED = """<game format="1" width="160" height="120" tile-size="8" background="#00f">
  <logic><variable name="ticks" value="0"/>
    <node id="1" type="always" at="0,0"/>
    <node id="2" type="change-variable" at="240,0" variable="ticks" by="1"/>
    <wire from="1.next" to="2.run"/></logic>
  <subgraph name="Count"><logic><variable name="total" value="0"/>
    <node id="1" type="flow-in" at="0,0"/><node id="2" type="input" at="0,160" name="Size"/>
    <node id="3" type="change-variable" at="340,0" variable="total"/>
    <node id="4" type="flow-out" at="340,160"/>
    <wire from="1.next" to="3.run"/><wire from="2.value" to="3.by"/>
    <wire from="3.next" to="4.run"/></logic></subgraph>
  <behaviour name="Twice"><logic><node id="1" type="always" at="0,0"/>
    <node id="2" type="subgraph" at="240,0" subgraph="Count" size="3"/>
    <node id="3" type="subgraph" at="240,160" subgraph="Count" size="40"/>
    <wire from="1.next" to="2.run"/><wire from="2.next" to="3.run"/></logic></behaviour>
  <object-type name="Counter" colour="#f00"><use behaviour="Twice"/></object-type>
  <object-type name="Rock" colour="#0f0"><hitbox x="0" y="0" width="80" height="60"/>
    <logic><node id="7" type="always" at="0,0"/></logic></object-type>
  <room name="Room" columns="20" rows="15">
    <object name="counter" type="Counter" x="0" y="0"/>
    <object name="rock" type="Rock" x="40" y="30"/></room>
  <map start="Start"><location name="Start" room="Room" x="0" y="0"/></map>
</game>"""


def test_the_tutorial_runs_beside_its_game(open_editor, tutorial):
    editor = open_editor(tutorial)
    preview = Preview(editor)
    preview.restart()
    preview.step(4)
    editor.keys("F4")
    running = Running(editor)
    running.shows("player")
    running.says(10, "Just ran", "Left by Next")
    running.show_all()
    running.says(9, "A is 103", "B is 3", "Gives 106 as Result")
    running.says(18, "Left by False")
    running.says(31, "Has never run")

    preview.step(6)
    running.says(29, "A is 2 (down)")
    running.says(31, "Just ran")
    running.says(19, "Has never run")
    preview.step(1, holding=["space"])
    running.says(19, "Just ran", "Value is -7")
    preview.step(1)
    running.says(18, "Left by False")
    assert not {"Just ran", "Has never run"} & set(running.rows(19))

    # With the focus, the canvas has the keys, and edits the game.
    editor.click(title_of(running, 20))
    editor.find_text("The keys edit the logic")
    editor.keys("Delete")
    editor.wait(lambda: 20 not in running.nodes(), "the node to go")
    editor.keys("ctrl+z")
    editor.wait(lambda: 20 in running.nodes(), "the node to come back")
    editor.keys("F4")
    editor.gone("Running Logic")
    editor.wait_for_focus(preview.screen)


def test_a_breakpoint_pauses_before_its_node(open_editor, tutorial):
    editor = open_editor(tutorial)
    preview = Preview(editor)
    preview.restart()
    logic = Logic(editor)
    editor.click(title_of(logic, 10))
    editor.keys("shift+b")
    editor.wait_for_focus(editor.find("Condition"))
    editor.type("y_velocty = 3")
    editor.keys("Return")
    editor.find_text("Did you mean “y_velocity”?")
    editor.keys("ctrl+a")
    editor.type("y_velocity = 3")
    editor.keys("Return")
    logic.wait_for_row(10, "Pause point, only if y_velocity = 3")
    assert not editor.title().startswith("•")

    editor.keys("F5")
    editor.find("Paused before Set Variable acts.")
    running = Running(editor)
    running.says(10, "Paused here")
    preview.wait_for_frame(4)
    editor.keys("F11")
    running.says(11, "Paused here", "Y is 106")
    assert preview.position() == (23, 103)
    editor.keys("F11")
    running.says(12, "Paused here")
    assert (preview.position(), preview.value("y_velocity")) == ((23, 106), "3")
    editor.keys("F7")
    editor.wait(lambda: preview.value("y_velocity") == "4", "the frame to be finished")
    assert preview.frame() == 4

    editor.click(running.box(12).at(0.99, 0.01))
    running.says(12, "Pause point")
    editor.keys("F6")
    preview.wait_for_frame(5)
    running.says(12, "Paused here")
    preview.change("speed", "2")
    editor.find_text("This frame ended first.")
    editor.keys("F6")
    preview.wait_for_frame(6)
    editor.activate("2 Pause Points", "push button")
    editor.find("Only if y_velocity = 3")
    running.pick("Remove All Pause Points")
    editor.click(editor.find("Continue", "push button"))
    preview.let_run(20)


def test_behaviours_subgraphs_and_other_owners(open_editor, tmp_path, tutorial):
    game = tmp_path / "shared.jumpwire"
    game.write_text(SHARED, encoding="utf-8")
    editor = open_editor(game)
    preview = Preview(editor)
    editor.click(editor.find("Logic", within=preview.tab))
    running = Running(editor)
    running.shows("counter › Twice")
    running.says(3, "Just ran")
    editor.click(preview.screen)
    running.shows("rock")
    running.choose("The Game")
    running.says(2, "Just ran")
    editor.click(preview.screen)
    running.shows("rock")

    preview.select("counter")
    running.shows("counter › Twice")
    running.wait_for_nodes([1, 2, 3])
    editor.click(title_of(running, 3), times=2)
    running.shows("counter › Twice › Count")
    running.says(3, "By is 40")
    editor.click(title_of(running, 3), button=3)
    editor.find("Pause the Game Here")
    editor.keys("g")
    running.says(3, "Paused here", "By is 3")
    frame = preview.frame()
    editor.keys("F6")
    running.says(3, "Paused here", "By is 40")
    assert preview.frame() == frame
    editor.click(editor.find("Back to the Logic That Uses This"))
    running.shows("counter › Twice")
    editor.find_text("Drag the timeline to rewind.")  # The graph's own hints have come and gone.

    running.choose("The Game")
    running.shows("The Game")
    editor.keys("ctrl+o")
    editor.choose_file("Open Game", tutorial)
    editor.tab("Preview")
    running.shows("player")
