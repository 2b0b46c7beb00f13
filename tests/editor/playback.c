#include "editor/ui/preview/playback/playback.h"

#include "tests/support/games.h"
#include "tests/support/play.h"

enum { SECOND = 1000000, START = 123456789, FPS = 60, SECONDS = 3 };
#define NO_DEADLINE G_MAXINT64

/* Its object's x counts the frames on which Right was held. */
static JwPlayback *walker_new(void) {
  g_autoptr(JwProject) project = game_of(
      "<object-type name='Walker'><logic>"
      "<node id='1' type='always'/><node id='2' type='controller-input'/>"
      "<node id='3' type='object-position'/><node id='4' type='math'/>"
      "<node id='5' type='move-object'/><wire from='1.next' to='5.run'/>"
      "<wire from='2.right' to='4.a'/><wire from='3.x' to='4.b'/><wire from='4.result' to='5.x'/>"
      "</logic></object-type>"
      "<room name='Hall' columns='1' rows='1'><object name='w' type='Walker' x='0' y='0'/></room>");
  JwPlayback *playback = jw_playback_new();
  jw_playback_load(playback, project);
  jw_playback_advance(playback, START, NO_DEADLINE);
  return playback;
}

static guint frame_of(JwPlayback *playback) {
  return jw_playback_game(playback)->state.frame;
}

static void test_every_monitor_sees_the_same_game(void) {
  static const int monitors[] = {30, 60, 144, 240};
  FOR_EACH_ROW (i, monitors) {
    g_autoptr(JwPlayback) playback = walker_new();
    const JwState *state = &jw_playback_game(playback)->state;
    for (gint64 draw = 1; draw <= (gint64)SECONDS * monitors[i]; draw++) {
      bool in_second_second = (draw - 1) / monitors[i] == 1;
      jw_controller_set(jw_playback_controller(playback), JW_KEY_RIGHT, in_second_second);
      jw_playback_advance(playback, START + draw * SECOND / monitors[i], NO_DEADLINE);
      g_assert_cmpint(jw_playback_selected(playback)->slots[JW_SLOT_X], ==,
                      CLAMP((int)state->frame - FPS, 0, FPS) * JW_ONE);
      if (draw % monitors[i] == 0)
        g_assert_cmpint(state->frame, ==, draw / monitors[i] * FPS);
    }
  }
}

static void test_a_pause_is_not_made_up(void) {
  g_autoptr(JwPlayback) playback = walker_new();
  jw_playback_set_paused(playback, true);
  jw_playback_advance(playback, START + SECOND, NO_DEADLINE);
  jw_playback_set_paused(playback, false);
  jw_playback_advance(playback, START + 2 * SECOND, NO_DEADLINE);
  g_assert_cmpuint(frame_of(playback), ==, 0);
  jw_playback_advance(playback, START + 2 * SECOND + SECOND / 10, NO_DEADLINE);
  g_assert_cmpuint(frame_of(playback), ==, FPS / 10);
}

static void test_a_game_that_is_out_of_time_slows_down_but_goes_on(void) {
  g_autoptr(JwPlayback) playback = walker_new();
  jw_playback_advance(playback, START + SECOND / 10, 0);
  g_assert_cmpuint(frame_of(playback), ==, 1);
}

static JwPlayback *playback_of(const char *text) {
  g_autoptr(Play) play = play_new(text);
  JwPlayback *playback = jw_playback_new();
  jw_playback_load(playback, play->project);
  return playback;
}

#define HALL(objects) "<room name='Hall' columns='1' rows='1'>" objects "</room>"
#define DIVIDES(id)                                                                       \
  "[[n=0; 1 always; 2 set-variable variable=n; " #id " math op=divide; 1.next>2.run;" #id \
  ".result>2.value]]"

static void test_a_warning_leads_to_the_graph_that_has_its_node(void) {
  g_autoptr(JwPlayback) playback = playback_of(DIVIDES(10) "<screen name='Play'>" DIVIDES(
      11) "</screen>"
          "<behaviour name='Split'>" DIVIDES(
              13) "</behaviour>"
                  "<object-type name='Rock'><use behaviour='Split'/>" DIVIDES(
                      14) "</object-type>" HALL("<object name='r' type='Rock' x='0' "
                                                "y='0'/>" DIVIDES(12)));
  jw_playback_step(playback);
  const JwProject *project = jw_playback_project(playback);
  const int assets[] = {jw_project_game(project)->id, id_of(project, JW_ASSET_SCREEN, "Play"),
                        id_of(project, JW_ASSET_ROOM, "Hall"),
                        id_of(project, JW_ASSET_BEHAVIOUR, "Split"),
                        id_of(project, JW_ASSET_TYPE, "Rock")};
  const GArray *problems = jw_playback_warnings(playback);
  g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(assets));
  FOR_EACH_ROW (i, assets) {
    g_assert_cmpint(g_array_index(problems, JwProblem, i).place.asset, ==, assets[i]);
    g_assert_cmpint(g_array_index(problems, JwProblem, i).place.item, ==, 10 + i);
  }
}

static void test_the_selection_moves_on_as_objects_come_and_go(void) {
  g_autoptr(JwPlayback) playback = playback_of(
      "<object-type name='Egg'>[[1 always; 2 spawn object-type=Chick; 3 kill; 1.next>2.run;"
      "2.next>3.run]]</object-type>"
      "<object-type name='Chick'>[[1 always; 2 kill; 1.next>2.run]]</object-type>" HALL(
          "<object name='egg' type='Egg' x='0' y='0'/>"));
  for (int64_t type = 0; type < 2; type++) {
    g_assert_cmpint(jw_playback_selected(playback)->type, ==, type);
    jw_playback_select(playback, jw_playback_selected(playback)->self);
    jw_playback_step(playback);
  }
  g_assert_null(jw_playback_selected(playback));
}

static void test_the_log_keeps_its_latest_lines_and_quit_stops_the_game(void) {
  g_autoptr(JwPlayback) playback =
      playback_of("[[1 always; 2 log text=tick; 3 timer time=201 unit=frames; 4 quit; 1.next>2.run;"
                  "5 log text=end; 3.next>5.run; 5.next>4.run]]" HALL(""));
  for (int quarter = 0; quarter < 20; quarter++)
    jw_playback_advance(playback, START + quarter * SECOND / 4, NO_DEADLINE);
  jw_playback_step(playback);
  g_assert_true(jw_playback_has_quit(playback));
  g_assert_cmpuint(frame_of(playback), ==, 201);
  guint64 written = 0;
  const GQueue *log = jw_playback_log(playback, &written);
  g_assert_cmpuint(written, ==, 202);
  g_assert_cmpuint(log->length, ==, 200);
  g_assert_cmpstr(log->head->data, ==, "3: tick");
  jw_playback_restart(playback);
  g_assert_false(jw_playback_has_quit(playback));
  g_assert_cmpuint(jw_playback_log(playback, &written)->length, ==, 0);
}

static void expect_count(JwPlayback *playback, int count) {
  const JwObject *owner = jw_game_owner(jw_playback_game(playback));
  g_assert_cmpint(owner->slots[JW_SLOT_FIRST_VARIABLE], ==, count * JW_ONE);
}

static void test_saves_last_through_restarts_and_edits_until_cleared(void) {
  g_autoptr(JwPlayback) playback =
      playback_of("<logic><variable name='n' stored='true'/><node id='1' type='always'/>"
                  "<node id='2' type='change-variable' variable='n' by='1'/>"
                  "<wire from='1.next' to='2.run'/></logic>" HALL(""));
  jw_playback_step(playback);
  jw_playback_step(playback);
  jw_playback_restart(playback);
  expect_count(playback, 2);
  jw_playback_step(playback);
  jw_playback_load(playback, jw_playback_project(playback));
  expect_count(playback, 3);
  jw_playback_step(playback);
  jw_playback_clear_saves(playback);
  expect_count(playback, 0);
  g_assert_false(jw_playback_has_saves(playback));
}

#define COUNTER                                                                            \
  "[[n=0; 1 button-pressed button=right; 2 change-variable variable=n by=1; 1.next>2.run;" \
  "3 log text=hop; 2.next>3.run]]" HALL("")

static void step_holding(JwPlayback *playback, int frames, bool right) {
  jw_controller_set(jw_playback_controller(playback), JW_KEY_RIGHT, right);
  while (frames--)
    jw_playback_step(playback);
}

static void play_for(JwPlayback *playback, int frames) {
  jw_playback_set_paused(playback, false);
  for (gint64 frame = 0; frame <= frames; frame++)
    jw_playback_advance(playback, START + frame * SECOND / FPS, NO_DEADLINE);
}

static guint lines_of(JwPlayback *playback) {
  guint64 written = 0;
  return jw_playback_log(playback, &written)->length;
}

static void test_a_step_follows_the_recording_and_play_drops_it(void) {
  g_autoptr(JwPlayback) playback = playback_of(COUNTER);
  for (int i = 0; i < 6; i++)
    step_holding(playback, 2, i % 2 == 0); /* Pressed on frames 1, 5 and 9. */
  jw_playback_seek(playback, 4);
  expect_count(playback, 1);
  jw_playback_step(playback);
  expect_count(playback, 2);
  g_assert_cmpuint(lines_of(playback), ==, 3);
  g_assert_cmpuint(jw_history_last(jw_playback_history(playback)), ==, 12);
  play_for(playback, 5);
  expect_count(playback, 2);
  g_assert_cmpuint(lines_of(playback), ==, 2);
  g_assert_cmpuint(jw_history_last(jw_playback_history(playback)), ==, 10);
}

static void test_a_script_plays_until_it_ends_or_the_maker_takes_over(void) {
  g_autoptr(JwPlayback) playback = playback_of(COUNTER);
  JwScript script = {0}, played = {0};
  const char text[] = "2 right\n6 right\n10 right\n";
  g_assert_true(
      jw_script_parse(&script, jw_playback_game(playback), text, strlen(text), "", stderr));
  g_assert_true(jw_playback_play_script(playback, &script, 12, 0));
  play_for(playback, 30);
  g_assert_cmpuint(frame_of(playback), ==, 12);
  expect_count(playback, 3);
  g_assert_cmpint(jw_playback_script(playback, &played), ==, JW_PLAY_IS_PURE);
  g_assert_cmpuint(played.count, ==, 3);
  jw_playback_seek(playback, 3);
  play_for(playback, 4);
  expect_count(playback, 2);
  jw_playback_play_script(playback, &script, 12, 4);
  g_assert_cmpuint(frame_of(playback), ==, 4);
  g_assert_true(jw_playback_is_paused(playback) && jw_playback_follows_script(playback));
  jw_controller_set(jw_playback_controller(playback), JW_KEY_LEFT, true);
  play_for(playback, 30);
  g_assert_cmpuint(frame_of(playback), ==, 34);
  expect_count(playback, 1);
  jw_script_clear(&script);
  jw_script_clear(&played);
}

static void test_slow_motion_runs_fewer_frames(void) {
  g_autoptr(JwPlayback) playback = walker_new();
  jw_playback_set_slowness(playback, 4);
  play_for(playback, FPS);
  g_assert_cmpuint(frame_of(playback), ==, FPS / 4);
}

static void test_a_moment_shows_until_the_play_moves(void) {
  g_autoptr(JwPlayback) playback = playback_of(COUNTER);
  step_holding(playback, 1, true);
  JwState moment = {0};
  g_assert_true(jw_state_copy(&moment, &jw_playback_game(playback)->state));
  moment.objects[0]->slots[JW_SLOT_FIRST_VARIABLE] = 7 * JW_ONE;
  jw_playback_show_moment(playback, &moment);
  jw_state_clear(&moment);
  expect_count(playback, 7);
  /* Entering the value that shows is no change. */
  expect_done(jw_playback_set_value(playback, jw_game_owner(jw_playback_game(playback))->self,
                                    JW_SLOT_FIRST_VARIABLE, "7"));
  jw_playback_step(playback);
  expect_count(playback, 1);
}

/* Gives node 2 of the game's logic another value in one field. */
static void edit_field(JwPlayback *playback, const char *field, const char *text) {
  g_autoptr(JwProject) draft = jw_project_copy(jw_playback_latest(playback));
  JwGraph *logic = jw_project_edit_asset(draft, jw_project_game(draft)->id)->logic;
  jw_node_set(jw_graph_node_at(logic, jw_graph_node_index(logic, 2)), field, text);
  jw_playback_load(playback, draft);
}

static JwPurity purity_of(JwPlayback *playback) {
  JwScript script = {0};
  JwPurity purity = jw_playback_script(playback, &script);
  jw_script_clear(&script);
  return purity;
}

static void test_the_past_keeps_its_game_and_play_goes_on_in_todays(void) {
  g_autoptr(JwPlayback) playback =
      playback_of("[[n=0; 1 always; 2 change-variable variable=n by=1; 1.next>2.run]]" HALL(""));
  play_for(playback, 10);
  edit_field(playback, "by", "1.0");
  edit_field(playback, "variable", "missing");
  play_for(playback, 10);
  g_assert_cmpuint(jw_playback_errors(playback)->len, ==, 1);
  edit_field(playback, "variable", "n");
  expect_count(playback, 10);
  g_assert_cmpint(purity_of(playback), ==, JW_PLAY_IS_PURE);
  edit_field(playback, "by", "100");
  play_for(playback, 2);
  expect_count(playback, 210);
  g_assert_cmpint(purity_of(playback), ==, JW_PLAY_WAS_EDITED);
  jw_playback_seek(playback, 8);
  step_holding(playback, 3, false);
  expect_count(playback, 110);
  jw_playback_seek(playback, 5);
  edit_field(playback, "by", "1000");
  g_assert_cmpuint(jw_history_last(jw_playback_history(playback)), ==, 12);
  play_for(playback, 1);
  expect_count(playback, 1005);
  expect_done(jw_playback_set_value(playback, jw_game_owner(jw_playback_game(playback))->self,
                                    JW_SLOT_FIRST_VARIABLE, "7"));
  play_for(playback, 2);
  jw_playback_seek(playback, 7);
  expect_count(playback, 1007);
  jw_playback_seek(playback, 0);
  play_for(playback, 1);
  expect_count(playback, 1000);
  g_assert_cmpint(purity_of(playback), ==, JW_PLAY_IS_PURE);
}

static void test_play_from_here_passes_the_title_and_is_repeated(void) {
  g_autoptr(JwPlayback) playback = playback_of(
      "<tile id='1' name='Rock' collision='top'/><object-type name='Hero'/>"
      "<screen name='Title' game-window='none'/><screen name='Play'/>"
      "<room name='Cave' columns='2' rows='2'><layer name='Ground'>0 0 1 1</layer></room>"
      "<room name='Spare' columns='1' rows='1'/>" HALL(
          "<object name='hero' type='Hero' x='0' y='0' player='true'/>") "<map "
                                                                         "start='In'><location "
                                                                         "name='In' room='Hall' "
                                                                         "x='0' y='0'/>"
                                                                         "<location name='Deep' "
                                                                         "room='Cave' x='900' "
                                                                         "y='0'/></map>");
  const JwProject *project = jw_playback_latest(playback);
  JwStartPlace place = {true, id_of(project, JW_ASSET_ROOM, "Spare"), 12 * JW_ONE, 9 * JW_ONE};
  expect_refusal(jw_playback_play_from(playback, place), "This room is in no location*");
  place.room = id_of(project, JW_ASSET_ROOM, "Cave");
  expect_done(jw_playback_play_from(playback, place));
  jw_playback_restart(playback);
  jw_playback_step(playback);
  const JwGame *game = jw_playback_game(playback);
  g_assert_cmpstr(jw_game_room(game)->name, ==, "Cave");
  g_assert_cmpstr(jw_game_screen(game)->name, ==, "Play");
  g_assert_cmpint(jw_world_player(game)->slots[JW_SLOT_X], ==, 7 * JW_ONE);
  g_assert_cmpint(jw_world_player(game)->slots[JW_SLOT_Y], ==, 0); /* Lifted out of the rock. */
  g_assert_cmpint(purity_of(playback), ==, JW_PLAY_BEGAN_ELSEWHERE);
  g_autoptr(JwPlayback) empty = playback_of(HALL(""));
  place.room = id_of(jw_playback_latest(empty), JW_ASSET_ROOM, "Hall");
  expect_refusal(jw_playback_play_from(empty, place), "There is no player*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("playback", every_monitor_sees_the_same_game);
  ADD_TEST("playback", a_pause_is_not_made_up);
  ADD_TEST("playback", a_game_that_is_out_of_time_slows_down_but_goes_on);
  ADD_TEST("playback", a_warning_leads_to_the_graph_that_has_its_node);
  ADD_TEST("playback", the_selection_moves_on_as_objects_come_and_go);
  ADD_TEST("playback", the_log_keeps_its_latest_lines_and_quit_stops_the_game);
  ADD_TEST("playback", saves_last_through_restarts_and_edits_until_cleared);
  ADD_TEST("playback", a_step_follows_the_recording_and_play_drops_it);
  ADD_TEST("playback", a_script_plays_until_it_ends_or_the_maker_takes_over);
  ADD_TEST("playback", slow_motion_runs_fewer_frames);
  ADD_TEST("playback", a_moment_shows_until_the_play_moves);
  ADD_TEST("playback", the_past_keeps_its_game_and_play_goes_on_in_todays);
  ADD_TEST("playback", play_from_here_passes_the_title_and_is_repeated);
  return g_test_run();
}
