#include "runtime/core/table.h"

#include "runtime/core/hash.h"

/* A count, and then a power of two of slots, no more than half of which are in use. */
enum { HEAD_WORDS = 1, SLOT_WORDS = 2, LEAST_SLOTS = 16 };

typedef struct {
  int64_t key, value;
} Slot;

typedef struct {
  Slot *slots;
  uint32_t size;
} Slots;

static uint32_t size_of(const JwPool *table) {
  return table->count / SLOT_WORDS;
}

/* The table is not empty. */
static Slots slots_of(const JwPool *table) {
  return (Slots){(Slot *)(table->words + HEAD_WORDS), size_of(table)};
}

static uint32_t home_of(Slots all, int64_t key) {
  return (uint32_t)jw_hash_mix(jw_hash_mix(0, (uint64_t)key), 0) & (all.size - 1);
}

/* The key's slot, or else the empty one where it would go. */
static Slot *find(Slots all, int64_t key) {
  uint32_t at = home_of(all, key);
  while (all.slots[at].key && all.slots[at].key != key)
    at = (at + 1) & (all.size - 1);
  return &all.slots[at];
}

int64_t jw_table_get(const JwPool *table, int64_t key, int64_t usual) {
  if (!table->count)
    return usual;
  const Slot *slot = find(slots_of(table), key);
  return slot->key ? slot->value : usual;
}

/* The new slots are laid out after the old ones, which are then taken out. */
static bool resize(JwPool *table, uint32_t size) {
  uint32_t old_size = size_of(table);
  if (!jw_pool_append(table, size * SLOT_WORDS + (old_size ? 0 : HEAD_WORDS)))
    return false;
  Slot *old = slots_of(table).slots;
  for (uint32_t i = 0; i < old_size; i++)
    if (old[i].key)
      *find((Slots){old + old_size, size}, old[i].key) = old[i];
  jw_pool_remove(table, HEAD_WORDS, old_size * SLOT_WORDS);
  return true;
}

/* Those after it move back into the gap where they may, or a search would stop short of them. */
static void take_out(JwPool *table, int64_t key) {
  Slots all = slots_of(table);
  uint32_t gap = (uint32_t)(find(all, key) - all.slots), mask = all.size - 1;
  for (uint32_t at = (gap + 1) & mask; all.slots[at].key; at = (at + 1) & mask)
    if (((at - home_of(all, all.slots[at].key)) & mask) >= ((at - gap) & mask)) {
      all.slots[gap] = all.slots[at];
      gap = at;
    }
  all.slots[gap] = (Slot){0};
  if (--table->words[0] == 0)
    table->count = 0;
  else if (all.size > LEAST_SLOTS && table->words[0] < all.size / 8)
    resize(table, all.size / 2);
}

bool jw_table_set(JwPool *table, int64_t key, int64_t value, int64_t usual) {
  bool is_held = jw_table_get(table, key, usual) != usual;
  if (value == usual) {
    if (is_held)
      take_out(table, key);
    return true;
  }
  if (!is_held) {
    uint32_t size = size_of(table);
    if (jw_table_count(table) == size / 2 && !resize(table, size ? 2 * size : LEAST_SLOTS))
      return false;
    table->words[0]++;
  }
  *find(slots_of(table), key) = (Slot){key, value};
  return true;
}

int64_t jw_table_next(const JwPool *table, uint32_t *at) {
  while (*at < size_of(table)) {
    int64_t key = slots_of(table).slots[(*at)++].key;
    if (key)
      return key;
  }
  return 0;
}
