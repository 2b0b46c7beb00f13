"""What only the Linux and Windows exports have to do."""

import contextlib
import re
import subprocess
from pathlib import Path

import desktop
import pytest
from exports import EXAMPLE, button_game, command_for, export, pack_in, program_of, start
from harness import TUTORIAL, jumpwire, write

WINDOWS_OWN = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi",
               "shell32", "user32", "version", "winmm"}


@pytest.fixture(params=["linux", "windows"])
def make(request):
    """Exports a game, and gives its program."""
    request.getfixturevalue("wine" if request.param == "windows" else "desktop")
    return lambda game: program_of(export(game, request.param))


def file_with_the_pack(program):
    return program.with_suffix(".pack") if program.suffix == ".exe" else program


def test_linux_needs_only_libc_and_libm():
    program = export(EXAMPLE, "linux")
    needed = re.findall(r"NEEDED +(\S+)", desktop.run("objdump", "-p", program))
    assert sorted(needed) == ["libc.so.6", "libm.so.6"]
    # SDL leaves out, with no error, a driver whose headers were missing when it was built.
    for loaded_if_there in ["libX11.so", "libwayland-client.so", "libpulse", "libasound.so",
                            "libudev.so", "/dev/input"]:
        assert loaded_if_there.encode() in program.read_bytes()


def test_windows_has_no_console_and_needs_only_system_dlls():
    program = program_of(export(EXAMPLE, "windows"))
    assert sorted(path.name for path in program.parent.iterdir()) == [
        "Licences.txt", "Simple Platformer.exe", "Simple Platformer.pack"]
    headers = desktop.run("x86_64-w64-mingw32-objdump", "-p", program)
    assert re.search(r"Subsystem\s+\d+\s+\(Windows GUI\)", headers)
    needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.dll", headers)}
    assert "kernel32" in needed and needed <= WINDOWS_OWN
    assert b"XInputGetState" in program.read_bytes()


def test_it_gives_a_sample_games_exact_trace(make):
    expected = TUTORIAL.with_suffix(".csv").read_text()
    rows = expected.splitlines()
    assert start(make(TUTORIAL), "--frames", len(rows) - 1, "--watch", rows[0][len("frame,"):],
                 "--input", TUTORIAL.with_suffix(".input")).stdout == expected


def test_it_takes_and_refuses_the_options_that_simulate_does(make):
    program = make(TUTORIAL)
    write("1 hop\n", "faulty")
    for options, status in [("--frames=7 --every 3 --watch player.x --watch player.y --hash", 0),
                            ("--frames ten", 2), ("--every 2", 2), ("--frames 1 --fast", 2),
                            ("--frames 1 --watch ghost.x", 2), ("--frames 1 --input faulty", 1),
                            ("--frames 1 --input missing", 1), ("--frames 1 --input .", 1),
                            ("--frames 1 --screenshot no/folder.png", 1)]:
        ours = start(program, *options.split(), status=status)
        theirs = jumpwire("simulate", TUTORIAL, *options.split(), status=status)
        assert ours.stdout == theirs.stdout
        assert ours.stderr.splitlines()[:1] == theirs.stderr.splitlines()[:1]
    assert "--screenshot PNG" in start(program, "--help").stdout


def test_a_screenshot_cannot_replace_the_game(make):
    program = make(TUTORIAL)
    done = start(program, "--frames", 1, "--screenshot", file_with_the_pack(program), status=2)
    assert "would replace the game" in done.stderr


def test_a_damaged_or_cut_pack_gives_a_message(make):
    program = make(EXAMPLE)
    path = file_with_the_pack(program)
    whole = path.read_bytes()
    first, size = pack_in(whole)
    middle = first + size // 2
    for damaged in [whole[:first], whole[:middle], whole[:-1], whole + b"\0",
                    whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1:]]:
        path.write_bytes(damaged)
        done = start(program, "--frames", 1, status=1)
        assert "damaged or cut short" in done.stderr and done.stdout == ""


def test_someone_with_no_terminal_sees_that_message_too(make):
    program = make(EXAMPLE)
    file_with_the_pack(program).write_bytes(file_with_the_pack(program).read_bytes()[:-1])
    with contextlib.ExitStack() as stack:
        desktop.start(stack, *command_for(program))
        desktop.wait_for(lambda: "The game cannot start" in desktop.run(
            "xwininfo", "-root", "-tree"), "a message box")


def test_an_exe_without_its_pack_says_to_unpack_the_zip(wine):
    program = program_of(export(EXAMPLE, "windows"))
    program.with_suffix(".pack").unlink()
    assert "unpack all of it" in start(program, "--frames", 1, status=1).stderr


def test_linux_finds_its_game_through_a_link_and_with_no_display():
    Path("link").symlink_to(export(TUTORIAL, "linux"))
    assert start(Path("link").absolute(), "--frames", 1, env={}).stdout == "frame\n1\n"
    assert "Could not open a window" in start(Path("link").absolute(), status=1, env={}).stderr


def test_the_window_has_the_games_icon(make):
    def icon():
        return subprocess.run(
            "xprop -notype -id $(xdotool search --onlyvisible --name '^Buttons$') 32c _NET_WM_ICON",
            shell=True, capture_output=True, text=True, check=False).stdout

    opaque_red = str(0xFFFF0000)
    with contextlib.ExitStack() as stack:
        desktop.start(stack, *command_for(make(button_game())))
        desktop.wait_for(lambda: opaque_red in icon(), "the icon")
