#include "editor/help/examples.h"

#include <gio/gio.h>

#include "editor/drawing/layout.h"
#include "editor/project/reader.h"
#include "editor/project/scope.h"
#include "editor/project/subgraphs.h"
#include "editor/project/translate.h"
#include "nodes/compiler/edit.h"

/* Made by data/embed.sh. */
GResource *jw_node_examples_get_resource(void);

static struct {
  JwProject *english, *translated;
  JwProjectScope *scope;
  GArray *examples;
} shelf;

static JwProject *read_file(void) {
  g_autoptr(GBytes) bytes = g_resource_lookup_data(jw_node_examples_get_resource(),
                                                   "/node_examples/examples.jumpwire", 0, NULL);
  g_auto(JwReading) reading = jw_read_game(bytes);
  JW_EACH (const JwProblem, problem, reading.problems)
    g_critical("Examples, line %d: %s", problem->place.line, problem->message);
  return g_steal_pointer(&reading.project);
}

JwProject *jw_example_file(const JwExample *example) {
  JwProject *file = jw_project_copy(shelf.translated);
  GPtrArray *all = file->assets[JW_ASSET_BEHAVIOUR];
  const char *const *needs = (const char *const *)example->asset->needs;
  for (guint i = all->len; i-- > 0;) {
    const JwAsset *other = all->pdata[i];
    if (other != example->asset && !(needs && g_strv_contains(needs, other->name)))
      g_ptr_array_remove_index(all, i);
  }
  return file;
}

static const JwNode *note_of(const JwAsset *example) {
  return jw_graph_node_at(example->logic, (int)example->logic->nodes->len - 1);
}

const GArray *jw_examples(void) {
  if (shelf.examples)
    return shelf.examples;
  shelf.english = read_file();
  shelf.translated = jw_project_copy(shelf.english);
  jw_project_translate(shelf.translated);
  shelf.scope = jw_project_scope_new(shelf.translated);
  shelf.examples = jw_array_new(sizeof(JwExample), NULL);
  JW_EACH_POINTER (const JwAsset, asset, shelf.translated->assets[JW_ASSET_BEHAVIOUR]) {
    const char *note = jw_node_get(note_of(asset), "text");
    size_t first_line = strcspn(note, "\n");
    JwExample example = {asset, g_strndup(note, first_line),
                         note + first_line + (note[first_line] != '\0'), asset->help};
    g_array_append_val(shelf.examples, example);
  }
  return shelf.examples;
}

const JwExample *jw_example_named(const char *name) {
  const GArray *examples = jw_examples();
  JW_EACH (const JwExample, example, examples)
    if (g_str_equal(example->asset->name, name))
      return example;
  return NULL;
}

static bool has_node(const JwGraph *graph, const JwNodeType *type) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (g_str_equal(node->type_name, type->name))
      return true;
  return false;
}

/* The example itself, or one of its subgraphs, or NULL. */
static const JwAsset *holder_of(const JwExample *example, const JwNodeType *type) {
  if (has_node(example->asset->logic, type))
    return example->asset;
  g_autoptr(GPtrArray) subgraphs = jw_subgraphs_within(shelf.translated, example->asset);
  JW_EACH_POINTER (const JwAsset, subgraph, subgraphs)
    if (has_node(subgraph->logic, type))
      return subgraph;
  return NULL;
}

static bool has_phrase(const char *text, const char *phrase) {
  for (const char *at = text + 1; (at = strstr(at, phrase)); at++)
    if (!g_ascii_isalpha(at[-1]) && !g_ascii_isalpha(at[strlen(phrase)]))
      return true;
  return false;
}

bool jw_example_explains(const JwExample *example, const JwNodeType *type) {
  const JwAsset *english = jw_project_asset(shelf.english, example->asset->id);
  /* A Formula or a Subgraph on a canvas has a type and a label of its own. */
  return has_phrase(strchr(jw_node_get(note_of(english), "text"), '\n'),
                    jw_catalogue_find(type->name)->label) &&
         holder_of(example, type);
}

static guint burden_of(const JwExample *example) {
  enum { OF_A_NEED = 4, OF_NO_READY_FLOW = 1000 };
  return example->asset->logic->nodes->len + (example->asset->needs ? OF_A_NEED : 0) +
         (example->words ? 0 : OF_NO_READY_FLOW);
}

const JwExample *jw_example_for(const JwNodeType *type) {
  const GArray *examples = jw_examples();
  const JwExample *best = NULL;
  JW_EACH (const JwExample, example, examples)
    if ((!best || burden_of(example) < burden_of(best)) && jw_example_explains(example, type))
      best = example;
  return best;
}

JwGraph *jw_example_graph(const JwExample *example, const JwNodeType *type, const JwScope **scope) {
  const JwAsset *holder = type ? holder_of(example, type) : example->asset;
  JwGraph *graph = jw_graph_copy(holder->logic);
  if (holder == example->asset && !(type && type->role == JW_ROLE_NOTE))
    g_array_set_size(graph->nodes, graph->nodes->len - 1);
  jw_layout_graph(graph);
  *scope = jw_project_scope_for(shelf.scope, holder->id);
  return graph;
}
