"""Reads a whole tree of widgets quickly.

pyatspi waits for each answer before it asks again, and a busy editor answers once a frame. Here
all the questions about one level of the tree are asked together, through libdbus, whose calls cost
Python a fraction of what GIO's do.
"""
import functools
import os

from dbus import UInt32
from dbus.bus import BusConnection
from dbus.lowlevel import MethodCallMessage, MethodReturnMessage

ACCESSIBLE = "org.a11y.atspi.Accessible"
ACTION = "org.a11y.atspi.Action"
CHILDREN = (ACCESSIBLE, "GetChildren")
ROLE = (ACCESSIBLE, "GetRole")
STATE = (ACCESSIBLE, "GetState")
EXTENTS = ("org.a11y.atspi.Component", "GetExtents", UInt32(1))  # Within the window.
NAME = ("org.freedesktop.DBus.Properties", "Get", ACCESSIBLE, "Name")
# The roles of widgets that hold nothing that a test looks for.
LEAVES = {"label", "image", "separator", "scroll bar"}
# Long lists that no edit changes, which are read only by a test that looks within them.
FOLDED = {("Nodes", "list")}


@functools.cache
def accessibility_bus():
    session = BusConnection(os.environ["DBUS_SESSION_BUS_ADDRESS"])
    return BusConnection(session.call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                               "GetAddress", "", ()))


def in_order(root, children):
    waiting = [root]
    while waiting:
        yield waiting[-1]
        waiting += reversed(children.get(waiting.pop(), ()))


class Survey:
    """Widgets are known by their paths on the bus. One that goes meanwhile is passed over."""

    def __init__(self, atspi, application):
        self.atspi = atspi
        self.peer = application.app.bus_name
        self.top = application.path
        self.roles = {}
        self.names = {}
        self.children = {}
        self.places = {}
        self.widgets = {application.path: application}

    def _ask(self, question, paths):
        interface, method, *words = question
        answers = {}

        def hear(path, reply):
            if isinstance(reply, MethodReturnMessage):
                answers[path] = reply.get_args_list()[0]

        def send(path):
            message = MethodCallMessage(self.peer, path, interface, method)
            message.append(*words)
            return accessibility_bus().send_message_with_reply(
                message, functools.partial(hear, path), require_main_loop=False)
        for call in [send(path) for path in set(paths)]:
            call.block()
        return answers

    def ping(self):
        """Each answer costs the editor a turn of its main loop."""
        for _ in range(3):
            self._ask(ROLE, [self.top])

    def _learn_roles(self, paths):
        for path, role in self._ask(ROLE, set(paths) - self.roles.keys()).items():
            self.roles[path] = self.atspi.Atspi.role_get_name(role)

    def _children(self, paths):
        children = {}
        for path, answer in self._ask(CHILDREN, paths).items():
            children[path] = [str(child) for _, child in answer]
            self.places.update((child, (path, i)) for i, child in enumerate(children[path]))
        self.children.update(children)
        return children

    def _names(self, paths):
        names = {path: str(name) for path, name in self._ask(NAME, paths).items()}
        self.names.update(names)
        return names

    def windows(self):
        """The oldest first."""
        found = map(self.widget, self._children([self.top]).get(self.top, ()))
        return [window for window in found if window is not None]

    def _opens(self, path):
        role = self.roles.get(path)
        return role not in LEAVES and (self.names.get(path), role) not in FOLDED

    def _walk(self, root, narrow=lambda level: level):
        """`narrow` may leave out any of a level's widgets, and so all that is within them."""
        children, level = {}, [root]
        while level:
            self._learn_roles(level)
            level = narrow(level)
            self._names(path for path in level
                        if self.roles.get(path) == "list" and path not in self.names)
            found = self._children(path for path in level if path == root or self._opens(path))
            children.update(found)
            level = [child for path in level for child in found.get(path, ())]
        return list(in_order(root, children))

    def first(self, root, fits, role=None):
        """The first such widget that `read` would give. What comes after it is not read."""
        self.widgets[root.path] = root
        best = None

        def before_match(level):
            nonlocal best
            names = self._names(path for path in level
                                if path in self.roles and role in (None, self.roles[path]))
            for index, path in enumerate(level):
                if path in names and fits(names[path]):
                    best = path
                    return level[:index]
            return level
        self._walk(root.path, before_match)
        return best and self.widget(best)

    def read(self, root, role=None):
        """The path, name and role of `root` and of all within it, parents first."""
        self.widgets[root.path] = root
        paths = [path for path in self._walk(root.path)
                 if path in self.roles and role in (None, self.roles[path])]
        names = self._names(paths)
        return [(path, names[path], self.roles[path]) for path in paths if path in names]

    def boxes(self, roles):
        """The name, role and box in its window of each widget that has one of the roles."""
        paths = [path for path in self._walk(self.top) if self.roles.get(path) in roles]
        names, boxes = self._names(paths), self._ask(EXTENTS, paths)
        return [(names.get(path), self.roles[path], tuple(map(int, boxes[path])))
                for path in paths if path in boxes]

    def any_in_state(self, paths, *states):
        wanted = sum(1 << int(getattr(self.atspi, "STATE_" + state.upper())) for state in states)
        return any((low | high << 32) & wanted for low, high in self._ask(STATE, paths).values())

    def do(self, path, action):
        """Gives whether the widget had that action on offer. Unlike pyatspi, it does not give up
        on an editor that is slow."""
        names = [name.lower() for name, *_ in self._ask((ACTION, "GetActions"), [path])[path]]
        return action in names and bool(
            self._ask((ACTION, "DoAction", names.index(action)), [path])[path])

    def select(self, rows, label):
        """Selects the row of a list that has that label, and likewise waits."""
        path = next(path for path, name, _ in self.read(rows, "label") if name == label)
        while path != rows.path:
            path, index = self.places[path]
        self._ask(("org.a11y.atspi.Selection", "SelectChild", index), [rows.path])

    def recall(self, root, fits, role=None):
        """The first such widget that was last seen within `root`, if it is still there and still
        fits. That takes a question for each of its ancestors, not three for every widget."""
        seen = [path for path in in_order(root.path, self.children)
                if path in self.names and role in (None, self.roles[path])
                and fits(self.names[path])]
        if not seen:
            return None
        line = seen[:1]
        while line[-1] not in (root.path, self.top):
            line.append(self.places[line[-1]][0])
        before = {path: self.children.get(path) for path in line[1:]}
        children = self._children(line[1:])
        if len(seen) > 1 and children != before:  # Another may now come first.
            return None
        if line[-1] != root.path or any(child not in children.get(parent, ())
                                        for child, parent in zip(line, line[1:])):
            return None
        return self.widget(seen[0]) if any(map(fits, self._names(seen[:1]).values())) else None

    def widget(self, path):
        """As pyatspi knows it, or None if it has gone."""
        # pyatspi gives up on a widget that has been hidden, though it may come back.
        if path not in self.widgets or self.widgets[path].app is None:
            parent, index = self.places.get(path, (self.top, 0))
            parent = self.widget(parent)
            try:
                child = parent.getChildAtIndex(index)
                if child.path != path:  # A stack lists its widgets, but gives their pages.
                    child = next(found for child in parent for found in (child, *child)
                                 if found.path == path)
            except Exception:
                return None
            self.widgets[path] = child
        return self.widgets[path]
