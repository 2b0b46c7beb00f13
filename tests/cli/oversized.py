"""Files that grow with one number, each with the last number allowed and the first refused.

The tests hold them to their limits, and tests/bench/scaling.py times the refusals.
"""

import base64
import gzip
import resource
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple

ROOM = '<room name="Room" columns="1" rows="1"/>'
NOTE = '<node id="{n}" type="note"/>'


def cap_memory():
    """For a child process."""
    resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))


def many(count, pattern):
    return "".join(pattern.format(n=n, next=n + 1) for n in range(1, count + 1))


def game(*parts):
    return f"<game>{''.join(parts)}{ROOM}</game>"


def logic(kind, name, *parts):
    return f'<{kind} name="{name}"><logic>{"".join(parts)}</logic></{kind}>'


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def clear_png(width, height, extra=b"", rows=None):
    """At one bit a pixel. `extra` is chunks to go before the pixels."""
    rows = rows or zlib.compress(bytes((1 + -(-width // 8)) * height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIB4x", width, height, 1)) + extra
            + chunk(b"IDAT", rows) + chunk(b"IEND", b""))


def zeros(megabytes):
    """As zlib packs them, but for the checksum, which no reader should get as far as."""
    packer = zlib.compressobj()
    first, later = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
                    for _ in range(2))
    return first + later * (megabytes - 1)


def inflating_notes():
    """6 MB of a PNG's chunks, which inflate to 6 GB."""
    return chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b"a" * 7000000)) * 900


def sprite(name, png):
    return f'<sprite name="{name}"><picture>{base64.b64encode(png).decode()}</picture></sprite>'


def tags(count):
    """With all the attributes that are allowed too. The cells leave 7 tags and 3 attributes."""
    cells = '<cell column="0" row="0" collision="top"/>' * (count - 7)
    spare = "=" * (3000000 - 3 - 3 * (count - 7))
    return (f'<game><!--{spare}--><room name="R" columns="1" rows="1"><layer>0{cells}</layer>'
            "</room></game>")


def pieces(count):
    """Each graph is 20. Each of 19,200 nodes brings its behaviour's letter, which make 300."""
    so_far = 3 * 20 + 19200 + 101 * (20 + 19200 + 300)
    return game(logic("behaviour", "B", many(19200, NOTE)),
                many(101, '<object-type name="{n}"><use behaviour="B"/></object-type>'),
                f"<logic>{many(count - so_far, NOTE)}</logic>")


def tenfold(levels):
    """Subgraphs that each use the one before ten times."""
    uses = '<node id="{{n}}" type="subgraph" subgraph="S{level}"/>'
    return logic("subgraph", "S0", '<node id="1" type="note"/>') + "".join(
        logic("subgraph", f"S{level + 1}", many(10, uses.format(level=level)))
        for level in range(levels))


def users(count, subgraph):
    return many(count, logic("object-type", "{n}",
                             f'<node id="1" type="subgraph" subgraph="{subgraph}"/>'))


def readers(actions):
    """A trigger, and actions that each read a chain of 1,000 values, which is 1,001 steps each."""
    values = many(1000, '<node id="{n}" type="random"/>') + many(
        999, '<wire from="{n}.result" to="{next}.max"/>')
    return '<variable name="v"/><node id="20001" type="initialise"/>' + values + "".join(
        f'<node id="{n + 1}" type="set-variable" variable="v"/>'
        f'<wire from="{n}.next" to="{n + 1}.run"/><wire from="1000.result" to="{n + 1}.value"/>'
        for n in range(20001, 20001 + actions))


def steps(count):
    """Three types have 1,000 such actions and the game has the rest, with lone triggers over."""
    actions, over = divmod(count - 3 * (1 + 1000 * 1001) - 1, 1001)
    return game(logic("behaviour", "B", readers(1000)),
                many(3, '<object-type name="{n}"><use behaviour="B"/></object-type>'),
                f"<logic>{readers(actions)}",
                many(over, '<node id="3000{n}" type="initialise"/>'), "</logic>")


def tiled(contents, side=1):
    return (f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" '
            f'tileheight="8">{contents}</map>')


def packed_layer(packing, data, side=1):
    return (f'<layer width="{side}" height="{side}"><data encoding="base64" '
            f'compression="{packing}">{base64.b64encode(data).decode()}</data></layer>')


def zstd_zeros(blocks):
    """Each block is 4 bytes, and gives 131,072."""
    block = (131072 << 3 | 2).to_bytes(3, "little") + b"\0"
    return b"\x28\xb5\x2f\xfd\x00\x58" + block * blocks + b"\1\0\0"


def tile_set(png):
    return ('<tileset firstgid="1" name="Set" tilewidth="8" tileheight="8"><image format="png">'
            f'<data encoding="base64">{base64.b64encode(png).decode()}</data></image></tileset>')


ENTITIES = '<!DOCTYPE game [<!ENTITY e1 "ha">' + many(
    30, '<!ENTITY e{next} "&e{n};&e{n};&e{n};&e{n};">') + "]>"


class Limit(NamedTuple):
    make: Callable[[int], str]
    edge: int
    words: str  # That the refusal of one more holds.


LIMITS = {
    "tags": Limit(tags, 1000000, "limit of 1000000 XML tags"),
    "attributes": Limit(lambda n: game(f"<!--{'=' * (n - 3)}-->"), 3000000,
                        "limit of 3000000 XML attributes"),
    "nodes": Limit(lambda n: game(logic("object-type", "T", many(n, NOTE))),
                   150000, "“T” has more than the limit of 150000 nodes"),
    "placed objects": Limit(
        lambda n: game('<object-type name="T"/><room name="Full" columns="1" rows="1">',
                       '<object type="T"/>' * n, "</room>"),
        100000, "“Full” has more than the limit of 100000 objects"),
    "pieces of logic": Limit(pieces, 2000000, "limit of 2000000 pieces"),
    "steps": Limit(steps, 4000000, "limit of 4000000 steps"),
    "behaviours": Limit(lambda n: game(many(n, '<behaviour name="{n}"/>')), 1000,
                        "“1001” the game passes the limit of 1000 behaviours"),
    "tracks": Limit(lambda n: game(many(n, '<sound name="{n}"><track notes="C4"/></sound>')), 5000,
                    "limit of 5000 tracks"),
    "starting text": Limit(
        lambda n: game(f'<logic><variable name="v" type="text" value="{"a" * n}"/></logic>'),
        100000, "limit of 100000 bytes"),
    "starting list": Limit(
        lambda n: game('<logic><variable name="v" type="list-of-numbers" value="1',
                       "|1" * (n - 1), '"/></logic>'),
        10000, "limit of 10000 items"),
}

# Small files that ask for far too much, and what the refusal of each holds.
GAMES = {
    "entities": (lambda: ENTITIES + '<game title="&e31;"/>', "cannot have a DOCTYPE"),
    "nesting": (lambda: "<game>" + "<a>" * 900000, "too deeply here: the limit is 32"),
    "empty tags": (lambda: game("<a/>" * 20000000), "limit of 1000000 XML tags"),
    "tags in another encoding": (
        lambda: '<?xml version="1.0" encoding="UTF-7"?>' + game("+ADw-!---->" * 1000001),
        "limit of 1000000 XML tags"),
    "many pictures": (lambda: game(many(2000, sprite("{n}", clear_png(4096, 4096)))),
                      "“4” the game's pictures pass the limit of 64000000 pixels"),
    "screens that grow": (
        lambda: '<game width="4000" height="4000" tile-size="1">' + many(
            500, '<screen name="{n}" columns="1" rows="4000"><layer>' + "1 " * 4000
            + "</layer></screen>") + f'<tile id="1"/>{ROOM}</game>',
        "limit of 128000000 cells"),
    "tall rooms": (lambda: game(many(300, '<room name="{n}" columns="1" rows="100000">'
                                     + "<layer/>" * 64 + "</room>")), "limit of 128000000 cells"),
    "subgraphs in subgraphs": (lambda: game(tenfold(15)), "limit of 100000 nodes"),
    "a long chain of subgraphs": (
        lambda: game(many(20000, logic("subgraph", "{n}",
                                       '<node id="1" type="subgraph" subgraph="{next}"/>'))),
        "limit of 16 deep"),
    "many users of a subgraph": (lambda: game(tenfold(4), users(5000, "S4")),
                                 "limit of 2000000 pieces"),
    "many copies of a text": (
        lambda: game(tenfold(4).replace('"note"', f'"note" text="{"a" * 10**6}"'), users(1, "S4")),
        "limit of 2000000 pieces"),
    "many copies of variables": (
        lambda: game(logic("behaviour", "B", many(20000, '<variable name="v{n}"/>')),
                     many(5000, '<object-type name="{n}"><use behaviour="B"/></object-type>'),
                     '<room name="Full" columns="1" rows="1">',
                     many(5000, '<object type="{n}"><set variable="B.v1" value="1"/></object>'),
                     "</room>"),
        "limit of 2000000 pieces"),
    "a huge formula": (
        lambda: game(f'<logic><node id="1" type="formula" formula="1{"+1" * 500000}"/></logic>'),
        "limit of 1000 letters"),
}

MAPS = {
    "entities": (lambda: ENTITIES + tiled("&e31;"), "defines XML entities"),
    "nesting": (lambda: tiled("<group>" * 400000), "too deeply here: the limit is 32"),
    "empty tags": (lambda: tiled("<a/>" * 20000000), "limit of 1000000 XML tags"),
    "zlib": (lambda: tiled(packed_layer("zlib", zeros(3000))), "more cells than fit 1 by 1"),
    "gzip": (lambda: tiled(packed_layer("gzip", gzip.compress(b"")[:10] + zeros(3000)[2:])),
             "more cells than fit 1 by 1"),
    "zstd": (lambda: tiled(packed_layer("zstd", zstd_zeros(100000))), "more cells than fit 1 by 1"),
    "many layers": (lambda: tiled(packed_layer("zstd", zstd_zeros(128), 2048) * 1000, 2048),
                    "limit of 64000000 cells"),
    "a huge PNG": (lambda: tiled(tile_set(clear_png(60000, 60000, rows=zeros(430)))),
                   "the limit is 64000000"),
    "a huge GIF": (lambda: tiled(tile_set(b"GIF89a\xff\xff\xff\xff\x80\0\0" + bytes(6)
                                          + b",\0\0\0\0\xff\xff\xff\xff\0\2\2\x4c\1\0;")),
                   "the limit is 64000000"),
}
