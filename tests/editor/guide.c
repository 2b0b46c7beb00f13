/* The tutorial's lessons: doing them for the maker, and judging whatever the maker does instead. */
#include <glib/gstdio.h>
#include <pango/pango.h>

#include "editor/guide/steps.h"
#include "editor/project/assets.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"
#include "runtime/shell/script.h"
#include "tests/support/games.h"
#include "tests/support/play.h"
#include "tests/support/random_edit.h"

enum { CELL = 16, MOST_STEPS = 200 };

typedef struct {
  JwProject *project;
  JwGuideMemory *memory;
  JwProgress *progress;
  JwSituation where;
  const char *shows, *is_on, *has_focus; /* A control in each state. */
  JwAdvice advice;
} Maker;

static unsigned probe(const char *control, gpointer data) {
  const Maker *maker = data;
  unsigned state = (g_strcmp0(control, maker->is_on) ? 0 : JW_CONTROL_IS_ON) |
                   (g_strcmp0(control, maker->has_focus) ? 0 : JW_CONTROL_HAS_FOCUS);
  return state || g_strcmp0(control, maker->shows) == 0 ? state | JW_CONTROL_SHOWS : 0;
}

static void judge(Maker *maker) {
  g_clear_pointer(&maker->progress, jw_progress_free);
  maker->progress = jw_progress_new(maker->project, maker->memory, true);
}

/* Takes the draft. */
static void commit(Maker *maker, JwProject *draft) {
  jw_project_settle(draft);
  g_clear_pointer(&maker->project, jw_project_unref);
  maker->project = draft;
  judge(maker);
}

static Maker *maker_new(void) {
  Maker *maker = g_new0(Maker, 1);
  JwProject *project = jw_project_new_game();
  g_autofree char *id = g_uuid_string_random();
  expect_done(jw_part_set(jw_project_edit_part(project, jw_project_game(project)->id), "id", id));
  maker->memory = jw_guide_memory_load(project);
  maker->where = (JwSituation){.room_tab_title = "Room", .probe = probe, .data = maker};
  maker->where.object = maker->where.canvas.selected = JW_NO_ID;
  commit(maker, project);
  return maker;
}

static void maker_free(Maker *maker) {
  jw_advice_clear(&maker->advice);
  jw_progress_free(maker->progress);
  jw_guide_memory_free(maker->memory);
  jw_project_unref(maker->project);
  g_free(maker);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maker, maker_free)

static void have_it_done(Maker *maker) {
  if (jw_progress_deed(maker->progress) != JW_DEED_EDIT) {
    jw_guide_memory_add(maker->memory, maker->progress->step);
    judge(maker);
    return;
  }
  JwProject *draft = jw_project_copy(maker->project);
  jw_progress_perform(maker->progress, draft);
  commit(maker, draft);
}

/* Has every step done that comes before one. Gives how many that took. */
static int go_on_to(Maker *maker, const JwLessonStep *step) {
  int count = 0;
  for (; maker->progress->step != step; count++) {
    g_assert_cmpint(count, <, MOST_STEPS);
    have_it_done(maker);
  }
  return count;
}

static const JwLessonStep *find_step(const char *chapter, const JwStepKind *kind, JwPlanned node) {
  JW_EACH_STEP (step)
    if ((!chapter || g_str_equal(step_chapter->name, chapter)) && step->kind == kind &&
        (!node || step->node == node || (!step->node && step->wire.to == node)))
      return step;
  g_assert_not_reached();
}

#define ADDING(node) find_step(NULL, &jw_step_node, JW_PLAN_##node)
#define THE_END find_step(NULL, &jw_step_end, 0)
#define THE_COIN find_step("coin", &jw_step_asset, 0)

static Maker *maker_at(const JwLessonStep *step) {
  Maker *maker = maker_new();
  go_on_to(maker, step);
  maker->where.tab = JW_TAB_LOGIC;
  const JwAsset *player = maker->progress->cast.assets[JW_CAST_PLAYER];
  maker->where.logic = player ? player->id : JW_NO_ID;
  return maker;
}

static const JwAdvice *advice_of(Maker *maker) {
  jw_advice_clear(&maker->advice);
  maker->advice = jw_progress_advise(maker->progress, &maker->where);
  return &maker->advice;
}

static const char *ask_of(Maker *maker) {
  g_autofree char *plain = NULL;
  g_assert_true(pango_parse_markup(advice_of(maker)->ask, -1, 0, NULL, &plain, NULL, NULL));
  return lasting(plain);
}

#define expect_ask(maker, words) g_assert_cmpstr(ask_of(maker), ==, words)
#define expect_fault(maker, words) g_assert_cmpstr(advice_of(maker)->fault, ==, words)

static int cast_id(const Maker *maker, JwCastPart part) {
  return maker->progress->cast.assets[part]->id;
}

static JwGraph *logic_in(const Maker *maker, JwProject *draft) {
  return jw_project_edit_asset(draft, cast_id(maker, JW_CAST_PLAYER))->logic;
}

static JwPin pin(int node, const char *port) {
  return (JwPin){node, jw_words_intern(port)};
}

#define PIN(maker, node, port) pin((maker)->progress->match.nodes[JW_PLAN_##node]->id, port)

static void wire(Maker *maker, JwPin from, JwPin to) {
  JwProject *draft = jw_project_copy(maker->project);
  jw_graph_connect(logic_in(maker, draft), from, to);
  commit(maker, draft);
}

static int add_node(Maker *maker, const char *type, const char *field, const char *text) {
  JwProject *draft = jw_project_copy(maker->project);
  JwNode *node = jw_graph_add_node(logic_in(maker, draft), JW_NO_ID, type);
  jw_node_place(node, -500, 100 * node->id);
  if (field)
    jw_node_set(node, field, text);
  int id = node->id;
  commit(maker, draft);
  return id;
}

static Play *play_of(const JwProject *project) {
  g_autofree char *text = saved_text(project);
  return play_new(strstr(text, "<game"));
}

static char *case_text(const char *name) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "cases", name, NULL), &text,
                                    NULL, NULL));
  return text;
}

/* In the room of tests/cases/tutorial.jumpwire, the maker's logic gives that game's trace. */
static void expect_the_four_flows(const Maker *maker) {
  g_autoptr(JwProject) reference = game_in_file("cases/tutorial.jumpwire");
  JwAsset *type = jw_project_edit_asset(reference, id_of(reference, JW_ASSET_TYPE, "Player"));
  jw_graph_free(type->logic);
  type->logic = jw_graph_copy(maker->progress->cast.assets[JW_CAST_PLAYER]->logic);
  /* The values that count are those which the tutorial gave the variables. */
  g_array_set_size(
      object_at(jw_project_edit_room(reference, first_room(reference)->asset.id), 0)->values, 0);
  g_autoptr(Play) play = play_of(reference);
  g_autofree char *input = case_text("tutorial.input"), *trace = case_text("tutorial.csv");
  g_auto(GStrv) rows = g_strsplit(g_strstrip(trace), "\n", -1);
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, play->game, input, strlen(input), "input", stderr));
  g_assert_cmpuint(g_strv_length(rows), ==, 241);
  for (char **row = rows + 1; *row; row++) {
    jw_script_step(&script, play->game);
    expect_play(play, strchr(rows[0], ',') + 1, strchr(*row, ',') + 1);
  }
  jw_script_clear(&script);
}

static bool is_witnessed(Maker *maker, const char *input) {
  g_autoptr(Play) play = play_of(maker->project);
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
  g_autofree char *text = saved_text(maker->project);
  g_assert_cmpstr(play_problems(strstr(text, "<game")), ==, "");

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
  g_autoptr(Play) right = play_frames(play_of(maker->project), 3 * CELL - 1, RIGHT);
  expect_play(right, "game:score", "0");
  expect_play(play_frames(right, 3, RIGHT), "game:score", "10");
  expect_play(play_frames(right, 7 * CELL, RIGHT), "player.x,player.y", "306,208");
  g_assert_cmpint(right->game->state.location, ==, 0);
  expect_play(play_frames(right, 2 * CELL, RIGHT), "player.x,player.y,game:health", "18,208,3");
  g_assert_cmpint(right->game->state.location, ==, 1);

  /* The ledge's last column is 6, and a jump gains one cell. */
  g_autoptr(Play) up = play_frames(play_of(maker->project), 3 * CELL, LEFT);
  play_frames(play_frames(up, 1, JUMP), 600, 0);
  expect_play(up, "player.y,game:health", "192,3");

  g_autoptr(Play) left = play_frames(play_of(maker->project), 4 * CELL, LEFT);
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

static void test_a_game_that_is_opened_again_is_at_the_same_step(void) {
  const JwLessonStep *step = find_step("enemy", &jw_step_behaviour, 0);
  g_autoptr(Maker) maker = maker_at(step), other = maker_new();
  jw_guide_memory_set_open(maker->memory, true);
  have_it_done(other);
  g_autofree char *text = saved_text(maker->project);
  g_autoptr(JwProject) opened = game_from(text);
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
  g_autofree char *settings = g_dir_make_tmp("jumpwire-guide-XXXXXX", NULL);
  g_autofree char *file = g_build_filename(settings, "jumpwire", "tutorial.ini", NULL);
  g_autofree char *folder = g_path_get_dirname(file);
  g_setenv("XDG_CONFIG_HOME", settings, TRUE);
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("guide", each_step_is_done_in_one_go_and_each_play_shows_what_it_should);
  ADD_TEST("guide", the_coin_scores_the_enemy_hurts_and_the_second_room_is_reached);
  ADD_TEST("guide", ids_places_points_and_the_order_of_a_sum_do_not_matter);
  ADD_TEST("guide", whichever_node_or_wire_is_deleted_just_that_is_asked_for);
  ADD_TEST("guide", work_that_was_done_ahead_is_not_asked_for_again);
  ADD_TEST("guide", a_wrong_wire_is_named);
  ADD_TEST("guide", a_wrong_node_value_or_name_is_named);
  ADD_TEST("guide", flows_out_of_turn_are_put_in_order);
  ADD_TEST("guide", the_way_to_a_node_is_shown_from_anywhere);
  ADD_TEST("guide", a_gap_in_the_floor_and_a_sunken_player_are_named);
  ADD_TEST("guide", a_game_that_is_opened_again_is_at_the_same_step);
  ADD_TEST("guide", after_any_edits_there_is_advice_and_a_way_to_the_end);
  int status = g_test_run();
  g_remove(file);
  g_remove(folder);
  g_remove(settings);
  return status;
}
