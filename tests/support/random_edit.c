#include "tests/support/random_edit.h"

#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/names.h"
#include "editor/project/room.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/words.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

/* What an edit acts on, chosen beforehand. An edit is skipped if what it needs is missing. */
typedef struct {
  JwProject *project;
  GRand *random;
  JwAsset *asset;
  JwTile *tile;
  JwObjectType *type;
  JwRoom *room;
  JwLayer *layer;
  JwPlacedObject *object;
  JwVariable *variable;
  JwNode *node;
  const char *text;
  JwNumber number;
} Choice;

typedef void Edit(const Choice *on);

#define ANY(Type, array, random) \
  ((array)->len ? &g_array_index(array, Type, random_in(random, 0, (int)(array)->len - 1)) : NULL)

static int below(const Choice *on, int count) {
  return random_in(on->random, 0, count - 1);
}

static void change_settings(const Choice *on) {
  g_autofree char *title = jw_name_clean(on->text);
  jw_set_text(&on->project->title, *title ? title : "Game");
  on->project->width = 1 + below(on, 60);
  on->project->height = 1 + below(on, 60);
  on->project->fps = 1 + below(on, JW_MAX_FPS);
  on->project->background = g_rand_int(on->random) | 0xFF000000;
}

static void change_tile_size(const Choice *on) {
  jw_project_set_tile_size(on->project, 4 + below(on, 20));
}

static void add_asset(const Choice *on) {
  jw_project_add_asset(on->project, (JwAssetKind)below(on, JW_ASSET_KIND_COUNT));
}

static void duplicate_asset(const Choice *on) {
  jw_project_duplicate_asset(on->project, on->asset->id);
}

static void rename_asset(const Choice *on) {
  g_free(jw_project_rename_asset(on->project, on->asset->id, on->text));
}

static void remove_asset(const Choice *on) {
  g_free(jw_project_remove_asset(on->project, on->asset->id));
}

static void change_look(const Choice *on) {
  if (on->asset->kind > JW_ASSET_TYPE)
    return;
  on->asset->colour = g_rand_int(on->random) | 0xFF000000;
  g_autoptr(JwPicture) picture =
      below(on, 4) ? plain_picture(1 + below(on, 9), 1 + below(on, 9), on->asset->colour) : NULL;
  jw_project_set_picture(on->project, on->asset->id, picture);
}

static void start_here(const Choice *on) {
  jw_project_start_in(on->project, on->room->asset.id);
}

static void resize_room(const Choice *on) {
  g_free(jw_project_resize_room(on->project, on->room->asset.id, below(on, 9), below(on, 9),
                                below(on, 3) - 1, below(on, 3) - 1));
}

static void add_layer(const Choice *on) {
  jw_room_add_layer(on->room)->solid = below(on, 2);
}

static void mend_a_problem(const Choice *on) {
  g_autoptr(GArray) problems = jw_problems_new();
  jw_project_check(on->project, problems);
  const JwProblem *problem = ANY(JwProblem, problems, on->random);
  if (problem)
    jw_project_fix(on->project, &problem->place);
}

static void change_faces(const Choice *on) {
  on->tile->faces = (unsigned)below(on, JW_FACES_ALL + 1);
}

static void paint(const Choice *on) {
  JwCell cell = below(on, 4) ? (JwCell)on->tile->number : 0;
  (below(on, 2) ? jw_layer_paint_line : jw_layer_paint_rectangle)(
      on->layer, below(on, 6) - 1, below(on, 6) - 1, below(on, 9), below(on, 9), cell);
}

static void flood(const Choice *on) {
  jw_layer_flood(on->layer, 0, 0, (JwCell)on->tile->number);
}

static void change_cell_faces(const Choice *on) {
  int column = below(on, on->room->columns), row = below(on, on->room->rows);
  JwCell cell = jw_layer_get(on->layer, column, row);
  jw_layer_set(on->layer, column, row, jw_cell_with_faces(cell, (unsigned)below(on, 16)));
}

static void change_hitbox(const Choice *on) {
  on->type->has_hitbox = below(on, 4);
  on->type->hitbox = (JwBox){below(on, 9 * JW_ONE), -below(on, 9 * JW_ONE),
                             1 + below(on, 9 * JW_ONE), 1 + below(on, 9 * JW_ONE)};
}

static void place_object(const Choice *on) {
  jw_room_add_object(on->room, on->type, on->number, below(on, 99) * JW_ONE);
}

static void add_variable(const Choice *on) {
  g_free(jw_project_add_variable(on->project, on->type->asset.id, on->text));
}

static void add_node(const Choice *on) {
  int count = 0;
  while (jw_catalogue_node((size_t)count))
    count++;
  const char *name = jw_catalogue_node((size_t)below(on, count))->name;
  jw_node_place(jw_graph_add_node(on->type->logic, JW_NO_ID, name), -below(on, 999), 0);
}

static void change_object(const Choice *on) {
  on->object->y = on->number;
  on->object->collides_with_tiles = below(on, 2);
}

static void rename_object(const Choice *on) {
  g_free(jw_room_rename_object(on->room, on->object->id, on->text));
}

static void duplicate_object(const Choice *on) {
  jw_room_duplicate_object(on->room, on->object->id);
}

static void remove_object(const Choice *on) {
  jw_room_remove_object(on->room, on->object->id);
}

static void set_own_value(const Choice *on) {
  const GArray *variables = jw_project_type(on->project, on->object->type)->logic->variables;
  const JwVariable *variable = ANY(JwVariable, variables, on->random);
  if (variable)
    jw_object_set_value(on->object, variable->name, on->number);
}

static void change_variable(const Choice *on) {
  on->variable->value = on->number;
}

static void rename_variable(const Choice *on) {
  g_free(jw_project_rename_variable(on->project, on->type->asset.id, on->variable->name, on->text));
}

static void remove_variable(const Choice *on) {
  jw_project_remove_variable(on->project, on->type->asset.id, on->variable->name);
}

static void move_node(const Choice *on) {
  jw_node_place(on->node, jw_number_whole(on->number), below(on, 999));
}

static void set_fields(const Choice *on) {
  for (int i = 0; i < jw_type_field_count(on->node->type); i++) {
    const JwField *field = &on->node->type->fields[i];
    if (field->kind == JW_FIELD_VARIABLE)
      jw_node_set(on->node, field->name, on->variable ? on->variable->name : NULL);
    else if (field->kind == JW_FIELD_CHOICE)
      jw_node_set(on->node, field->name, field->choices[below(on, 2)].name);
    else if (field->kind != JW_FIELD_FLOW)
      jw_node_set(on->node, field->name,
                  below(on, 3) ? jw_number_format(on->number).text : on->text);
  }
}

static void connect_nodes(const Choice *on) {
  const JwNode *from = on->node, *to = ANY(JwNode, on->type->logic->nodes, on->random);
  int outputs = jw_type_output_count(from->type), fields = jw_type_field_count(to->type);
  if (outputs && fields)
    jw_graph_connect(
        on->type->logic,
        (JwPin){from->id, jw_words_intern(from->type->outputs[below(on, outputs)].name)},
        (JwPin){to->id, jw_words_intern(to->type->fields[below(on, fields)].name)});
}

static void disconnect_nodes(const Choice *on) {
  const JwWire *wire = ANY(JwWire, on->type->logic->wires, on->random);
  if (wire)
    jw_graph_disconnect(on->type->logic, wire->from, wire->to);
}

static GHashTable *selection(const Choice *on) {
  GHashTable *ids = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < 3; i++)
    g_hash_table_add(ids, GINT_TO_POINTER(on->node->id + i));
  return ids;
}

static void remove_nodes(const Choice *on) {
  g_autoptr(GHashTable) ids = selection(on);
  jw_graph_remove_nodes(on->type->logic, ids);
}

static void paste_nodes(const Choice *on) {
  g_autoptr(GHashTable) ids = selection(on);
  g_autoptr(JwGraph) piece = jw_graph_extract(on->type->logic, ids);
  jw_graph_paste(on->type->logic, piece, 20, 20, ids);
}

static void reorder_trigger(const Choice *on) {
  g_autoptr(GArray) ids = jw_graph_triggers(on->type->logic, JW_EVENT_ALWAYS);
  if (ids->len)
    jw_graph_reorder_trigger(on->type->logic, g_array_index(ids, int, 0), ids->len);
}

enum { TILE = 1, LAYER = 2, TYPE = 4, OBJECT = 8, VARIABLE = 16, NODE = 32 };

static const struct {
  Edit *make;
  unsigned needs;
} EDITS[] = {
    {change_settings},
    {change_tile_size},
    {add_asset},
    {duplicate_asset},
    {rename_asset},
    {remove_asset},
    {change_look},
    {start_here},
    {resize_room},
    {add_layer},
    {mend_a_problem},
    {change_faces, TILE},
    {paint, TILE | LAYER},
    {flood, TILE | LAYER},
    {change_cell_faces, LAYER},
    {change_hitbox, TYPE},
    {place_object, TYPE},
    {add_variable, TYPE},
    {add_node, TYPE},
    {change_object, OBJECT},
    {rename_object, OBJECT},
    {duplicate_object, OBJECT},
    {remove_object, OBJECT},
    {set_own_value, OBJECT},
    {change_variable, VARIABLE},
    {rename_variable, VARIABLE},
    {remove_variable, VARIABLE},
    {move_node, NODE},
    {set_fields, NODE},
    {connect_nodes, NODE},
    {disconnect_nodes, NODE},
    {remove_nodes, NODE},
    {paste_nodes, NODE},
    {reorder_trigger, NODE},
};

const int EDIT_KIND_COUNT = G_N_ELEMENTS(EDITS);

static char *random_text(GRand *random) {
  static const char *const pieces[] = {
      "a",   "Zoë", "ゲーム", "🙂",  "لاعب", " ", "\u00A0", "\n", "\r",   "\t", "&",     "<",
      "]]>", "\"",  "'",      "&amp;", "--",   "2", ",",      ".",  "\x01", "%s", "\uFFFE"};
  GString *text = g_string_new(NULL);
  for (int count = random_in(random, 1, 4); count > 0; count--)
    g_string_append(text, pieces[random_in(random, 0, G_N_ELEMENTS(pieces) - 1)]);
  return g_string_free(text, FALSE);
}

static JwNumber random_number(GRand *random) {
  const JwNumber numbers[] = {JW_NUMBER_MAX, -JW_NUMBER_MAX, random_in(random, -99, 99) * JW_ONE,
                              random_in(random, -9999, 9999) * 1000LL,
                              random_in(random, -999999999, 999999999)};
  return numbers[random_in(random, 0, G_N_ELEMENTS(numbers) - 1)];
}

static void *any_asset(const Choice *on, JwAssetKind kind) {
  const GPtrArray *assets = on->project->assets[kind];
  if (!assets->len)
    return NULL;
  const JwAsset *asset = assets->pdata[below(on, (int)assets->len)];
  return jw_project_edit_asset(on->project, asset->id);
}

void random_edit(JwProject *project, GRand *random, int kind) {
  g_autofree char *text = random_text(random);
  Choice on = {project, random, .text = text, .number = random_number(random)};
  unsigned needs = EDITS[kind].needs;
  /* What an edit does not need stays shared, so that one that forgets to copy it spoils undo. */
  if (needs & TILE)
    on.tile = any_asset(&on, JW_ASSET_TILE);
  if (needs & (TYPE | VARIABLE | NODE))
    on.type = any_asset(&on, JW_ASSET_TYPE);
  on.room = any_asset(&on, JW_ASSET_ROOM);
  on.asset = needs ? NULL : any_asset(&on, (JwAssetKind)below(&on, JW_ASSET_KIND_COUNT));
  on.asset = on.asset ? on.asset : &on.room->asset;
  on.layer = ANY(JwLayer, on.room->layers, random);
  on.object = ANY(JwPlacedObject, on.room->objects, random);
  on.variable = on.type ? ANY(JwVariable, on.type->logic->variables, random) : NULL;
  on.node = on.type ? ANY(JwNode, on.type->logic->nodes, random) : NULL;
  unsigned found = TILE * !!on.tile | LAYER * !!on.layer | TYPE * !!on.type | OBJECT * !!on.object |
                   VARIABLE * !!on.variable | NODE * !!on.node;
  if (!(needs & ~found))
    EDITS[kind].make(&on);
}
