"""The real window under Xvfb, worked with xdotool and timed by stopwatch.c."""

import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import editor_games
from measure import SOURCE, heading, make, report

sys.path.append(str(SOURCE / "tests/ui"))
import desktop  # noqa: E402
import driver  # noqa: E402
import logic  # noqa: E402

STARTS, GESTURES, MOVES = 5, 3, 16
STRIDE = 16  # Enough to reach another cell, or another step of the canvas's grid.
QUIET_SECONDS = 0.25


class Timed:
    """A running program. Its times are in milliseconds."""

    def __init__(self, build: Path, *command: str | Path):
        self.home = tempfile.TemporaryDirectory()
        self.longest_turn = 0.0
        began = time.monotonic()
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, bufsize=0,
            env={**os.environ, "XDG_DATA_HOME": self.home.name, "XDG_STATE_HOME": self.home.name,
                 "LD_PRELOAD": str(build / "tests/libbench_stopwatch.so")})
        self.wait_for_frame()
        self.start_cpu, self.start_wall = self.cpu, self.clock - 1000 * began

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self.home.cleanup()

    def listen(self, seconds: float) -> str | None:
        if not select.select([self.process.stdout], [], [], seconds)[0]:
            return None
        line = self.process.stdout.readline().decode()
        assert line, "the program ended"
        kind, *times = line.split()
        if kind == "frame":
            self.cpu, self.clock = (int(figure) / 1000 for figure in times)
        else:
            self.longest_turn = max(self.longest_turn, int(times[0]) / 1000)
        return kind

    def wait_for_frame(self) -> None:
        while (kind := self.listen(desktop.PATIENCE)) != "frame":
            assert kind, "no frame was drawn"

    def settle(self) -> None:
        deadline = time.monotonic() + desktop.PATIENCE
        while self.listen(QUIET_SECONDS):
            assert time.monotonic() < deadline, "the window never came to rest"

    def do(self, *words: str | int) -> None:
        while self.listen(0):
            pass
        desktop.run("xdotool", *words)
        self.wait_for_frame()

    def drag(self, button: int, x: int, y: int, way: int = 1) -> float:
        """The CPU time for each move. The button stays down."""
        desktop.run("xdotool", "mousemove", x, y, "mousedown", button)
        self.do("mousemove", x + way * STRIDE, y)
        self.settle()
        self.do("mousemove", x + way * 2 * STRIDE, y)
        before = self.cpu
        for move in range(3, MOVES + 3):
            self.do("mousemove", x + way * move * STRIDE, y)
        return (self.cpu - before) / MOVES

    def release(self) -> float:
        """The CPU time until the frame that shows the finished edit."""
        self.settle()
        before = self.cpu
        self.do("mouseup", 1)
        return self.cpu - before

    def aftermath(self) -> float:
        """The longest stall while the play-through is run again and the draft is written."""
        self.settle()
        self.longest_turn = 0
        desktop.wait_for(lambda: any(Path(self.home.name).rglob("*.jumpwire")), "the draft")
        self.settle()
        return self.longest_turn


def time_starts(build: Path, folder: Path) -> None:
    heading("Editor start to first frame, against an empty libadwaita window")
    # The largest example is shown too, with no target: most of its time goes in the game itself.
    examples = sorted(SOURCE.glob("projects/*.jumpwire"), key=lambda path: path.stat().st_size)
    commands = {"empty": [build / "tests/bench_empty_window"], "no file": [build / "jumpwire"]}
    for game in (SOURCE / "projects/simple-platformer.jumpwire", examples[-1]):
        commands[game.stem] = [build / "jumpwire", shutil.copy(game, folder)]
    times = {name: {"CPU": [], "wall": []} for name in commands}
    for _ in range(STARTS):
        for name, command in commands.items():
            with Timed(build, *command) as program:
                times[name]["CPU"].append(program.start_cpu)
                times[name]["wall"].append(program.start_wall)
    empty = times.pop("empty")
    for name in times:
        for clock in empty:
            ours, least = min(times[name][clock]), min(empty[clock])
            report(f"start, {name}, {clock} time", ours / least,
                   at_most=None if name == examples[-1].stem else 3,
                   detail=f"{ours:.0f} ms, against {least:.0f}")


def places_in_graph(build: Path, game: Path) -> tuple[tuple[int, int], tuple[int, int]]:
    """A node's title, and the middle of the canvas. Being looked at slows an editor down, so this
    one is not timed."""
    os.environ["JUMPWIRE"] = str(build / "jumpwire")
    editor = driver.Editor(Path(os.environ["HOME"]), game)
    try:
        graph = logic.Logic(editor)
        return graph.header(5), graph.area.at()
    finally:
        editor.close()


def work_on_graph(build: Path, game: Path, node: tuple[int, int],
                  middle: tuple[int, int]) -> dict[str, float]:
    times = {"panning": [], "dragging a node": [], "dropping it": []}
    with Timed(build, build / "jumpwire", game) as editor:
        desktop.wait_for(desktop.active_window, "the focus")
        editor.do("key", "alt+2")
        for gesture in range(GESTURES):
            editor.settle()
            times["panning"].append(editor.drag(2, *middle, way=-1))
            editor.do("mousemove", *middle, "mouseup", 2)
            times["dragging a node"].append(editor.drag(1, *node))
            times["dropping it"].append(editor.release())
            if not gesture:
                times["the draft and the tests after it"] = [editor.aftermath()]
            assert desktop.active_title().startswith("•"), "no node was moved"
            editor.do("key", "ctrl+z")
    return {name: min(each) for name, each in times.items()}


def work_on_room(build: Path, game: Path, middle: tuple[int, int]) -> dict[str, float]:
    times = {"painting": [], "ending the stroke": []}
    with Timed(build, build / "jumpwire", game) as editor:
        desktop.wait_for(desktop.active_window, "the focus")
        editor.settle()
        editor.do("key", "b")
        for gesture in range(GESTURES):
            editor.settle()
            times["painting"].append(editor.drag(1, middle[0], middle[1] + gesture * STRIDE, -1))
            times["ending the stroke"].append(editor.release())
            if not gesture:
                times["the draft and the tests after it"] = [editor.aftermath()]
    return {name: min(each) for name, each in times.items()}


def compare(small: dict[str, float], large: dict[str, float]) -> None:
    for name in small:
        detail = f"{large[name]:.1f} ms, against {small[name]:.1f}"
        if "draft" in name:
            report(f"longest stall for {name}", large[name], " ms", detail=detail)
        else:
            report(name, large[name] / small[name], at_most=2, detail=detail)


def written(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def run(build: Path) -> None:
    make(build, "jumpwire", "tests/bench_empty_window", "tests/libbench_stopwatch.so")
    environment = dict(os.environ)
    with tempfile.TemporaryDirectory() as home, desktop.private_desktop(Path(home)):
        folder = Path(home)
        graphs = [written(folder / f"graph-{nodes}.jumpwire", editor_games.with_graph(nodes))
                  for nodes in (200, 2000)]
        rooms = [written(folder / f"room-{side}.jumpwire", editor_games.with_room(side))
                 for side in (100, 1000)]
        node, middle = places_in_graph(build, graphs[0])
        time_starts(build, folder)
        heading("A graph of 2,000 nodes, against one of 200")
        compare(*(work_on_graph(build, game, node, middle) for game in graphs))
        heading("A room of 1,000x1,000 cells, against one of 100x100")
        compare(*(work_on_room(build, game, middle) for game in rooms))
    os.environ.clear()
    os.environ.update(environment)
