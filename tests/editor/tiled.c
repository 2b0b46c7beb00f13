/* Tiled maps: collision shapes, and importing again. tests/cli/test_tiled.py has how they look. */
#include "editor/import/tiled/tiled.h"

#include "editor/export/packer.h"
#include "editor/import/cut.h"
#include "editor/project/assets.h"
#include "editor/project/faces.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "editor/project/writer.h"
#include "runtime/core/picture/layers.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

static char *in_folder(const char *name) {
  return g_build_filename(own_folder(), name, NULL);
}

/* A row of tiles of 16, each as red as its letter. Their top left pixels are white. */
static void write_sheet(const char *letters) {
  g_autoptr(GdkPixbuf) sheet = jw_pixels_new(16 * (int)strlen(letters), 16);
  for (int i = 0; letters[i]; i++) {
    g_autoptr(GdkPixbuf) tile = gdk_pixbuf_new_subpixbuf(sheet, 16 * i, 0, 16, 16);
    gdk_pixbuf_fill(tile, (guint32)letters[i] << 24 | 0xFF);
    memset(gdk_pixbuf_get_pixels(tile), 0xFF, 4);
  }
  g_autofree char *path = in_folder("sheet.png");
  g_assert_true(gdk_pixbuf_save(sheet, path, "png", NULL, NULL));
}

#define LAYER(name, more, cells) \
  "<layer name='" name "' " more "><data encoding='csv'>" cells "</data></layer>"
#define SHAPED(id, objects) "<tile id='" id "'><objectgroup>" objects "</objectgroup></tile>"
#define BOX(x, y, width, height) \
  "<object x='" #x "' y='" #y "' width='" #width "' height='" #height "'/>"
#define POLYGON(points) "<object><polygon points='" points "'/></object>"
#define LINE(points) "<object><polyline points='" points "'/></object>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define BLINKING \
  "<animation><frame tileid='0' duration='100'/><frame tileid='1' duration='200'/></animation>"

/* Gives the notes. With no columns the map is infinite. */
static char *import_as(JwProject *game, const char *name, int columns, const char *tiles,
                       const char *layers) {
  g_autofree char *path = in_folder(name);
  g_autofree char *text = g_strdup_printf(
      "<map width='%d' height='1' infinite='%d' tilewidth='16' tileheight='16'>"
      "<tileset firstgid='1' name='T' tilewidth='16' tileheight='16'><image source='sheet.png'/>%s"
      "</tileset>%s</map>",
      columns, !columns, tiles, layers);
  g_assert_true(
      g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  g_autoptr(JwImportReport) report = jw_import_report_new();
  expect_done(jw_import_file(game, path, report));
  g_ptr_array_add(report->notes, NULL);
  return g_strjoinv("\n", (char **)report->notes->pdata);
}

static void import(JwProject *game, int columns, const char *tiles, const char *layers) {
  g_free(import_as(game, "cave.tmx", columns, tiles, layers));
}

static const JwRoom *room_of(const JwProject *game, const char *name) {
  return jw_project_room(game, id_of(game, JW_ASSET_ROOM, name));
}

static const JwTile *tile_at(const JwProject *game, const char *room, int column) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(game);
  JwCell cell = jw_layer_get(jw_room_layer(room_of(game, room), 0), column, 0);
  return g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
}

static char letter_of(const JwTile *tile) {
  return (char)jw_pixels_row(jw_picture_pixels(tile->asset.picture), 1)[0];
}

static void expect_shape(const JwTile *tile, const char *expected) {
  JwTileShape shape = jw_tile_shape(tile);
  g_autofree char *faces = jw_faces_write(shape.faces),
                  *slope = jw_part_text(tile->asset.part, "slope");
  g_autofree char *text = g_strdup_printf("%s %s %g %g", faces, slope, (double)shape.left / JW_ONE,
                                          (double)shape.right / JW_ONE);
  g_assert_cmpstr(shape.slope ? text : faces, ==, expected);
}

#define ALL "top bottom left right"

static void test_shapes(void) {
  static const struct {
    const char *objects, *shape;
    bool is_listed;
  } CASES[] = {
      {"", "none"},
      {BOX(0, 0, 16, 16), ALL},
      {BOX(0.3, -0.4, 15.4, 17), ALL},
      {BOX(0, 0, 8, 16) BOX(8, 0, 8, 16), ALL},
      {BOX(0, 0, 16, 4), "top"},
      {BOX(0, 0, 16, 0), "top"},
      {BOX(0, 15, 16, 1), "bottom"},
      {BOX(0, 0, 2, 16) BOX(14, 0, 2, 16), "left right"},
      {LINE("0,0 16,0"), "top"},
      {LINE("0,16 0,0 16,0"), "top left"},
      {LINE("0,0 16,0 16,16 0,16 0,0"), ALL},
      {"<object type='One-way' width='16' height='16'/>", "top"},
      {BOX(0, 10, 16, 6), ALL " floor 6 6"},
      {BOX(0, 0, 16, 8), ALL " ceiling 8 8"},
      {"<object x='16' y='10' width='6' height='16' rotation='90'/>", ALL " floor 6 6"},
      {POLYGON("0,16 16,0 16,16"), ALL " floor 0 16"},
      {POLYGON("16,16 16,0 0,16"), ALL " floor 0 16"},
      {"<object x='0' y='16'><polygon points='0,0 16,0 0,-16'/></object>", ALL " floor 16 0"},
      {POLYGON("0,8 16,0 16,16 0,16"), ALL " floor 8 16"},
      {POLYGON("8,16 16,0 16,16"), ALL " floor -16 16"},
      {POLYGON("0,8 8,0 16,0 16,16 0,16"), ALL " floor 8 24"},
      {POLYGON("0,0 16,0 16,8"), ALL " ceiling 0 8"},
      {LINE("0,16 16,8"), "top floor 0 8"},
      {LINE("16,8 0,8"), "top floor 8 8"},
      {POLYGON("0,16 8,6 16,16"), ALL " floor 10 10", true},
      {"<object width='16' height='16'><ellipse/></object>", ALL, true},
      {BOX(0, 0, 5, 2), "top", true},
      {"<object x='3' y='3'><point/></object>", "none", true},
  };
  write_sheet("a");
  for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_test_message("%s", CASES[i].objects);
    g_autoptr(JwProject) game = jw_project_new_game();
    g_autofree char *tile = g_strdup_printf(SHAPED("0", "%s"), CASES[i].objects);
    g_autofree char *notes = import_as(game, "cave.tmx", 1, tile, LAYER("L", "", "1"));
    expect_shape(tile_at(game, "cave", 0), CASES[i].shape);
    g_assert_cmpint(strstr(notes, "ollision shape") != NULL, ==, CASES[i].is_listed);
  }
}

static void test_half_walls(void) {
  write_sheet("ab");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 2, SHAPED("0", BOX(0, 0, 6, 16)) SHAPED("1", BOX(6, 0, 10, 16)),
         LAYER("L", "", "1,2"));
  for (int column = 0; column < 2; column++) {
    JwTileShape shape = jw_tile_shape(tile_at(game, "cave", column));
    /* Where its line is half way up the cell, and which side of that is the thick one. */
    double crossing = 16.0 * (double)(8 * JW_ONE - shape.left) / (double)(shape.right - shape.left);
    g_assert_cmpfloat_with_epsilon(crossing, 6, 0.1);
    g_assert_cmpint(shape.right > shape.left, ==, column);
  }
}

static void test_shapes_follow_a_shifted_layer(void) {
  write_sheet("a");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 2, SHAPED("0", BOX(0, 0, 16, 16)), LAYER("L", "offsetx='4' offsety='6'", "1,1"));
  expect_shape(tile_at(game, "cave", 1), ALL " floor 10 10");
}

static void test_flips_turn_faces_and_still_animate(void) {
  /* By the gid's top three bits: across, upside down, diagonal. */
  static const unsigned FACES[] = {JW_FACE_TOP, JW_FACE_LEFT,  JW_FACE_BOTTOM, JW_FACE_LEFT,
                                   JW_FACE_TOP, JW_FACE_RIGHT, JW_FACE_BOTTOM, JW_FACE_RIGHT};
  write_sheet("ab");
  for (guint32 bits = 0; bits < 8; bits++) {
    g_autoptr(JwProject) game = jw_project_new_game();
    g_autofree char *layer = g_strdup_printf(LAYER("L", "", "%u"), bits << 29 | 1);
    import(game, 1, "<tile id='0'>" OBJECTS(LINE("0,0 16,0")) BLINKING "</tile>", layer);
    g_autoptr(GArray) problems = jw_problems_new();
    g_autoptr(JwPack) pack = jw_pack_from_project(game, problems);
    g_assert_cmpuint(pack->rooms[0].grid.faces[0], ==, FACES[bits]);
    for (int frame = 0; frame < 40; frame++) {
      JwColour pixels[16 * 16] = {0};
      JwEasel easel = jw_easel_of(&(JwSurface){16, 16, pixels});
      jw_render_layers(pack, &pack->rooms[0], false, frame, &easel);
      g_assert_cmpuint(pixels[17] >> 16 & 255, ==, frame % 18 < 6 ? 'a' : 'b');
      g_assert_cmphex(pixels[(bits & 2 ? 15 * 16 : 0) + (bits & 4 ? 15 : 0)], ==, 0xFFFFFFFF);
    }
  }
}

static JwProject *saved_and_opened(JwProject *taken) {
  g_autoptr(JwProject) game = taken;
  return reopened(game);
}

static void test_importing_the_same_map_changes_nothing(void) {
  const char *tiles =
      "<tile id='0' type='lava'>" OBJECTS(POLYGON("0,16 16,0 16,16")) BLINKING "</tile>";
  const char *layers = LAYER("a=b", "opacity='0.5'", "1,2") LAYER("Off", "offsetx='-3'", "2,1")
      OBJECTS("<object name='door' x='1.25'/>");
  write_sheet("ab");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 2, tiles, layers);
  game = saved_and_opened(game);
  g_autoptr(JwProject) again = jw_project_copy(game);
  import(again, 2, tiles, layers);
  expect_saved_alike(again, game);
  g_assert_true(jw_project_equal(again, game));
}

static void set(JwProject *game, int id, const char *attribute, const char *text) {
  expect_done(jw_part_set(jw_project_edit_part(game, id), attribute, text));
}

static void expect_setting(const JwPart *part, const char *attribute, const char *expected) {
  g_autofree char *text = jw_part_text(part, attribute);
  g_assert_cmpstr(text, ==, expected);
}

static void test_tiles_keep_their_own_settings(void) {
  write_sheet("abcd");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 4,
         "<tile id='0' type='ice'>" OBJECTS(BOX(0, 0, 16, 16)) "</tile>" SHAPED(
             "1", BOX(0, 0, 16, 16)) "<tile id='3'>" BLINKING "</tile>",
         LAYER("L", "", "1,2,3,4"));
  int first = tile_at(game, "cave", 0)->asset.id;
  jw_project_edit_tile(game, first)->faces = JW_FACE_LEFT;
  set(game, first, "tags", "ice, mine");
  jw_project_edit_tile(game, tile_at(game, "cave", 2)->asset.id)->faces = JW_FACE_TOP;
  game = saved_and_opened(game);

  write_sheet("zabCd");
  import(game, 4, "<tile id='1' type='snow'>" OBJECTS(BOX(0, 0, 16, 16)) "</tile>",
         LAYER("L", "", "2,3,4,5"));
  expect_cells(jw_room_layer(room_of(game, "cave"), 0), "1234");
  expect_shape(tile_at(game, "cave", 0), "left");
  expect_setting(tile_at(game, "cave", 0)->asset.part, "tags", "snow, mine");
  expect_shape(tile_at(game, "cave", 1), "none");
  expect_shape(tile_at(game, "cave", 2), "top");
  g_assert_cmpint(letter_of(tile_at(game, "cave", 2)), ==, 'C');
  expect_setting(tile_at(game, "cave", 3)->asset.part, "sprite", "");
  g_assert_cmpuint(game->assets[JW_ASSET_TILE]->len, ==, 5);
}

static void expect_names(const JwRoom *room, const char *expected) {
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH (const JwLayer, layer, room->layers)
    g_string_append_printf(names, "%s,", layer->name);
  JW_EACH_POINTER (const JwPart, marker, room->asset.part->children)
    g_string_append_printf(names, " %s@%d", marker->name,
                           (int)(jw_part_word(marker, "x") / JW_ONE));
  g_assert_cmpstr(names->str, ==, expected);
}

static void test_the_room_keeps_the_makers_work(void) {
  write_sheet("ab");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 2, "",
         LAYER("Back", "", "1,1") LAYER("Gone", "", "2,2") OBJECTS(
             "<object name='moved' x='1'/><object name='nudged' x='2'/><object name='gone'/>"));
  int id = room_of(game, "cave")->asset.id;
  JwRoom *room = jw_project_edit_room(game, id);
  jw_set_text(&room->asset.name, "Level 1");
  jw_room_add_object(room, jw_project_type(game, jw_project_add_asset(game, JW_ASSET_TYPE)), JW_ONE,
                     0);
  jw_layer_set(jw_room_add_layer(room), 1, 0, 2);
  jw_room_layer(room, 0)->solid = false;
  set(game, jw_room_layer(room, 0)->part->id, "parallax-x", "0.5");
  set(game, part_id(game, JW_PART_MARKER, "nudged"), "x", "20");
  jw_project_add_part(game, id, JW_PART_MARKER);
  g_autofree char *text = saved_text(game);
  g_autoptr(GString) with_logic = g_string_new(text);
  g_string_replace(with_logic, "</room>", "<logic><node id='1' type='always'/></logic></room>", 1);
  g_autoptr(JwProject) later = game_from(with_logic->str);

  import(later, 3, "",
         LAYER("Back", "opacity='0.25'", "2,0,1") LAYER("Layer", "", "1,1,1") OBJECTS(
             "<object name='moved' x='9'/><object name='nudged' x='2'/><object name='new'/>"));
  const JwRoom *now = room_of(later, "Level 1");
  g_assert_cmpuint(later->assets[JW_ASSET_ROOM]->len, ==, 1);
  expect_names(now, "Back,Layer,Layer 2, moved@9 nudged@20 Marker@0 new@0");
  expect_cells(jw_room_layer(now, 0), "201");
  expect_cells(jw_room_layer(now, 2), "020");
  g_assert_false(jw_room_layer(now, 0)->solid);
  expect_setting(jw_room_layer(now, 0)->part, "parallax-x", "0.5");
  expect_setting(jw_room_layer(now, 0)->part, "opacity", "25");
  g_assert_cmpint(object_at(now, 0)->x, ==, JW_ONE);
  g_assert_cmpuint(now->asset.logic->nodes->len, ==, 1);
}

#define CHUNK(x) "<chunk x='" x "' y='0' width='1' height='1'>1</chunk>"

static void test_objects_stay_put_as_an_infinite_map_grows(void) {
  write_sheet("a");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 0, "", LAYER("L", "", CHUNK("0")) OBJECTS("<object name='m' x='5'/>"));
  JwRoom *room = jw_project_edit_room(game, room_of(game, "cave")->asset.id);
  jw_room_add_object(room, jw_project_type(game, jw_project_add_asset(game, JW_ASSET_TYPE)), 0, 0);
  import(game, 0, "", LAYER("L", "", CHUNK("0") CHUNK("-1")) OBJECTS("<object name='m' x='5'/>"));
  expect_names(room_of(game, "cave"), "L, m@261");
  g_assert_cmpint(object_at(room_of(game, "cave"), 0)->x, ==, 256 * JW_ONE);
}

static void test_maps_share_a_sheet_but_not_just_its_name(void) {
  write_sheet("ab");
  g_autoptr(JwProject) game = jw_project_new_game();
  import(game, 1, "", LAYER("L", "", "1"));
  g_free(import_as(game, "hill.tmx", 1, "", LAYER("L", "", "1")));
  g_assert_true(tile_at(game, "hill", 0) == tile_at(game, "cave", 0));
  for (const char *const *sheet = (const char *const[]){"xy", "XY", NULL}; *sheet; sheet++) {
    write_sheet(*sheet);
    g_free(import_as(game, "sea.tmx", 1, "", LAYER("L", "", "1")));
    g_assert_cmpint(letter_of(tile_at(game, "sea", 0)), ==, **sheet);
    g_assert_cmpint(letter_of(tile_at(game, "cave", 0)), ==, 'a');
    g_assert_cmpuint(game->assets[JW_ASSET_TILE]->len, ==, 4);
  }
  g_assert_cmpuint(game->locations->len, ==, 3);
  g_assert_cmpint(jw_project_start(game)->room, ==, room_of(game, "cave")->asset.id);
}

static void test_a_game_keeps_its_tile_size(void) {
  write_sheet("a");
  g_autoptr(JwProject) game =
      game_of("<tile id='1'/><room name='Home' columns='1' rows='1'><layer>1</layer></room>");
  g_autofree char *notes = import_as(game, "cave.tmx", 1, "", LAYER("L", "", "1"));
  g_assert_nonnull(strstr(notes, "set the game's tile size to 16"));
  g_assert_cmpint(game->tile_size, ==, 10);
  expect_cells(jw_room_layer(room_of(game, "cave"), 0), "23 45");
  import(game, 1, "", LAYER("L", "", "0"));
  g_assert_cmpuint(game->assets[JW_ASSET_TILE]->len, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("tiled", shapes);
  ADD_TEST("tiled", half_walls);
  ADD_TEST("tiled", shapes_follow_a_shifted_layer);
  ADD_TEST("tiled", flips_turn_faces_and_still_animate);
  ADD_TEST("tiled", importing_the_same_map_changes_nothing);
  ADD_TEST("tiled", tiles_keep_their_own_settings);
  ADD_TEST("tiled", the_room_keeps_the_makers_work);
  ADD_TEST("tiled", objects_stay_put_as_an_infinite_map_grows);
  ADD_TEST("tiled", maps_share_a_sheet_but_not_just_its_name);
  ADD_TEST("tiled", a_game_keeps_its_tile_size);
  return g_test_run();
}
