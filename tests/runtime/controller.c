#include "runtime/shell/controller.h"
#include "tests/support/expect.h"

static void set_jump(JwController *controller, bool down) {
  jw_controller_set(controller, JW_KEY_SPACE, down);
}

static void tap_jump(JwController *controller) {
  set_jump(controller, true);
  set_jump(controller, false);
}

/* One letter a frame: "J" while only that switch is down, and "." while nothing is. */
static void expect_switch(JwController *controller, JwSwitch which, const char *frames) {
  g_autofree char *sampled = g_strdup(frames);
  for (char *frame = sampled; *frame; frame++) {
    JwSample sample = jw_controller_sample(controller);
    *frame = '.';
    JW_EACH_DOWN (down, &sample)
      *frame = down == which && *frame == '.' ? 'J' : '?';
  }
  g_assert_cmpstr(sampled, ==, frames);
}

static void expect_frames(JwController *controller, const char *frames) {
  expect_switch(controller, JW_KEY_SPACE, frames);
}

static void test_a_tap_between_frames_is_one_press_and_one_release(void) {
  JwController controller = {0};
  for (JwSwitch which = 1; which < JW_SWITCH_COUNT; which++) {
    jw_controller_set(&controller, which, true);
    jw_controller_set(&controller, which, false);
    expect_switch(&controller, which, "J...");
  }
  jw_controller_turn_wheel(&controller, true);
  expect_switch(&controller, JW_KEY_WHEEL_UP, "J..");
  jw_controller_set(&controller, JW_NO_KEY, true);
  jw_controller_set(&controller, JW_SWITCH_COUNT, true);
  expect_frames(&controller, ".");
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
  for (JwSwitch which = 1; which < JW_SWITCH_COUNT; which++)
    jw_controller_set(&controller, which, true);
  jw_controller_release_all(&controller);
  expect_frames(&controller, "..");

  /* The key's release may yet arrive, once focus is back. */
  set_jump(&controller, false);
  expect_frames(&controller, "..");
  set_jump(&controller, true);
  expect_frames(&controller, "JJ");
}

static void expect_mouse(JwController *controller, int x, int y, bool is_down) {
  JwSample sample = jw_controller_sample(controller);
  g_assert_cmpint(sample.mouse_x, ==, x);
  g_assert_cmpint(sample.mouse_y, ==, y);
  g_assert_cmpint(jw_sample_has(&sample, JW_KEY_MOUSE_LEFT), ==, is_down);
}

static void test_a_click_counts_where_it_was_made(void) {
  JwController controller = {0};
  jw_controller_point(&controller, 10, 20);
  jw_controller_set(&controller, JW_KEY_MOUSE_LEFT, true);
  jw_controller_set(&controller, JW_KEY_MOUSE_LEFT, false);
  jw_controller_point(&controller, 30, 40);
  expect_mouse(&controller, 10, 20, true);
  expect_mouse(&controller, 30, 40, false);
  jw_controller_release_all(&controller);
  expect_mouse(&controller, 30, 40, false);
}

static void test_a_new_play_keeps_only_what_is_held(void) {
  JwController controller = {0};
  tap_jump(&controller);
  jw_controller_set(&controller, JW_KEY_Q, true);
  jw_controller_forget_taps(&controller);
  expect_switch(&controller, JW_KEY_Q, "JJJ");
}

static void test_buttons_do_not_wait_for_each_other(void) {
  JwController controller = {0};
  tap_jump(&controller);
  jw_controller_set(&controller, JW_KEY_RIGHT, true);
  JwSample sample = jw_controller_sample(&controller);
  g_assert_true(jw_sample_has(&sample, JW_KEY_SPACE) && jw_sample_has(&sample, JW_KEY_RIGHT));
  expect_switch(&controller, JW_KEY_RIGHT, "JJ");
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
  ADD_TEST("controller", a_click_counts_where_it_was_made);
  ADD_TEST("controller", a_new_play_keeps_only_what_is_held);
  ADD_TEST("controller", buttons_do_not_wait_for_each_other);
  ADD_TEST("controller", taps_during_a_pause_do_not_pile_up);
  return g_test_run();
}
