#include "editor/project/clipping.h"

#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/library.h"
#include "editor/project/mentions.h"
#include "editor/project/reader.h"
#include "editor/project/scope.h"
#include "editor/project/subgraphs.h"
#include "editor/project/writer.h"
#include "nodes/compiler/edit.h"

/* The object type whose logic the nodes are, in the small game. */
static const char CARRIER[] = "Copied Nodes";

static const JwAssetKind SHARED_KINDS[] = {JW_ASSET_ACTION, JW_ASSET_SOUND, JW_ASSET_SUBGRAPH,
                                           JW_ASSET_BEHAVIOUR};

bool jw_graph_needs_variable(const JwGraph *graph, const char *variable) {
  g_autofree char *shown = g_strdup_printf("{%s}", variable);
  JW_EACH (const JwNode, node, graph->nodes)
    JW_EACH (const JwAttribute, attribute, node->attributes)
      if (strstr(attribute->text, shown))
        return true;
  return jw_graph_uses_variable(graph, variable);
}

/* Whether any of the file's logic uses the name without having such a variable itself. */
static bool file_needs(const JwProject *file, const char *variable) {
  JW_EACH_ASSET (asset, file)
    if (asset->logic && !jw_variables_find(asset->logic->variables, variable) &&
        jw_graph_needs_variable(asset->logic, variable))
      return true;
  return false;
}

static void add_asset(JwProject *file, const JwAsset *asset) {
  if (asset && !jw_project_find(file, asset->kind, asset->name))
    g_ptr_array_add(file->assets[asset->kind], jw_asset_copy(asset));
}

static void add_subgraphs(JwProject *file, const JwProject *project, const JwAsset *user) {
  g_autoptr(GPtrArray) subgraphs = jw_subgraphs_within(project, user);
  JW_EACH_POINTER (const JwAsset, subgraph, subgraphs)
    add_asset(file, subgraph);
}

static bool needs_behaviour(const JwProject *file, const JwAsset *behaviour) {
  JW_EACH (const JwVariable, variable, behaviour->logic->variables) {
    g_autofree char *name = jw_behaviour_variable(behaviour->name, variable->name);
    if (file_needs(file, name))
      return true;
  }
  return false;
}

static void add_behaviour(JwProject *file, const JwProject *project, const char *name) {
  const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, name);
  add_asset(file, behaviour);
  if (behaviour)
    add_subgraphs(file, project, behaviour);
}

static void add_behaviours(JwProject *file, const JwProject *project, JwObjectType *carrier) {
  JW_EACH_POINTER (const JwAsset, behaviour, project->assets[JW_ASSET_BEHAVIOUR])
    if (needs_behaviour(file, behaviour))
      jw_type_append_use(carrier, behaviour->name);
  JW_EACH (const JwAttachment, use, carrier->uses) {
    g_autoptr(GPtrArray) needs = jw_behaviour_all_needs(project, use->behaviour);
    JW_EACH_POINTER (const char, need, needs)
      add_behaviour(file, project, need);
    add_behaviour(file, project, use->behaviour);
  }
}

static void add_variables(const JwProject *file, JwGraph *to, const JwGraph *from) {
  JW_EACH (const JwVariable, variable, from->variables)
    if (!jw_variables_find(to->variables, variable->name) && file_needs(file, variable->name))
      jw_variables_add_copy(to->variables, variable);
}

typedef struct {
  const JwProject *project;
  GPtrArray *assets;
} Named;

static void note_named(const JwMention *mention, gpointer data) {
  const Named *named = data;
  if (mention->kind != JW_NAMES_SOUND && mention->kind != JW_NAMES_ACTION)
    return;
  const JwAsset *asset = jw_project_find(
      named->project, mention->kind == JW_NAMES_SOUND ? JW_ASSET_SOUND : JW_ASSET_ACTION,
      mention->name);
  if (asset)
    g_ptr_array_add(named->assets, (gpointer)asset);
}

static void add_sounds_and_actions(JwProject *file, const JwProject *project) {
  g_autoptr(GPtrArray) assets = g_ptr_array_new();
  jw_project_each_mention(file, true, note_named, &(Named){project, assets});
  JW_EACH_POINTER (const JwAsset, asset, assets)
    add_asset(file, asset);
}

char *jw_clipping_write(const JwProject *project, int id, GHashTable *ids) {
  const JwAsset *source = jw_project_asset(project, id), *game = jw_project_game(project);
  g_autoptr(JwProject) file = jw_project_new_game();
  JwObjectType *carrier = (JwObjectType *)jw_project_append(file, JW_ASSET_TYPE, CARRIER);
  jw_graph_free(carrier->logic);
  carrier->logic = jw_graph_extract(source->logic, ids);
  if (source == game)
    g_array_set_size(carrier->logic->variables, 0);
  add_subgraphs(file, project, &carrier->asset);
  add_behaviours(file, project, carrier);
  if (source != game)
    add_variables(file, carrier->logic, source->logic);
  JwGraph *shared = jw_project_edit_asset(file, jw_project_game(file)->id)->logic;
  JW_EACH (const JwVariable, variable, game->logic->variables)
    if (!jw_variables_find(carrier->logic->variables, variable->name) &&
        file_needs(file, variable->name))
      jw_variables_add_copy(shared->variables, variable);
  add_sounds_and_actions(file, project);

  guint extras = shared->variables->len;
  for (size_t i = 0; i < G_N_ELEMENTS(SHARED_KINDS); i++)
    extras += file->assets[SHARED_KINDS[i]]->len;
  if (!extras)
    return jw_write_logic_text(carrier->logic);
  g_autoptr(GBytes) bytes = jw_write_game(file);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The game's may have been tuned or improved, and serves if it has all the variables. */
static bool will_do(const JwAsset *own, const JwAsset *copied) {
  JW_EACH (const JwVariable, variable, copied->logic->variables)
    if (!jw_variables_find(own->logic->variables, variable->name))
      return false;
  return true;
}

static void drop_namesakes(JwProject *file, const JwProject *project, bool is_from_here) {
  for (size_t i = 0; i < G_N_ELEMENTS(SHARED_KINDS); i++) {
    GPtrArray *assets = file->assets[SHARED_KINDS[i]];
    for (guint index = assets->len; index-- > 0;) {
      const JwAsset *copied = assets->pdata[index];
      const JwAsset *own = jw_project_find(project, copied->kind, copied->name);
      if (own && (is_from_here || (own->kind == JW_ASSET_BEHAVIOUR && will_do(own, copied))))
        g_ptr_array_remove_index(assets, index);
    }
  }
}

static void attach(JwProject *project, int id, const char *behaviour) {
  const JwAsset *asset = jw_project_asset(project, id);
  if (asset->kind == JW_ASSET_TYPE && !jw_type_use((const JwObjectType *)asset, behaviour))
    g_free(jw_project_add_use(project, id, behaviour));
  if (asset->kind != JW_ASSET_BEHAVIOUR || g_str_equal(asset->name, behaviour) ||
      (asset->needs && g_strv_contains((const char *const *)asset->needs, behaviour)))
    return;
  g_autofree char *needs = jw_behaviour_needs_text(asset);
  g_autofree char *more = g_strconcat(needs, *needs ? "," : "", behaviour, NULL);
  g_free(jw_behaviour_set_needs(jw_project_edit_asset(project, id), more));
}

static const JwObjectType *carrier_of(const JwProject *file) {
  return file ? (const JwObjectType *)jw_project_find(file, JW_ASSET_TYPE, CARRIER) : NULL;
}

static JwGraph *read_small_game(JwProject *project, int id, const char *text, bool is_from_here) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_auto(JwReading) reading = jw_read_game(bytes);
  JwProject *file = reading.project;
  if (!carrier_of(file) || !carrier_of(file)->logic->nodes->len)
    return NULL;
  drop_namesakes(file, project, is_from_here);
  jw_library_import_all(project, file);
  JW_EACH (const JwAttachment, use, carrier_of(file)->uses)
    attach(project, id, use->behaviour);
  return jw_graph_copy(carrier_of(file)->logic);
}

JwGraph *jw_clipping_read(JwProject *project, int id, const char *text, bool is_from_here,
                          GPtrArray *brought) {
  g_autoptr(JwProject) before = jw_project_copy(project);
  g_autoptr(JwGraph) piece = jw_read_logic_text(text);
  if (!piece)
    piece = read_small_game(project, id, text, is_from_here);
  if (!piece || !piece->nodes->len)
    return NULL;
  JW_EACH_ASSET (asset, project)
    if (!jw_project_asset(before, asset->id))
      g_ptr_array_add(brought, g_strdup(asset->name));
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(project);
  jw_piece_fit(piece, jw_project_asset(project, id)->logic, jw_project_scope_for(scope, id));
  return g_steal_pointer(&piece);
}
