"""What a saved game holds, read with none of the program's code."""
import os
import subprocess
from xml.etree import ElementTree


class SavedLogic:
    """Of the object type with that name, or of the first."""

    def __init__(self, game, name=None):
        types = ElementTree.parse(game).iter("object-type")
        owner = next(found for found in types if name in (None, found.get("name")))
        self.nodes = {int(node.attrib.pop("id")): node.attrib for node in owner.iter("node")}
        self.wires = {wire.get("from") + ">" + wire.get("to") for wire in owner.iter("wire")}
        self.variables = {variable.get("name"): variable.get("value")
                          for variable in owner.iter("variable")}

    def place(self, id):
        return tuple(int(number) for number in self.nodes[id]["at"].split(","))


def saved_game(editor, game):
    editor.save()
    return ElementTree.parse(game).getroot()


def saved_change(editor, game):
    """Likewise, once the editor shows that there is something to save."""
    editor.wait(lambda: editor.title().startswith("•"), "a change to save")
    return saved_game(editor, game)


def tiles_in(game):
    return [tile.get("name") for tile in ElementTree.parse(game).iter("tile")]


def simulate(game, frames, script, watch):
    """A row of numbers for each frame, from frame 1."""
    inputs = game.with_suffix(".input")
    inputs.write_text(script)
    trace = subprocess.run([os.environ["JUMPWIRE"], "simulate", game, "--frames", str(frames),
                            "--input", inputs, "--watch", watch], check=True, text=True,
                           stdout=subprocess.PIPE).stdout
    return [tuple(float(cell) for cell in line.split(",")[1:]) for line in trace.splitlines()[1:]]
