"""The effect generator and the sequencer, in the real window."""
from xml.etree import ElementTree

from inspector import Inspector
from sound import Sound

GAME = """<game><sound name="Zap"/><sound name="Theme"/>
<room name="Room" columns="1" rows="1"/></game>"""


def test_an_effect_is_generated_and_a_tune_composed(open_editor, tmp_path):
    game, heard = tmp_path / "game.jumpwire", tmp_path / "heard"
    game.write_text(GAME)
    editor = open_editor(game, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))

    def sounds_after(action):
        heard.unlink(missing_ok=True)  # Each sound opens the device, and so the file, anew.
        action()
        editor.wait(lambda: heard.exists() and any(heard.read_bytes()), "a sound")

    editor.click(editor.sidebar("Zap"))
    sound = Sound(editor)
    sounds_after(lambda: sound.press("Laser"))
    pitch, length = sound.field("Pitch"), sound.field("Length")
    editor.wait(lambda: editor.describe(sound.find("Waveform")) == f"{float(length):.2f} seconds",
                "the waveform's length")
    slider = editor.box(sound.find("Pitch", "slider"))
    editor.press(slider.at(0.3))
    editor.move(slider.at(0.3), slider.at(0.2))
    editor.wait(lambda: sound.field("Pitch") != pitch, "the pitch to follow the slider")
    editor.keys("Escape")
    editor.release()
    editor.wait(lambda: sound.field("Pitch") == pitch, "the drag to be cancelled")
    editor.drag(slider.at(0.3), slider.at(0.1))
    editor.wait(lambda: int(sound.field("Pitch")) < 100, "a low pitch")
    editor.keys("ctrl+z")
    editor.wait(lambda: sound.field("Pitch") == pitch, "the whole drag to be undone")

    editor.click(editor.sidebar("Theme"))
    editor.wait(lambda: Sound(editor).field("Pitch") == "660", "the other sound")
    sound = Sound(editor)
    sound.press("Tune")
    cell = sound.cells()  # It starts at A4, in a scale of C D E G A.
    sounds_after(lambda: editor.click(cell(0)))
    editor.drag(cell(4, 2), cell(7, 2))  # B is out of the scale, so it is a C.
    editor.click(cell(12, -2))
    editor.drag(cell(12, -2), cell(10, -5))
    x, y = cell(1)
    editor.drag((x + 6, y), cell(2))
    editor.click(cell(15, 5))
    editor.click(cell(15, 5), 3)
    sound.find("E4, bar 1, step 11")
    editor.drag(editor.point(sound.find("Channel 1, bar 1")),
                editor.point(sound.find("Channel 1, bar 3")))
    editor.keys("d", "bracketleft", "bracketleft", "space")
    sound.find("Stop Sound", "push button")

    # While it plays, and with the keys alone.
    editor.click(cell(10, -5))
    editor.keys("Next", "Next", "Next", "Home", "Return", "Up", "Return", "shift+Left", "ctrl+Up",
                "s", "bracketright", "1", "shift+d")
    editor.wait(lambda: editor.describe(sound.find("Channel 4, bar 3")) == "pattern 1", "a new bar")
    assert editor.is_in_state(sound.find("Solo Channel 4"), "pressed")
    sound.press("Stop Sound")
    sound.press("Channel 1")
    inspector = Inspector(editor)
    inspector.pick("Instrument", "Bell")
    inspector.fill("Tempo", 140)

    # The roll stays still from channel to channel, so the eraser finds the pasted note.
    sound.press("Channel 1, bar 1")
    editor.keys("ctrl+c")
    place = editor.point(sound.find("C5, bar 1, step 5"))
    editor.keys("Next", "ctrl+v", "e")
    editor.click(place)
    for name in ["Add Channel"] * 2 + ["Remove Channel"] * 2:
        inspector.press(name)
    editor.keys("space")
    sound.press("Stop Sound")

    editor.save()
    zap, theme = ElementTree.parse(game).findall("sound")
    assert zap.get("pitch") == pitch and int(zap.get("slide")) < 0
    assert theme.attrib == {"name": "Theme", "tempo": "140", "scale": "easy-major"}
    bar = "A4:3 . C5:4 . . E4:4 . ."
    assert theme[0].attrib == {"wave": "sine", "fade": "1.2", "muffle": "0",
                               "notes": f"{bar} | {bar}", "order": "1 1 1 2 0"}
    assert len(theme) == 4 and theme[1].get("notes") == "A4:3 .:7 E4:4 . ."
    assert theme[3].attrib == {"wave": "drums", "notes": "K:4 H:3 .:9", "order": "1 1 1 0 0"}
