#include <SDL.h>

#include "runtime/desktop/gamepads.h"
#include "tests/support/expect.h"

typedef struct {
  JwGamepads *gamepads;
  JwController controller;
  int real_pads; /* Whatever is plugged into this computer. */
} Desk;

static JwButtons next_frame(Desk *desk) {
  jw_gamepads_poll(desk->gamepads, &desk->controller);
  return jw_controller_sample(&desk->controller);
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

static void test_the_direction_pad_and_face_buttons(void) {
  static const int rows[][2] = {
      {SDL_CONTROLLER_BUTTON_DPAD_LEFT, LEFT}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, RIGHT},
      {SDL_CONTROLLER_BUTTON_DPAD_UP, UP},     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, DOWN},
      {SDL_CONTROLLER_BUTTON_A, JUMP},         {SDL_CONTROLLER_BUTTON_B, JUMP},
      {SDL_CONTROLLER_BUTTON_START, 0}};
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pad = plug_in(&desk);
  FOR_EACH_ROW (i, rows) {
    SDL_JoystickSetVirtualButton(pad, rows[i][0], SDL_PRESSED);
    g_assert_cmpuint(next_frame(&desk), ==, rows[i][1]);
    SDL_JoystickSetVirtualButton(pad, rows[i][0], SDL_RELEASED);
    g_assert_cmpuint(next_frame(&desk), ==, 0);
  }
}

static void test_the_left_stick_steers_past_half_way(void) {
  static const int rows[][3] = {{-32768, 0, LEFT}, {16000, -16000, 0},           {17000, 0, RIGHT},
                                {0, -17000, UP},   {23000, 23000, RIGHT | DOWN}, {0, 0, 0}};
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pad = plug_in(&desk);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
  FOR_EACH_ROW (i, rows) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)rows[i][0]);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)rows[i][1]);
    g_assert_cmpuint(next_frame(&desk), ==, rows[i][2]);
  }
}

static void test_a_tap_between_polls_is_one_press_and_one_release(void) {
  g_auto(Desk) desk = open_desk();
  SDL_Joystick *pad = plug_in(&desk);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickUpdate();
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
  g_assert_cmpuint(next_frame(&desk), ==, JUMP);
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
  g_assert_cmpuint(next_frame(&desk), ==, RIGHT | JUMP);
  unplug(first);
  g_assert_cmpuint(next_frame(&desk), ==, JUMP);
  unplug(second);
  g_assert_cmpuint(next_frame(&desk), ==, 0);
  g_assert_cmpint(jw_gamepads_count(desk.gamepads), ==, desk.real_pads);
}

static void test_a_pad_can_come_and_go_any_number_of_times(void) {
  g_auto(Desk) desk = open_desk();
  for (int i = 0; i < 40; i++) {
    SDL_Joystick *pad = plug_in(&desk);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    g_assert_cmpuint(next_frame(&desk), ==, UP);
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
  g_assert_cmpuint(next_frame(&desk), ==, JUMP);
}

static void test_having_no_gamepad_support_is_harmless(void) {
  Desk desk = {0};
  g_assert_cmpuint(next_frame(&desk), ==, 0);
  g_assert_cmpint(jw_gamepads_count(NULL), ==, 0);
  jw_gamepads_close(NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("gamepads", the_direction_pad_and_face_buttons);
  ADD_TEST("gamepads", the_left_stick_steers_past_half_way);
  ADD_TEST("gamepads", a_tap_between_polls_is_one_press_and_one_release);
  ADD_TEST("gamepads", unplugging_releases_only_what_that_pad_held);
  ADD_TEST("gamepads", a_pad_can_come_and_go_any_number_of_times);
  ADD_TEST("gamepads", pads_beyond_sixteen_are_left_out);
  ADD_TEST("gamepads", polling_leaves_nothing_in_the_queue);
  ADD_TEST("gamepads", a_held_button_comes_back_with_the_focus);
  ADD_TEST("gamepads", having_no_gamepad_support_is_harmless);
  return g_test_run();
}
