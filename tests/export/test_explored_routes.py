"""Explore finds the exits of the examples, and its routes win the exported games too.

These searches are long, so they are in a suite that runs only against the optimised build."""

import re
from pathlib import Path

import pytest
from exports import export, start
from harness import ROOT, jumpwire


@pytest.mark.parametrize("name, exit_box", [("ramps", "2556,80,16,112"),
                                            ("agility", "596,126,24,28")])
def test_the_route_to_the_exit_wins_the_game(name, exit_box):
    example = ROOT / f"projects/{name}.jumpwire"
    jumpwire("explore", example, "--object", "hero", "--reach", exit_box, "--tries", 8000,
             "-o", "route.input")
    arrival = int(re.match(r"# Gets there on frame (\d+)", Path("route.input").read_text())[1])
    # The hero cheers for a while before the last screen shows.
    options = ["--input", "route.input", "--frames", arrival + 180, "--watch", "game.screen"]
    simulated = jumpwire("simulate", example, *options).stdout
    assert simulated.endswith(",Ending\n")
    assert start(export(example, "linux"), *options).stdout == simulated
