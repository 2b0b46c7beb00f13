/* Touch Tile and Raycast. */
#include "runtime/core/places/ray.h"
#include "runtime/core/places/touches.h"
#include "tests/support/logging.h"

/* The hero is 4 by 4. Beside is the same room again, on the right. */
static Play *cave(const char *logic, const char *hero) {
  return play_new(formatted(
      "<tile id='1' name='Spike' collision='all' tags='sharp'/><tile id='2' name='Water' "
      "tags='wet'/>"
      "<tile id='3' name='Ledge' collision='top'/>"
      "<object-type name='Hero'><hitbox width='4' height='4'/>[[%s]]</object-type>"
      "<object-type name='Bat'/><object-type name='Crate'/>"
      "<room name='Cave' columns='6' rows='3'><layer name='Main'>"
      "0 2 2 0 2 0  0 0 0 0 0 3  1 1 0 0 1 0</layer>"
      "<layer name='Far' solid='false' parallax-y='0'>2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2</layer>"
      "<object name='hero' type='Hero' %s/><object name='bat' type='Bat' x='20' y='10'/>"
      "<object name='crate' type='Crate' x='35' y='10'/></room>"
      "<map><location name='Here' room='Cave'/><location name='Beside' room='Cave' x='60'/></map>",
      logic, hero));
}

static Play *toucher(const char *trigger, const char *outputs, const char *move, const char *hero) {
  return cave(formatted("1 touch-tile %s; 8 always; 9 move-by %s; 8.next>9.run %s", trigger, move,
                        logging("1.next", 1, outputs)),
              hero);
}

static void test_each_mode_starts_the_flow_when_it_should(void) {
  /* At 5 a frame it is in column 1 on frames 2 and 3, 2 on 4 and 5, and 4 on 8 and 9. */
  static const char *const rows[][2] = {
      {"when=begins", "1 2 4"}, {"when=enters", "1 4"}, {"when=every-frame", "1 1 2 2 4 4"}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = toucher(rows[i][0], "column", "x=5", "");
    expect_log(play_frames(play, 11, 0), rows[i][1]);
  }
}

static void test_a_fast_object_touches_all_on_its_way_in_order(void) {
  static const char *const rows[][4] = {
      {"tag=wet", "x=1000", "", "1 2 4"},
      {"tag=wet", "x=-1000000000000", "x='55'", "4 2 1"},
      {"tag=wet when=every-frame", "x=1000", "", "1"},
      {"tag=wet", "x=1000", "on-map='true'", "1 2 4 7 8 10"},
      {"tag=sharp", "x=1000", "", ""},
      /* A line goes down to the right, and has left the top row by x = 20. */
      {"tag=wet", "x=50 y=25", "", "1 2"},
      {"tag=sharp", "x=50 y=25", "", "4"},
      /* One that collides goes along the top row, and then down onto the Ledge. */
      {"order=0", "x=50 y=25", "collide-tiles='true'", "1 2 4 5"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = toucher(rows[i][0], "column", rows[i][1], rows[i][2]);
    expect_log(play_frames(play, 1, 0), rows[i][3]);
  }
}

static void test_resting_against_a_solid_face_is_a_touch(void) {
  static const char *const rows[][2] = {
      {"x='2' y='16'", "Spike 0 2 Main"},
      {"x='2' y='15.999999'", ""},
      {"x='20' y='22'", "Spike 1 2 Main"},
      {"x='36' y='22'", "Spike 4 2 Main"},
      {"x='2' y='30'", "Spike 0 2 Main"},
      {"x='20' y='16'", ""},
      {"x='52' y='20'", ""},
      {"x='6' y='0'", ""},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = toucher("order=0", "tile column row layer", "x=0", rows[i][0]);
    expect_log(play_frames(play, 3, 0), rows[i][1]);
  }
}

static void test_a_flow_that_removes_or_moves_the_object_ends_its_touches(void) {
  static const char *const actions[] = {"kill", "transport y=100"};
  FOR_EACH_ROW (i, actions) {
    g_autoptr(Play) play =
        cave(formatted("1 touch-tile; 8 always; 9 move-by x=1000; 8.next>9.run %s; 1.column>2.text",
                       chained("1.next", 2, formatted("log; %s", actions[i]))),
             "");
    expect_log(play_frames(play, 1, 0), "1");
  }
}

static void test_a_traveller_collects_its_neighbours_tile_once(void) {
  g_autoptr(Play) play = cave(
      formatted("1 touch-tile tag=wet; 8 always; 9 move-by x=-1; 8.next>9.run %s; 1.column>2.text; "
                "1.column>3.column; 1.row>3.row; 7 initialise %s",
                chained("1.next", 2, "log; set-tile"),
                chained("7.next", 10, "set-tile column=5 tile=Water location=Here")),
      "x='1' on-map='true' location='Beside'");
  expect_log(play_frames(play, 8, 0), "-1");
  expect_play(play, "hero.location,hero.x", "Here,53");
}

static void test_a_touch_lasts_through_a_change_of_location(void) {
  g_autoptr(Play) play = toucher("order=0", "tile", "x=1", "x='55' y='12' player='true'");
  expect_log(play_frames(play, 4, 0), "Ledge");
  expect_play(play, "game.location", "Beside");
}

static void test_touches_stop_at_their_limit(void) {
  g_autoptr(GString) cells = g_string_new(NULL);
  for (int i = 0; i < 11 * 9091; i++)
    g_string_append(cells, "1 ");
  G_STATIC_ASSERT(11 * 9091 == JW_MAX_TOUCHES + 1);
  g_autofree char *xml = g_strdup_printf(
      "<tile id='1'/><object-type name='Fog'><hitbox width='110' height='100000'/>"
      "[[n=0; 1 touch-tile; 2 change-variable variable=n by=1; 1.next>2.run]]</object-type>"
      "<room name='R' columns='11' rows='9091'><layer>%s</layer><object name='fog' "
      "type='Fog'/></room>",
      cells->str);
  g_autoptr(Play) play = play_new(xml);
  expect_play(play_frames(play, 1, 0), "fog:n", "100000");
}

static void test_a_ray_stops_at_the_first_face_or_object(void) {
  static const char *const rows[][3] = {
      {"from-x=25 from-y=25 to-x=90 to-y=25", "hit x y distance column row", "yes 40 25 15 4 2"},
      {"from-x=25 from-y=25 to-x=-90 to-y=25", "x column", "20 1"},
      {"from-x=2 from-y=16 to-x=8 to-y=24", "hit x y distance", "yes 5 20 5"},
      {"from-x=55 from-y=0 to-x=55 to-y=30", "hit y", "yes 10"},
      {"from-x=55 from-y=30 to-x=55 to-y=0", "hit y distance", "no 0 30"},
      {"from-x=5 from-y=0 to-x=5 to-y=20", "hit", "no"},
      {"from-x=5 from-y=20 to-x=5 to-y=21", "hit distance", "yes 0"},
      {"from-x=5 from-y=25 to-x=5 to-y=25", "hit", "no"},
      {"from-x=-1000000000000 from-y=25 to-x=1000000000000 to-y=25", "x", "0"},
      {"from-x=55 from-y=25 to-x=90 to-y=25", "x column", "60 6"},
      {"from-y=15 to-x=90 to-y=15", "hit", "no"},
      {"from-y=15 to-x=90 to-y=15 meets=objects", "hit x object", "yes 20 bat"},
      {"from-y=15 to-x=90 to-y=15 meets=both object-type=Crate", "x object", "35 crate"},
      {"from-x=90 from-y=15 to-y=15 meets=both", "x object", "45 crate"},
      {"from-x=25 from-y=15 meets=objects", "distance object", "0 bat"},
      {"from-x=25 from-y=40 to-x=21 meets=objects", "x y", "23 20"},
      {"from-x=42 from-y=40 to-x=42 meets=both", "y row", "30 2"},
      {"from-x=42 from-y=40 to-x=42 meets=objects", "y object", "20 crate"},
      {"from-y=1 to-x=9 to-y=1 meets=objects", "hit", "no"},
  };
  FOR_EACH_ROW (i, rows) {
    g_test_message("%s", rows[i][0]);
    g_autoptr(Play) play =
        cave(asking(formatted("raycast %s", rows[i][0]), rows[i][1]), "on-map='true'");
    expect_log(play, rows[i][2]);
  }
}

/* How far along the ray a face is, as a fraction. */
typedef struct {
  int64_t part, whole;
} Share;

/* `start`, `travel` and `square` are each first along the axis that the face is crossed on. The
 * numbers are whole, and a corner belongs to the row before it and the column after it. */
static void meet_face(const int *start, const int *travel, const int *square, bool is_across,
                      Share *best) {
  int64_t whole = ABS(travel[0]);
  int64_t part = travel[0] > 0 ? square[0] * 10 - start[0] : start[0] - square[0] * 10 - 10;
  int64_t at = (start[1] * whole + travel[1] * part) * 2;
  at -= is_across ? travel[1] > 0 : travel[1] < 0;
  if (part >= 0 && part < whole && at >= whole * square[1] * 20 &&
      at < whole * (square[1] + 1) * 20 && part * best->whole < best->part * whole)
    *best = (Share){part, whole};
}

static void test_rays_agree_with_a_search_of_every_face(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) play = cave("", "");
  const uint8_t *faces = jw_game_room(play->game)->grid.faces;
  int hits = 0;
  for (int i = 0; i < 20000; i++) {
    int x = 5 * random_in(random, -3, 15), y = 5 * random_in(random, -3, 9);
    int across = 5 * random_in(random, -3, 15) - x, down = 5 * random_in(random, -3, 9) - y;
    Share best = {1, 1};
    for (int square = 0; square < 18; square++) {
      int column = square % 6, row = square / 6;
      if (faces[square] & (across > 0 ? JW_FACE_LEFT : JW_FACE_RIGHT))
        meet_face((int[]){x, y}, (int[]){across, down}, (int[]){column, row}, true, &best);
      if (faces[square] & (down > 0 ? JW_FACE_TOP : JW_FACE_BOTTOM))
        meet_face((int[]){y, x}, (int[]){down, across}, (int[]){row, column}, false, &best);
    }
    JwRay ray = {x * JW_ONE, y * JW_ONE, across * JW_ONE, down * JW_ONE};
    JwRayEnd end = jw_ray_unstopped(ray);
    jw_ray_meet_faces(play->game, play_object(play, "hero"), ray, &end);
    g_assert_cmpint(end.is_hit, ==, best.part < best.whole);
    g_assert_cmpint(end.across, ==, ray.across * best.part / best.whole);
    g_assert_cmpint(end.down, ==, ray.down * best.part / best.whole);
    hits += end.is_hit;
  }
  g_assert_cmpint(hits, >, 2000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("touching", each_mode_starts_the_flow_when_it_should);
  ADD_TEST("touching", a_fast_object_touches_all_on_its_way_in_order);
  ADD_TEST("touching", resting_against_a_solid_face_is_a_touch);
  ADD_TEST("touching", a_flow_that_removes_or_moves_the_object_ends_its_touches);
  ADD_TEST("touching", a_traveller_collects_its_neighbours_tile_once);
  ADD_TEST("touching", a_touch_lasts_through_a_change_of_location);
  ADD_TEST("touching", touches_stop_at_their_limit);
  ADD_TEST("touching", a_ray_stops_at_the_first_face_or_object);
  ADD_TEST("touching", rays_agree_with_a_search_of_every_face);
  return g_test_run();
}
