"""A private desktop for real windows: an X server, a bus and a window manager."""
import contextlib
import os
import signal
import subprocess
import time

from PIL import ImageGrab

SCREEN = (1400, 860)
PATIENCE = 30


def wait_for(condition, what):
    """Gives the first true result. The time limit only ends a test that has already failed."""
    deadline = time.monotonic() + PATIENCE
    while True:
        result = condition()
        if result:
            return result
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


def run(*command):
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def screenshot():
    return ImageGrab.grab(xdisplay=os.environ["DISPLAY"])


def active_window():
    """Its id, or nothing while no window has the focus."""
    return subprocess.run(["xdotool", "getactivewindow"], capture_output=True,
                          text=True).stdout.strip()


def active_title():
    return subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True,
                          text=True).stdout.rstrip("\n")


def window_box(window):
    """Left, top, width and height on the screen."""
    facts = dict(line.strip().rsplit(":", 1) for line in run("xwininfo", "-id", window).splitlines()
                 if ":" in line)
    return [int(facts[name]) for name in
            ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")]


@contextlib.contextmanager
def another_window():
    """Takes the focus, and gives it back afterwards."""
    before = active_window()
    with contextlib.ExitStack() as stack:
        start(stack, "xev", "-geometry", "40x40-0-0", "-event", "owner_grab_button")
        wait_for(lambda: active_window() not in ("", before), "another window to take the focus")
        yield
    wait_for(lambda: active_window() == before, "the focus to come back")


def start(stack, *command):
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                               text=True, start_new_session=True)
    stack.callback(process.wait)
    stack.callback(os.killpg, process.pid, signal.SIGTERM)
    return process


@contextlib.contextmanager
def private_desktop(home):
    """Points this process's environment at the desktop. AT-SPI allows only one for a process."""
    for name in [name for name in os.environ if name.startswith(("XDG_", "LC_", "AT_SPI_"))]:
        del os.environ[name]
    os.chmod(home, 0o700)
    os.environ.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), LANG="C.UTF-8", LANGUAGE="",
                      GDK_BACKEND="x11", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
                      GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", GTK_USE_PORTAL="0",
                      ADW_DISABLE_PORTAL="1", SDL_RENDER_DRIVER="software",
                      SDL_FRAMEBUFFER_ACCELERATION="0")
    # Its cache is never up to date here, and clearing one that has gone stale can crash.
    os.environ["ATSPI_NO_CACHE"] = "1"
    with contextlib.ExitStack() as stack:
        server = start(stack, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                       "-screen", "0", "%dx%dx24" % SCREEN)
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        bus = start(stack, "dbus-daemon", "--session", "--nofork", "--print-address")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        start(stack, "openbox")
        wait_for(lambda: "window id" in run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"),
                 "the window manager")
        yield
