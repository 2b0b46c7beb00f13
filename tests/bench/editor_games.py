"""The games that editor.py works on. At any size, each shows the same at its top left."""

import random

PLAY_THROUGH = ('<play-through name="Wait" frames="10"><expect that="player.y" at-least="0"/>'
                '<input>1-10 right</input></play-through>')
FLOW = [("always", 0, 0, ""), ("if", 240, 0, 'test="less" b="9"'),
        ("change-variable", 480, 0, 'variable="count"'), ("move-object", 720, 0, ""),
        ("get-variable", 0, 180, 'variable="count"'), ("controller-input", 0, 280, ""),
        ("math", 240, 180, 'op="add"'), ("object-position", 240, 320, ""),
        ("math", 480, 180, 'op="multiply" b="2"'), ("clamp", 720, 180, 'min="0" max="99"')]
WIRES = [(1, "next", 2, "run"), (2, "true", 3, "run"), (3, "next", 4, "run"), (5, "value", 2, "a"),
         (5, "value", 7, "a"), (6, "right", 7, "b"), (7, "result", 3, "by"), (8, "x", 9, "a"),
         (9, "result", 10, "value"), (10, "result", 4, "x")]


def game(logic: str, side: int, contents: str = "") -> str:
    tiles = "".join(f'<tile id="{tile}" name="Tile {tile}" collision="top"/>'
                    for tile in range(1, 9))
    return f'''<game format="1" title="Benchmark">{tiles}
<object-type name="Player"><logic><variable name="count"/>{logic}</logic></object-type>
<object-type name="Coin"/>
<room name="Room" columns="{side}" rows="{side}">{contents}
<object name="player" type="Player" x="16" y="16" collide-tiles="true"/></room>
<map start="Start"><location name="Start" room="Room"/></map>{PLAY_THROUGH}</game>'''


def with_graph(nodes: int) -> str:
    """Flows of ten nodes, four abreast."""
    lines = []
    for flow in range(nodes // len(FLOW)):
        first, left, top = flow * len(FLOW), flow % 4 * 1000, flow // 4 * 480
        lines += [f'<node id="{first + place}" type="{kind}" at="{left + x},{top + y}" {rest}/>'
                  for place, (kind, x, y, rest) in enumerate(FLOW, 1)]
        lines += [f'<wire from="{first + source}.{output}" to="{first + target}.{port}"/>'
                  for source, output, target, port in WIRES]
    return game("\n".join(lines), 20)


def with_room(side: int) -> str:
    """Two layers of which no two rows are alike, and an object for every 1,000 cells."""
    lines = []
    for name, choices in (("Back", "2345"), ("Ground", "000000678")):
        lines.append(f'<layer name="{name}">')
        lines += [" ".join(random.Random(f"{name} {row}").choices(choices, k=side))
                  for row in range(side)]
        lines.append("</layer>")
    lines += [f'<object name="coin {x} {y}" type="Coin" x="{16 * x}" y="{16 * y}"/>'
              for x in range(10, side, 20) for y in range(25, side, 50)]
    return game("", side, "\n".join(lines))
