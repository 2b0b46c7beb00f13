/* Change Controls, and the bindings that it keeps. */
#include "runtime/core/input/bindings.h"
#include "runtime/core/input/input.h"
#include "tests/nodes/players.h"

/* Keeps whether Fire is held in "v", and runs node 5 on frame 1. "done" is then 1, or 2 if it was
 * cancelled. */
#define CONFIGURE(settings)                                                         \
  "[[v=0; done=0; 1 always; 2 action-input action=fire; 3 set-variable variable=v;" \
  "1.next>3.run; 2.result>3.value; 4 timer time=1 unit=frames mode=once;"           \
  "5 configure-controller " settings "; 6 set-variable variable=done value=1;"      \
  "7 set-variable variable=done value=2; 4.next>5.run; 5.next>6.run; 5.cancelled>7.run]]"

static void expect_rebound(const Play *play, const char *lines) {
  char text[256] = "";
  g_assert_cmpuint(jw_bindings_write(play->game, text, sizeof text), ==, strlen(lines));
  g_assert_cmpstr(text, ==, lines);
}

static void test_asking_binds_the_next_press_which_does_nothing_else(void) {
  g_autoptr(Play) play = game_for(1, FIRE CONFIGURE("action=fire"));
  /* M was down before it asked. */
  expect_rows(play, "1-2 key:m\n3-4 key:k\n6 key:k\n7 key:x\n8 pad:right-trigger",
              "game:done,game:v", "0,0 0,0 1,0 1,0 1,0 1,1 1,0 1,1");
  expect_rebound(play, "1 keys k fire\n");
  g_assert_cmpint(play->game->state.input.rebinds, ==, 1);
}

static void test_asking_heeds_only_that_players_gamepad(void) {
  g_autoptr(Play) play = game_for(2, FIRE CONFIGURE("action=fire player=2"));
  expect_rows(play, "2 pad:x\n3 pad2:y", "game:done", "0 0 1");
  expect_rebound(play, "2 gamepad y fire\n");
}

static void test_escape_or_a_touch_button_cancels(void) {
  static const char *const scripts[] = {"2 key:escape\n3 key:k", "2 fire\n3 key:k"};
  FOR_EACH_ROW (i, scripts) {
    g_autoptr(Play) play = game_for(1, FIRE CONFIGURE("action=fire"));
    expect_rows(play, scripts[i], "game:done,game:v", "0,0 2,0 2,0");
    expect_rebound(play, "");
  }
}

static void test_a_key_that_is_in_use_is_taken_or_swapped(void) {
  static const struct {
    int players;
    const char *script, *lines;
  } rows[] = {{1, "2 key:a", "1 keys left left\n1 keys a fire\n"},
              {1, "2 key:space", "1 keys x,mouse-left jump\n1 keys space fire\n"},
              {2, "2 key:g", "1 keys g fire\n2 keys x,mouse-left fire\n"},
              {2, "2 pad:a", "1 gamepad b jump\n1 gamepad a fire\n"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = game_for(rows[i].players, FIRE CONFIGURE("action=fire"));
    expect_rows(play, rows[i].script, "game:done", "0 1");
    expect_rebound(play, rows[i].lines);
  }
}

static void test_one_press_answers_one_question(void) {
  g_autoptr(Play) play =
      game_for(1, "[[v=0; 1 initialise; 2 configure-controller action=left; 3 configure-controller;"
                  "4 set-variable variable=v value=1; 1.next>2.run; 2.next>3.run; 3.next>4.run]]");
  expect_rows(play, "1-3 key:j\n3 key:k", "game:v", "0 0 1");
  expect_rebound(play, "1 keys j left\n1 keys k jump\n");
}

static void test_a_question_that_is_not_waited_on_takes_no_key(void) {
  g_autoptr(Play) play = game_for(1, WATCH("key-input key=k", "result"));
  g_assert_cmpuint(jw_input_listen(play->game, 0), ==, 0);
  expect_rows(play, "2 key:k", "game:v", "0 1");
}

static void test_setting_and_resetting(void) {
  g_autoptr(Play) play = game_for(1, FIRE CONFIGURE("mode=set action=fire key=space gamepad=y"));
  expect_rows(play, "2 key:x\n3 key:space\n4 pad:y", "game:done,game:v", "1,0 1,0 1,1 1,1");
  expect_rebound(play, "1 keys space fire\n1 gamepad y fire\n");

  static const char *const rows[][2] = {
      {FIRE CONFIGURE("mode=reset action=fire"), "1 keys z jump\n2 keys z fire\n"},
      {FIRE CONFIGURE("mode=reset action=any"), "2 keys z fire\n"},
      {FIRE CONFIGURE("mode=reset action=any player=0"), ""}};
  static const char saved[] = "1 keys z jump\n1 keys z fire\n2 keys z fire";
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) other = game_for(2, rows[i][0]);
    jw_bindings_read(other->game, saved, strlen(saved));
    expect_rows(other, "", "game:done", "1");
    expect_rebound(other, rows[i][1]);
  }
}

static void test_what_cannot_be_configured_is_cancelled_with_a_warning(void) {
  static const char *const rows[][2] = {{FIRE CONFIGURE("action=any"), "*can only reset*"},
                                        {FIRE CONFIGURE("player=0"), "*can only reset*"},
                                        {FIRE CONFIGURE("player=-1"), "*Raise Players*"},
                                        {FIRE CONFIGURE("mode=set"), "*no key or button*"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = game_for(2, rows[i][0]);
    expect_rows(play, "", "game:done", "2");
    expect_warning(play, rows[i][1]);
  }
}

static void test_saved_bindings_apply_as_far_as_they_fit(void) {
  static const char saved[] =
      "1 keys z,nope,q open map\n2 keys z fire\n1 keys z gone\n1 feet z up\n"
      "\n \n0 keys z up\n1 keys nope up\n1 gamepad start Fire";
  g_autoptr(Play) play = game_for(1, "<action name='open map'/>" FIRE CONFIGURE(""));
  for (size_t size = 0; size < sizeof saved; size++) {
    g_autofree char *cut = g_memdup2(saved, MAX(size, 1));
    jw_bindings_read(play->game, cut, size);
  }
  expect_rebound(play, "1 keys z,q open map\n1 gamepad start fire\n");
  char small[4] = "...";
  g_assert_cmpuint(jw_bindings_write(play->game, small, 2), ==, 41);
  g_assert_cmpstr(small, ==, "1 .");

  g_autoptr(Play) without_rebinding = game_for(1, FIRE);
  jw_bindings_read(without_rebinding->game, saved, strlen(saved));
  expect_rebound(without_rebinding, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("rebinding", asking_binds_the_next_press_which_does_nothing_else);
  ADD_TEST("rebinding", asking_heeds_only_that_players_gamepad);
  ADD_TEST("rebinding", escape_or_a_touch_button_cancels);
  ADD_TEST("rebinding", a_key_that_is_in_use_is_taken_or_swapped);
  ADD_TEST("rebinding", one_press_answers_one_question);
  ADD_TEST("rebinding", a_question_that_is_not_waited_on_takes_no_key);
  ADD_TEST("rebinding", setting_and_resetting);
  ADD_TEST("rebinding", what_cannot_be_configured_is_cancelled_with_a_warning);
  ADD_TEST("rebinding", saved_bindings_apply_as_far_as_they_fit);
  return g_test_run();
}
