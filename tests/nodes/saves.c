#include "runtime/core/saves/saves.h"
#include "runtime/core/input/bindings.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/saves/storage.h"
#include "tests/support/play.h"

#define ROOM "<room name='Room' columns='4' rows='3'/>"

/* n counts the frames. Left saves, Right loads and Down deletes. `way` tells which branch ran. */
#define SLOTS(slot)                                                                                \
  ROOM "[[n=0; way=0; has=0; 1 always; 2 change-variable variable=n by=1; 3 controller-input;"     \
       "4 if test=not-equal; 5 if test=not-equal; 6 if test=not-equal; 3.left>4.a; 3.right>5.a;"   \
       "3.down>6.a; 1.next>2.run; 2.next>4.run; 4.false>5.run; 5.false>6.run; 7 save-game " slot   \
       "; 8 load-game " slot "; 9 delete-save " slot "; 4.true>7.run; 5.true>8.run; 6.true>9.run;" \
       "10 set-variable variable=way value=1; 11 set-variable variable=way value=-1;"              \
       "7.next>10.run; 7.failed>11.run; 8.no-save>11.run; 12 late; 13 set-variable variable=has;"  \
       "14 has-save " slot "; 12.next>13.run; 14.result>13.value]]"

/* A storage that outlasts its games, counts its writes and can refuse them. */
typedef struct {
  JwPool pool;
  JwStorage storage;
  int writes;
  bool is_full;
} Disk;

static JwBlob read_disk(void *disk, const char *key) {
  return jw_storage_in_pool(NULL).read(&((Disk *)disk)->pool, key);
}

static bool write_disk(void *data, const char *key, JwBlob bytes) {
  Disk *disk = data;
  disk->writes++;
  return !disk->is_full && jw_storage_in_pool(NULL).write(&disk->pool, key, bytes);
}

static Disk *disk_new(void) {
  Disk *disk = g_new0(Disk, 1);
  disk->storage = (JwStorage){read_disk, write_disk, disk};
  return disk;
}

static void disk_free(Disk *disk) {
  jw_pool_clear(&disk->pool);
  g_free(disk);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Disk, disk_free)

static void test_saving_loading_and_deleting(void) {
  g_autoptr(Play) play = play_new(SLOTS(""));
  expect_play(play_frames(play, 1, RIGHT), "game:n,game:way,game:has", "1,-1,0");
  expect_play(play_frames(play, 1, LEFT), "game:n,game:way,game:has", "2,1,1");
  expect_play(play_frames(play, 5, 0), "game:n", "7");
  expect_play(play_frames(play, 1, RIGHT), "game:n,game:way", "2,-1");
  expect_play(play_frames(play, 2, DOWN), "game:n,game:has", "4,0");
  expect_play(play_frames(play, 1, RIGHT), "game:n", "5");
  g_assert_cmpuint(play->warnings->len, ==, 0);
}

static void test_each_slot_and_each_game_has_its_own(void) {
  static const struct {
    const char *game, *logic, *has;
  } rows[] = {
      {"title='Hop' id='hop'", SLOTS("slot=a"), "1"},
      {"title='Hop 2' id='hop'", SLOTS("slot=a"), "1"},
      {"title='hop'", SLOTS("slot=a"), "1"},
      {"title='Hop'", SLOTS("slot=a"), "0"},
      {"id='hop'", SLOTS("slot=A"), "0"},
      {"id='hop'", SLOTS(""), "0"},
  };
  g_autoptr(Disk) disk = disk_new();
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text = g_strdup_printf("<game %s>%s</game>", rows[i].game, rows[i].logic);
    g_autoptr(Play) play = play_with_storage(text, &disk->storage);
    expect_play(play_frames(play, 1, i ? 0 : LEFT), "game:has", rows[i].has);
  }
}

static void test_a_failed_save_is_a_branch_and_spares_the_last(void) {
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) play = play_with_storage(SLOTS("slot=one"), &disk->storage);
  play_frames(play, 1, LEFT);
  disk->is_full = true;
  expect_play(play_frames(play, 3, LEFT), "game:n,game:way", "4,-1");
  play_frames(play, 1, DOWN);
  g_assert_cmpuint(play->warnings->len, ==, 2);
  expect_match(play->warnings->pdata[0], "*Save Game*could not write the slot “one”*");
  expect_match(play->warnings->pdata[1], "*Delete Save*could not delete the slot “one”*");
  expect_play(play_frames(play, 1, RIGHT), "game:n", "1");
}

static void test_a_damaged_save_is_no_save(void) {
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) play = play_with_storage(SLOTS(""), &disk->storage);
  play_frames(play, 1, LEFT);
  disk->pool.words[disk->pool.count / 2] ^= 1;
  expect_play(play_frames(play, 1, RIGHT), "game:n,game:way,game:has", "2,-1,0");
  expect_warning(play, "*Load Game*found the slot “1” damaged*");
}

static void test_a_loop_that_only_saves_is_soon_stopped(void) {
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) play = play_with_storage(
      ROOM "[[1 initialise; 2 while test=equal; 3 save-game; 1.next>2.run; 2.each>3.run]]",
      &disk->storage);
  expect_warning(play, "*without end*");
  g_assert_cmpint(disk->writes, <=, 101);
}

/* The flow sets n and x, counts itself in the game's `made`, and then counts `ticks` for ever. */
#define STARTER(more_variables, more_nodes)                                                    \
  "[[made=0]]<object-type name='Thing'>[[n=0; ticks=0; seen=0;" more_variables "1 initialise;" \
  "2 set-variable variable=n value=3; 3 transport x=9; 4 change-variable variable=made by=1;"  \
  "5 while test=equal; 6 wait time=1 unit=frames; 7 change-variable variable=ticks by=1;"      \
  "1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run; 5.each>6.run; 6.next>7.run;"        \
  "8 game-loaded; 9 set-variable variable=seen; 10 get-variable variable=n; 8.next>9.run;"     \
  "10.value>9.value" more_nodes "]]</object-type>"                                             \
  "<room name='Room' columns='4' rows='3'><object name='it' type='Thing' keep='all'/></room>"

static void test_initialise_runs_again_but_what_was_loaded_wins(void) {
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) play = play_with_storage(STARTER("", ""), &disk->storage);
  JwObject *it = play_object(play_frames(play, 4, 0), "it");
  *jw_object_variable(play->game, it, jw_value_of("n"), NULL) = 0;
  it->slots[JW_SLOT_X] = 0;
  expect_play(play, "it:n,it.x,game:made,it:ticks,it:seen", "0,0,1,4,0");
  *jw_object_variable(play->game, it, jw_value_of("seen"), NULL) = JW_ONE;
  jw_saves_save(play->game, 0);

  /* The update has a new variable, which an On Start gives its first value. */
  g_autoptr(Play) later = play_with_storage(
      STARTER("fresh=0;",
              "; 11 initialise; 12 set-variable variable=fresh value=7; 11.next>12.run"),
      &disk->storage);
  jw_saves_load(later->game, 0);
  expect_play(play_frames(later, 1, 0), "it:n,it.x,game:made,it:ticks,it:seen,it:fresh",
              "0,0,1,4,0,7");
  expect_play(play_frames(later, 2, 0), "it:ticks", "6");
}

static void test_a_game_may_load_itself_as_it_starts(void) {
  static const char text[] =
      ROOM "[[n=0; loads=0; 1 initialise; 2 load-game; 3 always; 4 change-variable variable=n by=1;"
           "5 save-game; 6 game-loaded; 7 change-variable variable=loads by=1; 1.next>2.run;"
           "3.next>4.run; 6.next>7.run; 8 timer time=5 unit=frames; 8.next>5.run]]";
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) first = play_with_storage(text, &disk->storage);
  expect_play(play_frames(first, 7, 0), "game:n,game:loads", "7,0");
  g_autoptr(Play) second = play_with_storage(text, &disk->storage);
  /* A Timer runs before the frame's Always flows, so 4 was saved. */
  expect_play(play_frames(second, 3, 0), "game:n,game:loads", "6,1");
}

static void test_the_flows_that_a_load_starts_do_not_load_again(void) {
  g_autoptr(Play) play =
      play_new("[[n=0; 1 always; 2 change-variable variable=n by=1; 1.next>2.run]]"
               "<object-type name='Thing'>[[1 initialise; 2 load-game; 1.next>2.run]]</object-type>"
               "<room name='Room' columns='4' rows='3'><object name='it' type='Thing'/></room>");
  jw_saves_save(play_frames(play, 2, 0)->game, jw_value_of("1"));
  play->game->state.must_reset = true;
  expect_play(play_frames(play, 5, 0), "game:n", "5");
}

static void test_tiles_that_initialise_sets_stay_as_they_were_saved(void) {
  g_autoptr(Play) play = play_new(
      "<tile id='1' name='Wall'/><room name='Room' columns='2' rows='1'><layer name='Ground'>0 0"
      "</layer>[[1 initialise; 2 set-tile tile=Wall column=1 row=0; 1.next>2.run]]</room>");
  g_assert_cmpuint(jw_cell_at(play->game, 0, 0, 1, 0).tile, ==, 1);
  jw_cells_set_tile(play->game, (JwSquare){0, 1, 0}, 0, 0);
  jw_cells_set_tile(play->game, (JwSquare){0, 0, 0}, 0, 1);
  jw_saves_save(play->game, 0);
  jw_saves_load(play->game, 0);
  play_frames(play, 1, 0);
  g_assert_cmpuint(jw_cell_at(play->game, 0, 0, 0, 0).tile, ==, 1);
  g_assert_cmpuint(jw_cell_at(play->game, 0, 0, 1, 0).tile, ==, 0);
}

static void set_number(Play *play, JwObject *owner, const char *variable, int whole) {
  *jw_game_variable(play->game, owner, jw_value_of(variable), NULL) = whole * JW_ONE;
}

static Play *save_and_load(Play *play) {
  g_assert_cmpint(jw_saves_save(play->game, 0), ==, JW_SAVED);
  g_assert_cmpint(jw_saves_load(play->game, 0), ==, JW_SAVE_IS_SOUND);
  return play_frames(play, 1, 0);
}

/* Two locations of one room, which has the hero, a kept chest and this logic. */
#define TWO_PLACES(logic)                                                     \
  "<object-type name='Thing'>[[hp=0]]</object-type>"                          \
  "<room name='Room' columns='4' rows='3'><marker name='start' x='8' y='9'/>" \
  "<object name='hero' type='Thing' player='true'/>"                          \
  "<object name='chest' type='Thing' keep='all'/>" logic "</room>"            \
  "<map><location name='A' room='Room'/><location name='B' room='Room' x='400'/></map>"

static void test_a_new_game_is_not_saved_over_the_one_that_it_is_loading(void) {
  static const char text[] =
      "[[coins=0; 1 initialise; 2 load-game; 1.next>2.run; 3 room-entered; 4 save-game;"
      "3.next>4.run; 5 button-pressed; 6 change-location location=B; 5.next>6.run;"
      "7 initialise; 8 change-location location=A; 7.next>8.run]]" TWO_PLACES("");
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) first = play_with_storage(text, &disk->storage);
  set_number(play_frames(first, 2, 0), NULL, "coins", 50);
  play_frames(first, 1, JUMP);
  int writes = disk->writes;
  g_autoptr(Play) second = play_with_storage(text, &disk->storage);
  g_assert_cmpint(disk->writes, ==, writes);
  expect_play(play_frames(second, 3, 0), "game:coins,game.location", "50,B");
  second->game->state.must_reset = true;
  expect_play(play_frames(second, 3, 0), "game:coins,game.location", "50,B");
}

static void test_a_save_that_is_deleted_after_load_game_is_still_loaded(void) {
  g_autoptr(Disk) disk = disk_new();
  for (int on_disk = 0; on_disk < 2; on_disk++) {
    g_autoptr(Play) play = play_with_storage(
        ROOM "[[n=0; 1 button-pressed; 2 load-game; 3 delete-save; 4 delete-save; 5 reset-game;"
             "1.next>2.run; 2.next>3.run; 3.next>4.run; 4.next>5.run]]",
        on_disk ? &disk->storage : NULL);
    set_number(play, NULL, "n", 7);
    jw_saves_save(play->game, jw_value_of("1"));
    set_number(play, NULL, "n", 8);
    expect_play(play_frames(play, 1, JUMP), "game:n", "7");
    g_assert_cmpint(jw_saves_check(play->game, jw_value_of("1")), ==, JW_SAVE_IS_MISSING);
    g_assert_cmpuint(play->game->state.pools[JW_POOL_SAVES].count, ==, 0);
    g_assert_cmpuint(play->warnings->len, ==, 0);
  }
}

static void test_a_change_of_location_follows_the_reset_or_load_before_it(void) {
  g_autoptr(Play) play = play_new(
      "[[n=0; 1 button-pressed button=left; 2 reset-game; 3 change-location location=B "
      "marker=start;"
      "1.next>2.run; 2.next>3.run; 4 button-pressed button=right; 5 load-game; 4.next>5.run;"
      "5.next>3.run; 6 button-pressed button=up; 7 change-location location=B; 8 reset-game;"
      "6.next>7.run; 7.next>8.run]]" TWO_PLACES(""));
  set_number(play, NULL, "n", 5);
  jw_saves_save(play->game, jw_value_of("1"));
  expect_play(play_frames(play, 1, LEFT), "game:n,game.location,hero.x", "0,B,8");
  expect_play(play_frames(play, 2, UP), "game:n,game.location,hero.x", "0,A,0");
  expect_play(play_frames(play, 1, RIGHT), "game:n,game.location,hero.x", "5,B,8");
}

static void test_initialise_spoils_no_other_owner_that_was_loaded(void) {
  g_autoptr(Play) play =
      play_new("[[1 initialise; 2 get-player; 3 set-variable-of owner=Thing variable=hp value=3; "
               "1.next>3.run;"
               "2.object>3.object]]" TWO_PLACES(
                   "[[1 initialise; 2 get-player; 3 transport-to-marker marker=start; 1.next>3.run;"
                   "2.object>3.object]]"));
  expect_play(play, "hero.x,hero:hp", "8,3");
  play_object(play, "hero")->slots[JW_SLOT_X] = 23 * JW_ONE;
  set_number(play, play_object(play, "hero"), "hp", 6);
  expect_play(save_and_load(play), "hero.x,hero:hp", "23,6");
}

static void test_variables_take_what_is_spawned_anew_only_for_what_they_lost(void) {
  g_autoptr(Play) play = play_new(
      "[[all:objects=; last:object=; pet:object=; 1 initialise; 2 get-player;"
      "3 add-item variable=all; 4 add-item variable=all; 5 repeat times=2;"
      "6 spawn object-type=Thing; 7 add-item variable=all; 8 set-variable variable=last;"
      "9 set-variable variable=pet; 1.next>3.run; 3.next>4.run; 4.next>5.run; 5.each>6.run;"
      "6.next>7.run; 7.next>8.run; 8.next>9.run; 2.object>3.item; 6.object>7.item;"
      "6.object>8.value; 6.object>9.value]]" TWO_PLACES(""));
  set_number(play, NULL, "pet", 0);
  for (int round = 0; round < 3; round++, save_and_load(play)) {
    expect_play(play, "game:all", "hero, nothing, Thing, Thing");
    expect_play(play, "game:last,game:pet", "Thing,nothing");
  }
  set_number(play, NULL, "all", 0);
  expect_play(save_and_load(play), "game:all", "");
}

static void test_saving_a_spawned_player_warns(void) {
  g_autoptr(Play) play =
      play_new("<object-type name='Hero'/>" ROOM
               "[[1 initialise; 2 spawn object-type=Hero; 3 set-flag flag=player; 4 save-game;"
               "1.next>2.run; 2.next>3.run; 3.next>4.run; 2.object>3.object]]");
  expect_warning(play, "*Save Game*left the player out*Place the player*");
}

static void test_tiles_and_layers_that_share_a_name_are_told_apart(void) {
  g_autoptr(Play) play = play_new(
      "<tile id='1' name='Wall'/><tile id='2' name='Wall'/><room name='Room' columns='1' rows='1'>"
      "<layer name='Ground'>0</layer><layer name='Ground'>0</layer></room>");
  jw_cells_set_tile(play->game, (JwSquare){0}, 1, 2);
  save_and_load(play);
  g_assert_cmpuint(jw_cell_at(play->game, 0, 0, 0, 0).tile, ==, 0);
  g_assert_cmpuint(jw_cell_at(play->game, 0, 1, 0, 0).tile, ==, 2);
}

/* Each path goes 60 pixels in 60 frames. One object is placed on its path, and one starts it. */
#define WALKERS(placed)                                                                  \
  "<object-type name='Rock'/><object-type name='Bat'>[[1 initialise;"                    \
  "2 path-animation path=swing; 1.next>2.run]]</object-type>"                            \
  "<room name='Room' columns='9' rows='3'><path name='swing' mode='back-and-forth' "     \
  "relative='true'><point/><point x='60'/></path><path name='drop' mode='once'><point/>" \
  "<point y='60'/></path><object name='bat' type='Bat' x='5' on-map='true'/>"            \
  "<object name='rock' type='Rock' keep='all' path='" placed "'/></room>"

static void test_an_object_goes_on_along_its_path(void) {
  g_autoptr(Disk) disk = disk_new();
  g_autoptr(Play) play = play_with_storage(WALKERS("drop"), &disk->storage);
  save_and_load(play_frames(play, 20, 0));
  expect_play(play_frames(play, 5, 0), "bat.x,rock.y", "30,25");
  save_and_load(play_frames(play, 45, 0));
  expect_play(play_frames(play, 5, 0), "bat.x,rock.y", "50,60");

  g_autoptr(Play) updated = play_with_storage(WALKERS("swing"), &disk->storage);
  jw_saves_load(updated->game, 0);
  expect_play(play_frames(updated, 6, 0), "bat.x,rock.x", "50,5");
}

static void test_a_rebound_key_keeps_itself(void) {
  static const char text[] =
      ROOM "[[1 button-pressed button=left; 2 configure-controller mode=set action=jump key=enter;"
           "1.next>2.run]]";
  g_autoptr(Disk) disk = disk_new();
  for (int round = 0; round < 2; round++) {
    g_autoptr(Play) play = play_with_storage(text, &disk->storage);
    g_assert_cmpint(jw_key_is_bound(play->game, JW_KEY_ENTER), ==, round);
    play_frames(play, 1, round ? 0 : LEFT);
    g_assert_cmpint(disk->writes, ==, 1);
  }
}

#define STORED                                                                         \
  "<logic><variable name='best' stored='true'/><variable name='n'/>"                   \
  "<variable name='first'/><node id='1' type='always'/>"                               \
  "<node id='2' type='controller-input'/><node id='3' type='change-variable' "         \
  "variable='best'/><node id='4' type='initialise'/><node id='5' type='set-variable' " \
  "variable='first'/><node id='6' type='get-variable' variable='best'/>"               \
  "<wire from='1.next' to='3.run'/><wire from='2.jump' to='3.by'/>"                    \
  "<wire from='4.next' to='5.run'/><wire from='6.value' to='5.value'/></logic>" ROOM

static void test_a_stored_variable_keeps_itself(void) {
  g_autoptr(Disk) disk = disk_new();
  Play *play = play_with_storage(STORED, &disk->storage);
  play_frames(play, 100, 0);
  g_assert_cmpint(disk->writes, ==, 0);
  play_frames(play, 60, JUMP);
  g_assert_cmpint(disk->writes, ==, 1);
  play_frames(play, 2, JUMP);
  g_assert_cmpint(disk->writes, ==, 2);
  play_free(play);

  g_autoptr(Play) next = play_with_storage(STORED, &disk->storage);
  expect_play(next, "game:first", "62");
  jw_saves_save(next->game, 0);
  play_frames(next, 3, JUMP);
  jw_saves_load(next->game, 0);
  expect_play(play_frames(next, 1, 0), "game:best,game:first", "65,62");
  next->game->state.must_reset = true;
  expect_play(play_frames(next, 1, 0), "game:best,game:first", "65,65");
}

static void test_with_no_storage_saves_are_part_of_the_state(void) {
  g_autoptr(Play) play = play_new(SLOTS(""));
  JwState before = {0};
  g_assert_true(jw_state_copy(&before, &play->game->state));
  expect_play(play_frames(play, 1, LEFT), "game:has", "1");
  g_assert_true(jw_state_copy(&play->game->state, &before));
  expect_play(play_frames(play, 1, 0), "game:has", "0");
  jw_state_clear(&before);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("saves", saving_loading_and_deleting);
  ADD_TEST("saves", each_slot_and_each_game_has_its_own);
  ADD_TEST("saves", a_failed_save_is_a_branch_and_spares_the_last);
  ADD_TEST("saves", a_damaged_save_is_no_save);
  ADD_TEST("saves", a_loop_that_only_saves_is_soon_stopped);
  ADD_TEST("saves", initialise_runs_again_but_what_was_loaded_wins);
  ADD_TEST("saves", a_game_may_load_itself_as_it_starts);
  ADD_TEST("saves", the_flows_that_a_load_starts_do_not_load_again);
  ADD_TEST("saves", tiles_that_initialise_sets_stay_as_they_were_saved);
  ADD_TEST("saves", a_new_game_is_not_saved_over_the_one_that_it_is_loading);
  ADD_TEST("saves", a_save_that_is_deleted_after_load_game_is_still_loaded);
  ADD_TEST("saves", a_change_of_location_follows_the_reset_or_load_before_it);
  ADD_TEST("saves", initialise_spoils_no_other_owner_that_was_loaded);
  ADD_TEST("saves", variables_take_what_is_spawned_anew_only_for_what_they_lost);
  ADD_TEST("saves", saving_a_spawned_player_warns);
  ADD_TEST("saves", tiles_and_layers_that_share_a_name_are_told_apart);
  ADD_TEST("saves", an_object_goes_on_along_its_path);
  ADD_TEST("saves", a_rebound_key_keeps_itself);
  ADD_TEST("saves", a_stored_variable_keeps_itself);
  ADD_TEST("saves", with_no_storage_saves_are_part_of_the_state);
  return g_test_run();
}
