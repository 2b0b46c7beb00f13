"""Arranging, reading, finding and pasting logic, and building it with the keyboard alone."""
import subprocess

from logic import Logic
from sample_games import write_game
from sample_logic import ALWAYS, GET, MATH, MOVE, NODES, POSITION, WIRES, SampleLogic
from saved import SavedLogic, simulate


def pointer():
    return subprocess.run(["xdotool", "getmouselocation"], check=True, text=True,
                          stdout=subprocess.PIPE).stdout.split()[:2]


def test_a_flow_is_built_and_read_back_with_the_keyboard_alone(open_editor, tmp_path):
    game = write_game(tmp_path, '<object-type name="Hero"/>',
                      '<object name="hero" type="Hero" x="0" y="0"/>')
    resting = pointer()
    logic = Logic(open_editor(game))
    editor = logic.editor
    logic.add_by_keys("always", "Always (node 1).")
    logic.add_by_keys("move by", "Move By (node 2).")
    logic.keys_to("Move By (node 2), X: 0.", "Return")
    logic.add_by_keys("controller", "Controller Input (node 3).")
    logic.keys_to("Controller Input (node 3), Left: to Move By (node 2).", "Return", "Right")
    logic.keys_to("Controller Input (node 3), Right: not wired.", "Delete", "Down")
    logic.wire_by_keys("X of Move By")
    logic.keys_to("Move By (node 2), X: from Controller Input (node 3).", "Right")
    logic.keys_to("Move By (node 2), Y: 0.", "Down", "Return")
    editor.type("3")
    logic.keys_to("Move By (node 2), Y: 3.", "Return")
    logic.keys_to("Always (node 1).", "Escape", "ctrl+Left")
    logic.add_by_keys("once", "Once (node 4).")
    editor.keys("F9")
    logic.wait_for_sentences([
        "On every frame:", "The first time:",
        "Move this object across by (1 if right is held, or else 0) and down by 3."])
    editor.save()
    assert SavedLogic(game).wires == {"1.next>4.run", "4.first>2.run", "3.right>2.x"}
    assert simulate(game, 2, "1-2 right", "hero.x,hero.y") == [(1, 3), (1, 3)]

    logic.keys_to("Disabled: Once (node 4).", "d")
    editor.save()
    assert simulate(game, 1, "1 right", "hero.x,hero.y") == [(0, 0)]
    assert pointer() == resting


def test_nodes_are_spliced_framed_collapsed_found_and_taken_to_another_game(open_editor, tmp_path):
    logic = SampleLogic(open_editor, tmp_path)
    editor = logic.editor

    def between(start, end):
        return tuple((a + b) // 2 for a, b in zip(start, end))
    wait = logic.add("wait", logic.empty(2))
    editor.drag(logic.header(wait), (logic.header(MATH)[0], logic.output(ALWAYS, "Next")[1] - 20))
    logic.wait_for_row(MOVE, "Run: from Wait")
    point = logic.bend(between(logic.output(GET, "Value"), logic.input(MATH, "A")))
    assert logic.saved().wires == {"1.next>6.run", "6.next>2.run", f"3.value>{point}.value",
                                   f"{point}.value>4.a", "4.result>2.x"}
    editor.keys("Delete", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
    logic.wait_for_nodes(NODES)

    editor.click(logic.header(POSITION))
    editor.keys("c")
    editor.type("Spare")
    editor.keys("Return")
    frame = logic.box(6)
    editor.drag((frame.x + 100, frame.y + 15), (frame.x + 130, frame.y + 55))
    editor.wait(lambda: logic.box(6).y > frame.y, "the frame to move")
    corner = logic.box(6).at(1, 1)
    editor.drag((corner[0] - 2, corner[1] - 2), (corner[0] + 58, corner[1] - 2))
    saved = logic.saved()
    assert (saved.place(POSITION), saved.place(6)) == ((30, 280), (10, 230))
    assert (saved.nodes[6]["text"], saved.nodes[6]["width"]) == ("Spare", "280")

    editor.click(logic.header(GET))
    editor.keys("ctrl+shift+Right", "ctrl+g")
    logic.wait_for_nodes({ALWAYS, MOVE, POSITION, 6, 7})
    editor.keys("ctrl+c", "ctrl+shift+f")
    editor.type("GET speed")
    editor.keys("Return", "Return")
    logic.keys_to("Get Variable (node 3).")
    logic.variable("speed")
    editor.find("Hero’s number", "label")
    editor.keys("u")
    editor.find("1 use of “speed”")
    editor.keys("Escape")
    editor.click(editor.sidebar("Hero"))
    editor.click(logic.header(7))
    editor.keys("ctrl+shift+g")
    logic.wait_for_nodes({ALWAYS, MOVE, POSITION, 6, 8, 9})
    assert logic.saved().wires == {wire.replace("3.", "8.").replace("4.", "9.") for wire in WIRES}

    editor.keys("ctrl+n")
    editor.gone("Hero", "label")
    editor.add_asset("Object", "Cat")
    logic = Logic(editor)
    editor.keys("ctrl+v")
    logic.wait_for_nodes([1])
    logic.variable("speed")
    assert editor.assets()[-1] == logic.nodes()[1]
