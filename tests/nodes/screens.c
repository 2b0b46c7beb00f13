#include "runtime/core/screens/instruments.h"
#include "tests/support/frames.h"

enum { WHITE = 0xFFFFFF, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, BACK = 0x14121F };

/* Two frames of 2 by 2, red and then green. */
#define LAMP                                                               \
  "iVBORw0KGgoAAAANSUhEUgAAAAQAAAACCAIAAADwyuo0AAAAGUlEQVR42mP8z8DAwMDA+J" \
  "+BgYGBiQEJAAArNgID44aDBgAAAABJRU5ErkJggg=="

#define GAME(elements)                                                                        \
  "<game width='120' height='40' tile-size='10' fps='30' background='#202020'>"               \
  "<tile id='1' name='Red' colour='#ff0000'/><tile id='2' name='Green' colour='#00ff00'/>"    \
  "<sprite name='Lamp' width='2'><picture>" LAMP "</picture>"                                 \
  "<animation name='Blink' frames='1 2' rate='3'/><animation name='Go' frames='2'/></sprite>" \
  "<object-type name='Shot' colour='#0000ff'>[[1 always; 2 move-by x=1; 1.next>2.run]]"       \
  "</object-type><room name='Room' columns='12' rows='4'>"                                    \
  "<object name='shot' type='Shot' x='5' y='3'/></room>"                                      \
  "<map><location name='Start' room='Room'/></map>" elements "</game>"

#define VARIABLES \
  "[[n=7.25; on:yes=1; who:text=Zoë; trick:text={n}; bag:texts=Green|Red|Green; top=29]]"

/* One instrument, named "it", whose screen's logic is the sketch. */
static Play *show_with(const char *settings, const char *logic) {
  g_autofree char *text = g_strdup_printf(
      GAME(VARIABLES
           "<screen name='S' game-window='none'><instrument name='it' %s/>[[%s]]</screen>"),
      settings, logic);
  return play_new(text);
}

static Play *show(const char *settings) {
  return show_with(settings, "own=3; top=4");
}

static void expect_reads(const Play *play, const char *text) {
  g_autofree char *logic = g_strdup_printf("said:text=%s", text);
  g_autoptr(Play) plain = show_with("variable='said'", logic);
  if (!look_alike(play, plain))
    g_error("The screen does not read “%s”", text);
  g_assert_cmpint(area_of_colour(plain, WHITE).width, >, 0);
}

static void test_texts_numbers_and_keys_read_as_they_should(void) {
  static const char *const rows[][2] = {
      {"text='{who}: {n} {on}'", "Zoë: 7.25 yes"},
      {"text='{own}/{top}'", "3/4"},
      {"text='{nobody} {} {{n}} {n'", "{nobody} {} {7.25} {n"},
      {"text='{trick}'", "{n}"},
      {"text='a\\nb'", "a\nb"},
      {"text='{key:jump} {key:fly}'", "Space {key:fly}"},
      {"text='勇者 {n}'", "勇者 7.25"},
      {"variable='bag'", "Green, Red, Green"},
      {"kind='number' variable='n'", "7"},
      {"kind='number' variable='n' digits='4' decimals='3'", "0007.250"},
      {"kind='number' variable='bag'", "3"},
      {"kind='number' value='-1234.59' digits='2' decimals='1'", "-1234.5"},
      {"kind='number' value='-0.5'", "0"},
      {"kind='number' value='-1000000000000' decimals='6'", "-1000000000000.000000"},
      {"kind='key' action='left'", "Left"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = show(rows[i][0]);
    expect_reads(play, rows[i][1]);
  }
}

/* H is 5 by 7, with 1 between letters, and a heart 7 by 7. */
static void test_each_kind_covers_what_its_settings_say(void) {
  static const struct {
    const char *settings;
    JwColour colour;
    const char *area;
  } rows[] = {
      {"text='HH' x='3' y='2'", WHITE, "3,2 11x7"},
      {"text='HH' x='60' align='centre' scale='2' colour='#ff0000'", RED, "49,0 22x14"},
      {"text='HH' x='10' width='50' align='right'", WHITE, "49,0 11x7"},
      {"text='HH HH' width='25'", WHITE, "0,0 11x18"},
      {"text='H' x='3' y='2' shadow='outline'", BACK, "2,1 7x9"},
      {"text='H' shadow='none'", BACK, "none"},
      {"text='H' visible='false'", WHITE, "none"},
      {"kind='bar' value='50'", WHITE, "1,1 23x5"},
      {"kind='bar' value='0'", WHITE, "none"},
      {"kind='bar' value='0.001'", WHITE, "1,1 1x5"},
      {"kind='bar' value='99.999'", WHITE, "1,1 45x5"},
      {"kind='bar' value='500'", WHITE, "1,1 46x5"},
      {"kind='bar' value='500000000000' maximum='1000000000000'", WHITE, "1,1 23x5"},
      {"kind='bar' variable='own' maximum-variable='top' width='42' fills='left'", WHITE,
       "11,1 30x5"},
      {"kind='bar' value='25' width='4' height='22' fills='up'", WHITE, "1,16 2x5"},
      {"kind='icons' variable='own'", WHITE, "0,0 23x7"},
      {"kind='icons' value='-2'", WHITE, "none"},
      {"kind='icons' value='1.5' tile='Red' gap='2'", RED, "0,0 17x10"},
      {"kind='icons' value='1' maximum='3' tile='Red' empty-tile='Green'", GREEN, "11,0 21x10"},
      {"kind='icons' value='9' maximum='2' tile='Red' x='120' align='right'", RED, "99,0 21x10"},
      {"kind='icons' value='5' tile='Red' width='31'", RED, "0,0 21x32"},
      {"kind='icons' variable='bag'", RED, "11,0 10x10"},
      {"kind='tile' tile='Red' x='4' scale='2'", RED, "4,0 20x20"},
      {"kind='tile' tile='Red' colour='#800000' variable='on'", 0x800000, "0,0 10x10"},
      {"kind='tile' sprite='Lamp' animation='Go'", GREEN, "0,0 2x2"},
      {"kind='tile' sprite='Lamp' variable='own'", GREEN, "0,0 2x2"},
  };
  FOR_EACH_ROW (i, rows) {
    g_test_message("%s", rows[i].settings);
    g_autoptr(Play) play = show(rows[i].settings);
    expect_colour(play, rows[i].colour, rows[i].area);
  }
}

static const char *area_of_it(const Play *play) {
  return area_text(
      jw_instrument_area(play->game, jw_instrument_find(play->game, jw_value_of("it"))));
}

static void test_a_row_has_a_thousand_icons_at_most(void) {
  g_autoptr(Play) under = show("kind='icons' value='999'"), at = show("kind='icons' value='1000'"),
                  past = show("kind='icons' value='1001' visible='false'");
  g_assert_cmpstr(area_of_it(under), ==, "0,0 7991x7");
  g_assert_cmpstr(area_of_it(at), ==, "0,0 7999x7");
  g_assert_cmpstr(area_of_it(past), ==, "0,0 7999x7");
}

static void test_instruments_follow_variables_blink_and_animate(void) {
  g_autoptr(Play) counter = show_with("kind='number' variable='n'",
                                      "1 always; 2 change-variable variable=n by=1; 1.next>2.run");
  expect_reads(play_frames(counter, 5, 0), "12");
  g_autoptr(Play) lamp = show("kind='tile' sprite='Lamp' blink='true'");
  expect_colour(play_frames(lamp, 9, 0), RED, "0,0 2x2");
  expect_colour(play_frames(lamp, 1, 0), GREEN, "0,0 2x2");
  expect_colour(play_frames(lamp, 10, 0), RED, "none");
  expect_colour(play_frames(lamp, 10, 0), GREEN, "0,0 2x2");
}

#define SET(first, second)                                                          \
  "1 initialise; 2 set-instrument instrument=it " first "; 3 always; 1.next>2.run;" \
  "4 set-instrument instrument=it " second "; 3.next>4.run"

static void test_set_instrument_changes_only_what_it_is_given(void) {
  g_autoptr(Play) text = show_with("text='old'", SET("value=0", "text=n~is~{n}"));
  expect_reads(text, "0");
  expect_reads(play_frames(text, 1, 0), "n is 7.25");

  g_autoptr(Play) bar = show_with("kind='bar' value='5' visible='false'",
                                  SET("maximum=10 colour=#ff0000", "visible=1"));
  expect_colour(bar, RED, "none");
  expect_colour(play_frames(bar, 1, 0), RED, "1,1 23x5");

  g_autoptr(Play) tile = show_with("kind='tile' tile='Red'", SET("value=0", "text=Green"));
  expect_colour(tile, RED, "none");
  expect_colour(play_frames(tile, 1, 0), GREEN, "0,0 10x10");

  g_autoptr(Play) bound = show_with("variable='who'", SET("visible=1", "value=1"));
  expect_reads(play_frames(bound, 2, 0), "Zoë");
  expect_warning(bound, "*follows the variable “who”*");
}

static void test_a_name_of_nothing_warns(void) {
  g_autoptr(Play) play =
      show_with("text='H'",
                "1 always; 2 get-variable variable=who; 3 set-instrument value=1; 4 switch-screen;"
                "1.next>3.run; 3.next>4.run; 2.value>3.instrument; 2.value>4.screen");
  expect_reads(play_frames(play, 2, 0), "H");
  g_assert_cmpuint(play->warnings->len, ==, 2);
  expect_match(play->warnings->pdata[0], "*no screen item called “Zoë”*");
  expect_match(play->warnings->pdata[1], "*no screen called “Zoë”*");
}

/* clang-format off */
#define ON(id, button, action) \
  #id " button-pressed button=" button "; " #id "0 " action "; " #id ".next>" #id "0.run;"

/* Jump starts and pauses. Down loses, and Jump then starts a new game. */
static const char WHOLE_GAME[] = GAME(
    "[[score=0; 1 screen-shown; 2 log; 1.next>2.run; 1.name>2.text;"
    "  3 screen-shown screen=Over; 4 log text=sorry; 3.next>4.run]]"
    "<screen name='Title' game-window='none' background='#00ff00'>"
    "  [[" ON(1, "jump", "switch-screen screen=Play")
    "    2 current-screen; 3 log; 10.next>3.run; 2.name>3.text]]</screen>"
    "<screen name='Play' window-x='20' window-y='10' window-width='30' background='#ff0000'>"
    "  <layer name='L'>2 0 0 0 0 0 0 0 0 0 0 0  0 0 0 0 0 0 0 0 0 0 0 0"
    "                  0 0 0 0 0 0 0 0 0 0 0 0  0 0 0 0 0 0 0 0 0 0 0 0</layer>"
    "  <instrument name='it' text='H' x='60' visible='false'/>"
    "  [[" ON(1, "jump", "switch-screen screen=Paused") ON(2, "down", "switch-screen screen=Over")
    "    3 always; 4 change-variable variable=score by=1; 3.next>4.run;"
    "    5 set-instrument instrument=it visible=1; 4.next>5.run]]</screen>"
    "<screen name='Paused' game-window='paused' over='Play' dim='50'>"
    "  [[" ON(1, "jump", "switch-screen screen=Play") "]]</screen>"
    "<screen name='Over' game-window='paused'>"
    "  [[" ON(1, "jump", "reset-game screen=Play") "]]</screen>");
/* clang-format on */

static Play *tap(Play *play, JwButtons button) {
  return play_frames(play_frames(play, 1, 0), 1, button);
}

static void test_a_switch_waits_for_the_end_of_the_frame(void) {
  g_autoptr(Play) play = play_new(WHOLE_GAME);
  expect_log(play, "Title");
  expect_colour(play, GREEN, "0,0 120x40");
  expect_colour(play, BLUE, "none");
  expect_log(tap(play, JUMP), "Title Play");
  expect_play(play, "shot.x,game:score", "5,0");
  /* The button is still held, which does not pause. */
  expect_log(play_frames(play, 3, JUMP), "");
  expect_log(tap(play, DOWN), "Over sorry");
}

static void test_the_room_shows_through_the_window(void) {
  g_autoptr(Play) play = play_new(WHOLE_GAME);
  tap(play, JUMP);
  expect_colour(play, 0x202020, "20,10 30x30");
  expect_colour(play, GREEN, "0,0 10x10");
  expect_colour(play, BLUE, "25,13 10x10");
  expect_colour(play_frames(play, 19, 0), BLUE, "44,13 6x10");
  /* Half of 255, with 127 of 255 parts black, is 128. */
  tap(play, JUMP);
  expect_colour(play, 0x000080, "46,13 4x10");
  expect_colour(play, 0x808080, "60,0 5x7");
}

static void test_a_pause_keeps_everything_and_a_new_game_nothing(void) {
  g_autoptr(Play) play = play_new(WHOLE_GAME), fresh = play_new(WHOLE_GAME);
  tap(play_frames(tap(play, JUMP), 8, 0), JUMP);
  expect_play(play, "shot.x,game:score", "15,10");
  expect_play(tap(play_frames(play, 50, 0), JUMP), "shot.x,game:score", "15,10");
  expect_play(tap(play, DOWN), "shot.x,game:score", "17,12");
  expect_play(tap(play, JUMP), "shot.x,game:score", "5,0");
  g_assert_true(look_alike(play, tap(fresh, JUMP)));
  expect_play(play_frames(play, 2, 0), "shot.x,game:score", "7,2");
}

static void test_with_no_screens_the_room_fills_the_display(void) {
  g_autoptr(Play) play = play_new(
      GAME("[[s:text=x; 1 initialise; 2 current-screen; 3 set-variable variable=s; 1.next>3.run;"
           "2.name>3.value]]"));
  expect_play(play_frames(play, 1, 0), "game:s", "");
  expect_colour(play, BLUE, "6,3 10x10");
  expect_colour(play, 0x202020, "0,0 120x40");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("screens", texts_numbers_and_keys_read_as_they_should);
  ADD_TEST("screens", each_kind_covers_what_its_settings_say);
  ADD_TEST("screens", a_row_has_a_thousand_icons_at_most);
  ADD_TEST("screens", instruments_follow_variables_blink_and_animate);
  ADD_TEST("screens", set_instrument_changes_only_what_it_is_given);
  ADD_TEST("screens", a_name_of_nothing_warns);
  ADD_TEST("screens", a_switch_waits_for_the_end_of_the_frame);
  ADD_TEST("screens", the_room_shows_through_the_window);
  ADD_TEST("screens", a_pause_keeps_everything_and_a_new_game_nothing);
  ADD_TEST("screens", with_no_screens_the_room_fills_the_display);
  return g_test_run();
}
