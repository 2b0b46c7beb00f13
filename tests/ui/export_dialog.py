"""The Export dialog, as a person uses it."""

from pathlib import Path

TITLE = "Export Game"
TARGETS = ["Web Page", "Game Site", "Windows", "Linux"]


class ExportDialog:
    def __init__(self, editor, opening=None):
        """`opening` is what opens it, if not the shortcut."""
        self.editor = editor
        opening() if opening else editor.keys("ctrl+e")
        editor.wait_for_window(TITLE)
        self.window = editor.message(TITLE)

    def close(self):
        self.editor.keys("Escape")
        self.wait_until_closed()

    def wait_until_closed(self):
        self.editor.wait(lambda: self.editor.title().endswith("Jumpwire"), "the dialog to close")
        self.editor.sync()

    def button(self, name):
        return self.editor.find(lambda text: text.replace("_", "").startswith(name), "push button",
                                self.window)

    def press(self, name):
        self.editor.click(self.button(name))

    def says(self, part):
        """Waits for a label that holds that text, and gives all of it."""
        return self.editor.find(lambda text: part in text, "label", self.window).name

    def row(self, title):
        return self.editor.find(title, "list item", self.window)

    def target(self):
        [name] = [name for name in TARGETS if self.editor.is_in_state(
            self.editor.find(role="check box", within=self.row(name)), "checked")]
        return name

    def choose(self, target):
        self.editor.click(self.row(target))
        self.editor.wait(lambda: self.target() == target, f"{target} to be chosen")

    def destination(self):
        name, folder = [text for text in self.editor.labels(self.row("Save As"))
                        if text not in ("Save As", "Change…")]
        whole = self.editor.describe(self.editor.find(folder, "label", self.row("Save As")))
        assert folder == "In " + Path(whole).name
        return Path(whole, name)

    def change(self, path):
        self.press("Change…")
        self.editor.choose_file("Export As", path)
        self.editor.wait_for_window(TITLE)

    def export(self, target=None):
        """Gives the file."""
        if target:
            self.choose(target)
        self.press("Export")
        self.editor.wait_for_focus(self.button("Run"))
        return self.destination()
