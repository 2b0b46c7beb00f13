/* Objects meeting and parting. */
#include "runtime/core/nearby.h"
#include "runtime/core/physics/moves.h"
#include "tests/support/pieces.h"

#define TELLS                                                                       \
  "1 object-hit; 2 log; 3 join-text a=+; 1.next>2.run; 1.other>3.b; 3.text>2.text;" \
  "4 object-left; 5 log; 6 join-text a=-; 4.next>5.run; 4.other>6.b; 6.text>5.text;"
#define GOES(node) "20 always; 21 " node "; 20.next>21.run;"
#define PAST_A_ROCK(logic, rock) \
  TYPE("Shot", logic) TYPE("Rock", "") ROOM(PLACED("shot", "Shot", "") PLACED("rock", "Rock", rock))

static void test_an_overlap_begins_and_ends_once(void) {
  g_autoptr(Play) play = play_new(PAST_A_ROCK(TELLS GOES("move-by x=5"), "x='20'"));
  expect_log(play_frames(play, 2, 0), ""); /* At 10 their edges only touch. */
  expect_log(play_frames(play, 1, 0), "+rock");
  expect_log(play_frames(play, 2, 0), "");
  expect_log(play_frames(play, 1, 0), "-rock");
  expect_log(play_frames(play, 5, 0), "");
}

static void test_a_fast_shot_hits_what_is_on_its_line(void) {
  static const char *const rows[][3] = {{"move-by x=1000000", "x='777777'", "+rock -rock"},
                                        {"move-by x=-500", "x='-200' y='9.999999'", "+rock -rock"},
                                        {"move-by x=500", "x='200' y='10'", ""},
                                        {"move-by x=500 y=500", "x='200' y='200'", "+rock -rock"},
                                        {"move-by x=500 y=500", "x='200' y='230'", ""},
                                        {"transport x=500", "x='200'", ""}};
  FOR_EACH_ROW (i, rows) {
    g_autofree char *text =
        g_strdup_printf(PAST_A_ROCK(TELLS GOES("%s"), "%s"), rows[i][0], rows[i][1]);
    g_autoptr(Play) play = play_new(text);
    expect_log(play_frames(play, 3, 0), rows[i][2]);
  }
}

static void test_two_that_cross_at_different_moments_miss(void) {
  for (int start = 50; start <= 90; start += 40) {
    g_autofree char *text = g_strdup_printf(
        TYPE("Shot", TELLS GOES("move-by x=100")) TYPE("Drop", GOES("move-by y=100"))
            ROOM(PLACED("shot", "Shot", "") PLACED("drop", "Drop", "x='50' y='-%d'")),
        start);
    g_autoptr(Play) play = play_new(text);
    expect_log(play_frames(play, 1, 0), start == 50 ? "+drop -drop" : "");
  }
}

static void test_a_shot_that_dies_hits_only_the_first_in_its_way(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Shot", "damage=3; 1 object-hit; 2 kill; 1.next>2.run;" GOES("move-by x=300")) TYPE(
          "Rock", "lost=0; 1 object-hit with=Shot; 2 change-variable variable=lost; 1.next>2.run;"
                  "3 get-variable-of owner=Shot variable=damage; 1.other>3.object; 3.value>2.by")
          ROOM(PLACED("shot", "Shot", "") PLACED("far", "Rock", "x='200'")
                   PLACED("near", "Rock", "x='100'")));
  expect_play(play_frames(play, 2, 0), "near:lost,far:lost", "3,0");
  g_assert_cmpuint(play->warnings->len, ==, 0);
}

static void test_an_overlap_ends_when_the_other_is_destroyed(void) {
  g_autoptr(Play) play = play_new(
      PAST_A_ROCK("1 object-hit; 2 kill; 1.next>2.run; 1.other>2.object; 3 object-left with=Rock;"
                  "4 log text=left; 3.next>4.run; 5 object-left with=Shot; 5.next>4.run",
                  ""));
  expect_log(play_frames(play, 4, 0), "left");
}

static void test_layers_say_who_is_noticed(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Shot", TELLS
           "10 button-pressed; 11 set-layers which=checks layers=gems; "
           "10.next>11.run") "<object-type name='Rock' on-layers='rocks, "
                             "hard'/>" ROOM(PLACED("shot", "Shot", "checks-layers='soft, hard'")
                                                PLACED("rock", "Rock", "")
                                                    PLACED("gem", "Rock", "on-layers='gems'")
                                                        PLACED("off", "Rock", "active='no'")));
  expect_log(play_frames(play, 1, 0), "+rock");
  expect_log(play_frames(play, 1, JUMP), "-rock +gem");
}

static void test_is_touching_sees_each_move_as_it_is_made(void) {
  g_autoptr(Play) play = play_new(PAST_A_ROCK(
      "1 always; 2 repeat times=4; 3 move-by x=100; 4 log; 5 is-touching with=Rock; 1.next>2.run;"
      "2.each>3.run; 3.next>4.run; 5.other>4.text",
      "x='305'"));
  expect_log(play_frames(play, 1, 0), "nothing nothing rock nothing");
}

static void test_moving_back_blocks_on_every_frame(void) {
  g_autoptr(Play) play = play_new(
      PAST_A_ROCK("1 object-hit; 2 move-by x=-5; 1.next>2.run;" GOES("move-by x=5"), "x='20'"));
  expect_play(play_frames(play, 9, 0), "shot.x", "10");
}

static void test_a_shot_that_is_killed_beyond_its_target_has_hit_it(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Shot", TELLS GOES("move-by x=300") "22 kill; 21.next>22.run") TYPE("Rock", TELLS)
          ROOM(PLACED("shot", "Shot", "") PLACED("far", "Rock", "x='200'")
                   PLACED("near", "Rock", "x='100'")));
  expect_log(play_frames(play, 3, 0), "+near +shot -near -shot");
}

static void test_what_was_never_hit_is_never_left(void) {
  g_autoptr(Play) play = play_new(
      TYPE("Shot", "1 object-hit; 2 kill; 1.next>2.run;" GOES("move-by x=205")) TYPE("Rock", TELLS)
          ROOM(PLACED("shot", "Shot", "") PLACED("far", "Rock", "x='200'")
                   PLACED("near", "Rock", "x='100'")));
  expect_log(play_frames(play, 3, 0), "+shot -shot");
}

/* A thousand objects in a heap make 999,000 pairs, and two more make 1,003,002. */
static void test_a_heap_past_the_limit_is_a_warning(void) {
  for (int count = 1000; count <= 1002; count += 2) {
    g_autoptr(Play) play = play_new(TYPE("Shot", "1 object-hit with=Rock; 2 kill; 1.next>2.run")
                                        TYPE("Rock", "") ROOM(""));
    for (int i = 0; i < count; i++)
      spawn_object(play->game, 0, 0, 0, 0);
    g_assert_cmpuint(play_frames(play, 1, 0)->warnings->len, ==, count > 1000);
  }
}

static JwNumber random_place(GRand *random) {
  int reach = g_rand_boolean(random) ? 60 : 1 << random_in(random, 1, 30);
  return random_in(random, -reach, reach) * JW_ONE / 2;
}

static void test_the_index_finds_what_looking_at_every_object_finds(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Play) play = play_new(TYPE("A", "") ROOM(""));
  JwGame *game = play->game;
  g_autoptr(GPtrArray) all = g_ptr_array_new();
  guint found = 0;
  for (int round = 0; round < 3000; round++) {
    JwNumber x = random_place(random), y = random_place(random);
    JwObject *some = all->len ? all->pdata[random_in(random, 0, (int)all->len - 1)] : NULL;
    if (round % 10 == 0)
      g_ptr_array_add(all, spawn_object(game, 0, 0, x, y));
    else if (round % 3)
      jw_object_transport(game, some, 0, x, y);
    else
      jw_object_glide(game, some, x, y);
    JwBox box = {random_place(random), random_place(random), ABS(random_place(random)) + 1, JW_ONE};
    JwList near = jw_nearby_find(game, 0, box);
    guint count = 0;
    JW_EACH_POINTER (const JwObject, object, all)
      if (jw_boxes_overlap(jw_nearby_travel(game, object), box))
        g_assert_true(count < near.count && near.items[count++] == object->self);
    g_assert_cmpuint(count, ==, near.count);
    found += count;
  }
  g_assert_cmpuint(found, >, 3000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("overlaps", an_overlap_begins_and_ends_once);
  ADD_TEST("overlaps", a_fast_shot_hits_what_is_on_its_line);
  ADD_TEST("overlaps", two_that_cross_at_different_moments_miss);
  ADD_TEST("overlaps", a_shot_that_dies_hits_only_the_first_in_its_way);
  ADD_TEST("overlaps", an_overlap_ends_when_the_other_is_destroyed);
  ADD_TEST("overlaps", layers_say_who_is_noticed);
  ADD_TEST("overlaps", is_touching_sees_each_move_as_it_is_made);
  ADD_TEST("overlaps", moving_back_blocks_on_every_frame);
  ADD_TEST("overlaps", a_shot_that_is_killed_beyond_its_target_has_hit_it);
  ADD_TEST("overlaps", what_was_never_hit_is_never_left);
  ADD_TEST("overlaps", a_heap_past_the_limit_is_a_warning);
  ADD_TEST("overlaps", the_index_finds_what_looking_at_every_object_finds);
  return g_test_run();
}
