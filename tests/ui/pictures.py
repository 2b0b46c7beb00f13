"""Finding a game's picture in a screenshot."""
import subprocess

from PIL import Image, ImageChops


def box_of_colour(image, colour):
    """Left, top, right and bottom of all the pixels that are exactly that colour, or None."""
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    distance = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return distance.point(lambda value: 0 if value else 255).getbbox()


def simulated_frame(program, game, frames, folder):
    path = folder / "frame.png"
    subprocess.run([program, "simulate", game, "--frames", str(frames), "--screenshot", path],
                   check=True, stdout=subprocess.DEVNULL)
    return Image.open(path).convert("RGB")


def shows_crisply(image, frame):
    """Whether the image's middle is the frame at the largest whole scale that fits, exactly."""
    scale = min(image.width // frame.width, image.height // frame.height)
    width, height = frame.width * scale, frame.height * scale
    left, top = (image.width - width) // 2, (image.height - height) // 2
    shown = image.crop((left, top, left + width, top + height))
    return shown.tobytes() == frame.resize((width, height), Image.NEAREST).tobytes()
