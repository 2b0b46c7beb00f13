/* A pack, bare or in a bundle, is refused with a message or else plays. */
#include "editor/project/reader.h"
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
  append_whole(out, 0);
  append_whole(out, sum);
  return g_string_free_to_bytes(g_string_append(out, JW_BUNDLE_MAGIC));
}

static void gather(Stock *stock) {
  g_autoptr(GPtrArray) worlds = worlds_with_every_node(stock);
  JW_EACH_POINTER (const JwProject, world, worlds)
    stock_add(stock, pack_of(world));
  static const char *const GAMES[] = {"fuzz/seeds/reuse.jumpwire", "fuzz/seeds/screens.jumpwire",
                                      "cases/tutorial.jumpwire", "cases/bounce.jumpwire"};
  FOR_EACH_ROW (i, GAMES) {
    g_autoptr(GBytes) bytes = tests_file(GAMES[i]);
    g_auto(JwReading) reading = jw_read_game(bytes);
    stock_add(stock, pack_of(reading.project));
  }
  stock_add(stock, bundle_of(stock->seeds->pdata[0]));
}

/* A field that the verifier will mostly pass, though the compiler would never emit it. */
static uint32_t any_operand(const JwProgram *program, uint32_t at, JwUse use, Stock *stock) {
  const uint32_t sizes[JW_BANK_COUNT] = {[JW_BANK_REGISTER] = program->register_count,
                                         [JW_BANK_SLOT] = JW_SLOT_FIRST_VARIABLE + 2,
                                         [JW_BANK_CONSTANT] = program->constant_count,
                                         [JW_BANK_GAME] = JW_SLOT_FIRST_VARIABLE + 1};
  uint32_t bank = (uint32_t)any_below(stock, JW_BANK_COUNT);
  switch (use) {
  case JW_USE_READ:
  case JW_USE_WRITE:
    return JW_OPERAND(bank, (uint32_t)any_below(stock, sizes[bank]));
  case JW_USE_TARGET:
    return at + 1 + (uint32_t)any_below(stock, program->code_count - at - 1);
  case JW_USE_PLACE:
    return (uint32_t)any_below(stock, program->code_count);
  case JW_USE_CALL:
    return (uint32_t)any_below(stock, program->call_count);
  case JW_USE_ARGUMENTS:
    return (uint32_t)any_below(stock, program->argument_count);
  case JW_USE_RESULTS:
    return (uint32_t)any_below(stock, program->register_count);
  default:
    return 0;
  }
}

/* Instructions and flows lie in a pack as they do in memory, which is how they are found. */
static void replace_any(GString *bytes, const void *old, const void *new, gsize size,
                        Stock *stock) {
  char *chosen = NULL;
  for (gsize at = 0, count = 0; at + size <= bytes->len; at++)
    if (bytes->str[at] == *(const char *)old && !memcmp(bytes->str + at, old, size) &&
        !any_below(stock, ++count))
      chosen = bytes->str + at;
  if (chosen)
    memcpy(chosen, new, size);
}

static void mutate_program(GString *bytes, const JwProgram *program, Stock *stock) {
  const JwFlows *flows = &program->events[any_below(stock, JW_EVENT_COUNT)];
  uint32_t at = (uint32_t)any_below(stock, program->code_count);
  if (flows->count) {
    const JwFlow *flow = &flows->flows[any_below(stock, flows->count)];
    replace_any(bytes, flow, &(JwFlow){at, flow->period, flow->filter}, sizeof *flow, stock);
    return;
  }
  JwInstruction old = program->code[at], new = old;
  if (any_below(stock, 3))
    new.opcode = (uint32_t)any_below(stock, JW_OP_COUNT);
  uint32_t *fields[] = {&new.a, &new.b, &new.c};
  for (int i = 0; i < 3; i++)
    if (jw_opcode_use(new.opcode, i) != jw_opcode_use(old.opcode, i) || !any_below(stock, 3))
      *fields[i] = any_operand(program, at, jw_opcode_use(new.opcode, i), stock);
  replace_any(bytes, &old, &new, sizeof old, stock);
}

/* False if there is none. */
static bool mutate_code(GString *bytes, Stock *stock) {
  const char *message;
  g_autoptr(JwPack) pack = jw_pack_load(bytes->str, bytes->len, jw_catalogue_find_call, &message);
  const JwProgram *chosen = NULL;
  for (uint32_t i = 0, count = 0; pack && i < pack->type_count; i++)
    if (pack->types[i].program.code_count && !any_below(stock, ++count))
      chosen = &pack->types[i].program;
  if (chosen)
    mutate_program(bytes, chosen, stock);
  return chosen != NULL;
}

/* A bundle's own fields are its last bytes. */
static void mutate_bundle(GString *bytes, gsize tail, Stock *stock) {
  g_autoptr(GString) end = g_string_new_len(bytes->str + bytes->len - tail, (gssize)tail);
  mutate_binary(end, stock);
  g_string_append_len(g_string_truncate(bytes, bytes->len - tail), end->str, (gssize)end->len);
}

static void mutate(GString *bytes, Stock *stock) {
  gsize magic = strlen(JW_BUNDLE_MAGIC), tail = magic + sizeof(guint32[JW_PART_COUNT + 1]);
  if (bytes->len >= tail && g_str_equal(bytes->str + bytes->len - magic, JW_BUNDLE_MAGIC))
    mutate_bundle(bytes, tail, stock);
  else if (any_below(stock, 3) || !mutate_code(bytes, stock))
    mutate_binary(bytes, stock);
}

static bool try_bytes(const guint8 *bytes, gsize size) {
  JwBundle bundle;
  if (jw_bundle_find(&bundle, bytes, size)) {
    bytes = bundle.parts[JW_PART_PACK];
    size = bundle.sizes[JW_PART_PACK];
  }
  const char *message = NULL;
  g_autoptr(JwPack) pack = jw_pack_load(bytes, size, jw_catalogue_find_call, &message);
  if (pack)
    try_pack(pack);
  else
    check_message(message);
  return pack != NULL;
}

const Harness PACK_HARNESS = {"pack", gather, mutate, try_bytes, 1500};
