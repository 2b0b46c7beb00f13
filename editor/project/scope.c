#include "editor/project/scope.h"

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/library.h"
#include "editor/project/mentions.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/reuse/expand.h"
#include "runtime/core/input/keys.h"

/* How many of the users of a subgraph or a behaviour are asked for their variables. */
enum { MOST_LENDERS = 32 };

/* Names in the order that they were first added. */
typedef struct {
  GPtrArray *list;
  GHashTable *set;
} Names;

struct JwProjectScope {
  const JwProject *project;
  JwDeclarations *declarations;
  GHashTable *views; /* By asset. */
  GHashTable *users; /* From jw_logic_users, once it is needed. */
  Names names[JW_NAMES_COUNT];
  GPtrArray *nodes_actions;             /* A node may also ask for any action. */
  GHashTable *names_in[JW_NAMES_COUNT]; /* For each home, the set of its names. */
  /* Only in a fixed scope. */
  GHashTable *sources, *of_game;
  GHashTable *places[JW_ASSET_KIND_COUNT]; /* From each asset's name to 1 + its index. */
};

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

static void start_names(Names *names) {
  *names =
      (Names){g_ptr_array_new_with_free_func(g_free), g_hash_table_new(g_str_hash, g_str_equal)};
}

static void add_name(Names *names, const char *name) {
  if (!name || g_hash_table_contains(names->set, name))
    return;
  char *own = g_strdup(name);
  g_ptr_array_add(names->list, own);
  g_hash_table_add(names->set, own);
}

static void add_variables(Names *names, const JwAsset *owner) {
  JW_EACH (const JwVariable, variable, owner->logic->variables)
    add_name(names, variable->name);
}

static void add_controls(Names *names, JwDevice device) {
  for (uint32_t control = 1; control < jw_control_count(device); control++)
    add_name(names, jw_control_name(device, control));
}

typedef struct {
  Names *names;
  JwNames kind;
} Gathering;

static bool add_part(const JwPartSite *site, gpointer data) {
  const Gathering *gathering = data;
  if (site->part->form->names == gathering->kind)
    add_name(gathering->names, site->name);
  return true;
}

static void add_mention(const JwMention *mention, gpointer data) {
  const Gathering *gathering = data;
  if (mention->kind == gathering->kind)
    add_name(gathering->names, mention->name);
}

static void add_assets(Names *names, const JwProject *project, JwAssetKind kind) {
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    add_name(names, asset->name);
}

static const char *const BUILT_IN_ACTIONS[] = {"left", "right", "up", "down", "jump", NULL};

bool jw_action_is_built_in(const char *name) {
  g_autofree char *lower = g_ascii_strdown(name, -1);
  return g_strv_contains(BUILT_IN_ACTIONS, lower);
}

static const JwAssetKind OWNERS[] = {JW_ASSET_TYPE, JW_ASSET_ROOM, JW_ASSET_SCREEN};

static void gather(Names *names, const JwProject *project, JwNames kind) {
  if (kind == JW_NAMES_ACTION)
    for (const char *const *name = BUILT_IN_ACTIONS; *name; name++)
      add_name(names, *name);
  for (int assets = 0; assets < JW_ASSET_GAME; assets++)
    if (jw_asset_form(assets)->names == kind) {
      add_assets(names, project, assets);
      return;
    }
  if (kind == JW_NAMES_KEY || kind == JW_NAMES_PAD_BUTTON) {
    add_controls(names, kind == JW_NAMES_KEY ? JW_KEYBOARD : JW_GAMEPAD);
  } else if (kind == JW_NAMES_OWNER) {
    for (size_t i = 0; i < G_N_ELEMENTS(OWNERS); i++)
      add_assets(names, project, OWNERS[i]);
  } else if (kind == JW_NAMES_SHOWN_VARIABLE) {
    add_variables(names, jw_project_game(project));
    JW_EACH_POINTER (const JwAsset, screen, project->assets[JW_ASSET_SCREEN])
      add_variables(names, screen);
  } else if (kind) {
    jw_project_walk(project, add_part, &(Gathering){names, kind});
  }
  if (kind >= JW_NAMES_FIRST_MADE_UP)
    jw_project_each_mention(project, true, add_mention, &(Gathering){names, kind});
}

const GPtrArray *jw_project_scope_names(JwProjectScope *scope, JwNames kind) {
  Names *names = &scope->names[kind];
  if (!names->list) {
    start_names(names);
    gather(names, scope->project, kind);
  }
  return names->list;
}

bool jw_project_scope_has(JwProjectScope *scope, JwNames kind, const char *name) {
  jw_project_scope_names(scope, kind);
  return g_hash_table_contains(scope->names[kind].set, name);
}

const JwAsset *jw_site_home_of(const JwProject *project, const JwPartSite *site, JwNames kind) {
  const JwPart *part = site->part;
  if (kind == JW_NAMES_ANIMATION && jw_form_setting(part->form, "sprite")) {
    const char *sprite = jw_part_get(part, "sprite");
    return sprite ? jw_project_find(project, JW_ASSET_SPRITE, sprite) : NULL;
  }
  bool is_in_room = kind == JW_NAMES_PATH || kind == JW_NAMES_MARKER;
  if (site->asset && site->asset->kind == JW_ASSET_ROOM && is_in_room)
    return site->asset;
  if (site->asset && site->asset->kind == JW_ASSET_SCREEN && kind == JW_NAMES_SHOWN_VARIABLE)
    return site->asset;
  return NULL;
}

GPtrArray *jw_project_scope_names_in(JwProjectScope *scope, const JwAsset *home, JwNames kind) {
  if (!home)
    return g_ptr_array_ref((GPtrArray *)jw_project_scope_names(scope, kind));
  Names names;
  start_names(&names);
  if (kind == JW_NAMES_SHOWN_VARIABLE) {
    add_variables(&names, jw_project_game(scope->project));
    add_variables(&names, home);
  } else {
    JW_EACH_POINTER (const JwPart, child, home->part->children)
      if (child->form->names == kind)
        add_name(&names, child->name);
  }
  g_hash_table_unref(names.set);
  return names.list;
}

bool jw_project_scope_has_in(JwProjectScope *scope, const JwAsset *home, JwNames kind,
                             const char *name) {
  if (!home)
    return jw_project_scope_has(scope, kind, name);
  if (!scope->names_in[kind])
    scope->names_in[kind] =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  GHashTable *set = g_hash_table_lookup(scope->names_in[kind], home);
  if (!set) {
    set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) names = jw_project_scope_names_in(scope, home, kind);
    JW_EACH_POINTER (const char, each, names)
      g_hash_table_add(set, g_strdup(each));
    g_hash_table_insert(scope->names_in[kind], (gpointer)home, set);
  }
  return g_hash_table_contains(set, name);
}

GPtrArray *jw_project_scope_names_at(JwProjectScope *scope, int part, JwNames kind) {
  JwPartSite site = jw_project_locate(scope->project, part);
  const JwAsset *home = site.part ? jw_site_home_of(scope->project, &site, kind) : NULL;
  return jw_project_scope_names_in(scope, home, kind);
}

const JwAsset *jw_project_find_owner(const JwProject *project, const char *name) {
  const JwAsset *owner = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(OWNERS) && !owner; i++)
    owner = jw_project_find(project, OWNERS[i], name);
  return owner;
}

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
  for (size_t i = 0; i < G_N_ELEMENTS(OWNERS) && !owner; i++)
    owner = find_asset(whole, OWNERS[i], name);
  return owner ? jw_declarations_of(whole->declarations, owner) : NULL;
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
