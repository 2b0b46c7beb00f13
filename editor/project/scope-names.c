/* The part of scope.h that gathers the names of each kind. */
#include "editor/project/mentions.h"
#include "editor/project/scope-shared.h"
#include "runtime/core/input/actions.h"
#include "runtime/core/input/keys.h"

static void start_names(JwNameSet *names) {
  *names = (JwNameSet){g_ptr_array_new_with_free_func(g_free),
                       g_hash_table_new(g_str_hash, g_str_equal)};
}

static void add_name(JwNameSet *names, const char *name) {
  if (!name || g_hash_table_contains(names->set, name))
    return;
  char *own = g_strdup(name);
  g_ptr_array_add(names->list, own);
  g_hash_table_add(names->set, own);
}

static void add_variables(JwNameSet *names, const JwAsset *owner) {
  JW_EACH (const JwVariable, variable, owner->logic->variables)
    add_name(names, variable->name);
}

static void add_controls(JwNameSet *names, JwDevice device) {
  for (uint32_t control = 1; control < jw_control_count(device); control++)
    add_name(names, jw_control_name(device, control));
}

typedef struct {
  JwNameSet *names;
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

static void add_assets(JwNameSet *names, const JwProject *project, JwAssetKind kind) {
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    add_name(names, asset->name);
}

bool jw_action_is_built_in(const char *name) {
  for (JwButton button = 0; button < JW_BUTTON_COUNT; button++)
    if (g_ascii_strcasecmp(name, jw_button_name(button)) == 0)
      return true;
  return false;
}

static void gather(JwNameSet *names, const JwProject *project, JwNames kind) {
  if (kind == JW_NAMES_ACTION)
    for (JwButton button = 0; button < JW_BUTTON_COUNT; button++)
      add_name(names, jw_button_name(button));
  for (int assets = 0; assets < JW_ASSET_GAME; assets++)
    if (jw_asset_form(assets)->names == kind) {
      add_assets(names, project, assets);
      return;
    }
  if (kind == JW_NAMES_KEY || kind == JW_NAMES_PAD_BUTTON) {
    add_controls(names, kind == JW_NAMES_KEY ? JW_KEYBOARD : JW_GAMEPAD);
  } else if (kind == JW_NAMES_OWNER) {
    for (size_t i = 0; i < G_N_ELEMENTS(JW_OWNER_KINDS); i++)
      add_assets(names, project, JW_OWNER_KINDS[i]);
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
  JwNameSet *names = &scope->names[kind];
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

static void add_own(JwNameSet *names, const JwAsset *home, JwNames kind) {
  if (kind == JW_NAMES_SHOWN_VARIABLE)
    add_variables(names, home);
  else
    JW_EACH_POINTER (const JwPart, child, home->part->children)
      if (child->form->names == kind)
        add_name(names, child->name);
}

GPtrArray *jw_project_scope_names_in(JwProjectScope *scope, const JwAsset *home, JwNames kind) {
  if (!home)
    return g_ptr_array_ref((GPtrArray *)jw_project_scope_names(scope, kind));
  JwNameSet names;
  start_names(&names);
  if (kind == JW_NAMES_SHOWN_VARIABLE)
    add_own(&names, jw_project_game(scope->project), kind);
  add_own(&names, home, kind);
  g_hash_table_unref(names.set);
  return names.list;
}

static void free_names(gpointer names) {
  g_hash_table_unref(((JwNameSet *)names)->set);
  g_ptr_array_unref(((JwNameSet *)names)->list);
  g_free(names);
}

static bool has_own(JwProjectScope *scope, const JwAsset *home, JwNames kind, const char *name) {
  if (!scope->names_in[kind])
    scope->names_in[kind] = g_hash_table_new_full(NULL, NULL, NULL, free_names);
  JwNameSet *names = g_hash_table_lookup(scope->names_in[kind], home);
  if (!names) {
    start_names(names = g_new(JwNameSet, 1));
    add_own(names, home, kind);
    g_hash_table_insert(scope->names_in[kind], (gpointer)home, names);
  }
  return g_hash_table_contains(names->set, name);
}

bool jw_project_scope_has_in(JwProjectScope *scope, const JwAsset *home, JwNames kind,
                             const char *name) {
  if (!home)
    return jw_project_scope_has(scope, kind, name);
  return has_own(scope, home, kind, name) ||
         (kind == JW_NAMES_SHOWN_VARIABLE &&
          has_own(scope, jw_project_game(scope->project), kind, name));
}

GPtrArray *jw_project_scope_names_at(JwProjectScope *scope, int part, JwNames kind) {
  JwPartSite site = jw_project_locate(scope->project, part);
  const JwAsset *home = site.part ? jw_site_home_of(scope->project, &site, kind) : NULL;
  return jw_project_scope_names_in(scope, home, kind);
}

const JwAsset *jw_project_find_owner(const JwProject *project, const char *name) {
  const JwAsset *owner = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(JW_OWNER_KINDS) && !owner; i++)
    owner = jw_project_find(project, JW_OWNER_KINDS[i], name);
  return owner;
}
