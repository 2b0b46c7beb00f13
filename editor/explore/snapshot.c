/* A snapshot is the state's size in words, its count of objects, its store's count, and then runs:
 * the fixed words, the pools and the objects. A run is its length and then, for each block, a mask
 * of the words that differ from the base's same run, and those words. */
#include "editor/explore/snapshot.h"

#include <string.h>

enum { WORD = sizeof(int64_t), BLOCK = 64 };
enum { SIZE, OBJECT_COUNT, STORE_COUNT, HEADING };
enum { FIRST_POOL = 1, POOL_COUNT = JW_POOL_COUNT + 2, FIRST_OBJECT = FIRST_POOL + POOL_COUNT };

typedef struct {
  const char *bytes;
  gsize count;
} Run;

static JwPool *pool_of(const JwState *state, gsize index) {
  if (index < JW_POOL_COUNT)
    return (JwPool *)&state->pools[index];
  return (JwPool *)(index == JW_POOL_COUNT ? &state->store.entries : &state->store.index);
}

static Run run_of(const JwState *state, gsize index) {
  if (index < FIRST_POOL)
    return (Run){(const char *)state, offsetof(JwState, pools) / WORD};
  if (index < FIRST_OBJECT) {
    const JwPool *pool = pool_of(state, index - FIRST_POOL);
    return (Run){(const char *)pool->words, pool->count};
  }
  if (index - FIRST_OBJECT >= (gsize)state->object_count)
    return (Run){"", 0};
  const JwObject *object = state->objects[index - FIRST_OBJECT];
  return (Run){(const char *)object + offsetof(JwObject, self),
               (sizeof *object - offsetof(JwObject, self)) / WORD + (gsize)object->slot_count};
}

static void reserve(JwSnapper *snapper, gsize count) {
  if (count <= snapper->capacity)
    return;
  snapper->capacity = 2 * count;
  snapper->words = g_renew(int64_t, snapper->words, snapper->capacity);
}

static int64_t word_at(Run run, gsize index) {
  int64_t word = 0;
  if (index < run.count)
    memcpy(&word, run.bytes + index * WORD, WORD);
  return word;
}

static int64_t *put_run(int64_t *out, Run run, Run base) {
  *out++ = (int64_t)run.count;
  for (gsize first = 0; first < run.count; first += BLOCK) {
    gsize end = MIN(first + BLOCK, run.count);
    int64_t *mask = out++;
    guint64 bits = 0;
    bool is_alike = end <= base.count && memcmp(run.bytes + first * WORD, base.bytes + first * WORD,
                                                (end - first) * WORD) == 0;
    for (gsize i = first; !is_alike && i < end; i++)
      if (word_at(run, i) != word_at(base, i)) {
        bits |= G_GUINT64_CONSTANT(1) << (i - first);
        *out++ = word_at(run, i);
      }
    *mask = (int64_t)bits;
  }
  return out;
}

GBytes *jw_snapshot_take(JwSnapper *snapper, const JwState *state) {
  gsize runs = FIRST_OBJECT + (gsize)state->object_count, size = 0;
  for (gsize i = 0; i < runs; i++)
    size += run_of(state, i).count;
  reserve(snapper, HEADING + size + size / BLOCK + 2 * runs);
  int64_t *out = snapper->words + HEADING;
  snapper->words[SIZE] = (int64_t)size;
  snapper->words[OBJECT_COUNT] = state->object_count;
  snapper->words[STORE_COUNT] = state->store.count;
  for (gsize i = 0; i < runs; i++)
    out = put_run(out, run_of(state, i), run_of(snapper->base, i));
  return g_bytes_new(snapper->words, (gsize)(out - snapper->words) * WORD);
}

static gsize get_run(const int64_t **from, Run base, int64_t *out) {
  const int64_t *in = *from;
  gsize count = (gsize)*in++, shared = MIN(count, base.count);
  if (shared)
    memcpy(out, base.bytes, shared * WORD);
  memset(out + shared, 0, (count - shared) * WORD);
  for (gsize first = 0; first < count; first += BLOCK)
    for (guint64 bits = (guint64)*in++; bits; bits &= bits - 1)
      out[first + (gsize)__builtin_ctzll(bits)] = *in++;
  *from = in;
  return count;
}

/* The words are laid out as a state, for the core to copy from. */
void jw_snapshot_restore(JwSnapper *snapper, GBytes *snapshot, JwState *state) {
  const int64_t *heading = g_bytes_get_data(snapshot, NULL), *in = heading + HEADING;
  gsize runs = FIRST_OBJECT + (gsize)heading[OBJECT_COUNT], gap = offsetof(JwObject, self) / WORD;
  reserve(snapper, (gsize)heading[SIZE] + runs * gap);
  g_autofree JwObject **objects = g_new(JwObject *, heading[OBJECT_COUNT]);
  JwState view = {.store.count = heading[STORE_COUNT], .objects = objects};
  int64_t *out = snapper->words;
  for (gsize i = 0; i < runs; i++) {
    gsize count = get_run(&in, run_of(snapper->base, i), out + gap);
    if (i < FIRST_POOL)
      memcpy(&view, out + gap, count * WORD);
    else if (i < FIRST_OBJECT)
      *pool_of(&view, i - FIRST_POOL) = (JwPool){out + gap, (guint32)count, (guint32)count};
    else
      objects[i - FIRST_OBJECT] = (JwObject *)out;
    out += gap + count;
  }
  if (!jw_state_copy(state, &view))
    g_error("There is no memory for a copy of the game.");
}

void jw_snapper_clear(JwSnapper *snapper) {
  g_clear_pointer(&snapper->words, g_free);
  snapper->capacity = 0;
}
