/* The tutorial's lessons: doing them for the maker, and telling how far a game has got. */
#include "tests/editor/maker.h"
#include "tests/support/random_edit.h"

static bool is_witnessed(Maker *maker, const char *input) {
  g_autoptr(Play) play = play_saved(maker->project);
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, play->game, input, strlen(input), "demo", stderr));
  JwSituation where = {.play = play->game};
  bool is_seen = jw_progress_witnesses(maker->progress, &where);
  for (int frame = 0; frame < 300 && !is_seen; frame++) {
    jw_script_step(&script, play->game);
    is_seen = jw_progress_witnesses(maker->progress, &where);
  }
  jw_script_clear(&script);
  return is_seen;
}

static void test_each_step_is_done_in_one_go_and_each_play_shows_what_it_should(void) {
  g_autoptr(Maker) maker = maker_new();
  JW_EACH_STEP (step) {
    bool holds_already = step->kind == &jw_step_collides || step->kind == &jw_step_turns ||
                         step->kind == &jw_step_save;
    if (holds_already || step->kind == &jw_step_end)
      continue;
    g_assert_cmpstr(maker->progress->step->why, ==, step->why);
    g_assert_false(maker->progress->has_slipped_back);
    if (step->demo) {
      g_assert_true(is_witnessed(maker, step->demo));
      g_assert_true(!*step->demo || !is_witnessed(maker, "1-300 down"));
    }
    if (step == THE_COIN)
      expect_the_four_flows(maker);
    have_it_done(maker);
  }
  g_assert_cmpint(jw_progress_deed(maker->progress), ==, JW_DEED_END);
  expect_no_problem(maker->project);

  const JwGraph *graph = maker->progress->match.graph;
  g_assert_cmpuint(graph->nodes->len, ==, JW_PLAN_COUNT - 1);
  for (JwPlanned planned = JW_PLAN_MOVEMENT; planned < JW_PLAN_COUNT; planned++) {
    g_assert_cmpfloat(maker->progress->match.nodes[planned]->x, ==, JW_PLAN[planned].place.x);
    g_assert_cmpfloat(maker->progress->match.nodes[planned]->y, ==, JW_PLAN[planned].place.y);
  }
}

/* The player starts in column 9, the coin in 13 and the enemy in 2, and the room is 20 wide. */
static void test_the_coin_scores_the_enemy_hurts_and_the_second_room_is_reached(void) {
  g_autoptr(Maker) maker = maker_at(THE_END);
  g_autoptr(Play) right = play_frames(play_saved(maker->project), 3 * CELL - 1, RIGHT);
  expect_play(right, "game:score", "0");
  expect_play(play_frames(right, 3, RIGHT), "game:score", "10");
  expect_play(play_frames(right, 7 * CELL, RIGHT), "player.x,player.y", "306,208");
  g_assert_cmpint(right->game->state.location, ==, 0);
  expect_play(play_frames(right, 2 * CELL, RIGHT), "player.x,player.y,game:health", "18,208,3");
  g_assert_cmpint(right->game->state.location, ==, 1);

  /* The ledge's last column is 6, and a jump gains one cell. */
  g_autoptr(Play) up = play_frames(play_saved(maker->project), 3 * CELL, LEFT);
  play_frames(play_frames(up, 1, JUMP), 600, 0);
  expect_play(up, "player.y,game:health", "192,3");

  g_autoptr(Play) left = play_frames(play_saved(maker->project), 4 * CELL, LEFT);
  expect_play(left, "game:health", "3");
  expect_play(play_frames(left, 4 * CELL, LEFT), "game:health", "2");
}

/* Other ids and places, A and B exchanged where they may be, and points on some wires. */
static JwGraph *disguised(const JwMatch *match, GRand *random) {
  int ids[JW_PLAN_COUNT] = {0};
  for (int i = 1; i < JW_PLAN_COUNT; i++) {
    int other = random_in(random, 1, i);
    ids[i] = ids[other];
    ids[other] = 3 * i;
  }
  JwGraph *graph = jw_graph_new();
  JW_EACH (const JwVariable, variable, match->graph->variables)
    jw_variables_add_copy(graph->variables, variable);
  JwMatch turned = {0};
  for (JwPlanned planned = JW_PLAN_MOVEMENT; planned < JW_PLAN_COUNT; planned++) {
    turned.is_swapped[planned] = JW_PLAN[planned].commutes && g_rand_boolean(random);
    JwNode *node = jw_graph_add_node(graph, ids[planned], JW_PLAN[planned].type);
    jw_node_place(node, random_in(random, -900, 900), random_in(random, -900, 900));
    JW_EACH (const JwAttribute, attribute, match->nodes[planned]->attributes)
      jw_node_set(node, jw_match_field(&turned, planned, attribute->name), attribute->text);
    if (g_str_equal(node->type_name, "always"))
      jw_node_set(node, "order", jw_number_format(planned * JW_ONE).text);
  }
  JW_EACH (const JwWire, old, match->graph->wires) {
    JwPlanned end = jw_match_part_of(match, old->to.node);
    JwPin from = {ids[jw_match_part_of(match, old->from.node)], old->from.port};
    if (random_in(random, 0, 5) == 0) {
      bool is_flow = g_str_equal(old->to.port, "run");
      int point = jw_graph_add_node(graph, JW_NO_ID, is_flow ? "reroute-flow" : "reroute")->id;
      jw_graph_connect(graph, from, pin(point, is_flow ? "run" : "value"));
      from = pin(point, is_flow ? "next" : "value");
    }
    jw_graph_connect(graph, from, pin(ids[end], jw_match_field(&turned, end, old->to.port)));
  }
  return graph;
}

static void take_logic(Maker *maker, JwGraph *graph) {
  JwProject *draft = jw_project_copy(maker->project);
  JwAsset *player = jw_project_edit_asset(draft, cast_id(maker, JW_CAST_PLAYER));
  jw_graph_free(player->logic);
  player->logic = graph;
  commit(maker, draft);
}

static void test_ids_places_points_and_the_order_of_a_sum_do_not_matter(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Maker) plain = maker_at(THE_COIN), maker = maker_at(THE_COIN);
  for (int round = 0; round < 20; round++) {
    take_logic(maker, disguised(&plain->progress->match, random));
    g_assert_true(maker->progress->step == THE_COIN);
    g_assert_null(jw_match_stray_wire(&maker->progress->match));
  }
  expect_the_four_flows(maker);
}

static void test_whichever_node_or_wire_is_deleted_just_that_is_asked_for(void) {
  g_autoptr(Maker) whole = maker_at(THE_COIN), maker = maker_at(THE_COIN);
  const JwGraph *all = whole->progress->match.graph;
  for (guint i = 0; i < all->nodes->len + all->wires->len; i++) {
    JwGraph *graph = jw_graph_copy(all);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    if (i < all->nodes->len)
      g_hash_table_add(ids, GINT_TO_POINTER(jw_graph_node_at(all, (int)i)->id));
    else
      g_array_remove_index(graph->wires, i - all->nodes->len);
    jw_graph_remove_nodes(graph, ids);
    int lost_wires = (int)(all->wires->len - graph->wires->len);
    take_logic(maker, graph);
    g_test_message("part %u: %s", i, ask_of(maker));
    g_assert_true(maker->progress->has_slipped_back);
    /* A node may need a value and a turn as well, and a flow be closed up meanwhile. */
    g_assert_cmpint(go_on_to(maker, THE_COIN), <=, i < all->nodes->len ? lost_wires + 2 : 1);
    g_assert_cmpuint(maker->progress->match.graph->nodes->len, ==, all->nodes->len);
    g_assert_cmpuint(maker->progress->match.graph->wires->len, ==, all->wires->len);
    if (i < all->nodes->len)
      expect_the_four_flows(maker);
  }
}

static void test_a_game_that_is_opened_again_is_at_the_same_step(void) {
  const JwLessonStep *step = find_step("enemy", &jw_step_behaviour, 0);
  g_autoptr(Maker) maker = maker_at(step), other = maker_new();
  jw_guide_memory_set_open(maker->memory, true);
  have_it_done(other);
  g_autoptr(JwProject) opened = reopened(maker->project);
  g_autoptr(JwGuideMemory) memory = jw_guide_memory_load(opened);
  g_autoptr(JwProgress) progress = jw_progress_new(opened, memory, true);
  g_assert_true(progress->step == step && jw_guide_memory_is_open(memory));
  g_assert_cmpint(progress->steps_done, ==, 2);

  g_autoptr(Maker) stranger = maker_new();
  g_assert_true(jw_guide_memory_is_blank(stranger->memory));
  expect_ask(stranger, "Welcome! Click Continue when you are ready.");
}

static void test_after_any_edits_there_is_advice_and_a_way_to_the_end(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Maker) maker = maker_at(THE_END);
  g_autoptr(JwProject) finished = jw_project_ref(maker->project);
  for (int round = 0; round < 30; round++) {
    JwProject *draft = jw_project_copy(finished);
    for (int edits = 0; edits < 12; edits++)
      random_edit(draft, random, random_in(random, 0, EDIT_KIND_COUNT - 1));
    commit(maker, draft);
    for (int count = 0; maker->progress->step != THE_END; count++) {
      if (count == MOST_STEPS)
        g_error("It never gets past “%s”:\n%s", maker->progress->step->why,
                saved_text(maker->project));
      const JwAsset *player = maker->progress->cast.assets[JW_CAST_PLAYER];
      maker->where.logic = player ? player->id : JW_NO_ID;
      maker->where.chosen = maker->where.painted = cast_id(maker, JW_CAST_ROOM);
      maker->where.tab = (JwTab)random_in(random, JW_TAB_ROOM, JW_TAB_LOGIC);
      g_assert_cmpstr(ask_of(maker), !=, "");
      have_it_done(maker);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("guide", each_step_is_done_in_one_go_and_each_play_shows_what_it_should);
  ADD_TEST("guide", the_coin_scores_the_enemy_hurts_and_the_second_room_is_reached);
  ADD_TEST("guide", ids_places_points_and_the_order_of_a_sum_do_not_matter);
  ADD_TEST("guide", whichever_node_or_wire_is_deleted_just_that_is_asked_for);
  ADD_TEST("guide", a_game_that_is_opened_again_is_at_the_same_step);
  ADD_TEST("guide", after_any_edits_there_is_advice_and_a_way_to_the_end);
  return run_with_own_settings();
}
