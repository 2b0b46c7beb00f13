"""The Room tab, as a test uses it. A cell is (column, row), and a position is in game pixels."""
import math
import re

from pictures import box_of_colour

# How far across and down a cell to click for each of its faces.
FACES = {"top": (0.5, 0.15), "bottom": (0.5, 0.85), "left": (0.15, 0.5), "right": (0.85, 0.5)}


class Room:
    def __init__(self, editor, tile_size=16):
        self.editor = editor
        self.tile_size = tile_size
        editor.tab("Room")
        self.canvas = editor.find("Room Canvas")
        self.inspector = editor.find("Inspector")
        self.tools = editor.find("Tools")
        self.measure()

    # Looking.

    def _landmark(self, name):
        return self.editor.find(name, within=self.canvas)

    def size(self):
        """Columns and rows."""
        text = self.editor.describe(self._landmark("Room Area"))
        return tuple(map(int, re.findall(r"\d+", text)))

    def measure(self):
        """Finds the room on the screen. Call it again after a pan, a zoom or a change of size."""
        def square_cells():
            (columns, rows), self.area = self.size(), self.editor.box(self._landmark("Room Area"))
            self.zoom = self.area.width / (columns * self.tile_size)
            return self.area.width * rows == self.area.height * columns
        self.editor.wait(square_cells, "the room to be laid out")

    def at(self, x, y):
        """The point of the screen that shows a position."""
        return math.floor(self.area.x + x * self.zoom), math.floor(self.area.y + y * self.zoom)

    def cell(self, cell, across=0.5, down=0.5):
        return self.at((cell[0] + across) * self.tile_size, (cell[1] + down) * self.tile_size)

    def face(self, cell, face):
        return self.cell(cell, *FACES[face])

    def box_of(self, colour):
        """The left, top, right and bottom of all that the canvas shows in a colour, or None."""
        x, y, width, height = self.editor.box(self.canvas)
        found = box_of_colour(self.editor.screenshot().crop((x, y, x + width, y + height)), colour)
        shifts = (x - self.area.x, y - self.area.y) * 2
        return found and tuple(round((edge + shift) / self.zoom)
                               for edge, shift in zip(found, shifts))

    def objects(self):
        """What each object in sight is and where, such as "Player at 16, 32", by its name."""
        marks = self.editor.all(within=self.canvas)
        found = {mark.name: self.editor.describe(mark) for mark in marks}
        return {name: text for name, text in found.items() if " at " in text}

    def wait_for_objects(self, **objects):
        self.editor.wait(lambda: self.objects() == objects, f"just the objects {objects}")

    def tool(self):
        return next(button.name for button in self.editor.all(None, "push button", self.tools)
                    if self.editor.is_in_state(button, "pressed"))

    def control(self, name, role=None):
        """Of the inspector."""
        return self.editor.find(name, role, self.inspector)

    def field(self, name):
        return self.editor.text_of(self.control(name, "text"))

    def wait_for_field(self, name, text):
        self.editor.wait(lambda: self.field(name) == text, f"{name} to show {text!r}")

    # The inspector.

    def press(self, name):
        self.editor.click(self.control(name, "push button"))

    def fill(self, name, text):
        """`name` is such as "Name", "X", "Y", "Columns", "Hitbox Width" or a variable's."""
        self.editor.fill(self.control(name, "text"), str(text))

    def set_faces(self, *faces):
        """Leaves just these faces of the chosen tile solid, by clicking its diagram's sides."""
        diagram = self.editor.box(self.control("Faces Diagram"))
        for face, place in FACES.items():
            button = self.control(face.title(), "push button")
            if self.editor.is_in_state(button, "pressed") != (face in faces):
                self.editor.click(diagram.at(*place))
            self.editor.wait(lambda: self.editor.is_in_state(button, "pressed") == (face in faces),
                             f"the {face} face to change")

    def set_collides(self, collides):
        switch = self.control("Collide with tiles", "check box")
        if self.editor.is_in_state(switch, "checked") != collides:
            self.editor.click(switch)
        self.editor.wait(lambda: self.editor.is_in_state(switch, "checked") == collides,
                         "Collide with tiles to change")

    def choose_picture(self, path):
        self.press("Choose PNG…")
        self.editor.choose_file("Choose a Picture", path)

    def show_settings(self):
        self.editor.click(self.editor.find("Room Settings", "push button"))
        self.control("Columns", "text")

    def resize(self, columns, rows):
        self.show_settings()
        self.fill("Columns", columns)
        self.fill("Rows", rows)
        self.editor.wait(lambda: self.size() == (columns, rows), "the room's new size")
        self.measure()

    # The canvas.

    def use(self, tool):
        self.editor.click(self.editor.find(tool, "push button", self.tools))

    def stroke(self, first, last=None, button=1):
        """With the tool in hand, from one cell to another."""
        if last:
            self.editor.drag(self.cell(first), self.cell(last), button)
        else:
            self.editor.click(self.cell(first), button)

    def paint(self, first, last=None):
        self.use("Paint")
        self.stroke(first, last)

    def pick_from_palette(self, first, last=None):
        """Takes up a tile by its name, or the block between two."""
        slots = [self.editor.find(f"{name} in the Palette") for name in (first, last or first)]
        self.editor.drag(*slots)

    def select_tiles(self, first, last):
        self.use("Select Tiles")
        self.stroke(first, last)
        self._landmark("Selected Tiles")

    def place(self, type, x, y):
        """Drags an object type in, and leaves the object selected at exactly that position."""
        before = set(self.objects())
        self.drop(type, (x // self.tile_size, y // self.tile_size))
        name = self.editor.wait(lambda: set(self.objects()) - before, "a new object").pop()
        for axis, value in ("X", x), ("Y", y):
            if self.field(axis) != str(value):
                self.fill(axis, value)
        self.editor.wait(lambda: self.objects()[name] == f"{type} at {x}, {y}", "its position")
        return name

    def drop(self, type, cell):
        self.editor.drag_and_drop(self.editor.sidebar(type), self.cell(cell))

    def select(self, name):
        self.use("Select")
        self.editor.click(self._landmark(name))
        self.wait_for_field("Name", name)
