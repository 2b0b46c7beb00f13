/* Breakpoints, stepping by node and what has ever run, on Preview's playback. */
#include "editor/ui/preview/inspect/inspection.h"

#include "tests/support/games.h"
#include "tests/support/pieces.h"
#include "tests/support/sketch.h"

typedef struct {
  JwProject *project;
  JwPlayback *playback;
  JwInspection *inspection;
} Session;

static Session session_of(JwProject *project) {
  JwPlayback *playback = jw_playback_new();
  Session session = {project, playback, jw_inspection_of(playback)};
  jw_playback_load(playback, project);
  return session;
}

static Session session_from(const char *text) {
  g_autoptr(Play) play = play_new(text);
  return session_of(jw_project_ref(play->project));
}

static Session tutorial(void) {
  return session_of(game_in_file("cases/tutorial.jumpwire"));
}

static void session_clear(Session *session) {
  g_object_unref(session->playback);
  jw_project_unref(session->project);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_clear)

static const JwAsset *asset_of(const Session *it, const char *name) {
  JW_EACH_ASSET (asset, it->project)
    if (g_strcmp0(asset->name, name) == 0)
      return asset;
  g_assert_not_reached();
}

static void set_breakpoint(const Session *it, const char *name, int node, const char *condition) {
  const JwAsset *asset = asset_of(it, name);
  jw_breakpoints_set(jw_inspection_breakpoints(it->inspection), asset->id,
                     jw_graph_node(asset->logic, node), condition);
  jw_inspection_note_breakpoints(it->inspection);
}

/* The frame, and at a stop the node, after the Subgraph node that it is in. */
static const char *where(const Session *it) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%u", jw_playback_game(it->playback)->state.frame);
  const JwStop *stop = jw_inspection_stop(it->inspection);
  const JwOrigin *origin = stop ? jw_stop_deed(stop)->actor->origin : NULL;
  if (origin && origin->use)
    g_string_append_printf(text, " at %d/%d", origin->use->node, origin->node);
  else if (origin)
    g_string_append_printf(text, " at %d", origin->node);
  return lasting(text->str);
}

/* As the Play button does, for at most so many frames. */
static const char *play_on(const Session *it, int frames) {
  if (!jw_playback_ask_to_resume(it->playback, false))
    return where(it);
  while (frames-- && !jw_inspection_stop(it->inspection))
    jw_playback_step(it->playback);
  return where(it);
}

static gint64 shown_slot(const Session *it, int slot) {
  return jw_number_whole(jw_inspection_subject(it->inspection)->slots[slot]);
}

enum { CAN_JUMP = JW_SLOT_FIRST_VARIABLE + 1, Y_VELOCITY };

static void test_it_pauses_before_the_node_acts(void) {
  g_auto(Session) it = tutorial();
  set_breakpoint(&it, "Player", 31, NULL);
  g_assert_cmpstr(play_on(&it, 50), ==, "10 at 31");
  g_assert_true(jw_playback_is_paused(it.playback));
  g_assert_cmpint(shown_slot(&it, CAN_JUMP), ==, 0);
  g_assert_cmpint(shown_slot(&it, Y_VELOCITY), ==, 9);

  const char *const steps[] = {"10 at 12", "10 at 18", "10 at 25",
                               "10 at 26", "10 at 27", "11 at 1"};
  FOR_EACH_ROW (i, steps) {
    g_assert_true(jw_inspection_step_node(it.inspection));
    g_assert_cmpstr(where(&it), ==, steps[i]);
    g_assert_cmpint(shown_slot(&it, CAN_JUMP), ==, 1);
    g_assert_cmpint(shown_slot(&it, Y_VELOCITY), ==, i < 4 ? 9 : 10);
  }
  g_assert_false(jw_playback_ask_to_resume(it.playback, true));
  g_assert_cmpstr(where(&it), ==, "11");

  g_auto(Session) plain = tutorial();
  play_on(&plain, 11);
  g_assert_cmphex(jw_state_hash(&jw_playback_game(it.playback)->state), ==,
                  jw_state_hash(&jw_playback_game(plain.playback)->state));
  g_assert_cmpstr(play_on(&it, 50), ==, "12 at 31");
  jw_playback_seek(it.playback, 12);
  g_assert_cmpstr(where(&it), ==, "12");
}

/* Before frame n it is at 100 + 0 + 1 + ... + (n - 2), and its speed is n - 1. */
static void test_conditions(void) {
  static const struct {
    int node;
    const char *condition, *stop;
  } cases[] = {
      {11, "y >= 106", "5 at 11"},
      {11, "input.y >= 106", "4 at 11"},
      {26, "y_velocity = 6 and by = 1", "7 at 26"},
      {28, "down", "10 at 28"},
      {9, "max(B, 2) > 2", "4 at 9"},
      {28, "up", "20"},
      {26, "1 / 0", "20"},
      {26, "renamed", "1 at 26"},
  };
  FOR_EACH_ROW (i, cases) {
    g_auto(Session) it = tutorial();
    set_breakpoint(&it, "Player", cases[i].node, cases[i].condition);
    g_assert_cmpstr(play_on(&it, 20), ==, cases[i].stop);
    const JwStop *stop = jw_inspection_stop(it.inspection);
    g_assert_cmpstr(stop ? stop->unknown : NULL, ==,
                    g_str_equal(cases[i].condition, "renamed") ? "renamed" : NULL);
  }
}

static void test_faulty_conditions(void) {
  g_autoptr(JwGraph) graph = sketch("speed=1; t:text=hi; 1 move-by;");
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, &(JwScope){0});
  static const char *const cases[][2] = {
      {"speed > x + input.y", "(done)"},
      {"sped > 1", "“sped” is not a variable here*Did you mean “speed”?"},
      {"t = 1", "The variable “t” does not hold a number*"},
      {"object", "“object” is not a number*"},
      {"speed >", "The condition *"},
  };
  const JwNode *node = jw_graph_node(graph, 1);
  FOR_EACH_ROW (i, cases)
    expect_refusal(jw_condition_fault(cases[i][0], node, 0, types, graph->variables), cases[i][1]);
  g_autofree char *ports = jw_condition_ports(node, 0, types);
  g_assert_cmpstr(ports, ==, "input.x, input.y");
}

static const char SHARED[] =
    "<subgraph name='S'>[[calls=0; 1 flow-in; 2 input name=Size; 3 change-variable variable=calls;"
    "4 flow-out; 1.next>3.run; 2.value>3.by; 3.next>4.run;]]</subgraph>"
    "<behaviour name='B'>[[n=5; 1 always; 2 subgraph subgraph=S size=1; 3 subgraph subgraph=S "
    "size=10; 4 initialise; 1.next>2.run; 2.next>3.run;]]</behaviour>"
    "<object-type name='T'><use behaviour='B'/></object-type>" ROOM(PLACED("a", "T", "")
                                                                        PLACED("b", "T", "x='20'"));

static void test_each_use_and_each_object(void) {
  g_auto(Session) it = session_from(SHARED);
  set_breakpoint(&it, "S", 3, NULL);
  const char *const stops[] = {"1 at 2/3", "1 at 3/3", "1 at 2/3", "1 at 3/3", "2 at 2/3"};
  FOR_EACH_ROW (i, stops) {
    g_assert_cmpstr(play_on(&it, 5), ==, stops[i]);
    g_assert_cmpint(shown_slot(&it, JW_SLOT_X), ==, i / 2 == 1 ? 20 : 0);
  }
  set_breakpoint(&it, "S", 3, "calls = 30 and n = 5 and x > 0");
  g_assert_cmpstr(play_on(&it, 9), ==, "4 at 3/3");
  g_array_set_size(jw_inspection_breakpoints(it.inspection), 0);
  set_breakpoint(&it, "B", 3, NULL);
  g_assert_cmpstr(play_on(&it, 9), ==, "5 at 3");
  g_assert_true(jw_inspection_step_node(it.inspection));
  g_assert_cmpstr(where(&it), ==, "5 at 3/1");
  set_breakpoint(&it, "B", 4, NULL);
  jw_playback_restart(it.playback);
  g_assert_cmpstr(where(&it), ==, "0 at 4");
}

static void test_a_breakpoint_lasts_through_an_edit(void) {
  g_auto(Session) it = tutorial();
  set_breakpoint(&it, "Player", 31, NULL);
  g_autoptr(JwProject) edited = jw_project_copy(it.project);
  JwGraph *graph = jw_project_edit_asset(edited, asset_of(&it, "Player")->id)->logic;
  jw_node_set(jw_graph_node(graph, 26), "by", "10");
  jw_playback_load(it.playback, edited);
  /* It falls 0, 10, 10 and 10, and the next 10 would pass the floor, 36 below. */
  g_assert_cmpstr(play_on(&it, 50), ==, "5 at 31");
}

static bool never_ran(const Session *it, int node, int exit) {
  while (jw_inspection_past(it->inspection) == JW_PAST_PENDING)
    g_main_context_iteration(NULL, TRUE);
  const JwAsset *player = asset_of(it, "Player");
  return jw_inspection_never_ran(it->inspection, jw_venue(NULL, player->id, JW_NO_ID),
                                 jw_graph_node(player->logic, node), exit);
}

static void test_what_never_ran_is_true_when_looking_begins_late_and_after_a_rewind(void) {
  g_auto(Session) it = tutorial();
  play_on(&it, 15);
  jw_controller_set(jw_playback_controller(it.playback), JW_KEY_SPACE, true);
  play_on(&it, 3);
  jw_controller_release_all(jw_playback_controller(it.playback));
  jw_inspection_set_looking(it.inspection, true);
  play_on(&it, 2);
  g_assert_cmpint(jw_inspection_past(it.inspection), ==, JW_PAST_PENDING);
  g_assert_false(never_ran(&it, 19, -1));
  g_assert_false(never_ran(&it, 18, 0));
  g_assert_true(never_ran(&it, 30, 1));

  jw_playback_seek(it.playback, 9);
  g_assert_true(never_ran(&it, 19, -1) && never_ran(&it, 28, -1));
  jw_playback_seek(it.playback, 10);
  g_assert_false(never_ran(&it, 28, -1));
  jw_playback_set_paused(it.playback, false);
  for (gint64 now = 0; jw_playback_game(it.playback)->state.frame < 25; now += 20000)
    jw_playback_advance(it.playback, now, G_MAXINT64);
  g_assert_true(never_ran(&it, 19, -1) && never_ran(&it, 18, 0));
  g_assert_false(never_ran(&it, 31, -1));
}

static void test_a_paused_glance_is_of_that_frame_alone(void) {
  g_auto(Session) it = tutorial();
  jw_inspection_set_looking(it.inspection, true);
  play_on(&it, 12);
  const JwAsset *player = asset_of(&it, "Player");
  const JwVenue *venue = jw_venue(NULL, player->id, JW_NO_ID);
  g_assert_nonnull(
      jw_glance_at(jw_inspection_glance(it.inspection), venue, jw_graph_node(player->logic, 31)));
  jw_playback_seek(it.playback, 4);
  const JwGlance *glance = jw_inspection_glance(it.inspection);
  g_assert_null(jw_glance_at(glance, venue, jw_graph_node(player->logic, 31)));
  g_autofree char *sum = jw_port_glance_words(
      &jw_glance_at(glance, venue, jw_graph_node(player->logic, 9))->outputs[0]);
  g_assert_cmpstr(sum, ==, "106");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
  ADD_TEST("inspection", it_pauses_before_the_node_acts);
  ADD_TEST("inspection", conditions);
  ADD_TEST("inspection", faulty_conditions);
  ADD_TEST("inspection", each_use_and_each_object);
  ADD_TEST("inspection", a_breakpoint_lasts_through_an_edit);
  ADD_TEST("inspection", what_never_ran_is_true_when_looking_begins_late_and_after_a_rewind);
  ADD_TEST("inspection", a_paused_glance_is_of_that_frame_alone);
  return g_test_run();
}
