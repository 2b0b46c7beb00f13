"""A short, repeatable run of libFuzzer over the pack loader. JUMPWIRE_FUZZ_RUNS makes it longer."""

import os
import re
import subprocess

from every_node import every_node_game
from exports import BUILD, EXAMPLE, button_game, export, pack_in
from harness import TRACED, write

RUNS = int(os.environ.get("JUMPWIRE_FUZZ_RUNS", 8000))


def test_no_pack_crashes_the_loader_or_the_game():
    subprocess.run(["ninja", "-C", BUILD, "tests/export/fuzz-pack"], check=True)
    every_node = write(every_node_game(4), "every.jumpwire")
    # The larger examples add only pixels, which would take most of the time.
    for number, game in enumerate([button_game(), every_node, EXAMPLE, *TRACED]):
        data = export(game, "linux").read_bytes()
        first, size = pack_in(data)
        write(data[first:first + size], f"seeds/{number}.pack")
    write(data[first:], "seeds/bundle")
    done = subprocess.run([BUILD / "tests/export/fuzz-pack", "-seed=1", f"-runs={RUNS}",
                           "-reload=0", "-print_coverage=1", "seeds"],
                          capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stderr[-4000:]
    assert f"Done {RUNS} runs" in done.stderr
    # Seeds that the loader refused would leave the game itself untried.
    assert re.search(r"^COVERED_FUNC: .* jw_game_step ", done.stderr, re.MULTILINE)
