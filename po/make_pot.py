#!/usr/bin/env python3
"""Gathers every text that can be translated into one template. Usage: make_pot.py OUT.pot

It looks through whole folders, so a new file needs no list. With --players OUT it lists those that
an exported game says, each ending in a zero, for editor/export/language.c.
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

CODE = ["editor/**/*.[ch]", "nodes/**/*.[ch]", "runtime/**/*.[ch]"]
MARKUP = ["data/**/*.ui"]
GAMES = ["data/*/*.jumpwire"]
BEHAVIOURS = ["data/behaviours/*.jumpwire"]
# Only what the welcome page says of these. They are games, and keep their own language.
EXAMPLE_GAMES = ["projects/*.jumpwire"]

KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "jw_translate"]

# The core and the nodes have no gettext, so every sentence there is taken, marked or not. The
# editor translates a warning as it shows it.
PLAYED = ["runtime/core/**/*.[ch]", "nodes/catalogue/*.[ch]", "runtime/shell/script-reader.c"]
SHELLS = [f"runtime/{folder}/*.c" for folder in ("shell", "desktop", "web")]
# What a game says if it cannot start, for which a desktop player has room in itself.
FIRST_WORDS = ["runtime/core/pack.[ch]", "runtime/desktop/standalone.c"]
PAGE, SCRIPTS, KEYS = "runtime/web/page.html", ["runtime/web/*.js"], "runtime/core/input/keys.h"
# As gettext joins a context to its text.
IN_CONTEXT = "\004"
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
# And the names that translate-names.c does.
NAMED = ("object-type room location screen sprite sound tile brush layer marker path object "
         "instrument subgraph").split()


def files(patterns: list[str]) -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for each in patterns for path in ROOT.glob(each))


def joined(literals: str) -> str:
    return "".join(part[1:-1] for part in re.findall(LITERAL, literals))


def literals_in(code: str) -> list[str]:
    """Each is spelt as in C."""
    return [joined(match[1]) for match in TOKEN.finditer(code) if match[1]]


def read(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def as_read(literals: str) -> str:
    return str(json.loads(f'"{joined(literals)}"'))


def after(start: str, patterns: list[str]) -> Iterator[tuple[str, str]]:
    for path in files(patterns):
        for literals in re.findall(rf"{start}\(\s*((?:{LITERAL}\s*)+)", read(path)):
            yield path, as_read(literals)


def played_texts() -> Iterator[tuple[str, str]]:
    """Those in N_() are help, which only the editor shows."""
    for path in files(PLAYED):
        code = read(path)
        for match in TOKEN.finditer(code):
            if (match[1] and SENTENCE.search(joined(match[1]))
                    and not code[:match.start()].rstrip(" \\\n").endswith("N_(")):
                yield path, as_read(match[1])


def key_texts() -> Iterator[tuple[str, str]]:
    """A letter, a sign or F1 is the same in every language."""
    for device, rows in zip(("key", "gamepad"), read(KEYS).split("#define JW_PAD_BUTTONS")):
        for label in re.findall(rf"ROW\(\w+, {LITERAL}, ({LITERAL})", rows):
            if re.search("[A-Za-z]{2}", label):
                yield KEYS, device + IN_CONTEXT + as_read(label)


def script_texts() -> Iterator[tuple[str, str]]:
    return after(r"\btranslate", SCRIPTS)


def page_texts() -> Iterator[tuple[str, str]]:
    return ((PAGE, text) for text in re.findall(r"{{([A-Z].*?)}}", read(PAGE)))


def players_texts() -> list[str]:
    found = [*played_texts(), *key_texts(), *script_texts(), *after("(?:jw_translate|N_)", SHELLS),
             *after(r"\.label = N_", PLAYED)]
    first = files(FIRST_WORDS)
    return list(dict.fromkeys(text for _, text in sorted(found, key=lambda it: it[0] not in first)))


def texts_of(element: ElementTree.Element) -> Iterator[str]:
    kind = element.get("type", "") if element.tag == "node" else element.tag
    yield from (element.get(name, "") for name in ATTRIBUTES.get(kind, "").split())
    if element.tag in NAMED:
        yield "name" + IN_CONTEXT + re.sub(r"_\d+$", "", element.get("name", ""))
    if kind == "variable":
        yield from element.get("choices", "").split("|")
        if element.get("type") == "list-of-texts":
            yield element.get("value", "")


def game_texts() -> Iterator[tuple[str, str]]:
    for path in files(GAMES):
        for element in ElementTree.parse(ROOT / path).iter():
            yield from ((path, text) for text in texts_of(element))
    for path in files(BEHAVIOURS):
        for element in ElementTree.parse(ROOT / path).iter("behaviour"):
            yield path, "behaviour" + IN_CONTEXT + element.get("name", "")
    for path in files(EXAMPLE_GAMES):
        yield from ((path, text) for text in texts_of(ElementTree.parse(ROOT / path).getroot()))


def entry(text: str, paths: set[str]) -> str:
    *context, english = (json.dumps(part, ensure_ascii=False) for part in text.split(IN_CONTEXT))
    return (f'#: {" ".join(sorted(paths))}\n' + "".join(f"msgctxt {each}\n" for each in context)
            + f'msgid {english}\nmsgstr ""\n\n')


def unmarked_template() -> str:
    places: dict[str, set[str]] = {}
    for path, text in [*played_texts(), *key_texts(), *script_texts(), *page_texts(),
                       *game_texts()]:
        if any(letter.isalpha() for letter in text.split(IN_CONTEXT)[-1]):
            places.setdefault(text, set()).add(path)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return header + "".join(entry(text, paths) for text, paths in places.items())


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
    if sys.argv[1] == "--players":
        Path(sys.argv[2]).write_bytes("".join(text + "\0" for text in players_texts()).encode())
    else:
        main(Path(sys.argv[1]).resolve())
