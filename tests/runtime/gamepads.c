#include <SDL.h>

#include "runtime/desktop/gamepads.h"
#include "tests/support/expect.h"

typedef struct {
  JwGamepads *gamepads;
  JwController controller;
  int real_pads; /* Whatever is plugged into this computer. */
} Desk;

#define BIT(button) (1U << JW_PAD_##button)

/* What is held on all the gamepads together. */
static uint32_t next_frame(Desk *desk) {
  jw_gamepads_poll(desk->gamepads, &desk->controller);
  JwSample sample = jw_controller_sample(&desk->controller);
  uint32_t held = 0;
  for (uint32_t pad = 0; pad < JW_MOST_PLAYERS; pad++)
    held |= jw_sample_group(&sample, jw_pad_switch(pad, 0));
  return held;
}

static Desk open_desk(void) {
  Desk desk = {jw_gamepads_open()};
  g_assert_nonnull(desk.gamepads);
  next_frame(&desk);
  desk.real_pads = jw_gamepads_count(desk.gamepads);
  return desk;
}

static void close_desk(Desk *desk) {
  jw_gamepads_close(desk->gamepads);
  SDL_Quit();
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, close_desk)

static SDL_Joystick *attach(void) {
  int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  g_assert_cmpint(index, >=, 0);
  return SDL_JoystickOpen(index);
}

static SDL_Joystick *plug_in(Desk *desk) {
  SDL_Joystick *pad = attach();
  jw_gamepads_poll(desk->gamepads, &desk->controller);
  return pad;
}

static void unplug(SDL_Joystick *pad) {
  int index = 0;
  while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad))
    index++;
  SDL_JoystickClose(pad);
  g_assert_cmpint(SDL_JoystickDetachVirtual(index), ==, 0);
}

static void test_each_button_has_its_name(void) {
  static const char *const rows[][2] = {{"a", "a"},
                                        {"b", "b"},
                                        {"x", "x"},
                                        {"y", "y"},
                                        {"back", "back"},
                                        {"start", "start"},
                                        {"guide", ""},
                                        {"leftstick", "stick-click"},
                                        {"rightstick", "right-stick-click"},
                                        {"leftshoulder", "left-shoulder"},
                                        {"rightshoulder", "right-shoulder"},
                                        {"dpup", "up"},
                                        {"dpdown", "down"},
                                        {"dpleft", "left"},
                                        {"dpright", "right"}};
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pad = plug_in(&desk);
  FOR_EACH_ROW (i, rows) {
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(rows[i][0]);
    uint32_t named = jw_control_named(JW_GAMEPAD, rows[i][1], strlen(rows[i][1]));
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    g_assert_cmphex(next_frame(&desk), ==, *rows[i][1] ? 1U << named : 0);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    g_assert_cmphex(next_frame(&desk), ==, 0);
  }
}

static void test_sticks_and_triggers_count_past_half_way(void) {
  /* A virtual trigger rests at the bottom of its axis. */
  static const int rows[][4] = {
      {SDL_CONTROLLER_AXIS_LEFTX, -32768, BIT(STICK_LEFT)},
      {SDL_CONTROLLER_AXIS_LEFTX, 16000, 0},
      {SDL_CONTROLLER_AXIS_LEFTX, 17000, BIT(STICK_RIGHT)},
      {SDL_CONTROLLER_AXIS_LEFTY, -16000, 0},
      {SDL_CONTROLLER_AXIS_LEFTY, -17000, BIT(STICK_UP)},
      {SDL_CONTROLLER_AXIS_LEFTY, 23000, BIT(STICK_DOWN)},
      {SDL_CONTROLLER_AXIS_RIGHTX, -17000, BIT(RIGHT_STICK_LEFT)},
      {SDL_CONTROLLER_AXIS_RIGHTX, 17000, BIT(RIGHT_STICK_RIGHT)},
      {SDL_CONTROLLER_AXIS_RIGHTY, -17000, BIT(RIGHT_STICK_UP)},
      {SDL_CONTROLLER_AXIS_RIGHTY, 17000, BIT(RIGHT_STICK_DOWN)},
      {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767, BIT(LEFT_TRIGGER), -32768},
      {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1000, 0, -32768},
      {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1000, BIT(RIGHT_TRIGGER), -32768}};
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pad = plug_in(&desk);
  FOR_EACH_ROW (i, rows) {
    SDL_JoystickSetVirtualAxis(pad, rows[i][0], (Sint16)rows[i][1]);
    g_assert_cmphex(next_frame(&desk), ==, rows[i][2]);
    SDL_JoystickSetVirtualAxis(pad, rows[i][0], (Sint16)rows[i][3]);
    g_assert_cmphex(next_frame(&desk), ==, 0);
  }
}

static void expect_number(Desk *desk, SDL_Joystick *pad, int place) {
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
  next_frame(desk);
  g_assert_cmpuint(jw_sample_next(&desk->controller.sampled, 0), ==,
                   jw_pad_switch((uint32_t)(desk->real_pads + place) % 4, JW_PAD_X));
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_RELEASED);
  next_frame(desk);
}

static void test_a_pad_takes_the_first_free_number_and_keeps_it(void) {
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pads[5];
  FOR_EACH_ROW (i, pads)
    expect_number(&desk, pads[i] = plug_in(&desk), (int)i);
  unplug(pads[1]);
  expect_number(&desk, pads[2], 2);
  expect_number(&desk, plug_in(&desk), 1);
}

static void test_a_tap_between_polls_is_one_press_and_one_release(void) {
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pad = plug_in(&desk);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickUpdate();
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
  g_assert_cmpuint(next_frame(&desk), ==, BIT(A));
  g_assert_cmpuint(next_frame(&desk), ==, 0);
  g_assert_cmpuint(next_frame(&desk), ==, 0);
}

static void test_unplugging_releases_only_what_that_pad_held(void) {
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *first = plug_in(&desk), *second = plug_in(&desk);
  g_assert_cmpint(jw_gamepads_count(desk.gamepads), ==, desk.real_pads + 2);
  SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, 32767);
  SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  g_assert_cmpuint(next_frame(&desk), ==, BIT(STICK_RIGHT) | BIT(A));
  unplug(first);
  g_assert_cmpuint(next_frame(&desk), ==, BIT(A));
  unplug(second);
  g_assert_cmpuint(next_frame(&desk), ==, 0);
  g_assert_cmpint(jw_gamepads_count(desk.gamepads), ==, desk.real_pads);
}

static void test_a_pad_can_come_and_go_any_number_of_times(void) {
  g_auto(Desk) desk = open_desk();
  for (int i = 0; i < 40; i++) {
    SDL_Joystick *pad = plug_in(&desk);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    g_assert_cmpuint(next_frame(&desk), ==, BIT(UP));
    unplug(pad);
    g_assert_cmpuint(next_frame(&desk), ==, 0);
  }
}

static void test_pads_beyond_sixteen_are_left_out(void) {
  g_auto(Desk) desk = open_desk();
  for (int count = desk.real_pads + 1; count <= 17; count++) {
    plug_in(&desk);
    g_assert_cmpint(jw_gamepads_count(desk.gamepads), ==, MIN(count, 16));
  }
}

static void test_polling_leaves_nothing_in_the_queue(void) {
  g_auto(Desk) desk = open_desk();
  SDL_JoystickSetVirtualButton(plug_in(&desk), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  next_frame(&desk);
  g_assert_false(SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT));
}

static void test_a_held_button_comes_back_with_the_focus(void) {
  g_auto(Desk) desk = open_desk();
  SDL_JoystickSetVirtualButton(plug_in(&desk), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  next_frame(&desk);
  jw_controller_release_all(&desk.controller);
  g_assert_cmpuint(next_frame(&desk), ==, BIT(A));
}

static void test_having_no_gamepad_support_is_harmless(void) {
  Desk desk = {0};
  g_assert_cmpuint(next_frame(&desk), ==, 0);
  g_assert_cmpint(jw_gamepads_count(NULL), ==, 0);
  jw_gamepads_close(NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("gamepads", each_button_has_its_name);
  ADD_TEST("gamepads", sticks_and_triggers_count_past_half_way);
  ADD_TEST("gamepads", a_pad_takes_the_first_free_number_and_keeps_it);
  ADD_TEST("gamepads", a_tap_between_polls_is_one_press_and_one_release);
  ADD_TEST("gamepads", unplugging_releases_only_what_that_pad_held);
  ADD_TEST("gamepads", a_pad_can_come_and_go_any_number_of_times);
  ADD_TEST("gamepads", pads_beyond_sixteen_are_left_out);
  ADD_TEST("gamepads", polling_leaves_nothing_in_the_queue);
  ADD_TEST("gamepads", a_held_button_comes_back_with_the_focus);
  ADD_TEST("gamepads", having_no_gamepad_support_is_harmless);
  return g_test_run();
}
