"""Drawing, refusing, re-routing and removing wires."""
import pytest

from sample_logic import ALWAYS, GET, MATH, MOVE, NODES, POSITION, WIRES


def test_wires_are_drawn_from_either_end_and_a_value_input_keeps_the_newest(logic):
    logic.wire(POSITION, "X", MATH, "B")
    logic.editor.drag(logic.input(MOVE, "Y"), logic.output(POSITION, "Y"))
    logic.wire(POSITION, "X", MATH, "A")
    assert logic.saved().wires == WIRES - {"3.value>4.a"} | {"5.x>4.a", "5.x>4.b", "5.y>2.y"}


def test_only_the_ports_that_can_take_a_wire_light_up(logic):
    editor = logic.editor
    ports = {"fits": logic.input(MOVE, "Y"), "flow": logic.input(MOVE, "Run"),
             "own": logic.input(MATH, "B"), "output": logic.output(POSITION, "X")}
    start = logic.output(MATH, "Result")
    before = editor.screenshot()

    def lit():
        now = editor.screenshot()
        return [name for name, point in ports.items()
                if now.getpixel(point) != before.getpixel(point)]
    editor.press(start)
    editor.move(start, logic.empty(2))
    assert editor.wait(lit, "a port to light up") == ["fits"]
    editor.keys("Escape")
    editor.release()
    editor.wait(lambda: not lit(), "the light to go out")
    assert not editor.title().startswith("•")


def test_a_refused_wire_says_why_and_changes_nothing(logic):
    editor = logic.editor
    second = logic.add_on_wire(logic.output(MATH, "Result"), "math", logic.empty(2))
    before = logic.saved().wires
    for start, end, reason in [
            (logic.output(ALWAYS, "Next"), logic.input(MATH, "B"), "carries the flow, not a value"),
            (logic.output(GET, "Value"), logic.output(POSITION, "X"), "Both ends are outputs"),
            (logic.output(second, "Result"), logic.input(MATH, "B"), "a circle of wires")]:
        editor.drag(start, end)
        editor.find_text(reason)
    assert logic.saved().wires == before


def test_a_wire_dropped_on_empty_canvas_offers_what_fits_and_joins_it(logic):
    editor = logic.editor
    editor.drag(logic.output(MOVE, "Next"), logic.empty(2))
    offers = set(logic.offers())
    assert offers >= {"If", "Set Variable", "Move Object", "Wait"}
    assert not offers & {"Always", "Math", "Get Variable", "Note"}
    editor.keys("Escape")
    editor.gone("Node to Add")
    assert set(logic.nodes()) == NODES

    number = logic.add_on_wire(logic.input(MATH, "B"), "number", logic.empty(1))
    assert logic.output(number, "Value") == pytest.approx(logic.empty(1), abs=6)
    assert logic.saved().wires == WIRES | {f"{number}.value>4.b"}


def test_an_action_added_in_the_middle_of_a_flow_goes_between(logic):
    test = logic.add_on_wire(logic.output(ALWAYS, "Next"), "if", logic.empty(1))
    assert logic.saved().wires == WIRES - {"1.next>2.run"} | {
        f"1.next>{test}.run", f"{test}.true>2.run"}


def test_a_wire_is_rerouted_or_removed_by_its_end_in_one_step(logic):
    editor = logic.editor
    editor.drag(logic.input(MOVE, "X"), logic.input(MOVE, "Y"))
    assert logic.saved().wires == WIRES - {"4.result>2.x"} | {"4.result>2.y"}
    editor.drag(logic.input(MOVE, "Y"), logic.empty(2))
    assert logic.saved().wires == WIRES - {"4.result>2.x"}
    editor.keys("ctrl+z", "ctrl+z")
    assert logic.saved().wires == WIRES

    editor.drag(logic.input(MOVE, "X"), logic.output(POSITION, "X"))
    editor.find_text("Both ends are outputs")
    assert logic.saved().wires == WIRES


def test_a_wire_is_selected_and_deleted(logic):
    (left, top), (right, bottom) = logic.output(ALWAYS, "Next"), logic.input(MOVE, "Run")
    logic.editor.click(((left + right) // 2, (top + bottom) // 2))
    logic.editor.keys("Delete")
    assert logic.saved().wires == WIRES - {"1.next>2.run"}
