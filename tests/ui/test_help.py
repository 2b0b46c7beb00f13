"""F1, the manual's window, and the palette's ready flows."""
from logic import Logic
from saved import SavedLogic

MANUAL = "Jumpwire Manual"


def test_the_manual_opens_at_the_tab_and_can_be_searched(open_editor, example):
    editor = open_editor(example)
    editor.tab("Preview")
    editor.keys("F1")
    editor.wait_for_window(MANUAL)
    picture = editor.find("The Preview tab")
    _, top = editor.origin()
    editor.wait(lambda: 0 < editor.box(picture).y - top < 200, "its part of the tour")

    editor.keys("ctrl+f")
    editor.type("glides and paths")
    editor.keys("Return")
    heading = editor.find("Glides and paths", "label", editor.find("Page"))
    editor.wait(lambda: 0 < editor.box(heading).y - top < 400, "the page to scroll")
    editor.keys("alt+Left")
    editor.find("The Preview tab")

    editor.keys("Escape")
    editor.wait(lambda: editor.title() not in (MANUAL, None, ""), "the manual to close")
    editor.click(editor.find("Help", "push button"))
    editor.activate("Manual", "menu item")
    editor.wait_for_window(MANUAL)
    editor.keys("ctrl+f", "Escape")
    editor.click(editor.find("The Jumpwire manual", "list item"))
    editor.find("Start here", "label")
    link = editor.box(editor.find("Publishing", "label", editor.find("Page")))
    editor.click((link.x + 20, link.at()[1]))
    editor.find("Title and icon", "label")


def test_an_example_and_a_ready_flow_are_each_one_step(open_editor, tutorial):
    editor = open_editor(tutorial)
    before = SavedLogic(tutorial)
    logic = Logic(editor)
    palette = editor.find("Nodes", "list")
    editor.click(logic.header(next(id for id, name in logic.nodes().items() if name == "Always")))
    editor.keys("F1")
    editor.wait_for_window("Help: Always")
    editor.find("Starts a flow on every frame of the game.")
    assert "Move this object across" in editor.describe(editor.find("The Example's Nodes"))
    editor.keys("Return")
    editor.gone("Insert Example")
    editor.wait(lambda: editor.title().startswith("•"), "the game to change")
    editor.save()
    added = [node["type"] for id, node in SavedLogic(tutorial).nodes.items()
             if id not in before.nodes]
    assert added == ["always", "move-by", "formula", "controller-input", "note"]
    editor.keys("ctrl+z")

    editor.keys("ctrl+f")
    editor.type("how do i get scores")
    editor.find("Score for Staying Alive", "list item", palette)
    editor.keys("F1")
    editor.wait_for_window("Help: Collect Coins for a Score")
    editor.keys("Escape")
    editor.gone("Insert Example")
    editor.click(editor.find("Collect Coins for a Score", "list item", palette))
    editor.find_text("See what is new in the room.")
    editor.sidebar("Coin")
    editor.keys("ctrl+z")
    editor.wait(lambda: "Coin" not in editor.assets(), "the coin to go")

    editor.keys("ctrl+f")
    editor.type("trampolene")
    editor.click(editor.find("Spring", "list item", palette))
    editor.find_text("now has the behaviour “Spring”")
    editor.save()
    assert SavedLogic(tutorial).nodes.keys() == before.nodes.keys()
    assert '<use behaviour="Spring"' in tutorial.read_text() and "Ding" not in tutorial.read_text()
