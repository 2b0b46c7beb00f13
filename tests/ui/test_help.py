"""F1, the manual's window, and the palette's ready flows."""
MANUAL = "Jumpwire Manual"


def test_the_manual_opens_at_the_tab_and_can_be_searched(open_editor, example):
    editor = open_editor(example)
    editor.tab("Preview")
    editor.keys("F1")
    editor.wait_for_window(MANUAL)
    editor.find("jump_strength is being dragged, and a higher jump is drawn over the one that was "
                "played")

    editor.keys("ctrl+f")
    editor.type("raycasts")
    editor.keys("Return")
    heading = editor.find("Tweens and paths", "label")
    _, top = editor.origin()
    editor.wait(lambda: 0 < editor.box(heading).y - top < 400, "the page to scroll")
    editor.keys("alt+Left")
    editor.gone("Tweens and paths", "label")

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
