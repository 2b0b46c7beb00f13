#include "editor/project/scope.h"

#include "editor/project/behaviours.h"
#include "editor/project/library.h"
#include "editor/project/scope-shared.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/reuse/expand.h"

/* How many of the users of a subgraph or a behaviour are asked for their variables. */
enum { MOST_LENDERS = 32 };

typedef struct {
  JwScope scope;
  JwProjectScope *whole;
  GArray *behaviours;
  const JwAsset *asset;
  /* These are NULL until they are needed. */
  GArray *lent; /* The variables that what it uses can see. */
  GHashTable *lent_index;
  GArray *lenders; /* Lender, for shared logic. */
  GArray *outer; /* For shared logic: its users' variables and the game's, which it does not own. */
} View;

/* A user of shared logic. A behaviour is for any type, so it borrows only those of a type's
 * variables that hide one of the game's. */
typedef struct {
  View *view;
  bool only_hides;
} Lender;

/* By index, as binding the graphs replaces assets with copies. */
static const JwAsset *find_asset(JwProjectScope *whole, JwAssetKind kind, const char *name) {
  if (!whole->sources)
    return jw_project_find(whole->project, kind, name);
  const GPtrArray *assets = whole->project->assets[kind];
  if (!whole->places[kind]) {
    whole->places[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = assets->len; i > 0; i--)
      g_hash_table_insert(whole->places[kind],
                          g_strdup(((const JwAsset *)assets->pdata[i - 1])->name),
                          GUINT_TO_POINTER(i));
  }
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(whole->places[kind], name));
  return place ? assets->pdata[place - 1] : NULL;
}

static bool view_has_name(const JwScope *scope, JwNames kind, const char *name) {
  return jw_project_scope_has(((const View *)scope)->whole, kind, name);
}

static const GPtrArray *view_names(const JwScope *scope, JwNames kind) {
  JwProjectScope *whole = ((const View *)scope)->whole;
  if (kind == JW_NAMES_ACTION && !whole->nodes_actions) {
    whole->nodes_actions = g_ptr_array_new();
    g_ptr_array_extend(whole->nodes_actions, (GPtrArray *)jw_project_scope_names(whole, kind), NULL,
                       NULL);
    g_ptr_array_add(whole->nodes_actions, JW_ANY_ACTION_NAME);
  }
  if (kind == JW_NAMES_ACTION)
    return whole->nodes_actions;
  return kind ? jw_project_scope_names(whole, kind) : NULL;
}

static const GArray *view_variables_of(const JwScope *scope, const char *name) {
  JwProjectScope *whole = ((const View *)scope)->whole;
  const JwAsset *owner = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(JW_OWNER_KINDS) && !owner; i++)
    owner = find_asset(whole, JW_OWNER_KINDS[i], name);
  return owner ? jw_declarations_of(whole->declarations, owner) : NULL;
}

static const JwVariable *view_variable_of(const JwScope *scope, const char *owner,
                                          const char *name) {
  const GArray *variables = view_variables_of(scope, owner);
  return variables
             ? jw_declarations_among(((const View *)scope)->whole->declarations, variables, name)
             : NULL;
}

static const JwGraph *view_graph(const JwScope *scope, JwNames kind, const char *name, int *id) {
  const JwAsset *asset =
      find_asset(((const View *)scope)->whole,
                 kind == JW_NAMES_SUBGRAPH ? JW_ASSET_SUBGRAPH : JW_ASSET_BEHAVIOUR, name);
  if (asset && id)
    *id = asset->id;
  return asset ? asset->logic : NULL;
}

static JwBehaviourUse describe_use(const JwProject *project, const JwObjectType *type,
                                   const JwAttachment *use) {
  JwBehaviourUse described = {use->behaviour, use->values, use->line, use->id};
  described.is_built_in = !jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour) &&
                          jw_library_has(use->behaviour);
  g_autoptr(GPtrArray) needs = jw_behaviour_all_needs(project, use->behaviour);
  JW_EACH_POINTER (const char, need, needs)
    if (!described.lacks && !jw_type_use(type, need))
      described.lacks = need;
  return described;
}

static void list_behaviours(GArray *list, const JwProject *project, const JwAsset *asset) {
  if (asset->kind == JW_ASSET_TYPE)
    JW_EACH (const JwAttachment, use, ((const JwObjectType *)asset)->uses) {
      JwBehaviourUse described = describe_use(project, (const JwObjectType *)asset, use);
      g_array_append_val(list, described);
    }
  if (!asset->needs)
    return;
  g_autoptr(GPtrArray) needs = jw_behaviour_all_needs(project, asset->name);
  JW_EACH_POINTER (const char, need, needs)
    g_array_append_vals(list, &(JwBehaviourUse){need}, 1);
}

static View *view_new(JwProjectScope *whole, const JwAsset *asset) {
  const JwAsset *game = jw_project_game(whole->project);
  View *view = g_new(View, 1);
  *view = (View){{.game_variables = asset == game ? NULL : game->logic->variables,
                  .names = view_names,
                  .variables_of = view_variables_of,
                  .variable_of = view_variable_of,
                  .graph = view_graph,
                  .name = asset->name,
                  .has_name = view_has_name,
                  .faultless_sources = whole->sources},
                 whole,
                 jw_array_new(sizeof(JwBehaviourUse), NULL),
                 asset};
  if (asset->kind == JW_ASSET_SUBGRAPH || asset->kind == JW_ASSET_BEHAVIOUR)
    view->scope.kind = jw_asset_form(asset->kind)->names;
  list_behaviours(view->behaviours, whole->project, asset);
  view->scope.behaviours = view->behaviours;
  return view;
}

static void view_free(gpointer view) {
  g_array_unref(((View *)view)->behaviours);
  g_clear_pointer(&((View *)view)->lent, g_array_unref);
  g_clear_pointer(&((View *)view)->lent_index, g_hash_table_unref);
  g_clear_pointer(&((View *)view)->lenders, g_array_unref);
  g_clear_pointer(&((View *)view)->outer, g_array_unref);
  g_free(view);
}

static View *view_of(JwProjectScope *scope, int asset) {
  View *view = g_hash_table_lookup(scope->views, GINT_TO_POINTER(asset));
  if (!view) {
    view = view_new(scope, jw_project_asset(scope->project, asset));
    g_hash_table_insert(scope->views, GINT_TO_POINTER(asset), view);
  }
  return view;
}

/* With `among`, only those that have a name in that. */
static void borrow(GArray *outer, GHashTable *met, const GArray *variables, GHashTable *among) {
  JW_EACH (const JwVariable, variable, variables)
    if ((!among || g_hash_table_contains(among, variable->name)) &&
        g_hash_table_add(met, variable->name))
      g_array_append_vals(outer, variable, 1);
}

/* On its own, shared logic takes each name as its nearest user does. */
static const GArray *lenders_of(View *own) {
  if (own->lenders)
    return own->lenders;
  JwProjectScope *whole = own->whole;
  if (!whole->users)
    whole->users = jw_logic_users(whole->project);
  own->lenders = jw_array_new(sizeof(Lender), NULL);
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  g_ptr_array_add(reached, (gpointer)own->asset);
  for (guint i = 0; i < reached->len; i++) {
    const JwAsset *inner = reached->pdata[i];
    const GPtrArray *users = g_hash_table_lookup(whole->users, inner);
    for (guint j = 0; users && j < users->len && reached->len < MOST_LENDERS; j++) {
      const JwAsset *user = users->pdata[j];
      if (user->kind == JW_ASSET_GAME || g_ptr_array_find(reached, user, NULL))
        continue;
      g_ptr_array_add(reached, (gpointer)user);
      View *view = view_of(whole, user->id);
      if (!view->lent) {
        view->lent = jw_scope_variables(user->logic, &view->scope);
        view->lent_index = jw_variables_index(view->lent);
      }
      g_array_append_vals(own->lenders, &(Lender){view, inner->kind == JW_ASSET_BEHAVIOUR}, 1);
    }
  }
  return own->lenders;
}

static GArray *outer_variables(View *view) {
  const GArray *games = jw_project_game(view->whole->project)->logic->variables;
  g_autoptr(GHashTable) of_game = jw_variables_index(games);
  g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
  GArray *outer = jw_array_new(sizeof(JwVariable), NULL);
  const GArray *lenders = lenders_of(view);
  JW_EACH (const Lender, lender, lenders)
    borrow(outer, met, lender->view->lent, lender->only_hides ? of_game : NULL);
  borrow(outer, met, games, NULL);
  return outer;
}

/* The one of those that has a name. */
static const JwVariable *view_game_variable(const JwScope *scope, const char *name) {
  View *view = (View *)scope;
  JwProjectScope *whole = view->whole;
  if (!whole->of_game)
    whole->of_game = jw_variables_index(jw_project_game(whole->project)->logic->variables);
  const JwVariable *of_game = g_hash_table_lookup(whole->of_game, name);
  if (!scope->kind)
    return of_game;
  const GArray *lenders = lenders_of(view);
  JW_EACH (const Lender, lender, lenders) {
    const JwVariable *lent = g_hash_table_lookup(lender->view->lent_index, name);
    if (lent && (of_game || !lender->only_hides))
      return lent;
  }
  return of_game;
}

const JwScope *jw_project_scope_for(JwProjectScope *scope, int asset) {
  View *view = view_of(scope, asset);
  if (scope->sources && view->scope.game_variables)
    view->scope.game_variable = view_game_variable;
  else if (view->scope.kind && !view->outer)
    view->scope.game_variables = view->outer = outer_variables(view);
  return &view->scope;
}

JwProjectScope *jw_project_scope_new(const JwProject *project) {
  JwProjectScope *scope = g_new(JwProjectScope, 1);
  *scope = (JwProjectScope){project, jw_declarations_new(project),
                            g_hash_table_new_full(NULL, NULL, NULL, view_free)};
  return scope;
}

JwProjectScope *jw_project_scope_new_fixed(const JwProject *project) {
  JwProjectScope *scope = jw_project_scope_new(project);
  scope->sources = jw_source_table_new();
  return scope;
}

void jw_project_scope_free(JwProjectScope *scope) {
  for (int kind = 0; kind < JW_NAMES_COUNT; kind++) {
    g_clear_pointer(&scope->names[kind].set, g_hash_table_unref);
    g_clear_pointer(&scope->names[kind].list, g_ptr_array_unref);
    g_clear_pointer(&scope->names_in[kind], g_hash_table_unref);
  }
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    g_clear_pointer(&scope->places[kind], g_hash_table_unref);
  g_clear_pointer(&scope->sources, g_hash_table_unref);
  g_clear_pointer(&scope->of_game, g_hash_table_unref);
  g_clear_pointer(&scope->nodes_actions, g_ptr_array_unref);
  g_clear_pointer(&scope->users, g_hash_table_unref);
  g_hash_table_unref(scope->views);
  jw_declarations_free(scope->declarations);
  g_free(scope);
}
