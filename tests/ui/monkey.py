"""Clicks, drags and types at random in the editor's window, below its header bar."""
import collections
import random
import string

from desktop import active_window, run, wait_for, window_box
from driver import Box
from hands import Hands

SIDEBAR_WIDTH, HEADER_HEIGHT, STATUS_HEIGHT, EDGE = 216, 60, 40, 14
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "text",
            "spin button", "slider", "list item", "table cell"}
# They lead out of the game, so no key may press them.
WAYS_OUT = ["File", "Main Menu", "Save", "Export…"]
WAYS_OFF_THE_PAGE = ["Done", "Draw", "Draw Icon", "Hitbox and Animations", "Paint in Room"]
FILE_CHOOSERS = ("Choose", "Import", "Open", "Save")
ACTIVATING = {"Return", "space"}
ARROWS = ["Left", "Right", "Up", "Down"]
KEYS = (
    list(string.ascii_lowercase + string.digits) + ARROWS * 2
    + "Return Delete Escape Tab space ctrl+z".split() * 4
    + "BackSpace Home End Page_Up Page_Down comma period bracketleft bracketright".split()
    + "F4 F11 shift+F6 shift+b".split()
    + "F2 F6 F7 F9 shift+F10 shift+Tab shift+a shift+h shift+n shift+v shift+z".split()
    + [f"{held}+{arrow}" for held in ("shift", "ctrl", "alt") for arrow in ARROWS]
    + ["ctrl+" + key for key in "a a b c c d f g m r v v x y 0 equal minus Return shift+g".split()])
ROAMING_KEYS = "alt+1 alt+2 alt+3 alt+d F5 shift+F5 F8 ctrl+shift+f".split() * 2
TEXTS = ["0", "1", "2", "7", "2 4", "minus 3", "0 period 5", "9 9 9 9 9 9", "BackSpace",
         "b a t", "s c o r e", "shift+comma b shift+7", "shift+bracketleft x"]


def wait_for_window_manager():
    """Every click passes through it and keys do not, so keys overtake clicks while it is busy."""
    count = "2" if run("xdotool", "get_num_desktops").strip() == "1" else "1"
    run("xdotool", "set_num_desktops", count)
    wait_for(lambda: run("xdotool", "get_num_desktops").strip() == count, "the window manager")


class Monkey:
    def __init__(self, editor, seed):
        self.editor, self.seed = editor, seed
        self.window = active_window()
        self.hands = Hands(editor, int(self.window))
        self.count = 0
        self.last = collections.deque(maxlen=40)
        self.ways_out = [path for path, name, role in editor.survey.read(editor.application)
                         if name in WAYS_OUT and role.endswith("button")]
        assert len(self.ways_out) >= len(WAYS_OUT)

    def play(self, page, count, tab_key):
        """It keeps turning back to its tab. With no `tab_key` it roams, in the sidebar too."""
        roams = not tab_key
        self.random = random.Random(f"{self.seed} {page}")
        self.keys = KEYS + (ROAMING_KEYS if roams else [])
        left, top, width, height = window_box(self.window)
        inset = EDGE if roams else SIDEBAR_WIDTH + EDGE
        self.area = Box(left + inset, top + HEADER_HEIGHT, width - inset - EDGE,
                        height - HEADER_HEIGHT - (EDGE if roams else STATUS_HEIGHT))
        self.look()
        self.point = self.area.at()
        self.last.append(f"on {page}")
        acts = {self.click: 36, self.drag: 22, self.key: 32, self.fill: 6, self.scroll: 4}
        for number in range(count):
            self.random.choices(list(acts), list(acts.values()))[0]()
            self.shut_any_file_chooser()
            self.count += 1
            if number % 12 == 11:  # Or one menu or question could swallow all the rest.
                self.press("Escape")
                self.press(tab_key or "Escape")
        self.come_back()

    def look(self):
        """Once for each page. Whatever moves later is hit by chance."""
        left, top = self.editor.origin()
        self.controls, self.entries = [], []
        for name, role, (x, y, width, height) in self.editor.survey.boxes(CONTROLS):
            box = Box(left + x, top + y, width, height)
            if width > 0 and name not in WAYS_OFF_THE_PAGE and self.within(box.at()) == box.at():
                self.controls.append(box)
                self.entries += [box] * (role in ("text", "spin button"))

    def come_back(self):
        """To the main window, with no menu or question open."""
        def is_back():
            wait_for_window_manager()
            for _ in range(3):
                self.press("Escape")
                self.hands.catch_up()
            return active_window() == self.window and len(self.editor.survey.windows()) == 1
        self.editor.wait(is_back, "the main window to have the focus")

    def shut_any_file_chooser(self):
        """It leads out of the game, and GTK's crashes if it is closed as its menu opens."""
        self.hands.catch_up()
        others = self.editor.survey.windows()[1:]
        if any(window.name.startswith(FILE_CHOOSERS) for window in others):
            self.editor.wait(lambda: active_window() not in ("", self.window), "the file chooser")
            self.come_back()

    def within(self, point):
        return tuple(min(max(at, least), most)
                     for at, least, most in zip(point, self.area.at(0, 0), self.area.at(1, 1)))

    def near(self, reach):
        return self.within([at + self.random.randint(-reach, reach) for at in self.point])

    def aim(self, at_controls):
        """What a click has just opened or selected is near it, and a canvas is in the middle."""
        chance = self.random.random()
        if chance < at_controls and self.controls:
            return self.within(self.random.choice(self.controls).at(self.random.uniform(0.2, 0.9)))
        if chance > 0.8:
            return self.near(self.random.choice([2, 90]))
        return self.area.at(self.random.triangular(0, 1, 0.35), self.random.triangular())

    def go(self, point):
        self.point = point
        self.hands.move(point)

    def modifiers(self):
        return self.random.choice([[]] * 6 + [["shift"], ["ctrl"]])

    def press(self, chord):
        if ACTIVATING & set(chord.split("+")):
            self.hands.catch_up()
            if self.editor.survey.any_in_state(self.ways_out, "focused", "checked", "pressed"):
                chord = "Escape"
        self.last.append(f"key {chord}")
        self.hands.press(chord)

    def key(self):
        self.press(self.random.choice(self.keys))

    def click(self):
        self.go(self.aim(0.55))
        held = self.modifiers()
        button, times = self.random.choice([(1, 1)] * 10 + [(1, 2), (3, 1)])
        self.last.append(f"click {self.point}, button {button}, {times} times, holding {held}")
        self.hands.hold(held, True)
        for _ in range(times):
            self.hands.click(button)
        self.hands.hold(held, False)

    def drag(self):
        """Now and then with another button in the middle, or a key, which may undo or delete what
        is being dragged."""
        self.go(self.aim(0.1))
        held, button = self.modifiers(), self.random.choice([1] * 12 + [2, 3])
        self.last.append(f"drag from {self.point}, button {button}, holding {held}")
        self.hands.hold(held, True)
        self.hands.button(button, True)
        for _ in range(2):
            self.go(self.near(self.random.choice([30, 160])))
            self.last.append(f"  to {self.point}")
            self.hands.catch_up()
            if not held and self.random.random() < 0.12:
                self.key()
            if self.random.random() < 0.05:
                other = self.random.choice([each for each in (1, 2, 3, 8) if each != button])
                self.last.append(f"  click button {other}")
                self.hands.click(other)
        self.hands.button(button, False)
        self.hands.hold(held, False)

    def fill(self):
        self.go(self.within(self.random.choice(self.entries or [self.area]).at(0.3)))
        self.last.append(f"click {self.point}")
        self.hands.click(1)
        self.shut_any_file_chooser()
        for key in ["ctrl+a", *self.random.choice(TEXTS).split(),
                    self.random.choice(["Return", "Return", "Tab", "Right"])]:
            self.press(key)

    def scroll(self):
        self.go(self.aim(0.2))
        held, button = self.modifiers(), self.random.choice([4, 5])
        self.last.append(f"wheel {self.point}, button {button}, holding {held}")
        self.hands.hold(held, True)
        self.hands.click(button)
        self.hands.hold(held, False)
