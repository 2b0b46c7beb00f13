#include "runtime/core/firsts.h"

#include "runtime/core/objects.h"

/* The table is these, a word for each type, and then an open hash table of names. A word is 1 + a
 * turn, or 0. Objects only join the end of the order, so one that it lacks comes after them all. */
enum { TURN_COUNT, NAME_MASK, TYPES };
enum { MOST_LOOKED_THROUGH = 16 };

static int64_t *word_for_name(const JwGame *game, int64_t *table, JwValue name) {
  int64_t *names = table + TYPES + game->pack->type_count;
  const int64_t *turns = game->state.pools[JW_POOL_TURNS].words;
  /* A name is a hash already. */
  int64_t at = name & table[NAME_MASK];
  while (names[at] && game->state.objects[turns[names[at] - 1]]->name != name)
    at = (at + 1) & table[NAME_MASK];
  return &names[at];
}

/* NULL if there is no use for one, or no memory. */
static int64_t *table_of(JwGame *game) {
  JwPool *pool = &game->scratch[JW_SCRATCH_FIRSTS];
  uint32_t count = game->state.pools[JW_POOL_TURNS].count, room = 1;
  if (pool->count || count <= MOST_LOOKED_THROUGH)
    return pool->count ? pool->words : NULL;
  while (room < 2 * count)
    room *= 2;
  int64_t *table = jw_pool_append(pool, TYPES + game->pack->type_count + room);
  if (!table)
    return NULL;
  table[TURN_COUNT] = count;
  table[NAME_MASK] = room - 1;
  JW_EACH_OBJECT (object, game) {
    int64_t *named = object->name ? word_for_name(game, table, object->name) : NULL;
    if (named && !*named)
      *named = object_at;
    if (!table[TYPES + object->type])
      table[TYPES + object->type] = object_at;
  }
  return table;
}

static uint32_t turn_in(const int64_t *table, int64_t word) {
  return (uint32_t)(word ? word - 1 : table[TURN_COUNT]);
}

uint32_t jw_first_named(JwGame *game, JwValue name) {
  int64_t *table = table_of(game);
  return table ? turn_in(table, *word_for_name(game, table, name)) : 0;
}

uint32_t jw_first_of_type(JwGame *game, int64_t type) {
  const int64_t *table = table_of(game);
  return table ? turn_in(table, type < 0 ? 0 : table[TYPES + type]) : 0;
}
