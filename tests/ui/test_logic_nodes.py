"""Adding, choosing, moving and copying nodes."""
import pytest

from sample_logic import ALWAYS, GET, MATH, MOVE, NODES, POSITION, WIRES


def box_select_the_lower_three(logic):
    math, position = logic.box(MATH), logic.box(POSITION)
    logic.editor.drag((math.x + 60, position.y + position.height + 30),
                      (position.x + 40, math.y + 10))


def test_nodes_come_from_the_palette_by_click_search_and_drag(logic):
    editor = logic.editor
    palette = editor.find("Nodes")
    editor.click(editor.find("On Start", "list item", palette))
    logic.wait_for_nodes(NODES | {6})
    editor.keys("ctrl+f")
    editor.type("limit")
    editor.keys("Return")
    logic.wait_for_nodes(NODES | {6, 7})
    editor.drag_and_drop(editor.find("Collided", "list item", palette), logic.at(20, 20))
    logic.wait_for_nodes(NODES | {6, 7, 8})

    assert logic.box(8)[:2] == pytest.approx(logic.at(20, 20), abs=6)
    assert [logic.saved().nodes[id]["type"] for id in (6, 7, 8)] == [
        "initialise", "clamp", "collided"]


def test_a_right_click_adds_a_node_there_and_search_can_fill_it_in(logic):
    times = logic.add("multiply", logic.empty())
    setter = logic.add("set speed", logic.empty(1))
    assert logic.box(times)[:2] == pytest.approx(logic.empty(), abs=6)
    saved = logic.saved()
    assert (saved.nodes[times]["type"], saved.nodes[times]["op"]) == ("math", "multiply")
    assert (saved.nodes[setter]["type"], saved.nodes[setter]["variable"]) == (
        "set-variable", "speed")


@pytest.mark.parametrize("button", [2, 3])
def test_a_stray_button_ends_a_drag_and_loses_nothing(logic, button):
    editor = logic.editor

    def interrupted_drag(start, end):
        editor.press(start)
        editor.move(start, end)
        editor.click(end, button)
        editor.release()
    x, y = logic.header(MATH)
    interrupted_drag((x, y), (x + 31, y + 48))
    assert logic.saved().place(MATH) == (270, 190)
    interrupted_drag(logic.output(POSITION, "Y"), logic.input(MOVE, "Y"))
    interrupted_drag(logic.input(MOVE, "X"), logic.empty(2))
    assert logic.saved().wires == WIRES | {"5.y>2.y"}
    assert not editor.has("Node to Add")
    assert not editor.has(lambda text: text.startswith("Let go"))


def test_a_drag_moves_the_selection_in_one_step(logic):
    editor = logic.editor
    box_select_the_lower_three(logic)
    editor.hold("shift")
    editor.click(logic.header(GET))
    editor.let_go("shift")
    x, y = logic.header(MATH)
    editor.drag((x, y), (x + 31, y + 48))
    saved = logic.saved()
    assert [saved.place(id) for id in (ALWAYS, GET, MATH, POSITION)] == [
        (0, 0), (0, 140), (270, 190), (30, 290)]

    editor.keys("Right", "Right", "Up")
    assert logic.saved().place(MATH) == (290, 180)
    editor.keys("ctrl+z", "ctrl+z")
    assert logic.saved().place(MATH) == (240, 140)


def test_deleting_a_node_takes_its_wires_and_undo_brings_them_back(logic):
    logic.editor.click(logic.header(MATH))
    logic.editor.keys("Delete")
    logic.wait_for_nodes(NODES - {MATH})
    assert logic.saved().wires == {"1.next>2.run"}
    logic.editor.keys("ctrl+z")
    logic.wait_for_nodes(NODES)
    assert logic.saved().wires == WIRES


def test_the_menu_of_a_node_duplicates_it(logic):
    logic.editor.click(logic.header(GET), button=3)
    logic.editor.keys("u")
    logic.wait_for_nodes(NODES | {6})
    saved = logic.saved()
    assert saved.nodes[6]["variable"] == "speed"
    assert saved.place(6) != saved.place(GET)


def test_three_wired_nodes_are_pasted_twice_and_then_into_another_object(logic):
    editor = logic.editor
    editor.click(logic.header(GET))
    editor.hold("shift")
    editor.click(logic.header(MATH))
    editor.click(logic.header(MOVE))
    editor.let_go("shift")
    editor.keys("ctrl+c")
    editor.hover(logic.at(30, 20))
    for last in (8, 11):
        editor.keys("ctrl+v")
        logic.wait_for_nodes(range(1, last + 1))
    copied_math = max(id for id, title in logic.nodes().items() if title == "Math")
    logic.type_value(copied_math, "B", "5")
    saved = logic.saved()
    assert (len(saved.nodes), len(saved.wires)) == (5 + 6, 3 + 4)
    assert len({saved.place(id) for id in saved.nodes}) == 11
    assert [id for id, node in saved.nodes.items() if node.get("b") == "5"] == [copied_math]

    editor.click(editor.sidebar("Rock"))
    logic.wait_for_nodes([])
    editor.click(logic.at(30, 20))
    editor.keys("ctrl+v")
    logic.wait_for_nodes([1, 2, 3])
    rock = logic.saved("Rock")
    assert (len(rock.wires), rock.variables) == (2, {"speed": "2"})


def test_the_view_pans_and_zooms_about_the_pointer(logic):
    editor = logic.editor
    before = logic.box(MATH)
    editor.drag(logic.empty(), (logic.empty()[0] + 40, logic.empty()[1] - 25), button=2)
    editor.wait(lambda: logic.box(MATH)[:2] == (before.x + 40, before.y - 25), "the pan")
    corner = logic.box(MATH)[:2]
    editor.hold("ctrl")
    editor.click(corner, button=4)
    editor.let_go("ctrl")
    editor.wait(lambda: logic.box(MATH).width > before.width, "the zoom")
    assert logic.box(MATH)[:2] == pytest.approx(corner, abs=2)
    editor.keys("ctrl+0")
    editor.wait(lambda: logic.box(MATH) == before, "everything to be in sight again")
    assert not editor.title().startswith("•")


def test_hovering_over_a_node_or_a_port_shows_its_help(logic):
    logic.editor.hover(logic.header(ALWAYS))
    logic.editor.find_text("Starts a flow on every frame")
    logic.editor.hover(logic.output(POSITION, "Y"))
    logic.editor.find_text("Y: Pixels down from the room's top edge.")
