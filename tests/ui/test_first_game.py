"""The tutorial, from File > New to a saved game that plays, with the mouse and keyboard alone."""
import itertools

from logic import Logic
from preview import Preview
from room import Room
from saved import simulate

TILE = 16
FLOOR_ROW, LEDGE_ROW, BOTTOM_ROW = 11, 10, 14
LEDGE_COLUMNS = (3, 6)
START_X = 3 * TILE
# The player is one tile tall, and its position is its top left.
ON_FLOOR, ON_LEDGE, ON_BOTTOM = ((row - 1) * TILE for row in (FLOOR_ROW, LEDGE_ROW, BOTTOM_ROW))
ZOOM = 0.5


def make_the_room(editor):
    room = Room(editor)
    room.add_tile("Platform", "top")
    room.paint((1, FLOOR_ROW), (4, FLOOR_ROW))
    room.stroke((LEDGE_COLUMNS[0], LEDGE_ROW), (LEDGE_COLUMNS[1], LEDGE_ROW))
    room.stroke((0, BOTTOM_ROW), (19, BOTTOM_ROW))
    editor.add_asset("Object", "Player")
    name = room.place("Player", START_X, ON_FLOOR)
    room.set_collides(True)
    return name


class Flow:
    """Adds nodes by column, and by how far they are below the flow's top."""

    def __init__(self, logic, top):
        self.logic, self.top = logic, top

    def _spot(self, column, down):
        return self.logic.at(round((40 + 240 * column) * ZOOM), round((self.top + down) * ZOOM))

    def add(self, words, column, down):
        return self.logic.add(words, self._spot(column, down))

    def after(self, node, output, words, column, down):
        return self.logic.add_on_wire(self.logic.output(node, output), words,
                                      self._spot(column, down + 43))

    def get(self, variable, column, down):
        return self.logic.drag_variable(variable, "Get", self._spot(column, down))


def wire_movement(logic):
    flow = Flow(logic, 20)
    always = flow.add("always", 0, 0)
    in_the_air = flow.after(always, "Next", "set can_jump", 1, 0)
    move = flow.after(in_the_air, "Next", "move object", 4, 0)
    buttons = flow.add("controller", 0, 110)
    logic.type_value(buttons, "Left", "-1")
    direction = flow.after(buttons, "Left", "math", 1, 130)
    logic.wire(buttons, "Right", direction, "B")
    step = flow.after(direction, "Result", "multiply", 2, 130)
    logic.wire(flow.get("speed", 1, 260), "Value", step, "B")
    new_x = flow.after(step, "Result", "math", 3, 130)
    position = flow.add("object position", 2, 250)
    logic.wire(position, "X", new_x, "B")
    new_y = flow.after(position, "Y", "math", 3, 260)
    logic.wire(flow.add("get y_velocity", 2, 350), "Value", new_y, "B")
    logic.wire(new_x, "Result", move, "X")
    logic.wire(new_y, "Result", move, "Y")


def wire_minus_jump_strength(logic, flow, column, down):
    minus = flow.add("subtract", column, down)
    logic.wire(flow.add("get jump_strength", column - 1, down + 50), "Value", minus, "B")
    return minus


def wire_jump(logic):
    flow = Flow(logic, 450)
    test = flow.after(flow.add("always", 0, 0), "Next", "if", 2, 0)
    logic.type_value(test, "B", "1")
    both = flow.after(flow.add("just pressed", 0, 100), "Jump", "and", 1, 100)
    logic.wire(flow.add("get can_jump", 0, 290), "Value", both, "B")
    logic.wire(both, "Result", test, "A")
    launch = flow.after(test, "True", "set y_velocity", 3, 0)
    logic.wire(wire_minus_jump_strength(logic, flow, 2, 190), "Result", launch, "Value")
    flow.after(launch, "Next", "set can_jump", 4, 0)


def wire_falling(logic):
    flow = Flow(logic, 830)
    gravity = flow.after(flow.add("always", 0, 0), "Next", "change y_velocity", 1, 0)
    logic.type_value(gravity, "By", "1")
    store = flow.after(gravity, "Next", "set y_velocity", 3, 0)
    clamp = flow.after(flow.add("get y_velocity", 1, 130), "Value", "clamp", 2, 110)
    logic.type_value(clamp, "Max", "10")
    logic.wire(wire_minus_jump_strength(logic, flow, 1, 220), "Result", clamp, "Min")
    logic.wire(clamp, "Result", store, "Value")


def wire_landing(logic):
    flow = Flow(logic, 1080)
    collided = flow.add("collided", 2, 0)
    test = flow.after(collided, "Next", "if", 3, 0)
    logic.wire(collided, "Down", test, "A")
    logic.type_value(test, "B", "1")
    logic.type_value(flow.after(test, "True", "set can_jump", 4, 0), "Value", "1")


def make_the_logic(editor):
    logic = Logic(editor)
    editor.repeat_key("ctrl+minus", 4)
    for name in ("speed", "jump_strength", "y_velocity", "can_jump"):
        logic.add_variable(name)
    for wire_flow in (wire_movement, wire_jump, wire_falling, wire_landing):
        wire_flow(logic)


def test_a_platformer_is_made_from_nothing(open_editor, example, tmp_path):
    editor = open_editor(example)
    editor.click(editor.find("File", "push button"))
    editor.keys("n")
    editor.wait_for_window("Untitled Game – Jumpwire")

    player = make_the_room(editor)
    make_the_logic(editor)
    room = Room(editor)
    room.select(player)
    room.fill("speed", 1)
    room.fill("jump_strength", 7)
    editor.find_text("No Problems")

    preview = Preview(editor)
    preview.restart()
    preview.step(5, holding=["Right"])
    assert preview.position() == (START_X + 5, ON_FLOOR)
    editor.hold("space")
    preview.play()
    editor.wait(lambda: preview.position() == (START_X + 5, ON_LEDGE) and preview.frame() > 30,
                "the player to land on the ledge")
    editor.let_go("space")

    game = tmp_path / "first.jumpwire"
    editor.keys("ctrl+s")
    editor.choose_file("Save Game", game)
    editor.wait(game.exists, "the file")

    # From frame 31 it walks a pixel a frame, and is past the ledge's last column on this one.
    off_the_end = 30 + (LEDGE_COLUMNS[1] + 1) * TILE - START_X
    trace = simulate(game, 120, f"10 jump\n31-120 right\n{off_the_end + 1} jump\n",
                     f"{player}.x,{player}.y")
    heights = [y for _, y in trace]

    # Gravity takes 1 off the 7 before the first move: 6 + 5 + 4 + 3 + 2 + 1 is 21.
    rise = list(itertools.accumulate(range(6, 0, -1)))
    assert heights[:16] == [ON_FLOOR] * 10 + [ON_FLOOR - risen for risen in rise]
    assert ON_FLOOR - min(heights) == 21 > ON_FLOOR - ON_LEDGE
    assert set(heights[20:off_the_end - 1]) == {ON_LEDGE}
    assert heights[off_the_end - 1:off_the_end + 7] == [
        min(ON_LEDGE + 10 * frames, ON_BOTTOM) for frames in range(1, 9)]
    assert trace[-1] == (START_X + 90, ON_BOTTOM)
