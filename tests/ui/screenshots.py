"""Remakes docs/images from the real editor. ./dev screenshots runs it, and no suite does.

A picture's name is spelt out where it is given to keep, shoot or render, for
tests/layers/test_docs_pictures.py to find."""
import os
import pathlib
import shutil
import subprocess
import time
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from conftest import ROOT
from desktop import active_window, window_box
from driver import FRAME_BORDER, Editor
from export_dialog import ExportDialog
from importing import choose_import, import_dialog
from inspector import Inspector
from logic import Logic
from preview import Preview
from pupil import Pupil
from room import Room
from sample_games import raise_the_ledge

IMAGES = ROOT / "docs/images"
# Off the window, where the pointer brings up no tooltip.
NOWHERE = (2, 2)


def keep(image, name):
    png = BytesIO()
    image.save(png, "PNG")
    small = subprocess.run(["pngquant", "--speed", "2", "--nofs", "--strip", "-"], check=True,
                           input=png.getvalue(), stdout=subprocess.PIPE).stdout
    (IMAGES / f"{name}.png").write_bytes(small)


def shoot(editor, name, pointing=False):
    """The window that has the focus, once it has stopped changing, or after a few tries."""
    if not pointing:
        editor.hover(NOWHERE)
    left, top, width, height = window_box(active_window())
    box = (left + FRAME_BORDER, top + FRAME_BORDER,
           left + width - FRAME_BORDER, top + height - FRAME_BORDER)
    before = None
    for _ in range(5):
        time.sleep(0.4)
        image = editor.screenshot().crop(box)
        if image == before:
            break
        before = image
    keep(image, name)


def press(editor, name):
    editor.click(editor.find(name, "push button"))


def zoom_in(room, cell, times):
    """That cell stays where it is."""
    room.editor.hover(room.cell(cell))
    room.editor.hold("ctrl")
    room.editor.click(room.cell(cell), button=4, times=times)
    room.editor.let_go("ctrl")


@pytest.fixture
def open_copy(open_editor, tmp_path):
    """Of a game in projects/, with each pair's first text replaced by its second."""
    def start(name, *changes):
        path = pathlib.Path(shutil.copy(ROOT / f"projects/{name}.jumpwire", tmp_path))
        for old, new in changes:
            assert old in path.read_text()
            path.write_text(path.read_text().replace(old, new))
        return open_editor(path)
    return start


def render(logic, name, folder):
    """The nodes alone, as the editor draws them."""
    game = ElementTree.parse(ROOT / "data/examples/examples.jumpwire").getroot()
    for example in game.findall("behaviour"):
        game.remove(example)
    for user in game.findall("object-type[use]"):
        user[:] = [part for part in user if part.tag != "use"]
    ElementTree.SubElement(game, "object-type", name="Shown").append(logic)
    ElementTree.ElementTree(game).write(folder / "shown.jumpwire")
    subprocess.run([os.environ["JUMPWIRE"], "render", "shown.jumpwire", "--logic", "Shown", "-o",
                    "shown.png"], cwd=folder, check=True)
    keep(Image.open(folder / "shown.png"), name)


def flow_of(logic, trigger):
    """With only the nodes that wires join to that one."""
    ends = [{wire.get(end).split(".")[0] for end in ("from", "to")} for wire in logic.iter("wire")]
    ids = {trigger.get("id")}
    for _ in ends:
        ids = ids.union(*(pair for pair in ends if pair & ids))
    flow = ElementTree.Element("logic")
    flow.extend(part for part in logic
                if part.tag == "variable" or part.get("id", part.get("to")).split(".")[0] in ids)
    return flow


def test_the_tutorial(open_editor, tmp_path):
    editor = open_editor(welcome=True)
    editor.click("Start the Tutorial")
    pupil = Pupil(editor)
    while "to Y on Move Object" not in pupil.ask():
        pupil.have_it_done()
    shoot(editor, "tutorial")
    while "Save" not in pupil.ask():
        pupil.have_it_done()
    game = tmp_path / "mine.jumpwire"
    editor.keys("ctrl+s")
    editor.choose_file("Save Game", game)
    editor.wait(game.exists, "the file")
    logic = ElementTree.parse(game).find("object-type/logic")
    triggers = logic.findall("node[@type='always']") + logic.findall("node[@type='collided']")
    movement, jump, falling, landing = (flow_of(logic, trigger) for trigger in triggers)
    render(movement, "flow-movement", tmp_path)
    render(jump, "flow-jump", tmp_path)
    render(falling, "flow-falling", tmp_path)
    render(landing, "flow-landing", tmp_path)


def test_recipes(tmp_path):
    examples = ElementTree.parse(ROOT / "data/examples/examples.jumpwire")

    def recipe(title, trigger):
        logic = examples.find(f"behaviour[@name='{title}']/logic")
        return flow_of(logic, logic.find(f"node[@type='{trigger}']"))
    render(recipe("Jump", "button-pressed"), "recipe-jump", tmp_path)
    render(recipe("Collect Coins for a Score", "object-hit"), "recipe-coins", tmp_path)
    render(recipe("Lose a Life When Hit", "object-hit"), "recipe-lives", tmp_path)
    render(recipe("Shoot", "button-pressed"), "recipe-shoot", tmp_path)
    render(recipe("Go to the Next Level", "object-hit"), "recipe-level", tmp_path)


def test_moments_of_the_showcase(tmp_path):
    """Each is so many frames after its play-through first gets to a screen or a location."""
    moments = [("Title", 3), ("Toadstool Wood", 569), ("Glowworm Hollow", 986),
               ("Windy Cliffs", 1209), ("Thunderhead", 1625), ("The Pond", 247)]
    path = ROOT / "projects/rain-check.jumpwire"
    game = ElementTree.parse(path).getroot()
    route = game.find("play-through")
    (tmp_path / "route.input").write_text(route.findtext("input"))

    def simulate(frames, *options):
        return subprocess.run([os.environ["JUMPWIRE"], "simulate", path, "--input", "route.input",
                               "--frames", str(frames), *options], cwd=tmp_path, check=True,
                              stdout=subprocess.PIPE, text=True).stdout
    trace = simulate(route.get("frames"), "--watch", "game.screen,game.location").splitlines()
    width, height = int(game.get("width")), int(game.get("height"))
    sheet = Image.new("RGB", (3 * width, 2 * height))
    for index, (place, later) in enumerate(moments):
        arrival = next(frame for frame, row in enumerate(trace) if place in row.split(","))
        simulate(arrival + later, "--screenshot", "moment.png")
        sheet.paste(Image.open(tmp_path / "moment.png"), (index % 3 * width, index // 3 * height))
    keep(sheet, "rain-check")


@pytest.fixture
def editor(tmp_path):
    """At the welcome page, in a folder whose name the Export dialog shows."""
    editor = Editor(tmp_path / "Games", welcome=True)
    yield editor
    editor.close()


def test_a_template(editor):
    editor.find("Platformer", "push button")
    time.sleep(5)  # Each card's picture comes from playing its game.
    shoot(editor, "welcome")
    press(editor, "Platformer")
    editor.wait_for_window("Platformer – Jumpwire")
    room = Room(editor)
    time.sleep(6)  # Its greeting goes by itself.
    editor.click(room.cell((4, 2)))
    zoom_in(room, (0, 6), 2)
    shoot(editor, "room")

    room.use("Ramp")
    room.measure()
    foot, top = room.cell((7, 10), 0, 0), room.cell((11, 8), 0, 0)
    editor.press(foot)
    editor.move(foot, top)
    shoot(editor, "room-tiles", pointing=True)
    editor.keys("Escape")
    editor.release()
    room.use("Select")

    editor.click(editor.sidebar("Hero"))
    inspector = Inspector(editor)
    editor.click(inspector.control("Platformer", "label"))
    inspector.control("Least jump height", "label")
    shoot(editor, "behaviours")

    dialog = ExportDialog(editor)
    shoot(editor, "export")
    dialog.close()
    preview = Preview(editor)
    preview.restart()
    preview.step(40, ["Right"])
    preview.step(12, ["Right", "space"])
    shoot(editor, "preview")
    press(editor, "Starter Set…")
    editor.wait_for_window("Starter Set")
    shoot(editor, "starter-set")


def test_the_showcase(open_copy):
    editor = open_copy("rain-check")
    zoom_in(Room(editor), (0, 9), 4)
    shoot(editor, "showcase")


def test_logic(open_copy):
    editor = open_copy("simple-platformer")
    logic = Logic(editor)
    shoot(editor, "logic")
    editor.click(logic.at(420, 40), button=3)
    editor.find("Node to Add")
    editor.type("object hit")
    editor.keys("F1")
    editor.wait_for_window("Help: Object Hit")
    shoot(editor, "node-help")
    editor.keys("Escape")
    editor.wait_for_window("Simple Platformer – Jumpwire")
    editor.add_asset("Object", "Frog")
    editor.tab("Logic")
    editor.click(logic.at(20, 20))
    editor.keys("ctrl+f")
    editor.type("jump")
    editor.keys("Return")
    editor.find_text("The game now has")
    editor.keys("ctrl+f")
    editor.type("jump")
    shoot(editor, "search")


def test_what_if(open_copy):
    editor = open_copy("simple-platformer")
    preview = Preview(editor)
    preview.restart()
    preview.step(20)
    preview.step(24, ["space", "Right"])
    x, y = editor.point(editor.find("jump_strength", "label", preview.tab))
    editor.press((x, y))
    editor.move((x, y), (x + 40, y + 150), 2)
    editor.find_text("instead of 21.")
    shoot(editor, "what-if", pointing=True)


def test_why(open_copy):
    editor = open_copy("simple-platformer", ('from="32.down"', 'from="32.up"'))
    preview = Preview(editor)
    preview.restart()
    preview.step(20)
    preview.step(1, ["space"])
    preview.step(8)
    editor.click(editor.find("Why?", "label", preview.tab))
    press(editor, "Why did Jump do nothing?")
    press(editor, "Show the If Node")
    editor.find("Running Logic")
    shoot(editor, "time-machine")


def test_a_broken_play_through(open_copy):
    editor = open_copy("simple-platformer")
    room = Room(editor, 8)
    room.select("player")
    room.fill("jump_strength", 6)
    press(editor, lambda name: "fails, and first differs" in name)
    editor.find("Fails")
    shoot(editor, "play-throughs")


def test_explore(open_editor, tutorial):
    raise_the_ledge(tutorial)
    editor = open_editor(tutorial)
    room = Room(editor, 8)
    editor.click(editor.find("Explore", "label"))
    editor.find("Can the player get there?")
    room.measure()
    room.stroke((9, 16))
    editor.find_text("The player got within 3 px of this ledge")
    shoot(editor, "explore")


def test_drawing(open_copy):
    editor = open_copy("agility")
    editor.click(editor.sidebar("Cat"))
    inspector = Inspector(editor)
    inspector.press("Draw")
    editor.find("Drawing Area")
    shoot(editor, "drawing")
    inspector.press("Hitbox and Animations")
    editor.find("Picture Area")
    shoot(editor, "object")


def test_an_adventure(open_copy, tmp_path):
    editor = open_copy("the-last-lantern")
    editor.click(editor.sidebar("Map"))
    editor.find("Map Canvas")
    shoot(editor, "map")
    editor.click(editor.find("Hide Rooms", "push button"))
    editor.click(editor.sidebar("Title"))
    shoot(editor, "screen")

    game = ElementTree.parse(tmp_path / "the-last-lantern.jumpwire")
    tiles = [Image.open(BytesIO(b64decode(found.text))) for found in game.findall("tile/picture")]
    sheet = Image.new("RGBA", (8 * 16, 8 * 16))
    for index, tile in enumerate(tiles[:64]):
        sheet.paste(tile, (index % 8 * 16, index // 8 * 16))
    sheet.save(tmp_path / "island-tiles.png")
    choose_import(editor, tmp_path / "island-tiles.png")
    import_dialog(editor, "island-tiles.png")
    shoot(editor, "import")


def test_a_tune(open_editor, tmp_path):
    game = ElementTree.Element("game", title="A Tune")
    game.append(ElementTree.parse(ROOT / "data/starter/starter-set.jumpwire")
                .find("sound[@name='Sunny Tune']"))
    ElementTree.SubElement(game, "room", name="Room", columns="20", rows="15")
    ElementTree.ElementTree(game).write(tmp_path / "tune.jumpwire")
    editor = open_editor(tmp_path / "tune.jumpwire")
    editor.click(editor.sidebar("Sunny Tune"))
    editor.find("Piano Roll")
    shoot(editor, "sound")
