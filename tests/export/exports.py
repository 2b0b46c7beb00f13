"""Exports games, and runs and takes apart what comes out."""

import os
import struct
import subprocess
import zipfile
from pathlib import Path

from harness import ROOT, game, jumpwire, picture, png, write
from PIL import Image

EXAMPLE = ROOT / "projects/simple-platformer.jumpwire"
BUILD = Path(os.environ["JUMPWIRE_BUILD"])
KINDS = {"page": ("web", "out.html"), "page-zip": ("web", "out-web.zip"),
         "linux": ("linux", "out"), "windows": ("windows", "out-windows.zip")}

RED, BACKGROUND = (255, 0, 0), (0x10, 0x20, 0x30)
BUTTONS = {"left": 1, "right": 2, "up": 4, "down": 8, "jump": 16}


def export(path, kind, output=None, **options):
    target, usual = KINDS[kind]
    jumpwire("export", path, "--target", target, "-o", output or usual, **options)
    return Path(output or usual).resolve()


def unzip(path):
    folder = path.with_suffix("")
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder)
    return folder


def program_of(exported):
    """The file that someone who was sent a desktop export would start."""
    if exported.suffix != ".zip":
        return exported
    [program] = unzip(exported).glob("*.exe")
    return program


def command_for(program):
    return ["wine", program] if program.suffix == ".exe" else [program]


def start(program, *arguments, status=0, **options):
    done = subprocess.run([*command_for(program), *map(str, arguments)], capture_output=True,
                          check=False, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, done.stderr
    return done


def pack_in(data):
    """The start and the size of the pack in bytes that end in a bundle."""
    *sizes, _checksum, magic = struct.unpack("<5I8s", data[-28:])
    assert magic == b"JWGAME01"
    return len(data) - 28 - sum(sizes), sizes[0]


def button_game(title="Buttons"):
    """A red square whose place along the bottom edge is 8 plus the numbers of the held buttons."""
    numbers = " ".join(f'{name}="{number}"' for name, number in BUTTONS.items())
    sums = ['<node id="10" type="math" op="add" a="8"/><wire from="10.result" to="11.a"/>']
    for node, name in enumerate(BUTTONS, 11):
        onward = "3.x" if name == "jump" else f"{node + 1}.a"
        sums += [f'<node id="{node}" type="math" op="add"/><wire from="2.{name}" to="{node}.b"/>',
                 f'<wire from="{node}.result" to="{onward}"/>']
    return write(game(
        '<object-type name="Square">', picture(png(8, 8, [RED] * 64)), "<logic>",
        f'<node id="1" type="always"/><node id="2" type="controller-input" {numbers}/>',
        '<node id="3" type="move-object"/><wire from="1.next" to="3.run"/>', *sums,
        '</logic></object-type><room name="Room" columns="4" rows="3">',
        '<object name="it" type="Square" x="8" y="40"/></room>',
        settings=f'title="{title}" width="64" height="48" background="#102030"'))


def picture_when(*held):
    """What the button game shows."""
    image = Image.new("RGB", (64, 48), BACKGROUND)
    x = 8 + sum(BUTTONS[name] for name in held)
    image.paste(RED, (x, 40, x + 8, 48))
    return image
