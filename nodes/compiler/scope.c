#include "nodes/compiler/scope.h"

#include "nodes/compiler/words.h"

const JwGraph *jw_scope_behaviour(const JwScope *scope, const char *name, int *asset) {
  return name && scope->graph ? scope->graph(scope, JW_NAMES_BEHAVIOUR, name, asset) : NULL;
}

GArray *jw_scope_variables(const JwGraph *graph, const JwScope *scope) {
  GArray *variables = jw_variables_copy(graph->variables);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; scope && scope->behaviours && i < scope->behaviours->len; i++) {
    const JwBehaviourUse *use = &g_array_index(scope->behaviours, JwBehaviourUse, i);
    int asset = JW_NO_ID;
    const JwGraph *behaviour = jw_scope_behaviour(scope, use->name, &asset);
    if (!behaviour || !g_hash_table_add(seen, (gpointer)behaviour))
      continue;
    g_autofree char *prefix = g_strconcat(use->name, ".", NULL);
    jw_variables_add_prefixed(variables, prefix, behaviour->variables, use->values);
  }
  return variables;
}

static const GPtrArray *names_of(const JwScope *scope, JwNames kind) {
  return kind && scope->names ? scope->names(scope, kind) : NULL;
}

const char *jw_scope_find_name(const JwScope *scope, JwNames kind, const char *name) {
  const GPtrArray *names = kind < JW_NAMES_FIRST_MADE_UP ? names_of(scope, kind) : NULL;
  bool is_control = kind == JW_NAMES_KEY || kind == JW_NAMES_PAD_BUTTON || kind == JW_NAMES_ACTION;
  if (names && scope->has_name && !is_control)
    return scope->has_name(scope, kind, name) ? name : NULL;
  if (!names || g_ptr_array_find_with_equal_func((GPtrArray *)names, name, g_str_equal, NULL))
    return name;
  if (is_control)
    JW_EACH_POINTER (const char, known, names)
      if (!g_ascii_strcasecmp(known, name))
        return known;
  return NULL;
}

char *jw_scope_advice(const JwScope *scope, JwNames kind, const char *name, const char *otherwise) {
  const GPtrArray *names = names_of(scope, kind);
  JwNearest search = {name};
  for (guint i = 0; names && i < MIN(names->len, JW_MOST_NAMES_SEARCHED); i++)
    jw_nearest_offer(&search, names->pdata[i]);
  return jw_nearest_advice(&search, otherwise);
}
