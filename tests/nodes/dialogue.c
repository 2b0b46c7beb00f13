#include "runtime/core/input/input.h"
#include "runtime/core/screens/box-look.h"
#include "runtime/core/texts.h"
#include "tests/support/frames.h"

enum { FILL = 0x1B1A33, ACCENT = 0xFFCD5A };

/* It types a letter a frame. The clock's x counts the frames that the room has run. */
static Play *talk_in(int width, int height, const char *logic, const char *elements) {
  g_autofree char *text = g_strdup_printf(
      "<game width='%d' height='%d' fps='30' text-speed='30' box-lines='2'>"
      "<object-type name='Talker'>[[%s]]</object-type>"
      "<object-type name='Clock'>[[1 always; 2 move-by x=1; 1.next>2.run]]</object-type>"
      "<room name='Room' columns='10' rows='9'><object name='clock' type='Clock'/>"
      "<object name='talker' type='Talker' player='true'/></room>"
      "<map><location name='Start' room='Room'/></map>%s</game>",
      width, height, logic, elements);
  return play_new(text);
}

static Play *talk(const char *logic) {
  return talk_in(160, 144, logic, "");
}

/* Each takes two frames: one down and one up. */
static Play *tap(Play *play, JwButtons button) {
  return play_frames(play_frames(play, 1, button), 1, 0);
}

static Play *tap_key(Play *play, JwKey key, int x, int y) {
  for (int is_down = 1; is_down >= 0; is_down--) {
    JwSample sample = {.mouse_x = x, .mouse_y = y};
    jw_sample_set(&sample, key, key && is_down);
    jw_game_step_sample(play->game, &sample);
  }
  return play;
}

static Play *dismiss(Play *play) {
  return tap(play_frames(play, 100, 0), JUMP);
}

/* As much of the open page as has been typed, for a text in ASCII. */
static const char *typed(const Play *play) {
  const JwDialogue *box = jw_dialogue_open(play->game);
  if (!box)
    return "(closed)";
  g_autofree char *page = g_strndup(jw_game_text(play->game, box->text).bytes + box->page_start,
                                    jw_say_page(play->game, box).typed - box->page_start);
  return g_intern_string(page);
}

#define expect_typed(play, text) g_assert_cmpstr(typed(play), ==, text)

#define SAY(settings) \
  "1 initialise; 2 say " settings "; 3 log text=done; 1.next>2.run; 2.next>3.run;"

static void test_say_types_and_holds_the_flow_and_the_room(void) {
  g_autoptr(Play) play = talk(SAY("text=Hello~there"));
  expect_typed(play_frames(play, 4, 0), "Hell");
  expect_typed(tap(play, JUMP), "Hello there");
  expect_log(play_frames(play, 100, 0), "");
  expect_typed(play_frames(play, 1, JUMP), "(closed)");
  expect_play(play, "clock.x", "0");
  expect_log(play_frames(play, 1, 0), "done");
  expect_play(play, "clock.x", "1");
  expect_colour(play, FILL, "none");
}

/* A line is 138 wide, so it holds three words of 35 with 5 between them, and not four. */
static void test_a_long_text_has_pages(void) {
  g_autoptr(Play) play =
      talk(SAY("text=AAAAAA~BBBBBB~CCCCCC~DDDDDD~HHHHHH~KKKKKK~MMMMMM\\n\\n\\n\\nend\\n\\n\\n"));
  expect_typed(tap(play, JUMP), "AAAAAA BBBBBB CCCCCC DDDDDD HHHHHH KKKKKK ");
  expect_typed(tap_key(play, JW_KEY_ENTER, 0, 0), "MM");
  expect_typed(tap_key(play_frames(play, 20, 0), JW_KEY_MOUSE_LEFT, 0, 0), "en");
  expect_log(dismiss(play), "done");
}

static void test_the_press_that_closes_a_box_reaches_nothing_else(void) {
  g_autoptr(Play) play = talk_in(
      160, 144,
      "jumps=0; 1 always; 2 controller-input; 3 if test=equal b=1; 4 say text=Hi; 1.next>3.run;"
      "2.jump>3.a; 3.true>4.run; 5 always; 6 change-variable variable=jumps; 5.next>6.run;"
      "2.jump>6.by",
      "[[1 button-pressed; 2 log text=pressed; 1.next>2.run]]");
  expect_log(tap(play, JUMP), "pressed");
  expect_typed(play_frames(play, 9, 0), "Hi");
  expect_typed(play_frames(play, 20, JUMP), "(closed)");
  expect_log(play, "");
  expect_play(play, "talker:jumps", "1");
  expect_typed(tap(play_frames(play, 1, 0), JUMP), "H");
}

static void test_boxes_queue_and_follow_each_other_with_no_gap(void) {
  g_autoptr(Play) play = talk_in(160, 144, SAY("text=two") "4 say text=three; 3.next>4.run",
                                 "[[" SAY("text=one") "]]");
  expect_typed(play_frames(play, 9, 0), "one");
  expect_log(play_frames(play, 1, JUMP), "done");
  expect_typed(play_frames(play, 9, 0), "two");
  for (int frame = 0; frame < 3; frame++)
    g_assert_cmpint(area_of_colour(play_frames(play, 1, JUMP), FILL).width, ==, 152);
  expect_typed(play_frames(play, 9, 0), "three");
}

static void test_a_text_is_filled_in_once_from_the_nearest_variable(void) {
  g_autoptr(Play) play =
      talk_in(160, 144, "a=1;" SAY("text={a}{b}{c}~{key:up}"),
              "[[a=7; b=8; c=3; 1 always; 2 change-variable variable=c by=1; 1.next>2.run]]"
              "<screen name='S'>[[a=9; b=2]]</screen>");
  expect_typed(play_frames(play, 20, 0), "123 Up");
  expect_play(play, "game:c", "23");
}

static void test_last_words_outlive_the_speaker(void) {
  g_autoptr(Play) play = talk("1 always; 2 kill; 1.next>2.run; 3 destroyed; 4 say text=Bye;"
                              "3.next>4.run");
  expect_typed(play_frames(play, 9, 0), "Bye");
  expect_play(play_frames(dismiss(play), 1, 0), "clock.x", "3");
  g_assert_cmpuint(play->game->state.pools[JW_POOL_DIALOGUE].count, ==, 0);
}

static void test_a_screen_that_is_left_withdraws_its_menu(void) {
  g_autoptr(Play) play = talk_in(
      160, 144, "",
      "<screen name='A'>[[1 initialise; 2 menu; 3 log text=on; 1.next>2.run; 2.next>3.run;"
      "2.cancelled>3.run; 4 always skip=9; 5 switch-screen screen=B; 4.next>5.run]]</screen>"
      "<screen name='B'>[[4 always skip=1; 5 switch-screen screen=A; 4.next>5.run]]</screen>");
  g_assert_nonnull(jw_dialogue_open(play_frames(play, 9, 0)->game));
  expect_colour(play_frames(play, 1, 0), FILL, "none");
  expect_log(tap(play_frames(play, 4, 0), JUMP), "");
  expect_play(play, "clock.x", "6");
}

/* The box is 34 high: two lines of 9 that are 11 apart, and 7 above and below. */
static void test_say_keeps_clear_of_the_player_and_suits_the_display(void) {
  static const struct {
    int width, height;
    const char *logic, *area;
  } rows[] = {
      {160, 144, SAY("text=a"), "4,106 152x34"},
      {160, 144, SAY("text=a place=middle"), "4,55 152x34"},
      {160, 144, SAY("text=a speaker=Ann place=top"), "4,4 152x47"},
      {160, 144, SAY("text=a") "4 initialise order=-1; 5 transport y=100; 4.next>5.run",
       "4,4 152x34"},
      {160, 144, SAY("text=あ"), "4,93 152x47"},
      {511, 320, SAY("text=a"), "101,282 308x34"},
      {512, 320, SAY("text=a"), "8,244 496x68"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = talk_in(rows[i].width, rows[i].height, rows[i].logic, "");
    expect_colour(play, FILL, rows[i].area);
  }
}

#define MENU(settings)                                                                          \
  "n=-1; t:text=-; 1 initialise; 2 menu " settings "; 3 log text=chosen; 4 log text=cancelled;" \
  "5 set-variable variable=n; 6 set-variable variable=t; 1.next>2.run; 2.next>3.run;"           \
  "2.cancelled>4.run; 3.next>5.run; 4.next>5.run; 5.next>6.run; 2.number>5.value; 2.text>6.value;"

#define expect_answer(play, row) expect_play(play, "talker:n,talker:t", row)

static void test_menu_is_worked_with_the_buttons(void) {
  g_autoptr(Play) play = talk(MENU("choices=A|B|Pay~{n} start=2"));
  tap(tap(tap(tap(play, DOWN), DOWN), DOWN), UP);
  expect_answer(tap_key(tap(play, UP), JW_KEY_ESCAPE, 0, 0), "-1,-");
  expect_answer(tap(play, JUMP), "3,Pay {n}");
  expect_log(play, "chosen");
}

static int64_t chosen(const Play *play) {
  return jw_dialogue_open(play->game)->chosen;
}

/* At 30 frames a second it repeats 12 frames after the press, and then on every third. */
static void test_a_held_button_repeats_in_a_menu_up_to_the_end(void) {
  g_autoptr(Play) play = talk(MENU("choices=A|B|C|D|E"));
  g_assert_cmpint(chosen(play_frames(play, 12, DOWN)), ==, 1);
  g_assert_cmpint(chosen(play_frames(play, 1, DOWN)), ==, 2);
  g_assert_cmpint(chosen(play_frames(play, 2, DOWN)), ==, 2);
  g_assert_cmpint(chosen(play_frames(play, 1, DOWN)), ==, 3);
  g_assert_cmpint(chosen(play_frames(play, 20, 0)), ==, 3);
  g_assert_cmpint(chosen(play_frames(play, 40, DOWN)), ==, 4);
  JwSample sample = {0};
  jw_sample_set(&sample, JW_KEY_UP, true);
  for (int frame = 1; frame <= 13; frame++) {
    jw_game_step_sample(play->game, &sample);
    g_assert_cmpint(chosen(play), ==, frame < 13 ? 3 : 2);
  }
}

static void test_a_button_held_from_before_a_menu_does_not_repeat(void) {
  g_autoptr(Play) play = talk("1 timer time=2 unit=frames mode=once; 2 menu; 1.next>2.run");
  g_assert_cmpint(chosen(play_frames(play, 40, DOWN)), ==, 0);
}

/* Rows are 13 high, and start 5 below the top. */
static void test_menu_is_worked_with_the_mouse(void) {
  g_autoptr(Play) play = talk(MENU("choices=A|B|C x=10 y=20"));
  expect_colour(play, FILL, "10,20 35x49");
  expect_answer(tap_key(play, JW_KEY_MOUSE_LEFT, 100, 45), "-1,-");
  g_assert_cmpint(area_of_colour(tap_key(play, JW_NO_KEY, 20, 51), ACCENT).y, ==, 54);
  g_assert_cmpint(area_of_colour(tap_key(play, JW_KEY_WHEEL_DOWN, 20, 51), ACCENT).y, ==, 54);
  g_assert_cmpint(area_of_colour(tap_key(play, JW_KEY_UP, 20, 51), ACCENT).y, ==, 41);
  expect_answer(tap_key(play, JW_KEY_MOUSE_LEFT, 20, 37), "1,A");
}

static void test_menu_can_be_cancelled(void) {
  static const JwKey keys[] = {JW_KEY_ESCAPE, JW_KEY_MOUSE_RIGHT, JW_KEY_MOUSE_LEFT, JW_KEY_LEFT};
  FOR_EACH_ROW (i, keys) {
    g_autoptr(Play) play = talk(MENU("can-cancel=1 cancel-action=left"));
    expect_answer(tap_key(play, keys[i], 1, 1), "0,");
    expect_log(play, "cancelled");
  }
}

static void test_a_long_menu_scrolls_and_has_a_hundred_choices_at_most(void) {
  for (int count = 0; count <= 101; count += count ? 1 : 100) {
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 1; i <= count; i++)
      g_string_append_printf(choices, "%sc%d", i > 1 ? "|" : "", i);
    g_autofree char *logic = g_strdup_printf(
        "all:texts=%s; 7 get-variable variable=all; 7.value>2.choices;" MENU("x=0 y=0"),
        choices->str);
    g_autoptr(Play) play = talk(logic);
    g_assert_cmpuint(play->warnings->len, ==, count != 100);
    /* Nine rows fit, so at the end the first in sight is the 92nd. */
    expect_answer(tap_key(tap(play, UP), JW_KEY_MOUSE_LEFT, 20, 6), count ? "92,c92" : "0,");
  }
}

static void test_a_hundred_boxes_can_wait(void) {
  g_autoptr(Play) play =
      talk_in(160, 144, "", "[[1 timer time=1 unit=frames; 2 say text=a; 1.next>2.run]]");
  g_assert_cmpuint(play_frames(play, 100, 0)->warnings->len, ==, 0);
  expect_warning(play_frames(play, 1, 0), "*100 boxes are waiting*");
}

static void test_a_name_has_two_hundred_bytes_at_most(void) {
  for (int size = 199; size <= 200; size++) {
    g_autofree char *start = g_strnfill(size - 1, 'a');
    g_autofree char *logic = g_strdup_printf(SAY("text=a speaker=%sé"), start);
    g_autoptr(Play) play = talk(logic);
    JwText name = jw_game_text(play->game, jw_dialogue_open(play->game)->heading);
    g_assert_cmpuint(name.size, ==, size == 199 ? 200 : 199);
  }
}

static bool has_just_played(const Play *play, const char *sound) {
  const JwState *state = &play->game->state;
  FOR_EACH_ROW (i, state->sound.effects)
    if (state->sound.effects[i].sound == jw_value_of(sound) &&
        state->sound.effects[i].since == state->frame)
      return true;
  return false;
}

static void test_boxes_make_their_sounds(void) {
  g_autoptr(Play) play = play_new(
      "<game fps='30' text-speed='30' typing-sound='T' moving-sound='M' choosing-sound='C'>"
      "<sound name='T'/><sound name='M'/><sound name='C'/><room name='R' columns='1' rows='1'/>"
      "<map><location name='L' room='R'/></map>[[" MENU("x=0") "8 say text=abcd; 6.next>8.run]]"
                                                               "</game>");
  g_assert_false(has_just_played(play_frames(play, 1, 0), "M"));
  g_assert_true(has_just_played(play_frames(play, 1, DOWN), "M"));
  g_assert_true(has_just_played(play_frames(play, 1, JUMP), "C"));
  for (int frame = 1; frame < 8; frame++)
    g_assert_cmpint(has_just_played(play_frames(play, 1, 0), "T"), ==, frame == 1 || frame == 3);
}

static void test_a_copied_state_goes_on_alike(void) {
  g_autoptr(Play) play = talk(MENU("title=Pick~{n}") "8 say text=So~{t}; 6.next>8.run");
  JwState kept = {0};
  g_assert_true(jw_state_copy(&kept, &tap(play, DOWN)->game->state));
  expect_typed(play_frames(tap(play, JUMP), 9, 0), "So No");
  uint64_t hash = jw_state_hash(&play->game->state);
  g_assert_true(jw_state_copy(&play->game->state, &kept));
  g_assert_cmpuint(jw_state_hash(&play_frames(tap(play, JUMP), 9, 0)->game->state), ==, hash);
  jw_state_clear(&kept);
}

static void test_boxes_work_on_a_display_of_any_size(void) {
  static const int sides[] = {1, 9, 30, 75};
  FOR_EACH_ROW (i, sides)
    FOR_EACH_ROW (k, sides) {
      g_autoptr(Play) play = talk_in(
          sides[i], sides[k],
          MENU(
              "title=A~long~title choices=あい|Second x=900 y=-900") "8 say speaker=Ann "
                                                                     "text=ab~cd; 9 log text=said; "
                                                                     "6.next>8.run; 8.next>9.run",
          "");
      tap(play, DOWN);
      for (int presses = 0; presses < 9; presses++)
        g_free(pixels_of(tap(play, presses ? JUMP : 0)));
      expect_log(play, "chosen said");
      expect_answer(play, "2,Second");
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("dialogue", say_types_and_holds_the_flow_and_the_room);
  ADD_TEST("dialogue", a_long_text_has_pages);
  ADD_TEST("dialogue", the_press_that_closes_a_box_reaches_nothing_else);
  ADD_TEST("dialogue", boxes_queue_and_follow_each_other_with_no_gap);
  ADD_TEST("dialogue", a_text_is_filled_in_once_from_the_nearest_variable);
  ADD_TEST("dialogue", last_words_outlive_the_speaker);
  ADD_TEST("dialogue", a_screen_that_is_left_withdraws_its_menu);
  ADD_TEST("dialogue", say_keeps_clear_of_the_player_and_suits_the_display);
  ADD_TEST("dialogue", menu_is_worked_with_the_buttons);
  ADD_TEST("dialogue", a_held_button_repeats_in_a_menu_up_to_the_end);
  ADD_TEST("dialogue", a_button_held_from_before_a_menu_does_not_repeat);
  ADD_TEST("dialogue", menu_is_worked_with_the_mouse);
  ADD_TEST("dialogue", menu_can_be_cancelled);
  ADD_TEST("dialogue", a_long_menu_scrolls_and_has_a_hundred_choices_at_most);
  ADD_TEST("dialogue", a_hundred_boxes_can_wait);
  ADD_TEST("dialogue", a_name_has_two_hundred_bytes_at_most);
  ADD_TEST("dialogue", boxes_make_their_sounds);
  ADD_TEST("dialogue", a_copied_state_goes_on_alike);
  ADD_TEST("dialogue", boxes_work_on_a_display_of_any_size);
  return g_test_run();
}
