"""What the benchmark's parts share: taking turns, and printing ratios beside their targets."""

import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]

missed: list[str] = []
missed_required: list[str] = []


def make(build: Path, *targets: str) -> None:
    subprocess.run(["ninja", "-C", build, "--quiet", *targets], check=True)


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def best_in_turns(contenders: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Each one's least cost. They take turns, so that a busy spell is shared among them."""
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(rounds):
        for name, cost in contenders.items():
            best[name] = min(best[name], cost())
    return best


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def report(measure: str, figure: float, unit: str = "x", *, at_least: float | None = None,
           at_most: float | None = None, detail: str = "", is_required: bool = False) -> None:
    line = f"  {measure:<52}{figure:>9.2f}{unit:<4}"
    target = at_most if at_least is None else at_least
    if target is not None:
        is_met = figure <= target if at_least is None else figure >= target
        bound = "at most" if at_least is None else "at least"
        line += f" {bound} {target:g}{unit}: {'met' if is_met else 'MISSED'}"
        if not is_met:
            missed.append(measure)
            if is_required:
                missed_required.append(measure)
    print(f"{line}  {detail}".rstrip(), flush=True)
