/* Placing things by hand: snapping, floors, arranging, copying, and the map. */
#include "editor/level/atlas.h"
#include "editor/level/clip.h"
#include "editor/level/snap.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "runtime/core/picture/looks.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

#define WIDE_PICTURE \
  "iVBORw0KGgoAAAANSUhEUgAAABAAAAABAQAAAAD/AhPyAAAAC0lEQVR4nGP4zwAAAgEBADK6K5IAAAAASUVORK5CYII="

#define expect_point(point, wanted_x, wanted_y)                \
  do {                                                         \
    JwPoint found = (point);                                   \
    g_assert_cmpfloat_with_epsilon(found.x, (wanted_x), 1e-6); \
    g_assert_cmpfloat_with_epsilon(found.y, (wanted_y), 1e-6); \
  } while (0)

static const char YARD[] =
    "<tile id='1' name='Rock' collision='all'/><tile id='2' name='Mist'/>"
    "<tile id='3' name='Ramp' collision='all' slope='floor' left-height='0' right-height='10'/>"
    "<object-type name='Imp'><hitbox x='0' y='0' width='4' height='6'/></object-type>"
    "<object-type name='Crate' solid='yes'/>"
    "<room name='Yard' columns='6' rows='4'>"
    "<layer name='Ground'>0,0,0,0,0,0 2,0,0,0,0,0 0,3,3h,0,0,0 1,1,1,1,1,0</layer>"
    "<marker name='door' x='33' y='7'/>"
    "<path name='beat'><point x='0' y='0'/><point x='20' y='0'/><point x='20' y='10'/></path>"
    "<object name='imp' type='Imp' x='1.5' y='2' path='beat'/>"
    "<object name='crate' type='Crate' x='40' y='20'/></room>"
    "<room name='Attic' columns='2' rows='2'/><screen name='Play'/>";

/* Those at the places in the list of all: imp, crate, door, and then the three points. */
static GArray *some_things(const JwProject *project, const char *places) {
  g_autoptr(GArray) all = jw_things_of(project, first_room(project), NULL);
  GArray *things = jw_array_new(sizeof(JwThing), NULL);
  for (; *places; places++)
    g_array_append_val(things, g_array_index(all, JwThing, *places - '0'));
  return things;
}

static JwThing *nth(const GArray *things, guint index) {
  return &g_array_index(things, JwThing, index);
}

/* The picture is 16 wide, and the hitbox goes from 10 to 14 across it. */
static void test_a_mirrored_object_is_where_it_will_be_in_play(void) {
  static const struct {
    int origin, picture_left, hitbox_left;
  } rows[] = {{0, 100, 100 + 16 - 14}, {3, 100 - (16 - 3), 100 - (14 - 3)}};
  FOR_EACH_ROW (i, rows) {
    g_autoptr(Play) play = play_new(
        formatted("<object-type name='Gun' origin-x='%d'><picture>" WIDE_PICTURE "</picture>"
                  "<hitbox x='%d' y='0' width='4' height='1'/></object-type>"
                  "<room name='Yard' columns='2' rows='2'>"
                  "<object name='gun' type='Gun' x='100' y='0' mirrored='true'/></room>",
                  rows[i].origin, 10 - rows[i].origin));
    const JwPlacedObject *placed =
        &g_array_index(first_room(play->project)->objects, JwPlacedObject, 0);
    const JwObject *object = play_object(play, "gun");
    JwFigure figure = jw_looks_figure(play->game, object);
    g_assert_true(figure.style.is_mirrored);
    g_assert_cmpint(figure.area.x, ==, rows[i].picture_left);
    g_assert_cmpint(jw_object_look_box(play->project, placed).x, ==, rows[i].picture_left * JW_ONE);
    g_assert_cmpint(jw_object_hitbox(object).x, ==, rows[i].hitbox_left * JW_ONE);
    g_assert_cmpint(jw_placed_hitbox(play->project, placed).x, ==, rows[i].hitbox_left * JW_ONE);
  }
}

static void test_an_object_snaps_by_its_feet_and_a_marker_by_its_place(void) {
  g_autoptr(JwProject) project = game_of(YARD);
  g_autoptr(GArray) things = some_things(project, "02");
  const struct {
    JwSnap snap;
    JwPoint imp, door;
  } rows[] = {{JW_SNAP_CELL, {10, 14}, {50, 20}},
              {JW_SNAP_HALF, {15, 14}, {45, 20}},
              {JW_SNAP_PIXEL, {14, 13}, {45, 18}},
              {JW_SNAP_OFF, {13.83, 13.25}, {45.33, 18.25}}};
  FOR_EACH_ROW (i, rows)
    for (guint at = 0; at < 2; at++) {
      JwPoint way =
          jw_snap_way(nth(things, at), (JwPoint){12.333, 11.25}, jw_snap_step(rows[i].snap, 10));
      JwPoint wanted = at ? rows[i].door : rows[i].imp;
      expect_point(jw_point_plus(nth(things, at)->place, way), wanted.x, wanted.y);
    }
}

static void test_a_box_rests_on_floors_slopes_and_solid_objects(void) {
  g_autoptr(JwProject) project = game_of(YARD);
  const struct {
    double x, feet, ground;
  } rows[] = {
      {2, 5, 30},   /* Through the mist. */
      {6, 5, 30},   /* It only touches the ramp's column. */
      {12, 5, 24},  /* On its right corner, 6 along. */
      {23, 5, 23},  /* The mirrored ramp, on its left corner. */
      {18, 5, 20},  /* Over the peak. */
      {38, 5, 20},  /* The crate. */
      {32, 36, 30}, /* Out of the ground. */
      {52, 5, NAN}, {-20, 5, NAN}, {2, 90, NAN},
  };
  FOR_EACH_ROW (i, rows) {
    double fall = 0;
    bool found = jw_floor_under(project, first_room(project),
                                (JwRect){rows[i].x, rows[i].feet - 6, 4, 6}, NULL, &fall);
    g_assert_cmpint(found, ==, !isnan(rows[i].ground));
    if (found)
      g_assert_cmpfloat_with_epsilon(rows[i].feet + fall, rows[i].ground, 1e-6);
  }
  g_autoptr(GArray) things = some_things(project, "012");
  jw_things_drop(project, first_room(project), things);
  expect_point(nth(things, 0)->place, 1.5, 24);
  expect_point(nth(things, 1)->place, 40, 20);
  expect_point(nth(things, 2)->place, 33, 7);
}

static void test_things_line_up_and_spread_out(void) {
  const JwRect rects[] = {{50, 0, 10, 4}, {0, 9, 20, 8}, {22, 30, 6, 2}};
  const JwPoint wanted[JW_LINE_UP_COUNT][3] = {
      {{0, 0}, {0, 9}, {0, 30}},   {{25, 0}, {20, 9}, {27, 30}},  {{50, 0}, {40, 9}, {54, 30}},
      {{50, 0}, {0, 0}, {22, 0}},  {{50, 14}, {0, 12}, {22, 15}}, {{50, 28}, {0, 24}, {22, 30}},
      {{50, 0}, {0, 9}, {32, 30}}, {{50, 0}, {0, 13}, {22, 30}}};
  for (int how = 0; how < JW_LINE_UP_COUNT; how++) {
    g_autoptr(GArray) things = jw_array_new(sizeof(JwThing), NULL);
    for (int i = 0; i < 3; i++)
      g_array_append_vals(things, &(JwThing){i, .place = jw_rect_corner(rects[i]), rects[i]}, 1);
    jw_things_arrange(things, how, jw_things_rect(things));
    for (int i = 0; i < 3; i++)
      expect_point(jw_things_find(things, i)->place, wanted[how][i].x, wanted[how][i].y);
  }
}

static void test_a_box_takes_what_it_touches_but_no_backdrop(void) {
  JwThing backdrop = {.rect = {0, 0, 100, 100}}, marker = {.rect = {20, 20}};
  g_assert_false(jw_thing_is_boxed(&backdrop, (JwRect){10, 10, 20, 20}));
  g_assert_true(jw_thing_is_boxed(&backdrop, (JwRect){-1, 10, 20, 20}));
  g_assert_true(jw_thing_is_boxed(&marker, (JwRect){10, 10, 10, 10}));
  g_assert_false(jw_thing_is_boxed(&marker, (JwRect){10, 10, 8, 20}));
}

static void test_things_move_and_go_together(void) {
  g_autoptr(JwProject) project = game_of(YARD);
  int yard = first_room(project)->asset.id;
  g_autoptr(GArray) things = some_things(project, "024");
  jw_things_move(project, yard, things, (JwPoint){99, 99});
  jw_things_move(project, yard, things, (JwPoint){1, -2});
  expect_saved(project, "*'door' x='34' y='5'*<point x='21' y='-2'*");
  expect_saved(project, "*'imp' type='Imp' x='2.5' y='0'*'Crate' x='40' y='20'*");
  g_autoptr(GArray) gone = some_things(project, "12345");
  jw_things_delete(project, yard, gone);
  g_assert_cmpuint(first_room(project)->asset.part->children->len, ==, 0);
  g_assert_cmpuint(first_room(project)->objects->len, ==, 1);
  g_assert_null(jw_part_get(object_at(first_room(project), 0)->part, "path"));
}

static void test_a_copy_follows_the_copy_of_its_path(void) {
  g_autoptr(JwProject) project = game_of(YARD);
  int yard = first_room(project)->asset.id;
  g_autoptr(GArray) things = some_things(project, "02345"), point = some_things(project, "4");
  g_autoptr(GArray) ids = jw_things_duplicate(project, yard, things, (JwPoint){0, 10});
  g_assert_cmpuint(ids->len, ==, 5);
  expect_saved(project, "*'door 2' x='33' y='17'*'beat 2'*<point x='20' y='20'*");
  expect_saved(project, "*'imp_2' type='Imp' x='1.5' y='12' path='beat 2'*");
  g_array_unref(jw_things_duplicate(project, yard, point, (JwPoint){5, 0}));
  expect_saved(project, "*'beat'*<point x='20'/>*<point x='25'/>*<point x='20' y='10'/>*");
}

static void test_a_clip_goes_to_other_rooms_and_games(void) {
  g_autoptr(JwProject) project = game_of(YARD);
  g_autoptr(GArray) things = some_things(project, "02");
  g_autoptr(JwThingClip) clip = jw_thing_clip_new(project, first_room(project)->asset.id, things);
  jw_things_delete(project, first_room(project)->asset.id, things);
  expect_refusal(jw_thing_clip_refusal(clip, project, id_of(project, JW_ASSET_SCREEN, "Play")),
                 "*belong in a room*");
  g_autoptr(JwProject) other = game_of(YARD),
                       bare = game_of("<room name='R' columns='1' rows='1'/>");
  expect_refusal(jw_thing_clip_refusal(clip, bare, first_room(bare)->asset.id),
                 "*no object called “Imp”*");
  int attic = id_of(other, JW_ASSET_ROOM, "Attic");
  expect_done(jw_thing_clip_refusal(clip, other, attic));
  g_array_unref(jw_thing_clip_paste(clip, other, attic, (JwPoint){1, 1}));
  expect_saved(other, "*'Attic'*'door' x='34' y='8'*");
  expect_saved(other, "*'Attic'*<object name='imp' type='Imp' x='2.5' y='3'/>*");
}

static const char WORLD[] =
    "<object-type name='Imp'/><room name='Hall' columns='20' rows='10'>"
    "<object name='hero' type='Imp' x='10' y='10' player='true'/>"
    "<object name='friend' type='Imp' x='30' y='10' player='true'/>"
    "<object name='chair' type='Imp' x='0' y='0'/></room>"
    "<room name='Cell' columns='4' rows='3'><object name='hero' type='Imp' x='0' y='0'/></room>"
    "<map start='Hall'><location name='Hall' room='Hall' x='3' y='3'/>"
    "<location name='East' room='Cell' x='203' y='3'/>"
    "<location name='Far' room='Cell' x='900' y='900'/></map>";

static void test_a_location_snaps_edge_to_edge(void) {
  g_autoptr(JwProject) project = game_of(WORLD);
  const JwPoint rows[][2] = {
      {{208, 51}, {203, 53}},   /* Against the hall, and by whole cells along it. */
      {{197, 70}, {203, 73}},   /* Floors level. */
      {{-42, 0}, {-37, 3}},     /* On its left, tops level. */
      {{66, -33}, {63, -27}},   /* Above. */
      {{66, 109}, {63, 103}},   /* Below. */
      {{248, 4}, {243, 3}},     /* Against the other. */
      {{204, 27}, {203, 33}},   /* Not over the other. */
      {{500, 496}, {503, 493}}, /* Far from all, on the start's cells. */
      {{934, 913}, {940, 910}}, /* By the cells of the one that it touches. */
  };
  FOR_EACH_ROW (i, rows)
    expect_point(jw_map_snap(project, JW_NO_ID, (JwRect){rows[i][0].x, rows[i][0].y, 40, 30}, 8),
                 rows[i][1].x, rows[i][1].y);
  /* A new one that is dropped partly over the start goes to that side of it. */
  JwRect start = jw_location_rect(project, jw_project_start(project));
  expect_point(jw_map_snap_clear(project, (JwRect){start.x - 25, start.y + 3, 40, 30}, 8),
               start.x - 40, start.y);
  expect_point(jw_map_snap_clear(project, (JwRect){start.x + 3, start.y - 18, 40, 30}, 8), start.x,
               start.y - 30);
  expect_point(jw_map_snap_clear(project, (JwRect){500, 496, 40, 30}, 8), 503, 493);
  JwRect one = {0, 0, 10, 10}, edge;
  g_assert_true(jw_map_join(one, (JwRect){10, 4, 10, 10}, &edge));
  expect_point(jw_rect_corner(edge), 10, 4);
  g_assert_cmpfloat(edge.height, ==, 6);
  g_assert_false(jw_map_join(one, (JwRect){10, 10, 10, 10}, &edge));
  g_assert_false(jw_map_join(one, (JwRect){9, 0, 10, 10}, &edge));
  g_assert_false(jw_map_join(one, (JwRect){11, 0, 10, 10}, &edge));
}

static void test_map_objects_and_the_start_move_between_locations(void) {
  g_autoptr(JwProject) project = game_of(WORLD);
  int hero = object_at(first_room(project), 0)->id;
  jw_map_move_object(project, hero, part_id(project, JW_PART_LOCATION, "Far"), (JwPoint){5, 6});
  expect_saved(project, "*'Cell'*'hero_2' type='Imp' x='5' y='6' player='true' location='Far'/>*");
  g_autoptr(GArray) travellers = jw_map_travellers(project);
  g_assert_cmpuint(travellers->len, ==, 2);
  g_assert_cmpint(g_array_index(travellers, JwTraveller, 1).object->id, ==, hero);
  g_assert_cmpstr(g_array_index(travellers, JwTraveller, 1).home->name, ==, "Far");

  g_autoptr(JwProject) other = game_of(WORLD);
  jw_map_start_with_players(other, part_id(other, JW_PART_LOCATION, "Far"), (JwPoint){0, 20});
  expect_saved(other, "*'chair'*'Cell'*'hero_2' type='Imp' x='0' y='20' player='true'/>*"
                      "'friend' type='Imp' x='20' y='20' player='true'/>*start='Far'*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("level", a_mirrored_object_is_where_it_will_be_in_play);
  ADD_TEST("level", an_object_snaps_by_its_feet_and_a_marker_by_its_place);
  ADD_TEST("level", a_box_rests_on_floors_slopes_and_solid_objects);
  ADD_TEST("level", things_line_up_and_spread_out);
  ADD_TEST("level", a_box_takes_what_it_touches_but_no_backdrop);
  ADD_TEST("level", things_move_and_go_together);
  ADD_TEST("level", a_copy_follows_the_copy_of_its_path);
  ADD_TEST("level", a_clip_goes_to_other_rooms_and_games);
  ADD_TEST("level", a_location_snaps_edge_to_edge);
  ADD_TEST("level", map_objects_and_the_start_move_between_locations);
  return g_test_run();
}
