/* Actions, players, keys and the mouse as nodes see them. */
#include "runtime/core/input/input.h"
#include "runtime/core/input/bindings.h"
#include "runtime/shell/controller.h"
#include "tests/nodes/players.h"
#include "tests/support/play.h"

static void expect_v(int players, const char *elements, const char *script, const char *rows) {
  g_autoptr(Play) play = game_for(players, elements);
  expect_rows(play, script, "game:v", rows);
  g_assert_cmpuint(play->warnings->len, ==, 0);
}

static void test_every_control_has_one_name(void) {
  for (JwDevice device = 0; device < JW_DEVICE_COUNT; device++) {
    for (uint32_t control = 1; control < jw_control_count(device); control++) {
      g_autofree char *name = g_ascii_strup(jw_control_name(device, control), -1);
      g_assert_cmpuint(jw_control_named(device, name, strlen(name)), ==, control);
    }
    g_assert_cmpuint(jw_control_named(device, "", 0), ==, 0);
    g_assert_cmpuint(jw_control_named(device, "lef", 3), ==, 0);
    g_assert_cmpstr(jw_control_name(device, jw_control_count(device)), ==, "");
  }
}

static void test_the_five_have_their_usual_keys_and_any_gamepad(void) {
  expect_v(1, WATCH("controller-input", "left"),
           "1 key:left\n2 key:a\n3 key:d\n4 pad:left\n5 pad4:stick-left\n6 pad:right-stick-left",
           "1 1 0 1 1 0");
  expect_v(1, WATCH("controller-input", "jump"), "1 key:space\n2 key:f\n3 pad:a\n4 pad2:b\n5 pad:x",
           "1 0 1 1 0");
}

static void test_an_action_is_held_while_anything_bound_to_it_is(void) {
  static const char *const rows[][2] = {
      {FIRE WATCH("action-input action=fire", "result"), "0 1 1 1 1 0 1"},
      {FIRE WATCH("action-input action=FIRE mode=released", "result"), "1 0 0 0 0 1 0"},
      {FIRE WATCH("action-input action=fire mode=just-pressed", "result"), "0 1 0 0 0 0 1"},
      {FIRE WATCH("action-input action=fire mode=just-released", "result"), "0 0 0 0 0 1 0"},
      {FIRE WATCH("action-input action=any mode=released", "result"), "0 0 0 0 0 1 0"},
      {FIRE WATCH("action-input", "result"), "1 0 0 0 0 0 0"}};
  FOR_EACH_ROW (i, rows)
    expect_v(1, rows[i][0], "1 jump\n2-3 key:x\n3-4 mouse:left\n5 pad:right-trigger\n7 fire",
             rows[i][1]);
}

static void test_one_of_the_five_keeps_what_the_file_leaves_out(void) {
  expect_v(1, "<action name='Jump' keys='z'/>" WATCH("controller-input", "jump"),
           "1 key:z\n2 key:space\n3 pad:a", "1 0 1");
  expect_v(1, "<action name='jump' gamepad='y'/>" WATCH("controller-input", "jump"),
           "1 pad:y\n2 pad:a\n3 key:space", "1 0 1");
}

static void test_each_player_has_their_own_keys_and_gamepad(void) {
  static const char script[] =
      "1 key:left\n2 key:a\n3 pad:left\n4 pad2:left\n5 pad3:left\n6 pad4:left\n7 p2:left";
  expect_v(2, WATCH("controller-input", "left"), script, "1 0 1 0 1 0 0");
  expect_v(2, WATCH("controller-input player=2", "left"), script, "0 1 0 1 0 1 1");
  expect_v(2, WATCH("controller-input player=0", "left"), script, "1 1 1 1 1 1 1 0");
  expect_v(4, "<action name='left' keys-4='j'/>" WATCH("controller-input player=4", "left"),
           "1 key:j\n2 pad4:left\n3 pad3:left key:a key:left", "1 1 0");
  expect_v(2, FIRE WATCH("action-input action=fire player=2", "result"), "1 key:x\n2 key:g", "0 1");
}

static void test_a_usual_key_gives_way_to_another_players(void) {
  expect_v(2, "<action name='fire' keys='f'/>" WATCH("action-input player=2", "result"),
           "1 key:f\n2 pad2:a", "0 1");
}

static void test_what_the_game_lacks_is_never_held_and_warns(void) {
  g_autoptr(Play) play = game_for(2, WATCH("controller-input player=3", "left"));
  expect_rows(play, "1-2 left p2:left pad3:left", "game:v", "0 0");
  expect_warning(play, "*Controller Input*player that the game does not have*Raise Players*");
  static const char *const rows[][2] = {{"action", "*action “nope”, which the game does not*"},
                                        {"key", "*“nope”, which is no key*"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *logic =
        g_strdup_printf("[[v=0; t:text=nope; 1 always; 2 %s-input; 3 set-variable variable=v;"
                        "4 get-variable variable=t; 1.next>3.run; 2.result>3.value; 4.value>2.%s]]",
                        rows[i][0], rows[i][0]);
    g_autoptr(Play) wired = game_for(1, logic);
    expect_rows(wired, "1-2 jump key:a", "game:v", "0 0");
    expect_warning(wired, rows[i][1]);
  }
}

#define COUNT(settings) \
  FIRE "[[v=0; 1 button-pressed " settings "; 2 change-variable variable=v by=1; 1.next>2.run]]"

static void test_button_pressed_takes_any_action_and_a_player(void) {
  static const char script[] = "1-2 fire\n2 jump\n4 p2:fire\n5 left";
  expect_v(2, COUNT(""), script, "0 1 1 1 1");
  expect_v(2, COUNT("button=Left"), script, "0 0 0 0 1");
  expect_v(2, COUNT("button=fire"), script, "1 1 1 1 1");
  expect_v(2, COUNT("button=fire when=released player=0"), script, "0 0 1 1 2");
  expect_v(2, COUNT("button=any"), script, "1 2 2 2 3");
  expect_v(2, COUNT("button=any player=2"), script, "0 0 0 1 1");
}

/* Counts the releases of Right, as a trigger, as an action and as a key. */
#define RELEASES                                                                         \
  "[[ups=0; actions=0; keys=0; 1 button-pressed button=right when=released;"             \
  "2 change-variable variable=ups by=1; 1.next>2.run; 3 always;"                         \
  "4 action-input action=right mode=just-released; 5 change-variable variable=actions;"  \
  "6 key-input key=d mode=just-released; 7 change-variable variable=keys; 3.next>5.run;" \
  "5.next>7.run; 4.result>5.by; 6.result>7.by]]"

static Play *hold_d(Play *play, bool is_down, bool is_paused) {
  JwSample sample = {0};
  jw_sample_set(&sample, JW_KEY_D, is_down);
  play->game->state.is_paused = is_paused;
  jw_game_step_sample(play->game, &sample);
  return play;
}

static void test_objects_get_the_releases_that_they_missed(void) {
  g_autoptr(Play) play = game_for(
      1, RELEASES "<object-type name='Thing'>" RELEASES "</object-type>"
                  "<room name='R' columns='1' rows='1'><object name='it' type='Thing'/></room>");
  const char *watched = "game:ups,game:keys,it:ups,it:actions,it:keys";
  hold_d(play, true, false);
  hold_d(play, false, true);
  expect_play(hold_d(play, false, true), watched, "1,1,0,0,0");
  expect_play(hold_d(play, false, false), watched, "1,1,1,1,1");
  expect_play(hold_d(play, false, false), watched, "1,1,1,1,1");
  /* A tap that it never saw begin is not told to it, nor a release that was undone. */
  hold_d(play, true, true);
  hold_d(play, false, true);
  expect_play(hold_d(play, false, false), watched, "2,2,1,1,1");
  hold_d(play, true, false);
  hold_d(play, false, true);
  hold_d(play, true, true);
  expect_play(hold_d(play, true, false), watched, "3,3,1,1,1");
}

static void test_key_input_reads_one_key_or_any(void) {
  static const char script[] = "2-3 key:left-shift\n3 key:q\n5 jump pad:a\n6 mouse:right";
  expect_v(1, WATCH("key-input key=Left-Shift", "result"), script, "0 1 1 0 0 0");
  expect_v(1, WATCH("key-input key=q mode=just-released", "result"), script, "0 0 0 1 0 0");
  expect_v(1, WATCH("key-input mode=just-pressed", "result"), script, "0 1 1 0 0 1");
  expect_v(1, WATCH("key-input mode=released", "result"), script, "1 0 0 1 1 0");
}

static void test_the_mouse_stays_on_the_screen_where_it_was_left(void) {
  static const char script[] = "2 mouse:7,9\n4 mouse:39,29\n5 mouse:40,30";
  expect_v(1, WATCH("mouse", "screen-x"), script, "0 7 7 39 39");
  expect_v(1, WATCH("mouse", "screen-y"), script, "0 9 9 29 29");
  expect_v(1, WATCH("mouse mode=just-pressed", "middle"), "1 mouse:left\n2-3 mouse:middle",
           "0 1 0");
  expect_v(1, WATCH("mouse", "right"), "1 mouse:left\n2-3 mouse:right", "0 1 1 0");
  expect_v(1, WATCH("mouse", "wheel"), "1 key:wheel-up\n3 key:wheel-down", "-1 0 1 0");
}

/* The view is 40 wide, and has the middle of the player, at 105, in its own middle. */
static void test_the_mouse_points_into_the_room_through_the_view(void) {
  expect_v(1,
           "<object-type name='P'/><room name='R' columns='20' rows='3'>"
           "<object name='p' type='P' x='100' y='0' player='true'/></room>" WATCH("mouse", "x"),
           "2 mouse:7,9", "85 92");
}

static void test_wait_no_key_waits_for_every_player(void) {
  expect_v(2,
           FIRE "[[v=0; 1 button-pressed; 2 wait-no-key; 3 set-variable variable=v value=1;"
                "1.next>2.run; 2.next>3.run]]",
           "1 jump\n1-3 key:g\n1-9 key:q", "0 0 0 1");
}

static void test_taken_presses_stay_hidden_until_let_go(void) {
  g_autoptr(Play) play = game_for(1, WATCH("controller-input", "jump"));
  play_frames(play_frames(play, 1, LEFT), 1, LEFT | JUMP);
  jw_input_take_presses(play->game);
  g_assert_cmphex(jw_input_actions(play->game, 0, JW_HELD), ==, LEFT);
  g_assert_cmphex(jw_input_actions(play_frames(play, 1, JUMP)->game, 0, JW_HELD), ==, 0);
  g_assert_cmphex(jw_input_actions(play_frames(play, 1, 0)->game, 0, JW_JUST_RELEASED), ==, 0);
  g_assert_cmphex(jw_input_actions(play_frames(play, 1, JUMP)->game, 0, JW_JUST_PRESSED), ==, JUMP);
}

static void test_the_last_action_and_its_last_key(void) {
  g_autoptr(GString) elements = g_string_new(WATCH("action-input action=last player=4", "result"));
  for (int i = JW_BUTTON_COUNT; i < JW_MOST_ACTIONS - 1; i++)
    g_string_append_printf(elements, "<action name='a%d'/>", i);
  g_string_append(elements, "<action name='last' keys-4='1 2 3 4 5 6 7 wheel-down'/>");
  expect_v(4, elements->str, "1 p4:last\n2 p3:last\n3 key:wheel-down", "1 0 1");
}

static void test_labels_follow_the_keyboard_and_the_device_but_not_the_state(void) {
  g_autoptr(Play) play = game_for(2, "");
  g_autoptr(Play) plain = game_for(2, "");
  JwController controller = {0};
  jw_controller_label(&controller, JW_KEY_W, "Z");
  jw_controller_label(&controller, JW_KEY_A, "far too long");
  jw_controller_step(&controller, play->game);
  g_assert_cmpstr(jw_action_label(play->game, 1, JW_BUTTON_UP), ==, "Z");
  g_assert_cmpstr(jw_action_plain_label(play->game, 1, JW_BUTTON_UP), ==, "W");
  g_assert_cmpstr(jw_action_label(play->game, 1, JW_BUTTON_LEFT), ==, "A");
  g_assert_cmpstr(jw_action_label(play->game, 2, JW_BUTTON_UP), ==, "");
  g_assert_cmpstr(jw_action_label(play->game, 0, JW_NO_ACTION), ==, "");

  jw_controller_set(&controller, jw_pad_switch(1, JW_PAD_X), true);
  jw_controller_step(&controller, play->game);
  g_assert_cmpstr(jw_action_label(play->game, 0, JW_BUTTON_JUMP), ==, "Space");
  g_assert_cmpstr(jw_action_label(play->game, 1, JW_BUTTON_JUMP), ==, "A");
  g_assert_cmpuint(jw_state_hash(&play->game->state), ==,
                   jw_state_hash(&play_frames(plain, 2, 0)->game->state));
  jw_controller_set(&controller, JW_KEY_S, true);
  jw_controller_step(&controller, play->game);
  g_assert_cmpstr(jw_action_label(play->game, 1, JW_BUTTON_JUMP), ==, "F");
}

static void test_shortcuts_are_not_the_games_unless_it_has_both_keys(void) {
  enum { PLAIN, CTRL, ALT };
  static const char *const games[] = {"", "<action name='fire' keys='left-ctrl tab'/>",
                                      WATCH("key-input", "result")};
  /* For each game: "s" for a shortcut, "-" for shared, and "g" for the game's. */
  static const struct {
    JwKey key;
    int with;
    const char *owners;
  } rows[] = {
      {JW_KEY_D, PLAIN, "ggg"},  {JW_KEY_D, CTRL, "sgs"},         {JW_KEY_R, CTRL, "sss"},
      {JW_KEY_LEFT, ALT, "sss"}, {JW_KEY_R, PLAIN, "--g"},        {JW_KEY_TAB, PLAIN, "-g-"},
      {JW_KEY_F3, PLAIN, "---"}, {JW_KEY_LEFT_CTRL, CTRL, "-g-"}, {JW_NO_KEY, PLAIN, "---"}};
  FOR_EACH_ROW (game, games) {
    g_autoptr(Play) play = game_for(1, games[game]);
    FOR_EACH_ROW (i, rows)
      g_assert_cmpint(
          "s-g"[jw_key_owner(play->game, rows[i].key, rows[i].with == CTRL, rows[i].with == ALT)],
          ==, rows[i].owners[game]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("input", every_control_has_one_name);
  ADD_TEST("input", the_five_have_their_usual_keys_and_any_gamepad);
  ADD_TEST("input", an_action_is_held_while_anything_bound_to_it_is);
  ADD_TEST("input", one_of_the_five_keeps_what_the_file_leaves_out);
  ADD_TEST("input", each_player_has_their_own_keys_and_gamepad);
  ADD_TEST("input", a_usual_key_gives_way_to_another_players);
  ADD_TEST("input", what_the_game_lacks_is_never_held_and_warns);
  ADD_TEST("input", button_pressed_takes_any_action_and_a_player);
  ADD_TEST("input", objects_get_the_releases_that_they_missed);
  ADD_TEST("input", key_input_reads_one_key_or_any);
  ADD_TEST("input", the_mouse_stays_on_the_screen_where_it_was_left);
  ADD_TEST("input", the_mouse_points_into_the_room_through_the_view);
  ADD_TEST("input", wait_no_key_waits_for_every_player);
  ADD_TEST("input", taken_presses_stay_hidden_until_let_go);
  ADD_TEST("input", the_last_action_and_its_last_key);
  ADD_TEST("input", labels_follow_the_keyboard_and_the_device_but_not_the_state);
  ADD_TEST("input", shortcuts_are_not_the_games_unless_it_has_both_keys);
  return g_test_run();
}
