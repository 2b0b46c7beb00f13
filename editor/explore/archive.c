#include "editor/explore/archive.h"

/* A state is worth copying again only if it is this many frames quicker. */
enum { LEAST_SAVING = 6 };
/* After so many tries a state gives way to any as good, as it may be doomed or just too early. */
enum { WORN_OUT = 6 };
enum { NEAR_TILES = 3, MOST_USE = 1 << 14, FEWEST_KEPT = 8 };

struct JwArchive {
  GPtrArray *entries[JW_SHELF_COUNT]; /* In an order that is the same on every run. */
  GHashTable *by_key[JW_SHELF_COUNT];
  gsize bytes;
  const JwPack *pack;
  const JwGoal *goal;
};

static gsize size_of(const JwArchiveEntry *entry) {
  enum { OVERHEAD = 96 }; /* Of the table, the list and the allocator. */
  return sizeof *entry + OVERHEAD + g_bytes_get_size(entry->snapshot);
}

static void free_entry(gpointer data) {
  JwArchiveEntry *entry = data;
  g_bytes_unref(entry->snapshot);
  jw_leg_unref(entry->moment.leg);
  g_free(entry);
}

JwArchive *jw_archive_new(void) {
  JwArchive *archive = g_new0(JwArchive, 1);
  for (int shelf = 0; shelf < JW_SHELF_COUNT; shelf++) {
    archive->entries[shelf] = g_ptr_array_new_with_free_func(free_entry);
    archive->by_key[shelf] = g_hash_table_new(g_int64_hash, g_int64_equal);
  }
  return archive;
}

void jw_archive_free(JwArchive *archive) {
  for (int shelf = 0; shelf < JW_SHELF_COUNT; shelf++) {
    g_hash_table_unref(archive->by_key[shelf]);
    g_ptr_array_unref(archive->entries[shelf]);
  }
  g_free(archive);
}

JwArchiveEntry *jw_archive_find(const JwArchive *archive, JwShelf shelf, guint64 key) {
  return g_hash_table_lookup(archive->by_key[shelf], &key);
}

bool jw_entry_is_beaten(const JwArchiveEntry *old, guint32 frame, guint progress) {
  if (!old)
    return true;
  bool is_quicker = frame + LEAST_SAVING <= old->moment.frame;
  if (old->shelf == JW_BY_PLACE)
    return is_quicker;
  if (old->shelf == JW_BY_PROGRESS && progress != old->progress)
    return progress > old->progress;
  return old->tries >= WORN_OUT || (is_quicker && old->shelf == JW_BY_PROGRESS);
}

static guint64 distance_of(const JwArchive *archive, const JwArchiveEntry *entry) {
  return archive->goal ? jw_goal_distance(archive->goal, archive->pack, &entry->sighting) : 0;
}

bool jw_archive_offer(JwArchive *archive, const JwArchiveEntry *entry) {
  JwArchiveEntry *kept = jw_archive_find(archive, entry->shelf, entry->key), old = {0};
  if (!jw_entry_is_beaten(kept, entry->moment.frame, entry->progress))
    return false;
  if (kept) {
    old = *kept;
    archive->bytes -= size_of(kept);
  } else {
    kept = g_memdup2(entry, sizeof *entry);
    g_ptr_array_add(archive->entries[entry->shelf], kept);
    g_hash_table_add(archive->by_key[entry->shelf], kept);
  }
  *kept = *entry;
  g_bytes_ref(kept->snapshot);
  jw_leg_ref(kept->moment.leg);
  kept->distance = distance_of(archive, kept);
  if (entry->shelf == JW_BY_PLACE) {
    kept->tries = old.tries;
    kept->visits = old.visits;
  } else if (entry->shelf == JW_BY_DETAIL || entry->progress <= old.progress) {
    kept->visits = old.visits + 2 * old.tries;
  }
  archive->bytes += size_of(kept);
  bool is_new = !old.snapshot;
  g_clear_pointer(&old.snapshot, g_bytes_unref);
  jw_leg_unref(old.moment.leg);
  return is_new;
}

void jw_archive_aim(JwArchive *archive, const JwPack *pack, const JwGoal *goal) {
  archive->pack = pack;
  archive->goal = goal;
  for (int shelf = 0; shelf < JW_SHELF_COUNT; shelf++)
    JW_EACH_POINTER (JwArchiveEntry, entry, archive->entries[shelf])
      entry->distance = distance_of(archive, entry);
}

static guint64 use_of(const JwArchiveEntry *entry) {
  return MIN(2 + 2 * (guint64)entry->tries + entry->visits, MOST_USE);
}

/* From 1 up to 17, for one that is so many steps behind the best. */
static guint64 favour(guint64 steps) {
  guint64 behind = MIN(steps, 8) + 1;
  return 1 + 16 / (behind * behind);
}

/* What is on the ground has the most that it can do next. */
static guint64 weight_of(const JwArchiveEntry *entry, guint64 nearest, guint64 near,
                         guint most_progress) {
  guint64 weight = (G_GUINT64_CONSTANT(1) << 30) / (use_of(entry) * use_of(entry));
  weight *= entry->sighting.is_on_ground ? 6 : 1;
  if (entry->shelf != JW_BY_PROGRESS)
    return weight * favour((entry->distance - nearest) / near);
  guint behind = most_progress - entry->progress;
  return weight * favour(behind / 2) * favour(behind / 6);
}

void jw_archive_choose(JwArchive *archive, JwShelf shelf, JwDice *dice, JwArchiveEntry **chosen,
                       guint count) {
  GPtrArray *entries = archive->entries[archive->entries[shelf]->len ? shelf : JW_BY_PLACE];
  g_autofree guint64 *sums = g_new(guint64, entries->len);
  guint64 nearest = G_MAXUINT64, total = 0;
  guint most_progress = 0;
  guint64 near = (guint64)(NEAR_TILES * JW_ONE * archive->pack->tile_size);
  JW_EACH_POINTER (const JwArchiveEntry, entry, entries) {
    nearest = MIN(nearest, entry->distance);
    most_progress = MAX(most_progress, entry->progress);
  }
  for (guint i = 0; i < entries->len; i++)
    sums[i] = total += weight_of(entries->pdata[i], nearest, near, most_progress);
  g_assert(total);
  for (guint i = 0; i < count; i++) {
    guint64 drawn = jw_dice_word(dice) % total;
    guint low = 0;
    for (guint high = entries->len - 1; low < high;) {
      guint middle = (low + high) / 2;
      if (sums[middle] > drawn)
        high = middle;
      else
        low = middle + 1;
    }
    chosen[i] = entries->pdata[low];
  }
}

gsize jw_archive_bytes(const JwArchive *archive) {
  return archive->bytes;
}

static int by_use(gconstpointer first, gconstpointer second) {
  const JwArchiveEntry *a = *(const JwArchiveEntry *const *)first,
                       *b = *(const JwArchiveEntry *const *)second;
  if (use_of(a) != use_of(b))
    return use_of(a) < use_of(b) ? -1 : 1;
  return (a->key > b->key) - (a->key < b->key);
}

/* The shelf of places is what knows where the search has been, so it is spared while it can be. */
bool jw_archive_thin(JwArchive *archive) {
  int fullest = JW_BY_PLACE;
  for (int shelf = JW_BY_PROGRESS; shelf < JW_SHELF_COUNT; shelf++)
    if (archive->entries[shelf]->len * (fullest == JW_BY_PLACE ? 4 : 1) >
        archive->entries[fullest]->len)
      fullest = shelf;
  GPtrArray *entries = archive->entries[fullest];
  if (entries->len <= FEWEST_KEPT && fullest == JW_BY_PLACE)
    return false;
  g_ptr_array_sort(entries, by_use);
  for (guint i = entries->len / 2; i < entries->len; i++) {
    archive->bytes -= size_of(entries->pdata[i]);
    g_hash_table_remove(archive->by_key[fullest], entries->pdata[i]);
  }
  g_ptr_array_set_size(entries, (int)entries->len / 2);
  return true;
}
