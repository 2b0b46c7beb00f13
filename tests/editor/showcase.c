/* Rain Check, the showcase: its levels, secrets, boss, menus and saved games. */
#include "editor/explore/explorer.h"
#include "editor/project/room.h"
#include "runtime/core/objects.h"
#include "runtime/core/places/cells.h"
#include "tests/support/example.h"

static const char *const LEVELS[] = {"Dry Meadow",   "Toadstool Wood", "Glowworm Hollow",
                                     "The Old Well", "Windy Cliffs",   "Cloud Stair",
                                     "Thunderhead",  "The Pond"};
enum { LEVEL_COUNT = 6, FADE = 60 };

/* Fails if the game warned of anything. */
typedef Example Game;
static void game_free(Game *game) {
  g_assert_cmpstr(game->play->warnings->len ? game->play->warnings->pdata[0] : NULL, ==, NULL);
  example_free(game);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

static bool reads(const Game *game, const char *watched, const char *row) {
  return g_str_equal(play_read(game->play, watched), row);
}

/* Plays the recording on. */
static Game *until(Game *game, const char *watched, const char *row) {
  while (!reads(game, watched, row))
    g_assert_true(example_step(game));
  return game;
}

static Game *played_until(const char *watched, const char *row) {
  return until(example_new("rain-check"), watched, row);
}

/* `held` is as in an input script, such as "key:escape". */
static Play *hold(Game *game, guint frames, const char *held) {
  JwGame *core = game->play->game;
  const char *text = formatted("1-1000000 %s", held);
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, core, text, strlen(text), "held", stderr));
  while (frames--)
    jw_script_step(&script, core);
  jw_script_clear(&script);
  return game->play;
}

/* Each in turn, with a rest before and after. */
static Play *tap(Game *game, const char *keys) {
  g_auto(GStrv) each = g_strsplit(keys, " ", -1);
  for (char **key = each; *key; key++) {
    play_frames(game->play, 3, 0);
    hold(game, 1, formatted("key:%s", *key));
  }
  return play_frames(game->play, 3, 0);
}

static int count_cells(const JwProject *project, const char *tile_name) {
  int number = ((const JwTile *)jw_project_find(project, JW_ASSET_TILE, tile_name))->number;
  int count = 0;
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwLayer, layer, room->layers)
      for (int cell = 0; cell < room->columns * room->rows; cell++)
        count +=
            jw_cell_tile(jw_layer_get(layer, cell % room->columns, cell / room->columns)) == number;
  return count;
}

static void test_it_is_won_unhurt_with_a_tadpole_from_each_level(void) {
  g_autoptr(Game) game = example_new("rain-check");
  expect_play(game->play, "game.screen", "Title");
  int level = 0;
  while (example_step(game)) {
    expect_play(game->play, "game:hearts", "3");
    if (reads(game, "game.location", LEVELS[level]))
      continue;
    level++;
    expect_play(game->play, "game.location,game:tadpoles",
                formatted("%s,%d", LEVELS[level], MIN(level, LEVEL_COUNT)));
  }
  expect_play(game->play, "game.screen,game.location", "Ending,The Pond");

  const JwProject *project = game->play->project;
  const JwPart *ending = jw_project_find(project, JW_ASSET_SCREEN, "Ending")->part;
  g_assert_true(g_str_has_suffix(jw_part_get(ending->children->pdata[1], "text"),
                                 formatted("{drops} of %d", count_cells(project, "Dewdrop"))));
  expect_play(tap(game, "space"), "game.screen,game:tadpoles", "Title,0");
}

static JwBox gate_of(const JwProject *project, const char *level) {
  const JwRoom *room = (const JwRoom *)jw_project_find(project, JW_ASSET_ROOM, level);
  JW_EACH (const JwPlacedObject, object, room->objects)
    if (object->type == jw_project_find(project, JW_ASSET_TYPE, "Gate")->id)
      return jw_placed_hitbox(project, object);
  g_assert_not_reached();
}

static void test_explore_finds_the_way_out_of_each_level(void) {
  enum { MOST_TRIES = 20000 };
  g_autoptr(Game) game = example_new("rain-check");
  const JwProject *project = game->play->project;
  const JwPack *pack = game->play->pack;
  JwSeeker seeker;
  g_assert_true(jw_seeker_find(pack, "pim", &seeker));
  for (int level = 0; level < LEVEL_COUNT; level++) {
    JwGoal goal = {jw_pack_find_location(pack, jw_value_of(LEVELS[level])),
                   gate_of(project, LEVELS[level])};
    g_autoptr(JwHeadStart) head_start =
        jw_head_start_find(project, pack, pack->locations[goal.location].room, goal.location);
    g_autoptr(JwExplorer) explorer =
        jw_explorer_new(project, pack, &seeker, (JwExplorerOptions){1, .head_start = head_start});
    jw_explorer_aim(explorer, &goal);
    jw_explorer_run(explorer, &(JwSearch){MOST_TRIES});
    /* A deadline that has passed spares the tidying of the route. */
    g_auto(JwAnswer) answer = jw_explorer_answer(explorer, (JwHalt){1});
    g_test_message("%s: %d tries", LEVELS[level], (int)answer.tries);
    g_assert_true(answer.is_found);

    JwState *state = &game->play->game->state;
    JwGame *fresh = jw_game_new(pack, (JwListener){0});
    for (guint32 frame = 0; frame < answer.frames + FADE; frame++)
      jw_script_step(&answer.script, fresh);
    g_assert_true(jw_state_copy(state, &fresh->state));
    jw_game_free(fresh);
    expect_play(game->play, "game.location", LEVELS[level + 1]);
  }
}

static void test_a_false_wall_goes_when_pim_is_behind_it(void) {
  g_autoptr(Game) game = played_until("game.screen", "Play");
  enum { COLUMN = 74, ROW = 11 }; /* The first tadpole's cell. */
  const JwGame *core = game->play->game;
  JwSquare square = {core->state.location, COLUMN, ROW};
  guint32 secret = jw_game_room(core)->layer_count - 1;
  while (example_number(game, "pim.x") < (COLUMN + 6) * 16)
    g_assert_true(example_step(game));
  g_assert_cmpint(jw_cell_in(core, square, secret).tile, !=, 0);
  until(game, "game:tadpoles", "1");
  g_assert_cmpint(jw_cell_in(core, square, secret).tile, ==, 0);
}

static void test_a_fall_leads_back_to_the_lily(void) {
  g_autoptr(Game) game = played_until("meadow lily 1:Checkpoint.current", "1");
  const char *drops = play_read(game->play, "game:drops");
  for (int frame = 0; reads(game, "pim:Health.alive", "1"); frame++) {
    g_assert_cmpint(frame, <, 300);
    hold(game, 1, example_number(game, "pim.x") > 59.5 * 16 ? "left" : "right");
  }
  /* The lily stands in column 63, on ground that is 5 cells high in a room of 15. */
  expect_play(play_frames(game->play, 60, 0), "pim.x,pim.y,game:hearts",
              formatted("%d,%d,3", 63 * 16 + 8, (15 - 5) * 16));
  g_assert_cmpfloat(example_number(game, "game:drops"), >=, g_ascii_strtod(drops, NULL));
}

static void test_pausing_holds_everything_still(void) {
  g_autoptr(Game) game = played_until("game:drops", "5");
  hold(game, 1, "key:p");
  const char *watched = "pim.x,pim.y,meadow beetle 1.x", *before = play_read(game->play, watched);
  expect_play(hold(game, 30, "right"), "game.screen", "Paused");
  expect_play(game->play, watched, before);
  expect_play(tap(game, "escape"), "game.screen", "Play");
  g_assert_false(reads(game, watched, before));
}

#define TO_THE_TITLE "escape up enter"

static void test_continue_goes_on_from_the_last_save(void) {
  g_autoptr(Game) game = played_until("game:tadpoles", "2");
  const char *watched = "game.screen,game.location,game:tadpoles,game:drops,game:has umbrella";
  const char *saved = play_read(game->play, watched);
  until(game, "wood beetle 1:Platformer.frozen", "0");
  expect_play(tap(game, TO_THE_TITLE), watched, "Title,Dry Meadow,0,0,0");
  /* New Game asks first, and No keeps the save. */
  expect_play(tap(game, "down enter enter"), "game.screen", "Title");
  expect_play(tap(game, "enter"), watched, saved);
  expect_play(game->play, "wood tadpole 1.x", "");

  tap(game, TO_THE_TITLE);
  expect_play(tap(game, "down enter down enter"), watched, "Play,Dry Meadow,0,0,0");
}

static void test_a_level_can_be_gone_back_to(void) {
  g_autoptr(Game) game = played_until("game:has umbrella", "1");
  tap(game, "escape down down enter enter");
  expect_play(play_frames(game->play, FADE, 0), "game.screen,game.location,game:has umbrella",
              "Play,Dry Meadow,1");
  expect_play(game->play, "pim:Health.home,meadow tadpole 1.x", "Dry Meadow,");
}

static bool jumps_with(Game *game, const char *key) {
  double floor = example_number(game, "pim.y");
  hold(game, 5, key);
  bool has_risen = example_number(game, "pim.y") < floor;
  play_frames(game->play, 60, 0);
  return has_risen;
}

static void test_the_options_change_the_volume_and_the_keys(void) {
  g_autoptr(Game) game = example_new("rain-check");
  expect_play(tap(game, "down enter enter down enter enter"), "game:music,game:sounds", "4,0");
  tap(game, "down enter down down enter k escape escape enter");
  play_frames(game->play, 30, 0);
  tap(game, "enter enter enter enter"); /* Gran says two things. */
  g_assert_true(jumps_with(game, "key:k"));
  g_assert_false(jumps_with(game, "key:space"));
  tap(game, "escape down enter down down enter up up enter escape escape escape");
  g_assert_true(jumps_with(game, "key:space"));
  g_assert_false(jumps_with(game, "key:k"));
  expect_play(tap(game, TO_THE_TITLE), "game.screen,game:music", "Title,4");
}

static void test_grumble_beats_a_frog_who_stands_still_and_starts_afresh(void) {
  g_autoptr(Game) game = played_until("grumble:hits", "1");
  expect_play(game->play, "game:temper", "2");
  for (int frame = 0; reads(game, "pim:Health.alive", "1"); frame++) {
    g_assert_cmpint(frame, <, 1200);
    /* Nor can she stay on his head for the next hit. */
    expect_play(play_frames(game->play, 1, 0), "grumble:hits", "1");
  }
  expect_play(play_frames(game->play, 60, 0), "game.location,grumble:hits,game:temper,game:hearts",
              "Thunderhead,0,3,3");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("showcase", it_is_won_unhurt_with_a_tadpole_from_each_level);
  ADD_TEST("showcase", a_false_wall_goes_when_pim_is_behind_it);
  ADD_TEST("showcase", a_fall_leads_back_to_the_lily);
  ADD_TEST("showcase", pausing_holds_everything_still);
  ADD_TEST("showcase", continue_goes_on_from_the_last_save);
  ADD_TEST("showcase", a_level_can_be_gone_back_to);
  ADD_TEST("showcase", the_options_change_the_volume_and_the_keys);
  ADD_TEST("showcase", grumble_beats_a_frog_who_stands_still_and_starts_afresh);
  ADD_TEST("showcase", explore_finds_the_way_out_of_each_level);
  return g_test_run();
}
