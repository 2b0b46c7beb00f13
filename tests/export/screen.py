"""Looks for a game's picture on the real screen."""

import contextlib

from desktop import run, screenshot, wait_for
from PIL import Image


def scale_on_screen(picture):
    """The whole number by which the picture is shown, every pixel exact, or None."""
    screen = screenshot().convert("RGB")
    pixels = screen.tobytes()
    # The row with the most colours is looked for first, as it is in the fewest places.
    row = max(range(picture.height),
              key=lambda y: len(picture.crop((0, y, picture.width, y + 1)).getcolors(1 << 16)))
    line = picture.crop((0, row, picture.width, row + 1))
    for scale in range(screen.width // picture.width, 0, -1):
        at = pixels.find(line.resize((picture.width * scale, 1), Image.NEAREST).tobytes())
        if at < 0:
            continue
        scaled = picture.resize((picture.width * scale, picture.height * scale), Image.NEAREST)
        y, x = divmod(at // 3, screen.width)
        top = y - row * scale
        shown = screen.crop((x, top, x + scaled.width, top + scaled.height))
        if shown.tobytes() == scaled.tobytes():
            return scale
    return None


def wait_to_see(picture):
    return wait_for(lambda: scale_on_screen(picture), "the game's picture")


@contextlib.contextmanager
def holding(*keys):
    run("xdotool", "keydown", *keys)
    try:
        yield
    finally:
        run("xdotool", "keyup", *keys)
