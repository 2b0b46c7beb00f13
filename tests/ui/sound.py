"""A sound's tab, as a test uses it."""
from inspector import Inspector

STEP, ROW = 18, 16  # The piano roll's, at its first zoom.


class Sound:
    def __init__(self, editor):
        self.editor = editor
        self.view = editor.find("Sound Editor")

    @classmethod
    def add(cls, editor, name):
        Inspector(editor).add_asset("Sound", name)
        return cls(editor)

    def find(self, name, role=None):
        return self.editor.find(name, role, self.view)

    def press(self, name):
        """A button such as Coin, Vary or Tune, a note, or a bar of the song."""
        role = next((role for role in ("push button", "toggle button")
                     if self.editor.has(name, role, self.view)), None)
        self.editor.click(self.find(name, role))

    def fill(self, name, text):
        self.editor.fill(self.find(name, "text"), str(text))

    def field(self, name):
        return self.editor.text_of(self.find(name, "text"))

    def cells(self):
        """Gives a function from steps right of the cursor, and semitones above it, to a point."""
        x, y = self.editor.point(self.find("Cursor"))
        return lambda steps, semitones=0: (int(x + steps * STEP), int(y - semitones * ROW))
