"""What if?, plots and trails, in the tutorial's game. Its jump of n rises (n - 1) + ... + 1 px."""
from pictures import box_of_colour
from preview import Preview
from room import Room
from running import Running

NEW_PATH, TRAIL = (255, 120, 0), (255, 79, 216)
GROUND = 152


def after_a_jump(open_editor, example, frames):
    editor = open_editor(example)
    preview = Preview(editor)
    preview.restart()
    preview.step(20)
    preview.step(frames, ["space", "Right"])
    return editor, preview


def drawn(editor, widget, colour):
    x, y, width, height = editor.box(widget)
    return box_of_colour(editor.screenshot().crop((x, y + 100, x + width, y + height)), colour)


def test_a_number_is_dragged_and_a_tile_is_painted(open_editor, example):
    editor, preview = after_a_jump(open_editor, example, 9)
    x, y = editor.point(editor.find("jump_strength", "label", preview.tab))
    editor.press((x, y))
    editor.move((x, y), (x + 20, y), 2)
    editor.find_text("It rises 36 px instead of 21.")
    assert preview.value("jump_strength") == "9"
    editor.keys("Escape")
    editor.release()
    editor.gone("What If")
    assert preview.value("jump_strength") == "7" and not drawn(editor, preview.screen, NEW_PATH)

    editor.keys("Left", "Left")
    editor.find_text("It rises 10 px instead of 21.")
    editor.keys("Escape")
    row = editor.find("jump_strength", "label", preview.tab)
    editor.drag((x, y), (x + 10, y), steps=1)
    editor.find("What if you had made this change at frame 10?")
    # New rows would lose the place in a panel that is scrolled.
    assert editor.find("jump_strength", "label", preview.tab).path == row.path
    editor.find_text("It rises 28 px instead of 21.")
    assert drawn(editor, preview.screen, NEW_PATH)
    timeline = editor.box(editor.find("Timeline", within=preview.tab))
    editor.drag((timeline.x + 24, timeline.y + 5), (timeline.x + 2, timeline.y + 5))
    editor.find("What if you had made this change at frame 0?")
    editor.click(editor.find("Take New Path", "push button"))
    editor.wait(lambda: preview.position()[1] == GROUND - 28, "the new outcome")
    assert preview.frame() == 29

    room = Room(editor, 8)
    editor.click(editor.sidebar("Wall"))
    room.use("Paint")
    room.measure()
    assert not drawn(editor, room.canvas, NEW_PATH)
    editor.press(room.cell((3, 17)))
    editor.move(room.cell((3, 17)), room.cell((5, 17)), 2)
    editor.wait(lambda: drawn(editor, room.canvas, NEW_PATH), "a new path in mid-stroke")
    editor.release()
    editor.tab("Preview")
    editor.find_text("It rises 12 px instead of 28.")  # Its head is at 156, and the tiles at 144.
    editor.keys("ctrl+z", "ctrl+z")
    editor.tab("Preview")
    editor.find_text("It rises 21 px instead of 28.")


def test_plots_and_the_trail_are_true_when_turned_on_late(open_editor, example):
    editor, preview = after_a_jump(open_editor, example, 12)
    editor.click(editor.find("Show Its Trail", "check box"))
    editor.wait(lambda: drawn(editor, preview.screen, TRAIL), "the trail")
    editor.click(editor.find("Plot y", "push button"))
    editor.click(editor.find("Plot can_jump", "push button"))
    plot, other = editor.find("Plot of y of player"), editor.find("Plot of can_jump of player")
    assert editor.describe(plot) == f"From {GROUND - 21} to {GROUND}, in frames 0 to 32"
    assert editor.describe(other) == "From 0 to 1, in frames 0 to 32"
    editor.click(editor.box(plot).at(0.05))
    preview.wait_for_frame(0)
    assert not drawn(editor, preview.screen, TRAIL)
    editor.repeat_key("Right", 23)
    preview.wait_for_frame(23)
    preview.change("speed", "2")  # This drops the later frames.
    assert editor.describe(plot) == f"From {GROUND - 6 - 5} to {GROUND}, in frames 0 to 23"
    editor.click(editor.find("Close the Plot of y of player"))
    editor.gone("Plot of y of player")

    # The graph beside the game follows a new path too.
    preview.step(3)
    editor.keys("F4")
    running = Running(editor)
    running.show_all()
    running.says(28, "Gives 7 as Value")
    x, y = editor.point(editor.find("jump_strength", "label", preview.tab))
    editor.drag((x, y), (x + 10, y), steps=1)
    editor.click(editor.find("Take New Path", "push button"))
    running.says(28, "Gives 8 as Value")
