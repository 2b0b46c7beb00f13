/* Lists and texts. */
#include "runtime/core/texts.h"
#include "tests/support/pieces.h"

static Play *game_with(const char *logic) {
  g_autofree char *text = g_strdup_printf("[[%s]]" ROOM(""), logic);
  return play_new(text);
}

static void test_what_each_value_node_gives(void) {
  static const char *const rows[][3] = {
      {"select list=up|down|left place=2.9", "item", "down"},
      {"select list=5|6 place=0", "item", "0"},
      {"select list=5|6 place=3", "item", "0"},
      {"list-length list=a|b|c", "result", "3"},
      {"list-length", "result", "0"},
      {"find-item list=a|b|b item=b", "place", "2"},
      {"find-item list=a|b item=c", "place", "0"},
      {"text text=\"007\"", "text", "007"},
      {"join-text a=\"Lives:~\" b=3 d=!", "text", "Lives: 3!"},
      {"text-length text=Zoë猫", "result", "4"},
      {"part-of-text text=Zoë猫s from=3 count=2", "text", "ë猫"},
      {"part-of-text text=abc from=2 count=99", "text", "bc"},
      {"part-of-text text=abc from=4", "text", ""},
      {"find-text text=猫猫犬猫犬 wanted=猫犬", "place", "2"},
      {"find-text text=abc wanted=cd", "place", "0"},
      {"text-to-number text=\"~-12.5000009~\"", "number", "-12.5"},
      {"text-to-number text=99999999999999999999999", "number", "1000000000000"},
      {"text-to-number text=12a", "is-number", "no"},
      {"text-to-number text=-", "is-number", "no"},
      {"text-to-number text=.5", "is-number", "yes"},
      {"compare b=a1; 4 join-text a=a b=1; 4.text>3.a", "result", "yes"}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *logic = g_strdup_printf("1 initialise; 2 log; 1.next>2.run; 3 %s; 3.%s>2.text",
                                             rows[i][0], rows[i][1]);
    g_autoptr(Play) play = game_with(logic);
    expect_log(play, rows[i][2]);
  }
}

static void test_changing_a_list_leaves_its_copy_alone(void) {
  static const char *const rows[][2] = {{"add-item item=x", "a, b, x"},
                                        {"add-item item=x place=1", "x, a, b"},
                                        {"add-item item=x place=3", "a, b, x"},
                                        {"add-item item=x place=4", NULL},
                                        {"set-item item=x place=2", "a, x"},
                                        {"set-item item=x place=3", NULL},
                                        {"remove-item place=1", "b"},
                                        {"remove-item place=0", NULL},
                                        {"set-variable", ""}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *logic = g_strdup_printf(
        "bag:texts=a|b; copy:texts=; 1 initialise; 2 set-variable variable=copy; 1.next>2.run;"
        "3 get-variable variable=bag; 3.value>2.value; 2.next>4.run; 4 %s variable=bag",
        rows[i][0]);
    g_autoptr(Play) play = game_with(logic);
    expect_play(play, "game:bag", rows[i][1] ? rows[i][1] : "a, b");
    expect_play(play, "game:copy", "a, b");
    g_assert_cmpuint(play->warnings->len, ==, !rows[i][1]);
  }
}

static void test_for_each_item_goes_by_the_list_as_it_was(void) {
  g_autoptr(Play) play = game_with(
      "all:numbers=4|5; 1 initialise; 2 for-each-item; 3 get-variable variable=all;"
      "4 add-item variable=all; 1.next>2.run; 3.value>2.list; 2.each>4.run; 2.item>4.item");
  expect_play(play, "game:all", "4, 5, 4, 5");
}

static void test_switch_takes_texts(void) {
  g_autoptr(Play) play = game_with("1 initialise; 2 switch a=run b=idle; 3 text text=idle;"
                                   "4 log text=b; 1.next>2.run; 3.text>2.value; 2.b>4.run");
  expect_log(play, "b");
}

static void test_a_list_stops_at_its_limit(void) {
  g_autoptr(Play) play = game_with(
      "all:numbers=; 1 initialise; 2 repeat times=10000; 3 add-item variable=all; 1.next>2.run;"
      "2.each>3.run; 2.count>3.item; 4 always; 5 add-item variable=all; 4.next>5.run");
  g_assert_cmpuint(play->warnings->len, ==, 0);
  play_frames(play, 1, 0);
  expect_warning(play, "*Add Item (node 5)*10,000 items*");
  JwList all = jw_game_list(play->game, jw_game_owner(play->game)->slots[JW_SLOT_FIRST_VARIABLE]);
  g_assert_cmpuint(all.count, ==, 10000);
  g_assert_cmpint(all.items[9999], ==, 10000 * JW_ONE);
}

static void test_a_text_stops_at_its_limit_between_letters(void) {
  g_autoptr(Play) play = game_with(
      "t:text=猫; 1 always; 2 set-variable variable=t; 3 join-text; 4 get-variable variable=t;"
      "1.next>2.run; 4.value>3.a; 4.value>3.b; 3.text>2.value");
  g_assert_cmpuint(play_frames(play, 15, 0)->warnings->len, ==, 0);
  expect_warning(play_frames(play, 3, 0), "On frame 16, *100,000 bytes*");
  JwText text = jw_game_text(play->game, jw_game_owner(play->game)->slots[JW_SLOT_FIRST_VARIABLE]);
  g_assert_cmpuint(text.size, ==, 99999);
}

/* An entry is its bytes and three words more, so 399 of these leave 8,803 of 4,000,000 words. */
static void test_all_texts_together_stop_at_their_limit(void) {
  enum { SIZE = 80000, FITTING = 399, BYTES_LEFT = 8803 * 8 };
  g_autoptr(Play) play = game_with(
      "t:text=old; 1 always; 2 set-variable variable=t; 3 join-text a=new b=er; 1.next>2.run;"
      "3.text>2.value");
  g_autofree char *bytes = g_strnfill(SIZE, 'a');
  for (int i = 0; i < FITTING; i++) {
    bytes[i] = 'b';
    g_assert_cmpint(jw_game_make_text(play->game, bytes, SIZE), !=, 0);
  }
  g_assert_cmpint(jw_game_make_text(play->game, bytes, BYTES_LEFT), ==, 0);
  g_assert_cmpint(jw_game_make_text(play->game, bytes, BYTES_LEFT - 1), !=, 0);
  play_frames(play, 1, 0);
  expect_warning(play, "*Join Text (node 3)*limit of 32 MB*");
  expect_play(play, "game:t", "");
  /* Nothing names those texts, so by the next frame there is room again. */
  expect_play(play_frames(play, 1, 0), "game:t", "newer");
}

/* One text is held only by a waiting flow, and one only by a list. */
static void test_texts_that_nothing_names_are_forgotten_and_the_rest_are_not(void) {
  g_autoptr(Play) play = game_with(
      "t:text=; bag:texts=; 1 initialise; 2 store-value; 3 join-text a=held b=1; 4 wait time=5;"
      "5 log; 6 add-item variable=bag; 7 join-text a=kept b=2; 1.next>6.run; 7.text>6.item;"
      "6.next>2.run; 3.text>2.value; 2.next>4.run; 4.next>5.run; 2.value>5.text; 10 always;"
      "11 repeat times=50; 12 set-variable variable=t; 13 random max=99999999; 10.next>11.run;"
      "11.each>12.run; 13.result>12.value");
  JwState early = {0};
  g_assert_true(jw_state_copy(&early, &play_frames(play, 100, 0)->game->state));
  uint64_t hash = jw_state_hash(&play_frames(play, 200, 0)->game->state);
  g_assert_cmpint(play->game->state.store.count, <, 1000);
  g_assert_true(jw_state_copy(&play->game->state, &early));
  g_assert_cmpuint(jw_state_hash(&play_frames(play, 200, 0)->game->state), ==, hash);
  expect_log(play, "held1 held1");
  expect_play(play, "game:bag", "kept2");
  jw_state_clear(&early);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("lists", what_each_value_node_gives);
  ADD_TEST("lists", changing_a_list_leaves_its_copy_alone);
  ADD_TEST("lists", for_each_item_goes_by_the_list_as_it_was);
  ADD_TEST("lists", switch_takes_texts);
  ADD_TEST("lists", a_list_stops_at_its_limit);
  ADD_TEST("lists", a_text_stops_at_its_limit_between_letters);
  ADD_TEST("lists", all_texts_together_stop_at_their_limit);
  ADD_TEST("lists", texts_that_nothing_names_are_forgotten_and_the_rest_are_not);
  return g_test_run();
}
