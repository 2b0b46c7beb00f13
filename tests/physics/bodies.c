/* Hitboxes that turn and change, and what an object can sense round it. */
#include "tests/physics/yard.h"
#include "tests/support/pixels.h"

#define FLOOR 10, "####################"

/* 16 wide, with its hitbox at 10 to 16. The walls end at 16 and begin at 64. */
static Play *lopsided(int x, const char *logic) {
  return play_drawn(
      80, 2,
      "<tile id='1' collision='all'/><object-type name='T'>{rrrrrrrrrrrrrrrr}"
      "<hitbox x='10' width='6' height='1'/>[[%s]]</object-type><room name='R' columns='33' "
      "rows='1'>"
      "<layer>0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1</layer>"
      "<object name='o' type='T' x='%d' collide-tiles='true'/></room>",
      logic, x);
}

static void test_a_hitbox_is_mirrored_with_its_picture_and_never_into_a_wall(void) {
  static const struct {
    int x;
    const char *actions;
    int ends, box;
  } rows[] = {{30, "mirror", 30, 0},
              {30, "set-scale scale=-1 scale-y=1", 30, 0},
              {30, "mirror; set-scale scale=-1 scale-y=1", 30, 10},
              {6, "mirror", 16, 0},
              {12, "mirror", 16, 0},
              {48, "mirror; move-by x=99; mirror mirrored=no", 48, 10}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = play_frames(lopsided(rows[i].x, at_start(rows[i].actions)), 1, 0);
    const JwObject *object = play_object(play, "o");
    g_assert_cmpint(object->slots[JW_SLOT_X], ==, rows[i].ends * JW_ONE);
    g_assert_cmpint(jw_object_hitbox(object).x, ==, (rows[i].ends + rows[i].box) * JW_ONE);
    g_assert_cmpint(jw_object_hitbox(object).width, ==, 6 * JW_ONE);
  }
}

static void test_facing_follows_the_mirror(void) {
  g_autoptr(Play) play =
      lopsided(30, formatted("%s; 5 facing %s", at_start("mirror"),
                             logging("2.next", 5, "across mirrored upside-down")));
  expect_log(play_frames(play, 1, 0), "-1 yes no");
}

static void test_it_crouches_under_a_roof_and_stands_only_where_it_fits(void) {
  const char *logic =
      "1 button-pressed button=down; 2 set-hitbox y=14 height=10; 1.next>2.run;"
      "3 button-pressed button=up; 4 set-hitbox; 3.next>4.run; 5 log text=stood; 6 log text=stuck;"
      "4.next>5.run; 4.no-room>6.run";
  g_autoptr(Play) play =
      yard(8, "   ##||########", THINGS({"hero", 20, 136, 10, 24, .logic = logic}));
  expect_at(step(play, "hero", 40, 0), "hero", 38, 136);
  expect_at(step(play_frames(play, 1, DOWN), "hero", 20, 0), "hero", 58, 150);
  expect_log(play_frames(play, 1, UP), "stuck");
  expect_at(step(play, "hero", 30, 0), "hero", 88, 150);
  expect_log(play_frames(play, 1, UP), "stood");
  expect_at(play, "hero", 88, 136);
}

static void test_what_grows_gives_way_or_pushes(void) {
  g_autoptr(Play) play =
      yard(FLOOR, THINGS({"hero", 20, 150, 10, 10, .logic = at_start("set-hitbox height=20")}));
  expect_at(play_frames(play, 1, 0), "hero", 20, 140);

  g_autoptr(Play) under = yard(
      FLOOR, THINGS({"post", 20, 150, 10, 10, "yes", true, at_start("set-hitbox y=-8 height=18")},
                    {"hero", 20, 140, 10, 10}));
  expect_at(play_frames(under, 1, 0), "hero", 20, 132);
}

static void expect_answer(int top, const char *rows, Thing hero, const char *node,
                          const char *outputs, const char *answer) {
  hero.name = "hero";
  hero.width = hero.height = 10;
  hero.logic = formatted("%s; 5 %s %s", at_start("set-physics steepest=35"), node,
                         logging("2.next", 5, outputs));
  g_autoptr(Play) play = yard(top, rows, THINGS(hero, {"raft", 200, 100, 30, 4, "top-only", true}));
  expect_log(play_frames(play, 1, 0), answer);
}

#define AT(left, top) ((Thing){.x = (left), .y = (top)})

static void test_ground_says_what_is_underfoot(void) {
  const char *asked = "on-ground too-steep has-tag tile other", *rows = "  /\\/ ab|##-#####";
  expect_answer(9, rows, AT(4, 150), "ground tag=hard", asked, "yes no yes Rock nothing");
  expect_answer(9, rows, AT(4, 149.999999), "ground", "on-ground", "no");
  expect_answer(9, rows, AT(30, 142), "ground tag=hard", asked, "yes yes no Rise nothing");
  expect_answer(9, rows, AT(59, 145), "ground", "on-ground too-steep", "yes no"); /* Wedged. */
  expect_answer(9, rows, AT(94, 146), "ground", asked, "yes no no Foot nothing");
  expect_answer(9, rows, AT(205, 90), "ground", "on-ground other", "yes raft");
}

static void test_a_wall_is_what_stops_it(void) {
  const char *asked = way > 0 ? "left right above" : "right left above", *rows = "#|# a  /|#######";
  expect_answer(8, rows, AT(16, 150), "against-wall", asked, "yes no no");
  expect_answer(8, rows, AT(22, 150), "against-wall", asked, "no no no");
  expect_answer(8, rows, AT(70, 150), "against-wall", asked, "no yes no");
  expect_answer(8, rows, AT(20, 176), "against-wall", asked, "no no yes");
}

static void test_an_edge_is_where_the_ground_ends_and_not_where_it_slopes(void) {
  const char *ahead = formatted("edge-ahead direction=%d", way), *rows = "##\\|####";
  expect_answer(9, rows, AT(28, 134), ahead, "result", "yes"); /* It is too steep. */
  expect_answer(9, " ab", AT(30, 138), formatted("edge-ahead direction=%d", -way), "result", "no");
  expect_answer(9, rows, AT(53.5, 150), ahead, "result", "no");
  expect_answer(9, rows, AT(54, 150), ahead, "result", "yes");
  expect_answer(9, rows, AT(54, 140), ahead, "result", "no");
  expect_answer(9, rows, AT(54, 150), formatted("edge-ahead direction=%d", -way), "result", "no");
}

static void test_inside_is_more_than_touching(void) {
  const char *rows = "  /-|####";
  expect_answer(9, rows, AT(30, 142), "is-inside-solid", "result", "no");
  expect_answer(9, rows, AT(30, 142.000001), "is-inside-solid", "result", "yes");
  expect_answer(9, rows, AT(50, 146), "is-inside-solid", "result", "no");
}

static void test_a_move_can_be_tried(void) {
  expect_answer(9, "   #|####", AT(20, 140), formatted("try-move x=%d y=99", 99 * way),
                "blocked x y", formatted("yes %d 10", 18 * way));
  expect_answer(9, "   #|####", AT(20, 140), "try-move y=10", "blocked y", "no 10");
}

static void test_the_way_round_a_corner_is_the_least_that_is_in_reach(void) {
  expect_answer(5, "  #", AT(25, 98), "way-round y=-5", "x y", formatted("%d 0", -3 * way));
  expect_answer(5, "  #", AT(44, 98), "way-round y=-5", "x y", formatted("%d 0", 4 * way));
  expect_answer(5, "  #", AT(43, 98), "way-round y=-5", "x y", "0 0");
  expect_answer(5, "  #", AT(25, 102), "way-round y=-5", "x y", "0 0");
  expect_answer(5, "  #", AT(22, 72), formatted("way-round x=%d", way), "x y", "0 -2");
}

static void test_a_point_has_a_tile(void) {
  const char *at = formatted("tile-at tag=ladder x=%d y=90", 160 - 120 * way);
  expect_answer(5, "  H", AT(0, 0), at, "tile has-tag left top size",
                formatted("Ladder yes %d 80 16", way > 0 ? 32 : 272));
  expect_answer(5, "  #", AT(0, 0), at, "tile has-tag", "Rock no");
  expect_answer(5, "  H", AT(0, 0), "tile-at tag=ladder x=-1 y=90", "has-tag left", "no -16");
}

#define LADDER 5, "  H|##+##|  H|#####"

static void test_a_ladder_leads_through_a_floor_but_not_into_the_ground(void) {
  g_autoptr(Play) play = yard(
      LADDER, THINGS({"hero", 35, 86, 10, 10, .logic = at_start("move-through tag=ladder y=99")},
                     {"other", 10, 86, 10, 10, .logic = at_start("move-through tag=ladder y=99")}));
  expect_at(play_frames(play, 1, 0), "hero", 35, 118);
  expect_at(play, "other", 10, 86);
}

static void test_only_the_top_of_a_ladder_is_stood_on(void) {
  const char *logic = at_start("set-physics stands-on=ladder");
  g_autoptr(Play) play =
      yard(5, "  H|  H|  H|#####",
           THINGS({"hero", 35, 0, 10, 10, .logic = logic},
                  {"lower", 35, 75, 10, 10, .logic = logic}, {"other", 35, 0, 10, 10}));
  expect_at(step(play, "hero", 0, 200), "hero", 35, 70);
  expect_at(step(play, "lower", 0, 200), "lower", 35, 118);
  expect_at(step(play, "other", 0, 200), "other", 35, 118);
}

static void test_a_slope_with_no_picture_is_drawn_as_its_shape(void) {
  g_autoptr(Play) play =
      play_new("<game width='8' height='4' tile-size='4' background='#000'>"
               "<tile id='1' colour='#f00' slope='floor' left-height='0' right-height='4'/>"
               "<tile id='2' colour='#00f' slope='ceiling' left-height='2' right-height='0'/>"
               "<room name='R' columns='2' rows='1'><layer>1 2</layer></room></game>");
  expect_frame(play, "...rbbb./..rrb.../.rrr..../rrrr....");
}

static void test_a_saved_game_keeps_the_body(void) {
  const char *logic = "1 button-pressed button=down; 2 set-hitbox y=4 height=6; 1.next>2.run;"
                      "3 set-physics solid=top-only steepest=20; 2.next>3.run; 4 save-game;"
                      "3.next>4.run; 5 button-pressed button=up; 6 load-game; 5.next>6.run;"
                      "7 initialise; 8 set-hitbox height=9; 7.next>8.run";
  g_autoptr(Play) play = play_new(formatted("<object-type name='T'>[[%s]]</object-type>"
                                            "<room name='R' columns='4' rows='3'>"
                                            "<object name='o' type='T' player='true'/></room>",
                                            logic));
  play_frames(play_frames(play_frames(play, 1, DOWN), 1, UP), 1, 0);
  const JwObject *object = play_object(play, "o");
  g_assert_cmpint(jw_object_hitbox(object).y, ==, 4 * JW_ONE);
  g_assert_cmpint(jw_object_hitbox(object).height, ==, 6 * JW_ONE);
  g_assert_cmpint(object->body.solid, ==, JW_SOLID_ON_TOP);
  g_assert_cmpint(object->body.steepest, ==, 20 * JW_ONE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("bodies", a_hitbox_is_mirrored_with_its_picture_and_never_into_a_wall);
  ADD_TEST("bodies", facing_follows_the_mirror);
  ADD_MIRRORED_TEST("bodies", it_crouches_under_a_roof_and_stands_only_where_it_fits);
  ADD_MIRRORED_TEST("bodies", what_grows_gives_way_or_pushes);
  ADD_MIRRORED_TEST("bodies", ground_says_what_is_underfoot);
  ADD_MIRRORED_TEST("bodies", a_wall_is_what_stops_it);
  ADD_MIRRORED_TEST("bodies", an_edge_is_where_the_ground_ends_and_not_where_it_slopes);
  ADD_MIRRORED_TEST("bodies", inside_is_more_than_touching);
  ADD_MIRRORED_TEST("bodies", a_move_can_be_tried);
  ADD_MIRRORED_TEST("bodies", the_way_round_a_corner_is_the_least_that_is_in_reach);
  ADD_MIRRORED_TEST("bodies", a_point_has_a_tile);
  ADD_MIRRORED_TEST("bodies", a_ladder_leads_through_a_floor_but_not_into_the_ground);
  ADD_MIRRORED_TEST("bodies", only_the_top_of_a_ladder_is_stood_on);
  ADD_TEST("bodies", a_slope_with_no_picture_is_drawn_as_its_shape);
  ADD_TEST("bodies", a_saved_game_keeps_the_body);
  return g_test_run();
}
