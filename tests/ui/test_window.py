"""Game Settings, the shortcuts window, the menus and the window's size."""
import re
from xml.etree import ElementTree

from PIL import ImageChops

from conftest import ROOT
from desktop import active_window, run, window_box
from pictures import box_of_colour
from sample_games import write_pad_game

TITLE = "<b>Tom & Jo, who are too long for the sidebar"


def test_game_settings_are_checked_saved_and_undone(open_editor, tmp_path):
    game = write_pad_game(tmp_path)
    editor = open_editor(game)
    sidebar = editor.box(editor.asset_list)
    editor.click(editor.find("Main Menu", "push button"))
    editor.activate("Game Settings", "menu item")
    editor.wait_for_window("Game Settings")
    editor.fill("Title", TITLE)
    editor.fill("Screen width", "0")
    editor.find_text("“0” does not fit here. Type a whole number from 1 to 4096.")
    assert editor.text_of(editor.find("Screen width", "text")) == "160"
    editor.fill("Screen width", "200")
    editor.fill("Tile size", "8")
    # Closing the window takes what is still being typed.
    editor.keys("Tab")
    editor.type("30")
    editor.keys("alt+F4")
    editor.wait_for_window(f"• {TITLE} – Jumpwire")
    editor.find("• " + TITLE, "label")
    assert editor.box(editor.asset_list) == sidebar
    editor.save()
    assert ElementTree.parse(game).getroot().attrib == {
        "format": "1", "title": TITLE, "width": "200", "height": "120", "fps": "30",
        "tile-size": "8", "background": "#0000ff"}
    editor.repeat_key("ctrl+z", 4)
    editor.wait_for_window("• Sample – Jumpwire")
    assert not editor.is_in_state(editor.find("Undo", "push button"), "sensitive")


def keys_in_the_code():
    """Second keys for the same thing, and those that every list or dialog has, are left out."""
    code = "".join(path.read_text() for folder, pattern in [("editor/ui", "*.c"), ("data", "*.ui")]
                   for path in (ROOT / folder).rglob(pattern) if path.name != "shortcuts.ui")
    keys = set(re.findall(r'{"(?:win|window)\.[^"]+", {"([^"]+)"', code))
    keys |= set(re.findall(r'{"nodes\.[^"]+", [^,]+, "((?:<\w+>)*(?:[a-z]|F\d+))"', code))
    keys |= {key.replace("&lt;", "<").replace("&gt;", ">")
             for key in re.findall(r'name="trigger">([^<]+)<', code)}
    for key, masks in re.findall(r"GDK_KEY_([a-z]|F\d+|Delete)\b((?:[, |]+GDK_\w+_MASK)*)", code):
        keys.add("<Control>" * ("CONTROL" in masks) + "<Shift>" * ("SHIFT" in masks) + key)
    return keys - {"<Control>y"}


def test_the_shortcuts_window_lists_every_key_and_fits(open_editor):
    listing = ElementTree.parse(ROOT / "data/window/shortcuts.ui")
    listed = {key for found in listing.iterfind(".//property[@name='accelerator']")
              for key in found.text.split()}
    assert {"<Control>s", "F6", "b", "<Shift>a"} <= keys_in_the_code() <= listed

    editor = open_editor()
    main = active_window()
    editor.keys("ctrl+question")
    shown = editor.labels(editor.message("Shortcuts"))
    groups = ["Game", "Tabs", "Editing", "Canvas", "Room", "Logic", "Preview"]
    assert {*groups, "Save As", "Paint", "Add a Node", "Step One Frame"} <= set(shown)
    editor.wait(lambda: active_window() not in ("", main), "the shortcuts window")
    assert window_box(active_window())[3] <= 720


def test_menus_have_no_black_frame_without_a_compositor(open_editor):
    editor = open_editor()
    left, top, _, _ = window_box(active_window())

    def corner():
        return editor.screenshot().crop((left + 5, top + 5, left + 400, top + 300))

    def shows_a_menu():
        """Below the row and the button, which change as they are clicked."""
        return ImageChops.difference(bare, corner()).crop((0, y, 200, y + 60)).getbbox()
    editor.box(editor.sidebar("Tiles"))
    bare = corner()
    for target, button, item, y in [(editor.find("File", "push button"), 1, "Save As…", 100),
                                    (editor.sidebar("Room"), 3, "Rename", 230)]:
        editor.click(target, button)
        editor.find(item, "menu item")
        editor.wait(shows_a_menu, "the menu to show")
        assert box_of_colour(corner(), (0, 0, 0)) is None
        editor.keys("Escape")
        editor.wait(lambda: not shows_a_menu(), "the menu to go")


def test_every_tab_fits_a_small_screen_with_problems_open(open_editor, example):
    editor = open_editor(example)
    editor.keys("F8")
    # What a desktop's panels leave of 1280 x 720.
    run("xdotool", "windowsize", active_window(), 1200, 660)
    for tab in ("Room", "Logic", "Preview"):
        editor.tab(tab)
        editor.wait(lambda: editor.shown_tab() == tab, f"the {tab} tab")
        editor.wait(lambda: window_box(active_window())[2:] == [1200, 660], "the window to shrink")
