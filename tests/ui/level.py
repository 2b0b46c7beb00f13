"""Laying out rooms, screens and the map, as a test does it. Positions are in game pixels."""


def add_to_screen(editor, screen, instrument):
    """`instrument` is such as "Score". It is then selected."""
    editor.click(editor.sidebar(screen))
    editor.click(editor.find("Add " + instrument, "push button"))
    editor.find(instrument.lower(), within=editor.find("Room Canvas"))


def click_at(room, *positions):
    for position in positions:
        room.editor.click(room.at(*position))


class Map:
    def __init__(self, editor):
        self.editor = editor
        editor.click(editor.sidebar("Map"))
        self.canvas = editor.find("Map Canvas")

    def mark(self, name):
        """A location, a player or a map object."""
        return self.editor.find(name, within=self.canvas)

    def box(self, name):
        return self.editor.box(self.mark(name))

    def wait_for(self, name, text):
        """`text` is such as "Cave at 320, 0" for a location, or "Starts in Cave" for an object."""
        self.editor.wait(lambda: self.editor.describe(self.mark(name)) == text, text)

    def join(self, room, location):
        """Drags a room in from the sidebar, to the right of a location of the same size."""
        self.editor.click(self.editor.find("Zoom Out", "push button"))
        self.editor.click(self.editor.find("Zoom Out", "push button"))
        beside = self.box(location)
        self.editor.drag_and_drop(self.editor.sidebar(room), beside.at(1.5, 0.5))
        self.mark(room)
