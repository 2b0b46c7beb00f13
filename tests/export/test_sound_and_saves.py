"""That exported games really make sound, and really keep a save from one play to the next."""

import array
import base64
import contextlib
import os
from pathlib import Path

import pytest
from desktop import active_title, start, wait_for
from exports import RED, command_for, export, picture_when, program_of
from harness import ROOT, game, picture, png, write
from screen import holding, wait_to_see

OGG = base64.b64encode((ROOT / "tests/formats/sounds/two-tones.ogg").read_bytes()).decode()
HEARD = 2 * 11025  # A quarter of a second, in stereo.


def square_game(name, *logic, top=()):
    """It looks like the button game, with `place` plus the stored `best` for the held buttons."""
    return write(game(
        '<logic><variable name="place"/><variable name="best" stored="true"/></logic>', *top,
        '<object-type name="Square">', picture(png(8, 8, [RED] * 64)), "<logic>",
        '<node id="1" type="late"/><node id="2" type="move-object"/>',
        '<node id="3" type="formula" formula="8 + place + best"/>',
        '<wire from="1.next" to="2.run"/><wire from="3.result" to="2.x"/>',
        '<node id="4" type="always"/><node id="5" type="controller-input" mode="just-pressed"/>',
        '<node id="6" type="if" test="not-equal"/><wire from="4.next" to="6.run"/>',
        '<wire from="5.jump" to="6.a"/><wire from="6.true" to="10.run"/>', *logic,
        '</logic></object-type><room name="Room" columns="4" rows="3">',
        '<object name="it" type="Square" x="8" y="40"/></room>',
        settings=f'id="{name}" title="Square" width="64" height="48" background="#102030"'))


def jump_until_seen(*held):
    wait_to_see(picture_when())
    with holding("space"):
        wait_to_see(picture_when(*held))


@contextlib.contextmanager
def playing(request, exported, *environment):
    if exported.suffix == ".html":
        browser = request.getfixturevalue("browser")
        browser.play(exported)
        browser.click("canvas")
        wait_for(lambda: browser.js("return document.hasFocus()"), "the focus")
        yield
        return
    if exported.suffix == ".zip":
        request.getfixturevalue("wine")
    with contextlib.ExitStack() as stack:
        start(stack, "env", *environment, *command_for(program_of(exported)))
        wait_for(lambda: active_title() == "Square", "the game's window")
        yield
    wait_for(lambda: active_title() != "Square", "the game's window to close")


@pytest.mark.parametrize("kind", ["linux", "windows", "page"])
def test_a_save_and_a_stored_variable_outlast_the_game(kind, request, desktop):
    exported = export(square_game(
        "saves",
        '<node id="10" type="set-variable" variable="place" value="16"/>',
        '<node id="11" type="save-game" slot="../Zoë"/><wire from="10.next" to="11.run"/>',
        '<node id="12" type="set-variable" variable="best" value="8"/>',
        '<node id="13" type="set-variable" variable="place" value="1"/>',
        '<wire from="11.next" to="12.run"/><wire from="12.next" to="13.run"/>',
        '<node id="20" type="initialise"/><node id="21" type="load-game" slot="../Zoë"/>',
        '<wire from="20.next" to="21.run"/>'), kind)
    data = f"XDG_DATA_HOME={Path('data').resolve()}"
    with playing(request, exported, data):
        jump_until_seen("down", "left")
    with playing(request, exported, data):
        wait_to_see(picture_when("down", "jump"))
    if kind == "linux":
        assert [path.parent for path in Path("data").rglob("*.save")] == [
            Path("data/jumpwire/saves")] * 2


def from_first_sound(samples):
    first = next((at for at, level in enumerate(samples) if level), len(samples))
    return list(samples[first - first % 2:][:HEARD])


def heard_on_linux(request, source):
    """ALSA's own file device writes to a pipe, which holds the sound to the reader's pace."""
    os.mkfifo("sound.raw")
    write('pcm.!default { type file; slave.pcm { type null }; file "sound.raw"; format raw }',
          "alsa.conf")
    pipe = os.open("sound.raw", os.O_RDWR | os.O_NONBLOCK)
    raw = bytearray()

    def listen():
        with contextlib.suppress(BlockingIOError):
            raw.extend(os.read(pipe, 1 << 16))
        heard = from_first_sound(array.array("h", raw[:len(raw) // 4 * 4]))
        return len(heard) == HEARD and heard

    with playing(request, export(source, "linux"), "SDL_AUDIODRIVER=alsa",
                 f"ALSA_CONFIG_PATH={Path('alsa.conf').resolve()}"):
        try:
            wait_to_see(picture_when())
            with holding("space"):
                return wait_for(listen, "the sound")
        finally:
            os.close(pipe)


def heard_in_the_page(request, source):
    """It notes what is handed to the speakers, and has the browser show that it gets there."""
    browser = request.getfixturevalue("browser")
    with playing(request, export(source, "page")):
        browser.js("""
            window.heard = [];
            const connect = AudioNode.prototype.connect;
            AudioNode.prototype.connect = function (target) {
              if (target !== this.context.destination) return connect.call(this, target);
              const [left, right] = [0, 1].map((side) => this.buffer.getChannelData(side));
              left.forEach((level, i) => heard.push(level * 32768, right[i] * 32768));
              window.meter ??= new AnalyserNode(this.context);
              connect.call(this, meter);
              return connect.call(this, target);
            };""")
        browser.wait_frames(30)
        jump_until_seen("jump")
        wait_for(lambda: browser.js("""const levels = new Float32Array(2048);
            window.meter?.getFloatTimeDomainData(levels);
            return Math.max(...levels) > 0.1 && heard.length > 2 * arguments[0]""", HEARD),
                 "the sound")
        assert browser.complaints() == []
        return from_first_sound(browser.js("return heard.slice(0, 2 * arguments[0])", HEARD))


def test_linux_and_the_page_sound_the_same(request, desktop):
    source = square_game(
        "sounds",
        '<node id="10" type="play-music" sound="Tune"/><wire from="10.next" to="11.run"/>',
        '<node id="11" type="play-sound" sound="Ogg" pitch="3" loop="yes"/>',
        '<node id="12" type="play-sound" sound="Zap"/><wire from="11.next" to="12.run"/>',
        '<node id="13" type="set-variable" variable="place" value="16"/>',
        '<wire from="12.next" to="13.run"/>',
        top=[f'<sound name="Ogg"><data>{OGG}</data></sound>',
             '<sound name="Zap" wave="saw" slide="-12" vibrato="1"/>',
             '<sound name="Tune"><track notes="C E G"/><track wave="drums" notes="K S"/></sound>'])
    on_linux = heard_on_linux(request, source)
    assert max(on_linux) > 16384 and on_linux[0::2] != on_linux[1::2]
    assert heard_in_the_page(request, source) == on_linux
