"""Laying out a room, the map and a screen by hand."""
import os

import pytest

from desktop import run
from level import Map, add_to_screen, click_at
from room import Room
from sample_room import SampleRoom

CELLS = ["." * 20] * 9 + ["1" * 20]
OBJECTS = """
  <object name="hero" type="Hero" x="16" y="128" collide-tiles="true" player="true"/>
  <object name="bat" type="Hero" x="64" y="32"/><object name="owl" type="Hero" x="96" y="48"/>
  </room><screen name="Play"/><room name="Cave" columns="20" rows="10">"""


@pytest.fixture
def room(open_editor, tmp_path):
    def with_platformer(game):
        run(os.environ["JUMPWIRE"], "add-behaviour", game, "Platformer", "--to", "Hero")
        return open_editor(game)
    return SampleRoom(with_platformer, tmp_path, CELLS, OBJECTS)


def places(parent, path):
    return [(float(found.get("x", 0)), float(found.get("y", 0))) for found in parent.findall(path)]


def test_things_paths_and_limits_are_laid_out_in_a_room(room):
    editor = room.editor
    editor.keys("k")
    click_at(room, (130, 30))
    editor.keys("v")
    editor.drag(room.at(56, 20), room.at(140, 70))
    editor.drag(room.at(72, 40), room.at(90, 57))
    editor.pick(editor.find("Line Up", "push button"), "Tops")
    editor.keys("ctrl+c", "End")
    editor.hover(room.at(240, 56))
    editor.keys("ctrl+v", "Up")
    saved = room.saved()
    assert saved.positions == {"hero": (16, 128), "bat": (80, 128), "owl": (112, 128),
                               "bat_2": (208, 47), "owl_2": (240, 47)}
    assert places(saved.game, "room/marker") == [(144, 48), (272, 47)]
    editor.keys("Delete")

    # The path starts at the selected object, at three cells a second.
    click_at(room, (88, 136))
    editor.keys("p")
    click_at(room, (80, 80), (176, 80), (128, 80))
    editor.click(room.at(176, 80), button=3)
    editor.find_text("Click to add a point")
    second, third = editor.point("Key 2"), editor.point("Key 3")
    editor.drag(second, ((second[0] + third[0]) // 2, second[1]))
    editor.click((second[0], second[1] - 24))
    editor.wait(lambda: editor.describe(editor.find("Ghost")) == "80, 96", "the ghost")
    editor.click("Add Event")
    editor.hover(room.at(40, 40))
    editor.keys("Escape")
    editor.gone("Add Event")
    editor.find_text("Column 2, row 2")
    editor.keys("w")
    editor.drag(room.at(30, 18), room.at(290, 140))
    editor.drag(room.at(288, 60), room.at(306, 60))
    saved = room.saved()
    assert saved.objects["bat"].get("path") == "Path"
    assert places(saved.game, "room/path/point") == [(80, 128), (80, 96), (80, 80), (128, 80)]
    keys = [(point.get("time", "1"), point.get("event")) for point in saved.game.iter("point")]
    assert keys[1:] == [("1", "event"), ("0.5", None), ("0.5", None)]
    assert places(saved.game, "room/marker")[1:] == [(32, 16), (304, 144)]
    assert [use.get("behaviour") for use in saved.game.iter("use")] == ["Platformer", "Camera"]

    editor.keys("j")
    assert editor.describe(editor.find("The Jump")).startswith("52 pixels high")


def test_the_map_and_a_screen_are_laid_out(room):
    editor = room.editor
    atlas = Map(editor)
    atlas.join("Cave", "Start")
    atlas.wait_for("Cave", "Cave at 320, 0")
    editor.drag(atlas.box("Cave").at(), atlas.box("Start").at(0.7, 1.53))
    atlas.wait_for("Cave", "Cave at 64, 160")
    editor.drag(atlas.mark("hero"), atlas.box("Cave").at(0.525, 0.55))
    atlas.wait_for("hero", "Starts in Cave")
    game = room.saved().game
    assert game.find("map").get("start") == "Cave"
    assert places(game, "room[@name='Cave']/object") == [(160, 80)]
    editor.keys("s")
    editor.click(atlas.box("Start").at(0.125, 0.85))
    atlas.wait_for("hero", "Starts in Start")

    add_to_screen(editor, "Play", "Score")
    screen = Room(editor)
    editor.drag_and_drop("Add Health", screen.at(81, 81))
    editor.drag(screen.at(100, 83), screen.at(158, 6))
    editor.drag(screen.at(186.5, 13.5), screen.at(198.5, 16.5))
    editor.drag(screen.at(260, 0), screen.at(260, 23))
    game = room.saved().game
    assert game.find("map").get("start") == "Start"
    assert places(game, "room/object[@name='hero']") == [(32, 128)]
    assert game.find("screen").get("window-y") == "24"
    score, health = (found.attrib for found in game.iter("instrument"))
    assert (score["variable"], game.find("logic/variable").get("name")) == ("score", "score")
    # It clings to the middle of the display and to its margin.
    assert [health[name] for name in ("x", "y", "width", "height")] == ["136", "4", "60", "10"]
