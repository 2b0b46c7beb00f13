/* Games that fill what a game in play may hold, to the edge and one past. */
#include "runtime/core/waits.h"
#include "tests/support/play.h"

#define ROOM "<room name='Room' columns='1' rows='1'><object name='maker' type='Maker'/></room>"

/* The maker spawns so many things on each frame that Jump is held, and one when Left is. */
static Play *maker_of(const char *thing, int at_once) {
  return play_new(formatted(
      "<object-type name='Thing'>[[%s]]</object-type><object-type name='Maker'>[[1 always;"
      "2 controller-input; 3 formula formula=jump*%d+left; 2.jump>3.jump; 2.left>3.left; 4 repeat;"
      "3.result>4.times; 5 spawn object-type=Thing; 1.next>4.run; "
      "4.each>5.run]]</object-type>" ROOM,
      thing, at_once));
}

static int64_t count_things(const Play *play) {
  return play->game->state.pools[JW_POOL_TURNS].count - 1;
}

static void test_the_memory_of_all_objects(void) {
  enum { VARIABLES = 5000, AT_ONCE = 100 };
  g_autoptr(GString) thing = g_string_new(NULL);
  for (int i = 0; i < VARIABLES; i++)
    g_string_append_printf(thing, "v%d=0;", i);
  g_autoptr(Play) play = maker_of(thing->str, AT_ONCE);
  int64_t each = sizeof(JwObject) + (JW_SLOT_FIRST_VARIABLE + VARIABLES) * sizeof(JwNumber);
  int64_t most = jw_ceiling_divide(256000000 - 8 * play->game->state.object_words, each);
  play_frames(play_frames(play, (int)most / AT_ONCE, JUMP), (int)most % AT_ONCE, LEFT);
  g_assert_cmpuint(play->warnings->len, ==, 0);
  expect_warning(play_frames(play, 1, LEFT), "*Spawn*all the objects*");
  g_assert_cmpint(count_things(play), ==, most);
}

static void test_the_memory_of_all_waiting_flows(void) {
  enum { WAITS_EACH = 100, AT_ONCE = 100 };
  g_autoptr(GString) thing = g_string_new("1 wait time=1000;");
  for (int id = 2; id < 2 + WAITS_EACH; id++)
    g_string_append_printf(thing, "%d initialise; %d.next>1.run;", id, id);
  g_autoptr(Play) play = maker_of(thing->str, AT_ONCE);
  int64_t each = (int64_t)(sizeof(JwWait) + play->pack->most_kept_registers * sizeof(JwNumber));
  int64_t most = 64000000 / each, things = most / WAITS_EACH;
  play_frames(play_frames(play, (int)things / AT_ONCE, JUMP), (int)things % AT_ONCE, LEFT);
  g_assert_cmpuint(play->warnings->len, ==, 0);
  expect_warning(play_frames(play, 1, LEFT), "*Wait*too many flows*");
  g_assert_cmpint(play->game->state.wait_count, ==, most);
}

/* Each of a thousand is looked at with each. */
static void test_the_pairs_that_overlap(void) {
  g_autoptr(Play) play =
      maker_of("hits=0; 1 object-hit; 2 change-variable variable=hits by=1; 1.next>2.run", 999);
  g_assert_cmpuint(play_frames(play_frames(play, 1, JUMP), 1, 0)->warnings->len, ==, 0);
  g_assert_cmpuint(play_frames(play_frames(play, 1, LEFT), 1, 0)->warnings->len, ==, 0);
  expect_warning(play_frames(play_frames(play, 1, LEFT), 1, 0), "*too many objects are on top*");
}

static void test_the_depth_of_flows_inside_flows(void) {
  for (int depth = 64; depth <= 65; depth++) {
    g_autoptr(Play) play = play_new(formatted(
        "[[n=0]]<object-type name='Maker'>[[1 initialise; 2 change-variable variable=n by=1;"
        "3 get-variable variable=n; 4 if test=less b=%d; 3.value>4.a; 5 spawn object-type=Maker;"
        "1.next>2.run; 2.next>4.run; 4.true>5.run]]</object-type>" ROOM,
        depth));
    expect_play(play, "game:n", "64");
    g_assert_cmpuint(play->warnings->len, ==, depth > 64);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("full", the_memory_of_all_objects);
  ADD_TEST("full", the_memory_of_all_waiting_flows);
  ADD_TEST("full", the_pairs_that_overlap);
  ADD_TEST("full", the_depth_of_flows_inside_flows);
  return g_test_run();
}
