"""Sprites and tiles, against SDL2's software renderer. drawing.c has the scene."""

from pathlib import Path

from measure import heading, make, output_of, report


def run(build: Path) -> None:
    heading("Drawing 2,000 sprites and three layers at 480x270, as a share of SDL2's time")
    make(build, "tests/bench_drawing")
    for edges in ("hard", "soft"):
        ours, sdl = map(float, output_of(build / "tests/bench_drawing", edges).split())
        report(f"sprites with {edges} edges", ours / sdl, at_most=1,
               detail=f"{ours / 1000:.2f} ms a frame, against {sdl / 1000:.2f}")
