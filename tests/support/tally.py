"""Counts the test cases in Meson's and pytest's reports, for the last line of ./dev test.

Usage: tally.py [STATUS REPORT]...

Only a case that ran and passed counts as passed. A run that has no cases, or that ends badly with
no case to blame, adds one failure of its own.
"""

import json
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree


@dataclass
class Tally:
    passed: int = 0
    failures: list[str] = field(default_factory=list)

    def add(self, name: str, status: int, run: "Tally") -> None:
        self.passed += run.passed
        self.failures += [f"{name}: {failure}" for failure in run.failures]
        if not run.failures and status != 0:
            self.failures.append(f"{name}: ended with status {status}")
        elif not run.failures and not run.passed:
            self.failures.append(f"{name}: ran no tests")


def read_tap(output: str) -> Tally:
    """A failed assertion ends a GLib test program, so the cases after it fail too."""
    tally = Tally()
    for line in re.findall(r"^(?:not )?ok \d+.*", output, re.MULTILINE):
        if line.startswith("ok") and not re.search(r"# (SKIP|TODO)", line, re.IGNORECASE):
            tally.passed += 1
        else:
            tally.failures.append(line)
    plan = re.search(r"^1\.\.(\d+)", output, re.MULTILINE)
    finished = tally.passed + len(tally.failures)
    if plan:
        tally.failures += [f"case {n + 1} did not finish" for n in range(finished, int(plan[1]))]
    elif finished:
        tally.failures.append("did not say how many cases it has")
    return tally


def read_meson_log(report: Path) -> Tally:
    tally = Tally()
    for line in report.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        tally.add(program["name"], program["returncode"], read_tap(program["stdout"]))
    return tally


def read_junit(report: Path) -> Tally:
    # A case that fails and then fails to clean up is listed twice.
    sound: dict[str, bool] = {}
    for case in ElementTree.parse(report).iter("testcase"):
        name = f"{case.get('classname')}.{case.get('name')}"
        faulty = any(child.tag in ("failure", "error", "skipped") for child in case)
        sound[name] = sound.get(name, True) and not faulty
    return Tally(sum(sound.values()), [name for name in sound if not sound[name]])


def read_report(report: Path) -> Tally:
    try:
        return read_meson_log(report) if report.suffix == ".json" else read_junit(report)
    except (OSError, ValueError, ElementTree.ParseError):
        return Tally(failures=["left no report"])


def main(arguments: list[str]) -> int:
    total = Tally()
    for status, report in zip(arguments[::2], arguments[1::2], strict=True):
        total.add(report, int(status), read_report(Path(report)))
    for failure in total.failures:
        print("FAILED", failure)
    print(f"{total.passed} passed, {len(total.failures)} failed")
    return 1 if total.failures or not total.passed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
