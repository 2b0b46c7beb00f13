#include "runtime/shell/controller.h"
#include "tests/support/expect.h"

static void set_jump(JwController *controller, bool down) {
  jw_controller_set(controller, JW_BUTTON_JUMP, JW_SOURCE_MAIN_KEY, down);
}

static void tap_jump(JwController *controller) {
  set_jump(controller, true);
  set_jump(controller, false);
}

/* One letter a frame: "J" while only Jump is held, and "." while nothing is. */
static void expect_frames(JwController *controller, const char *frames) {
  g_autofree char *sampled = g_strdup(frames);
  for (char *frame = sampled; *frame; frame++) {
    JwButtons held = jw_controller_sample(controller);
    *frame = held == JUMP ? 'J' : held ? '?' : '.';
  }
  g_assert_cmpstr(sampled, ==, frames);
}

static void test_a_tap_between_frames_is_one_press_and_one_release(void) {
  JwController controller = {0};
  tap_jump(&controller);
  expect_frames(&controller, "J...");
}

static void test_a_release_and_press_between_frames_is_seen(void) {
  JwController controller = {0};
  set_jump(&controller, true);
  expect_frames(&controller, "JJ");
  set_jump(&controller, false);
  set_jump(&controller, true);
  expect_frames(&controller, ".JJ");
}

static void test_auto_repeat_changes_nothing(void) {
  JwController controller = {0};
  for (int i = 0; i < 4; i++)
    set_jump(&controller, true);
  expect_frames(&controller, "JJJJ");
  set_jump(&controller, false);
  set_jump(&controller, false);
  expect_frames(&controller, "...");
}

static void test_losing_focus_releases_on_the_next_frame(void) {
  JwController controller = {0};
  set_jump(&controller, true);
  expect_frames(&controller, "J");
  jw_controller_set(&controller, JW_BUTTON_LEFT, JW_SOURCE_LETTER_KEY, true);
  jw_controller_release_all(&controller);
  expect_frames(&controller, "..");

  /* The key's release may yet arrive, once focus is back. */
  set_jump(&controller, false);
  expect_frames(&controller, "..");
  set_jump(&controller, true);
  expect_frames(&controller, "JJ");
}

static void test_a_button_is_held_while_any_source_holds_it(void) {
  JwController controller = {0};
  set_jump(&controller, true);
  jw_controller_set(&controller, JW_BUTTON_JUMP, JW_SOURCE_GAMEPADS, true);
  set_jump(&controller, false);
  expect_frames(&controller, "JJJ");
  jw_controller_set(&controller, JW_BUTTON_JUMP, JW_SOURCE_GAMEPADS, false);
  expect_frames(&controller, ".");
}

static void test_buttons_do_not_wait_for_each_other(void) {
  JwController controller = {0};
  tap_jump(&controller);
  jw_controller_set(&controller, JW_BUTTON_RIGHT, JW_SOURCE_MAIN_KEY, true);
  g_assert_cmpuint(jw_controller_sample(&controller), ==, RIGHT | JUMP);
  g_assert_cmpuint(jw_controller_sample(&controller), ==, RIGHT);
}

static void test_taps_during_a_pause_do_not_pile_up(void) {
  JwController controller = {0};
  for (int i = 0; i < 300; i++)
    tap_jump(&controller);
  expect_frames(&controller, "J....");
  for (int i = 0; i < 300; i++)
    tap_jump(&controller);
  set_jump(&controller, true);
  expect_frames(&controller, "J.JJJ");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("controller", a_tap_between_frames_is_one_press_and_one_release);
  ADD_TEST("controller", a_release_and_press_between_frames_is_seen);
  ADD_TEST("controller", auto_repeat_changes_nothing);
  ADD_TEST("controller", losing_focus_releases_on_the_next_frame);
  ADD_TEST("controller", a_button_is_held_while_any_source_holds_it);
  ADD_TEST("controller", buttons_do_not_wait_for_each_other);
  ADD_TEST("controller", taps_during_a_pause_do_not_pile_up);
  return g_test_run();
}
