"""A small graph, all in sight at full size, for the tests of the Logic tab."""
from logic import Logic
from sample_games import write_game
from saved import SavedLogic

ALWAYS, MOVE, GET, MATH, POSITION = 1, 2, 3, 4, 5
NODES = {ALWAYS, MOVE, GET, MATH, POSITION}
WIRES = {"1.next>2.run", "3.value>4.a", "4.result>2.x"}
HERO = """
  <object-type name="Hero">
    <logic>
      <variable name="speed" value="2"/>
      <node id="1" type="always" at="0,0"/>
      <node id="2" type="move-object" at="480,0"/>
      <node id="3" type="get-variable" at="0,140" variable="speed"/>
      <node id="4" type="math" at="240,140"/>
      <node id="5" type="object-position" at="0,240"/>
      <wire from="1.next" to="2.run"/>
      <wire from="3.value" to="4.a"/>
      <wire from="4.result" to="2.x"/>
    </logic>
  </object-type>
  <object-type name="Rock"/>"""


class SampleLogic(Logic):
    def __init__(self, open_editor, folder, assets=HERO, **environment):
        self.game = write_game(folder, assets)
        super().__init__(open_editor(self.game, **environment))
        self.editor.wait(self.nodes, "the nodes")

    def saved(self, name=None):
        self.editor.save()
        return SavedLogic(self.game, name)

    def empty(self, column=0):
        """A point under the nodes."""
        return self.at(60 + 220 * column, self.area.height - 150)
