/* The part of variables.h that finds every use of a variable's name. */
#include "editor/project/behaviours.h"
#include "editor/project/play-throughs/subjects.h"
#include "editor/project/scope.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"

/* NULL unless the text shows the variable, as "{name}". */
static char *rename_in_braces(const char *text, const char *name, const char *new_name) {
  g_autofree char *from = g_strdup_printf("{%s}", name);
  if (!text || !strstr(text, from))
    return NULL;
  g_autofree char *to = g_strdup_printf("{%s}", new_name);
  GString *renamed = g_string_new(text);
  g_string_replace(renamed, from, to, 0);
  return g_string_free(renamed, FALSE);
}

/* These give whether there is a use, and change it only if given a new name. */

static bool follow_in_text(JwNode *node, const JwField *field, const char *name,
                           const char *new_name) {
  JwValueType type = jw_item_type(field->type);
  if (field->kind == JW_FIELD_VARIABLE || field->names ||
      (type != JW_VALUE_TEXT && type != JW_VALUE_SHARED))
    return false;
  g_autofree char *renamed =
      rename_in_braces(jw_node_get(node, field->name), name, new_name ? new_name : name);
  if (renamed && new_name)
    jw_node_set(node, field->name, renamed);
  return renamed != NULL;
}

static bool follow_in_values(GArray *values, const char *name, const char *new_name) {
  bool is_used = false;
  JW_EACH (JwVariable, value, values) {
    g_autofree char *renamed = rename_in_braces(value->text, name, new_name ? new_name : name);
    if (renamed && new_name)
      jw_set_text(&value->text, renamed);
    is_used |= renamed != NULL;
  }
  return is_used;
}

static bool follow_in_part(const JwPart **slot, const char *name, const char *new_name) {
  bool is_used = false;
  const JwForm *form = (*slot)->form;
  JW_EACH_SETTING (setting, form) {
    const char *text = (*slot)->texts[setting - form->settings];
    bool is_bound = setting->shape.names == JW_NAMES_SHOWN_VARIABLE && g_strcmp0(text, name) == 0;
    g_autofree char *renamed = is_bound ? g_strdup(new_name ? new_name : name)
                               : setting->shape.kind == JW_SETTING_TEXT
                                   ? rename_in_braces(text, name, new_name ? new_name : name)
                                   : NULL;
    if (renamed && new_name)
      jw_part_keep(jw_part_own(slot), setting, renamed);
    is_used |= renamed != NULL;
  }
  return is_used;
}

static bool follow_in_asset(JwAsset *asset, const char *name, const char *new_name) {
  bool is_used = jw_graph_uses_variable(asset->logic, name);
  if (new_name)
    jw_graph_rename_variable(asset->logic, name, new_name);
  is_used |= follow_in_values(asset->logic->variables, name, new_name);
  JW_EACH (JwNode, node, asset->logic->nodes)
    for (int i = 0; i < jw_type_field_count(node->type); i++)
      is_used |= follow_in_text(node, &node->type->fields[i], name, new_name);
  if (asset->kind != JW_ASSET_SCREEN)
    return is_used;
  JwPart *screen = new_name ? jw_part_own(&asset->part) : (JwPart *)asset->part;
  for (guint i = 0; i < screen->children->len; i++)
    is_used |= follow_in_part(jw_part_child_slot(screen, i), name, new_name);
  return is_used;
}

static bool uses(const JwAsset *asset, const char *name) {
  return follow_in_asset((JwAsset *)asset, name, NULL);
}

static bool declares(const JwAsset *asset, const char *name) {
  return jw_variables_find(asset->logic->variables, name) != NULL;
}

/* Adds an asset that sees the name, and the behaviours and subgraphs that see it through that. */
static void add_viewers(GPtrArray *viewers, const JwProject *project, const JwAsset *asset,
                        const char *name) {
  g_ptr_array_add(viewers, (gpointer)asset);
  g_autoptr(GPtrArray) inner = g_ptr_array_new();
  if (asset->kind == JW_ASSET_TYPE)
    JW_EACH (const JwAttachment, use, ((const JwObjectType *)asset)->uses)
      g_ptr_array_add(inner,
                      (gpointer)jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour));
  JW_EACH (const JwNode, node, asset->logic->nodes) {
    const char *subgraph = jw_node_get(node, "subgraph");
    if (subgraph)
      g_ptr_array_add(inner, (gpointer)jw_project_find(project, JW_ASSET_SUBGRAPH, subgraph));
  }
  for (guint i = 0; i < inner->len; i++) {
    const JwAsset *next = inner->pdata[i];
    if (next && !declares(next, name) && !g_ptr_array_find(viewers, next, NULL))
      add_viewers(viewers, project, next, name);
  }
}

GPtrArray *jw_project_variable_viewers(const JwProject *project, const JwAsset *owner,
                                       const char *name) {
  GPtrArray *viewers = g_ptr_array_new();
  if (owner->kind != JW_ASSET_GAME) {
    add_viewers(viewers, project, owner, name);
  } else {
    JW_EACH_ASSET (asset, project)
      if (asset == owner || (asset->logic && !declares(asset, name)))
        g_ptr_array_add(viewers, (gpointer)asset);
  }
  return viewers;
}

/* The assets in whose logic the name means the owner's variable and no other. */
static GPtrArray *viewers_of(const JwProject *project, const JwAsset *owner, const char *name) {
  GPtrArray *viewers = jw_project_variable_viewers(project, owner, name);
  /* A behaviour or a subgraph keeps the name while another of its users needs it. */
  bool is_also_the_games = owner->kind != JW_ASSET_GAME && declares(jw_project_game(project), name);
  JW_EACH_ASSET (other, project) {
    bool is_shared = other->kind == JW_ASSET_SUBGRAPH || other->kind == JW_ASSET_BEHAVIOUR;
    if (other == owner || !other->logic ||
        !(declares(other, name) || (is_also_the_games && !is_shared)))
      continue;
    g_autoptr(GPtrArray) its_viewers = g_ptr_array_new();
    add_viewers(its_viewers, project, other, name);
    JW_EACH_POINTER (JwAsset, viewer, its_viewers)
      g_ptr_array_remove(viewers, viewer);
  }
  return viewers;
}

const JwAsset *jw_project_would_confuse(const JwProject *project, const JwAsset *owner,
                                        const char *name, const char *new_name) {
  bool hides_the_games =
      owner->kind != JW_ASSET_GAME && declares(jw_project_game(project), new_name);
  g_autoptr(GPtrArray) viewers = viewers_of(project, owner, name);
  JW_EACH_POINTER (const JwAsset, viewer, viewers)
    if (declares(viewer, new_name) ? uses(viewer, name) : hides_the_games && uses(viewer, new_name))
      return viewer;
  return NULL;
}

/* The nodes that reach the variable from outside, by its owner's name. */
static void follow_from_outside(JwProject *project, const JwAsset *asset, const JwAsset *owner,
                                const char *name, const char *new_name) {
  JW_EACH (const JwNode, node, asset->logic->nodes)
    for (int i = 0; i < jw_type_field_count(node->type); i++) {
      const JwField *field = &node->type->fields[i];
      if (!field->owner_field || g_strcmp0(jw_node_get(node, field->name), name) != 0)
        continue;
      const char *owner_name = jw_node_get(node, field->owner_field);
      const JwAsset *named = owner_name ? jw_project_find_owner(project, owner_name) : NULL;
      if (named && named->id == owner->id)
        jw_node_set(jw_graph_node(jw_project_edit_asset(project, asset->id)->logic, node->id),
                    field->name, new_name);
    }
}

static void rename_among(GArray *variables, const char *name, const char *new_name) {
  if (!jw_variables_find(variables, name))
    return;
  jw_variables_remove(variables, new_name);
  jw_set_text(&jw_variables_find(variables, name)->name, new_name);
}

void jw_project_follow_variable(JwProject *project, int owner_id, const char *name,
                                const char *new_name) {
  jw_play_throughs_follow_variable(project, owner_id, name, new_name);
  /* The search is of a copy, so that the edits move nothing from under it. */
  g_autoptr(JwProject) before = jw_project_copy(project);
  const JwAsset *owner = jw_project_asset(before, owner_id);
  g_autoptr(GPtrArray) viewers = viewers_of(before, owner, name);
  JW_EACH_POINTER (const JwAsset, viewer, viewers) {
    if (uses(viewer, name) || declares(viewer, name))
      follow_in_asset(jw_project_edit_asset(project, viewer->id), name, new_name);
    g_autoptr(GPtrArray) all = jw_project_edit_values_of(project, viewer->id);
    JW_EACH_POINTER (GArray, values, all) {
      follow_in_values(values, name, new_name);
      if (viewer == owner)
        rename_among(values, name, new_name);
    }
  }
  JW_EACH_ASSET (asset, before)
    if (asset->logic)
      follow_from_outside(project, asset, owner, name, new_name);
}
