#include "editor/project/room.h"
#include "editor/project/rename.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

static void test_a_rectangle_takes_any_corners_and_stays_inside(void) {
  JwLayer layer = jw_layer_new("", 4, 3);
  jw_layer_paint_rectangle(&layer, 2, 1, -5, -5, 1);
  jw_layer_paint_rectangle(&layer, 2, G_MAXINT, G_MAXINT, 1, 2);
  jw_layer_paint_rectangle(&layer, 4, 0, 9, 9, 3);
  expect_cells(&layer, "1110 1122 0022");
  jw_layer_clear(&layer);
}

static void test_a_copy_shares_only_the_rows_that_are_not_painted(void) {
  JwLayer layer = jw_layer_new("", 2, 2), copy = jw_layer_copy(&layer);
  jw_layer_set(&copy, 1, 1, 5);
  expect_cells(&layer, "00 00");
  expect_cells(&copy, "00 05");
  g_assert_true(layer.rows->pdata[0] == copy.rows->pdata[0]);
  jw_layer_clear(&layer);
  jw_layer_clear(&copy);
}

static JwProject *cave(void) {
  return game_of("<tile id='1' collision='top'/><tile id='2' collision='left'/>"
                 "<object-type name='Big Bat'/><room name='Cave' columns='2' rows='2'>"
                 "<layer>1 1 1 0<cell column='1' row='0' collision='none'/>"
                 "<cell column='1' row='1' collision='right'/></layer>"
                 "<layer>2 0 0 0</layer><layer solid='false'>0 2 2 2</layer>"
                 "<object name='bat' type='Big Bat' x='0.5' y='10'/></room>");
}

static JwRoom *edit_cave(JwProject *project) {
  return jw_project_edit_room(project, first_room(project)->asset.id);
}

static void test_faces_add_up_over_the_solid_layers(void) {
  g_autoptr(JwProject) project = cave();
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  static const unsigned faces[] = {JW_FACE_TOP | JW_FACE_LEFT, 0, JW_FACE_TOP, JW_FACE_RIGHT, 0};
  FOR_EACH_ROW (i, faces)
    g_assert_cmpuint(jw_room_faces(first_room(project), i % 2, i / 2, tiles), ==, faces[i]);
}

static void test_resizing_shifts_cells_faces_and_objects_together(void) {
  g_autoptr(JwProject) project = cave();
  expect_done(jw_project_resize_room(project, first_room(project)->asset.id, 4, 2, 1, -1));
  const JwRoom *room = first_room(project);
  expect_cells(jw_room_layer(room, 0), "0100 0000");
  expect_cells(jw_room_layer(room, 2), "0220 0000");
  g_assert_false(jw_room_layer(room, 2)->solid);
  g_assert_cmpuint(jw_cell_own_faces(jw_layer_get(jw_room_layer(room, 0), 2, 0)), ==,
                   JW_FACE_RIGHT);
  g_assert_true(object_at(room, 0)->x == number("10.5") && object_at(room, 0)->y == 0);
}

static void test_the_limits_on_size_and_layers(void) {
  g_autoptr(JwProject) project = cave();
  JwRoom *room = edit_cave(project);
  static const int refused[][2] = {{0, 1}, {1, 100001}, {4000, 4001}, {G_MAXINT, G_MAXINT}};
  FOR_EACH_ROW (i, refused)
    expect_refusal(
        jw_project_resize_room(project, room->asset.id, refused[i][0], refused[i][1], 0, 0),
        "*100000 cells a side*16000000 in all*");
  expect_cells(jw_room_layer(room, 0), "11 10");
  expect_done(jw_project_resize_room(project, room->asset.id, 100000, 160, 0, 0));
  while (room->layers->len < 64)
    g_assert_nonnull(jw_room_add_layer(room));
  g_assert_null(jw_room_add_layer(room));
}

static void test_a_placed_object_collides_and_is_named_after_its_type(void) {
  g_autoptr(JwProject) project = cave();
  const JwObjectType *type = project->assets[JW_ASSET_TYPE]->pdata[0];
  static const char *const names[] = {"big_bat", "big_bat_2", "big_bat_3"};
  FOR_EACH_ROW (i, names) {
    const JwPlacedObject *object = jw_room_add_object(edit_cave(project), type, 0, 0);
    g_assert_cmpstr(object->name, ==, names[i]);
    g_assert_true(object->collides_with_tiles);
  }
}

static void test_objects_are_duplicated_renamed_and_removed(void) {
  g_autoptr(JwProject) project = cave();
  JwRoom *room = edit_cave(project);
  int bat = object_at(room, 0)->id;
  set_own_number(object_at(room, 0), "n", 1);
  int copy = jw_room_add_copy(room, jw_room_object(room, bat))->id;
  set_own_number(jw_room_object(room, copy), "n", 2);
  g_assert_cmpint(jw_variables_find(jw_room_object(room, bat)->values, "n")->value, ==, 1);
  g_assert_cmpuint(jw_room_object(room, copy)->values->len, ==, 1);

  expect_refusal(jw_project_rename(project, bat, "bat_2"), "*already in use*");
  jw_room_remove_object(room, bat);
  g_assert_null(jw_room_object(room, bat));
  expect_done(jw_project_rename(project, copy, " bat "));
  g_assert_cmpstr(object_at(room, 0)->name, ==, "bat");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("room", a_rectangle_takes_any_corners_and_stays_inside);
  ADD_TEST("room", a_copy_shares_only_the_rows_that_are_not_painted);
  ADD_TEST("room", faces_add_up_over_the_solid_layers);
  ADD_TEST("room", resizing_shifts_cells_faces_and_objects_together);
  ADD_TEST("room", the_limits_on_size_and_layers);
  ADD_TEST("room", a_placed_object_collides_and_is_named_after_its_type);
  ADD_TEST("room", objects_are_duplicated_renamed_and_removed);
  return g_test_run();
}
