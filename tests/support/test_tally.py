"""The last line of ./dev test must be true however a run ends."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

TALLY = Path(__file__).with_name("tally.py")


def last_line(*arguments):
    run = subprocess.run([sys.executable, TALLY, *map(str, arguments)], capture_output=True,
                         text=True)
    line = run.stdout.splitlines()[-1]
    assert (run.returncode == 0) == line.endswith(" 0 failed")
    return line


@pytest.mark.parametrize("output, status, counts", [
    ("# seed\n1..2\nok 1 /a\nok 2 /b\n", 0, "2 passed, 0 failed"),
    ("1..2\nok 1 /a\nnot ok 2 /b\n", 1, "1 passed, 1 failed"),
    ("1..2\nok 1 /a\nok 2 /b # SKIP\n", 0, "1 passed, 1 failed"),
    ("1..3\nok 1 /a\nBail out!\n", -6, "1 passed, 2 failed"),
    ("1..2\nok 1 /a\n", 0, "1 passed, 1 failed"),
    ("1..1\nok 1 /a\n", 86, "1 passed, 1 failed"),
    ("ok 1 /a\n", 0, "1 passed, 1 failed"),
    ("1..0\n", 0, "0 passed, 1 failed"),
    ("", -11, "0 passed, 1 failed"),
], ids=["pass", "fail", "skip", "abort", "early exit", "leak", "no plan", "empty", "crash"])
def test_a_c_program(tmp_path, output, status, counts):
    report = tmp_path / "testlog.json"
    report.write_text(json.dumps({"name": "program", "returncode": status, "stdout": output}))
    assert last_line(int(status != 0), report) == counts


PASSES = "def test_passes(): pass\n"


@pytest.mark.parametrize("source, counts", [
    (PASSES, "1 passed, 0 failed"),
    (PASSES + "def test_fails(): assert False", "1 passed, 1 failed"),
    (PASSES + "def test_skips(): pytest.skip()", "1 passed, 1 failed"),
    (PASSES + "def test_is_excused(): pytest.xfail()", "1 passed, 1 failed"),
    (PASSES + "def test_crashes(): os._exit(0)", "0 passed, 1 failed"),
    (PASSES + "import missing", "0 passed, 1 failed"),
    ("", "0 passed, 1 failed"),
], ids=["pass", "fail", "skip", "xfail", "crash", "unreadable", "empty"])
def test_a_pytest_suite(tmp_path, source, counts):
    (tmp_path / "test_sample.py").write_text("import os, pytest\n" + source)
    report = tmp_path / "report.xml"
    run = subprocess.run([sys.executable, "-m", "pytest", f"--junitxml={report}"], cwd=tmp_path,
                         capture_output=True)
    assert last_line(run.returncode, report) == counts


def test_runs_add_up(tmp_path):
    report = tmp_path / "report.xml"
    report.write_text('<testsuite><testcase name="a"/><testcase name="b"/></testsuite>')
    assert last_line(0, report, 0, report, 1, tmp_path / "missing.xml") == "4 passed, 1 failed"
