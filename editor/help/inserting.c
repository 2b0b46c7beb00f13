/* The part of examples.h that puts one into a game. */
#include "editor/drawing/layout.h"
#include "editor/drawing/shape.h"
#include "editor/help/examples.h"
#include "editor/help/props.h"
#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/names.h"
#include "editor/project/room.h"
#include "editor/project/scope.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/links.h"

enum { GAP = 6 * JW_CANVAS_GRID };

typedef struct {
  JwProject *project, *file;
  int host;
  GHashTable *added;
  GPtrArray *brought;
} Insertion;

/* An object's logic stands still in a pause, and behind most screens. */
static bool is_for_the_game(const JwGraph *logic) {
  static const char *const types[] = {"pause", "screen-shown", "switch-screen", "send-to-game",
                                      NULL};
  JW_EACH (const JwNode, node, logic->nodes)
    if (g_strv_contains(types, node->type_name))
      return true;
  return false;
}

static bool has_node_for_objects(const JwGraph *logic) {
  g_autoptr(JwLinks) links = jw_links_new(logic, JW_NO_ID, NULL);
  for (int index = 0; index < (int)logic->nodes->len; index++) {
    const JwNodeType *type = jw_graph_node_at(logic, index)->type;
    if ((type->role == JW_ROLE_TRIGGER && jw_event_is_for_objects(type->event)) ||
        g_str_equal(type->name, "spawn"))
      return true;
    for (int i = 0; i < jw_type_field_count(type); i++)
      if (type->fields[i].needs_object && !jw_links_input(links, index, i))
        return true;
  }
  return false;
}

static bool needs_an_object(const JwExample *example) {
  for (char **need = example->asset->needs; need && *need; need++)
    if (has_node_for_objects(jw_example_named(*need)->asset->logic))
      return true;
  return has_node_for_objects(example->asset->logic);
}

static int add_object(JwProject *project, GPtrArray *brought) {
  int id = jw_project_add_asset(project, JW_ASSET_TYPE), size = project->tile_size;
  JwRoom *room = jw_project_edit_room(project, jw_project_start(project)->room);
  jw_room_add_object(room, jw_project_type(project, id),
                     (JwNumber)(MIN(room->columns, project->width / size) / 2) * size * JW_ONE,
                     (JwNumber)(MIN(room->rows, project->height / size) / 2) * size * JW_ONE);
  g_ptr_array_add(brought, g_strdup(jw_project_asset(project, id)->name));
  return id;
}

static int host_for(const JwExample *example, JwProject *project, int id, GPtrArray *brought) {
  JwAssetKind kind = jw_project_asset(project, id)->kind;
  if (is_for_the_game(example->asset->logic))
    return jw_project_game(project)->id;
  bool is_an_object = kind == JW_ASSET_TYPE || kind == JW_ASSET_BEHAVIOUR;
  return !is_an_object && needs_an_object(example) ? add_object(project, brought) : id;
}

typedef struct {
  const GArray *own, *games, *siblings;
  const JwVariable *variable;
  bool is_the_games;
} Naming;

/* A variable of the same name is shared if it can be, so that examples work together. */
static bool clashes(const char *name, gconstpointer data) {
  const Naming *naming = data;
  const JwVariable *own = jw_variables_find(naming->own, name);
  const JwVariable *seen = own ? own : jw_variables_find(naming->games, name);
  return (seen && seen->type != naming->variable->type) ||
         (own && naming->is_the_games && naming->own != naming->games) ||
         (!g_str_equal(name, naming->variable->name) && jw_variables_find(naming->siblings, name));
}

static void rename_clashes(const Insertion *insertion, int owner) {
  const JwAsset *game = jw_project_game(insertion->project);
  const GArray *own = jw_project_asset(insertion->project, insertion->host)->logic->variables;
  for (guint i = 0; i < jw_project_asset(insertion->file, owner)->logic->variables->len; i++) {
    const GArray *all = jw_project_asset(insertion->file, owner)->logic->variables;
    Naming naming = {own, game->logic->variables, all, &g_array_index(all, JwVariable, i),
                     owner == jw_project_game(insertion->file)->id};
    g_autofree char *old_name = g_strdup(naming.variable->name);
    g_autofree char *name = jw_name_unique(old_name, " ", clashes, &naming);
    if (!g_str_equal(name, old_name))
      g_free(jw_project_rename_variable(insertion->file, owner, old_name, name));
  }
}

static bool same_text(const JwNode *node, const JwNode *other) {
  return !g_strcmp0(jw_node_get(node, "text"), jw_node_get(other, "text"));
}

/* It is known by its note or, since that may be deleted, by its variables. */
static bool is_there(const JwGraph *example, const JwGraph *logic) {
  JW_EACH (const JwNode, node, logic->nodes)
    if (same_text(node, jw_graph_node_at(example, (int)example->nodes->len - 1)))
      return true;
  JW_EACH (const JwVariable, variable, example->variables)
    if (!jw_graph_uses_variable(logic, variable->name))
      return false;
  return example->variables->len > 0;
}

static void paste_below(const Insertion *insertion, const JwGraph *example) {
  g_autoptr(JwGraph) piece = jw_graph_copy(example);
  JwGraph *logic = jw_project_edit_asset(insertion->project, insertion->host)->logic;
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(insertion->project);
  jw_piece_fit(piece, logic, jw_project_scope_for(scope, insertion->host));
  jw_layout_graph(piece);
  JwRect taken = jw_graph_rect(logic), rect = jw_graph_rect(piece);
  int rows = logic->nodes->len ? (int)(taken.y + taken.height + GAP - rect.y) / JW_CANVAS_GRID : 0;
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  jw_graph_paste(logic, piece, (int)(taken.x - rect.x), rows * JW_CANVAS_GRID, added);
  JW_EACH (const JwNode, node, logic->nodes)
    if (jw_ids_have(added, node->id))
      g_hash_table_add(insertion->added, GINT_TO_POINTER(node->id));
}

static void insert_one(const Insertion *insertion, int example) {
  rename_clashes(insertion, example);
  jw_props_bring(insertion->project, insertion->file, example, insertion->host, insertion->brought);
  paste_below(insertion, jw_project_asset(insertion->file, example)->logic);
}

int jw_example_insert(const JwExample *example, JwProject *project, int asset, GHashTable *added,
                      GPtrArray *brought) {
  g_autoptr(JwProject) file = jw_example_file(example);
  Insertion insertion = {project, file, host_for(example, project, asset, brought), added, brought};
  g_hash_table_remove_all(added);
  rename_clashes(&insertion, jw_project_game(file)->id);
  for (char **need = example->asset->needs; need && *need; need++)
    if (!is_there(jw_example_named(*need)->asset->logic,
                  jw_project_asset(project, insertion.host)->logic))
      insert_one(&insertion, jw_example_named(*need)->asset->id);
  insert_one(&insertion, example->asset->id);
  jw_project_settle(project);
  return insertion.host;
}
