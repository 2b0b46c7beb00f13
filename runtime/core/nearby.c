#include "runtime/core/nearby.h"

#include "runtime/core/hash.h"
#include "runtime/core/objects.h"

/* Squares are 2 to the power of their size, in millionths: from about 17 pixels up. */
enum { LEAST_SIZE = 24, HAS_INDEX = 1 };

/* One for each object index. The links are 1 + an index, or 0. */
typedef struct {
  uint32_t previous, next;
  uint64_t square; /* 0 only for one that is in none. */
} Entry;

enum { ENTRY_WORDS = sizeof(Entry) / sizeof(int64_t) };

static Entry *entry_at(const JwGame *game, int64_t link) {
  return (Entry *)&game->scratch[JW_SCRATCH_INDEXED].words[(link - 1) * ENTRY_WORDS];
}

JwBox jw_nearby_travel(const JwGame *game, const JwObject *object) {
  JwBox box = jw_object_hitbox(object);
  int64_t across = object->slots[JW_SLOT_X] - object->was_x;
  int64_t down = object->slots[JW_SLOT_Y] - object->was_y;
  return (JwBox){box.x - jw_greatest(across, 0), box.y - jw_greatest(down, 0),
                 box.width + (int64_t)jw_magnitude(across),
                 box.height + (int64_t)jw_magnitude(down)};
}

static int64_t line_of(JwNumber position, int size) {
  return jw_floor_divide(position, INT64_C(1) << size);
}

static uint64_t square_of(int64_t location, int size, int64_t column, int64_t row) {
  uint64_t grid = jw_hash_mix(JW_HASH_START, (uint64_t)location << 6 | (uint64_t)size);
  /* Neighbours in a row have neighbouring buckets, which a search then reads together. */
  return (jw_hash_mix(grid, (uint64_t)row) + (uint64_t)column) | UINT64_C(1) << 63;
}

static int64_t bucket_of(const JwGame *game, uint64_t square) {
  return (int64_t)(square & (game->scratch[JW_SCRATCH_BUCKETS].count - 1));
}

static void unlink_entry(JwGame *game, const Entry *entry) {
  if (entry->previous)
    entry_at(game, entry->previous)->next = entry->next;
  else
    game->scratch[JW_SCRATCH_BUCKETS].words[bucket_of(game, entry->square)] = entry->next;
  if (entry->next)
    entry_at(game, entry->next)->previous = entry->previous;
}

void jw_nearby_follow(JwGame *game, const JwObject *object) {
  int64_t link = jw_object_index(object->self) + 1;
  if (link * ENTRY_WORDS > game->scratch[JW_SCRATCH_INDEXED].count) {
    game->indexed_sizes = 0; /* It has outgrown its room, and the next search makes it afresh. */
    return;
  }
  JwBox box = jw_nearby_travel(game, object);
  int size = LEAST_SIZE;
  while (jw_greatest(box.width, box.height) >> size)
    size++;
  game->indexed_sizes |= UINT64_C(1) << size;
  uint64_t square = square_of(object->location, size, line_of(box.x, size), line_of(box.y, size));
  Entry *entry = entry_at(game, link);
  if (entry->square)
    unlink_entry(game, entry);
  int64_t *first = &game->scratch[JW_SCRATCH_BUCKETS].words[bucket_of(game, square)];
  *entry = (Entry){0, (uint32_t)*first, square};
  if (*first)
    entry_at(game, *first)->previous = (uint32_t)link;
  *first = link;
}

static bool make_index(JwGame *game) {
  uint32_t count = 16;
  while (count < 2 * game->state.object_count)
    count *= 2;
  JwPool *buckets = &game->scratch[JW_SCRATCH_BUCKETS],
         *entries = &game->scratch[JW_SCRATCH_INDEXED];
  buckets->count = entries->count = 0;
  if (!jw_pool_append(buckets, count) || !jw_pool_append(entries, count * ENTRY_WORDS))
    return false;
  game->indexed_sizes = HAS_INDEX;
  JW_EACH_OBJECT (object, game)
    jw_nearby_follow(game, object);
  return true;
}

typedef struct {
  int64_t location;
  JwBox box;
  JwNearbyVisitor *visit;
  void *data;
  uint32_t found;
} Search;

static void offer(JwGame *game, const JwObject *object, Search *search) {
  if (jw_object_is_active(object) && object->location == search->location &&
      jw_boxes_overlap(jw_nearby_travel(game, object), search->box)) {
    search->visit(game, object, search->data);
    search->found++;
  }
}

static void search_squares(JwGame *game, Search *search, int size) {
  /* An object is filed by its top left corner, and reaches less than one square further. */
  JwBox box = search->box;
  int64_t right = line_of(box.x + box.width, size), bottom = line_of(box.y + box.height, size);
  for (int64_t row = line_of(box.y, size) - 1; row <= bottom; row++)
    for (int64_t column = line_of(box.x, size) - 1; column <= right; column++) {
      uint64_t square = square_of(search->location, size, column, row);
      int64_t link = game->scratch[JW_SCRATCH_BUCKETS].words[bucket_of(game, square)];
      for (; link; link = entry_at(game, link)->next)
        if (entry_at(game, link)->square == square)
          offer(game, game->state.objects[link - 1], search);
    }
}

/* With so many of the smallest squares to look in, looking at every object is quicker. */
static bool is_too_large(const JwGame *game, JwBox box) {
  int64_t most = game->scratch[JW_SCRATCH_BUCKETS].count;
  int64_t columns = (box.width >> LEAST_SIZE) + 1, rows = (box.height >> LEAST_SIZE) + 1;
  return columns > most || rows > most || columns * rows > most;
}

uint32_t jw_nearby_visit(JwGame *game, int64_t location, JwBox box, JwNearbyVisitor *visit,
                         void *data) {
  Search search = {location, box, visit, data};
  if ((game->indexed_sizes || make_index(game)) && !is_too_large(game, box)) {
    for (int size = LEAST_SIZE; game->indexed_sizes >> size; size++)
      if (game->indexed_sizes >> size & 1)
        search_squares(game, &search, size);
  } else {
    JW_EACH_OBJECT (object, game)
      offer(game, object, &search);
  }
  return search.found;
}

static void add_to_pool(JwGame *game, const JwObject *object, void *pool) {
  jw_pool_push(pool, object->self);
}

JwList jw_nearby_find(JwGame *game, int64_t location, JwBox box) {
  JwPool *found = &game->scratch[JW_SCRATCH_FOUND];
  found->count = 0;
  /* Only what is found counts as work, as how the index is laid out is not part of the state. */
  game->steps +=
      (uint64_t)JW_STEPS_IN_CALL * jw_nearby_visit(game, location, box, add_to_pool, found);
  jw_pool_sort(found, 1);
  return (JwList){found->words, found->count};
}
