#include "tests/support/stage.h"

/* Adds a number that depends on a fresh press, on every third frame. */
static const char COUNTER[] = "n=0; 1 always skip=2; 2 change-variable variable=n;"
                              "3 controller-input mode=just-pressed; 1.next>2.run; 3.jump>2.by";

static JwValue add_object(JwState *state, JwNumber x) {
  JwObject *object = jw_state_add_object(state, 2 + (uint32_t)(x % 3));
  object->slots[JW_SLOT_X] = x;
  return object->self;
}

static void expect_each_word_hashed(const JwState *state, void *start, const void *end) {
  uint64_t hash = jw_state_hash(state);
  for (char *byte = start; byte < (const char *)end; byte += sizeof(int64_t)) {
    *byte ^= 1;
    g_assert_cmpuint(jw_state_hash(state), !=, hash);
    *byte ^= 1;
  }
}

static void test_a_restored_game_plays_on_the_same(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0, COUNTER);
  JwGame *game = stage->game;
  jw_game_step(game, 0);
  jw_game_step(game, JUMP);
  JwState saved = {0};
  g_assert_true(jw_state_copy(&saved, &game->state));

  /* Frame 3 finds Jump already held; frame 6 finds it freshly pressed. */
  static const JwButtons frames[] = {JUMP, 0, 0, JUMP, 0};
  uint64_t hashes[G_N_ELEMENTS(frames)];
  FOR_EACH_ROW (i, frames) {
    jw_game_step(game, frames[i]);
    hashes[i] = jw_state_hash(&game->state);
  }
  expect_value(stage, "n", "1");

  g_assert_true(jw_state_copy(&game->state, &saved));
  g_assert_cmpuint(game->state.frame, ==, 2);
  expect_value(stage, "n", "0");
  FOR_EACH_ROW (i, frames) {
    jw_game_step(game, frames[i]);
    g_assert_cmpuint(jw_state_hash(&game->state), ==, hashes[i]);
  }
  expect_value(stage, "n", "1");
  jw_state_clear(&saved);
}

static void test_the_hash_sees_every_part(void) {
  g_autoptr(Stage) stage = stage_play(".", 0, 0, COUNTER);
  JwState *state = &stage->game->state;
  JwObject *object = stage_object(stage, 0);
  uint64_t hash = jw_state_hash(state);
  /* The two counts say how much there is to hash, and so cannot be changed alone. */
  expect_each_word_hashed(state, state, &state->object_count);
  expect_each_word_hashed(state, &state->object_count + 1, state->pools);
  expect_each_word_hashed(state, &object->self, &object->slot_count);
  expect_each_word_hashed(state, &object->slot_count + 1, object->slots + object->slot_count);
  for (JwPool *pool = state->pools; pool < state->pools + JW_POOL_COUNT; pool++) {
    jw_pool_append(pool, 1);
    g_assert_cmpuint(jw_state_hash(state), !=, hash);
    expect_each_word_hashed(state, pool->words, pool->words + pool->count);
    pool->count--;
  }
  g_assert_cmpuint(jw_state_hash(state), ==, hash);
}

static void test_a_copy_is_equal_and_apart_whatever_it_held(void) {
  JwState small = {0}, large = {0}, copy = {0}, empty = {0};
  add_object(&small, 7);
  for (int i = 0; i < 1000; i++)
    add_object(&large, i);
  const JwState *sources[] = {&empty, &small, &large, &small, &empty};
  FOR_EACH_ROW (i, sources) {
    uint64_t hash = jw_state_hash(sources[i]);
    g_assert_true(jw_state_copy(&copy, sources[i]));
    g_assert_cmpuint(jw_state_hash(&copy), ==, hash);
    add_object(&copy, 1);
    copy.objects[0]->slots[0]++;
    g_assert_cmpuint(jw_state_hash(sources[i]), ==, hash);
  }
  jw_state_clear(&small);
  jw_state_clear(&large);
  jw_state_clear(&copy);
}

static void test_a_reference_outlasts_growth(void) {
  JwState state = {0};
  JwValue first = add_object(&state, 7);
  const JwObject *object = jw_state_object(&state, first);
  for (int i = 0; i < 1000; i++)
    add_object(&state, i);
  g_assert_true(jw_state_object(&state, first) == object);
  g_assert_cmpint(object->slots[JW_SLOT_X], ==, 7);
  jw_state_clear(&state);
}

static void test_a_stale_reference_is_nothing(void) {
  JwState state = {0};
  g_assert_null(jw_state_object(&state, 0));
  JwValue gone = add_object(&state, 1);
  g_assert_null(jw_state_object(&state, 0));

  jw_state_remove_object(&state, jw_state_object(&state, gone));
  g_assert_null(jw_state_object(&state, gone));
  JwValue successor = add_object(&state, 2);
  g_assert_cmpuint(jw_object_index(successor), ==, jw_object_index(gone));
  g_assert_nonnull(jw_state_object(&state, successor));
  g_assert_null(jw_state_object(&state, gone));
  jw_state_clear(&state);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("state", a_restored_game_plays_on_the_same);
  ADD_TEST("state", the_hash_sees_every_part);
  ADD_TEST("state", a_copy_is_equal_and_apart_whatever_it_held);
  ADD_TEST("state", a_reference_outlasts_growth);
  ADD_TEST("state", a_stale_reference_is_nothing);
  return g_test_run();
}
