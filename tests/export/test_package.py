"""The Debian package, and so `meson install`, unpacked into a folder of the tests' own."""

import os
import re
import shutil
import subprocess

import pytest
from desktop import run
from exports import EXAMPLE, KINDS, export
from harness import PROJECTS, jumpwire, write

APP = "app.jumpwire.Jumpwire"


def test_it_depends_on_the_package_of_every_library_that_it_links(package, usr):
    depends = {part.split()[0] for part in run("dpkg-deb", "-f", package, "Depends").split(",")}
    libraries = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", usr / "bin/jumpwire"))
    assert "libgtk-4.so.1" in libraries
    for library in libraries:
        assert depends & set(re.findall(r"^[^:]+", run("dpkg", "-S", "*/" + library), re.MULTILINE))
    assert [name for name in depends if re.search("-dev$|^(clang|gcc|meson|wine)", name)] == []


@pytest.mark.parametrize("kind", KINDS)
def test_it_exports_its_example_with_no_tools(usr, kind):
    subprocess.run([usr / "bin/jumpwire", "export", usr / "share/jumpwire/examples" / EXAMPLE.name,
                    "--target", KINDS[kind][0], "-o", "installed-" + KINDS[kind][1]],
                   env={"PATH": "", "LC_ALL": "C.UTF-8"}, check=True)
    with open("installed-" + KINDS[kind][1], "rb") as installed:
        assert installed.read() == export(EXAMPLE, kind).read_bytes()


def test_the_players_that_it_uses_are_its_own(usr):
    shutil.copytree(usr, "moved")
    os.remove("moved/lib/jumpwire/linux-player")
    done = subprocess.run(["moved/bin/jumpwire", "export", EXAMPLE, "--target", "linux", "-o", "a"],
                          capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "linux-player" in done.stderr


def test_it_has_the_examples_the_icon_and_the_manual(usr):
    assert sorted(path.name for path in usr.glob("share/jumpwire/examples/*.jumpwire")) == [
        path.name for path in PROJECTS]
    assert (usr / f"share/icons/hicolor/scalable/apps/{APP}.svg").is_file()
    assert {"copyright", "publishing.md"} <= set(os.listdir(usr / "share/doc/jumpwire"))


def test_the_desktop_opens_games_with_it(usr):
    share = shutil.copytree(usr / "share", os.path.abspath("share"))
    assert run("desktop-file-validate", f"{share}/applications/{APP}.desktop") == ""
    system = {"XDG_DATA_DIRS": share, "PATH": f"{usr}/bin:{os.environ['PATH']}", "HOME": share}

    def ask(*command):
        return subprocess.run(command, env=system, check=True, capture_output=True,
                              text=True).stdout

    ask("update-mime-database", f"{share}/mime")
    ask("update-desktop-database", f"{share}/applications")
    assert "application/x-jumpwire" in ask("gio", "info", "-a", "standard::content-type",
                                           write(EXAMPLE.read_bytes()))
    assert f"{APP}.desktop" in ask("gio", "mime", "application/x-jumpwire")


def test_the_appstream_data_is_valid(usr):
    run("appstreamcli", "validate", "--no-net", usr / f"share/metainfo/{APP}.metainfo.xml")


def test_the_man_page_has_every_verb_and_option(usr):
    done = subprocess.run(["man", "--warnings", "-l", usr / "share/man/man1/jumpwire.1.gz"],
                          env={"PATH": os.environ["PATH"], "LC_ALL": "C", "MANWIDTH": "200"},
                          capture_output=True, text=True, check=True)
    assert done.stderr == ""
    usages = re.findall(r"jumpwire ([a-z-]+) (FILE.*)", jumpwire("--help").stdout)
    assert len(usages) >= 6
    for verb, arguments in usages:
        for text in [f"{verb} FILE", *re.findall(r"-[a-z-]+", arguments)]:
            assert text in done.stdout
