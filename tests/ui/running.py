"""The logic that runs beside the game in Preview."""
from logic import Logic


class Running(Logic):
    """The canvas beside the game, which must be showing."""

    def __init__(self, editor):
        self.editor = editor
        self.canvas = editor.find("Running Logic")
        self.area = editor.box(self.canvas)

    def says(self, id, *lines):
        self.editor.wait(lambda: id in self.nodes() and set(lines) <= set(self.rows(id)),
                         f"node {id} to say {lines}")

    def shows(self, title):
        picker = self.editor.find("Whose Logic")
        self.editor.wait(lambda: self.editor.describe(picker) == title, title)

    def choose(self, title):
        self.editor.click(self.editor.find("Whose Logic"))
        self.pick(title)

    def show_all(self):
        pane = self.editor.find("Logic Beside the Game")
        self.editor.click(self.editor.find("Show All", within=pane))


def title_of(logic, id):
    return logic.box(id).at(0.4, 0.08)
