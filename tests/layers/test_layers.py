"""The rules that keep the layers apart, checked on the sources and on the built libraries."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

PORTABLE_C = {"assert.h", "errno.h", "float.h", "inttypes.h", "limits.h", "locale.h", "math.h",
              "signal.h", "stdalign.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h",
              "stdio.h", "stdlib.h", "string.h"}
CORE_C = {"stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h"}
GLIB = ("glib.h", "glib-object.h", "glib/", "gio/gio.h")
WITHOUT_A_WINDOW = (*GLIB, "libxml/", "gdk-pixbuf/", "cairo.h", "pango/", "config.h")
GTK = ("adwaita.h", "gtk/gtk.h", "gdk/gdk.h", "gdk/gdkkeysyms.h", "gsk/gsk.h", "graphene.h")
BELOW_THE_EDITOR = ("nodes/", "runtime/core/", "runtime/shell/")
OPERATING_SYSTEMS = ("unistd.h", "sys/stat.h", "fcntl.h", "io.h", "windows.h")
EVERY_LAYER = ("editor/", "nodes/", "runtime/")

# For each folder, the standard headers that it may include and the starts of the others. What is
# not listed is refused, which keeps the operating systems' own headers in runtime/system.
MAY_INCLUDE = {
    "runtime/core": (CORE_C, ("runtime/core/",)),
    "runtime/shell": (PORTABLE_C, ("runtime/core/", "runtime/shell/", "stb_vorbis.h")),
    "runtime/desktop": (PORTABLE_C, ("runtime/", "SDL.h", "stb_")),
    "runtime/system": (PORTABLE_C, ("runtime/system/", *OPERATING_SYSTEMS)),
    "runtime/web": (PORTABLE_C, ("runtime/core/", "runtime/shell/", "runtime/web/")),
    "nodes/catalogue": (CORE_C, ("nodes/catalogue/", "runtime/core/")),
    "nodes/compiler": (PORTABLE_C, ("nodes/", "runtime/core/", *GLIB)),
    "editor/project": (PORTABLE_C, ("editor/project/", *BELOW_THE_EDITOR, *WITHOUT_A_WINDOW)),
    "editor/project/system": (PORTABLE_C, ("editor/project/system/", "fcntl.h", "sys/file.h")),
    "editor/export": (PORTABLE_C, ("editor/export/", "editor/project/", *BELOW_THE_EDITOR,
                                   *WITHOUT_A_WINDOW, "archive")),
    "editor/import": (PORTABLE_C, ("editor/import/", "editor/project/", *BELOW_THE_EDITOR,
                                   *WITHOUT_A_WINDOW, "archive", "gif_lib.h", "json-glib/")),
    "editor/help": (PORTABLE_C, ("editor/help/", "editor/drawing/", "editor/project/",
                                 *BELOW_THE_EDITOR, *GLIB, "md4c.h")),
    "editor/inspect": (PORTABLE_C, ("editor/inspect/", "editor/replay/", "editor/export/",
                                    "editor/project/", *BELOW_THE_EDITOR, *WITHOUT_A_WINDOW)),
    "editor/explore": (PORTABLE_C, ("editor/explore/", "editor/play-throughs/", "editor/project/",
                                    *BELOW_THE_EDITOR, *GLIB)),
    "editor/players": (CORE_C, ("nodes/catalogue/", "runtime/", "SDL.h")),
    "editor/graphics": (PORTABLE_C, ("editor/graphics/", "editor/project/", "runtime/core/",
                                     *WITHOUT_A_WINDOW)),
    "editor/drawing": (PORTABLE_C, ("editor/drawing/", "editor/graphics/", "editor/export/",
                                    "editor/project/", *BELOW_THE_EDITOR, *WITHOUT_A_WINDOW)),
    "editor/level": (PORTABLE_C, ("editor/level/", "editor/graphics/", "editor/export/",
                                  "editor/project/", *BELOW_THE_EDITOR, *WITHOUT_A_WINDOW)),
    "editor/guide": (PORTABLE_C, ("editor/guide/", "editor/drawing/", "editor/graphics/",
                                  "editor/level/", "editor/project/", "editor/replay/",
                                  "editor/start/", *BELOW_THE_EDITOR, *GLIB)),
    "editor/play-throughs": (PORTABLE_C, ("editor/play-throughs/", "editor/export/",
                                          "editor/project/", *BELOW_THE_EDITOR, *WITHOUT_A_WINDOW)),
    "editor/replay": (PORTABLE_C, ("editor/replay/", "editor/export/", "editor/project/",
                                   *BELOW_THE_EDITOR, *GLIB)),
    "editor/start": (PORTABLE_C, ("editor/start/", "editor/play-throughs/", "editor/export/",
                                  "editor/project/", *BELOW_THE_EDITOR, *WITHOUT_A_WINDOW)),
    "editor/why": (PORTABLE_C, ("editor/why/", "editor/inspect/", "editor/replay/",
                                "editor/project/", *BELOW_THE_EDITOR, *GLIB)),
    "editor": (PORTABLE_C, (*EVERY_LAYER, *WITHOUT_A_WINDOW, *GTK)),
}

# Memory and strings only: no files, clock, threads or locale.
CORE_MAY_CALL = {"calloc", "malloc", "realloc", "free", "memcmp", "memcpy", "memmove", "memset",
                 "strcmp", "strlen"}
# Some distributions' compilers add these to any code.
COMPILER_ADDS = re.compile(r"_GLOBAL_OFFSET_TABLE_|__stack_chk_\w+|__mem\w+_chk")


def sources(folder, suffixes=(".c", ".h")):
    found = sorted(path for path in (ROOT / folder).rglob("*") if path.suffix in suffixes)
    assert found, f"{folder} has no sources"
    return found


def refused_includes(path, text):
    folder = max((name for name in MAY_INCLUDE if path.startswith(name + "/")), key=len)
    standard, starts = MAY_INCLUDE[folder]
    headers = re.findall(r'^\s*#\s*include\s*[<"]([^>"]+)', text, re.MULTILINE)
    return [f"{path}: {header}" for header in headers
            if ".." in header or not (header in standard or header.startswith(starts))]


def library(name):
    return Path(os.environ["JUMPWIRE_BUILD"]) / name


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True,
                          env={**os.environ, "LC_ALL": "C"}).stdout


def symbols(archive):
    """Pairs of a name and the section that it is in."""
    rows = [line.split("|") for line in output_of("nm", "-f", "sysv", archive).splitlines()]
    return [(row[0].strip(), row[-1].strip()) for row in rows if len(row) == 7]


def text_in(archive):
    """Meson's archives are thin: they only name their objects."""
    return b"".join((archive.parent / member).read_bytes()
                    for member in output_of("ar", "t", archive).splitlines())


PLAYER = ("runtime/libcore.a", "nodes/libcalls.a")


@pytest.mark.parametrize("layer", ["runtime", "nodes", "editor"])
def test_includes_go_only_downward(layer):
    assert [refused for path in sources(layer)
            for refused in refused_includes(path.relative_to(ROOT).as_posix(),
                                            path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("path, header", [
    ("runtime/core/a.c", "stdio.h"),
    ("runtime/shell/a.c", "nodes/catalogue/node.h"),
    ("nodes/compiler/a.c", "editor/project/project.h"),
    ("nodes/compiler/a.c", "nodes/../editor/project/project.h"),
    ("editor/project/a.c", "gtk/gtk.h"),
    ("editor/export/a.c", "editor/ui/window.h"),
    ("editor/drawing/a.c", "adwaita.h"),
    ("editor/ui/a.c", "unistd.h"),
    ("editor/cli/a.c", "sys/stat.h"),
])
def test_the_rules_refuse(path, header):
    assert refused_includes(path, f"#include <{header}>\n") == [f"{path}: {header}"]


def test_the_core_and_the_calls_need_only_memory_from_libc():
    found = set()
    for archive in PLAYER:
        found.update(symbols(library(archive)))
        defined = {name for name, section in found if section != "*UND*"}
        needed = {name for name, _ in found if not COMPILER_ADDS.fullmatch(name)} - defined
        assert "calloc" in needed
        assert needed - CORE_MAY_CALL == set(), archive


@pytest.mark.parametrize("archive", PLAYER)
def test_there_are_no_writable_globals(archive):
    found = symbols(library(archive))
    assert any(section.startswith(".text") for _, section in found)
    writable = re.compile(r"\*COM\*|\.[st]?bss|\.[st]?data(?!\.rel\.ro)")
    assert [name for name, section in found if writable.match(section)] == []


def test_a_player_links_no_help_text():
    sentences = {text.encode() for path in sources("nodes/catalogue")
                 for text in re.findall(r'N_\("([^"]{20,})"', path.read_text(encoding="utf-8"))}
    assert len(sentences) > 50
    with_help = text_in(library("nodes/libnodes.a"))
    play_only = text_in(library("nodes/libcalls.a"))
    assert [text for text in sentences if text not in with_help] == []
    assert [text for text in sentences if text in play_only] == []
    assert b"move-object" in play_only


def test_a_player_has_no_observer():
    """The players are stripped, so this compiles as they are compiled."""
    assert "'-DJW_PLAY_ONLY'" in (ROOT / "editor/players/meson.build").read_text(encoding="utf-8")

    def looks_for_one(*flags):
        code = output_of("cc", "-E", f"-I{ROOT}", *flags, ROOT / "runtime/core/game.c",
                         ROOT / "runtime/core/interpreter.c",
                         ROOT / "runtime/core/logic/instructions.c")
        return "listener.observer" in code

    assert looks_for_one()
    assert not looks_for_one("-DJW_PLAY_ONLY")


@pytest.mark.parametrize("layer", ["runtime", "nodes", "editor", "tests"])
def test_no_source_file_outgrows_one_job(layer):
    assert [path for path in sources(layer, (".c", ".h", ".py"))
            if path.read_bytes().count(b"\n") > 700] == []
