"""jumpwire export, and the files that it makes."""

import base64
import html
import io
import os
import re
import resource
import shutil
import subprocess
import zipfile
import zlib
from pathlib import Path

import pytest
from exports import BUILD, EXAMPLE, KINDS, export, pack_in, program_of, start, unzip
from harness import GAME, ROOM, ROOT, game, jumpwire, picture, png, write
from PIL import Image

LARGEST = {"page": 300_000, "page-zip": 300_000, "linux": 2_500_000, "windows": 2_500_000}
every_kind = pytest.mark.parametrize("kind", KINDS)


def contents(path):
    """All the bytes in an export, with what is compressed opened out."""
    files = unzip(path).iterdir() if path.suffix == ".zip" else [path]
    data = b"".join(file.read_bytes() for file in files)
    squeezed = re.findall(rb'id="(?:module|pack)" type="application/octet-stream">([^<]+)', data)
    return data + b"".join(zlib.decompress(base64.b64decode(part)) for part in squeezed)


def files_here():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@every_kind
def test_the_example_is_within_its_size(kind):
    target, name = KINDS[kind]
    done = jumpwire("export", EXAMPLE, "--target", target, "-o", name)
    size = os.path.getsize(name)
    assert size <= LARGEST[kind]
    said = re.fullmatch(f"{name}: ([\\d.]+)\\s([kM])B\n", done.stdout)
    assert float(said[1]) == pytest.approx(size / {"k": 1e3, "M": 1e6}[said[2]], abs=0.051)


def test_the_web_zip_holds_the_page_as_index_html():
    with zipfile.ZipFile(export(EXAMPLE, "page-zip")) as archive:
        assert archive.namelist() == ["index.html"]
        assert archive.read("index.html") == export(EXAMPLE, "page").read_bytes()


@every_kind
def test_nothing_of_the_editor_or_its_machine_is_in_it(kind):
    data, editor = contents(export(EXAMPLE, kind)), (BUILD / "jumpwire").read_bytes()
    assert b"move-object" in data
    for mark in [b"gtk_widget_", b"g_hash_table_", b"libglib", b"libxml2", b"has the unknown type"]:
        assert mark in editor and mark not in data, mark
    assert bytes(ROOT) not in data and b".cache/jumpwire" not in data


@pytest.mark.parametrize("kind, owed", [
    ("page", ["wasi-libc", "Rich Felker"]),
    ("linux", ["Sam Lantinga", "Sean Barrett"]),
    ("windows", ["Sam Lantinga", "Sean Barrett", "mingw-w64"]),
])
def test_it_carries_the_notices_that_it_owes(kind, owed):
    path = export(EXAMPLE, kind)
    notices = {"page": lambda: html.unescape(path.read_text()),
               "linux": lambda: start(path, "--licences").stdout,
               "windows": lambda: (unzip(path) / "Licences.txt").read_text()}[kind]()
    assert [text for text in [(ROOT / "LICENSE").read_text(), *owed] if text not in notices] == []


@every_kind
def test_the_same_game_gives_the_same_bytes(kind):
    text = EXAMPLE.read_text().replace("Simple Platformer", "Zoë’s ゲーム")
    first = export(write(text), kind).read_bytes()
    copy = write(text, "elsewhere/copy.jumpwire")
    os.utime(copy, (1e9, 1e9))
    # A date in a zip is in local time, so another zone would show one.
    again = export(copy, kind, "elsewhere/other-" + KINDS[kind][1], umask=0o077,
                   env={"TZ": "XXX-13", "LC_ALL": "C", "USER": "other"})
    assert again.read_bytes() == first


@pytest.mark.parametrize("title, name", [
    ("Zoë’s ゲーム", "Zoë’s ゲーム"),
    ("../../up/and\\out", "up and out"),
    ('C: a*b?"c"<d>|e', "C a b c d e"),
    ("-rf. ", "rf"),
    ("...", "Game"),
    ("con", "_con"),
    ("LPT1.txt", "_LPT1.txt"),
    ("Console", "Console"),
    ("photo\u202egnp", "photo gnp"),
    ("ゲ" * 40, "ゲ" * 33),
])
def test_the_title_is_a_safe_name_in_the_zip(title, name):
    path = write(game(ROOM, settings=f'title="{html.escape(title)}"'))
    with zipfile.ZipFile(export(path, "windows", env={"LC_ALL": "C"})) as archive:
        assert archive.namelist() == [name + ".exe", name + ".pack", "Licences.txt"]
        assert archive.testzip() is None


def icon_of(path, kind):
    exported = export(path, kind)
    if kind == "linux":
        data = exported.read_bytes()
        return Image.frombytes("RGBA", (64, 64), data[sum(pack_in(data)):][:64 * 64 * 4])
    if kind == "page":
        link = re.search('rel="icon" href="data:image/png;base64,([^"]+)', exported.read_text())
        return Image.open(io.BytesIO(base64.b64decode(link[1])))
    subprocess.run(["x86_64-w64-mingw32-windres", "-J", "coff", "-i", program_of(exported),
                    "-o", "resources.res"], check=True)
    data = Path("resources.res").read_bytes()
    icons = [Image.open(io.BytesIO(data[png.start():])) for png in re.finditer(b"\x89PNG", data)]
    assert [icon.width for icon in icons] == [16, 32, 48, 64, 256]
    return icons[3]


@pytest.mark.parametrize("kind", ["page", "linux", "windows"])
@pytest.mark.parametrize("setting, shown", [("", "First"), ('icon="Second"', "Second")])
def test_the_icon_is_the_chosen_picture_or_else_the_first(kind, setting, shown):
    pictures = {"First": png(2, 2, [(255, 0, 0), (0, 255, 0), (0, 0, 255), (9, 9, 9)]),
                "Second": png(2, 1, [(1, 2, 3), (250, 200, 0)])}
    path = write(game(ROOM, '<object-type name="Plain"/>',
                      *(f'<object-type name="{name}">{picture(data)}</object-type>'
                        for name, data in pictures.items()), settings=setting))
    small = Image.open(io.BytesIO(pictures[shown]))
    expected = Image.new("RGBA", (64, 64))
    height = 32 * small.height
    expected.paste(small.resize((64, height), Image.NEAREST), (0, 32 - height // 2))
    assert icon_of(path, kind).convert("RGBA").tobytes() == expected.tobytes()


def test_a_sprite_lends_the_icon_its_first_frame():
    sheet = picture(png(2, 1, [(1, 2, 3), (250, 200, 0)]))
    path = write(game(ROOM, f'<sprite name="Bat" width="1">{sheet}</sprite>',
                      '<object-type name="Bat" sprite="Bat"/>'))
    assert icon_of(path, "page").convert("RGB").getcolors() == [(64 * 64, (1, 2, 3))]


@every_kind
def test_a_game_with_errors_is_refused_with_its_problems(kind):
    export(EXAMPLE, kind)
    write(game(ROOM, '<object-type name="T"><logic><node id="1" type="x"/>',
               '<node id="2" type="y"/></logic></object-type>'))
    before = files_here()
    done = jumpwire("export", GAME, "--target", KINDS[kind][0], "-o", KINDS[kind][1], status=1)
    assert len(done.stderr.splitlines()) == 2
    assert done.stderr == jumpwire("check", GAME, status=1).stderr
    assert files_here() == before


@every_kind
@pytest.mark.parametrize("earlier", [False, True])
def test_a_failed_export_leaves_no_part_and_spoils_nothing(kind, earlier):
    path = export(EXAMPLE, kind)
    size = path.stat().st_size
    path.write_text("an earlier export") if earlier else path.unlink()
    before = files_here()
    for room in (0, size // 2, size - 1):
        done = jumpwire("export", EXAMPLE, "--target", KINDS[kind][0], "-o", path, status=1,
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        assert "could not be written" in done.stderr
        assert files_here() == before


def test_a_build_that_lacks_a_player_says_how_to_add_it():
    players = shutil.copytree(BUILD / "editor/players", "players",
                              ignore=shutil.ignore_patterns("*.exe", "*.p"))
    lacking = {"JUMPWIRE_PLAYERS": players}
    done = jumpwire("export", EXAMPLE, "--target", "windows", "-o", "a.zip", status=1, env=lacking)
    assert "./dev build" in done.stderr and not Path("a.zip").exists()
    export(EXAMPLE, "page", env=lacking)
