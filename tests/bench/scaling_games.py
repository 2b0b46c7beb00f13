"""Games that grow with one number, for scaling.py."""

import random
import sys
from functools import partial

import measure

sys.path.append(str(measure.SOURCE / "tests/cli"))
import oversized  # noqa: E402

# Each goes to and fro, and counts what it meets.
MOVER = """<object-type name="Mover"><hitbox width="8" height="8"/><logic>
<variable name="speed"/><variable name="hits"/>
<node id="1" type="always"/><node id="2" type="get-variable" variable="speed"/>
<node id="3" type="move-by"/><wire from="1.next" to="3.run"/><wire from="2.value" to="3.x"/>
<node id="4" type="timer" time="0.25"/><node id="5" type="math" op="subtract"/>
<node id="6" type="set-variable" variable="speed"/><wire from="4.next" to="6.run"/>
<wire from="2.value" to="5.b"/><wire from="5.result" to="6.value"/>
<node id="7" type="object-hit"/><node id="8" type="change-variable" variable="hits" by="1"/>
<wire from="7.next" to="8.run"/></logic></object-type>"""


def movers(count, side, extra=""):
    dice = random.Random(1)
    return "".join(
        f'<object type="Mover" x="{dice.randrange(side)}" y="{dice.randrange(side)}" {extra}>'
        f'<set variable="speed" value="{dice.choice((-2, -1, 1, 2))}"/></object>\n'
        for _ in range(count))


def objects(count):
    """As crowded whatever their number."""
    return (f'<game>{MOVER}<room name="Room" columns="1" rows="1">'
            f"{movers(count, int(24 * count ** 0.5))}</room></game>")


def nodes(count):
    """One chain of actions, each with a variable, a Formula and a subgraph's value of its own."""
    double = oversized.logic(
        "subgraph", "Double", '<node id="1" type="input" name="a"/><node id="2" type="math"/>'
        '<node id="3" type="output" name="b"/><wire from="1.value" to="2.a"/>'
        '<wire from="1.value" to="2.b"/><wire from="2.result" to="3.value"/>')
    links = "".join(
        f'<variable name="v{n}"/><node id="{n - 2}" type="formula" formula="v{n} % 7 + 1"/>'
        f'<node id="{n - 1}" type="subgraph" subgraph="Double"/>'
        f'<node id="{n}" type="set-variable" variable="v{n}"/>'
        f'<wire from="{n - 2}.result" to="{n - 1}.a"/><wire from="{n - 1}.b" to="{n}.value"/>'
        f'<wire from="{n - 3}.next" to="{n}.run"/>\n' for n in range(3, count + 1, 3))
    return oversized.game(double, f'<logic><node id="0" type="always"/>{links}</logic>')


def cells(count):
    """The same 200 objects bump about the same corner, whatever the size of the room."""
    rows = 100 if count <= 100000 else 1000
    columns = count // rows
    lines = (" ".join("1" if row % 4 == 3 and column % 3 else "0" for column in range(columns))
             for row in range(4))
    layer = "\n".join([*lines] * (rows // 4))
    return (f'<game><tile id="1" collision="all"/>{MOVER}'
            f'<room name="Room" columns="{columns}" rows="{rows}"><layer>{layer}</layer>'
            + movers(200, 1500, 'collide-tiles="true"') + "</room></game>")


def names(count):
    """So many of each thing that has a name, and a node that names each."""
    many = partial(oversized.many, count)
    side = int(count ** 0.5)
    uses = ('type="sprite-animation" sprite="{n}"', 'type="stop-sound" sound="{n}"',
            'type="set-tile" tile="{n}" location="{n}"', 'type="paste-brush" brush="{n}"',
            'type="path-animation" path="{n}"', 'type="transport-to-marker" marker="{n}"',
            'type="set-instrument" instrument="{n}" value="1"',
            'type="change-variable-of" owner="Room" variable="v{n}" location="1"')
    chain = "".join(
        f'<node id="{at + 1}" {uses[at % len(uses)].format(n=at // len(uses) + 1)}/>'
        f'<wire from="{at}.next" to="{at + 1}.run"/>\n' for at in range(count * len(uses)))
    return "".join((
        "<game>", many('<sprite name="{n}"/><sound name="{n}"/><tile id="{n}" name="{n}"/>'
                       '<brush name="{n}" columns="1" rows="1"><layer>0</layer></brush>'),
        oversized.logic("object-type", "User", '<node id="0" type="always"/>', chain),
        '<screen name="Play">', many('<instrument name="{n}"/>'), "</screen>",
        '<room name="Room" columns="1" rows="1"><layer>0</layer>',
        many('<marker name="{n}"/><path name="{n}"><point/><point x="1"/></path>'),
        '<object type="User"/><logic>', many('<variable name="v{n}"/>'), "</logic></room>",
        '<room name="Plain" columns="1" rows="1"><layer>0</layer></room>',
        '<map start="1"><location name="1" room="Room" x="-16"/>',
        *(f'<location name="{n}" room="Plain" x="{n % side * 16}" y="{n // side * 16}"/>'
          for n in range(2, count + 1)), "</map></game>"))


def assets(count):
    """So many sprites, types, subgraphs, screens and variables, each named by another asset."""
    many = partial(oversized.many, count)
    return oversized.game(
        "<logic>", many('<variable name="v{n}"/>'), '</logic><behaviour name="Shared"/>',
        many('<sprite name="{n}"><animation name="idle"/></sprite><subgraph name="{n}"/>'
             '<object-type name="{n}" sprite="{n}" animation="idle"><use behaviour="Shared"/>'
             '</object-type><screen name="s{n}">'
             '<instrument name="score" kind="number" variable="v{n}"/></screen>'),
        '<room name="Full" columns="1" rows="1">', many('<object type="{n}"/>'), "</room>")


def travellers(count):
    """Each stands across the edges of its own location, in a square map."""
    side = int(count ** 0.5)
    return "".join((
        f"<game>{MOVER}", *(
            f'<room name="R{n}" columns="2" rows="2"><object type="Mover" x="26" y="26" '
            'on-map="true" collide-tiles="true"><set variable="speed" value="0.125"/></object>'
            "</room>"
            for n in range(count)),
        '<map start="0">', *(
            f'<location name="{n}" room="R{n}" x="{n % side * 32}" y="{n // side * 32}"/>'
            for n in range(count)), "</map></game>"))


def saved_objects(count):
    """Each frame saves the game and loads it. Each object's On Start changes what was loaded."""
    keeper = oversized.logic(
        "object-type", "Keeper", '<variable name="v"/><node id="1" type="initialise"/>'
        '<node id="2" type="change-variable" variable="v" by="1"/><wire from="1.next" to="2.run"/>'
        '<node id="3" type="set-tile" tile="Wall"/><wire from="2.next" to="3.run"/>')
    return "".join((
        '<game><logic><node id="1" type="always"/><node id="2" type="save-game"/>'
        '<node id="3" type="load-game"/><wire from="1.next" to="2.run"/>'
        f'<wire from="2.next" to="3.run"/></logic><tile id="1" name="Wall"/>{keeper}'
        '<room name="Room" columns="1" rows="1"><layer>0</layer>',
        '<object type="Keeper" keep="all"/><object type="Keeper" on-map="true"/>' * (count // 2),
        "</room></game>"))


def framed_flows(count):
    """Each holds a flow of two nodes, in a square of them."""
    side = int(count ** 0.5)
    return oversized.game('<logic><variable name="v"/>', *(
        f'<node id="{3 * n}" type="frame" at="{x},{y}" width="700" height="300"/>'
        f'<node id="{3 * n + 1}" type="always" at="{x + 20},{y + 60}"/>'
        f'<node id="{3 * n + 2}" type="set-variable" variable="v" at="{x + 320},{y + 60}"/>'
        f'<wire from="{3 * n + 1}.next" to="{3 * n + 2}.run"/>\n'
        for n in range(count) for x, y in [(n % side * 800, n // side * 400)]), "</logic>")


def too_many_cells():
    """128 MB of them, and one more in the room that every such game ends with."""
    layer = "<layer>" + ("0 1 " * 1999 + "0 1\n") * 4000 + "</layer>"
    return oversized.game('<tile id="1"/><room name="Full" columns="4000" rows="4000">', layer * 4,
                          "</room>")
