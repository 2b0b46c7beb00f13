"""What GTK 4.8 gets wrong unless the editor guards against it."""
from desktop import run
from pictures import box_of_colour


def test_interrupted_presses_end_cleanly(open_editor, example):
    editor = open_editor(example)
    left, top = editor.origin()
    canvas, beside, panel, row = [(left + x, top + y) for x, y in
                                  [(600, 150), (610, 160), (1150, 120), (100, 300)]]

    # A second button, once the widget that had the first is hidden.
    editor.press(canvas, 2)
    editor.tab("Logic")
    editor.click(beside)
    editor.release(2)
    assert editor.warnings() == []

    # A menu takes over the press, while the pointer is over another widget.
    editor.tab("Room")
    editor.press(canvas, 2)
    editor.hover(row)
    editor.keys("F10")
    editor.find("Game Settings", "menu item")
    assert editor.warnings() == []
    # A second button, within that menu.
    editor.click(panel, 3)
    editor.release(2)
    editor.keys("Escape")
    assert editor.warnings() == []

    # A side button must not keep the pointer for the widget under it.
    editor.click(canvas, 8)
    editor.click(editor.find("Logic", "page tab"))
    editor.wait(lambda: editor.shown_tab() == "Logic", "the Logic tab")

    def look():
        editor.hover(canvas)
        x, y, width, height = box
        return editor.screenshot().crop((x, y, x + width, y + height)).tobytes()
    box = editor.box(editor.find("No Problems", "label"))
    before = look()
    editor.press(box.at())
    editor.hover(canvas)
    editor.click(beside, 2)
    editor.release()
    editor.wait(lambda: look() == before, "the button to look let go")


def test_the_file_chooser_opens_without_a_warning_on_a_slow_disk(open_editor, example, tmp_path):
    source, library = tmp_path / "never.c", tmp_path / "never.so"
    source.write_text("void g_file_query_info_async(void) {}")
    run("cc", "-shared", "-o", library, source)
    editor = open_editor(example, LD_PRELOAD=str(library))
    editor.keys("ctrl+shift+s")
    editor.wait_for_window("Save Game")
    editor.box(editor.find("Cancel", "label"))
    assert editor.warnings() == []


def test_a_name_too_long_for_its_entry_shows_as_its_tooltip(open_editor, example):
    example.write_text(example.read_text().replace('"Ground"', '"The ground behind the mill"'))
    editor = open_editor(example)
    x, y, width, height = box = editor.box(editor.find("Name of The ground behind the mill"))
    editor.move(box.at(0.4), box.at())

    def tooltip():
        below = editor.screenshot().crop((x - 60, y + height, x + width + 60, y + height + 40))
        return box_of_colour(below, (0, 0, 0))
    editor.wait(lambda: (found := tooltip()) and found[2] - found[0] > width, "the whole name")
