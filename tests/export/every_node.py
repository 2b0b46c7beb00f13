"""A game that uses every node in every mode, made from the reference so that none is left out."""

import itertools
import re
from collections import namedtuple

from harness import ROOT, game, picture, png

ROW = re.compile(r"^\| [^|]+ \| `([^`]+)` \| ([a-z ]+) \| ([^|]*) \|.*? \| (.*) \|$", re.MULTILINE)
Port = namedtuple("Port", "name kind holds meaning")

# Something of each kind that the game has, by what a port holds.
TYPED = {"object type name": "Spark", "screen name": "Other", "owner name": "Spark",
         "sprite name": "Glow", "animation name": "pulse", "sound name": "Blip",
         "tile name": "Wall", "brush name": "Pair", "layer name": "Ground", "marker name": "Mark",
         "path name": "Round", "object name": "spark", "screen item name": "Label",
         "action name": "jump", "key name": "space", "message name": "hi", "tag name": "hard",
         "event name": "beat", "subgraph name": "Twice", "location": "East", "colour": "#ff8040",
         "variable name": "tally", "any list": "3|1|2", "text list": "Zoë|猫"}
VARIABLES = {"yes/no": "yes-no", "any": "number", "any list": "list-of-numbers",
             "object list": "list-of-objects"}
TYPED_BY_NODE = {"formula": 'formula="random(0, 9) ^ 2 / max(x, 3) % 7"',
                 "get-variable-of": 'variable="n"', "set-variable-of": 'variable="n"',
                 "change-variable-of": 'variable="n"'}
# These would hold up or undo all the rest, so each runs once, late, and in this order.
LATE = ["save-game", "change-location", "go-to-location-at", "switch-screen", "load-game", "say",
        "menu", "delete-save", "configure-controller", "pause", "reset-game"]
FIRST_LATE_FRAME, FRAMES_APART = 300, 25
# The first four make the subgraph below. Quit would end the game early, and a Note does nothing.
LEFT_OUT = {"flow-in", "flow-out", "input", "output", "quit", "note"}
# These need another object, or would end the play of their own.
GIVEN_A_SPARK = {"kill", "kill-for-good", "set-flag", "send-to-object", "came-from"}

ASSETS = f"""
<sprite name="Glow" width="4">{picture(png(8, 4, [(255, 8 * i, 0, 160) for i in range(32)]))}
  <animation name="pulse" rate="20"><event name="beat" step="2"/></animation></sprite>
<sound name="Blip"/><tile id="1" name="Wall" collision="all" tags="hard"/>
<brush name="Pair" columns="2" rows="1"><layer>1 1</layer></brush>
<subgraph name="Twice"><logic>
  <node id="1" type="flow-in"/><node id="2" type="flow-out"/><wire from="1.next" to="2.run"/>
  <node id="3" type="input" name="a"/><node id="4" type="output" name="b"/>
  <wire from="3.value" to="4.value"/></logic></subgraph>
<object-type name="Spark" sprite="Glow"><logic><variable name="n"/>
  <node id="1" type="timer" time="3" unit="frames"/><node id="2" type="kill"/>
  <wire from="1.next" to="2.run"/></logic></object-type>
<screen name="Play"><instrument name="Label" text="Zoë"/></screen>
<screen name="Other"><instrument name="Label" kind="number"/></screen>
<map transition="slide"><location name="West" room="Room"/>
  <location name="East" room="Room" x="64"/></map>"""
IN_THE_ROOM = """<layer name="Ground">0 0 0 0 0 0 0 0 1 1 1 1</layer><marker name="Mark" x="9"/>
<path name="Round"><point/><point x="30" y="9" time="0.1" event="beat"/></path>
<object name="spark" type="Spark"/>"""


def nodes():
    """Each node's type and its ports."""
    for section in (ROOT / "docs/nodes.md").read_text().split("\n### ")[1:]:
        yield re.search(r"`([^`]+)`:", section)[1], [Port(*row) for row in ROW.findall(section)]


def modes(ports):
    """The default settings, and then each other choice in turn."""
    yield ""
    for port in ports:
        for choice in re.findall(r"`([^`]+)`", port.meaning.partition("One of")[2])[1:]:
            yield f'{port.name}="{choice}"'


class Logic:
    def __init__(self, reach):
        self.lines, self.ids, self.reach = [], itertools.count(1), reach

    def node(self, kind, settings=""):
        node = next(self.ids)
        self.lines.append(f'<node id="{node}" type="{kind}" {settings}/>')
        return node

    def variable(self, holds):
        name = f"v{len(self.lines)}"
        self.lines.append(f'<variable name="{name}" type="{VARIABLES.get(holds, holds)}"/>')
        return f'variable="{name}"'

    def wire(self, source, target):
        self.lines.append(f'<wire from="{source}" to="{target}"/>')

    def settings(self, kind, ports):
        if kind in TYPED_BY_NODE:
            yield TYPED_BY_NODE[kind]
        for port in ports:
            if port.holds.endswith(" variable") and kind not in TYPED_BY_NODE:
                yield self.variable(port.holds.removesuffix(" variable"))
            elif port.holds in TYPED and port.kind != "output":
                yield f'{port.name}="{TYPED[port.holds]}"'

    def feed(self, kind, port, target):
        if port.holds in ("number", "yes/no", "text", "any"):
            source = self.node("random", f'min="-{self.reach}" max="{self.reach}" mode="fractions"')
            self.wire(f"{source}.result", target)
        elif port.holds == "object" and kind in GIVEN_A_SPARK:
            self.wire(f"{self.node('nearest', self.SPARK)}.object", target)

    SPARK = 'object-type="Spark"'

    def start(self, kind):
        if kind not in LATE:
            return f"{self.node('always')}.next"
        frame = FIRST_LATE_FRAME + FRAMES_APART * LATE.index(kind)
        return str(self.node("timer", f'time="{frame}" unit="frames" mode="once"')) + ".next"

    def try_node(self, kind, ports, mode):
        """Feeds it random numbers, and keeps its ways and values in variables, which are hashed."""
        node = self.node(kind, " ".join([mode, *self.settings(kind, ports)]))
        for port in ports:
            if port.kind == "input":
                self.feed(kind, port, f"{node}.{port.name}")
            elif port.kind == "flow in":
                self.wire(self.start(kind), f"{node}.{port.name}")
        ways = [f"{node}.{port.name}" for port in ports if port.kind == "flow out"]
        if kind == "subgraph":
            self.wire(self.start(kind), f"{node}.run")
            ways = [f"{node}.next"]
        for way in ways or [self.start("")]:
            action = self.node("change-variable", 'by="1" ' + self.variable("number"))
            self.wire(way, f"{action}.run")
            for port in (port for port in ports if port.kind == "output"):
                before, action = action, self.node("set-variable", self.variable(port.holds))
                self.wire(f"{before}.next", f"{action}.run")
                self.wire(f"{node}.{port.name}", f"{action}.value")


def every_node_game(*reaches):
    """There is an object for each reach: the furthest from 0 that its nodes' inputs go."""
    logics = [Logic(reach) for reach in reaches]
    late = Logic(reaches[0])
    for kind, ports in nodes():
        for mode in modes(ports) if kind not in LEFT_OUT else []:
            for logic in [late] if kind in [*LATE, "screen-shown"] else logics:
                logic.try_node(kind, ports, mode)
    types = [f'<object-type name="{logic.reach}" sprite="Glow"><logic>'
             + "\n".join(logic.lines) + "</logic></object-type>" for logic in logics]
    return game(ASSETS, '<logic><variable name="tally"/>', *late.lines, "</logic>", *types,
                '<room name="Room" columns="4" rows="3">', IN_THE_ROOM,
                *(f'<object name="o{reach}" type="{reach}" collide-tiles="yes" on-map="yes"/>'
                  for reach in reaches), "</room>")
