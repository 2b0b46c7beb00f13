"""What ./dev installs, seen through stand-ins for the system's tools. Nothing is installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

DEV = Path(__file__).resolve().parents[2] / "dev"


@pytest.fixture
def dev(tmp_path):
    def stand_in(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    def run(verb, missing="", user=1000, debian=True, sudo=True, tools=None):
        for tool in ("bash", "dirname", "env", "realpath", "cat", "sha256sum", "cut", "flock"):
            (tmp_path / tool).symlink_to(shutil.which(tool))
        stand_in("id", f"echo {user}")
        stand_in("meson", "echo RAN meson; exit 9")
        stand_in("mkdir", "echo RAN the SDL recipe; exit 9")
        if sudo:
            stand_in("sudo", 'echo RAN sudo; exec "$@"')
        if debian:
            stand_in("apt-get", 'echo RAN apt-get "$@"')
            stand_in("dpkg-query", f'case " {missing} " in *" $4 "*) printf "not-installed ";;'
                                   '*) printf "installed ";; esac')
        for name, script in (tools or {}).items():
            stand_in(name, script)
        return subprocess.run([DEV, *verb.split()], capture_output=True, text=True,
                              env={"PATH": str(tmp_path), "HOME": tmp_path,
                                   "JUMPWIRE_BUILD_ROOT": tmp_path / "out"})
    return run


def test_with_everything_there_it_goes_straight_to_the_build(dev):
    assert dev("run").stdout == "RAN meson\n"


def test_it_names_and_installs_only_what_the_verb_lacks(dev):
    lines = dev("run", missing="libsdl2-dev xvfb mypy lld cmake wine").stdout.splitlines()
    assert lines[0] == "dev: Installing with apt-get: libsdl2-dev lld"
    assert lines[-3:] == ["RAN sudo",
                          "RAN apt-get install -y -qq --no-install-recommends libsdl2-dev lld",
                          "RAN meson"]


@pytest.mark.parametrize("verb", ["build", "package", "test"])
def test_all_but_run_get_what_the_players_need(dev, verb):
    output = dev(verb, missing="lld gcc-mingw-w64-x86-64-win32").stdout
    assert output.endswith("recommends lld gcc-mingw-w64-x86-64-win32\nRAN the SDL recipe\n")


def test_root_needs_no_sudo(dev):
    output = dev("test", missing="xvfb mypy", user=0).stdout
    assert "recommends xvfb\n" in output
    assert "sudo" not in output


def test_without_sudo_it_gives_the_command_to_run(dev):
    run = dev("run", missing="gettext", sudo=False)
    assert (run.returncode, "RAN" in run.stdout) == (1, False)
    assert "As root, run: apt-get install gettext" in run.stderr


def test_other_distributions_get_the_list(dev):
    output = dev("run", debian=False).stdout
    assert "libadwaita-1-dev" in output
    assert output.endswith("RAN meson\n")


def test_an_unknown_verb_is_wrong_usage(dev):
    run = dev("biuld")
    assert run.returncode == 2
    assert "Usage: ./dev VERB" in run.stderr


def test_fuzzing_takes_ten_minutes_each_and_stops_at_a_finding(dev, tmp_path):
    fuzzer = tmp_path / "out/fuzz/tests/fuzz/fuzzer"
    fuzzer.parent.mkdir(parents=True)
    fuzzer.write_text('#!/bin/sh\necho "${PWD##*/} $1 $2"; [ $1 != --reader=save ]\n')
    fuzzer.chmod(0o755)
    run = dev("fuzz tiled save pack", tools={"meson": "echo $CC", "ninja": "", "rm": "",
                                             "mkdir": shutil.which("mkdir") + ' "$@"'})
    assert run.stdout.splitlines() == ["clang", *["tiled --reader=tiled --seconds=200"] * 3,
                                       "save --reader=save --seconds=200"]
    assert run.returncode == 1
    assert f"is in {tmp_path}/out/fuzz/save." in run.stderr
