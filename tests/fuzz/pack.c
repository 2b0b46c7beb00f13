/* A pack, bare or in a bundle, is refused with a message or else plays. */
#include "editor/project/reader.h"
#include "runtime/core/logic/machine.h"
#include "runtime/shell/bundle.h"
#include "tests/fuzz/fuzz.h"

static GBytes *pack_of(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  GBytes *pack = jw_pack_write(project, problems);
  g_assert_nonnull(pack);
  return pack;
}

static void append_whole(GString *out, gsize whole) {
  g_string_append_len(out, (const char *)&(guint32){GUINT32_TO_LE((guint32)whole)}, 4);
}

static GBytes *bundle_of(GBytes *pack) {
  gsize size = g_bytes_get_size(pack);
  GString *out = g_string_new_len(g_bytes_get_data(pack, NULL), (gssize)size);
  memset(g_string_set_size(out, size + JW_ICON_SIZE)->str + size, 0, JW_ICON_SIZE);
  guint32 sum = jw_bundle_checksum((const guint8 *)out->str, out->len);
  append_whole(out, size);
  append_whole(out, JW_ICON_SIZE);
  for (int empty = JW_PART_ICON + 1; empty < JW_PART_COUNT; empty++)
    append_whole(out, 0);
  append_whole(out, sum);
  return g_string_free_to_bytes(g_string_append(out, JW_BUNDLE_MAGIC));
}

static void gather(Stock *stock) {
  static const char *const GAMES[] = {"fuzz/seeds/flows.jumpwire", "fuzz/seeds/reuse.jumpwire",
                                      "fuzz/seeds/screens.jumpwire", "cases/tutorial.jumpwire",
                                      "cases/bounce.jumpwire"};
  FOR_EACH_ROW (i, GAMES) {
    g_autoptr(GBytes) bytes = tests_file(GAMES[i]);
    g_auto(JwReading) reading = jw_read_game(bytes);
    stock_add(stock, pack_of(reading.project));
  }
  g_autoptr(GPtrArray) worlds = worlds_with_every_node(stock);
  JW_EACH_POINTER (const JwProject, world, worlds)
    stock_add(stock, pack_of(world));
  stock_add(stock, bundle_of(stock->seeds->pdata[0]));
}

/* A bundle's own fields are its last bytes. */
static void mutate_bundle(GString *bytes, gsize tail, Stock *stock) {
  g_autoptr(GString) end = g_string_new_len(bytes->str + bytes->len - tail, (gssize)tail);
  mutate_binary(end, stock);
  g_string_append_len(g_string_truncate(bytes, bytes->len - tail), end->str, (gssize)end->len);
}

static void mutate(GString *bytes, Stock *stock) {
  gsize magic = strlen(JW_BUNDLE_MAGIC), tail = magic + sizeof(guint32[JW_PART_COUNT + 1]);
  /* The faults of code show soonest in the first seed's few short flows. */
  if (!any_below(stock, 4)) {
    GBytes *flows = stock->seeds->pdata[0];
    g_string_append_len(g_string_truncate(bytes, 0), g_bytes_get_data(flows, NULL),
                        (gssize)g_bytes_get_size(flows));
    tangle_code(bytes, stock);
  } else if (bytes->len >= tail && g_str_equal(bytes->str + bytes->len - magic, JW_BUNDLE_MAGIC)) {
    mutate_bundle(bytes, tail, stock);
  } else if (any_below(stock, 3) || !mutate_code(bytes, stock)) {
    mutate_binary(bytes, stock);
  }
}

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's --wrap gives these names. */
__typeof__(jw_machine_may_return) __real_jw_machine_may_return, __wrap_jw_machine_may_return;

static bool is_playing;
static int rounds;

/* Damaged code often loops without end, and would take seconds to use up its steps. So after many
 * rounds each counts as much work, and the game's own check stops the flow sooner. */
bool __wrap_jw_machine_may_return(JwMachine *machine, JwNumber place) {
  enum { MANY_ROUNDS = 1000 };
  if (is_playing && ++rounds > MANY_ROUNDS)
    machine->call.game->steps += JW_MAX_STEPS / 16;
  return __real_jw_machine_may_return(machine, place);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

static bool try_bytes(const guint8 *bytes, gsize size) {
  JwBundle bundle;
  if (jw_bundle_find(&bundle, bytes, size)) {
    bytes = bundle.parts[JW_PART_PACK];
    size = bundle.sizes[JW_PART_PACK];
  }
  const char *message = NULL;
  g_autoptr(JwPack) pack = jw_pack_load(bytes, size, jw_catalogue_find_call, &message);
  if (!pack) {
    check_message(message);
    return false;
  }
  is_playing = true;
  rounds = 0;
  try_pack(pack);
  is_playing = false;
  return true;
}

const Harness PACK_HARNESS = {"pack", gather, mutate, try_bytes, 1500};
