import os
import subprocess
import sys
from pathlib import Path

import pytest

# The command line's harness runs the program, and the editor's tests lend their desktop.
sys.path += [str(Path(__file__).resolve().parents[1] / suite) for suite in ("cli", "ui")]
pytest.register_assert_rewrite("harness", "exports", "screen")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def desktop(tmp_path_factory):
    from desktop import private_desktop
    with private_desktop(tmp_path_factory.mktemp("desktop")):
        yield


@pytest.fixture(scope="session")
def wine(desktop, tmp_path_factory):
    """A Windows of the tests' own, which stays up so that each program starts quickly."""
    prefix = tmp_path_factory.mktemp("wine")
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

    def is_up():
        return subprocess.call(["wineserver", "--kill=0"]) == 0  # Signal 0 only asks.

    # On Debian the first command picks the socket's folder, and two at once may pick one each.
    assert not is_up()
    server = subprocess.Popen(["wineserver", "--foreground", "--persistent"], **quiet)
    try:
        from desktop import wait_for
        wait_for(is_up, "Wine's server")  # Until then Wine would start a server of its own.
        subprocess.run(["wine", "wineboot", "--init"], check=True, **quiet)
        yield
    finally:
        subprocess.call(["wineserver", "--kill"])  # It reaches only this prefix's programs.
        server.kill()  # One that could not be reached would be awaited for ever.
        server.wait()
        subprocess.run(["rm", "-rf", prefix], check=True)


@pytest.fixture(scope="session")
def chromium(desktop):
    from browser import start_chromium
    driver = start_chromium()
    yield driver
    driver.quit()


@pytest.fixture
def browser(chromium):
    """A new tab."""
    from browser import Tab
    tab = Tab(chromium)
    yield tab
    tab.close()


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    from exports import BUILD, ROOT
    folder = tmp_path_factory.mktemp("package")
    subprocess.run([ROOT / "data/package/build-deb.sh", BUILD, folder], check=True)
    [path] = folder.glob("*.deb")
    return path


@pytest.fixture(scope="session")
def usr(package):
    """The package's /usr, unpacked into a folder of the tests' own."""
    folder = package.parent / "installé ici"
    subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
    return folder / "usr"
