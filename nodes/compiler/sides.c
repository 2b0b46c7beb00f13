#include "nodes/compiler/sides.h"

#include <glib/gi18n.h>

#include "runtime/core/sweep.h"

/* Each pass follows sides through one more variable. */
enum { PASSES = 3 };

struct JwSides {
  const JwGraph *graph;
  bool *fed;             /* For each node, whether sides are wired into it. */
  GHashTable *variables; /* The names of those that are set from sides. */
};

static bool keeps_sides(const JwNode *node) {
  for (int i = 0; i < jw_type_field_count(node->type); i++)
    if (node->type->fields[i].choices &&
        jw_node_choice(node, node->type->fields[i].name)->keeps_sides)
      return true;
  return false;
}

JwSides *jw_sides_new(const JwLinks *links) {
  const JwGraph *graph = links->graph;
  JwSides *sides = g_new(JwSides, 1);
  *sides = (JwSides){graph, g_new0(bool, graph->nodes->len + 1),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  for (int pass = 0; pass < PASSES; pass++) {
    guint known = g_hash_table_size(sides->variables);
    JW_EACH (const int, index, links->order) {
      const JwNode *node = jw_graph_node_at(graph, *index);
      const char *variable = jw_node_get(node, "variable");
      if (variable && sides->fed[*index] && g_str_equal(node->type_name, "set-variable"))
        g_hash_table_add(sides->variables, g_strdup(variable));
      bool gives_sides = (variable && jw_sides_in_variable(sides, variable)) ||
                         (sides->fed[*index] && (keeps_sides(node) || jw_node_is_point(node)));
      JW_EACH_LINK_FROM (link, links, *index)
        if (!link->is_flow && (gives_sides || node->type->outputs[link->output].is_sides))
          sides->fed[link->to] = true;
    }
    if (g_hash_table_size(sides->variables) == known)
      break;
  }
  return sides;
}

void jw_sides_free(JwSides *sides) {
  g_free(sides->fed);
  g_hash_table_unref(sides->variables);
  g_free(sides);
}

bool jw_sides_in_node(const JwSides *sides, int node) {
  const JwNode *fed = jw_graph_node_at(sides->graph, node);
  return sides->fed[node] && (fed->type->compares_inputs || keeps_sides(fed));
}

bool jw_sides_in_variable(const JwSides *sides, const char *name) {
  return g_hash_table_contains(sides->variables, name);
}

const char *jw_sides_name(int bit) {
  static const char *const names[] = {N_("up"), N_("down"), N_("left"), N_("right")};
  return _(names[bit]);
}

char *jw_sides_words(JwNumber number) {
  if (number < 0 || number > JW_FACES_ALL * JW_ONE || number % JW_ONE)
    return NULL;
  GString *words = g_string_new(number ? NULL : _("none"));
  for (int bit = 0; bit < 4; bit++)
    if (jw_number_whole(number) & 1 << bit)
      g_string_append_printf(words, "%s%s", words->len ? ", " : "", jw_sides_name(bit));
  return g_string_free(words, FALSE);
}
