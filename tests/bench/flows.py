"""Logic against its peers: the same loads in Lua and C, which must all end in the same state."""

import resource
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import loads
from measure import SOURCE, best_in_turns, heading, make, output_of, report

COUNT = 1000
ROUNDS = 5
FRAMES = {"bounce": 10000, "swarm": 3000, "crowd": 300}
EXPORTED, SIMULATED, INTERPRETED = "an exported game", "jumpwire simulate", "luajit -joff"

Command = list[str | Path]


def seconds_of(command: Command) -> float:
    def so_far() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    before = so_far()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return so_far() - before


def seconds_told(command: Command) -> float:
    return float(output_of(*command).split()[0])


def players_of(build: Path, load: loads.Load, folder: Path) -> dict[str, Command]:
    game, exported = folder / f"{load.name}.jumpwire", folder / load.name
    loads.write(load, COUNT, game)
    if load is loads.CROWD:
        output_of(build / "jumpwire", "add-behaviour", game)
    output_of(build / "jumpwire", "export", game, "--target", "linux", "-o", exported)
    return {EXPORTED: [exported], SIMULATED: [build / "jumpwire", "simulate", game]}


def peers_of(build: Path, load: loads.Load) -> dict[str, Command]:
    script = SOURCE / "tests" / "bench" / "peers" / "loads.lua"
    given: Command = [load.name, str(COUNT), str(FRAMES[load.name])]
    return {} if load is loads.CROWD else {
        "Lua 5.4": ["lua5.4", script, *given],
        INTERPRETED: ["luajit", "-joff", script, *given],
        "LuaJIT": ["luajit", script, *given],
        "C": [build / "tests" / "bench_peer", *given]}


def check_final_states(load: loads.Load, players: dict[str, Command],
                       peers: dict[str, Command]) -> None:
    watch = ",".join(f"w{i}{value}" for i in range(COUNT) for value in load.watched)
    frames = str(FRAMES[load.name])
    states = {name: output_of(*player, "--frames", frames, "--every", frames, "--watch", watch)
              .split()[-1].partition(",")[2] for name, player in players.items()}
    states |= {name: ",".join(output_of(*peer).split()[1:]) for name, peer in peers.items()}
    if astray := [name for name, state in states.items() if state != states[EXPORTED]]:
        raise SystemExit(f"{load.name}: {' and '.join(astray)} did not end as {EXPORTED} did.")


def nanoseconds_each(build: Path, load: loads.Load, folder: Path) -> dict[str, float]:
    players, peers = players_of(build, load, folder), peers_of(build, load)
    check_final_states(load, players, peers)
    frames = FRAMES[load.name]
    contenders: dict[str, Callable[[], float]] = {}
    for name, player in players.items():
        playing = [*player, "--frames", str(frames), "--every", str(frames)]
        contenders[name] = partial(seconds_of, playing)
        contenders[f"starting {name}"] = partial(seconds_of, [*player, "--frames", "0"])
    contenders |= {name: partial(seconds_told, peer) for name, peer in peers.items()}
    best = best_in_turns(contenders, ROUNDS)
    return {name: (best[name] - best.get(f"starting {name}", 0)) * 1e9 / COUNT / frames
            for name in [*players, *peers]}


def core_size(build: Path, folder: Path) -> int:
    """The Linux player's own core and nodes, linked alone with nothing left out."""
    compiled = build / "editor" / "players" / "linux-player.p"
    sources = [*SOURCE.glob("runtime/core/**/*.c"), *SOURCE.glob("nodes/catalogue/*.c")]
    output_of("cc", "-s", "-nostartfiles", "-Wl,-e,0", "-o", folder / "core",
              *[compiled / f"{source.relative_to(SOURCE)}.o" for source in sources])
    return (folder / "core").stat().st_size


def run(build: Path) -> None:
    make(build, "jumpwire", "players", "tests/bench_peer")
    with tempfile.TemporaryDirectory() as scratch:
        costs = {}
        for load in loads.BOUNCE, loads.SWARM, loads.CROWD:
            heading(f"{load.name}: {COUNT} objects, and all end in the same state")
            cost = costs[load.name] = nanoseconds_each(build, load, Path(scratch))
            for name in cost:
                report(f"{name}, for each object and frame", cost[name], " ns")
            for peer in [name for name in cost if name not in (EXPORTED, SIMULATED)]:
                report(f"{load.name}: speed against {peer}", cost[peer] / cost[EXPORTED],
                       at_least=4 if peer == INTERPRETED else None, is_required=True)
        report("crowd: cost against swarm", costs["crowd"][EXPORTED] / costs["swarm"][EXPORTED])
        heading("size")
        report("the core with all nodes", core_size(build, Path(scratch)) / 1000, " kB",
               at_most=150)
