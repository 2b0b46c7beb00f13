"""The welcome page, the templates and the starter set, in the real window."""
from xml.etree import ElementTree

from export_dialog import ExportDialog
from preview import Preview
from room import Room
from sample_games import write_pad_game

WELCOME = "Welcome – Jumpwire"
LOST = "The Game Is Not Where It Was"


def card(editor, name):
    return editor.find(name, "push button")


def test_a_template_is_on_the_web_in_three_clicks(open_editor, tmp_path):
    editor = open_editor(welcome=True)
    editor.wait_for_window(WELCOME)
    clicks = editor.count_clicks()

    # There is no game yet for these to work on.
    editor.keys("ctrl+e", "ctrl+s", "Escape")
    assert editor.title() == WELCOME

    def shows_the_lawn():
        box = editor.box(card(editor, "Top-down"))
        picture = editor.screenshot().convert("RGB").crop((*box.at(0, 0), *box.at(1, 0.5)))
        return max(picture.getcolors(box.width * box.height))[1] == (0x82, 0xCF, 0x5E)
    editor.wait(shows_the_lawn, "the template's picture")

    editor.click(card(editor, "Platformer"))
    editor.wait_for_window("Platformer – Jumpwire")
    dialog = ExportDialog(editor, lambda: editor.click(card(editor, "Export…")))
    page = dialog.export()
    assert len(clicks) == 3
    assert page == tmp_path / "Platformer.html" and "<title>Platformer</title>" in page.read_text()

    dialog.close()
    preview = Preview(editor)
    preview.restart()
    start = preview.position()[0]
    preview.step(5, holding=["Right"])
    assert preview.position()[0] > start


def test_what_a_newcomer_meets_in_a_template(open_editor, tmp_path):
    editor = open_editor(welcome=True)
    editor.click(card(editor, "Top-down"))
    editor.wait_for_window("Top-down – Jumpwire")

    def controls():
        return editor.labels(editor.find("Controls", within=preview.tab))
    preview = Preview(editor)
    assert "Confirm" in controls() and "Jump" not in controls()
    editor.file_menu("New from a Template…")
    editor.click(card(editor, "Platformer"))
    editor.wait_for_window("Platformer – Jumpwire")
    editor.tab("Preview")
    editor.wait(lambda: "Jump" in controls(), "Jump to be listed")

    room = Room(editor)
    editor.click(card(editor, "Paint with Grassy Ground"))
    assert room.tool() == "Paint"
    buttons = editor.box(card(editor, "Zoom In"))
    editor.click("Lock the Chosen Layer")
    editor.click(room.canvas)
    toast = editor.find_text("The layer “Ground” is locked")
    editor.wait(lambda: editor.box(toast).at(0, 1)[1] < buttons.y, "the toast to clear the buttons")

    # The title is taken even though it still has the focus.
    dialog = ExportDialog(editor)
    editor.click(editor.find("Title", "text", dialog.window))
    editor.keys("ctrl+a", "BackSpace", "Return")
    dialog.says("A game needs a title")
    editor.keys("ctrl+a")
    editor.type("Bunny Hop")
    editor.keys("alt+e")
    editor.wait_for_focus(dialog.button("Run"))
    assert "<title>Bunny Hop</title>" in (tmp_path / "Bunny Hop.html").read_text()
    dialog.close()
    editor.wait_for_window("• Bunny Hop – Jumpwire")


def test_going_back_examples_and_a_game_that_has_moved(open_editor, tmp_path):
    game = write_pad_game(tmp_path)
    editor = open_editor(game)
    editor.add_asset("Tile", "Ice")
    editor.file_menu("New from a Template…")
    editor.wait_for_focus(card(editor, "Back to Your Game"))
    editor.keys("ctrl+z", "Escape")
    editor.asset_list = editor.find("Assets", "list")
    assert "Ice" in editor.assets()

    editor.file_menu("New from a Template…")
    editor.click(card(editor, "Simple Platformer"))
    editor.answer("Save Changes?", "Save")
    editor.wait_for_window("Simple Platformer – Jumpwire")
    editor.find("Not saved yet", "label")

    moved = game.rename(tmp_path / "moved.jumpwire")
    editor.file_menu("New from a Template…")
    editor.click(editor.find("Moved or deleted", "label"))
    editor.wait_for_window(LOST)
    editor.find("Look for It…", "label", editor.message(LOST)).parent.queryAction().doAction(0)
    editor.choose_file("Open Game", moved)
    editor.wait_for_window("Sample – Jumpwire")
    editor.file_menu("New from a Template…")
    games = editor.find("Your Games", "list")
    editor.wait(lambda: [row.name for row in editor.all(None, "list item", games)] == ["moved"],
                "only the new place to be listed")
    editor.quit()


def test_a_level_is_made_of_the_starter_set(open_editor, tmp_path):
    game = tmp_path / "level.jumpwire"
    game.write_text('<game title="Level"><object-type name="Blob"/>'
                    '<room name="Room" columns="20" rows="15">'
                    f'<layer>{" 0" * 300}</layer></room></game>')
    editor = open_editor(game, SDL_AUDIODRIVER="dummy")
    editor.click(card(editor, "Starter Set…"))
    editor.wait_for_window("Starter Set")
    editor.click(card(editor, "Coin"))
    editor.find_text("Added “Coin”")
    editor.click(editor.find("Sounds", "page tab"))
    editor.click(card(editor, "Listen to Sunny Tune"))
    editor.find_text("That is “Sunny Tune”")
    editor.click(editor.find("Landscapes", "page tab"))
    editor.click(card(editor, "Hills"))
    editor.click(card(editor, "Grassy Ground"))
    editor.keys("Escape")
    editor.wait_for_window("• Level – Jumpwire")

    # The terrain is in hand, and the new layer has not taken the chosen one's place.
    left, top = editor.origin()
    editor.drag((left + 500, top + 400), (left + 620, top + 400))
    editor.click(editor.sidebar("Blob"))
    editor.click(card(editor, "Choose from the Starter Set"))
    editor.wait_for_window("Starter Set")
    editor.click(card(editor, "Slime"))
    editor.wait_for_window("• Level – Jumpwire")
    editor.save()

    saved = ElementTree.parse(game)
    assert {kind.get("name"): kind.get("sprite") for kind in saved.iter("object-type")} == {
        "Blob": "Slime", "Coin": "Coin", "Sparkle": "Sparkle"}
    names = {tile.get("id"): tile.get("name") for tile in saved.iter("tile")}
    hills, ground = ({names[cell.rstrip("h")] for cell in layer.text.split() if cell != "0"}
                     for layer in saved.find("room").iter("layer"))
    assert hills == {"Hills, slope", "Hills, top", "Hills, inside", "Hills, trees"}
    assert ground == {"Grass", "Grass, corner"}
