/* Formulas, subgraphs and behaviours by the real road, from a game's file. */
#include "editor/project/writer.h"
#include "tests/support/play.h"

#define ROOM(objects) "<room name='R' columns='4' rows='3'>" objects "</room>"
#define OBJECT(name, type) "<object name='" name "' type='" type "' x='0' y='0'/>"

static void test_ports_of_any_name_survive_saving(void) {
  g_autoptr(Play) play = play_new(
      "<subgraph name='Sum'><logic>"
      "<node id='1' type='input' name='Top Speed'/><node id='2' type='input' name='速さ'/>"
      "<node id='3' type='input' name='id'/><node id='4' type='output' name='A &amp; B'/>"
      "<node id='5' type='formula' formula='at + Größe + type + a + A' a='1000' a-2='10000'/>"
      "<wire from='1.value' to='5.port-at'/><wire from='2.value' to='5.größe'/>"
      "<wire from='3.value' to='5.port-type'/><wire from='5.result' to='4.value'/>"
      "</logic></subgraph><logic><variable name='n'/>"
      "<node id='1' type='always'/><node id='2' type='set-variable' variable='n'/>"
      "<node Top-Speed=' 1 ' id='3' type='Subgraph' 速さ='10' port-id='100' subgraph='Sum'/>"
      "<wire from='1.next' to='2.run'/><wire from='3.A-B' to='2.value'/></logic>" ROOM(""));
  expect_play(play_frames(play, 1, 0), "game:n", "11111");
  g_autoptr(GBytes) bytes = jw_write_game(play->project);
  g_autofree char *saved = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(play_problems(strstr(saved, "<game")), ==, "");
  g_autoptr(Play) again = play_new(strstr(saved, "<game"));
  expect_play(play_frames(again, 1, 0), "game:n", "11111");
}

static void test_an_objects_value_wins_over_its_types_and_its_behaviours(void) {
  g_autoptr(Play) play = play_new(
      "[[wind=100]]<behaviour name='Drift'>[[speed=1; 1 always; 2 formula formula=speed+wind;"
      "3 move-by; 1.next>3.run; 2.result>3.x]]</behaviour>"
      "<object-type name='Leaf'><use behaviour='Drift'/></object-type>"
      "<object-type name='Cloud'><use behaviour='Drift'><set variable='speed' value='2'/></use>"
      "</object-type>" ROOM(OBJECT("a", "Leaf") OBJECT(
          "b", "Cloud") "<object name='c' type='Cloud' x='0' y='0'>"
                        "<set variable='Drift.speed' value='3'/></object>"));
  expect_play(play_frames(play, 1, 0), "a.x,b.x,c.x,c:Drift.speed", "101,102,103,3");
}

#define TWO_USERS(graph)                                                               \
  "<subgraph name='Shared'>[[" graph "]]</subgraph>"                                   \
  "<behaviour name='B'>[[1 subgraph subgraph=Shared]]</behaviour>"                     \
  "<object-type name='One'>[[1 subgraph subgraph=Shared]]</object-type>"               \
  "<object-type name='Two'><use behaviour='B'/></object-type>" ROOM(OBJECT("a", "One") \
                                                                        OBJECT("b", "Two"))

static void expect_one_line(const char *text, const char *pattern) {
  g_autofree char *line = g_strchomp(g_strdup(text));
  expect_match(line, pattern);
  g_assert_null(strchr(line, '\n'));
}

static void test_a_fault_or_a_warning_is_given_once_for_all_users(void) {
  expect_one_line(play_problems(TWO_USERS("7 math a=lots")), "*Math (node 7) has a “lots”*");
  expect_one_line(play_problems(TWO_USERS("7 get-variable variable=hp")), "*as used by “One”*");
  expect_one_line(play_problems(TWO_USERS("7 move-by x=1")), "*Move By (node 7) never runs*");
  g_autoptr(Play) play =
      play_new(TWO_USERS("1 always; 2 move-by; 7 formula formula=1/0; 1.next>2.run; 7.result>2.x"));
  expect_warning(play_frames(play, 2, 0), "*Formula (node 7) in “Shared” divided by zero*");
}

static void test_typed_values_pass_through_ports(void) {
  g_autoptr(Play) play = play_new(
      "<subgraph name='Greet'>[[1 input name=Who kind=object; 2 input name=Word kind=text "
      "default=Hi; 3 input name=Marks kind=list-of-texts default=?|!; 4 select place=2;"
      "5 join-text b=_; 6 output kind=text; 2.value>5.a; 1.value>5.c; 3.value>4.list; 4.item>5.d;"
      "5.text>6.value]]</subgraph>"
      "<object-type name='T'>[[1 initialise; 2 log; 3 log; 4 subgraph subgraph=Greet;"
      "5 subgraph subgraph=Greet marks=a|b; 6 number value=7; 1.next>2.run; 2.next>3.run;"
      "4.result>2.text; 5.result>3.text; 6.value>5.word]]</object-type>" ROOM(OBJECT("zoë", "T")));
  expect_log(play, "Hi_zoë! 7_zoëb");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("reuse_games", ports_of_any_name_survive_saving);
  ADD_TEST("reuse_games", an_objects_value_wins_over_its_types_and_its_behaviours);
  ADD_TEST("reuse_games", a_fault_or_a_warning_is_given_once_for_all_users);
  ADD_TEST("reuse_games", typed_values_pass_through_ports);
  return g_test_run();
}
