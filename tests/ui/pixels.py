"""The pixel editor and the Object editor, as a test uses them."""
import base64
import io

from PIL import Image


class Pixels:
    """Pixels count from 0 at the frame's top left corner."""

    def __init__(self, editor):
        self.editor = editor
        editor.find("Drawing Area")

    def point(self, *pixels):
        area = self.editor.find("Drawing Area")
        width, height = (int(side) for side in self.editor.describe(area).split("×"))
        box = self.editor.box(area)
        return [box.at((x + 0.5) / width, (y + 0.5) / height) for x, y in pixels]

    def colour(self, code):
        """Takes up one of the palette's."""
        palette = self.editor.find("Palette", "panel")
        self.editor.click(self.editor.find(code, "push button", palette))

    def drag(self, key, start, end, button=1):
        """With the tool that has that key."""
        self.editor.keys(key)
        self.editor.drag(*self.point(start, end), button=button, steps=1)

    def dot(self, key, pixel, button=1):
        self.editor.keys(key)
        self.editor.click(*self.point(pixel), button=button)

    def done(self):
        self.editor.click(self.editor.find("Done", "push button"))


def saved_picture(element):
    """Of a sprite, a tile, an object type or a game, or None."""
    text = element.findtext("picture")
    return text and Image.open(io.BytesIO(base64.b64decode(text))).convert("RGBA")


def letters_of(element, letters):
    """The picture as rows of letters. `letters` gives one for each colour; clear is "."."""
    picture = saved_picture(element)
    return ["".join(letters["#%02x%02x%02x" % pixel[:3]] if pixel[3] else "."
                    for pixel in (picture.getpixel((x, y)) for x in range(picture.width)))
            for y in range(picture.height)]
