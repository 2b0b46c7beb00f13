"""The Tests page of Preview, and the status bar's word on play-throughs."""
from xml.etree import ElementTree

from preview import Preview
from room import Room
from saved import saved_game

CLIMB = "Climb to the top"
SAVES_AT_ONCE = ('<logic><node id="1" type="always"/><node id="2" type="save-game"/>'
                 '<wire from="1.next" to="2.run"/></logic>')


def press(editor, name):
    editor.click(editor.find(name, "push button"))


def turn_to_tests(editor):
    editor.click(editor.find("Tests", "page tab"))


def wait_for_list(editor, *texts):
    listed = editor.find("Play-throughs", "list")
    editor.wait(lambda: set(texts) <= set(editor.labels(listed)), f"{texts} in the list")


def set_own_value(editor, name, value):
    editor.tab("Room")
    room = Room(editor, 8)
    room.select("player")
    room.fill(name, value)


def wait_for_dialog(editor, title):
    editor.wait_for_window(title)
    save = editor.find(lambda text: "Save Test" in text, "push button")
    editor.wait(lambda: editor.is_in_state(save, "sensitive"), "the replay")


def saved(editor, game):
    editor.wait(lambda: "Jumpwire" in (editor.title() or ""), "the dialog to close")
    return saved_game(editor, game).findall("play-through")


def test_an_edit_that_breaks_one_is_told_in_any_tab_and_leads_to_the_frame(open_editor, example):
    editor = open_editor(example)
    # Jump is pressed on frame 16, and gravity takes 1 from its strength before the move of 17.
    set_own_value(editor, "jump_strength", "6")
    status = f"“{CLIMB}” fails, and first differs at frame 17"
    editor.find(status, "push button")
    press(editor, status)
    wait_for_list(editor, "Fails", "Expected player’s y to be 40, but it is 152.\nIt first differs "
                  "at frame 17: player’s y is 147, and used to be 146.")
    preview = Preview(editor)
    assert (preview.frame(), preview.is_paused()) == (17, True)

    editor.keys("ctrl+z")
    wait_for_list(editor, "Passes")
    editor.gone(status)

    # One pixel further on, the same jumps still land on every platform.
    set_own_value(editor, "X", "25")
    editor.tab("Preview")
    wait_for_list(editor, "Passes, by another path")
    press(editor, "Accept New Path")
    wait_for_list(editor, "Passes")
    assert saved(editor, example)[0].findtext("trail[@of='player.x']").split()[0] == "0:25+1"

    press(editor, "Watch " + CLIMB)
    preview.let_run(5)
    preview.pause()
    editor.click(editor.find("Watch", "page tab"))
    frame = preview.frame()
    x = 25 + min(frame, 170) - (max(frame, 170) - 170)
    editor.wait(lambda: preview.position()[0] == x, "the player to have walked")

    # What names something that has gone is a problem, which leads to it.
    editor.tab("Room")
    Room(editor, 8).select("player")
    editor.keys("Delete", "F8")
    editor.click(editor.find_text("looks at “player.y”, which the game does not have"))
    wait_for_list(editor, CLIMB, "Fails")


def test_a_run_is_saved_changed_and_deleted(open_editor, tutorial):
    start = float(ElementTree.parse(tutorial).find("room/object").get("x"))
    tutorial.write_text(tutorial.read_text().replace("<room", SAVES_AT_ONCE + "<room", 1))
    editor = open_editor(tutorial)
    preview = Preview(editor)
    preview.let_run(1)
    preview.restart()
    preview.step(5, ["Right"])
    turn_to_tests(editor)
    editor.find_text("Play to somewhere that matters")

    # A run that its keys alone would not repeat is explained, and they can be played again.
    press(editor, "Save This Run…")
    editor.find_text("This run began with saved games")
    editor.answer("This Run Cannot Be Saved as It Is", "Repeat My Keys")
    press(editor, "Save This Run…")
    wait_for_dialog(editor, "Save This Run")
    assert editor.text_of(editor.find("Value of player’s x", "text")) == f"{start + 5:g}"
    editor.type("Walk <b>")
    editor.click(editor.find("Expect player’s y", "check box"))
    editor.keys("alt+s")
    [run] = saved(editor, tutorial)
    assert (run.attrib, run.findtext("input").strip()) == ({"name": "Walk <b>", "frames": "5"},
                                                           "1-5 right")
    assert [each.get("that") for each in run.iter("expect")] == ["game.location", "player.x"]
    assert run.findtext("trail[@of='player.x']").strip() == f"0:{start:g}+1"
    wait_for_list(editor, "Walk <b>", "Passes")
    assert preview.frame() == 5

    set_own_value(editor, "speed", "2")
    editor.tab("Preview")
    wait_for_list(editor, "Fails")
    press(editor, "Save This Run…")
    editor.find_text("The game was edited during this run.")
    editor.answer("This Run Cannot Be Saved as It Is", "Cancel")

    press(editor, "Change Walk <b>")
    wait_for_dialog(editor, "Change Play-through")
    editor.find(f"Now it ends as {start + 10:g}")
    editor.type("Stroll")
    editor.fill("Value of player’s x", "far")
    editor.find_text("For player’s x, “far” is not a number")
    editor.keys("ctrl+a")
    editor.type("1")
    editor.keys("shift+Tab", "space", "Down", "Return")
    press(editor, "Add Another Value…")
    editor.wait_for_focus(editor.find("Search the List"))
    editor.type("speed")
    editor.keys("Return")
    editor.find("Value of player’s speed", "text")
    editor.keys("alt+s")
    [run] = saved(editor, tutorial)
    assert run.get("name") == "Stroll"
    assert [each.attrib for each in run.findall("expect")[1:]] == [
        {"that": "player.x", "at-least": "1"}, {"that": "player:speed", "is": "2"}]
    wait_for_list(editor, "Stroll", "Passes")

    press(editor, "Delete Stroll")
    assert saved(editor, tutorial) == []
    editor.keys("ctrl+z")
    wait_for_list(editor, "Stroll", "Passes")
