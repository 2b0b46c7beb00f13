#include "editor/project/variables.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/mentions.h"
#include "editor/project/names.h"
#include "editor/project/scope.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/edit.h"

static void list_all(GArray *listed, const JwAsset *owner) {
  for (guint i = 0; i < owner->logic->variables->len; i++)
    g_array_append_vals(listed, &(JwListedVariable){owner->id, i}, 1);
}

static void list_lent(GArray *listed, const JwProject *project, const JwAsset *subgraph) {
  bool has_one_way = false;
  g_autoptr(GPtrArray) lenders = jw_subgraph_lenders(project, subgraph, &has_one_way);
  g_autoptr(GHashTable) met = jw_variables_index(subgraph->logic->variables);
  JW_EACH_POINTER (const JwAsset, lender, lenders)
    for (guint i = 0; i < lender->logic->variables->len; i++) {
      char *name = g_array_index(lender->logic->variables, JwVariable, i).name;
      if (g_hash_table_add(met, name) &&
          (has_one_way || jw_graph_uses_variable(subgraph->logic, name)))
        g_array_append_vals(listed, &(JwListedVariable){lender->id, i}, 1);
    }
}

GArray *jw_project_list_variables(const JwProject *project, const JwAsset *viewer) {
  GArray *listed = jw_array_new(sizeof(JwListedVariable), NULL);
  if (viewer && viewer->kind != JW_ASSET_GAME)
    list_all(listed, viewer);
  if (viewer && viewer->kind == JW_ASSET_SUBGRAPH)
    list_lent(listed, project, viewer);
  list_all(listed, jw_project_game(project));
  return listed;
}

static bool name_taken(const char *name, gconstpointer variables) {
  return jw_variables_find(variables, name) != NULL;
}

char *jw_project_add_variable(JwProject *project, int owner, const char *text) {
  g_autoptr(GArray) known = jw_project_variables_of(project, jw_project_asset(project, owner));
  g_autofree char *name = jw_name_clean(text);
  char *refusal = jw_shown_name_refusal(name, NULL, name_taken, known);
  if (!refusal)
    jw_variables_add(jw_project_edit_asset(project, owner)->logic->variables, name, 0);
  return refusal;
}

/* An instrument's are followed with the rest of its screen. */
static bool holds_a_variables_name(const JwMention *mention, gconstpointer unused) {
  return mention->kind == JW_NAMES_SHOWN_VARIABLE && !mention->setting;
}

/* Fields such as a Collectable's name a variable of the game or of a screen. */
static void follow_in_names(JwProject *project, const JwAsset *owner, const char *name,
                            const char *new_name) {
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(project);
  if (owner->kind == JW_ASSET_GAME || (owner->kind == JW_ASSET_SCREEN &&
                                       !jw_project_scope_has(scope, JW_NAMES_SHOWN_VARIABLE, name)))
    jw_project_replace_mentions(project, name, new_name, holds_a_variables_name, NULL);
}

char *jw_project_rename_variable(JwProject *project, int owner_id, const char *name,
                                 const char *text) {
  g_autoptr(JwProject) before = jw_project_copy(project);
  const JwAsset *owner = jw_project_asset(before, owner_id);
  g_autoptr(GArray) known = jw_project_variables_of(before, owner);
  g_autofree char *old_name = g_strdup(name), *new_name = jw_name_clean(text);
  char *refusal = jw_shown_name_refusal(new_name, old_name, name_taken, known);
  if (refusal || g_str_equal(old_name, new_name))
    return refusal;
  const JwAsset *confused = jw_project_would_confuse(before, owner, old_name, new_name);
  if (confused)
    return g_strdup_printf(
        _("“%s” already uses another variable called “%s”. Choose another name."), confused->name,
        new_name);
  jw_project_follow_variable(project, owner_id, old_name, new_name);
  g_autofree char *from = jw_behaviour_variable(owner->name, old_name);
  g_autofree char *to = jw_behaviour_variable(owner->name, new_name);
  g_autoptr(GArray) users = jw_behaviour_users(before, owner, true);
  JW_EACH (const int, user, users)
    jw_project_follow_variable(project, *user, from, to);
  follow_in_names(project, owner, old_name, new_name);
  return NULL;
}

/* False if its text does not fit the type. */
static bool convert(JwVariable *variable, JwValueType type) {
  g_autofree char *text = jw_variable_text(variable);
  bool were_words = variable->type <= JW_VALUE_TRUTH;
  variable->type = type;
  if (were_words && type <= JW_VALUE_TRUTH) {
    variable->value = type == JW_VALUE_TRUTH ? (variable->value != 0) * JW_ONE : variable->value;
    return true;
  }
  /* The 0 that a new variable starts with is not a text that anyone typed. */
  g_autofree char *fault = jw_variable_read(variable, were_words && !variable->value ? "" : text);
  return !fault;
}

/* Converts each holder's value to the type, or removes it if there is none. */
static void fit_values(JwProject *project, int owner, const char *name, const JwValueType *type) {
  g_autoptr(GPtrArray) all = jw_project_edit_values_of(project, owner);
  JW_EACH_POINTER (GArray, values, all) {
    JwVariable *value = jw_variables_find(values, name);
    if (value && (!type || !convert(value, *type)))
      jw_variables_remove(values, name);
  }
  const JwAsset *asset = jw_project_asset(project, owner);
  g_autofree char *full_name = jw_behaviour_variable(asset->name, name);
  g_autoptr(GArray) users = jw_behaviour_users(project, asset, false);
  JW_EACH (const int, user, users)
    fit_values(project, *user, full_name, type);
}

void jw_project_remove_variable(JwProject *project, int owner, const char *name) {
  g_autofree char *old_name = g_strdup(name);
  jw_variables_remove(jw_project_edit_asset(project, owner)->logic->variables, old_name);
  fit_values(project, owner, old_name, NULL);
}

void jw_project_set_variable_type(JwProject *project, int owner, const char *name,
                                  JwValueType type) {
  JwVariable *variable =
      jw_variables_find(jw_project_edit_asset(project, owner)->logic->variables, name);
  if (variable->type == type)
    return;
  if (jw_item_type(type) != JW_VALUE_TEXT)
    variable->names = JW_NAMES_NOTHING;
  jw_set_text(&variable->choices, NULL);
  if (!convert(variable, type))
    g_free(jw_variable_read(variable, ""));
  fit_values(project, owner, variable->name, &type);
}

void jw_project_set_variable_choices(JwProject *project, int owner, const char *name,
                                     const char *text) {
  JwVariable *variable =
      jw_variables_find(jw_project_edit_asset(project, owner)->logic->variables, name);
  g_free(variable->choices);
  variable->choices = jw_choices_tidy(text);
  if (!variable->choices)
    return;
  variable->names = JW_NAMES_NOTHING;
  if (!convert(variable, JW_VALUE_TEXT))
    g_free(jw_variable_read(variable, ""));
  jw_project_reread_values(project, owner, variable->name, true);
}
