"""jumpwire format."""

import resource
from pathlib import Path

from harness import GAME, ROOM, TUTORIAL, assert_plays_as, game, jumpwire, write

BACKUP = Path(GAME + "~")


def test_the_written_form_has_a_stable_order_and_spells_out_defaults():
    jumpwire("format", write(game(
        '<ROOM rows="2" columns="2" name=" Cave "><object type="Bat" x="+01,50"/>',
        '<layer>0,7,7,0<cell row="0" column="1" collision="RIGHT,top"/></layer></ROOM>',
        '<object-type name="Bat" colour="F80"><logic><wire from="1.NEXT" to="2.Run"/>',
        '<node y="2.50" type="Move-Object" id="2" at="240 0"/>',
        '<node id="1" type="always" at="0,0"/></logic></object-type>',
        '<tile id="7" colour="#123456"/>')))
    assert Path(GAME).read_text().splitlines() == [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<game format="1" title="Untitled Game" width="320" height="240" fps="60" tile-size="16"'
        ' background="#1c2336">',
        '  <tile id="7" name="Tile 7" collision="none" colour="#123456"/>',
        '  <object-type name="Bat" colour="#ff8800">',
        '    <logic>',
        '      <node id="1" type="always" at="0,0"/>',
        '      <node id="2" type="move-object" at="240,0" y="2.5"/>',
        '      <wire from="1.next" to="2.run"/>',
        '    </logic>',
        '  </object-type>',
        '  <room name="Cave" columns="2" rows="2">',
        '    <layer name="Ground">',
        '      0 7',
        '      7 0',
        '      <cell column="1" row="0" collision="top right"/>',
        '    </layer>',
        '    <object name="object_1" type="Bat" x="1.5" y="0"/>',
        '  </room>',
        '  <map start="Start">',
        '    <location name="Start" room="Cave" x="0" y="0"/>',
        '  </map>',
        '</game>']


def test_in_place_keeps_a_backup_that_a_second_run_leaves_alone():
    path = write(TUTORIAL.read_bytes())
    done = jumpwire("format", path)
    assert (done.stdout, done.stderr) == ("", "")
    once = path.read_bytes()
    assert once != TUTORIAL.read_bytes()
    jumpwire("format", path)
    assert path.read_bytes() == once
    assert BACKUP.read_bytes() == TUTORIAL.read_bytes()


def test_with_an_output_the_game_is_left_alone():
    path = write(TUTORIAL.read_bytes())
    jumpwire("format", path, "-o", "out.jumpwire")
    assert path.read_bytes() == TUTORIAL.read_bytes()
    assert sorted(entry.name for entry in Path().iterdir()) == [GAME, "out.jumpwire"]


def test_it_reads_from_and_writes_to_a_pipe():
    done = jumpwire("format", "/dev/stdin", "-o", "/dev/stdout", input=TUTORIAL.read_bytes())
    assert_plays_as(write(done.stdout))


def test_it_warns_of_what_it_drops():
    text = game("<!-- Mine -->", ROOM, settings='author="Zoë"')
    assert "comments" not in jumpwire("format", write(text), "-o", "out.jumpwire").stderr
    warnings = jumpwire("format", GAME).stderr
    assert "XML comments are not kept" in warnings and "“author”" in warnings
    assert "Mine" not in Path(GAME).read_text() and "Zoë" not in Path(GAME).read_text()
    assert BACKUP.read_text() == text


def test_a_link_stays_a_link_and_permissions_stay():
    real = write(game(ROOM), "real/mine.jumpwire")
    real.chmod(0o660)
    Path(GAME).symlink_to(real)
    jumpwire("format", GAME)
    assert Path(GAME).is_symlink() and real.read_text().startswith("<?xml")
    assert real.stat().st_mode & 0o777 == 0o660
    assert Path("real/mine.jumpwire~").read_text() == game(ROOM)


def test_a_missing_folder_is_an_error():
    error = jumpwire("format", TUTORIAL, "-o", "nowhere/out.jumpwire", status=1).stderr
    assert error.startswith("nowhere/out.jumpwire: The file could not be written")


def test_a_full_quota_leaves_the_game_whole():
    text = game(ROOM)
    done = jumpwire("format", write(text), status=1, preexec_fn=lambda: resource.setrlimit(
        resource.RLIMIT_FSIZE, (len(text), len(text))))
    assert "could not be written" in done.stderr
    assert Path(GAME).read_text() == text
