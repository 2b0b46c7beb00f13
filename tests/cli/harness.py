"""Runs the program, and builds the small games that the tests give it."""

import base64
import io
import os
import subprocess
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ["JUMPWIRE"])
TUTORIAL = ROOT / "tests/cases/tutorial.jumpwire"
TRACED = sorted(path.with_suffix(".jumpwire") for path in ROOT.glob("tests/*/*.csv"))
PROJECTS = sorted(ROOT.glob("projects/*.jumpwire"))
GAME = "game.jumpwire"
ROOM = '<room name="Room" columns="1" rows="1"/>'


def jumpwire(*arguments, status=0, env=None, **options):
    """Runs with no display, and asserts the exit status."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR", "LANGUAGE")
    plain = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, check=False,
                          env=plain | {"LC_ALL": "C.UTF-8"} | (env or {}), **options)
    # Decoded here, as text mode would hide a difference in line endings.
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, done.stderr
    return done


def write(content, name=GAME):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def game(*lines, settings=""):
    """The first of the lines is line 2 of the file."""
    return "\n".join([f"<game {settings}>", *lines, "</game>\n"])


def room(columns, rows, contents="", name="Room"):
    return f'<room name="{name}" columns="{columns}" rows="{rows}">{contents}</room>'


def logic_game(*lines):
    """One object, "it", whose logic starts on line 2."""
    return ('<game><object-type name="Thing"><logic>\n' + "\n".join(lines)
            + '\n</logic></object-type><room name="Room" columns="1" rows="1">'
            + '<object name="it" type="Thing"/></room></game>\n')


def replaced(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def problems(content, status=1):
    """The lines that check prints, less the file's name."""
    done = jumpwire("check", write(content), status=status)
    assert done.stdout == ""
    lines = done.stderr.splitlines()
    assert all(line.startswith(GAME + ":") for line in lines)
    return [line.removeprefix(GAME + ":") for line in lines]


def assert_problems(content, *expected, status=1):
    """Each expectation is a line number and then the pieces that its message holds."""
    found = problems(content, status)
    assert len(found) == len(expected), found
    for message, (line, *pieces) in zip(found, expected):
        assert message.startswith(f"{line}: "), found
        assert all(piece in message for piece in pieces), found


def trace(path, frames, watch, *options, **keywords):
    return jumpwire("simulate", path, "--frames", frames, "--watch", watch, *options,
                    **keywords).stdout


def assert_plays_as(path, case=TUTORIAL, script=None, **keywords):
    """The game gives the case's trace, byte for byte, with no warning."""
    expected = case.with_suffix(".csv").read_bytes().decode()
    rows = expected.splitlines()
    done = jumpwire("simulate", path, "--frames", rows[-1].split(",")[0],
                    "--watch", rows[0].removeprefix("frame,"),
                    "--input", script or case.with_suffix(".input"), **keywords)
    assert done.stdout == expected
    # The mixed cases divide by zero on purpose.
    assert [line for line in done.stderr.splitlines() if "divided by zero" not in line] == []


def png(width, height, pixels=None):
    image = Image.new("RGBA", (width, height))
    image.putdata(pixels or [])
    out = io.BytesIO()
    image.save(out, "PNG")
    return out.getvalue()


def picture(data):
    return f"<picture>{base64.b64encode(data).decode()}</picture>"


def pixel_rows(path):
    with Image.open(path) as image:
        pixels = list(image.convert("RGBA").getdata())
        return [pixels[start:start + image.width] for start in range(0, len(pixels), image.width)]
