/* How many steps a frame takes, alone and in a crowd. */
#include "tests/support/pieces.h"

/* The steps of one frame in which ten objects share that many rounds of a loop. */
static gint64 run_rounds(Play *play, gint64 rounds) {
  for (int i = 0; i < 10; i++)
    play_object(play, (char[]){(char)('a' + i), 0})->slots[JW_SLOT_FIRST_VARIABLE] =
        (rounds + i) / 10 * JW_ONE;
  guint64 before = play->game->steps;
  return (gint64)(play_frames(play, 1, 0)->game->steps - before);
}

static void test_the_work_of_one_frame(void) {
  g_autoptr(GString) text = g_string_new(
      "<object-type name='T'><logic><variable name='rounds'/><variable name='v'/><node id='1' "
      "type='always'/>"
      "<node id='2' type='repeat'/><node id='3' type='get-variable' variable='rounds'/>"
      "<node id='4' type='change-variable' variable='v' by='1'/><wire from='1.next' to='2.run'/>"
      "<wire from='3.value' to='2.times'/><wire from='2.each' to='4.run'/></logic></object-type>"
      "<room name='R' columns='1' rows='1'>");
  for (int i = 0; i < 10; i++)
    g_string_append_printf(text, "<object name='%c' type='T' x='%d'/>", 'a' + i, 100 * i);
  g_autoptr(Play) play = play_new(g_string_append(text, "</room>")->str);
  run_rounds(play, 100);
  gint64 of_100 = run_rounds(play, 100), of_round = run_rounds(play, 101) - of_100;
  gint64 most = 100 + (JW_MAX_FRAME_STEPS - of_100) / of_round;

  g_assert_cmpint(run_rounds(play, most), >, JW_MAX_FRAME_STEPS - of_round);
  g_assert_cmpuint(play->warnings->len, ==, 0);
  run_rounds(play, most + 1);
  expect_warning(play, "*past its limit of work*");
}

/* The steps of a frame in which each of a crowd asks for three objects that come after them all. */
static gint64 steps_of_crowd(int count) {
  g_autoptr(GString) text = g_string_new(TYPE("Boss", "n=5") TYPE("Hero", "n=0") TYPE(
      "Fan",
      "1 always; 2 move-by x=1; 3 get-player; 4 move-by x=1; 5 get-object name=boss;"
      "6 move-by; 7 get-variable-of owner=Boss variable=n; 1.next>2.run; 2.next>4.run;"
      "4.next>6.run; 3.object>2.object; 5.object>4.object; 7.value>6.x") "<room name='R' "
                                                                         "columns='1' rows='1'>");
  for (int i = 0; i < count; i++)
    g_string_append(text, "<object type='Fan'/>");
  g_string_append(text,
                  PLACED("boss", "Boss", "") PLACED("hero", "Hero", "player='yes'") "</room>");
  g_autoptr(Play) play = play_new(text->str);
  guint64 before = play->game->steps;
  g_autofree char *moved = g_strdup_printf("%d,%d,5", count, count);
  expect_play(play_frames(play, 1, 0), "hero.x,boss.x,object_1.x", moved);
  return (gint64)(play->game->steps - before);
}

static void test_a_crowd_that_asks_for_objects_costs_in_step_with_its_number(void) {
  g_assert_cmpint(steps_of_crowd(1000), <=, 10 * steps_of_crowd(100));
}

static void test_in_a_crowd_what_goes_and_comes_within_a_frame_is_known(void) {
  g_autoptr(GString) text = g_string_new(
      "[[1 always; 2 kill; 3 get-object name=a; 4 log; 5 get-variable-of owner=Boss variable=n;"
      "6 log; 7 spawn object-type=New; 8 log; 9 get-variable-of owner=New variable=n;"
      "1.next>2.run; 2.next>4.run; 4.next>6.run; 6.next>7.run; 7.next>8.run;"
      "3.object>2.object; 5.value>4.text; 3.object>6.text; 9.value>8.text]]" TYPE("Boss", "n=1")
          TYPE("New", "n=3")
              TYPE("Fan", "") "<room name='R' columns='1' rows='1'>" PLACED("a", "Boss", ""));
  for (int i = 0; i < 50; i++)
    g_string_append(text, "<object type='Fan'/>");
  g_string_append(text, "<object type='Boss'><set variable='n' value='2'/></object></room>");
  g_autoptr(Play) play = play_new(text->str);
  expect_log(play_frames(play, 2, 0), "2 nothing 3 2 nothing 3");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("work", the_work_of_one_frame);
  ADD_TEST("work", a_crowd_that_asks_for_objects_costs_in_step_with_its_number);
  ADD_TEST("work", in_a_crowd_what_goes_and_comes_within_a_frame_is_known);
  return g_test_run();
}
