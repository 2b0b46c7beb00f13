"""Writes maps as Tiled does, and runs Tiled's own programs on them."""

import base64
import gzip
import os
import struct
import subprocess
import zlib
from pathlib import Path

from harness import GAME, jumpwire, write
from PIL import Image

FORMATS = ["xml", "csv", "base64", "gzip", "zlib", "zstd"]
KEY = (255, 0, 255, 255)
ZSTD_START = b"\x28\xb5\x2f\xfd\x00\x58"


def tag(element, *children, **attributes):
    pairs = "".join(f' {key}="{value}"' for key, value in attributes.items() if value is not None)
    return f"<{element}{pairs}>{''.join(children)}</{element}>\n"


def zstd_block(size, kind, is_last):
    return (size << 3 | kind << 1 | is_last).to_bytes(3, "little")


def encoded(gids, form):
    if form == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    if form == "csv":
        return "\n" + ",".join(map(str, gids)) + "\n"
    raw = struct.pack(f"<{len(gids)}I", *gids)
    packed = {"base64": raw, "gzip": gzip.compress(raw), "zlib": zlib.compress(raw),
              "zstd": ZSTD_START + zstd_block(len(raw), 0, True) + raw}[form]
    return "\n   " + base64.b64encode(packed).decode() + "\n  "


def data(text, form):
    return tag("data", text, encoding={"xml": None, "csv": "csv"}.get(form, "base64"),
               compression=form if form in FORMATS[3:] else None)


def layer(gids, width, form="csv", name="Ground", **attributes):
    return tag("layer", data(encoded(gids, form), form), name=name, width=width,
               height=len(gids) // width, **attributes)


def tmx(*children, path="level.tmx", size=(2, 1), tile=(8, 8), **attributes):
    attributes = {"version": "1.8", "orientation": "orthogonal"} | attributes
    return write('<?xml version="1.0" encoding="UTF-8"?>\n'
                 + tag("map", "\n", *children, width=size[0], height=size[1], tilewidth=tile[0],
                       tileheight=tile[1], **attributes), path)


def noise(random, size, path, alphas=(0, 255, 255), key=False):
    """No two of its tiles are alike, however they are turned."""
    image = Image.new("RGBA", size)
    image.putdata([KEY if key and random.random() < 0.2
                   else (*random.randbytes(3), random.choice(alphas))
                   for _ in range(size[0] * size[1])])
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    (image if 0 in alphas else image.convert("RGB")).save(path)
    return image


def sheet(random, *children, first=1, tile=(8, 8), path="sheet.png", margin=0, spacing=0,
          external=False, **look):
    """A tile set of 3 by 2 tiles."""
    size = [2 * margin + count * (side + spacing) - spacing for side, count in zip(tile, (3, 2))]
    noise(random, size, Path("sets" if external else ".") / path, **look)
    image = tag("image", source=path, trans="ff00ff" if look.get("key") else None)
    text = tag("tileset", image, *children, firstgid=None if external else first,
               name=Path(path).stem, tilewidth=tile[0], tileheight=tile[1], margin=margin,
               spacing=spacing)
    if not external:
        return text
    return tag("tileset", firstgid=first, source=write(text, f"sets/{first}.tsx"))


def collection(random, sizes, first):
    """Its ids have gaps: they are 0, 2, 4 and so on."""
    for index, size in enumerate(sizes):
        noise(random, size, f"props/{index}.png", key=True)
    images = [tag("image", source=f"props/{index}.png", trans="ff00ff")
              for index in range(len(sizes))]
    return tag("tileset", *[tag("tile", image, id=2 * index) for index, image in enumerate(images)],
               firstgid=first, name="Props", tilewidth=max(width for width, _ in sizes),
               tileheight=max(height for _, height in sizes), columns=0)


def animation(tile, *frames):
    return tag("tile", tag("animation", *[tag("frame", tileid=shown, duration=duration)
                                          for shown, duration in frames]), id=tile)


def scattered(random, gids, count):
    """Cells that lie in all eight ways, and some that are empty."""
    return [random.choice(gids) | random.randrange(8) << 29 if random.random() < 0.7 else 0
            for _ in range(count)]


def run_tiled(*command):
    home = str(Path("home").resolve())
    os.makedirs(home, mode=0o700, exist_ok=True)
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, check=False,
                          env={"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home,
                               "LC_ALL": "C.UTF-8", "QT_QPA_PLATFORM": "offscreen"})
    assert done.returncode == 0, done.stderr


def opened(path):
    with Image.open(path) as image:
        return image.convert("RGBA")


def rasterised(path, *options):
    run_tiled("tmxrasterizer", *options, path, "tiled.png")
    return opened("tiled.png")


def imported(path, status=0):
    """The lines that the import prints, less the map's name."""
    done = jumpwire("import-tiled", path, "-o", GAME, status=status)
    assert done.stdout == ""
    assert all(line.startswith(f"{path}: ") for line in done.stderr.splitlines())
    return [line.removeprefix(f"{path}: ") for line in done.stderr.splitlines()]


def rendered(path):
    imported(path)
    assert jumpwire("render", GAME, "--room", Path(path).stem, "-o", "ours.png").stderr == ""
    return opened("ours.png")


def difference(ours, theirs):
    """The most that a channel differs, out of 255. Colour counts as far as it shows."""
    assert ours.size == theirs.size
    assert theirs.getbbox(), "nothing is drawn"
    return max(abs(one - other) for one, other in zip(ours.convert("RGBa").tobytes(),
                                                      theirs.convert("RGBa").tobytes()))
