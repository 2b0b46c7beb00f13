#include "tests/runtime/parsing.h"
#include "tests/support/stage.h"

/* A game with just the five buttons. recording.c has the scripts that say more. */
static Stage *stage;

static JwButtons held_on(JwScript *script, uint32_t frame) {
  return jw_sample_group(jw_script_play(script, frame), JW_FIRST_ACTION_SWITCH);
}

static void expect_frames(const char *text, const JwButtons *held, uint32_t count) {
  JwScript script = {0};
  g_autofree char *said = parse_script(&script, stage->game, text);
  g_assert_cmpstr(said, ==, "");
  for (uint32_t frame = 1; frame <= count; frame++)
    g_assert_cmpuint(held_on(&script, frame), ==, held[frame - 1]);
  jw_script_clear(&script);
}

static void expect_errors(const char *text, const char *pattern) {
  JwScript script = {0};
  g_autofree char *said = parse_script(&script, stage->game, text);
  expect_match(said, pattern);
  g_assert_true(g_utf8_validate(said, -1, NULL));
  jw_script_clear(&script);
}

static void test_reads_as_people_type(void) {
  static const char *const spellings[] = {
      "2-4 right\n3 jump up\n",
      "\uFEFF2-4 right\r\n3 jump up",
      "2-4 right\r3 jump up\r",
      "2-4 RIGHT\n3 Jump uP\n",
      "2-4, right,\n3,jump,up\n",
      "# A walk ゲーム\n\n  2-4 right # 9 left\n\t\n3 jump up#hop\n#",
      "\t2 - 4\tright  \n003 jump  up jump\n",
      "2–4\u00A0right\n3 jump up\n",
      "2-4\u3000right\n3\u3000jump\u3000up\n",
      "3 up\n4 right\n3 jump\n2-3 right\n5\n",
  };
  FOR_EACH_ROW (i, spellings)
    expect_frames(spellings[i], (JwButtons[]){0, RIGHT, RIGHT | JUMP | UP, RIGHT, 0}, 5);
}

static void test_spans_add_up(void) {
  expect_frames("1-4 left\n2 left\n3 down\n", (JwButtons[]){LEFT, LEFT, LEFT | DOWN, LEFT, 0}, 5);
}

static void test_an_empty_script_holds_nothing(void) {
  expect_frames("", (JwButtons[]){0}, 1);
  expect_frames("\uFEFF", (JwButtons[]){0}, 1);
}

static void test_each_fault_is_named(void) {
  static const char *const rows[][2] = {
      {"right 10", "moves.input:1: “right 10” does not start with a frame*"},
      {"0-5 right", "moves.input:1: “0-5 right” does not start with a frame from 1*"},
      {"-5 right", "*does not start with a frame*"},
      {"5- right", "*needs a last frame*"},
      {"6-5 right", "*ends before it starts*"},
      {"5 right jmup", "moves.input:1: “jmup” is not a button*"},
      {"5 jum", "*“jum” is not a button*"},
      {"5 jumps", "*“jumps” is not a button*"},
      {"18446744073709551617 left", "*does not start with a frame*"},
  };
  FOR_EACH_ROW (i, rows)
    expect_errors(rows[i][0], rows[i][1]);
}

static void test_every_faulty_line_is_listed(void) {
  expect_errors("1 left\r\nx\r\n\r\n# note\r\n2 y\r\n",
                "moves.input:2: “x”*\nmoves.input:5: “y”*\n");
}

static void test_a_long_quote_is_cut_between_characters(void) {
  expect_errors("1 右右右右右右右右右右右右右右右右右右右右",
                "*“右右右右右右右右右右右右右” is not a button*");
}

static void test_the_last_frame(void) {
  JwScript script = {0};
  g_autofree char *said = parse_script(&script, stage->game, "2000000000 left\n2-2000000000 up");
  g_assert_cmpstr(said, ==, "");
  g_assert_cmpuint(held_on(&script, 2000000000), ==, LEFT | UP);
  jw_script_clear(&script);
  expect_errors("2000000001 left", "*from 1 to 2000000000*");
  expect_errors("1-2000000001 left", "*up to 2000000000*");
}

static char *record(uint32_t start, const JwButtons *held, uint32_t count) {
  JwScript script = {0};
  stage->game->state.frame = start;
  for (uint32_t i = 0; i < count; i++) {
    jw_game_step(stage->game, held[i]);
    g_assert_true(jw_script_record(&script, stage->game));
  }
  char *text = jw_script_text(&script, stage->game);
  jw_script_clear(&script);
  return text;
}

static void test_a_recording_joins_equal_frames(void) {
  g_autofree char *text = record(0, (JwButtons[]){0, RIGHT, RIGHT, 0, RIGHT, RIGHT | JUMP, 0}, 7);
  g_assert_cmpstr(text, ==, "2-3 right\n5 right\n6 right jump\n");
}

static void test_the_longest_line_is_written_whole(void) {
  const JwButtons all = LEFT | RIGHT | UP | DOWN | JUMP;
  g_autofree char *text = record(1999999998, (JwButtons[]){all, all}, 2);
  g_assert_cmpstr(text, ==, "1999999999-2000000000 left right up down jump\n");
}

static void test_any_recording_plays_back(void) {
  g_autoptr(GRand) random = seeded_random();
  JwButtons held[2000];
  FOR_EACH_ROW (i, held)
    held[i] = i && g_rand_boolean(random) ? held[i - 1] : (JwButtons)random_in(random, 0, 31);
  g_autofree char *text = record(0, held, G_N_ELEMENTS(held));
  expect_frames(text, held, G_N_ELEMENTS(held));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("script", reads_as_people_type);
  ADD_TEST("script", spans_add_up);
  ADD_TEST("script", an_empty_script_holds_nothing);
  ADD_TEST("script", each_fault_is_named);
  ADD_TEST("script", every_faulty_line_is_listed);
  ADD_TEST("script", a_long_quote_is_cut_between_characters);
  ADD_TEST("script", the_last_frame);
  ADD_TEST("script", a_recording_joins_equal_frames);
  ADD_TEST("script", the_longest_line_is_written_whole);
  ADD_TEST("script", any_recording_plays_back);
  stage = stage_play(".", 0, 0, "");
  int status = g_test_run();
  stage_free(stage);
  return status;
}
