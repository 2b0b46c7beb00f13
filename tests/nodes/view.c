/* What the view follows, and the nodes that set it and ask about it. */
#include "runtime/core/picture/view.h"
#include "tests/support/pieces.h"
#include "tests/support/pixels.h"

/* A window of 10 by 6 onto a room of 100 by 40, and an object of 2 by 2 at 50,20. */
static Play *wide(bool is_player, const char *logic) {
  return play_drawn(10, 6,
                    "<object-type name='T'>{ww/ww}[[%s]]</object-type>"
                    "<room name='R' columns='50' rows='20'>"
                    "<object name='o' type='T' x='50' y='20' player='%s'/></room>",
                    logic, is_player ? "true" : "false");
}

static const char *corner(const Play *play) {
  JwArea view = jw_view(play->game);
  g_autofree char *text = g_strdup_printf("%d,%d", (int)view.x, (int)view.y);
  return g_intern_string(text);
}

#define expect_corner(play, text) g_assert_cmpstr(corner(play), ==, text)

static void test_the_view_follows_the_player_inside_the_room(void) {
  static const char *const cases[][2] = {
      {"", "46,18"},
      {ONCE("transport x=3 y=39"), "0,34"},
      {ONCE("transport x=99 y=1"), "90,0"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = wide(true, cases[i][0]);
    expect_corner(play, cases[i][1]);
  }
  g_autoptr(Play) nobody = wide(false, "");
  expect_corner(nobody, "0,0");
  g_autoptr(Play) small = play_drawn(6, 4,
                                     "<object-type name='T'/><room name='R' columns='1' rows='1'>"
                                     "<object type='T' x='2' y='1' player='true'/></room>");
  expect_corner(play_frames(small, 1, 0), "0,0");
}

static void test_the_view_stays_where_the_player_was_destroyed(void) {
  g_autoptr(Play) play = wide(true, ALWAYS("kill"));
  expect_corner(play_frames(play, 2, 0), "46,18");
}

static void test_a_followed_player_never_jitters(void) {
  static const char *const cases[] = {
      ALWAYS("move-by x=1.3 y=0.5"),
      ALWAYS("move-by x=-1.3 y=-0.5"),
      ALWAYS("move-by x=1.3 y=0.5") "3 late; 4 set-view mode=centre; 5 object-position;"
                                    "3.next>4.run; 5.x>4.x; 5.y>4.y",
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = wide(true, cases[i]);
    const char *first = frame_letters(play_frames(play, 1, 0));
    g_assert_nonnull(strstr(first, "ww"));
    for (int frame = 0; frame < 20; frame++)
      expect_frame(play_frames(play, 1, 0), first);
  }
}

static void test_set_view_takes_the_view_and_hands_it_back(void) {
  static const char *const cases[][2] = {
      {ONCE("set-view x=7.9 y=3"), "7,3"},
      {ONCE("set-view x=7"), "7,18"},
      {ONCE("set-view mode=centre y=10"), "46,7"},
      {ONCE("set-view x=-2.5 y=99"), "0,34"},
      {ONCE("set-view x=-2.5 y=99 inside=0"), "-3,99"},
      {ONCE("set-view x=7") "3 set-view mode=follow; 2.next>3.run", "46,18"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autoptr(Play) play = wide(true, cases[i][0]);
    expect_corner(play_frames(play, 2, 0), cases[i][1]);
  }
}

static void test_view_position_sees_a_move_at_once(void) {
  g_autoptr(Play) play = wide(
      true, ALWAYS("move-by x=3") "x=0; y=0; w=0; h=0; 3 view-position; 4 set-variable variable=x;"
                                  "5 set-variable variable=y; 6 set-variable variable=w; 7 "
                                  "set-variable variable=h;"
                                  "2.next>4.run; 4.next>5.run; 5.next>6.run; 6.next>7.run;"
                                  "3.x>4.value; 3.y>5.value; 3.width>6.value; 3.height>7.value");
  expect_play(play_frames(play, 1, 0), "o:x,o:y,o:w,o:h", "49,18,10,6");
  JwNumber x = number("1.5"), y = number("2");
  jw_view_screen_to_room(play->game, &x, &y);
  g_assert_cmpint(x, ==, number("50.5"));
  g_assert_cmpint(y, ==, number("20"));
}

static void test_is_on_screen_needs_a_pixel_in_the_view_or_its_margin(void) {
  static const char *const cases[][2] = {
      {"x=9.9 y=5; 3 is-on-screen", "1"},         {"x=10 y=0; 3 is-on-screen", "0"},
      {"x=-1 y=-1; 3 is-on-screen", "1"},         {"x=0 y=-1.5; 3 is-on-screen", "0"},
      {"x=12 y=0; 3 is-on-screen margin=3", "1"}, {"x=13 y=0; 3 is-on-screen margin=3", "0"},
      {"x=9 y=2; 3 is-on-screen margin=-1", "0"},
  };
  FOR_EACH_ROW (i, cases) {
    g_autofree char *logic = g_strdup_printf(
        ONCE("transport %s") "n=9; 4 set-variable variable=n; 2.next>4.run; 3.result>4.value",
        cases[i][0]);
    g_autoptr(Play) play = wide(false, logic);
    expect_play(play, "o:n", cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("view", the_view_follows_the_player_inside_the_room);
  ADD_TEST("view", the_view_stays_where_the_player_was_destroyed);
  ADD_TEST("view", a_followed_player_never_jitters);
  ADD_TEST("view", set_view_takes_the_view_and_hands_it_back);
  ADD_TEST("view", view_position_sees_a_move_at_once);
  ADD_TEST("view", is_on_screen_needs_a_pixel_in_the_view_or_its_margin);
  return g_test_run();
}
