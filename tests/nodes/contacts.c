/* Objects Touching, Came From, Is Solid, Get Spawner, Kill for Good and Point on Path. */
#include "tests/physics/yard.h"

static const char *in_late(const char *node, const char *outputs) {
  return formatted("1 late; 2 %s %s", node, logging("1.next", 2, outputs));
}

static void test_objects_touching_tells_riders_from_the_rest(void) {
  const char *const rows[][3] = {{"yes", "how=overlapping", "inside, ghost 2"},
                                 {"yes", "how=overlapping who=colliding", "inside 1"},
                                 {"yes", "how=standing", "rider 1"},
                                 {"yes", "how=contact", "rider, beside, inside, ghost 4"},
                                 {"top-only", "how=contact", "rider, inside, ghost 3"},
                                 {"no", "how=contact", "inside, ghost 2"}};
  FOR_EACH_ROW (i, rows) {
    const char *logic = in_late(formatted("objects-touching %s", rows[i][1]), "objects count");
    g_autoptr(Play) play =
        yard(0, "",
             THINGS({"block", 100, 100, 32, 16, rows[i][0], .logic = logic},
                    {"rider", 100, 92, 8, 8}, {"beside", 132, 100, 8, 8},
                    {"inside", 110, 104, 8, 8}, {"ghost", 120, 104, 8, 8, .floats = true},
                    {"corner", 92, 92, 8, 8}, {"hovering", 120, 92, 8, 8, .floats = true}));
    expect_log(play_frames(play, 1, 0), rows[i][2]);
  }
}

static void test_one_that_jumps_up_level_with_a_top_is_not_standing(void) {
  const char *logic = in_late("objects-touching how=standing", "count");
  g_autoptr(Play) play =
      yard(0, "",
           THINGS({"ledge", 100, 100, 32, 8, "top-only", .logic = logic}, {"hero", 100, 96, 8, 8}));
  expect_log(step(step(step(play, "hero", 0, -4), "hero", 0, -4), "hero", 0, 9), "0 0 1");
}

static void test_came_from_goes_by_where_the_frame_began(void) {
  const struct {
    double x, y, across, down;
    const char *answers;
  } rows[] = {{104, 80, 0, 300, "yes no no no no"}, {104, 120, 0, -9, "no yes no no no"},
              {90, 104, 5, 1, "no no yes no no"},   {120, 104, -9, 0, "no no no yes no"},
              {90, 95, 5, 1, "yes no yes no no"},   {90, 95.5, 5, 1, "no no yes no no"},
              {90, 95, 5, 0, "no no yes no no"},    {104, 104, 0, 1, "no no no no yes"}};
  const char *logic = formatted("1 object-hit; 2 came-from margin=3; 1.other>2.other %s",
                                logging("1.next", 2, "above below left right inside"));
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = yard(
        0, "",
        THINGS({"target", 100, 100, 16, 16, .logic = logic}, {"ball", rows[i].x, rows[i].y, 8, 8}));
    expect_log(step(play, "ball", rows[i].across, rows[i].down), rows[i].answers);
  }
}

static void test_is_solid_gives_the_kind(void) {
  const char *const rows[][2] = {{"no", "no no"}, {"yes", "yes no"}, {"top-only", "yes yes"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play =
        yard(0, "",
             THINGS({"it", 0, 0, 8, 8, rows[i][0], .logic = asking("is-solid", "solid top-only")}));
    expect_log(play, rows[i][1]);
  }
}

static void test_only_an_object_in_a_room_is_a_spawner(void) {
  g_autoptr(Play) play = play_new(
      "<object-type name='Shot'>[[1 initialise; 2 get-spawner; 3 exists; 2.object>3.object; 4 log;"
      "3.result>4.text; 1.next>4.run; 5 if b=yes; 3.result>5.a; 4.next>5.run; 6 log;"
      "2.object>6.text; 5.true>6.run]]</object-type>"
      "<object-type name='Gun'>[[1 initialise; 2 spawn object-type=Shot; 1.next>2.run]]"
      "</object-type><room name='R' columns='1' rows='1'><object name='gun' type='Gun'/>"
      "<object name='placed' type='Shot'/>"
      "[[1 initialise; 2 spawn object-type=Shot x=0 y=0; 1.next>2.run]]</room>");
  expect_log(play, "no yes gun no");
}

static void test_kill_for_good_outlasts_a_save_from_its_destroyed_flow(void) {
  g_autoptr(Play) play = play_new(
      "<object-type name='Key'>[[1 button-pressed; 2 kill-for-good; 1.next>2.run; 3 destroyed;"
      "4 save-game; 3.next>4.run]]</object-type>"
      "<room name='R' columns='1' rows='1'><object name='key' type='Key'/>"
      "[[1 room-entered; 2 count; 3 log; 2.result>3.text; 1.next>3.run; 4 button-pressed button=up;"
      "5 change-location; 4.next>5.run; 6 button-pressed button=down; 7 load-game; 6.next>7.run;"
      "8 button-pressed button=left; 9 reset-game; 8.next>9.run]]</room>");
  const JwButtons presses[] = {UP, JUMP, UP, LEFT, DOWN};
  FOR_EACH_ROW (i, presses)
    play_frames(play, 1, presses[i]);
  expect_log(play, "1 1 0 1 0");
}

/* Its legs are 30 and 40 long, and it is 50 back to the start. */
static void test_point_on_path_goes_on_as_the_path_does(void) {
  const char *const rows[][3] = {{"", "45", "40 35 120 no"},
                                 {"", "215", "25 40 120 no"},
                                 {"", "-25", "25 40 120 no"},
                                 {"mode='back-and-forth'", "120", "30 20 70 no"},
                                 {"mode='once'", "120", "40 60 70 yes"},
                                 {"mode='once'", "-5", "10 20 70 no"},
                                 {"relative='true'", "45", "31 17 120 no"}};
  FOR_EACH_ROW (i, rows) {
    const char *node =
        formatted("point-on-path path=P distance=%s start-x=1 start-y=2", rows[i][1]);
    g_autoptr(Play) play = play_new(formatted(
        "<room name='R' columns='1' rows='1'><path name='P' %s><point x='10' y='20'/>"
        "<point x='40' y='20'/><point x='40' y='20'/><point x='40' y='60'/></path>[[%s]]</room>",
        rows[i][0], asking(node, "x y length finished")));
    expect_log(play, rows[i][2]);
  }
}

static void test_a_path_that_is_missing_is_named(void) {
  g_autoptr(Play) play = play_new(formatted("<room name='R' columns='1' rows='1'>[[%s %s]]</room>",
                                            asking("point-on-path start-x=7", "x length"),
                                            wired_name(2, "path", "Rail")));
  expect_log(play, "7 0");
  expect_warning(play, "*no path called “Rail”*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_MIRRORED_TEST("contacts", objects_touching_tells_riders_from_the_rest);
  ADD_TEST("contacts", one_that_jumps_up_level_with_a_top_is_not_standing);
  ADD_TEST("contacts", came_from_goes_by_where_the_frame_began);
  ADD_TEST("contacts", is_solid_gives_the_kind);
  ADD_TEST("contacts", only_an_object_in_a_room_is_a_spawner);
  ADD_TEST("contacts", kill_for_good_outlasts_a_save_from_its_destroyed_flow);
  ADD_TEST("contacts", point_on_path_goes_on_as_the_path_does);
  ADD_TEST("contacts", a_path_that_is_missing_is_named);
  return g_test_run();
}
