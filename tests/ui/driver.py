"""Uses the editor as a person does: it looks with AT-SPI, and acts with the mouse and keyboard."""
import collections
import itertools
import os
import subprocess
import time

from desktop import active_title, active_window, run, screenshot, wait_for, window_box
from hands import click_at_once
from survey import Survey

FRAME_BORDER = 5
DOUBLE_CLICK_SECONDS = 0.45


class Box(collections.namedtuple("Box", "x y width height")):
    def at(self, across=0.5, down=0.5):
        return round(self.x + self.width * across), round(self.y + self.height * down)


def judge(name):
    return name if callable(name) else lambda text: name in (None, text)


class Editor:
    def __init__(self, home, game=None, welcome=False, **environment):
        """With no game it goes on to an empty one, unless it is to stay at the `welcome` page."""
        # Imported late, because it connects to whichever bus the environment names.
        import pyatspi
        self.atspi = pyatspi
        self.home = home
        self.program = os.environ["JUMPWIRE"]
        self.last_click = (None, 0)
        settings = home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
                            "gtk-font-name=Cantarell 11\n")
        self.log = home / "editor.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [self.program] + ([str(game)] if game else []), cwd=home, stderr=log,
                env={**os.environ, "HOME": str(home), "G_DEBUG": "fatal-criticals", **environment})
        self.application = self.wait(self._application, "the editor to start")
        self.survey = Survey(pyatspi, self.application)
        if not game and not welcome:
            self.activate("Empty", "push button")
        self.asset_list = None if welcome else self.find("Assets", "list")
        self.wait(active_window, "the window to get the focus")
        self.sync()

    def _application(self):
        for application in self.atspi.Registry.getDesktop(0):
            try:
                if application and application.get_process_id() == self.process.pid:
                    return application
            except Exception:  # An earlier editor may be leaving the bus just now.
                continue

    def crash(self):
        self.close()
        self.process.returncode = 0

    def close(self):
        status = self.process.poll()
        self.process.kill()
        self.process.wait()
        assert status in (None, 0), f"the editor ended with {status}: {self.log.read_text()}"
        assert self.warnings() == []

    def warnings(self):
        return [line for line in self.log.read_text(errors="replace").splitlines()
                if "WARNING **" in line]

    def wait(self, condition, what):
        def alive_and_true():
            assert self.process.poll() is None, f"the editor ended: {self.log.read_text()}"
            return condition()
        return wait_for(alive_and_true, what)

    # Looking.

    def all(self, name=None, role=None, within=None):
        """`name` is the whole name, or a function that judges it."""
        fits = judge(name)
        found = (self.survey.widget(path)
                 for path, text, _ in self.survey.read(self._root(within), role) if fits(text))
        return (widget for widget in found if widget is not None)

    def _root(self, within):
        return self.application if within is None else within

    def _one(self, name, role, within):
        wanted = self._root(within), judge(name), role
        known = self.survey.recall(*wanted)
        return self.survey.first(*wanted) if known is None else known

    def has(self, name=None, role=None, within=None):
        return self._one(name, role, within) is not None

    def find(self, name=None, role=None, within=None):
        return self.wait(lambda: [widget for widget in [self._one(name, role, within)]
                                  if widget is not None], f"{role or 'a widget'} {name!r}")[0]

    def find_text(self, part):
        return self.find(lambda text: part in text)

    def labels(self, within=None):
        return [text for _, text, _ in self.survey.read(self._root(within), "label")]

    def gone(self, name=None, role=None):
        self.wait(lambda: not self.has(name, role), f"{name!r} to go")

    def describe(self, widget):
        return widget.description

    def text_of(self, entry):
        return entry.queryText().getText(0, entry.queryText().characterCount)

    def is_in_state(self, widget, state):
        """`state` is such as "checked" or "sensitive"."""
        return widget.getState().contains(getattr(self.atspi, "STATE_" + state.upper()))

    def title(self):
        """Of the window that has the focus."""
        return active_title()

    def wait_for_window(self, title):
        self.wait(lambda: self.title() == title, f"a window called {title!r}")
        self.sync()

    def origin(self):
        left, top, _, _ = window_box(self.wait(active_window, "a window"))
        return [left + FRAME_BORDER, top + FRAME_BORDER]

    def box(self, widget):
        """On the screen, for a widget of the window that has the focus, but not of a popover."""
        def extents():
            return tuple(widget.queryComponent().getExtents(self.atspi.WINDOW_COORDS))

        def settled():
            before = extents()
            self.sync()
            return before[2] > 0 and before == extents() and before
        x, y, width, height = self.wait(settled, f"{widget.name!r} to be laid out")
        left, top = self.origin()
        return Box(left + x, top + y, width, height)

    def screenshot(self):
        self.sync()
        return screenshot()

    def count_clicks(self):
        """Gives a list that holds every click from now on."""
        clicks, click = [], self.click
        self.click = lambda target, *rest, **named: (clicks.append(target),
                                                     click(target, *rest, **named))
        return clicks

    def picture_of(self, widget):
        x, y, width, height = self.box(widget)
        return self.screenshot().crop((x, y, x + width, y + height))

    def sync(self):
        """Lets the editor take its input and draw. Each answer costs it a turn of its main loop."""
        for _ in range(3):
            time.sleep(0.012)
            if self.process.poll() is None:
                self.survey.ping()

    # Acting. A target is a point on the screen, a widget, or a widget's name.

    def _do(self, *words):
        run("xdotool", *words)
        self.sync()

    def point(self, target):
        if isinstance(target, str):
            target = self.find(target)
        return target if isinstance(target, tuple) else self.box(target).at()

    def hover(self, target):
        self._do("mousemove", *self.point(target))

    def click(self, target, button=1, times=1):
        point = self.point(target)
        if point == self.last_click[0]:
            time.sleep(max(0, self.last_click[1] + DOUBLE_CLICK_SECONDS - time.monotonic()))
        self.hover(point)
        if (button, times) == (1, 1):
            # GTK drops a click if a layout finds the button up before the release is read.
            self._do("mousedown", button)
            self.release(button)
        else:
            click_at_once(button, times)
            self.sync()
        self.last_click = (point, time.monotonic())

    def press(self, target, button=1):
        self.hover(target)
        self._do("mousedown", button)

    def move(self, start, end, steps=3):
        for step in range(1, steps + 1):
            self.hover(tuple(round(a + (b - a) * step / steps) for a, b in zip(start, end)))

    def release(self, button=1):
        self._do("mouseup", button)

    def drag(self, start, end, button=1, steps=3):
        start, end = self.point(start), self.point(end)
        self.press(start, button)
        self.move(start, end, steps)
        self.release(button)

    def drag_and_drop(self, start, end):
        """From one widget to another, which takes a slower hand."""
        start, end = self.point(start), self.point(end)
        self.press(start)
        time.sleep(0.15)
        self.move(start, (start[0] + 16, start[1]), 4)
        self.move((start[0] + 16, start[1]), end, 10)
        self.move((end[0] + 3, end[1]), end, 3)
        self.release()

    def keys(self, *keys):
        for key in keys:
            self._do("key", "--delay", 1, key)

    def repeat_key(self, key, times):
        self._do("key", "--delay", 1, *[key] * times)

    def hold(self, key):
        self._do("keydown", "--delay", 1, key)

    def let_go(self, key):
        self._do("keyup", "--delay", 1, key)

    def type(self, text):
        """A letter with no key goes by its number. xdotool would lend it a key for a moment, which
        a busy editor can miss."""
        for is_plain, letters in itertools.groupby(text, str.isascii):
            if is_plain:
                self._do("type", "--delay", 2, "--", "".join(letters))
                continue
            for letter in letters:
                self._do("key", "--delay", 1, "ctrl+shift+u", *f"{ord(letter):x}", "space")

    def wait_for_focus(self, widget):
        self.wait(lambda: self.is_in_state(widget, "focused"), f"the focus on {widget.name!r}")

    def fill(self, entry, text):
        self.click(self.find(entry, "text") if isinstance(entry, str) else entry)
        self.keys("ctrl+a")
        self.type(text)
        self.keys("Return")

    def activate(self, name, role=None):
        """For what is in a popover, where AT-SPI gives wrong places."""
        self.find(name, role).queryAction().doAction(0)
        self.sync()

    # What many tests do.

    def tab(self, name):
        self.keys("alt+%d" % (["Room", "Logic", "Preview"].index(name) + 1))

    def sidebar(self, name):
        return self.find(name, "label", self.asset_list)

    def assets(self):
        """The names in the sidebar, from the top."""
        buttons = self.survey.read(self.asset_list, "push button")
        return [text[len("Menu for "):] for _, text, _ in buttons if text.startswith("Menu for ")]

    def file_menu(self, item):
        self.click(self.find("File", "push button"))
        self.activate(item, "menu item")

    def shown_tab(self):
        """The first is called after what it shows."""
        return next(tab.name for tab in self.all(None, "page tab")
                    if self.is_in_state(tab, "selected"))

    def chosen_asset(self):
        selection = self.asset_list.querySelection()
        return self.labels(selection.getSelectedChild(0))[0]

    def add_asset(self, kind, name):
        self.click(self.find("Add " + kind, "push button", self.asset_list))
        self.wait_for_focus(self.find("New Name", "text", self.asset_list))
        self.type(name)
        self.keys("Return")
        self.sidebar(name)

    def choose_file(self, title, path):
        self.wait_for_window(title)
        self.keys("ctrl+l", "ctrl+a")
        self.type(str(path))
        self.accept_file(title)

    def accept_file(self, title):
        self.wait_for_window(title)

        def accepted():
            time.sleep(0.3)  # The chooser ignores Return until it has listed the folder.
            if self.title() == title:
                self.keys("Return")
            time.sleep(0.2)
            return self.title() != title
        wait_for(accepted, "the file chooser to close")
        self.sync()

    def answer(self, heading, button):
        """Presses a button of the message with that heading."""
        self.wait_for_window(heading)
        self.find(button, "label", self.message(heading)).parent.queryAction().doAction(0)
        wait_for(lambda: self.title() != heading, "the message to close")
        self.wait(self.title, "a window to get the focus")
        self.sync()

    def message(self, heading):
        """The window, other than the main one, that has this heading."""
        def with_heading():
            return [window for window in self.survey.windows()[1:]
                    if self.has(heading, "label", window)]
        return self.wait(with_heading, f"the message {heading!r}")[0]

    def pick(self, opener, choice):
        """From the list that a button opens."""
        self.click(opener)
        self.find(choice, "push button", opener.parent).queryAction().doAction(0)
        self.wait(lambda: not self.has(choice, "push button", opener.parent), "the list to close")

    def save(self):
        """For a game that has its file already."""
        self.keys("ctrl+s")
        self.wait(lambda: not self.title().startswith("•"), "the game to be saved")

    def wait_for_end(self):
        wait_for(lambda: self.process.poll() is not None, "the editor to close")
        assert self.process.returncode == 0, self.log.read_text()

    def quit(self):
        """For a game that has no unsaved work."""
        self.keys("ctrl+q")
        self.wait_for_end()
