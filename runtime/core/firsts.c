#include "runtime/core/firsts.h"

#include "runtime/core/objects.h"

/* The table is these, the first and the last of each type, and then an open hash table of names.
 * JW_SCRATCH_LATER has the next of the same type for each turn so far. A word is 1 + a turn, or 0.
 * Objects only join the end of the order, and then have no name. */
enum { NAME_MASK, TYPES };
enum { MOST_LOOKED_THROUGH = 16 };

static JwObject *object_in_turn(const JwGame *game, int64_t turn) {
  return game->state.objects[game->state.pools[JW_POOL_TURNS].words[turn]];
}

static int64_t *word_for_name(const JwGame *game, int64_t *table, JwValue name) {
  int64_t *names = table + TYPES + 2 * (size_t)game->pack->type_count;
  /* A name is a hash already. */
  int64_t at = name & table[NAME_MASK];
  while (names[at] && object_in_turn(game, names[at] - 1)->name != name)
    at = (at + 1) & table[NAME_MASK];
  return &names[at];
}

static bool make_table(JwGame *game) {
  uint32_t room = 1;
  while (room < 2 * game->state.pools[JW_POOL_TURNS].count)
    room *= 2;
  int64_t *table =
      jw_pool_append(&game->scratch[JW_SCRATCH_FIRSTS], TYPES + 2 * game->pack->type_count + room);
  if (!table)
    return false;
  table[NAME_MASK] = room - 1;
  game->scratch[JW_SCRATCH_LATER].count = 0;
  JW_EACH_OBJECT (object, game) {
    int64_t *named = object->name ? word_for_name(game, table, object->name) : NULL;
    if (named && !*named)
      *named = object_at;
  }
  return true;
}

/* NULL if there is no use for one, or no memory. */
static int64_t *table_of(JwGame *game) {
  JwPool *firsts = &game->scratch[JW_SCRATCH_FIRSTS], *later = &game->scratch[JW_SCRATCH_LATER];
  uint32_t count = game->state.pools[JW_POOL_TURNS].count;
  if (count <= MOST_LOOKED_THROUGH || (!firsts->count && !make_table(game)) ||
      !jw_pool_reserve(later, count))
    return NULL;
  while (later->count < count) {
    int64_t *ends = &firsts->words[TYPES + 2 * object_in_turn(game, later->count)->type];
    later->words[later->count++] = 0;
    *(ends[1] ? &later->words[ends[1] - 1] : &ends[0]) = later->count;
    ends[1] = later->count;
  }
  return firsts->words;
}

uint32_t jw_first_named(JwGame *game, JwValue name) {
  int64_t *table = table_of(game), word = table ? *word_for_name(game, table, name) : 1;
  return word ? (uint32_t)word - 1 : game->state.pools[JW_POOL_TURNS].count;
}

JwObject *jw_next_of_type(JwGame *game, int64_t type, uint32_t *at) {
  const int64_t *table = type < 0 ? NULL : table_of(game);
  while (type >= 0 && *at < game->state.pools[JW_POOL_TURNS].count) {
    int64_t next = !table ? *at + 1
                   : *at  ? game->scratch[JW_SCRATCH_LATER].words[*at - 1]
                          : table[TYPES + 2 * type];
    if (!next)
      return NULL;
    *at = (uint32_t)next;
    JwObject *object = object_in_turn(game, next - 1);
    game->steps += object->type == type;
    if (object->type == type && !(object->flags & JW_OBJECT_IS_GONE))
      return object;
  }
  return NULL;
}
