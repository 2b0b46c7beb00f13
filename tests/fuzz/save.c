/* A saved game is loaded and played on from. Saving that again must give a save that loads as it
 * was written. An input lacks its checksum, which would stop every change at the door. */
#include "runtime/core/input/bindings.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/saves/storage.h"
#include "tests/fuzz/fuzz.h"

enum { HEAD_SIZE = 8, RECORD_HEAD_SIZE = 5, SUM_SIZE = 8 };

static bool keep_as_seed(void *stock, const char *key, JwBlob save) {
  stock_add(stock, g_bytes_new(save.bytes, save.size - SUM_SIZE));
  return true;
}

static JwBlob give(void *save, const char *key) {
  return *(const JwBlob *)save;
}

static JwBlob give_nothing(void *unused, const char *key) {
  return (JwBlob){0};
}

static bool discard(void *unused, const char *key, JwBlob save) {
  return true;
}

/* The world's own saves, and those of worlds in which other nodes have changed something. */
static void gather(Stock *stock) {
  g_autoptr(GPtrArray) worlds = worlds_with_every_node(stock);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  JW_EACH_POINTER (const JwProject, world, worlds) {
    g_autoptr(JwPack) pack = checked_pack(world);
    JwGame *game = start_game(pack, NULL);
    run_frames(game, 4);
    JwBlob save = jw_slot_write(game);
    if (g_hash_table_add(seen, GUINT_TO_POINTER(save.size)))
      keep_as_seed(stock, NULL, save);
    jw_game_free(game);
  }
  /* What a game keeps by itself is written as it ends. */
  JwGame *game = start_game(world_pack(), &(JwStorage){give_nothing, keep_as_seed, stock});
  jw_bindings_set(game, JW_KEYBOARD, 0, JW_BUTTON_JUMP, jw_control_named(JW_KEYBOARD, "q", 1));
  jw_bindings_set(game, JW_GAMEPAD, 1, JW_BUTTON_COUNT, jw_control_named(JW_GAMEPAD, "x", 1));
  run_frames(game, 4);
  jw_game_free(game);
  g_autoptr(GBytes) old = tests_file("formats/saves/version-1.save");
  stock_add(stock, g_bytes_new_from_bytes(old, 0, g_bytes_get_size(old) - SUM_SIZE));
}

typedef struct {
  gsize start, size; /* With its head. */
} Extent;

/* Empty if there is none. */
static Extent any_record(const GString *save, Stock *stock) {
  const guint8 *start = (const guint8 *)save->str;
  JwReader records = {start + MIN(HEAD_SIZE, save->len), start + save->len}, record;
  Extent chosen = {save->len};
  for (gsize count = 1; jw_record_next(&records, &record); count++)
    if (!any_below(stock, count))
      chosen = (Extent){(gsize)(record.next - start) - RECORD_HEAD_SIZE,
                        (gsize)(record.end - record.next) + RECORD_HEAD_SIZE};
  return chosen;
}

static void put_size(GString *bytes, gsize at, gsize size) {
  memcpy(bytes->str + at, &(guint32){GUINT32_TO_LE((guint32)size)}, sizeof(guint32));
}

/* Changes what looks like a text, and its size with it. */
static void mutate_name(GString *body, Stock *stock) {
  static const char *const NAMES[] = {"",   "a",  "b",   "c",     "v0",
                                      "v2", "v3", "v11", "solid", "player"};
  for (gsize at = any_below(stock, 2) * any_below(stock, body->len); at < body->len; at++) {
    JwText old =
        jw_record_text(&(JwReader){(guint8 *)body->str + at, (guint8 *)body->str + body->len});
    if (!old.size || !g_ascii_isgraph(*old.bytes))
      continue;
    g_autoptr(GString) name = g_string_new_len(old.bytes, old.size);
    if (any_below(stock, 2))
      mutate_text(name, stock);
    else
      g_string_assign(name, ANY_OF(stock, NAMES));
    put_size(body, at, name->len);
    g_string_erase(body, (gssize)at + 4, old.size);
    g_string_insert_len(body, (gssize)at + 4, name->str, (gssize)name->len);
    return;
  }
}

static void mutate(GString *save, Stock *stock) {
  Extent old = any_record(save, stock);
  gsize way = any_below(stock, 12);
  g_autoptr(GString) donor =
      way < 3 ? any_seed(stock) : g_string_new_len(save->str, (gssize)save->len);
  Extent given = way < 4 ? any_record(donor, stock) : old;
  if (way == 11 || !given.size) {
    mutate_binary(save, stock);
    return;
  }
  g_autoptr(GString) body = g_string_new_len(donor->str + given.start + RECORD_HEAD_SIZE,
                                             (gssize)given.size - RECORD_HEAD_SIZE);
  if (way >= 4)
    g_string_erase(save, (gssize)old.start, (gssize)old.size);
  if (way == 4)
    return;
  if (way >= 5)
    (way < 7 ? mutate_name : mutate_binary)(body, stock);
  put_size(donor, given.start + 1, body->len);
  g_string_prepend_len(body, donor->str + given.start, RECORD_HEAD_SIZE);
  g_string_insert_len(save, (gssize)old.start, body->str, (gssize)body->len);
}

static GBytes *save_of(JwGame *game) {
  JwBlob save = jw_slot_write(game);
  return g_bytes_new(save.bytes, save.size);
}

static GBytes *saved_after_loading(JwGame *game, GBytes *save) {
  JwReader records;
  JwBlob blob = {g_bytes_get_data(save, NULL), (uint32_t)g_bytes_get_size(save)};
  g_assert_cmpint(jw_record_open_save(blob, &records), ==, JW_SAVE_IS_SOUND);
  jw_slot_read(game, records);
  return save_of(game);
}

/* The first load may still drop what the game could not have saved itself. */
static void check_saving_again(JwGame *game) {
  g_autoptr(GBytes) first = save_of(game);
  g_autoptr(GBytes) second = saved_after_loading(game, first);
  g_autoptr(GBytes) third = saved_after_loading(game, second);
  g_assert_true(g_bytes_equal(second, third));
}

static bool try_bytes(const guint8 *bytes, gsize size) {
  JwReader unused;
  jw_record_open_save((JwBlob){bytes, (uint32_t)size}, &unused);
  g_autofree guint8 *sealed = g_malloc(size + SUM_SIZE);
  memcpy(sealed, bytes, size);
  memcpy(sealed + size, &(guint64){GUINT64_TO_LE(jw_storage_sum(bytes, size))}, SUM_SIZE);

  /* It stands both for a slot and for what the game keeps by itself. */
  JwStorage storage = {give, discard, &(JwBlob){sealed, (uint32_t)size + SUM_SIZE}};
  JwGame *game = start_game(world_pack(), &storage);
  bool is_sound = jw_saves_load(game, 0) == JW_SAVE_IS_SOUND;
  if (is_sound) {
    run_frames(game, 6);
    draw_and_mix(game);
    check_saving_again(game);
  }
  jw_game_free(game);
  return is_sound;
}

const Harness SAVE_HARNESS = {"save", gather, mutate, try_bytes, 1500};
