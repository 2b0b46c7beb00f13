#include "tests/support/random_edit.h"

#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "editor/project/fix.h"
#include "editor/project/names.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/scope.h"
#include "editor/project/tiling/ramp.h"
#include "editor/project/tiling/selection.h"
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
  JwAsset *owner; /* Of logic. */
  JwPartSite site;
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
  g_free(jw_project_rename(on->project, on->asset->id, on->text));
}

static void remove_asset(const Choice *on) {
  g_free(jw_project_remove_asset(on->project, on->asset->id));
}

static void change_look(const Choice *on) {
  if (!on->asset->part || !on->asset->part->form->has_picture)
    return;
  if (on->asset->kind == JW_ASSET_TILE || on->asset->kind == JW_ASSET_TYPE)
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
  JwCell cell =
      below(on, 4) ? jw_cell(on->tile->number, (JwTurn)on->tile->number % JW_TURN_COUNT) : 0;
  jw_layer_paint_rectangle(on->layer, below(on, 6) - 1, below(on, 6) - 1, below(on, 9),
                           below(on, 9), cell);
}

static void move_cells(const Choice *on) {
  JwSelection selection = {{0, 0, 1 + below(on, 4), 2}};
  jw_selection_lift(&selection, on->room, JW_ALL_LAYERS, 0);
  jw_selection_turn(&selection, on->room, (JwTurn)below(on, JW_TURN_COUNT));
  jw_selection_clear(&selection);
}

static void lay_ramp(const Choice *on) {
  JwCell cell = jw_cell(on->tile->number, 0);
  JwRamp ramp = {0, 1, 1 + below(on, 3), -1, on->tile->number % 2};
  g_free(jw_ramp_lay(on->project, on->room->asset.id, 0, ramp, &(JwRampStuff){cell, cell}));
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
  g_free(jw_project_add_variable(on->project, on->owner->id, on->text));
}

static void add_node(const Choice *on) {
  int count = 0;
  while (jw_catalogue_node((size_t)count))
    count++;
  const char *name = jw_catalogue_node((size_t)below(on, count))->name;
  jw_node_place(jw_graph_add_node(on->owner->logic, JW_NO_ID, name), -below(on, 999), 0);
}

static void change_object(const Choice *on) {
  on->object->y = on->number;
  on->object->collides_with_tiles = below(on, 2);
}

static void rename_object(const Choice *on) {
  g_free(jw_project_rename(on->project, on->object->id, on->text));
}

static void duplicate_object(const Choice *on) {
  jw_room_add_copy(on->room, on->object);
}

static void remove_object(const Choice *on) {
  jw_room_remove_object(on->room, on->object->id);
}

/* Any text at all, or one that is likely to suit. */
static const char *value_text(const Choice *on, JwNumberText *number) {
  static const char *const likely[] = {"yes", "0", "1|0", "", "Start"};
  *number = jw_number_format(on->number);
  int choice = below(on, 3);
  return choice == 0 ? on->text : choice == 1 ? number->text : likely[below(on, 5)];
}

static void set_value_of(const Choice *on, int holder) {
  g_autoptr(GArray) variables = jw_holder_variables(on->project, holder);
  const JwVariable *variable = ANY(JwVariable, variables, on->random);
  JwNumberText number;
  if (variable)
    g_free(jw_holder_set_value(on->project, holder, variable->name,
                               below(on, 5) ? value_text(on, &number) : NULL));
}

static void set_own_value(const Choice *on) {
  set_value_of(on, on->object->id);
}

static void change_variable(const Choice *on) {
  JwNumberText number;
  g_free(jw_variable_set_text(on->variable, value_text(on, &number)));
}

static int any_keyword(const Choice *on, const JwKeyword *list) {
  int count = 0;
  while (list[count].name)
    count++;
  return list[below(on, count)].value;
}

static void change_variable_type(const Choice *on) {
  jw_project_set_variable_type(on->project, on->owner->id, on->variable->name,
                               any_keyword(on, JW_VARIABLE_TYPES));
}

static void describe_variable(const Choice *on) {
  g_autofree char *words = jw_name_clean(on->text);
  on->variable->is_stored = below(on, 2);
  on->variable->is_field = below(on, 2);
  JwVariable *variable = on->variable;
  char **texts[] = {&variable->help, &variable->unit, &variable->label, &variable->group};
  jw_set_text(texts[below(on, G_N_ELEMENTS(texts))], *words ? words : NULL);
  if (variable->type == JW_VALUE_TEXT && below(on, 2))
    jw_project_set_variable_choices(on->project, on->owner->id, variable->name, on->text);
  else if (variable->type == JW_VALUE_TEXT && !variable->text)
    variable->names = any_keyword(on, JW_NAME_KINDS);
}

static void change_setting(const Choice *on) {
  const JwForm *form = on->site.part->form;
  if (!form->setting_count)
    return;
  const JwSetting *setting = &form->settings[below(on, (int)form->setting_count)];
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(on->project);
  const GPtrArray *names = jw_project_scope_names(scope, setting->shape.names);
  JwNumberText number;
  const char *text = names->len && below(on, 4) ? names->pdata[below(on, (int)names->len)]
                                                : value_text(on, &number);
  JwPart *part = jw_project_edit_part(on->project, on->site.part->id);
  if (jw_setting_is_word(setting) && below(on, 2))
    jw_part_set_word(part, setting->attribute, g_rand_int(on->random) >> below(on, 32));
  else
    g_free(jw_part_set(part, setting->attribute, text));
}

static void change_data(const Choice *on) {
  g_autoptr(GBytes) bytes = g_bytes_new(on->text, strlen(on->text));
  g_autoptr(JwData) data = below(on, 4) ? jw_data_from_bytes(bytes) : NULL;
  const GPtrArray *sounds = on->project->assets[JW_ASSET_SOUND];
  if (sounds->len)
    jw_part_set_data(jw_project_edit_part(on->project, ((JwAsset *)sounds->pdata[0])->id), data);
}

static void add_part(const Choice *on) {
  for (const JwForm *const *form = on->site.part->form->children; *form; form++)
    if (!form[1] || below(on, 2)) {
      jw_project_add_part(on->project, on->site.part->id, (*form)->kind);
      return;
    }
}

static void rename_part(const Choice *on) {
  if (on->site.name)
    g_free(jw_project_rename(on->project, on->site.part->id, on->text));
}

static void duplicate_part(const Choice *on) {
  jw_project_duplicate_part(on->project, on->site.part->id);
}

static void remove_part(const Choice *on) {
  jw_project_remove_part(on->project, on->site.part->id);
}

static void move_part(const Choice *on) {
  jw_project_move_part(on->project, on->site.part->id, below(on, 2) ? 1 : -2);
}

static int any_location(const Choice *on) {
  const GArray *locations = on->project->locations;
  return g_array_index(locations, JwLocation, below(on, (int)locations->len)).id;
}

static void add_location(const Choice *on) {
  jw_project_add_location(on->project, on->room->asset.id, on->number, below(on, 999));
}

static void change_location(const Choice *on) {
  jw_project_move_location(on->project, any_location(on), -below(on, 999), on->number);
  jw_project_set_location_room(on->project, any_location(on), on->room->asset.id);
  jw_project_start_at(on->project, any_location(on));
  set_value_of(on, any_location(on));
}

static void remove_location(const Choice *on) {
  g_free(jw_project_remove_location(on->project, any_location(on)));
}

static void add_use(const Choice *on) {
  const GPtrArray *behaviours = on->project->assets[JW_ASSET_BEHAVIOUR];
  const JwAsset *behaviour =
      behaviours->len ? behaviours->pdata[below(on, (int)behaviours->len)] : NULL;
  if (behaviour && below(on, 2)) {
    JwAsset *needy = jw_project_edit_asset(on->project, behaviour->id);
    const JwAsset *other = behaviours->pdata[below(on, (int)behaviours->len)];
    g_free(jw_behaviour_set_needs(needy, other->name));
    behaviour = needy;
  }
  g_free(jw_project_add_use(on->project, on->type->asset.id, behaviour ? behaviour->name : "Gone"));
}

static void change_use(const Choice *on) {
  const JwAttachment *use = ANY(JwAttachment, on->type->uses, on->random);
  if (!use)
    return;
  int id = use->id;
  set_value_of(on, id);
  jw_project_move_use(on->project, id, below(on, 3) - 1);
  if (!below(on, 4))
    jw_project_remove_use(on->project, id);
}

static void rename_variable(const Choice *on) {
  g_free(jw_project_rename_variable(on->project, on->owner->id, on->variable->name, on->text));
}

static void remove_variable(const Choice *on) {
  jw_project_remove_variable(on->project, on->owner->id, on->variable->name);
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
      jw_node_set(on->node, field->name,
                  field->choices[below(on, field->choices[1].name ? 2 : 1)].name);
    else if (field->kind != JW_FIELD_FLOW)
      jw_node_set(on->node, field->name,
                  below(on, 3) ? jw_number_format(on->number).text : on->text);
  }
}

static void connect_nodes(const Choice *on) {
  const JwNode *from = on->node, *to = ANY(JwNode, on->owner->logic->nodes, on->random);
  int outputs = jw_type_output_count(from->type), fields = jw_type_field_count(to->type);
  if (outputs && fields)
    jw_graph_connect(
        on->owner->logic,
        (JwPin){from->id, jw_words_intern(from->type->outputs[below(on, outputs)].name)},
        (JwPin){to->id, jw_words_intern(to->type->fields[below(on, fields)].name)});
}

static void disconnect_nodes(const Choice *on) {
  const JwWire *wire = ANY(JwWire, on->owner->logic->wires, on->random);
  if (wire)
    jw_graph_disconnect(on->owner->logic, wire->from, wire->to);
}

static GHashTable *selection(const Choice *on) {
  GHashTable *ids = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < 3; i++)
    g_hash_table_add(ids, GINT_TO_POINTER(on->node->id + i));
  return ids;
}

static void remove_nodes(const Choice *on) {
  g_autoptr(GHashTable) ids = selection(on);
  jw_graph_remove_nodes(on->owner->logic, ids);
}

static void paste_nodes(const Choice *on) {
  g_autoptr(GHashTable) ids = selection(on);
  g_autoptr(JwGraph) piece = jw_graph_extract(on->owner->logic, ids);
  jw_graph_paste(on->owner->logic, piece, 20, 20, ids);
}

static void reorder_trigger(const Choice *on) {
  g_autoptr(GArray) ids = jw_graph_triggers(on->owner->logic, JW_EVENT_ALWAYS);
  if (ids->len)
    jw_graph_reorder_trigger(on->owner->logic, g_array_index(ids, int, 0), ids->len);
}

enum {
  TILE = 1,
  LAYER = 2,
  TYPE = 4,
  OBJECT = 8,
  VARIABLE = 16,
  NODE = 32,
  OWNER = 64,
  PART = 128,
  CHILD = 256
};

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
    {move_cells, LAYER},
    {lay_ramp, TILE | LAYER},
    {change_cell_faces, LAYER},
    {change_hitbox, TYPE},
    {place_object, TYPE},
    {add_variable, OWNER},
    {add_node, OWNER},
    {add_use, TYPE},
    {change_use, TYPE},
    {add_location},
    {change_location},
    {remove_location},
    {change_data},
    {change_setting, PART},
    {add_part, PART},
    {rename_part, PART},
    {duplicate_part, CHILD},
    {remove_part, CHILD},
    {move_part, CHILD},
    {change_variable_type, VARIABLE},
    {describe_variable, VARIABLE},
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

/* Half of the time it is an object type. */
static JwAsset *any_owner(const Choice *on) {
  JwAssetKind kind = JW_ASSET_TYPE;
  if (below(on, 2))
    do
      kind = (JwAssetKind)below(on, JW_ASSET_KIND_COUNT);
    while (!jw_asset_form(kind)->has_logic);
  return any_asset(on, kind);
}

static bool gather_site(const JwPartSite *site, gpointer sites) {
  g_array_append_vals(sites, site, 1);
  return true;
}

static JwPartSite any_site(const Choice *on, bool must_be_child) {
  g_autoptr(GArray) sites = jw_array_new(sizeof(JwPartSite), NULL);
  jw_project_walk(on->project, gather_site, sites);
  for (guint i = sites->len; must_be_child && i-- > 0;)
    if (!g_array_index(sites, JwPartSite, i).parent ||
        !g_ptr_array_find(g_array_index(sites, JwPartSite, i).parent->children,
                          g_array_index(sites, JwPartSite, i).part, NULL))
      g_array_remove_index_fast(sites, i);
  const JwPartSite *site = ANY(JwPartSite, sites, on->random);
  return site ? *site : (JwPartSite){0};
}

void random_edit(JwProject *project, GRand *random, int kind) {
  g_autofree char *text = random_text(random);
  Choice on = {project, random, .text = text, .number = random_number(random)};
  unsigned needs = EDITS[kind].needs;
  /* What an edit does not need stays shared, so that one that forgets to copy it spoils undo. */
  if (needs & TILE)
    on.tile = any_asset(&on, JW_ASSET_TILE);
  if (needs & TYPE)
    on.type = any_asset(&on, JW_ASSET_TYPE);
  if (needs & (OWNER | VARIABLE | NODE))
    on.owner = any_owner(&on);
  if (needs & (PART | CHILD))
    on.site = any_site(&on, needs & CHILD);
  if (needs & LAYER && below(&on, 2))
    on.room = any_asset(&on, below(&on, 2) ? JW_ASSET_SCREEN : JW_ASSET_BRUSH);
  if (!on.room && !on.site.part)
    on.room = any_asset(&on, JW_ASSET_ROOM);
  on.asset = needs ? NULL : any_asset(&on, (JwAssetKind)below(&on, JW_ASSET_KIND_COUNT));
  if (on.room) {
    on.asset = on.asset ? on.asset : &on.room->asset;
    on.layer = ANY(JwLayer, on.room->layers, random);
    on.object = ANY(JwPlacedObject, on.room->objects, random);
  }
  on.variable = on.owner ? ANY(JwVariable, on.owner->logic->variables, random) : NULL;
  on.node = on.owner ? ANY(JwNode, on.owner->logic->nodes, random) : NULL;
  unsigned found = TILE * !!on.tile | LAYER * !!on.layer | TYPE * !!on.type | OBJECT * !!on.object |
                   VARIABLE * !!on.variable | NODE * !!on.node | OWNER * !!on.owner |
                   (PART | CHILD) * !!on.site.part;
  if (!(needs & ~found))
    EDITS[kind].make(&on);
  jw_project_settle(project);
}
