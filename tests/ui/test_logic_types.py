"""Values other than numbers, variables' types, formulas and subgraphs."""
import xml.etree.ElementTree as ElementTree

from sample_logic import SampleLogic

SAY, MENU, SEND, TINT, FORMULA, KEY, PLAYER = range(1, 8)
TALKER = """
  <object-type name="Talker">
    <logic>
      <node id="1" type="say" at="0,0"/>
      <node id="2" type="menu" at="0,150"/>
      <node id="3" type="send-to-game" at="260,0"/>
      <node id="4" type="set-colour" at="350,190"/>
      <node id="5" type="formula" at="510,0" formula="1"/>
      <node id="6" type="key-input" at="350,380"/>
      <node id="7" type="get-player" at="570,260"/>
    </logic>
  </object-type>"""
COUNTER = """
  <logic><variable name="score"/></logic>
  <object-type name="Counter">
    <logic>
      <node id="1" type="always" at="0,0"/>
      <node id="2" type="change-variable" at="240,0"/>
      <wire from="1.next" to="2.run"/>
    </logic>
  </object-type>"""
LEVER = """
  <subgraph name="Creak"><logic><node id="1" type="flow-in"/></logic></subgraph>
  <object-type name="Lever">
    <logic>
      <node id="1" type="get-variable-of" at="0,0"/>
      <node id="2" type="if" at="320,0"/>
      <node id="3" type="subgraph" at="320,200"/>
    </logic>
  </object-type>
  <object-type name="Door"><logic><variable name="open" type="yes-no"/></logic></object-type>"""


def test_each_kind_of_value_is_edited_on_its_node(open_editor, tmp_path):
    logic = SampleLogic(open_editor, tmp_path, TALKER)
    editor = logic.editor
    for node, label in (SAY, "Text"), (MENU, "Choices"):
        editor.click(logic.value(node, label))
        editor.wait_for_focus(editor.find("Value Text"))
        editor.keys("ctrl+a")
        editor.type("Go")
        editor.keys("Return")
        editor.type("Stay")
        editor.keys("Escape")
    editor.click(logic.value(MENU, "Can cancel"))
    logic.search_value(SEND, "Name", "ouch")
    logic.search_value(KEY, "Key", "escap")
    editor.click(logic.value(TINT, "Tint"))
    editor.find("Colour Code")
    editor.type("#F80")
    editor.keys("Return")
    logic.wait_for_row(TINT, "Tint: #ff8800")
    logic.type_value(FORMULA, "Formula", "x + pace * 2")
    logic.wait_for_row(FORMULA, "pace: 0")
    editor.drag(logic.output(PLAYER, "Object"), logic.input(FORMULA, "pace"))
    editor.find_text("an object")

    saved = logic.saved()
    assert saved.nodes[SAY]["text"] == "Go\nStay"
    assert (saved.nodes[MENU]["choices"], saved.nodes[MENU]["can-cancel"]) == ("Go|Stay", "yes")
    assert (saved.nodes[SEND]["message"], saved.nodes[KEY]["key"].lower()) == ("ouch", "escape")
    assert not saved.wires


def test_the_games_variables_are_used_and_nodes_become_a_subgraph(open_editor, tmp_path):
    logic = SampleLogic(open_editor, tmp_path, COUNTER)
    editor = logic.editor
    logic.add_variable("title")
    logic.variable_menu("title", "Change Type…")
    logic.pick("text")
    editor.fill("Starting value of title", "Sir")
    logic.variable_menu("score", "Stored from Play to Play")
    editor.click(logic.value(2, "Variable"))
    editor.find("score (game)", "push button")
    assert not editor.has("title", "push button")
    logic.pick("score (game)")

    editor.click(logic.header(2), button=3)
    editor.keys("s")
    logic.wait_for_nodes([1, 3])
    editor.click(logic.header(3), times=2)
    editor.find("Logic of Subgraph")
    editor.save()
    game = ElementTree.parse(logic.game).getroot()
    assert game.find("logic/variable").get("stored") == "true"
    assert game.find("object-type/logic/variable").attrib == {
        "name": "title", "type": "text", "value": "Sir"}
    assert game.find("subgraph/logic/node[@type='change-variable']").get("variable") == "score"
    assert game.find("object-type/logic/wire").attrib == {"from": "1.next", "to": "3.run"}


def test_other_owners_variables_and_subgraphs_are_picked_from_lists(open_editor, tmp_path):
    logic = SampleLogic(open_editor, tmp_path, LEVER)
    editor = logic.editor
    logic.pick_value(1, "Owner", "Door")
    logic.pick_value(1, "Variable", "open")
    editor.drag(logic.output(1, "Value"), logic.input(2, "A"))
    logic.pick_value(2, "B", "yes")
    logic.pick_value(3, "Subgraph", "Creak")
    logic.wait_for_row(3, "Run")
    editor.click(editor.find("Game’s", "push button"))
    logic.add_variable("pulls")

    saved = logic.saved()
    assert (saved.nodes[1]["owner"], saved.nodes[1]["variable"]) == ("Door", "open")
    assert (saved.nodes[2]["b"], saved.nodes[3]["subgraph"]) == ("yes", "Creak")
    assert ElementTree.parse(logic.game).find("logic/variable").get("name") == "pulls"
