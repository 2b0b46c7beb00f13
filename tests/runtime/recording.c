/* Scripts and recordings that say more than the five buttons. */
#include "runtime/core/input/input.h"
#include "tests/runtime/parsing.h"
#include "tests/support/play.h"

#define GAME(logic)                                                                         \
  "<game width='40' height='30' players='2'><action name='fire' keys='x mouse-right'/>"     \
  "<action name='open map'/><action name='&quot;#1&quot;, p2:é'/><action name='-2'/>" logic \
  "<room name='R' columns='1' rows='1'/></game>"
#define READING(node, output) \
  "[[v=0; 1 always; 2 " node "; 3 change-variable variable=v; 1.next>3.run; 2." output ">3.by]]"
#define REBINDING                                                                               \
  "[[v=0; 1 always; 2 configure-controller action=fire; 3 mouse; 4 change-variable variable=v;" \
  "1.next>2.run; 2.next>4.run; 3.x>4.by]]"

static void expect_recording(const char *game, const char *played, const char *recorded) {
  g_autoptr(Play) play = play_new(game);
  JwScript script = {0}, recording = {0};
  g_autofree char *said = parse_script(&script, play->game, played);
  g_assert_cmpstr(said, ==, "");
  for (int frame = 1; frame <= 9; frame++) {
    jw_script_step(&script, play->game);
    g_assert_true(jw_script_record(&recording, play->game));
  }
  g_autofree char *text = jw_script_text(&recording, play->game);
  g_assert_cmpstr(text, ==, recorded);
  jw_script_clear(&script);
  jw_script_clear(&recording);
}

static void test_a_recording_holds_only_what_the_game_reads(void) {
  static const char played[] = "2-4 key:x key:q pad2:left mouse:left\n3 mouse:5,6";
  expect_recording(GAME(""), played, "2-4 fire p2:left\n");
  expect_recording(GAME(READING("mouse", "x")), played,
                   "2-4 mouse:left fire p2:left\n3 mouse:5,6\n");
  expect_recording(GAME(READING("key-input", "result")), played,
                   "2-4 key:q key:x mouse:left pad2:left\n");
}

static void test_reads_as_people_type(void) {
  static const char *const spellings[] = {
      "2 key:f1 pad1:a p1:fire p2:\"open map\" mouse:5,6",
      "2, KEY:F1, Pad:A, Fire, P2:“Open Map”, Mouse:5,6 # \"",
      "2 key: f1 pad: a \"fire\" p2: \"open map\" mouse: 5, 6#",
      "2 mouse:9,9 key:f1 pad:a fire p2:\"open map\"\n2-7 mouse:5 6"};
  FOR_EACH_ROW (i, spellings)
    expect_recording(GAME(REBINDING), spellings[i],
                     "2 key:f1 pad1:a fire p2:\"open map\" mouse:5,6\n");
  expect_recording(GAME(""), "1 \"\"\"#1\"\", p2:é\"\n2 \"-2\"",
                   "1 \"\"\"#1\"\", p2:é\"\n2 \"-2\"\n");
}

static void test_each_fault_is_named(void) {
  static const char *const rows[][2] = {
      {"1 fier", "moves.input:1: “fier” is not a button*one of the game's actions*"},
      {"1 open map", "*“open” is not a button*in quotes*"},
      {"1 \"open map", "*“\"open map” has no closing quote*"},
      {"1 \"\"", "*is not a button*"},
      {"1 p3:fire", "*“p3:fire” is for a player that the game does not have*"},
      {"1 p0:fire", "*is for a player*"},
      {"1 p2:", "*“p2:” is not a button*"},
      {"1 up key:shift", "*“key:shift” is not a key*"},
      {"1 key:", "*is not a key*"},
      {"1 pad5:a", "*“pad5:a” is for a gamepad that there cannot be*"},
      {"1 pad:z", "*“pad:z” is not a gamepad's button*"},
      {"1 mouse:5", "*“mouse:5” is not a place or a button*"},
      {"1 mouse:-1,2", "*is not a place*"},
      {"1 mouse:1.5,2", "*is not a place*"},
      {"1 mouse:0,65536", "*is not a place*"}};
  g_autoptr(Play) play = play_new(GAME(""));
  FOR_EACH_ROW (i, rows) {
    JwScript script = {0};
    g_autofree char *said = parse_script(&script, play->game, rows[i][0]);
    expect_match(said, rows[i][1]);
    jw_script_clear(&script);
  }
  expect_recording(GAME(REBINDING), "1 mouse:0,65535", "1 mouse:0,29\n");
}

/* The samples have switches that do not exist, and a mouse that strays. */
static void test_any_play_replays_to_the_same_state(void) {
  static const char *const games[] = {GAME(""), GAME(READING("mouse", "x")), GAME(REBINDING)};
  g_autoptr(GRand) random = seeded_random();
  FOR_EACH_ROW (i, games) {
    g_autoptr(Play) live = play_new(games[i]);
    g_autoptr(Play) replay = play_new(games[i]);
    JwScript recording = {0}, script = {0};
    JwSample sample = {0};
    uint64_t hashes[1500];
    FOR_EACH_ROW (frame, hashes) {
      if (random_in(random, 0, 9) == 0)
        sample = (JwSample){.mouse_x = random_in(random, -9, 49), .mouse_y = sample.mouse_x};
      for (int presses = random_in(random, -2, 3); presses > 0; presses--)
        jw_sample_set(&sample, (JwSwitch)random_in(random, 0, JW_SWITCH_COUNT - 1), true);
      jw_game_step_sample(live->game, &sample);
      g_assert_true(jw_script_record(&recording, live->game));
      hashes[frame] = jw_state_hash(&live->game->state);
    }
    g_assert_cmpint(live->game->state.input.rebinds > 0, ==, i == 2);
    g_autofree char *text = jw_script_text(&recording, live->game);
    g_autofree char *said = parse_script(&script, replay->game, text);
    g_assert_cmpstr(said, ==, "");
    FOR_EACH_ROW (frame, hashes) {
      jw_script_step(&script, replay->game);
      g_assert_cmphex(jw_state_hash(&replay->game->state), ==, hashes[frame]);
    }
    jw_script_clear(&recording);
    jw_script_clear(&script);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("recording", a_recording_holds_only_what_the_game_reads);
  ADD_TEST("recording", reads_as_people_type);
  ADD_TEST("recording", each_fault_is_named);
  ADD_TEST("recording", any_play_replays_to_the_same_state);
  return g_test_run();
}
