#include "tests/support/stage.h"

#include "nodes/compiler/compile.h"
#include "runtime/shell/warning.h"

static void *allocate(Stage *stage, size_t count, size_t size) {
  void *memory = g_malloc0_n(count + 1, size);
  g_ptr_array_add(stage->memory, memory);
  return memory;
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
                         .locations = &stage->location};
  return stage;
}

void stage_free(Stage *stage) {
  jw_game_free(stage->game);
  for (uint32_t i = 0; i < stage->pack.type_count; i++)
    jw_graph_free(stage->graphs[i]);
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
  JwCompiled *compiled = jw_compile(graph, graph->variables, 0, problems);
  if (!compiled)
    g_error("The graph does not compile: %s", g_array_index(problems, JwProblem, 0).message);
  g_ptr_array_add(stage->compiled, compiled);

  const char **names = allocate(stage, graph->variables->len, sizeof *names);
  for (guint i = 0; i < graph->variables->len; i++)
    names[i] = g_array_index(graph->variables, JwVariable, i).name;
  JwPack *pack = &stage->pack;
  g_assert_cmpuint(pack->type_count, <, STAGE_MOST);
  JwPackType *type = &stage->types[pack->type_count];
  *type = (JwPackType){.name = name,
                       .hitbox = {0, 0, 12 * JW_ONE, 16 * JW_ONE},
                       .variable_count = graph->variables->len,
                       .variable_names = names,
                       .program = program_of(compiled),
                       .first_site = pack->site_count};
  g_assert_true(jw_program_verify(&type->program, jw_pack_slot_count(type)));
  pack->site_count += type->program.site_count;
  pack->most_registers = MAX(pack->most_registers, type->program.register_count);
  pack->most_kept_registers = MAX(pack->most_kept_registers, type->program.kept_register_count);
  stage->graphs[pack->type_count] = graph;
  return pack->type_count++;
}

JwPackObject *stage_place(Stage *stage, const char *name, uint32_t type, JwNumber x, JwNumber y) {
  const GArray *variables = stage->graphs[type]->variables;
  JwNumber *slots = allocate(stage, JW_SLOT_FIRST_VARIABLE + variables->len, sizeof *slots);
  slots[JW_SLOT_X] = x;
  slots[JW_SLOT_Y] = y;
  for (guint i = 0; i < variables->len; i++)
    slots[JW_SLOT_FIRST_VARIABLE + i] = g_array_index(variables, JwVariable, i).value;
  g_assert_cmpuint(stage->room.object_count, <, STAGE_MOST);
  JwPackObject *object = &stage->objects[stage->room.object_count++];
  *object = (JwPackObject){name, type, true, slots};
  return object;
}

static void keep_warning(const JwWarning *warning, void *warnings) {
  g_ptr_array_add(warnings, g_strdup(jw_warning_text(warning).text));
}

void stage_start(Stage *stage) {
  stage->game = jw_game_new(&stage->pack, (JwListener){keep_warning, stage->warnings});
  g_assert_nonnull(stage->game);
}

Stage *stage_play(const char *cells, int x, int y, const char *graph) {
  Stage *stage = stage_new(cells);
  uint32_t type = stage_add_type(stage, "Player", sketch(graph));
  stage_place(stage, "player", type, x * JW_ONE, y * JW_ONE);
  stage_start(stage);
  return stage;
}

Stage *after_frames(Stage *stage, int frames) {
  while (frames--)
    jw_game_step(stage->game, 0);
  return stage;
}

static uint32_t slot_named(const JwPackType *type, const char *name) {
  for (uint32_t i = 0; i < type->variable_count; i++)
    if (g_str_equal(type->variable_names[i], name))
      return JW_SLOT_FIRST_VARIABLE + i;
  g_assert_true(g_str_equal(name, "x") || g_str_equal(name, "y"));
  return *name == 'x' ? JW_SLOT_X : JW_SLOT_Y;
}

const char *stage_read(const Stage *stage, uint32_t object, const char *name) {
  const JwState *state = &stage->game->state;
  const JwObject *found = &state->objects[object];
  JwNumber value = jw_state_slots(state, found)[slot_named(&stage->types[found->type], name)];
  return g_intern_string(jw_number_format(value).text);
}
