"""Values edited in place, notes, the order of triggers and the variables panel."""
from sample_logic import ALWAYS, GET, MATH, MOVE, SampleLogic

LANDER = """
  <object-type name="Lander">
    <logic>
      <node id="1" type="collided"/>
      <node id="2" type="and" mode="bitwise" b="2"/>
      <wire from="1.sides" to="2.a"/>
    </logic>
  </object-type>"""


def test_numbers_are_typed_in_place(logic):
    editor = logic.editor
    logic.type_value(MATH, "B", " -2.50 ")
    logic.wait_for_row(MATH, "B: -2.5")
    logic.type_value(MATH, "B", "fast")
    editor.find_text("“fast”")
    editor.click(logic.value(MATH, "B"))
    editor.type("9")
    editor.keys("Escape")
    assert logic.saved().nodes[MATH]["b"] == "-2.5"

    editor.click(logic.value(MOVE, "Y"))
    editor.type("12")
    editor.click(logic.empty())
    assert logic.saved().nodes[MOVE]["y"] == "12"
    editor.click(logic.value(MOVE, "Y"))
    editor.keys("BackSpace", "Return")
    logic.wait_for_row(MOVE, "Y: stays")
    assert "y" not in logic.saved().nodes[MOVE]


def test_choices_and_variables_are_picked_from_a_list(logic):
    logic.pick_value(MATH, "Operation", "÷ divide")
    logic.editor.click(logic.value(GET, "Variable"))
    logic.pick("New Variable…")
    logic.editor.wait_for_focus(logic.editor.find("Value", "text"))
    logic.editor.type("lives")
    logic.editor.keys("Return")
    saved = logic.saved()
    assert (saved.nodes[MATH]["op"], saved.nodes[GET]["variable"]) == ("divide", "lives")
    assert saved.variables == {"speed": "2", "lives": "0"}


def test_sides_show_as_directions_in_a_graph_that_had_no_layout(open_editor, tmp_path):
    logic = SampleLogic(open_editor, tmp_path, LANDER)
    assert logic.output(1, "Sides")[0] < logic.input(2, "A")[0]
    assert "B: down" in logic.rows(2)
    logic.editor.click(logic.value(2, "B"))
    logic.editor.find("right", "check box")
    logic.editor.keys("Tab", "Tab", "Tab", "space", "Escape")
    assert logic.saved().nodes[2]["b"] == str(2 + 8)


def test_a_note_keeps_its_lines_and_its_markup_as_text(logic):
    note = logic.add("note", logic.empty())
    logic.editor.wait_for_focus(logic.editor.find("Note Text"))
    logic.editor.type("<b>Run & jump")
    logic.editor.keys("Return")
    logic.editor.type("second line")
    logic.editor.click(logic.empty(2))
    assert logic.saved().nodes[note]["text"] == "<b>Run & jump\nsecond line"


def test_a_new_trigger_runs_last_until_its_order_is_changed(logic):
    def running_order():
        nodes = logic.saved().nodes
        return sorted((ALWAYS, added), key=lambda id: (float(nodes[id].get("order", 0)), id))
    added = logic.add("always", logic.empty())
    assert running_order() == [ALWAYS, added]
    logic.editor.click(logic.rank(added))
    logic.pick("Run first")
    assert running_order() == [added, ALWAYS]


def test_a_variable_is_added_given_a_value_and_dragged_in(logic):
    logic.add_variable("Größe")
    logic.editor.fill("Starting value of Größe", "0.25")
    getter = logic.drag_variable("Größe", "Get", logic.empty())
    setter = logic.drag_variable("Größe", "Set", logic.empty(1))
    saved = logic.saved()
    assert saved.variables == {"speed": "2", "Größe": "0.25"}
    assert [(saved.nodes[id]["type"], saved.nodes[id]["variable"]) for id in (getter, setter)] == [
        ("get-variable", "Größe"), ("set-variable", "Größe")]


def test_renaming_follows_uses_and_deleting_says_what_is_left(logic):
    editor = logic.editor
    logic.add_variable("top speed")
    logic.variable_menu("speed", "Rename")
    editor.type("top speed")
    editor.keys("Return")
    editor.find_text("already")
    logic.variable_menu("speed", "Rename")
    editor.type("pace")
    editor.keys("Return")
    logic.wait_for_row(GET, "Variable: pace")
    assert list(logic.saved().variables) == ["pace", "top speed"]

    logic.variable_menu("pace", "Delete")
    editor.find_text("1 node still uses “pace”")
    assert list(logic.saved().variables) == ["top speed"]
    editor.keys("ctrl+z", "ctrl+z")
    logic.wait_for_row(GET, "Variable: speed")
