"""How cost grows with the size of a game, and how long the refusal of too large a one takes."""

import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import measure
from scaling_games import (assets, cells, framed_flows, names, nodes, objects, oversized,
                           saved_objects, too_many_cells, travellers)

HANDLING = {"loading": "loading", "compiling": "compiling", "saving": "saving"}
STEPS = {"frame": "a frame"} | HANDLING
ARRANGING = {"arranging": "arranging"}
ROUNDS = 5
LOADS = ((objects, 1000, STEPS), (nodes, 1000, STEPS), (cells, 400000, STEPS), (names, 1000, STEPS),
         (travellers, 1000, STEPS), (saved_objects, 1000, STEPS), (assets, 1000, HANDLING),
         (framed_flows, 300, STEPS | ARRANGING))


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
    return {step: [min(run[size][step] for run in runs) for size in (0, 1)] for step in runs[0][0]}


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
    for make, count, steps in LOADS:
        name = make.__name__.replace("_", " ")
        measure.heading(f"{10 * count:,} {name} against {count:,}")
        found = compare(build, folder, make(count), make(10 * count), 15)
        for step, words in steps.items():
            small, large = found[step]
            measure.report(f"{name}: time of {words}", large[0] / small[0], at_most=12,
                           detail=f"{1000 * small[0]:.3f} and {1000 * large[0]:.3f} ms")
            measure.report(f"{name}: memory of {words}", large[1] / small[1], at_most=12,
                           detail=f"{small[1] / 1e6:.2f} and {large[1] / 1e6:.2f} MB")
    measure.heading("1,000,000 cells against 10,000")
    small, large = compare(build, folder, cells(10000), cells(1000000), 150)["frame"]
    measure.report("100 times the cells: time of a frame", large[0] / small[0], at_most=1.2)


def report_refusals(build, folder):
    cases = [(f"one past the limit of {name}", "check", partial(make, edge + 1), words)
             for name, (make, edge, words) in oversized.LIMITS.items()]
    cases += [("one past the limit of cells", "check", too_many_cells, "limit of 64000000 cells")]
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
