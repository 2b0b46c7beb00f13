"""Runs the benchmark's parts. Usage: bench.py BUILD PART..."""

import importlib
import sys
from pathlib import Path

import measure


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    for part in sys.argv[2:]:
        importlib.import_module(part).run(build)
    print(f"\nMissed: {'; '.join(measure.missed)}" if measure.missed else "\nEvery target is met.")
    if measure.missed_required:
        sys.exit(f"Required: {'; '.join(measure.missed_required)}")


if __name__ == "__main__":
    main()
