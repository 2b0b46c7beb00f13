#!/usr/bin/env python3
"""Gathers every text that can be translated into one template. Usage: make_pot.py OUT.pot

It looks through whole folders, so a new file needs no list.
"""
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]

CODE = ["editor/**/*.[ch]", "nodes/**/*.[ch]", "runtime/core/**/*.[ch]", "runtime/shell/warning.c"]
MARKUP = ["data/**/*.ui"]
GAMES = ["data/*/*.jumpwire"]
# Only what the welcome page says of these. They are games, and keep their own language.
EXAMPLE_GAMES = ["projects/*.jumpwire"]

KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "translate"]

# The core and the nodes have no gettext, so every sentence there is taken, marked or not. The
# editor translates a warning as it shows it.
PLAYED = ["runtime/core/**/*.[ch]", "nodes/catalogue/*.[ch]"]
SENTENCE = re.compile(r"[a-z]+ [a-z]+ [a-z]+.*\.$")

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# A comment, a character, a message for programmers, or else literals that the compiler joins.
TOKEN = re.compile(r"/\*.*?\*/|'(?:[^'\\]|\\.)'|(?:_Static_assert|g_error|g_critical)\(.*?\);"
                   rf"|((?:{LITERAL}[\s\\]*)+)", re.DOTALL)

# These are the ones that editor/project/translate.c translates.
ATTRIBUTES = {
    "game": "title description", "behaviour": "help", "subgraph": "help", "instrument": "text",
    "variable": "label help unit group",
    "note": "text", "frame": "text", "say": "text speaker", "menu": "title choices",
    "text": "text", "join-text": "a b c d", "add-item": "item", "find-item": "item",
    "set-item": "item", "flow-in": "help", "flow-out": "help", "input": "help", "output": "help",
}


def files(patterns: list[str]) -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for each in patterns for path in ROOT.glob(each))


def joined(literals: str) -> str:
    return "".join(part[1:-1] for part in re.findall(LITERAL, literals))


def literals_in(code: str) -> list[str]:
    """Each is spelt as in C."""
    return [joined(match[1]) for match in TOKEN.finditer(code) if match[1]]


def played_texts() -> Iterator[tuple[str, str]]:
    for path in files(PLAYED):
        for text in literals_in((ROOT / path).read_text(encoding="utf-8")):
            if SENTENCE.search(text):
                yield path, json.loads(f'"{text}"')


def texts_of(element: ElementTree.Element) -> Iterator[str]:
    kind = element.get("type", "") if element.tag == "node" else element.tag
    yield from (element.get(name, "") for name in ATTRIBUTES.get(kind, "").split())
    if kind == "variable":
        yield from element.get("choices", "").split("|")
        if element.get("type") == "list-of-texts":
            yield element.get("value", "")


def game_texts() -> Iterator[tuple[str, str]]:
    for path in files(GAMES):
        for element in ElementTree.parse(ROOT / path).iter():
            yield from ((path, text) for text in texts_of(element))
    for path in files(EXAMPLE_GAMES):
        yield from ((path, text) for text in texts_of(ElementTree.parse(ROOT / path).getroot()))


def unmarked_template() -> str:
    places: dict[str, set[str]] = {}
    for path, text in [*played_texts(), *game_texts()]:
        if any(letter.isalpha() for letter in text):
            places.setdefault(text, set()).add(path)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return header + "".join(f'#: {" ".join(sorted(paths))}\n'
                            f'msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n\n'
                            for text, paths in places.items())


def main(output: Path) -> None:
    xgettext = ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:",
                "--add-location=file", "--package-name=Jumpwire"]
    with tempfile.TemporaryDirectory() as folder:
        code, rest = Path(folder, "code.pot"), Path(folder, "rest.pot")
        rest.write_text(unmarked_template(), encoding="utf-8")
        subprocess.run([*xgettext, *(f"--keyword={word}" for word in KEYWORDS), "-o", str(code),
                        *files(CODE)], cwd=ROOT, check=True)
        subprocess.run([*xgettext, "-o", str(output), str(code), *files(MARKUP), str(rest)],
                       cwd=ROOT, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
