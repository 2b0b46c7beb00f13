"""The three loads, grown from three objects to any number."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from measure import SOURCE

# The crowd's room is a pen for this many, and is repeated downward for more.
IN_A_PEN = 4
PEN_HEIGHT = 8 * 16


@dataclass
class Load:
    name: str
    # Object i's position and variables. The peers start theirs alike.
    start: Callable[[int], dict[str, int]]
    # As for --watch, and in the order in which the peers print them.
    watched: tuple[str, ...]


BOUNCE = Load("bounce", lambda i: {"px": i * 37 % 300, "speed": 1 + i % 3, "strength": 5 + i % 5},
              (":px", ":py", ":vy", ":dir"))
SWARM = Load("swarm", lambda i: {"x": 8 + i * 37 % 990, "speed": 1 + i % 3, "period": 10 + i % 23},
             (".x", ".y", ":y_velocity", ":dir", ":can_jump", ":timer"))
CROWD = Load("crowd", lambda i: {"x": 16 + i * 37 % 210, "y": 40 + i // IN_A_PEN * PEN_HEIGHT,
                                 "reload": 40 + i % 23},
             (".x", ".y", ":hurts"))


def write(load: Load, count: int, path: Path) -> None:
    folder = "bench/games" if load is CROWD else "cases"
    game = ElementTree.parse(SOURCE / "tests" / folder / f"{load.name}.jumpwire")
    [room] = game.findall("room")
    samples = room.findall("object")
    for sample in samples:
        room.remove(sample)
    for i in range(count):
        placed, start = deepcopy(samples[0]), load.start(i)
        placed.set("name", f"w{i}")
        for axis in start.keys() & {"x", "y"}:
            placed.set(axis, str(start[axis]))
        for setting in placed:
            setting.set("value", str(start[setting.attrib["variable"]]))
        room.append(placed)
    if load is CROWD:
        pens = -(-count // IN_A_PEN)
        [layer] = room.findall("layer")
        layer.text = (layer.text or "") * pens
        room.set("rows", str(int(room.attrib["rows"]) * pens))
    game.write(path, encoding="UTF-8")
