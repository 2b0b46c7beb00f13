/* What the tutorial asks for and finds fault with, whatever the maker does. */
#include "tests/editor/maker.h"

static void test_work_that_was_done_ahead_is_not_asked_for_again(void) {
  g_autoptr(Maker) maker = maker_at(ADDING(MOVEMENT));
  int position = add_node(maker, "object-position", NULL, NULL);
  int sum = add_node(maker, "math", NULL, NULL), move = add_node(maker, "move-object", NULL, NULL);
  wire(maker, pin(position, "x"), pin(sum, "b"));
  wire(maker, pin(sum, "result"), pin(move, "x"));
  expect_ask(maker, "Right-click in the ring, to add a node.");
  int always = add_node(maker, "always", NULL, NULL);
  expect_ask(maker, "Drag a wire from Next on Always to Run on Move Object.");
  wire(maker, pin(always, "next"), pin(move, "run"));
  expect_ask(maker, "Click the box for A on Math.");
  g_assert_cmpint(maker->advice.at.id, ==, sum);
}

static void test_a_wrong_wire_is_named(void) {
  g_autoptr(Maker) maker = maker_at(find_step("walking", &jw_step_wire, 0));
  expect_fault(maker, NULL);
  wire(maker, PIN(maker, ARROWS, "up"), PIN(maker, DIRECTION, "b"));
  expect_fault(maker, "B is wired to Up of Controller Input, which is the wrong one. A new wire "
                      "replaces it.");
  expect_ask(maker, "Drag a wire from Right on Controller Input to B on Math.");

  go_on_to(maker, ADDING(UPWARD));
  wire(maker, PIN(maker, IF_JUMPING, "false"), PIN(maker, LAUNCH, "run"));
  expect_fault(maker,
               "The wire from False of If does not belong in Run of Set Variable: y_velocity.");
  expect_ask(maker, "Drag the wire off Run to the empty ring, to take it away.");
  JW_EACH (const JwNode, node, maker->progress->match.graph->nodes)
    g_assert_false(jw_rects_meet(jw_node_rect(node), maker->advice.to.rect));
  have_it_done(maker);
  expect_ask(maker, "Drag a wire from Value on Set Variable to the empty ring.");

  /* An action of the maker's own may lie along a flow. */
  int log = add_node(maker, "log", NULL, NULL);
  wire(maker, PIN(maker, IF_JUMPING, "true"), pin(log, "run"));
  wire(maker, pin(log, "next"), PIN(maker, LAUNCH, "run"));
  expect_fault(maker, NULL);
  go_on_to(maker, THE_COIN);
  expect_the_four_flows(maker);
}

static void test_a_wrong_node_value_or_name_is_named(void) {
  g_autoptr(Maker) maker = maker_at(ADDING(MOVE));
  int wrong = add_node(maker, "move-by", NULL, NULL);
  wire(maker, PIN(maker, MOVEMENT, "next"), pin(wrong, "run"));
  expect_fault(maker, "That node is Move By, but this step needs Move Object.");
  expect_ask(maker, "Click the title of Move By.");
  maker->where.canvas.selected = wrong;
  maker->has_focus = "Logic Canvas";
  expect_ask(maker, "Press Delete to take Move By away.");

  go_on_to(maker, find_step("walking", &jw_step_variable, 0));
  JwProject *draft = jw_project_copy(maker->project);
  expect_done(jw_project_add_variable(draft, cast_id(maker, JW_CAST_PLAYER), "spede"));
  commit(maker, draft);
  expect_fault(maker,
               "“spede” does no harm, but the next steps need a variable spelt just “speed”.");
  draft = jw_project_copy(maker->project);
  expect_done(jw_project_rename_variable(draft, cast_id(maker, JW_CAST_PLAYER), "spede", "Speed"));
  commit(maker, draft);
  expect_ask(maker, "Click the number that Speed starts at.");

  go_on_to(maker, ADDING(STRIDE));
  int sum = add_node(maker, "math", "op", "divide");
  wire(maker, pin(sum, "result"), PIN(maker, NEW_X, "b"));
  expect_fault(maker, "Operation of Math: ÷ divide should be “× multiply”.");
  maker->where.canvas.edited = pin(sum, "op");
  maker->where.has_popover = true;
  maker->shows = "× multiply";
  expect_ask(maker, "Click × multiply.");
  g_assert_cmpint(go_on_to(maker, ADDING(SPEED)), ==, 1);
}

static void test_flows_out_of_turn_are_put_in_order(void) {
  g_autoptr(Maker) maker = maker_at(THE_COIN);
  JwProject *draft = jw_project_copy(maker->project);
  jw_graph_reorder_trigger(logic_in(maker, draft), PIN(maker, FALLING, "next").node, 1);
  commit(maker, draft);
  expect_ask(maker, "Click this flow’s turn, in the corner of Always.");
  g_assert_cmpint(maker->advice.at.id, ==, PIN(maker, JUMP, "next").node);
  g_assert_cmpint(go_on_to(maker, THE_COIN), ==, 1);
  expect_the_four_flows(maker);
}

static void test_the_way_to_a_node_is_shown_from_anywhere(void) {
  g_autoptr(Maker) maker = maker_at(ADDING(SPEED));
  JwSituation *where = &maker->where;
  where->tab = JW_TAB_PREVIEW;
  where->logic = jw_project_game(maker->project)->id;
  where->has_popover = true;
  expect_ask(maker, "Press Escape to close this list.");
  where->has_popover = false;
  expect_ask(maker, "Click the Logic tab.");
  where->tab = JW_TAB_LOGIC;
  maker->shows = "Show Objects";
  expect_ask(maker, "Click the arrow beside Objects.");
  maker->shows = NULL;
  expect_ask(maker, "Click Player in the list on the left.");
  where->logic = maker->advice.at.id;
  expect_ask(maker, "Drag a wire from B on Math to the empty ring.");
  /* B is on the third row of a node at 440,170. */
  g_assert_true(jw_rect_has(maker->advice.at.rect, (JwPoint){440, 170 + 28 + 4 + 2.5 * 22}));
  where->uses_keys = true;
  expect_ask(maker, "Press A to add a node here.");

  where->has_popover = where->canvas.is_adding = true;
  where->canvas.loose = (JwSidedPin){PIN(maker, STRIDE, "a")};
  expect_fault(maker, "That wire starts from the wrong place.");
  where->canvas.loose = (JwSidedPin){PIN(maker, STRIDE, "b")};
  expect_ask(maker, "Type “get speed”, and press Enter.");
  maker->is_on = "Get Variable: speed";
  g_assert_cmpstr(advice_of(maker)->at.name, ==, maker->is_on);
}

static void test_a_gap_in_the_floor_and_a_sunken_player_are_named(void) {
  g_autoptr(Maker) maker = maker_at(find_step("room", &jw_step_floor, 0));
  int room = cast_id(maker, JW_CAST_ROOM);
  maker->where.tab = JW_TAB_ROOM;
  maker->where.painted = room;
  maker->where.chosen = maker->where.tile = cast_id(maker, JW_CAST_TILE);
  expect_ask(maker, "Click the Paint tool.");
  maker->is_on = "Paint";
  /* A floor higher than the one suggested will do. */
  JwProject *draft = jw_project_copy(maker->project);
  jw_layer_paint_rectangle(jw_room_layer(jw_project_edit_room(draft, room), 0), 0, 12, 16, 12, 1);
  commit(maker, draft);
  expect_match(advice_of(maker)->fault, "The floor has a gap*");
  g_assert_cmpstr(maker->advice.at.name, ==, "Column 17, row 12");
  g_assert_cmpstr(maker->advice.to.name, ==, "Column 19, row 12");

  go_on_to(maker, ADDING(MOVEMENT));
  draft = jw_project_copy(maker->project);
  expect_done(jw_project_rename(draft, cast_id(maker, JW_CAST_PLAYER), "<b>Tom & Jo"));
  object_at(jw_project_edit_room(draft, room), 0)->y = 12 * CELL * JW_ONE;
  commit(maker, draft);
  maker->is_on = "Select";
  expect_ask(maker, "Drag <b>Tom & Jo onto the floor.");
  expect_fault(maker, "<b>Tom & Jo is not above the floor, so it has nothing to stand on.");
  have_it_done(maker);
  g_assert_cmpint(object_at(first_room(maker->project), 0)->y, ==, 11 * CELL * JW_ONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("advice", work_that_was_done_ahead_is_not_asked_for_again);
  ADD_TEST("advice", a_wrong_wire_is_named);
  ADD_TEST("advice", a_wrong_node_value_or_name_is_named);
  ADD_TEST("advice", flows_out_of_turn_are_put_in_order);
  ADD_TEST("advice", the_way_to_a_node_is_shown_from_anywhere);
  ADD_TEST("advice", a_gap_in_the_floor_and_a_sunken_player_are_named);
  return run_with_own_settings();
}
