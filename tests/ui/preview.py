"""The Preview tab, as a person uses it. Values are given as the text that shows."""


class Preview:
    def __init__(self, editor):
        """Turns to the tab, where the game starts to play."""
        self.editor = editor
        editor.tab("Preview")
        self.tab = editor.find("Game Preview")
        self.screen = editor.find("Game Screen", within=self.tab)
        self.counter = editor.find(lambda text: text.startswith("Frame "), "label", self.tab)
        self.play_label = editor.find(lambda text: text in ("Play", "Pause"), "label", self.tab)
        editor.wait_for_focus(self.screen)

    def frame(self):
        return int(self.counter.name.split()[1])

    def wait_for_frame(self, frame):
        self.editor.wait(lambda: self.frame() == frame, f"frame {frame}")

    def let_run(self, frames):
        """For a game that is playing: at least that many frames go by."""
        goal = self.frame() + frames
        self.editor.wait(lambda: self.frame() >= goal, f"frame {goal}")

    def is_paused(self):
        return self.play_label.name == "Play"

    def _set_paused(self, paused):
        if self.is_paused() != paused:
            self.editor.keys("F6")
            self.editor.wait(lambda: self.is_paused() == paused, "the game to pause or play")

    def pause(self):
        self._set_paused(True)

    def play(self):
        self._set_paused(False)

    def restart(self):
        """Leaves the game paused, before frame 1."""
        self.pause()
        self.editor.keys("ctrl+r")
        self.wait_for_frame(0)

    def step(self, frames=1, holding=()):
        """For a paused game. `holding` names keys, such as ["Right", "space"]."""
        goal = self.frame() + frames
        for key in holding:
            self.editor.hold(key)
        self.editor.repeat_key("F7", frames)
        self.wait_for_frame(goal)
        for key in holding:
            self.editor.let_go(key)

    def _table(self, name):
        texts = self.editor.labels(self.editor.find(name, within=self.tab))
        return dict(zip(texts[::2], texts[1::2]))

    def position(self):
        """The selected object's x and y, as numbers."""
        table = self._table("Live Position")
        return float(table["x"].lstrip("≈")), float(table["y"].lstrip("≈"))

    def variables(self):
        return self._table("Live Variables")

    def game_variables(self):
        return self._table("Game Variables")

    def value(self, name):
        """A variable of the selected object, or else its "x" or "y"."""
        return self._table(self._list_with(name))[name]

    def _list_with(self, name):
        if name in ("x", "y"):
            return "Live Position"
        return "Behaviour Variables" if "." in name else "Live Variables"

    def change(self, name, text):
        """Sets such a value in place, and gives the game the keyboard again."""
        values = self.editor.find(self._list_with(name), within=self.tab)
        self.editor.click(self.editor.find(name, "label", values))
        self.editor.find("New Value")
        self.editor.type(text)
        self.editor.keys("Return")
        self.editor.wait(lambda: self.value(name) == text, f"{name} to be {text}")
        self.editor.gone("New Value")
        self.editor.click(self.editor.box(self.screen).at(0.99, 0.99))

    def objects(self):
        return self.editor.labels(self.editor.find("Objects in Play", within=self.tab))

    def selected(self):
        return self.editor.labels(self.editor.find("Watched Object", within=self.tab))[0]

    def select(self, name):
        objects = self.editor.find("Objects in Play", within=self.tab)
        self.editor.click(self.editor.find(name, "label", objects))
        self.editor.wait(lambda: self.selected() == name, f"{name!r} to be selected")
