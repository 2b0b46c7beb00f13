#include "runtime/core/pack-pieces.h"

#include <string.h>

enum { DEEPEST_PART = 4 };

/* The bytes are passed over. */
static const uint8_t *take(JwReader *reader, uint64_t size) {
  if (!jw_reader_require(reader, size <= (size_t)(reader->end - reader->next)))
    return NULL;
  reader->next += size;
  return reader->next - size;
}

static void read_list(JwReader *reader, JwStore *store) {
  uint32_t count;
  JwValue *items = jw_reader_array(reader, &count, sizeof *items);
  for (uint32_t i = 0; i < count; i++)
    items[i] = jw_reader_number(reader);
  jw_reader_require(reader, count && jw_store_add_list(store, items, count));
}

void jw_unpack_store(JwReader *reader, JwStore *store) {
  for (uint32_t texts = jw_reader_u32(reader); texts && !reader->failed; texts--) {
    uint32_t size = jw_reader_u32(reader);
    const char *bytes = (const char *)take(reader, size);
    jw_reader_require(reader, bytes && jw_store_add_text(store, bytes, size));
  }
  for (uint32_t lists = jw_reader_u32(reader); lists && !reader->failed; lists--)
    read_list(reader, store);
}

JwBlob jw_unpack_blob(JwReader *reader) {
  uint32_t size = jw_reader_u32(reader);
  uint8_t *bytes = size ? jw_reader_allocate(reader, size, 1, 1) : NULL;
  const uint8_t *stored = bytes ? take(reader, size) : NULL;
  return stored ? (JwBlob){memcpy(bytes, stored, size), size} : (JwBlob){0};
}

static JwPackLook read_look(JwReader *reader) {
  JwPackLook look = {.colour = jw_reader_u32(reader)};
  look.width = jw_reader_range(reader, 0, JW_MAX_PICTURE_SIDE);
  look.height = jw_reader_range(reader, 0, JW_MAX_PICTURE_SIDE);
  uint32_t count = look.width * look.height;
  JwColour *pixels = count ? jw_reader_allocate(reader, count, sizeof *pixels, 4) : NULL;
  for (uint32_t i = 0; pixels && i < count; i++)
    pixels[i] = jw_reader_u32(reader);
  look.pixels = pixels;
  return look;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than DEEPEST_PART. */
static const JwPackPart *read_part(JwReader *reader, int depth) {
  JwPartKind kind = jw_reader_range(reader, 0, JW_PART_KIND_COUNT - 1);
  uint32_t count;
  const JwShape *shapes = jw_part_shapes(kind, &count);
  JwPackPart *part = jw_reader_allocate(reader, 1, jw_part_offset(count), 1);
  if (!part || !jw_reader_require(reader, depth <= DEEPEST_PART))
    return NULL;
  *part = (JwPackPart){jw_reader_number(reader), kind};
  part->look = read_look(reader);
  part->data = jw_unpack_blob(reader);
  for (uint32_t i = 0; i < count; i++) {
    int64_t word = jw_reader_number(reader);
    jw_reader_require(reader, shapes[i].kind == JW_SETTING_NUMBERS ||
                                  (word >= shapes[i].least && word <= shapes[i].most));
    memcpy((char *)part + jw_part_offset(i), &word, sizeof word);
  }
  const JwPackPart **children = jw_reader_array(reader, &part->child_count, sizeof(JwPackPart *));
  for (uint32_t i = 0; i < part->child_count && !reader->failed; i++)
    children[i] = read_part(reader, depth + 1);
  part->children = children;
  return part;
}

const void *jw_unpack_part(JwReader *reader, JwPartKind kind) {
  const JwPackPart *part = read_part(reader, 1);
  return jw_reader_require(reader, part && part->kind == kind) ? part : NULL;
}

static void read_code(JwReader *reader, JwProgram *program) {
  JwInstruction *code = jw_reader_array(reader, &program->code_count, sizeof *code);
  uint32_t *site_of = jw_reader_allocate(reader, program->code_count, sizeof *site_of, 4);
  for (uint32_t i = 0; site_of && i < program->code_count; i++) {
    code[i].opcode = jw_reader_u32(reader);
    code[i].a = jw_reader_u32(reader);
    code[i].b = jw_reader_u32(reader);
    code[i].c = jw_reader_u32(reader);
    site_of[i] = jw_reader_u32(reader);
  }
  program->code = code;
  program->site_of = site_of;

  JwSite *sites = jw_reader_array(reader, &program->site_count, sizeof *sites);
  for (uint32_t i = 0; i < program->site_count; i++) {
    sites[i].node_id = jw_reader_u32(reader);
    sites[i].label = jw_reader_text(reader);
    sites[i].graph = jw_reader_text(reader);
    sites[i].is_behaviour = jw_reader_range(reader, 0, 1);
    sites[i].use = jw_reader_range(reader, 0, i);
  }
  program->sites = sites;
}

void jw_unpack_program(JwReader *reader, JwProgram *program, JwCallFinder *find_call) {
  program->register_count = jw_reader_u32(reader);
  program->kept_register_count = jw_reader_u32(reader);
  program->memory_count = jw_reader_u32(reader);
  read_code(reader, program);

  JwNumber *constants = jw_reader_array(reader, &program->constant_count, sizeof *constants);
  for (uint32_t i = 0; i < program->constant_count; i++)
    constants[i] = jw_reader_number(reader);
  program->constants = constants;

  JwCall *calls = jw_reader_array(reader, &program->call_count, sizeof *calls);
  for (uint32_t i = 0; i < program->call_count; i++) {
    const JwCall *call = find_call(jw_reader_text(reader));
    jw_reader_require(reader, call != NULL);
    if (call)
      calls[i] = *call;
  }
  program->calls = calls;

  JwOperand *arguments = jw_reader_array(reader, &program->argument_count, sizeof *arguments);
  for (uint32_t i = 0; i < program->argument_count; i++)
    arguments[i] = jw_reader_u32(reader);
  program->arguments = arguments;

  for (int event = 0; event < JW_EVENT_COUNT; event++) {
    JwFlow *flows = jw_reader_array(reader, &program->events[event].count, sizeof *flows);
    for (uint32_t i = 0; i < program->events[event].count; i++) {
      flows[i].entry = jw_reader_u32(reader);
      flows[i].period = jw_reader_u32(reader);
      flows[i].filter = jw_reader_number(reader);
    }
    program->events[event].flows = flows;
  }
}
