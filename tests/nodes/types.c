#include "nodes/compiler/types.h"

#include "nodes/compiler/compile.h"
#include "runtime/core/bounds.h"
#include "tests/support/play.h"
#include "tests/support/sketch.h"

#define VARIABLES "n=0; ok:yes=0; s:text=; who:object=; at:location=; ns:numbers=; ss:texts=;"

static void test_the_shared_type_comes_from_the_strongest_clue(void) {
  static const char *const rows[][2] = {
      {"1 store-value", "a number"},
      {"1 store-value value=left", "a text"},
      {"1 store-value value=\"7\"", "a text"},
      {"1 store-value value=Yes", "a yes/no"},
      {"1 store-value value=on", "a text"},
      {"1 store-value value=left; 2 this-object; 2.object>1.value", "an object"},
      {"1 store-value; 2 store-value; 3 get-variable variable=ss; 3.value>2.value; 2.value>1.value",
       "a list of texts"},
      {"1 set-variable variable=at; 2 text; 2.text>1.value", "a location"},
      {"1 add-item variable=ns item=left", "a number"},
      {"1 select list=1|2,5", "a number"},
      {"1 select list=1|two", "a text"},
      {"1 find-item; 2 number; 3 get-variable variable=ss; 2.value>1.item; 3.value>1.list",
       "a text"},
      {"1 compare a=5; 2 text; 2.text>1.b", "a text"},
      {"1 compare b=left; 2 get-variable variable=unknown; 2.value>1.a", "any value"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strconcat(VARIABLES, rows[i][0], NULL);
    g_autoptr(JwGraph) graph = sketch(text);
    g_autoptr(JwLinks) links = jw_links_new(graph, 0, NULL);
    g_autoptr(JwTypes) types = jw_types_new(links, NULL);
    g_test_message("%s", rows[i][0]);
    g_assert_cmpstr(jw_value_type_words(jw_types_shared(types, 0)), ==, rows[i][1]);
  }
}

static void test_which_types_fit(void) {
  static const JwValueType types[] = {JW_VALUE_NUMBER,
                                      JW_VALUE_TRUTH,
                                      JW_VALUE_TEXT,
                                      JW_VALUE_LOCATION,
                                      JW_VALUE_OBJECT,
                                      JW_LIST_OF | JW_VALUE_NUMBER,
                                      JW_LIST_OF | JW_VALUE_TRUTH,
                                      JW_LIST_OF | JW_VALUE_TEXT};
  /* From each of those to each: it fits, is written as text, or does not fit. */
  static const char *const rows[] = {"##t.....", "##t.....", "..##....", "..##....",
                                     "..t.#...", "..t..##.", "..t..##.", "..t....#"};
  FOR_EACH_ROW (from, types)
    FOR_EACH_ROW (to, types)
      g_assert_cmpint(".t#"[jw_value_fit(types[from], types[to])], ==, rows[from][to]);
}

static void test_what_does_not_fit_is_said_in_plain_words(void) {
  static const char *const rows[][2] = {
      {"1 text; 2 math; 1.text>2.a",
       "A wire brings a text from Text (node 1) to “a” of Math (node 2), which takes a number.*"},
      {"1 get-variable variable=ns; 2 math; 1.value>2.a", "*Take one item from the list first."},
      {"1 number; 2 select; 1.value>2.list", "*Put it in a list first."},
      {"1 get-variable variable=ns; 2 find-item; 1.value>2.item", "*list of numbers from*"},
      {"1 this-object; 2 number; 3 compare; 1.object>3.a; 2.value>3.b", "*takes an object.*"},
      {"1 text; 2 compare test=less; 1.text>2.a", "*asks whether a text is less or greater*"},
      {"1 change-variable variable=s", "*holds a number, but “s” holds a text.*"},
      {"1 add-item variable=n", "*holds a list, but “n” holds a number.*"},
      {"1 set-variable variable=n value=left", "*has value “left”, which is not a number.*"},
      {"1 set-variable variable=ok value=maybe", "*is neither yes nor no.*"},
      {"1 set-variable variable=who value=player", "*only a wire will do.*"},
      {"1 set-variable variable=ns value=1|x", "*between its items, and “x” is not a number.*"},
      {"1 compare a=1O", "*has a “1O”, which is not a number.*"},
      {"1 play-sound", "Play Sound (node 1) has no sound.*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strconcat(VARIABLES, rows[i][0], NULL);
    g_autoptr(JwGraph) graph = sketch(text);
    if (jw_node_is(jw_graph_node(graph, 1), JW_ROLE_ACTION))
      sketch_wire(graph, jw_graph_add_node(graph, 9, "always")->id, "next", 1, "run");
    g_autoptr(GArray) problems = sketch_problems(graph);
    only_problem(problems, JW_ERROR, rows[i][1]);
  }
}

static void test_a_wire_that_does_not_fit_can_be_removed(void) {
  g_autoptr(JwGraph) graph =
      sketch("1 text; 2 formula formula=a+b; 3 number; 3.value>2.b; 1.text>2.a");
  g_autoptr(GArray) problems = sketch_problems(graph);
  JwPlace place = only_problem(problems, JW_ERROR, "*“a” of Formula (node 2)*")->place;
  g_assert_true(place.fix == JW_FIX_REMOVE_WIRE && place.wire == 1);
  g_assert_true(place.item == 2 && place.line == 5);
}

static void expect_tidy(JwField field, const char *text, const char *tidy, JwValue value) {
  JwValue read = -1;
  g_assert_null(jw_literal_read(&field, text, NULL, &read));
  g_assert_cmpint(read, ==, value);
  g_autofree char *kept = jw_literal_tidy(&field, text);
  g_assert_cmpstr(kept, ==, tidy);
}

static void test_colours_and_truths_are_read_as_people_type_them(void) {
  expect_tidy((JwField){.is_colour = true}, "#F80", "#ff8800", 0xFF8800 * JW_ONE);
  expect_tidy((JwField){.is_colour = true}, "00ff7f", "#00ff7f", 0x00FF7F * JW_ONE);
  expect_tidy((JwField){.is_colour = true}, "255", "#0000ff", 255 * JW_ONE);
  expect_tidy((JwField){.type = JW_VALUE_TRUTH}, "TRUE", "yes", JW_ONE);
  expect_tidy((JwField){.type = JW_VALUE_TRUTH}, "off", "no", 0);
  expect_tidy((JwField){.type = JW_VALUE_TRUTH}, "2,5", "2.5", number("2.5"));
  expect_tidy((JwField){.type = JW_VALUE_SHARED}, "No", "No", 0);
  expect_tidy((JwField){.type = JW_VALUE_TEXT}, "007", "007", -1);
}

static void test_the_limits_on_what_is_typed(void) {
  for (int past = 0; past <= 1; past++) {
    JwValue value = 0;
    g_autofree char *text = g_strnfill(JW_MAX_TEXT_BYTES + past, 'a');
    g_autofree char *list = g_strnfill(JW_MAX_LIST_ITEMS - 1 + past, '|');
    g_autofree char *long_text =
        jw_literal_read(&(JwField){.type = JW_VALUE_TEXT}, text, NULL, &value);
    g_autofree char *long_list =
        jw_literal_read(&(JwField){.type = JW_LIST_OF | JW_VALUE_TEXT}, list, NULL, &value);
    expect_match(long_text ? long_text : "", past ? "*limit of 100000 bytes*" : "");
    expect_match(long_list ? long_list : "", past ? "*limit of 10000 items*" : "");
  }
}

static void test_any_value_is_written_out_for_a_text_input(void) {
  g_autoptr(Play) play = play_new(
      "<room name='R' columns='1' rows='1'/>"
      "[[ok:yes=1; ns:numbers=1|2.5; 1 initialise; 2 log; 3 join-text b=\"~007~\";"
      "4 get-variable variable=ok; 5 get-variable variable=ns; 6 number value=-3.5; 1.next>2.run;"
      "3.text>2.text; 4.value>3.a; 5.value>3.c; 6.value>3.d]]");
  expect_log(play, "yes 007 1, 2.5-3.5");
}

static void test_a_graphs_own_variable_hides_the_games(void) {
  g_autoptr(Play) play = play_new(
      "[[a=1; b=10; c=100]]<object-type name='T'>[[b=20; 1 always; 2 set-variable variable=c;"
      "3 formula formula=a+b+c; 1.next>2.run; 3.result>2.value]]</object-type>"
      "<room name='R' columns='1' rows='1'><object name='o' type='T' x='0' y='0'/></room>");
  expect_play(play_frames(play, 2, 0), "game:c,game:b,o:b", "142,10,20");
}

static void test_a_name_must_be_one_that_the_game_has(void) {
#define ROOM "<room name='R' columns='1' rows='1'/><map><location name='Cave' room='R'/></map>"
  expect_match(play_problems(ROOM "[[at:location=; 1 always; 2 set-variable variable=at value=Cvae;"
                                  "1.next>2.run]]"),
               "*has value “Cvae”, but the game has none of that name. Did you mean “Cave”?*");
  g_assert_cmpstr(play_problems(ROOM "[[1 key-input key=SPACE]]"), ==, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("types", the_shared_type_comes_from_the_strongest_clue);
  ADD_TEST("types", which_types_fit);
  ADD_TEST("types", what_does_not_fit_is_said_in_plain_words);
  ADD_TEST("types", a_wire_that_does_not_fit_can_be_removed);
  ADD_TEST("types", colours_and_truths_are_read_as_people_type_them);
  ADD_TEST("types", the_limits_on_what_is_typed);
  ADD_TEST("types", any_value_is_written_out_for_a_text_input);
  ADD_TEST("types", a_graphs_own_variable_hides_the_games);
  ADD_TEST("types", a_name_must_be_one_that_the_game_has);
  return g_test_run();
}
