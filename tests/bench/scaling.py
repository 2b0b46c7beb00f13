"""How cost grows with the size of a game, and how long the refusal of too large a one takes."""

import os
import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import measure

sys.path.append(str(measure.SOURCE / "tests/cli"))
import oversized  # noqa: E402

STEPS = {"frame": "a frame", "loading": "loading", "compiling": "compiling", "saving": "saving"}
ROUNDS = 5

# Each goes to and fro, and counts what it meets.
MOVER = """<object-type name="Mover"><hitbox width="8" height="8"/><logic>
<variable name="speed"/><variable name="hits"/>
<node id="1" type="always"/><node id="2" type="get-variable" variable="speed"/>
<node id="3" type="move-by"/><wire from="1.next" to="3.run"/><wire from="2.value" to="3.x"/>
<node id="4" type="timer" time="0.25"/><node id="5" type="math" op="subtract"/>
<node id="6" type="set-variable" variable="speed"/><wire from="4.next" to="6.run"/>
<wire from="2.value" to="5.b"/><wire from="5.result" to="6.value"/>
<node id="7" type="object-hit"/><node id="8" type="change-variable" variable="hits" by="1"/>
<wire from="7.next" to="8.run"/></logic></object-type>"""


def movers(count, side, extra=""):
    dice = random.Random(1)
    return "".join(
        f'<object type="Mover" x="{dice.randrange(side)}" y="{dice.randrange(side)}" {extra}>'
        f'<set variable="speed" value="{dice.choice((-2, -1, 1, 2))}"/></object>\n'
        for _ in range(count))


def objects(count):
    """As crowded whatever their number."""
    return (f'<game>{MOVER}<room name="Room" columns="1" rows="1">'
            f"{movers(count, int(24 * count ** 0.5))}</room></game>")


def nodes(count):
    """One chain of actions, each with a variable, a Formula and a subgraph's value of its own."""
    double = oversized.logic(
        "subgraph", "Double", '<node id="1" type="input" name="a"/><node id="2" type="math"/>'
        '<node id="3" type="output" name="b"/><wire from="1.value" to="2.a"/>'
        '<wire from="1.value" to="2.b"/><wire from="2.result" to="3.value"/>')
    links = "".join(
        f'<variable name="v{n}"/><node id="{n - 2}" type="formula" formula="v{n} % 7 + 1"/>'
        f'<node id="{n - 1}" type="subgraph" subgraph="Double"/>'
        f'<node id="{n}" type="set-variable" variable="v{n}"/>'
        f'<wire from="{n - 2}.result" to="{n - 1}.a"/><wire from="{n - 1}.b" to="{n}.value"/>'
        f'<wire from="{n - 3}.next" to="{n}.run"/>\n' for n in range(3, count + 1, 3))
    return oversized.game(double, f'<logic><node id="0" type="always"/>{links}</logic>')


def cells(count):
    """The same 200 objects bump about the same corner, whatever the size of the room."""
    rows = 100 if count <= 100000 else 1000
    columns = count // rows
    lines = (" ".join("1" if row % 4 == 3 and column % 3 else "0" for column in range(columns))
             for row in range(4))
    layer = "\n".join([*lines] * (rows // 4))
    return (f'<game><tile id="1" collision="all"/>{MOVER}'
            f'<room name="Room" columns="{columns}" rows="{rows}"><layer>{layer}</layer>'
            + movers(200, 1500, 'collide-tiles="true"') + "</room></game>")


def costs(build, path, frames):
    """The time and the memory of each step. GLib's own allocator would hide its blocks."""
    lines = measure.output_of("env", "G_SLICE=always-malloc", build / "tests/bench_scaling", path,
                              str(frames))
    return {step: (float(time), int(memory))
            for step, time, memory in map(str.split, lines.splitlines())}


def compare(build, folder, small, large, frames):
    """For each step, the least time and memory of the small game and of the large, in turns."""
    paths = folder / "small.jumpwire", folder / "large.jumpwire"
    paths[0].write_text(small)
    paths[1].write_text(large)
    runs = [[costs(build, path, frames) for path in paths] for _ in range(ROUNDS)]
    return {step: [min(run[size][step] for run in runs) for size in (0, 1)] for step in STEPS}


def refusal_time(build, folder, verb, text, words):
    path = folder / "refused"
    path.write_text(text)
    output = ["-o", folder / "new.jumpwire"] if verb == "import-tiled" else []
    before = os.times()
    done = subprocess.run([build / "jumpwire", verb, path, *output], capture_output=True, text=True,
                          preexec_fn=oversized.cap_memory, check=False)
    after = os.times()
    assert done.returncode == 1 and words in done.stderr, done.stderr[-1000:]
    return sum(after[2:4]) - sum(before[2:4])


def report_growth(build, folder):
    for make, count in (objects, 1000), (nodes, 1000), (cells, 400000):
        name = make.__name__
        measure.heading(f"{10 * count:,} {name} against {count:,}")
        steps = compare(build, folder, make(count), make(10 * count), 15)
        for step, (small, large) in steps.items():
            measure.report(f"{name}: time of {STEPS[step]}", large[0] / small[0], at_most=12,
                           detail=f"{1000 * small[0]:.3f} and {1000 * large[0]:.3f} ms")
            measure.report(f"{name}: memory of {STEPS[step]}", large[1] / small[1], at_most=12,
                           detail=f"{small[1] / 1e6:.2f} and {large[1] / 1e6:.2f} MB")
    measure.heading("1,000,000 cells against 10,000")
    small, large = compare(build, folder, cells(10000), cells(1000000), 150)["frame"]
    measure.report("100 times the cells: time of a frame", large[0] / small[0], at_most=1.2)


def report_refusals(build, folder):
    cases = [(f"one past the limit of {name}", "check", partial(make, edge + 1), words)
             for name, (make, edge, words) in oversized.LIMITS.items()]
    cases += [(f"a game with {name}", "check", *case) for name, case in oversized.GAMES.items()]
    cases += [(f"a map with {name}", "import-tiled", *case)
              for name, case in oversized.MAPS.items()]
    times = {name: refusal_time(build, folder, verb, make(), words)
             for name, verb, make, words in cases}
    measure.heading(f"The slowest of {len(times)} refusals, under a cap of 2 GB")
    for name in sorted(times, key=times.get, reverse=True)[:3]:
        measure.report(name, times[name], " s", at_most=1)


def run(build: Path) -> None:
    measure.make(build, "tests/bench_scaling", "jumpwire")
    with tempfile.TemporaryDirectory() as folder:
        report_growth(build, Path(folder))
        report_refusals(build, Path(folder))
