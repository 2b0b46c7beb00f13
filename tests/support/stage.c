#include "tests/support/stage.h"

#include "nodes/compiler/compile.h"
#include "runtime/core/names.h"
#include "runtime/shell/warning.h"
#include "tests/support/expect.h"

static void *allocate(Stage *stage, size_t count, size_t size) {
  void *memory = g_malloc0_n(count + 1, size);
  g_ptr_array_add(stage->memory, memory);
  return memory;
}

void *stage_part(Stage *stage, JwPartKind kind, const char *name) {
  uint32_t count;
  const JwShape *shapes = jw_part_shapes(kind, &count);
  JwPackPart *part = allocate(stage, jw_part_offset(count), 1);
  *part = (JwPackPart){jw_store_add_text(&stage->pack.store, name, strlen(name)), kind};
  for (uint32_t i = 0; i < count; i++)
    memcpy((char *)part + jw_part_offset(i), &shapes[i].fallback, sizeof(int64_t));
  return part;
}

JwObject *stage_object(const Stage *stage, uint32_t index) {
  const JwState *state = &stage->game->state;
  return state->objects[state->pools[JW_POOL_TURNS].words[index]];
}

static uint8_t faces_of(char cell) {
  static const uint8_t faces[128] = {['#'] = JW_FACES_ALL,
                                     ['T'] = JW_FACE_TOP,
                                     ['B'] = JW_FACE_BOTTOM,
                                     ['L'] = JW_FACE_LEFT,
                                     ['R'] = JW_FACE_RIGHT};
  return faces[cell & 127];
}

Stage *stage_new(const char *cells) {
  Stage *stage = g_new0(Stage, 1);
  stage->memory = g_ptr_array_new_with_free_func(g_free);
  stage->warnings = g_ptr_array_new_with_free_func(g_free);
  stage->compiled = g_ptr_array_new_with_free_func((GDestroyNotify)jw_compiled_free);
  uint8_t *faces = allocate(stage, strlen(cells), 1);
  uint32_t count = 0, columns = (uint32_t)strcspn(cells, "/");
  for (; *cells; cells++)
    if (*cells != '/')
      faces[count++] = faces_of(*cells);
  g_assert_cmpuint(count % columns, ==, 0);
  stage->room = (JwPackRoom){
      .name = "Room", .grid = {columns, count / columns, 16, faces}, .objects = stage->objects};
  stage->location.name = "Start";
  stage->pack = (JwPack){.title = "Stage",
                         .width = 64,
                         .height = 48,
                         .fps = 60,
                         .tile_size = 16,
                         .room_count = 1,
                         .location_count = 1,
                         .types = stage->types,
                         .rooms = &stage->room,
                         .locations = &stage->location,
                         .type_count = STAGE_MOST + 1,
                         .object_type_count = STAGE_MOST,
                         .game_type = STAGE_MOST};
  stage->pack.settings = stage_part(stage, JW_PART_GAME, "");
  stage->pack.map = stage_part(stage, JW_PART_MAP, "");
  stage->room.part = stage_part(stage, JW_PART_ROOM, "Room");
  stage->room.logic = STAGE_MOST;
  stage->location.settings = stage_part(stage, JW_PART_LOCATION, "Start");
  stage->location.slots = allocate(stage, JW_SLOT_FIRST_VARIABLE, sizeof(JwNumber));
  stage->types[STAGE_MOST] =
      (JwPackType){"Game", stage_part(stage, JW_PART_TYPE, ""), .slots = stage->location.slots};
  return stage;
}

void stage_free(Stage *stage) {
  jw_game_free(stage->game);
  for (uint32_t i = 0; i < stage->type_count; i++)
    jw_graph_free(stage->graphs[i]);
  jw_store_clear(&stage->pack.store);
  jw_pool_clear(&stage->pack.names);
  jw_pool_clear(&stage->pack.atlas);
  g_ptr_array_unref(stage->compiled);
  g_ptr_array_unref(stage->memory);
  g_ptr_array_unref(stage->warnings);
  g_free(stage);
}

static const void *items(const GArray *array) {
  return array->data;
}

static JwProgram program_of(const JwCompiled *compiled) {
  JwProgram program = {.code_count = compiled->code->len,
                       .site_count = compiled->sites->len,
                       .constant_count = compiled->constants->len,
                       .call_count = compiled->calls->len,
                       .argument_count = compiled->arguments->len,
                       .register_count = compiled->register_count,
                       .kept_register_count = compiled->kept_register_count,
                       .memory_count = compiled->memory_count,
                       .code = items(compiled->code),
                       .site_of = items(compiled->site_of),
                       .sites = items(compiled->sites),
                       .constants = items(compiled->constants),
                       .calls = items(compiled->calls),
                       .arguments = items(compiled->arguments)};
  for (int event = 0; event < JW_EVENT_COUNT; event++) {
    program.events[event].count = compiled->flows[event]->len;
    program.events[event].flows = items(compiled->flows[event]);
  }
  return program;
}

uint32_t stage_add_type(Stage *stage, const char *name, JwGraph *graph) {
  g_autoptr(GArray) problems = jw_problems_new();
  JwCompiled *compiled =
      jw_compile(graph, stage->scope ? stage->scope : &(JwScope){0}, 0, problems);
  if (!compiled)
    g_error("The graph does not compile: %s", g_array_index(problems, JwProblem, 0).message);
  g_ptr_array_add(stage->compiled, compiled);

  JwPack *pack = &stage->pack;
  uint32_t at = 0;
  for (JwValue value; (value = jw_store_next(&compiled->store, &at));)
    jw_store_keep(&pack->store, &compiled->store, value);
  guint count = compiled->variables->len;
  JwPackVariable *variables = allocate(stage, count, sizeof *variables);
  JwNumber *slots = allocate(stage, JW_SLOT_FIRST_VARIABLE + count, sizeof *slots);
  for (guint i = 0; i < count; i++) {
    const JwVariable *variable = &g_array_index(compiled->variables, JwVariable, i);
    variables[i] = (JwPackVariable){variable->name, jw_value_of(variable->name), variable->type};
    slots[JW_SLOT_FIRST_VARIABLE + i] = variable->value;
  }
  g_assert_cmpuint(stage->type_count, <, STAGE_MOST);
  JwPackType *type = &stage->types[stage->type_count];
  *type = (JwPackType){.name = name,
                       .hitbox = {0, 0, 12 * JW_ONE, 16 * JW_ONE},
                       .settings = stage_part(stage, JW_PART_TYPE, name),
                       .variable_count = count,
                       .variables = variables,
                       .slots = slots,
                       .program = program_of(compiled),
                       .first_site = pack->site_count};
  g_assert_true(
      jw_program_verify(&type->program, jw_pack_slot_count(type), JW_SLOT_FIRST_VARIABLE));
  pack->site_count += type->program.site_count;
  pack->most_kept_registers = MAX(pack->most_kept_registers, type->program.kept_register_count);
  stage->graphs[stage->type_count] = graph;
  return stage->type_count++;
}

JwPackObject *stage_place(Stage *stage, const char *name, uint32_t type, JwNumber x, JwNumber y) {
  uint32_t count = jw_pack_slot_count(&stage->types[type]);
  JwNumber *slots = allocate(stage, count, sizeof *slots);
  memcpy(slots, stage->types[type].slots, count * sizeof *slots);
  slots[JW_SLOT_X] = x;
  slots[JW_SLOT_Y] = y;
  g_assert_cmpuint(stage->room.object_count, <, STAGE_MOST);
  JwPackObject *object = &stage->objects[stage->room.object_count++];
  *object = (JwPackObject){name, type, true, slots, stage_part(stage, JW_PART_OBJECT, name)};
  return object;
}

static void keep_warning(const JwWarning *warning, void *warnings) {
  g_ptr_array_add(warnings, g_strdup(jw_warning_text(warning).text));
}

void stage_start(Stage *stage) {
  for (uint32_t unused = stage->type_count; unused < STAGE_MOST; unused++)
    stage->types[unused].settings = stage->types[STAGE_MOST].settings;
  g_assert_true(jw_pack_index(&stage->pack));
  stage->game = jw_game_new(&stage->pack, (JwListener){keep_warning, stage->warnings});
  g_assert_nonnull(stage->game);
}

Stage *stage_play_graph(const char *cells, int x, int y, const JwScope *scope, JwGraph *graph) {
  Stage *stage = stage_new(cells);
  stage->scope = scope;
  stage_place(stage, "player", stage_add_type(stage, "Player", graph), x * JW_ONE, y * JW_ONE);
  stage_start(stage);
  return stage;
}

Stage *stage_play(const char *cells, int x, int y, const char *graph) {
  return stage_play_graph(cells, x, y, NULL, sketch(graph));
}

Stage *after_frames(Stage *stage, int frames) {
  while (frames--)
    jw_game_step(stage->game, 0);
  return stage;
}

static uint32_t slot_named(const JwPackType *type, const char *name) {
  for (uint32_t i = 0; i < type->variable_count; i++)
    if (g_str_equal(type->variables[i].name, name))
      return JW_SLOT_FIRST_VARIABLE + i;
  g_assert_true(g_str_equal(name, "x") || g_str_equal(name, "y"));
  return *name == 'x' ? JW_SLOT_X : JW_SLOT_Y;
}

const char *stage_read(const Stage *stage, uint32_t object, const char *name) {
  const JwObject *found = stage_object(stage, object);
  JwNumber value = found->slots[slot_named(&stage->types[found->type], name)];
  return lasting(jw_number_format(value).text);
}
