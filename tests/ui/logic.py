"""The Logic tab, as a test uses it. Nodes go by their ids, and ports by their labels."""
import re

NODE_WIDTH, HEADER, PADDING, ROW = 180, 28, 4, 22


class Logic:
    def __init__(self, editor):
        self.editor = editor
        editor.tab("Logic")
        self.canvas = editor.find("Logic Canvas")
        self.area = editor.box(self.canvas)
        editor.wait_for_focus(self.canvas)

    # Looking.

    def nodes(self):
        """The title of each node in sight, by its id."""
        found = (re.fullmatch(r"(.*) \(node (\d+)\)", name)
                 for _, name, _ in self.editor.survey.read(self.canvas))
        return {int(match[2]): match[1] for match in found if match}

    def wait_for_nodes(self, ids):
        self.editor.wait(lambda: set(self.nodes()) == set(ids), f"just the nodes {ids}")

    def node(self, id):
        return self.editor.find(lambda name: name.endswith(f"(node {id})"), within=self.canvas)

    def rows(self, id):
        return self.editor.describe(self.node(id)).split("\n")

    def wait_for_row(self, id, start):
        self.editor.wait(lambda: any(row.startswith(start) for row in self.rows(id)),
                         f"node {id} to show {start!r}")

    def box(self, id):
        return self.editor.box(self.node(id))

    def at(self, x, y):
        """A point so many pixels from the canvas's top left."""
        return self.area.x + x, self.area.y + y

    def width(self, id):
        """In canvas units, of which every node is a whole number of twenties."""
        box = self.box(id)
        height = HEADER + 2 * PADDING + ROW * len(self.rows(id))
        return max(NODE_WIDTH, 20 * round(box.width / box.height * height / 20))

    def _on_node(self, id, x, y):
        box = self.box(id)
        zoom = box.width / self.width(id)
        return round(box.x + x * zoom), round(box.y + y * zoom)

    def _on_row(self, id, fits, x):
        row = next(index for index, text in enumerate(self.rows(id)) if fits(text))
        return self._on_node(id, x, HEADER + PADDING + ROW * (row + 0.5))

    def header(self, id):
        return self._on_node(id, 60, HEADER / 2)

    def rank(self, id):
        return self._on_node(id, self.width(id) - 34, HEADER / 2)

    def input(self, id, label):
        return self._on_row(id, lambda row: row.startswith(label + ":"), 0)

    def output(self, id, label):
        return self._on_row(id, lambda row: row.endswith("→ " + label), self.width(id))

    def value(self, id, label):
        across = 66 if self.width(id) == NODE_WIDTH else 110
        return self._on_row(id, lambda row: row.startswith(label + ":"), across)

    def offers(self):
        rows = self.editor.find("Nodes to Add")
        return [row.name for row in self.editor.all(role="list item", within=rows)]

    # Acting.

    def _new_node(self, act):
        before = set(self.nodes())
        act()
        return self.editor.wait(lambda: set(self.nodes()) - before, "a new node").pop()

    def _choose_offer(self, words):
        self.editor.find("Node to Add")
        self.editor.type(words)
        self.editor.keys("Return")

    def add(self, words, point):
        def act():
            self.editor.click(point, button=3)
            self._choose_offer(words)
        return self._new_node(act)

    def add_on_wire(self, port, words, point):
        def act():
            self.editor.drag(port, point)
            self._choose_offer(words)
        return self._new_node(act)

    def wire(self, source, output, target, input):
        self.editor.drag(self.output(source, output), self.input(target, input))
        self.editor.wait(lambda: any(row.startswith(input + ": from") and f"(node {source})" in row
                                     for row in self.rows(target)), "the wire")

    def type_value(self, id, label, text):
        self.editor.click(self.value(id, label))
        self.editor.type(text)
        self.editor.keys("Return")

    def pick(self, choice):
        """From the list that is open."""
        self.editor.activate(choice, "push button")
        self.editor.gone(choice, "push button")

    def pick_value(self, id, label, choice):
        self.editor.click(self.value(id, label))
        self.pick(choice)
        self.wait_for_row(id, f"{label}: {choice}")

    def search_value(self, id, label, words):
        self.editor.click(self.value(id, label))
        self.editor.find("Search the List")
        self.editor.type(words)
        self.editor.keys("Return")
        self.editor.gone("Search the List")

    def add_variable(self, name):
        self.editor.fill("New Variable Name", name)
        self.variable(name)

    def variable(self, name):
        return self.editor.find(name, "label", self.editor.find("Variable List"))

    def drag_variable(self, name, verb, point):
        def act():
            self.editor.drag_and_drop(self.variable(name), point)
            self.pick(f"{verb} Variable: {name}")
        return self._new_node(act)

    def variable_menu(self, name, choice):
        self.editor.click(self.editor.find("Menu for variable " + name))
        self.pick(choice)

    def bend(self, point):
        """Adds a point to the wire there."""
        return self._new_node(lambda: self.editor.click(point, times=2))

    # With the keyboard alone. The canvas describes where the keys are.

    def keys_to(self, place, *keys):
        self.editor.keys(*keys)
        self.editor.wait(lambda: self.editor.describe(self.canvas).startswith(place), place)

    def add_by_keys(self, words, place):
        self.editor.keys("a")
        self._choose_offer(words)
        self.keys_to(place)

    def wire_by_keys(self, words):
        self.editor.keys("w")
        self.editor.find("Search the List")
        self.editor.type(words)
        self.editor.keys("Return")
        self.editor.gone("Search the List")

    def wait_for_sentences(self, sentences):
        panel = self.editor.find("Sentences")

        def rows():
            return [row.name for row in self.editor.all(role="list item", within=panel)]
        self.editor.wait(lambda: rows() == sentences, repr(sentences))
