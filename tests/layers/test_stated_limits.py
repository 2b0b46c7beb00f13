"""The numbers in docs/limits.md are the code's."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/limits.md").read_text()

# For each row of each table, in order, what gives each number in its "limit" column. A constant
# that is private to a file goes by that file's name too.
ROWS = {
    "A file that opens": [
        "JW_MAX_FILE_MEGABYTES", "JW_MAX_TAGS", "JW_MAX_ATTRIBUTES", "JW_MAX_TAG_ATTRIBUTES",
        "JW_DEEPEST_ELEMENT", "JW_MAX_SCREEN_SIDE", "JW_MAX_FPS", "JW_MAX_TILE_SIZE",
        "JW_MAX_TILES JW_MAX_TILE_NUMBER", "JW_MAX_ROOM_SIDE JW_MAX_ROOM_CELLS JW_MAX_LAYERS",
        "JW_MAX_FILE_CELLS JW_LEAST_CELLS_IN_ROW", "JW_WHOLE_MAX", "JW_MAX_HITBOX",
        "JW_MAX_MAP_PLACE", "JW_MAX_NODE_ID", "JW_MAX_LIST_ITEMS", "JW_MOST_NEEDS",
        "JW_MAX_PALETTE",
    ],
    "A game that plays": [
        "JW_MAX_GRAPH_NODES", "JW_DEEPEST_SUBGRAPH", "JW_MOST_BROUGHT_IN", "JW_MAX_GAME_PIECES",
        "JW_MAX_INSTRUCTIONS", "JW_MAX_BEHAVIOURS", "JW_MOST_PORTS", "JW_LONGEST_FORMULA",
        "JW_MAX_TEXT_BYTES", "JW_MAX_COUNT", "JW_MAX_LIVE_OBJECTS", "JW_MAX_GAME_VALUES",
        "JW_MAX_GAME_CELLS", "JW_MAX_GAME_PIXELS", "JW_MAX_GAME_TRACKS", "JW_MOST_ACTIONS",
        "JW_MAX_ANIMATION_RATE",
    ],
    "In play": [
        "JW_MAX_LIVE_OBJECTS JW_MAX_OBJECT_WORDS*8/10**6", "JW_MAX_STEPS",
        "JW_MAX_FLOW_DEPTH 2*JW_MAX_STEPS", "JW_MAX_FRAME_STEPS",
        "JW_MAX_WAITS JW_MAX_WAITING_WORDS*8/10**6", "JW_MAX_TEXT_BYTES", "JW_MAX_LIST_ITEMS",
        "JW_MAX_STORE_WORDS*8/10**6", "JW_MAX_OVERLAPS", "JW_MAX_PUSH_DEPTH JW_MAX_PUSHES",
        "JW_MAX_CELL_CHANGES", "JW_MAX_TOUCHES", "JW_MAX_PATH_SPEED", "JW_MAX_POINTS_IN_FRAME",
        "JW_MAX_SAVE_SIZE/10**6 JW_MAX_SAVES_IN_MEMORY_SIZE/10**6", "JW_MOST_PLAYERS",
        "JW_MOST_BOUND", "MOST_GAMEPADS",
    ],
    "Pictures and screens": [
        "JW_MAX_PICTURE_SIDE", "JW_MAX_ANIMATION_SPEED JW_MAX_ANIMATION_RATE", "JW_MAX_SCALE",
        "JW_MOST_LETTERS", "JW_MOST_CHOICE_BYTES", "JW_MOST_CHOICES", "JW_MOST_BOXES",
        "JW_MOST_ICONS",
    ],
    "Sound": [
        "JW_MAX_EFFECTS", "JW_MAX_ALIKE", "JW_MAX_PITCH", "JW_MAX_VOLUME 100",
        "JW_MAX_FADE_SECONDS", "JW_MAX_TRACKS", "JW_MAX_NOTE_LETTERS",
        "JW_MAX_NOTE_COUNT JW_MAX_REPEAT_DEPTH", "JW_MOST_PATTERNS JW_MOST_BARS",
        "JW_MAX_SOUND_CHANNELS JW_MAX_SOUND_RATE", "JW_VORBIS_TABLE_MEGABYTES",
    ],
    "Play-throughs": [
        "JW_MAX_PLAY_THROUGHS", "JW_MAX_PLAY_THROUGH_FRAMES", "JW_MAX_INPUT_BYTES",
        "JW_MAX_EXPECTATIONS", "JW_MAX_TRAILS", "JW_MAX_TRAIL_MARKS JW_BYTES_IN_MARK",
    ],
    "Importing": [
        "JW_MAX_PICTURE_SIDE", "JW_MOST_FRAMES",
        "aseprite.MOST_MEGABYTES aseprite.MOST_DEPTH aseprite.MOST_TAGS", "JW_MAX_TILES",
        "sound.MOST_MEGABYTES", "read_map.MOST_SETS read_set.MOST_TILES",
    ],
}


def definitions(path):
    text = path.read_text()
    return dict(re.findall(r"\b([A-Z][A-Z_]+) = ([^,;}\n]+)", text)
                + re.findall(r"#define ([A-Z_]+) INT64_C\((\d+)\)", text))


class Constants(dict):
    """Works each out from its definition in C, when it is asked for."""

    def __init__(self):
        self.files = {path: definitions(path) for folder in ("editor", "nodes", "runtime")
                      for path in (ROOT / folder).rglob("*.[ch]")}

    def __missing__(self, name):
        if name.islower():
            [own] = [found for path, found in self.files.items()
                     if path.name == name.replace("_", "-") + ".c" and "import" in path.parts]
            return SimpleNamespace(**{key: self.value(text) for key, text in own.items()
                                      if key.startswith("MOST_")})
        [text] = [found[name] for found in self.files.values() if name in found]
        return self.value(text)

    def value(self, text):
        return eval(text, {}, self)


def numbers(text):
    return [int(found.replace(",", "")) for found in re.findall(r"\d[\d,]*\d|\d", text)]


@pytest.fixture(scope="module")
def constants():
    return Constants()


def test_every_table(constants):
    stated = {}
    for section in PAGE.split("\n## ")[1:]:
        rows = [line.split(" | ") for line in section.splitlines() if line.startswith("| ")]
        if rows[0][0] == "| what":
            stated[section.splitlines()[0]] = [numbers(row[1]) for row in rows[1:]]
    assert stated == {title: [[constants.value(each) for each in row.split()] for row in rows]
                      for title, rows in ROWS.items()}


@pytest.mark.parametrize("words, name", [
    ("lists {:,} problems", "JW_MOST_READING_PROBLEMS"), ("within ±{:,}.", "JW_MAX_CANVAS"),
    ("Every {} bytes of names", "JW_BYTES_IN_PIECE"), ("starts at {}.", "JW_PIECES_IN_GRAPH")])
def test_a_number_in_a_sentence(constants, words, name):
    assert words.format(constants[name]) in PAGE


@pytest.mark.parametrize("header", ["runtime/core/bounds.h", "editor/project/check.h"])
def test_no_limit_is_left_out(header):
    limits = {name for name in definitions(ROOT / header) if name.startswith("JW_MAX_")}
    assert limits and limits <= set(re.findall(r"\w+", str(ROWS)))
