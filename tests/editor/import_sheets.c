/* Cutting sheets into tiles and sprites, and importing them again. */
#include "editor/project/assets.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"
#include "tests/support/art_files.h"

static const JwCut PLAIN = {16, 16};

static const JwAsset *first(const JwProject *project, JwAssetKind kind) {
  return project->assets[kind]->pdata[0];
}

/* Each tile in turn along the first row, with faces that depend on its number. */
static void paint_each_tile(JwProject *project) {
  JwLayer *layer = jw_room_layer(jw_project_edit_room(project, first_room(project)->asset.id), 0);
  for (guint i = 0; i < project->assets[JW_ASSET_TILE]->len; i++) {
    JwTile *tile =
        jw_project_edit_tile(project, ((JwAsset *)project->assets[JW_ASSET_TILE]->pdata[i])->id);
    tile->faces = i & JW_FACES_ALL;
    jw_layer_set(layer, (int)i, 0, tile->number);
  }
}

static void expect_painted(const JwProject *project, const char *letters) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  g_autoptr(GString) shown = g_string_new(NULL);
  for (int i = 0; letters[i]; i++) {
    JwCell cell = jw_layer_get(jw_room_layer(first_room(project), 0), i, 0);
    const JwTile *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
    g_string_append_c(shown, letter_at(jw_picture_pixels(tile->asset.picture), 0, 0));
    g_assert_cmpuint(jw_cell_faces(cell, tiles), ==, i & JW_FACES_ALL);
  }
  g_assert_cmpstr(shown->str, ==, letters);
}

static void test_cells_keep_their_pictures_and_faces_when_a_sheet_changes(void) {
  static const struct {
    const char *sheet, *painted, *told;
  } rows[] = {
      {"abcdefghy ijklmnopz", "abcdefghijklmnop", "*: 2 new, 0 redrawn, 0 moved."},
      {"yabcdefgh zijklmnop", "abcdefghijklmnop", "*: 2 new, 0 redrawn, 16 moved."},
      {"abcdefghi jklmnop..", "abcdefghijklmnop", "*: 0 new, 0 redrawn, 8 moved."},
      {"abcxefgh ijklmnop", "abcxefghijklmnop", "*: 0 new, 1 redrawn, 0 moved."},
      {"abycxefgh ijzklmnop", "abcxefghijklmnop", "*: 2 new, 1 redrawn, 12 moved."},
      {"bcdefgh jklmnop", "abcdefghijklmnop", "*14 moved.\n?*“land 1” is no longer*“land 9”*"},
      {"abcdefgh ijklmnop", "abcdefghijklmnop", "The tiles of “land.png” are up to date."},
  };
  const JwCut cut = {16, 16, 1, 2};
  g_autoptr(JwProject) start = jw_project_new_game();
  expect_match(import(start, put_sheet("land.png", "abcdefgh ijklmnop", cut)),
               "Added 16 tiles from “land.png”.");
  paint_each_tile(start);
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = reopened(start);
    expect_match(import(project, put_sheet("elsewhere/land.png", rows[i].sheet, cut)),
                 rows[i].told);
    expect_painted(project, rows[i].painted);
    if (i == G_N_ELEMENTS(rows) - 1)
      expect_saved_alike(project, start);
  }
}

static void test_sheets_of_one_name_stay_apart_and_a_sheet_may_be_renamed(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  JwArtChoice choice = {JW_AS_TILES, JW_NO_ID, PLAIN};
  import_as(project, put_sheet("a/land.png", "a.b", PLAIN), choice);
  import_as(project, put_sheet("b/land.png", "cd", PLAIN), choice);
  paint_each_tile(project);
  jw_project_duplicate_asset(project, first(project, JW_ASSET_TILE)->id);
  expect_match(import(project, put_sheet("land.png", "x.b", PLAIN)), "*0 new, 1 redrawn, 0 moved.");
  expect_painted(project, "xbcd");
  const JwAsset *copy = project->assets[JW_ASSET_TILE]->pdata[1];
  g_assert_cmpint(letter_at(jw_picture_pixels(copy->picture), 0, 0), ==, 'a');

  choice.target = ((const JwAsset *)project->assets[JW_ASSET_TILE]->pdata[3])->id;
  import_as(project, put_sheet("cave.png", "cy", PLAIN), choice);
  import(project, put_sheet("cave.png", "zy", PLAIN));
  expect_painted(project, "xbzy");
}

static void test_only_the_first_tiles_set_the_games_size(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  expect_match(import(project, put_sheet("big.png", "abc def", (JwCut){32, 32})),
               "Added 6 tiles*\nThe game's tiles are now 32 pixels a side.");
  expect_match(import(project, put_sheet("small.png", "abc def", PLAIN)),
               "Added 6 tiles*\n?*16 × 16 pixels, so they are stretched to the game's 32.*");
  g_assert_cmpint(project->tile_size, ==, 32);
}

static void test_animations_follow_their_frames(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  const JwCut cut = {8, 12, 2, 1};
  import_as(project, put_sheet("hero.png", "abc def", cut),
            (JwArtChoice){JW_AS_SPRITE, JW_NO_ID, cut});
  int sprite = id_of(project, JW_ASSET_SPRITE, "hero");
  int walk = jw_project_add_part(project, sprite, JW_PART_ANIMATION);
  expect_done(jw_part_set(jw_project_edit_part(project, walk), "frames", "3 4 5 6"));
  expect_done(jw_part_set(jw_project_edit_part(project, walk), "rate", "3"));
  expect_match(import(project, put_sheet("hero.png", "abcy dxfz", cut)),
               "Updated the sprite “hero”, which has 8 frames.");
  g_assert_cmpstr(jw_part_get(jw_project_part(project, walk), "frames"), ==, "3 5 6 7");
  g_assert_cmpstr(jw_part_get(jw_project_part(project, walk), "rate"), ==, "3");
  g_autoptr(GdkPixbuf) packed = sheet_of("abcy dxfz", (JwCut){8, 12});
  g_autofree char *wanted = jw_pixels_digest(packed);
  g_autofree char *kept =
      jw_pixels_digest(jw_picture_pixels(jw_project_asset(project, sprite)->picture));
  g_assert_cmpstr(kept, ==, wanted);
  expect_match(import(project, put_sheet("hero.png", "abcy", cut)), "*\n?*no longer in the sheet*");
}

static void test_an_object_stays_on_its_feet_when_its_picture_grows(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  expect_match(import(project, put_sheet("box|{1}<&>.PNG", "a", (JwCut){10, 13})),
               "Added the object “box-{1}<&>”.");
  JwRoom *room = jw_project_edit_room(project, first_room(project)->asset.id);
  jw_room_add_object(room, (const JwObjectType *)first(project, JW_ASSET_TYPE), 0, 50 * JW_ONE);
  g_autoptr(JwProject) later = reopened(project);
  expect_match(import(later, put_sheet("box|{1}<&>.PNG", "b", (JwCut){10, 23})),
               "Updated the picture*");
  g_assert_cmpint(object_at(first_room(later), 0)->y, ==, 40 * JW_ONE);
}

static void expect_guess(GdkPixbuf *sheet, const char *name, JwCut wanted, bool is_tiles) {
  JwCut cut = jw_cut_guess(sheet, name, 16);
  if (memcmp(&cut, &wanted, sizeof cut) != 0 || jw_cut_looks_like_tiles(cut, sheet) != is_tiles)
    g_test_fail_printf("%s: %d by %d, %d, %d, and not %d by %d, %d, %d", name, cut.width,
                       cut.height, cut.margin, cut.spacing, wanted.width, wanted.height,
                       wanted.margin, wanted.spacing);
  g_object_unref(sheet);
}

/* Boxes of differing sizes, each with room round it. */
static GdkPixbuf *figures(GRand *random, int width, int height, int columns, int rows) {
  GdkPixbuf *sheet = jw_pixels_new(columns * width, rows * height);
  for (int i = 0; i < columns * rows; i++) {
    int side = random_in(random, 1, width / 4), top = random_in(random, 1, height / 4);
    paint_box(sheet, i % columns * width + side, i / columns * height + top, width - 2 * side,
              height - top - i % 2, colour_of(i + 1));
  }
  return sheet;
}

static void test_the_first_guess(void) {
  static const JwCut tiles[] = {{8, 8},         {16, 16},       {18, 18},       {32, 32},
                                {16, 16, 0, 1}, {16, 16, 1, 1}, {16, 16, 1, 2}, {18, 18, 0, 1},
                                {32, 32, 4, 2}, {70, 70, 0, 2}};
  FOR_EACH_ROW (i, tiles)
    expect_guess(sheet_of("abcdef ghij.l mnopqr stuvwx", tiles[i]), "tiles", tiles[i], true);
  g_autoptr(GRand) random = seeded_random();
  static const int frames[][4] = {{16, 16, 4, 1}, {24, 32, 3, 4}, {48, 48, 8, 2}, {50, 37, 7, 3}};
  FOR_EACH_ROW (i, frames)
    expect_guess(figures(random, frames[i][0], frames[i][1], frames[i][2], frames[i][3]), "figures",
                 (JwCut){frames[i][0], frames[i][1]}, false);
  GdkPixbuf *touching = sheet_of("abcdabcdabce", (JwCut){5, 14});
  expect_guess(touching, "touching frames", (JwCut){20, 14}, false);
  expect_guess(figures(random, 32, 32, 1, 1), "alone", (JwCut){32, 32}, false);
  expect_guess(sheet_of("a", (JwCut){320, 240}), "sky 320x240", (JwCut){320, 240}, false);
  expect_guess(sheet_of("a", (JwCut){60, 60}), "run (20x30)", (JwCut){20, 30}, false);
  expect_guess(sheet_of("a", (JwCut){60, 15}), "run_strip6", (JwCut){10, 15}, false);
}

static void test_a_poor_cut_is_refused_or_noted(void) {
  g_autoptr(JwProject) project = jw_project_new_game(), before = jw_project_copy(project);
  const char *path = put_sheet("land.png", "ab", (JwCut){200, 200});
  expect_match(import_as(project, path, (JwArtChoice){JW_AS_TILES, JW_NO_ID, {1, 1}}),
               "!*limit of 65535*");
  expect_match(import_as(project, path, (JwArtChoice){JW_AS_SPRITE, JW_NO_ID, {8, 8, 195}}),
               "!*Nothing that large fits*");
  expect_match(import_as(project, put_sheet("clear.png", "..", PLAIN),
                         (JwArtChoice){JW_AS_TILES, JW_NO_ID, PLAIN}),
               "!*Nothing is drawn*");
  expect_saved_alike(project, before);
  expect_match(import_as(project, path, (JwArtChoice){JW_AS_SPRITE, JW_NO_ID, {150, 200}}),
               "*2 frames.\n?Part of “land.png” lies past*");
}

static void test_a_batch_keeps_files_of_one_name_apart_and_minds_a_changed_game(void) {
  g_autoptr(JwProject) project = jw_project_new_game(), other = jw_project_new_game();
  g_autoptr(JwImportBatch) batch = jw_import_batch_new(project);
  const char *paths[] = {put_sheet("a/idle.png", "a", (JwCut){9, 10}),
                         put_sheet("b/idle.png", "b", (JwCut){9, 10})};
  FOR_EACH_ROW (i, paths) {
    g_autoptr(JwArt) art = jw_import_batch_read_art(batch, paths[i]);
    jw_import_batch_add_art(batch, paths[i], art, NULL);
  }
  expect_refusal(jw_import_batch_deliver(batch, other), "The game changed*");
  expect_done(jw_import_batch_deliver(batch, project));
  g_assert_cmpuint(project->assets[JW_ASSET_TYPE]->len, ==, 2);
}

static void test_the_format_keeps_sources(void) {
  g_autoptr(JwProject) project = game_in_file("formats/format-1-sources.jumpwire");
  g_autoptr(JwProject) again = reopened(project);
  JwImportSource source = first(again, JW_ASSET_TILE)->source;
  g_assert_cmpstr(source.file, ==, "land.png");
  g_assert_cmpmem(&source.cut, sizeof(JwCut), (&(JwCut){16, 8, 1, 2}), sizeof(JwCut));
  g_assert_true(source.column == 3 && source.row == 4);
  g_assert_cmpstr(first(again, JW_ASSET_SOUND)->source.file, ==, "jump.wav");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sheets", cells_keep_their_pictures_and_faces_when_a_sheet_changes);
  ADD_TEST("sheets", sheets_of_one_name_stay_apart_and_a_sheet_may_be_renamed);
  ADD_TEST("sheets", only_the_first_tiles_set_the_games_size);
  ADD_TEST("sheets", animations_follow_their_frames);
  ADD_TEST("sheets", an_object_stays_on_its_feet_when_its_picture_grows);
  ADD_TEST("sheets", the_first_guess);
  ADD_TEST("sheets", a_poor_cut_is_refused_or_noted);
  ADD_TEST("sheets", a_batch_keeps_files_of_one_name_apart_and_minds_a_changed_game);
  ADD_TEST("sheets", the_format_keeps_sources);
  return g_test_run();
}
