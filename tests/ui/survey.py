"""Reads a whole tree of widgets quickly.

pyatspi waits for each answer before it asks again, and a busy editor answers once a frame. Here
all the questions about one level of the tree are asked together.
"""
import functools

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
CHILDREN = (ACCESSIBLE, "GetChildren", None)
ROLE = (ACCESSIBLE, "GetRole", None)
GET_NAME = ("org.freedesktop.DBus.Properties", "Get", NAME)
# The roles of widgets that hold nothing that a test looks for.
LEAVES = {"label", "image", "separator", "scroll bar"}


@functools.cache
def accessibility_bus():
    address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    return Gio.DBusConnection.new_for_address_sync(
        address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT |
        Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)


class Survey:
    """Widgets are known by their paths on the bus. One that goes meanwhile is passed over."""

    def __init__(self, atspi, application):
        self.atspi = atspi
        self.peer = application.app.bus_name
        self.top = application.path
        self.context = GLib.MainContext()
        self.roles = {}
        self.places = {}
        self.widgets = {application.path: application}

    def _ask(self, question, paths):
        answers = {}

        def hear(bus, result, path):
            try:
                answers[path] = bus.call_finish(result).get_child_value(0)
            except GLib.Error:
                answers[path] = None
        paths = set(paths)
        self.context.push_thread_default()
        for path in paths:
            accessibility_bus().call(self.peer, path, *question, None, 0, -1, None, hear, path)
        self.context.pop_thread_default()
        while len(answers) < len(paths):
            self.context.iteration(True)
        return {path: answer for path, answer in answers.items() if answer is not None}

    def ping(self):
        """Each answer costs the editor a turn of its main loop."""
        for _ in range(3):
            self._ask(ROLE, [self.top])

    def _learn_roles(self, paths):
        for path, role in self._ask(ROLE, set(paths) - self.roles.keys()).items():
            self.roles[path] = self.atspi.Atspi.role_get_name(role.get_uint32())

    def _children(self, paths):
        children = {}
        for path, answer in self._ask(CHILDREN, paths).items():
            children[path] = [answer.get_child_value(i).get_child_value(1).get_string()
                              for i in range(answer.n_children())]
            self.places.update((child, (path, i)) for i, child in enumerate(children[path]))
        return children

    def windows(self):
        """The oldest first."""
        found = map(self.widget, self._children([self.top]).get(self.top, ()))
        return [window for window in found if window is not None]

    def _in_order(self, root):
        children, level = {}, [root]
        while level:
            found = self._children(path for path in level if self.roles.get(path) not in LEAVES)
            children.update(found)
            level = [child for family in found.values() for child in family]
        waiting = [root]
        while waiting:
            yield waiting[-1]
            waiting += reversed(children.get(waiting.pop(), ()))

    def read(self, root, role=None):
        """The path, name and role of `root` and of all within it, parents first."""
        self.widgets[root.path] = root
        paths = list(self._in_order(root.path))
        self._learn_roles(paths)
        paths = [path for path in paths if path in self.roles and role in (None, self.roles[path])]
        names = self._ask(GET_NAME, paths)
        return [(path, names[path].get_variant().get_string(), self.roles[path])
                for path in paths if path in names]

    def widget(self, path):
        """As pyatspi knows it, or None if it has gone."""
        # pyatspi gives up on a widget that has been hidden, though it may come back.
        if path not in self.widgets or self.widgets[path].app is None:
            parent, index = self.places.get(path, (self.top, 0))
            parent = self.widget(parent)
            try:
                parent.clearCache()
                child = parent.getChildAtIndex(index)
                if child.path != path:  # A stack lists its widgets, but gives their pages.
                    child = next(found for child in parent for found in (child, *child)
                                 if found.path == path)
            except Exception:
                return None
            self.widgets[path] = child
        self.widgets[path].clearCache()
        return self.widgets[path]
