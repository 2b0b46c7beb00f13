"""Someone who has never seen Jumpwire, and does just what the tutorial's card and rings say."""
import re

KEYS = {"Enter": "Return", "Space": "space"}
MOST_MOVES = 400


def key_named(words):
    key = KEYS.get(words, words)
    return key.lower() if len(key) == 1 or "+" in key else key


class Pupil:
    def __init__(self, editor):
        self.editor = editor
        self.card = editor.find("Tutorial Step")
        self.rings = editor.find("Tutorial Rings")

    def read(self):
        """What to do, why or what is wrong, and how far it has got."""
        return self.editor.wait(lambda: self.editor.describe(self.card), "a step").split("\n")

    def ask(self):
        return self.read()[0]

    def wait_for_ask(self, part):
        self.editor.wait(lambda: part in self.ask(), f"the card to say {part!r}")

    def ring(self, name="Tutorial Pointer"):
        return self.editor.box(self.editor.find(name, within=self.rings))

    def _thing_to_click(self, ask):
        """The rings have no place in another window, so there it goes by the name."""
        if len(self.editor.survey.windows()) == 1:
            return self.ring().at()
        name = re.match(r"Click ([^,.]*)", ask)[1]
        self.editor.wait(self._other_window, "the other window")
        return self.editor.find(name, "push button", self.editor.survey.windows()[-1])

    def _type(self, ask, words):
        if "in place of" in ask:
            self.editor.keys("ctrl+a")
        self.editor.type(words)
        self.editor.keys("Return")

    def _drag(self, ask):
        start, end = self.ring().at(), self.ring("End of the Drag").at()
        if "from the list" in ask:
            self.editor.drag_and_drop(start, end)
        else:
            self.editor.drag(start, end, steps=2)

    def _play(self, verb, key, has_changed):
        def tapped():
            self.editor.hold(key)
            self.editor.let_go(key)
            return has_changed()
        if verb == "Tap":
            self.editor.wait(tapped, "the tapping to be noticed")
            return
        self.editor.hold(key)
        self.editor.wait(has_changed, "the holding to be noticed")
        self.editor.let_go(key)

    def obey(self, shown=None):
        """Makes one move, and waits for the card to notice."""
        shown = shown or self.read()
        ask = shown[0].split("! ")[-1]
        verb = ask.split()[0]

        def has_changed():
            return self.editor.process.poll() is not None or self.read() != shown
        if verb in ("Click", "Right-click"):
            self.editor.click(self._thing_to_click(ask), button=1 if verb == "Click" else 3)
        elif verb == "Drag":
            self._drag(ask)
        elif verb == "Type":
            self._type(ask, re.search("“(.*)”", ask)[1])
        elif verb == "Press":
            self.editor.keys(key_named(re.match(r"Press ([\w+]+)", ask)[1]))
        elif verb in ("Hold", "Tap"):
            self._play(verb, key_named(re.match(r"\w+ (?:the )?(\w+)", ask)[1]), has_changed)
        elif verb == "Choose":
            self.editor.accept_file(self.editor.wait(self._other_window, "a file chooser"))
        else:
            assert verb in ("Watch", "Wait"), f"there is no knowing what to do for {ask!r}"
        self.editor.wait(has_changed, f"the card to go on from {shown}")

    def _other_window(self):
        title = self.editor.title()
        return not title.endswith("Jumpwire") and title

    def follow(self, until):
        """Until the card's first line has those words."""
        for _ in range(MOST_MOVES):
            lines = self.read()
            if until in lines[0]:
                return
            self.obey(lines)
        raise AssertionError(f"the tutorial goes on for ever, now at {self.read()}")

    def have_it_done(self):
        """One step, by the key for the card's button."""
        shown = self.read()
        self.editor.keys("alt+d")
        self.editor.wait(lambda: self.read()[1:] != shown[1:], f"{shown} to be done")
