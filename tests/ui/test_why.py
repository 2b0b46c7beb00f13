"""The Why? page, on the tutorial with a mistake planted in it, as a new user would meet it."""
from preview import Preview
from room import Room
from running import Running, title_of
from sample_games import edit, raise_the_ledge


def press(editor, name):
    editor.click(editor.find(name, "push button", editor.find("Why Page")))


def open_page(editor, name):
    editor.click(editor.find(name, "label", editor.find("Game Preview")))


def test_falling_through_the_floor_is_explained_and_mended(open_editor, tutorial):
    edit(tutorial, 'collide-tiles="true"', 'collide-tiles="false"')
    editor = open_editor(tutorial)
    preview = Preview(editor)
    preview.let_run(20)

    clicks = editor.count_clicks()
    open_page(editor, "Why?")
    press(editor, "Why did it fall out of the room?")
    editor.find_text("Collide with tiles is off for “player”")
    assert len(clicks) == 2 and preview.is_paused()
    scrolled = editor.find(None, "scroll pane", editor.find("Why Page"))
    assert editor.has("Go to Frame 10", within=scrolled)
    assert not editor.has("Turn It On and Restart", within=scrolled)  # It is always in sight.

    # Its feet start 36 px above the floor, and fall by 1 + 2 + ... + 8 = 36 by frame 9.
    press(editor, "Go to Frame 10")
    preview.wait_for_frame(10)
    press(editor, "Turn It On and Restart")
    editor.find("Ask about “player”")
    editor.click(editor.box(preview.screen).at(0.99, 0.99))
    problems = editor.find("No Problems", "push button")
    editor.wait(lambda: editor.keys("Tab") or editor.is_in_state(problems, "focused"),
                "Tab to get past the panel")
    open_page(editor, "Watch")
    editor.wait(lambda: preview.position() == (23, 136), "the player to stand on the floor")


def test_a_jump_that_does_nothing_is_followed_to_its_root(open_editor, tutorial):
    edit(tutorial, 'from="29.result"', 'from="28.up"')
    edit(tutorial, 'test="equal" b="2"', 'test="equal" b="1"')
    editor = open_editor(tutorial)
    preview = Preview(editor)
    preview.restart()
    preview.step(14)
    preview.step(1, ["space"])
    preview.step(3)

    clicks = editor.count_clicks()
    open_page(editor, "Why?")
    press(editor, "Why did Jump do nothing?")
    editor.find("Jump was pressed on frame 15, but can_jump was 0.")
    editor.find("The If before it wants Up to be 1, and on frame 15 Collided gave Up 0, Down 1.")
    assert len(clicks) == 2
    press(editor, "Show the If Node")
    gate = editor.find(lambda name: "node 30" in name, within=editor.find("Running Logic"))
    preview.wait_for_frame(15)

    press(editor, "can_jump was 0")
    editor.find_text("Nothing has changed can_jump. It started at 0")
    press(editor, "Back")
    editor.find("Why did Jump do nothing?", "label")

    editor.click(editor.box(gate).at(0.5, 0.08), button=3)
    editor.keys("n")
    editor.find("It did run, last on frame 15.")

    open_page(editor, "Watch")
    editor.click(editor.find("Why Is Y So?", "push button"))
    editor.find("On frame 9, Move Object in the logic of “player” changed Y from 128 to 136.")
    press(editor, "y_velocity was 8")
    editor.find_text("On frame 8, Change Variable in the logic of “player” changed y_velocity")

    editor.tab("Logic")
    canvas = editor.find("Logic Canvas")
    node = editor.find(lambda name: "node 10" in name, within=canvas)
    editor.click(editor.box(node).at(0.5, 0.1))
    editor.keys("y")
    editor.find("When did Set Variable “can_jump” run?")
    assert editor.shown_tab() == "Preview"

    # The answer outlives its node, but not the frame that it is about.
    running = Running(editor)
    press(editor, "Show the Set Variable Node")
    editor.click(title_of(running, 10))
    editor.keys("Delete")
    press(editor, "Show the Set Variable Node")
    editor.find("That node has been deleted since.")
    editor.keys("shift+F6", "shift+F6", "F6")
    editor.find("Ask about “player”")


def test_a_ledge_too_high_is_explained_by_way_of_explore(open_editor, tutorial):
    raise_the_ledge(tutorial)
    editor = open_editor(tutorial)
    room = Room(editor, 8)
    Preview(editor).let_run(10)

    clicks = editor.count_clicks()
    open_page(editor, "Why?")
    press(editor, "Can it get there?")
    editor.find("Can the player get there?")
    room.measure()
    editor.click(room.at(9 * 8 + 4, 16 * 8 + 4))
    editor.find_text("The player got within 3 px of this ledge")
    assert len(clicks) == 3
