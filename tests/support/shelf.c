#include "tests/support/shelf.h"

#include "tests/support/expect.h"
static const GPtrArray *list_names(const JwScope *scope, JwNames kind) {
  bool is_graph = kind == JW_NAMES_SUBGRAPH || kind == JW_NAMES_BEHAVIOUR;
  return is_graph ? ((const Shelf *)scope)->names : NULL;
}

static const JwGraph *find_graph(const JwScope *scope, JwNames kind, const char *name, int *asset) {
  const Shelf *shelf = (const Shelf *)scope;
  guint index = 0;
  if (!list_names(scope, kind) ||
      !g_ptr_array_find_with_equal_func(shelf->names, name, g_str_equal, &index))
    return NULL;
  *asset = FIRST_SHELF_ASSET + (int)index;
  return shelf->graphs->pdata[index];
}

Shelf *shelf_new(void) {
  Shelf *shelf = g_new(Shelf, 1);
  *shelf = (Shelf){{.names = list_names, .graph = find_graph},
                   g_ptr_array_new_with_free_func(g_free),
                   g_ptr_array_new_with_free_func((GDestroyNotify)jw_graph_free),
                   jw_array_new(sizeof(JwBehaviourUse), NULL)};
  return shelf;
}

void shelf_free(Shelf *shelf) {
  g_ptr_array_unref(shelf->names);
  g_ptr_array_unref(shelf->graphs);
  g_array_unref(shelf->uses);
  g_free(shelf);
}

JwGraph *shelf_add(Shelf *shelf, const char *name, JwGraph *graph) {
  g_ptr_array_add(shelf->names, g_strdup(name));
  g_ptr_array_add(shelf->graphs, graph);
  return graph;
}

void shelf_attach(Shelf *shelf, const char *names) {
  g_array_set_size(shelf->uses, 0);
  g_auto(GStrv) list = g_strsplit(names, " ", -1);
  for (int i = 0; list[i]; i++)
    g_array_append_vals(shelf->uses, &(JwBehaviourUse){lasting(list[i]), .line = 50 + i}, 1);
  shelf->scope.behaviours = shelf->uses;
}
