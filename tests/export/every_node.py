"""A game that uses every node in every mode, made from the reference so that none is left out."""

import itertools
import re

from harness import ROOT, game

ROW = re.compile(r"^\| [^|]+ \| `([^`]+)` \| ([a-z ]+) \|[^|]*\| (.*) \|$", re.MULTILINE)


def nodes():
    """Each node's type, and the name, kind and meaning of each of its parts."""
    for section in (ROOT / "docs/nodes.md").read_text().split("\n### ")[1:]:
        yield re.search(r"`([^`]+)`:", section)[1], ROW.findall(section)


def modes(parts):
    """The default settings, and then each other choice in turn."""
    yield ""
    for name, _, meaning in parts:
        for choice in re.findall(r"`([^`]+)`", meaning.partition("One of")[2])[1:]:
            yield f'{name}="{choice}"'


class Logic:
    def __init__(self):
        self.lines, self.ids = [], itertools.count(1)

    def node(self, kind, settings=""):
        node = next(self.ids)
        if kind.endswith("-variable"):
            self.lines.append(f'<variable name="v{node}" value="0"/>')
            settings += f' variable="v{node}"'
        self.lines.append(f'<node id="{node}" type="{kind}" {settings}/>')
        return node

    def wire(self, source, target):
        self.lines.append(f'<wire from="{source}" to="{target}"/>')

    def try_node(self, kind, parts, mode, reach):
        """Feeds it random numbers, and keeps its ways and values in variables, which are hashed."""
        def named(wanted):
            return [f"{node}.{name}" for name, part, _ in parts if part == wanted]

        node = self.node(kind, mode)
        for port in named("input"):
            chance = self.node("random", f'min="-{reach}" max="{reach}" mode="fractions"')
            self.wire(f"{chance}.result", port)
        for port in named("flow in"):
            self.wire(f"{self.node('always')}.next", port)
        for flow in named("flow out") or [f"{self.node('always')}.next"]:
            action = self.node("change-variable", 'by="1"')
            self.wire(flow, f"{action}.run")
            for port in named("output"):
                before, action = action, self.node("set-variable")
                self.wire(f"{before}.next", f"{action}.run")
                self.wire(port, f"{action}.value")


def every_node_game(*reaches):
    """There is an object for each reach: the furthest from 0 that its nodes' inputs go."""
    types = []
    for reach in reaches:
        logic = Logic()
        for kind, parts in nodes():
            for mode in modes(parts):
                logic.try_node(kind, parts, mode, reach)
        types += [f'<object-type name="{reach}"><logic>', *logic.lines, "</logic></object-type>"]
    return game(*types, '<room name="Room" columns="4" rows="3">',
                *(f'<object name="o{reach}" type="{reach}" collide-tiles="yes"/>'
                  for reach in reaches), "</room>")
