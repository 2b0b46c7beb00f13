/* The starter set, the templates and the list of examples. */
#include "editor/play-throughs/verdict.h"
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "editor/project/jump-use.h"
#include "editor/project/tiling/terrain.h"
#include "editor/project/writer.h"
#include "editor/start/samples.h"
#include "editor/start/starter.h"
#include "tests/support/frames.h"
#include "tests/support/games.h"
#include "tests/support/play.h"

static const JwAssetKind KINDS[] = {JW_ASSET_TYPE, JW_ASSET_TILE, JW_ASSET_BRUSH, JW_ASSET_SPRITE,
                                    JW_ASSET_SOUND};

static void expect_no_problems(const JwProject *project, JwSeverity least) {
  g_autoptr(GArray) problems = jw_problems_new();
  jw_project_check(project, problems);
  JW_EACH (const JwProblem, problem, problems)
    if (problem->severity >= least)
      g_error("%s: %s", project->title, problem->message);
}

static const char *names_of(const JwProject *project, JwAssetKind kind) {
  g_autoptr(GString) names = g_string_new(NULL);
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    g_string_append_printf(names, "%s%s", names->len ? "|" : "", asset->name);
  return lasting(names->str);
}

static const char *name_added(JwProject *project, JwAssetKind kind, const char *name) {
  return jw_project_asset(project, jw_starter_add(project, kind, name))->name;
}

/* So no piece differs from a namesake that another piece or a built-in behaviour brings. */
static void test_all_pieces_fit_in_one_game_under_their_own_names(void) {
  g_autoptr(JwProject) set = jw_starter_open(), game = jw_project_new_game();
  FOR_EACH_ROW (i, KINDS) {
    g_autoptr(GPtrArray) pieces = jw_starter_pieces(set, KINDS[i]);
    g_assert_cmpuint(pieces->len, >, 0);
    JW_EACH_POINTER (const JwAsset, piece, pieces) {
      g_autofree char *line = jw_starter_describe(piece);
      g_assert_cmpint(g_utf8_strlen(line, -1), >, 0);
      g_assert_cmpstr(name_added(game, KINDS[i], piece->name), ==, piece->name);
    }
  }
  JW_EACH_ASSET (asset, game)
    g_assert_false(g_str_has_suffix(asset->name, " 2") && !strchr(asset->name, ','));
  expect_no_problems(game, JW_WARNING);
}

static void test_an_object_brings_what_it_needs_and_no_more(void) {
  g_autoptr(JwProject) game = jw_project_new_game();
  int coin = jw_starter_add(game, JW_ASSET_TYPE, "Coin");
  g_assert_cmpstr(names_of(game, JW_ASSET_TYPE), ==, "Sparkle|Coin");
  g_assert_cmpstr(names_of(game, JW_ASSET_SPRITE), ==, "Coin|Sparkle");
  g_assert_cmpstr(names_of(game, JW_ASSET_BEHAVIOUR), ==, "Collectable");
  g_assert_cmpuint(jw_project_game(game)->logic->variables->len, ==, 1);

  g_autoptr(JwProject) before = jw_project_copy(game);
  g_assert_cmpint(jw_starter_add(game, JW_ASSET_TYPE, "Coin"), ==, coin);
  g_assert_cmpint(jw_starter_add(game, JW_ASSET_TYPE, "Dragon"), ==, JW_NO_ID);
  expect_saved_alike(game, before);

  jw_starter_add(game, JW_ASSET_TYPE, "Chest");
  g_assert_nonnull(jw_variables_find(jw_project_game(game)->logic->variables, "keys"));
  jw_starter_add(game, JW_ASSET_TYPE, "Ship");
  g_assert_cmpstr(names_of(game, JW_ASSET_ACTION), ==, "fire");
  expect_no_problems(game, JW_WARNING);
}

static void test_namesakes_are_left_alone(void) {
  g_autoptr(JwProject) game =
      game_of("<logic><variable name='keys' type='text'/></logic><sprite name='Key'/>"
              "<sound name='Power Up'/><object-type name='Key'/>"
              "<tile id='1' name='Grass' collision='all'/><room name='R' columns='1' rows='1'/>");
  /* One that was drawn has no PNG to compare. */
  g_autofree JwBitmap *bitmap = jw_bitmap_new(16, 16);
  g_autoptr(JwPicture) drawn = jw_picture_from_bitmap(bitmap, NULL);
  jw_project_set_picture(game, id_of(game, JW_ASSET_TILE, "Grass"), drawn);

  g_assert_cmpstr(name_added(game, JW_ASSET_TILE, "Grass"), ==, "Grass 2");
  g_assert_cmpstr(name_added(game, JW_ASSET_TYPE, "Key"), ==, "Key 2");
  g_assert_cmpstr(name_added(game, JW_ASSET_TYPE, "Key"), ==, "Key 2");
  g_autofree char *text = saved_text(game);
  expect_match(text, "*<object-type name=\"Key 2\"*sprite=\"Key 2\"*"
                     "value=\"keys 2\"*value=\"Power Up 2\"*");
}

static void test_a_terrain_comes_once_and_paints_its_edges(void) {
  g_autoptr(JwProject) game = jw_project_new_game();
  int id = jw_starter_add(game, JW_ASSET_BRUSH, "Pond");
  g_assert_cmpint(jw_starter_add(game, JW_ASSET_BRUSH, "Pond"), ==, id);
  g_autoptr(JwTerrain) pond = jw_terrain_new(game, jw_project_room(game, id));
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(game);
  const struct {
    unsigned joins;
    const char *tile;
  } rows[] = {{JW_JOINS_ALL, "Water"},
              {jw_join(1, 0) | jw_join(0, 1) | jw_join(1, 1), "Water, corner"},
              {JW_JOINS_ALL & ~jw_join(1, 1), "Water, inner corner"}};
  FOR_EACH_ROW (i, rows) {
    int number = jw_cell_tile(jw_terrain_cell(pond, rows[i].joins, 0, 0));
    const JwAsset *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(number));
    g_assert_cmpstr(tile->name, ==, rows[i].tile);
    g_assert_cmpint(jw_terrain_with_tile(game, number), ==, id);
  }
  const JwTile *brick = jw_project_tile(game, jw_starter_add(game, JW_ASSET_TILE, "Brick"));
  g_assert_cmpint(jw_terrain_with_tile(game, brick->number), ==, JW_NO_ID);
}

static void test_backgrounds_go_behind_what_is_nearer(void) {
  g_autoptr(JwProject) game = jw_project_new_game();
  int id = first_room(game)->asset.id;
  expect_done(jw_starter_add_background(game, "Sky", id));
  expect_done(jw_starter_add_background(game, "Hills", id));
  expect_refusal(jw_starter_add_background(game, "Sky", id), "There is a layer called “Sky”*");
  const JwRoom *room = first_room(game);
  const JwLayer *sky = jw_room_layer(room, 0), *hills = jw_room_layer(room, 1);
  g_assert_cmpstr(sky->name, ==, "Sky");
  g_assert_cmpstr(hills->name, ==, "Hills");
  g_assert_true(!sky->solid && !hills->solid && jw_room_layer(room, 2)->solid);
  g_assert_cmpint(jw_layer_count_painted(sky), ==, (gint64)room->columns * room->rows);
  for (int column = 0; column < room->columns; column++)
    g_assert_true(!jw_layer_get(hills, column, 0) && jw_layer_get(hills, column, room->rows - 1));
}

static void test_a_new_look_keeps_objects_on_their_feet(void) {
  g_autoptr(JwProject) game =
      game_of("<tile id='1' name='Floor' collision='top'/><object-type name='Box'/>"
              "<room name='R' columns='9' rows='9'><object type='Box' y='40'/></room>");
  int type = id_of(game, JW_ASSET_TYPE, "Box"), tile = id_of(game, JW_ASSET_TILE, "Floor");
  jw_starter_dress(game, type, "Slime");
  jw_starter_dress(game, tile, "Brick");
  g_assert_cmpstr(jw_asset_sprite(game, jw_project_asset(game, type))->name, ==, "Slime");
  g_assert_cmpint(object_at(first_room(game), 0)->y, ==, (40 + 10 - 16) * JW_ONE);
  g_assert_cmpint(jw_project_asset(game, tile)->picture->width, ==, 16);
  g_assert_cmpuint(jw_project_tile(game, tile)->faces, !=, JW_FACES_ALL);
}

static bool box_is_open(const Play *play) {
  return !jw_game_world_runs(play->game);
}

/* A row of the set's objects, each placed at an x, with the hero at 0. */
static Play *play_of_pieces(const char *objects) {
  g_autoptr(JwProject) game = jw_project_new_game();
  static const char *const names[] = {"Top-down Hero", "Key", "Locked Door",
                                      "Door",          "Owl", "Slime"};
  FOR_EACH_ROW (i, names)
    jw_starter_add(game, JW_ASSET_TYPE, names[i]);
  g_autofree char *text = saved_text(game);
  *strstr(text, "<room ") = 0;
  g_autofree char *whole = g_strconcat(
      strstr(text, "<game"), "<room name='R' columns='40' rows='9'><marker name='far' x='500'/>",
      "<object name='hero' type='Top-down Hero' collide-tiles='true' player='true'/>", objects,
      "</room></game>", NULL);
  return play_new(whole);
}

/* Gives how many boxes were answered on the way. */
static int walk(Play *play, int frames, JwButtons way) {
  int boxes = 0;
  while (frames--)
    for (play_frames(play, 1, way); box_is_open(play); boxes++)
      for (int press = 0; press < 2; press++)
        play_frames(play_frames(play, 1, JUMP), 2, 0);
  return boxes;
}

/* The hero's hitbox ends 12 pixels from its left. */
static void test_each_key_opens_one_locked_door(void) {
  g_autoptr(Play) play = play_of_pieces("<object type='Key' x='24'/>"
                                        "<object type='Locked Door' x='64' collide-tiles='true'/>"
                                        "<object type='Locked Door' x='112'/>");
  g_assert_cmpint(walk(play, 150, RIGHT), ==, 1);
  expect_play(play, "hero.x,game:keys", "100,0");
  g_assert_cmpint(walk(play, 15, LEFT) + walk(play, 40, RIGHT), ==, 1);
  g_assert_cmpuint(play->warnings->len, ==, 0);
}

static void test_a_locked_door_guards_the_door_beneath(void) {
#define GUARDED                                                                   \
  "<object type='Door' x='48'><set variable='Door.marker' value='far'/></object>" \
  "<object type='Locked Door' x='48' collide-tiles='true'/>"
  g_autoptr(Play) without = play_of_pieces(GUARDED);
  walk(without, 80, RIGHT);
  expect_play(without, "hero.x", "36");
  g_autoptr(Play) with = play_of_pieces(GUARDED "<object type='Key' x='16'/>");
  g_assert_cmpint(walk(with, 80, RIGHT), ==, 0);
  g_assert_cmpint(jw_object_hitbox(play_object(with, "hero")).x, >=, 500 * JW_ONE);
}

static void test_each_owl_says_its_own_words_and_only_to_a_player(void) {
  g_autoptr(Play) play =
      play_of_pieces("<object type='Owl' x='24'/><object type='Owl' x='300'/>"
                     "<object type='Slime' x='300'/>"
                     "<object type='Owl' x='120'><set variable='says' value='Hoo.'/></object>");
  g_assert_cmpint(walk(play, 5, 0), ==, 0);
  g_assert_cmpint(walk(play, 40, RIGHT), ==, 2);
  g_assert_cmpint(walk(play, 80, RIGHT), ==, 1);
  g_assert_cmpuint(play->warnings->len, ==, 0);
}

static void test_templates_list_jump_only_if_they_jump(void) {
  g_autoptr(GArray) templates = jw_sample_templates();
  JW_EACH (const JwSampleGame, template, templates) {
    g_autoptr(JwProject) project = jw_sample_read(template->path);
    g_assert_cmpint(jw_project_jump_use(project), ==,
                    g_str_equal(template->title, "Platformer") ? JW_JUMP_IS_READ
                                                               : JW_JUMP_CONFIRMS);
  }
}

/* Each ends with a box: the first two once they are won, and the shooter once the ship is lost. */
static void test_templates_play_to_their_ends(void) {
  g_autoptr(GArray) templates = jw_sample_templates();
  g_autoptr(GString) titles = g_string_new(NULL);
  JW_EACH (const JwSampleGame, template, templates) {
    g_string_append_printf(titles, "%s ", template->title);
    g_autoptr(JwProject) project = jw_sample_read(template->path);
    expect_no_problems(project, JW_SLIP);
    g_autoptr(Play) play = play_saved(project);
    const JwPlayThrough *route = project->play_throughs->pdata[0];
    g_autoptr(JwVerdict) verdict = jw_verdict_new(route, play->pack, false, NULL);
    g_assert_true(jw_verdict_passes(verdict));

    JwScript script = {0};
    g_assert_true(jw_play_through_script(route, play->game, &script, NULL));
    int most = route->frames + (g_str_equal(template->title, "Shooter") ? 60 * 60 : 0);
    for (int frame = 0; frame < most && !box_is_open(play); frame++)
      jw_script_step(&script, play->game);
    jw_script_clear(&script);
    g_assert_true(box_is_open(play));
    g_assert_cmpstr(play_read(play, "game:score"), !=, "0");
    for (int press = 0; press < 2; press++)
      play_frames(play_frames(play, 1, JUMP), 2, 0);
    g_assert_false(box_is_open(play));
    expect_play(play, "game:score,game:hearts", "0,3");
    g_assert_cmpuint(play->warnings->len, ==, 0);
  }
  g_assert_cmpstr(titles->str, ==, "Platformer Top-down Shooter ");
}

static void test_templates_are_made_of_the_set(void) {
  g_autoptr(GArray) templates = jw_sample_templates();
  JW_EACH (const JwSampleGame, template, templates) {
    g_autoptr(JwProject) game = jw_sample_copy(template->path), before = jw_project_copy(game);
    JW_EACH_POINTER (const JwAsset, type, before->assets[JW_ASSET_TYPE])
      g_assert_cmpint(jw_starter_add(game, JW_ASSET_TYPE, type->name), ==, type->id);
    expect_saved_alike(game, before);
  }
}

static void test_copies_share_no_saves_and_templates_bring_no_tests(void) {
  const char *path = "/templates/3-shooter.jumpwire";
  g_autoptr(JwProject) one = jw_sample_copy(path), other = jw_sample_copy(path);
  g_assert_cmpstr(jw_part_get(jw_project_game(one)->part, "id"), !=,
                  jw_part_get(jw_project_game(other)->part, "id"));
  g_assert_cmpuint(one->play_throughs->len, ==, 0);
  g_autoptr(JwProject) example = jw_sample_copy("/examples/simple-platformer.jumpwire");
  g_assert_cmpuint(example->play_throughs->len, ==, 1);
  g_assert_null(jw_sample_copy("/examples/none.jumpwire"));
}

static void test_every_example_is_listed_with_a_line(void) {
  g_autoptr(GArray) examples = jw_sample_examples();
  g_autoptr(GDir) folder =
      g_dir_open(g_test_get_filename(G_TEST_DIST, "../projects", NULL), 0, NULL);
  guint files = 0;
  for (const char *name; (name = g_dir_read_name(folder));)
    files += g_str_has_suffix(name, ".jumpwire");
  g_assert_cmpuint(examples->len, ==, files);
  JW_EACH (const JwSampleGame, example, examples)
    if (!*example->description)
      g_error("%s needs a description on its <game>, for the welcome page.", example->path);
  g_assert_cmpstr(g_array_index(examples, JwSampleGame, files - 1).title, ==, "Simple Platformer");
}

static bool is_at(const GdkPixbuf *picture, const JwColour *corner, uint32_t across) {
  for (int y = 0; y < gdk_pixbuf_get_height(picture); y++) {
    const guint8 *rgba = gdk_pixbuf_read_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture);
    for (int x = 0; x < gdk_pixbuf_get_width(picture); x++, rgba += 4)
      if (corner[y * across + x] !=
          (JwColour)rgba[3] * 0x1000000 + (rgba[0] << 16 | rgba[1] << 8 | rgba[2]))
        return false;
  }
  return true;
}

/* Whether the picture is a part of the screen, pixel for pixel. */
static bool is_on_screen(const GdkPixbuf *picture, const JwGame *game) {
  g_autoptr(GBytes) screen = picture_of(game);
  const JwColour *pixels = g_bytes_get_data(screen, NULL);
  uint32_t across = game->pack->width;
  for (uint32_t y = 0; y + gdk_pixbuf_get_height(picture) <= game->pack->height; y++)
    for (uint32_t x = 0; x + gdk_pixbuf_get_width(picture) <= across; x++)
      if (is_at(picture, pixels + y * across + x, across))
        return true;
  return false;
}

static void test_a_picture_is_of_the_game_a_third_of_the_way_through(void) {
  const char *path = "/templates/3-shooter.jumpwire";
  g_autoptr(GdkPixbuf) picture = jw_sample_picture(path);
  g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, 320 * 4 / 5);
  g_assert_cmpint(gdk_pixbuf_get_height(picture), >, 100);
  g_autoptr(JwProject) project = jw_sample_read(path);
  g_autoptr(Play) play = play_saved(project);
  g_assert_false(is_on_screen(picture, play->game));

  const JwPlayThrough *route = project->play_throughs->pdata[0];
  JwScript script = {0};
  g_assert_true(jw_play_through_script(route, play->game, &script, NULL));
  for (int frame = 0; frame <= route->frames / 3; frame++)
    jw_script_step(&script, play->game);
  jw_script_clear(&script);
  g_assert_true(is_on_screen(picture, play->game));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("starter", all_pieces_fit_in_one_game_under_their_own_names);
  ADD_TEST("starter", an_object_brings_what_it_needs_and_no_more);
  ADD_TEST("starter", namesakes_are_left_alone);
  ADD_TEST("starter", a_terrain_comes_once_and_paints_its_edges);
  ADD_TEST("starter", backgrounds_go_behind_what_is_nearer);
  ADD_TEST("starter", a_new_look_keeps_objects_on_their_feet);
  ADD_TEST("starter", each_key_opens_one_locked_door);
  ADD_TEST("starter", a_locked_door_guards_the_door_beneath);
  ADD_TEST("starter", each_owl_says_its_own_words_and_only_to_a_player);
  ADD_TEST("samples", templates_list_jump_only_if_they_jump);
  ADD_TEST("samples", templates_play_to_their_ends);
  ADD_TEST("samples", templates_are_made_of_the_set);
  ADD_TEST("samples", copies_share_no_saves_and_templates_bring_no_tests);
  ADD_TEST("samples", every_example_is_listed_with_a_line);
  ADD_TEST("samples", a_picture_is_of_the_game_a_third_of_the_way_through);
  return g_test_run();
}
