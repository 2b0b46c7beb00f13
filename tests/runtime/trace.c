#include "runtime/shell/trace.h"
#include "tests/support/stage.h"

static Stage *two_objects(const char *second) {
  Stage *stage = stage_new(".");
  uint32_t type = stage_add_type(stage, "Thing", sketch("can_jump=1; 速さ=0.5; a,b=7"));
  stage_place(stage, "player", type, number("3"), number("-0.25"));
  stage_place(stage, second, type, number("40"), number("50"));
  stage_start(stage);
  jw_game_step(stage->game, 0);
  return stage;
}

/* The header and one row, or else the errors. */
static char *trace_of(const Stage *stage, const char *list, bool with_hash) {
  FILE *out = tmpfile();
  JwTrace trace;
  if (jw_trace_init(&trace, stage->game, list, with_hash, out)) {
    jw_trace_write_header(&trace, out);
    jw_trace_write_row(&trace, stage->game, out);
  }
  jw_trace_clear(&trace);
  return text_written_to(out);
}

static void expect_trace(const char *second, const char *list, const char *pattern) {
  g_autoptr(Stage) stage = two_objects(second);
  g_autofree char *text = trace_of(stage, list, false);
  expect_match(text, pattern);
}

static void test_positions_and_variables(void) {
  expect_trace("enemy", "player.x,player.y,enemy.x,player:can_jump",
               "frame,player.x,player.y,enemy.x,player:can_jump\n1,3,-0.25,40,1\n");
}

static void test_watching_nothing_gives_the_frames(void) {
  expect_trace("enemy", NULL, "frame\n1\n");
  expect_trace("enemy", " , ", "frame\n1\n");
}

static void test_spaces_commas_and_case_are_forgiven(void) {
  expect_trace("enemy", " player.X , enemy.y,", "frame,player.X,enemy.y\n1,3,50\n");
}

static void test_names_may_hold_anything(void) {
  expect_trace("Zoë 2", "Zoë 2:速さ", "frame,Zoë 2:速さ\n1,0.5\n");
  expect_trace("player.x", "player.x.x,player.x", "frame,player.x.x,player.x\n1,40,3\n");
  expect_trace("player2", "player2.x", "frame,player2.x\n1,40\n");
  expect_trace("Al, \"Jr\"", "Al, \"Jr\".y,player:a,b,player.x",
               "frame,\"Al, \"\"Jr\"\".y\",\"player:a,b\",player.x\n1,50,7,3\n");
}

static void test_each_unknown_name_is_explained(void) {
  expect_trace("enemy", "hero.x,player.x,player:jump",
               "Cannot watch “hero.x”: *no such object*player, enemy.\n"
               "Cannot watch “player:jump”: *no such value*player:can_jump*\n");
  expect_trace("enemy", "player", "Cannot watch “player”: *player.x, player.y*");
  expect_trace("enemy", "player.", "Cannot watch “player.”: *");
  expect_trace("enemy", "player.can_jump", "Cannot watch *player:can_jump*");
}

static void test_the_hash_is_the_last_column(void) {
  g_autoptr(Stage) stage = two_objects("enemy");
  g_autofree char *text = trace_of(stage, "player.x", true);
  expect_match(text, "frame,player.x,hash\n1,3,????????????????\n");
  g_assert_cmphex(g_ascii_strtoull(strrchr(text, ',') + 1, NULL, 16), ==,
                  jw_state_hash(&stage->game->state));
}

static void test_an_object_that_is_gone_leaves_its_field_empty(void) {
  g_autoptr(Stage) stage = two_objects("enemy");
  JwTrace trace;
  g_assert_true(jw_trace_init(&trace, stage->game, "enemy.x,player.x", false, stderr));
  jw_object_destroy(stage->game, jw_world_find(stage->game, jw_value_of("enemy")));
  FILE *out = tmpfile();
  jw_trace_write_row(&trace, stage->game, out);
  g_autofree char *row = text_written_to(out);
  g_assert_cmpstr(row, ==, "1,,3\n");
  jw_trace_clear(&trace);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("trace", positions_and_variables);
  ADD_TEST("trace", watching_nothing_gives_the_frames);
  ADD_TEST("trace", spaces_commas_and_case_are_forgiven);
  ADD_TEST("trace", names_may_hold_anything);
  ADD_TEST("trace", each_unknown_name_is_explained);
  ADD_TEST("trace", the_hash_is_the_last_column);
  ADD_TEST("trace", an_object_that_is_gone_leaves_its_field_empty);
  return g_test_run();
}
