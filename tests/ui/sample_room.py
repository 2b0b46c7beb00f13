"""A small room with a floor and a hero, for the tests of the Room tab."""
from xml.etree import ElementTree

from room import Room

BRICK_COLOUR = (0xAA, 0x55, 0x00)
ASSETS = """
  <tile id="1" name="Brick" collision="all" colour="#aa5500"/>
  <tile id="2" name="Ledge" collision="top" colour="#00aa55"/>
  <object-type name="Hero" colour="#ffff00">
    <logic><variable name="speed" value="2"/></logic>
  </object-type>"""
# A row is a word, with a tile's id for each cell, or a dot for none.
CELLS = ["......",
         "......",
         "......",
         "111111"]
HERO = '<object name="hero" type="Hero" x="16" y="32" collide-tiles="true"/>'


class SavedRoom:
    """What the file holds, read with none of the program's code."""

    def __init__(self, game):
        self.game = ElementTree.parse(game).getroot()
        room = self.game.find("room")
        columns = int(room.get("columns"))
        self.layers = {}
        for layer in room.iter("layer"):
            cells = "".join(layer.text.split()).replace("0", ".")
            self.layers[layer.get("name")] = [cells[start:start + columns]
                                              for start in range(0, len(cells), columns)]
        self.cells = self.layers.get("Ground")
        self.scenery = [layer.get("name") for layer in room.findall("layer[@solid='false']")]
        self.own_faces = {(int(cell.get("column")), int(cell.get("row"))): cell.get("collision")
                          for cell in room.iter("cell")}
        self.objects = {found.get("name"): found for found in room.iter("object")}
        self.positions = {name: (float(found.get("x")), float(found.get("y")))
                          for name, found in self.objects.items()}

    def asset(self, name):
        return self.game.find(f"*[@name='{name}']")

    def values(self, name):
        return {value.get("variable"): value.get("value") for value in self.objects[name]}


class SampleRoom(Room):
    def __init__(self, open_editor, folder, cells=CELLS, objects=HERO, **environment):
        self.game = folder / "sample.jumpwire"
        self.game.write_text(f"""\
<game format="1" title="Sample" background="#000044">{ASSETS}
  <room name="Hall" columns="{len(cells[0])}" rows="{len(cells)}">
    <layer name="Ground">{" ".join("".join(cells).replace(".", "0"))}</layer>
    {objects}
  </room>
</game>
""")
        super().__init__(open_editor(self.game, **environment))

    def saved(self):
        """After an edit or an undo."""
        self.editor.wait(lambda: self.editor.title().startswith("•"), "a change to save")
        self.editor.save()
        return SavedRoom(self.game)

    def undone(self, steps=1):
        self.editor.repeat_key("ctrl+z", steps)
        return self.saved()

    def can_undo(self):
        return self.editor.is_in_state(self.editor.find("Undo", "push button"), "sensitive")
