"""Sprites, sounds, screens, brushes, actions, behaviours and the map, made in the real window."""
import base64

from PIL import Image

from importing import write_wav
from inspector import Inspector
from room import Room
from sample_games import write_game
from sample_room import SampleRoom
from saved import saved_change
from sound import Sound

RED, GREEN = (255, 0, 0), (0, 255, 0)
PATROL = """
  <behaviour name="Patrol"><logic>
    <variable name="speed" value="1" field="true" unit="pixels" help="How fast it walks."/>
    <variable name="turns" type="yes-no" field="true"/>
    <variable name="way"/>
  </logic></behaviour>
  <object-type name="Guard"><logic>
    <variable name="says" type="text"/> <variable name="home" type="location"/>
  </logic></object-type>"""


def values(holder):
    return {value.get("variable"): value.get("value") for value in holder.findall("set")}


def write_sheet(path):
    """Two frames of 16 by 16: red, then green."""
    sheet = Image.new("RGB", (32, 16), RED)
    sheet.paste(GREEN, (16, 0, 32, 16))
    sheet.save(path)
    return path


def test_one_of_each_kind_is_made_and_a_behaviour_attached(open_editor, tmp_path):
    game = write_game(tmp_path)
    editor = open_editor(game, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tmp_path / "heard"))
    inspector = Inspector(editor)
    assert not editor.has("Sprites", within=editor.asset_list)
    for kind, name in [("Room", "Cave"), ("Tile", "Brick"), ("Brush", "Wall"),
                       ("Subgraph", "Twice"), ("Behaviour", "Patrol")]:
        inspector.add_asset(kind, name)
    inspector.fill("What it does", "Walks <b>to & fro")

    inspector.add_asset("Action", "fire")
    inspector.fill("Keys", "x")
    inspector.pick("Suggestions for Keys", "z")

    inspector.add_asset("Sound", "Bang")
    Sound(editor).fill("Pitch", 1)
    editor.find_text("“1”")
    inspector.fill("Volume", 50)
    editor.click(editor.find("Play Sound", "push button"))
    heard = tmp_path / "heard"
    editor.wait(lambda: heard.exists() and any(heard.read_bytes()), "the sound to be heard")
    (tmp_path / "words.wav").write_text("not a sound")
    inspector.press("Choose WAV or Ogg…")
    editor.choose_file("Choose a Sound", tmp_path / "words.wav")
    editor.answer("That Sound Cannot Be Used", "Close")
    inspector.press("Choose WAV or Ogg…")
    editor.choose_file("Choose a Sound", write_wav(tmp_path / "bang.wav"))
    editor.wait(lambda: not editor.has("Pitch"), "an effect's settings to go")

    inspector.add_asset("Screen", "Title")
    assert editor.shown_tab() == "Screen"
    inspector.press("Add Screen Item")
    inspector.fill("Text", "Hello")
    assert not inspector.has("Digits")
    inspector.pick("Kind", "number")
    inspector.fill("Digits", 3)

    inspector.add_asset("Sprite", "Lamp")
    inspector.press("Choose PNG…")
    editor.choose_file("Choose a Picture", write_sheet(tmp_path / "lamp.png"))
    inspector.fill("Frame width", 16)
    inspector.press("Add Animation")
    editor.click("Whole Sheet")
    sheet = editor.box(editor.find("Sheet"))
    editor.click(sheet.at(0.75))
    editor.click(sheet.at(0.25))
    inspector.switch("Loop")

    inspector.add_asset("Object", "Guard")
    inspector.pick("Sprite", "Lamp")
    inspector.press("Place in Room")
    # The animation starts on the green frame.
    room = Room(editor)
    editor.wait(lambda: room.box_of(GREEN) and not room.box_of(RED), "the sprite in the room")
    inspector.press("Show Type")
    inspector.pick("Attach Behaviour", "Patrol")

    root = saved_change(editor, game)
    assert [found.get("name") for found in root.findall("room")] == ["Hall", "Cave"]
    for path in "tile[@name='Brick']", "brush[@name='Wall']/layer", "subgraph[@name='Twice']":
        assert root.find(path) is not None, path
    assert root.find("behaviour").attrib == {"name": "Patrol", "help": "Walks <b>to & fro"}
    assert root.find("action").get("keys") == "x, z"
    assert root.find("sound").attrib == {"name": "Bang", "volume": "50"}
    assert base64.b64decode(root.findtext("sound/data")) == (tmp_path / "bang.wav").read_bytes()
    instrument = root.find("screen[@name='Title']/instrument")
    assert [instrument.get(name) for name in ("kind", "text", "digits")] == ["number", "Hello", "3"]
    assert root.find("sprite").attrib == {"name": "Lamp", "width": "16"}
    assert root.find("sprite/animation").attrib == {
        "name": "Animation", "frames": "2 1", "loop": "false"}
    assert root.find("object-type").get("sprite") == "Lamp"
    assert root.find("object-type/use").attrib == {"behaviour": "Patrol"}


def test_fields_are_set_for_a_type_and_an_object(open_editor, tmp_path):
    game = write_game(tmp_path, PATROL, '<object name="guard" type="Guard" x="0" y="0"/>')
    editor = open_editor(game)
    inspector = Inspector(editor)
    editor.click(editor.sidebar("Guard"))
    inspector.pick("Attach Behaviour", "Patrol")
    assert editor.describe(inspector.control("speed", "text")) == "How fast it walks."
    assert not inspector.has("way")
    inspector.fill("speed", 2)
    inspector.pick("Attach Behaviour", "A New Behaviour")
    inspector.press("Move Behaviour Up")

    Room(editor).select("guard")
    assert inspector.field("Patrol.speed") == "2"
    inspector.fill("says", "Halt!")
    inspector.pick("home", "Start")
    inspector.switch("Patrol.turns")
    inspector.switch("Player")
    root = saved_change(editor, game)
    assert [(use.get("behaviour"), values(use)) for use in root.iter("use")] == [
        ("Behaviour", {}), ("Patrol", {"speed": "2"})]
    assert values(root.find("room/object")) == {
        "says": "Halt!", "home": "Start", "Patrol.turns": "true"}
    assert root.find("room/object").get("player") == "true"

    inspector.press("Show Type")
    inspector.press("Patrol")
    inspector.press("Delete Behaviour")
    assert values(saved_change(editor, game).find("room/object")) == {
        "says": "Halt!", "home": "Start"}


def test_a_room_is_put_on_the_map_beside_another(open_editor, tmp_path):
    game = write_game(tmp_path, """
      <room name="Tower" columns="1" rows="3"><logic><variable name="gold"/></logic></room>""")
    editor = open_editor(game)
    inspector = Inspector(editor)
    editor.click(editor.sidebar("Tower"))
    inspector.press("Put on Map")
    canvas = editor.find("Map Canvas")

    def wait_for_place(place):
        editor.wait(lambda: editor.describe(editor.find("Tower", within=canvas)) ==
                    "Tower at " + place, f"the tower at {place}")
    # The hall is 32 by 32 and the tower 16 by 48. Side by side, their floors are level.
    wait_for_place("32, -16")
    for side, place in ("Left of…", "-16, -16"), ("Above…", "0, -48"), ("Below…", "0, 32"):
        inspector.pick(side, "Start")
        wait_for_place(place)
    inspector.fill("gold", 7)
    inspector.press("Start the Game Here")
    inspector.pick("Between rooms", "slide")
    editor.click(editor.find("Start", within=canvas))
    editor.wait(lambda: inspector.field("Name") == "Start", "the other location")
    inspector.fill("Name", "Porch")
    atlas = saved_change(editor, game).find("map")
    assert atlas.attrib == {"start": "Tower", "transition": "slide"}
    assert [(place.get("name"), place.get("x"), place.get("y"), values(place))
            for place in atlas] == [("Porch", "0", "0", {}), ("Tower", "0", "32", {"gold": "7"})]


def test_a_brush_is_stamped_and_a_marker_dragged(open_editor, tmp_path):
    room = SampleRoom(open_editor, tmp_path)
    editor, inspector = room.editor, Inspector(room.editor)
    inspector.press("Add Marker")
    room.use("Select")
    editor.drag(room.at(32, 32), room.at(67, 19))
    editor.keys("Left")
    assert room.saved().game.find("room/marker").attrib == {"name": "Marker", "x": "63", "y": "16"}

    inspector.add_asset("Brush", "Steps")
    room.measure()
    room.stroke((0, 0))
    room.stroke((1, 1))
    inspector.press("Paint in Room")
    editor.wait(lambda: room.size() == (6, 4), "the room again")
    room.measure()
    room.stroke((3, 1))
    assert room.saved().cells == ["......", "...1..", "....1.", "111111"]


def test_problems_lead_to_every_kind_of_place(open_editor, tmp_path):
    game = write_game(tmp_path, """
      <screen name="Title"><instrument name="ok"/><instrument name="bad" variable="lost"/></screen>
      <object-type name="Guard"><use behaviour="Absent"/></object-type>""",
                      '<logic><node id="1" type="no-such-node"/></logic>')
    game.write_text(game.read_text().replace(
        '/></map>', '><set variable="odd" value="1"/></location></map>'))
    editor = open_editor(game)
    inspector, problems = Inspector(editor), editor.find("Problems", "list")
    for words, tab, arrived in [("“lost”", "Screen", lambda: inspector.field("X") == "0" and
                                 inspector.has("Delete Screen Item")),
                                ("no-such-node", "Logic", lambda: editor.has("Logic of Hall")),
                                ("“odd”", "Map", lambda: inspector.has("Reset odd")),
                                ("“Absent”", "Room", lambda: inspector.has("Delete Behaviour"))]:
        editor.click(editor.find(lambda text: words in text, "label", problems))
        editor.wait(lambda: editor.shown_tab() == tab and arrived(), f"the place of {words}")


def test_a_screen_shows_its_instruments_as_the_game_draws_them(open_editor, tmp_path):
    game = write_game(tmp_path, """
      <screen name="Play"><logic><node id="1" type="no-such-node"/></logic>
        <instrument name="life" kind="bar" x="16" y="32" width="40" height="8" value="100"
                    colour="#00ff00" back-colour="#00ff00"/></screen>""")
    editor = open_editor(game)
    editor.click(editor.sidebar("Play"))
    editor.wait(lambda: editor.shown_tab() == "Screen", "the screen")
    screen = Room(editor)
    screen.use("Select")
    editor.drag(screen.at(50, 36), screen.at(66, 44))
    assert Inspector(editor).field("X") == "32"
    editor.keys("Escape")
    editor.hover(screen.at(150, 110))
    editor.wait(lambda: screen.box_of(GREEN) == (32, 40, 72, 48), "the bar in its new place")
    assert saved_change(editor, game).find("screen/instrument").get("y") == "40"
