#include "editor/replay/carry.h"

#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/holders.h"
#include "editor/project/rename.h"
#include "editor/replay/live-value.h"
#include "runtime/core/input/input.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/texts.h"
#include "tests/support/frames.h"
#include "tests/support/games.h"
#include "tests/support/random_edit.h"
#include "tests/support/recorder.h"

#define HALL(objects) "<room name='Hall' columns='4' rows='3'>" objects "</room>"
#define ROCK(logic) "<object-type name='Rock'>[[" logic "]]</object-type>"
#define AT(name, x) "<object name='" name "' type='Rock' x='" #x "' y='0'/>"

static void carry(JwReplay *replay, const JwProject *project) {
  g_autoptr(JwEdition) edition = edition_of(project);
  jw_replay_carry(replay, edition, (JwListener){0});
}

static Recorder *playing(const char *text, int frames) {
  g_autoptr(Play) play = play_new(text);
  Recorder *recorder = recorder_new(play->project, JW_HISTORY_BYTES);
  recorder_play(recorder, frames, 0);
  return recorder;
}

static JwProject *draft_of(const Recorder *recorder) {
  return jw_project_copy(recorder->live.edition->project);
}

static void change_logic(Recorder *recorder, const char *type) {
  g_autofree char *text = g_strconcat(type, HALL(""), NULL);
  g_autoptr(Play) other = play_new(text);
  g_autoptr(JwProject) draft = draft_of(recorder);
  JwAsset *to = jw_project_edit_asset(draft, id_of(draft, JW_ASSET_TYPE, "Rock"));
  JwAsset *from =
      jw_project_edit_asset(other->project, id_of(other->project, JW_ASSET_TYPE, "Rock"));
  JwGraph *old = to->logic;
  to->logic = from->logic;
  from->logic = old;
  carry(&recorder->live, draft);
}

static void expect_live(const Recorder *recorder, const char *watched, const char *row) {
  const JwReplay *live = &recorder->live;
  expect_play((&(Play){live->edition->project, live->edition->pack, live->game}), watched, row);
}

static void test_the_same_pack_keeps_the_hash_in_every_example(void) {
  enum { FRAMES = 300, EVERY = 59 };
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    JwSample input[FRAMES + 1];
    g_autoptr(Play) play = example_with_input(*name, input, FRAMES);
    g_autoptr(JwEdition) edition = edition_of(play->project);
    g_auto(JwReplay) replay = {0};
    for (int frame = 1; frame <= FRAMES; frame++) {
      jw_game_step_sample(play->game, &input[frame]);
      if (frame % EVERY)
        continue;
      jw_replay_load(&replay, edition, &play->game->state);
      jw_replay_carry(&replay, edition, (JwListener){0});
      g_assert_cmphex(jw_state_hash(&replay.game->state), ==, jw_state_hash(&play->game->state));
    }
  }
}

#define COUNTS "1 always; 2 change-variable variable=n by=1; 1.next>2.run"

static void test_a_variable_takes_a_new_start_unless_play_moved_it(void) {
  g_autoptr(Recorder) recorder = playing(ROCK("n=0; power=3; old=1;" COUNTS) HALL(AT("r", 0)), 5);
  change_logic(recorder, ROCK("fresh=7; power=9; n=100;" COUNTS));
  expect_live(recorder, "r:fresh,r:power,r:n", "7,9,5");
  change_logic(recorder, ROCK("fresh=7; power=9; m=100"));
  expect_live(recorder, "r:m", "5");
  change_logic(recorder,
               "<object-type name='Rock'><logic><variable name='m' type='text' value='hi'/>"
               "</logic></object-type>");
  expect_live(recorder, "r:m", "hi");
}

static void test_objects_come_go_and_move(void) {
  g_autoptr(Recorder) recorder =
      playing(ROCK("n=0; 3 initialise; 4 set-variable variable=n value=10; 3.next>4.run;" COUNTS)
                  HALL(AT("gone", 0) AT("still", 10) AT("walked", 20)),
              5);
  JwGame *game = recorder->live.game;
  expect_done(jw_slot_set_text(game, jw_world_find(game, jw_value_of("walked")), JW_SLOT_X, "25"));
  g_autoptr(JwProject) draft = draft_of(recorder);
  JwRoom *room = jw_project_edit_room(draft, first_room(draft)->asset.id);
  object_at(room, 1)->x = object_at(room, 2)->x = 2 * JW_ONE;
  /* With another id it is another object. */
  object_at(room, 0)->id = jw_new_id();
  jw_set_text(&object_at(room, 0)->name, "fresh");
  expect_done(jw_project_rename(draft, object_at(room, 1)->id, "calm"));
  carry(&recorder->live, draft);
  recorder_play(recorder, 1, 0);
  expect_live(recorder, "calm.x,walked.x,calm:n,fresh:n", "2,25,16,11");
  g_assert_cmpuint(recorder->live.game->state.pools[JW_POOL_TURNS].count, ==, 3);
}

#define LOOP(times) "n=0; m=0; 1 initialise; 5 repeat times=" #times "; 5.each>6.run;"
#define ADDS(by) "7 change-variable variable=n by=" #by ";"

static void test_a_waiting_loop_goes_on_through_an_edit(void) {
  g_autoptr(Recorder) recorder =
      playing(ROCK(LOOP(4) ADDS(1) "6 wait time=10 unit=frames; 6.next>7.run; 1.next>5.run")
                  HALL(AT("r", 0)),
              25);
  expect_live(recorder, "r:n", "2");
  /* The new nodes move every instruction and register. */
  change_logic(recorder,
               ROCK("2 store-value value=4; 3 set-variable variable=m value=9; 1.next>2.run;"
                    "2.next>3.run; 3.next>5.run;" LOOP(4)
                        ADDS(100) "6 wait time=10 unit=frames; 6.next>7.run"));
  recorder_play(recorder, 4, 0);
  expect_live(recorder, "r:n,r:m", "2,0");
  recorder_play(recorder, 1, 0);
  expect_live(recorder, "r:n", "102");
  recorder_play(recorder, 50, 0);
  expect_live(recorder, "r:n", "202");
}

static void test_a_loop_whose_wait_has_gone_starts_again(void) {
  g_autoptr(Recorder) recorder =
      playing(ROCK(LOOP(999) ADDS(1) "6 wait time=10 unit=frames; 6.next>7.run; 1.next>5.run")
                  HALL(AT("r", 0)),
              15);
  change_logic(recorder, ROCK("n=0; m=0; 1 initialise; 5 repeat times=999; 5.each>8.run;" ADDS(
                             1) "8 wait time=2 unit=frames; 8.next>7.run; 1.next>5.run"));
  recorder_play(recorder, 7, 0);
  expect_live(recorder, "r:n", "4");
}

static void test_a_new_initialise_runs_and_once_stays_done(void) {
#define ONCE "n=0; m=0; 10 always; 11 once; 10.next>11.run; 11.first>7.run;" ADDS(1)
  g_autoptr(Recorder) recorder = playing(ROCK(ONCE) HALL(AT("r", 0)), 3);
  change_logic(recorder, ROCK("1 initialise; 2 once; 3 change-variable variable=m by=5;"
                              "1.next>2.run; 2.first>3.run;" ONCE));
  recorder_play(recorder, 3, 0);
  expect_live(recorder, "r:n,r:m", "1,5");
}

static void test_changed_cells_and_held_objects_outlast_new_assets(void) {
  g_autoptr(Recorder) recorder =
      playing("<tile id='1' name='Spare'/><tile id='2' name='Brick'/>"
              "<logic><variable name='held' type='object' value='r'/></logic>" ROCK(
                  "1 initialise; 2 set-tile column=1 row=2 tile=Brick; 1.next>2.run")
                  HALL("<layer name='Ground'>0 0 0 0 0 0 0 0 0 0 0 0</layer>" AT("r", 0)),
              1);
  g_autoptr(JwProject) draft = draft_of(recorder);
  expect_done(jw_project_rename(draft, id_of(draft, JW_ASSET_TILE, "Brick"), "Stone"));
  g_ptr_array_remove_index(draft->assets[JW_ASSET_TILE], 0);
  jw_project_add_asset(draft, JW_ASSET_SCREEN);
  carry(&recorder->live, draft);
  const JwGame *game = recorder->live.game;
  g_assert_cmpint(jw_tile_name(game->pack, jw_cell_at(game, 0, 0, 1, 2).tile), ==,
                  jw_value_of("Stone"));
  g_assert_cmpint(jw_game_owner(game)->slots[JW_SLOT_FIRST_VARIABLE], ==,
                  jw_world_find(game, jw_value_of("r"))->self);
}

/* Pictures do not change how it plays, so it must look as if it had had them all along. */
static void test_new_pictures_show_at_once(void) {
  enum { FRAMES = 12 };
  g_autoptr(JwProject) project = game_in_file("../projects/simple-platformer.jumpwire");
  g_autoptr(Recorder) edited = recorder_new(project, JW_HISTORY_BYTES);
  recorder_play(edited, FRAMES, RIGHT);
  JwPicture *wall = jw_project_find(project, JW_ASSET_TILE, "Wall")->picture;
  const int ids[] = {id_of(project, JW_ASSET_TILE, "Grass"),
                     id_of(project, JW_ASSET_TYPE, "Player")};
  FOR_EACH_ROW (i, ids) {
    g_autoptr(GBytes) before = picture_of(edited->live.game);
    g_autoptr(JwProject) draft = draft_of(edited);
    jw_project_set_picture(draft, ids[i], wall);
    carry(&edited->live, draft);
    g_autoptr(Recorder) afresh = recorder_new(draft, JW_HISTORY_BYTES);
    recorder_play(afresh, FRAMES, RIGHT);
    g_autoptr(GBytes) shown = picture_of(edited->live.game);
    g_autoptr(GBytes) expected = picture_of(afresh->live.game);
    g_assert_false(g_bytes_equal(shown, before));
    g_assert_true(g_bytes_equal(shown, expected));
  }
}

static void test_a_value_of_any_type_is_set_from_text(void) {
  g_autoptr(Recorder) recorder = playing(
      "<logic><variable name='a'/><variable name='b' type='yes-no'/><variable name='c' "
      "type='text'/>"
      "<variable name='d' type='object'/><variable name='e' type='location'/>"
      "<variable name='f' type='list-of-texts'/></logic>" ROCK("n=0")
          HALL(AT("r", 0)) "<map start='In'><location name='In' room='Hall' x='0' y='0'/></map>",
      1);
  static const char *const rows[][3] = {{"-2.5", "two", "“two” *"},
                                        {"yes", "maybe", "*neither yes nor no*"},
                                        {"\" <b> \""},
                                        {"r", "s", "No object in play is called “s”*"},
                                        {"In", "Out", "No location*"},
                                        {"a | b"}};
  JwGame *game = recorder->live.game;
  FOR_EACH_ROW (i, rows) {
    uint32_t slot = JW_SLOT_FIRST_VARIABLE + i;
    expect_done(jw_slot_set_text(game, jw_game_owner(game), slot, rows[i][0]));
    if (rows[i][1])
      expect_refusal(jw_slot_set_text(game, jw_game_owner(game), slot, rows[i][1]), rows[i][2]);
    g_autofree char *text = jw_slot_text(game, jw_game_owner(game), slot);
    g_assert_cmpstr(text, ==, rows[i][0]);
  }
}

static void play_and_draw(JwGame *game, GRand *random) {
  const JwPack *pack = game->pack;
  g_autofree JwColour *pixels = g_new(JwColour, (size_t)pack->width * pack->height);
  if (pack->width * pack->height <= 100000)
    jw_render_game(game, &(JwSurface){pack->width, pack->height, pixels});
  JwButtons held = (JwButtons)random_in(random, 0, 2 * JUMP - 1);
  for (int frame = 0; frame < 6; frame++)
    jw_game_step(game, held);
}

/* Gives how many were carried. Every sixth goes back to the first, as Undo would. */
static int edit_at_random(JwReplay *replay, GRand *random, int rounds) {
  int carried = 0;
  g_autoptr(JwEdition) first = jw_edition_ref(replay->edition);
  for (int round = 0; round < rounds; round++) {
    g_autoptr(JwProject) draft = jw_project_copy(replay->edition->project);
    for (int i = 0; i < 3; i++)
      random_edit(draft, random, random_in(random, 0, EDIT_KIND_COUNT - 1));
    g_autoptr(GArray) problems = jw_problems_new();
    g_autoptr(JwEdition) edition = jw_edition_new(draft, problems);
    if (!edition)
      continue;
    uint32_t frame = replay->game->state.frame;
    jw_replay_carry(replay, ++carried % 6 ? edition : first, (JwListener){0});
    g_assert_cmpuint(replay->game->state.frame, ==, frame);
    JW_EACH_OBJECT (object, replay->game) {
      const JwPackType *type = jw_object_type(replay->game, object);
      g_assert_true(jw_state_object(&replay->game->state, object->self) == object);
      g_assert_cmpint(object->slot_count, ==,
                      jw_pack_slot_count(type) + type->program.memory_count);
    }
    play_and_draw(replay->game, random);
  }
  return carried;
}

static void test_any_edit_leaves_a_state_that_plays(void) {
  enum { FRAMES = 300 };
  int scale = g_test_thorough() ? 20 : 1;
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(JwProject) parts = parts_game((const char *const[]){NULL});
  g_autoptr(Recorder) recorder = recorder_new(parts, JW_HISTORY_BYTES);
  g_assert_cmpint(edit_at_random(&recorder->live, random, 80 * scale), >, 20);
  JwSample input[FRAMES + 1];
  g_autoptr(Play) play = example_with_input("the-last-lantern", input, FRAMES);
  g_autoptr(Recorder) example = recorder_new(play->project, JW_HISTORY_BYTES);
  for (int frame = 1; frame <= FRAMES; frame++)
    jw_game_step_sample(example->live.game, &input[frame]);
  g_assert_cmpint(edit_at_random(&example->live, random, 6 * scale), >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("carry", the_same_pack_keeps_the_hash_in_every_example);
  ADD_TEST("carry", any_edit_leaves_a_state_that_plays);
  ADD_TEST("carry", a_variable_takes_a_new_start_unless_play_moved_it);
  ADD_TEST("carry", objects_come_go_and_move);
  ADD_TEST("carry", a_waiting_loop_goes_on_through_an_edit);
  ADD_TEST("carry", a_loop_whose_wait_has_gone_starts_again);
  ADD_TEST("carry", a_new_initialise_runs_and_once_stays_done);
  ADD_TEST("carry", changed_cells_and_held_objects_outlast_new_assets);
  ADD_TEST("carry", new_pictures_show_at_once);
  ADD_TEST("carry", a_value_of_any_type_is_set_from_text);
  return g_test_run();
}
