#include "nodes/compiler/reuse/sources.h"

#include <glib/gi18n.h>

#include "nodes/compiler/disabled.h"
#include "nodes/compiler/reuse/expand.h"
#include "nodes/compiler/words.h"

static void clear_source(gpointer data) {
  JwSource *source = data;
  for (guint i = 0; i < source->graph->nodes->len; i++)
    g_clear_pointer(&source->formulas[i], jw_formula_free);
  g_free((gpointer)source->formulas);
  g_free((gpointer)source->subgraphs);
  g_hash_table_unref(source->variables);
  jw_links_free(source->links);
  g_free(source->dormant);
  g_clear_pointer(&source->copy, jw_graph_free);
}

static void release_source(gpointer source) {
  g_rc_box_release_full(source, clear_source);
}

GHashTable *jw_source_table_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, release_source);
}

JwSources *jw_sources_new(const JwScope *scope, GArray *problems) {
  JwSources *sources = g_new(JwSources, 1);
  *sources = (JwSources){scope, problems, jw_source_table_new(), g_ptr_array_new()};
  return sources;
}

void jw_sources_free(JwSources *sources) {
  g_hash_table_unref(sources->by_graph);
  g_ptr_array_unref(sources->path);
  g_free(sources);
}

static const JwNode *current(const JwSource *source) {
  return jw_graph_node_at(source->graph, source->at);
}

static JwPlace current_place(const JwSource *source) {
  return jw_place(current(source)->line, source->asset, current(source)->id);
}

/* Of the node that is being looked at. The message starts with its name. */
G_GNUC_PRINTF(4, 5)
static void report(const JwSources *sources, const JwSource *source, JwSeverity severity,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *rest = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *name = jw_node_describe(current(source));
  jw_problems_add(sources->problems, severity, current_place(source), "%s %s", name, rest);
}

void jw_sources_report_size(const JwSources *sources, JwPlace place, const char *culprit) {
  jw_problems_add(sources->problems, JW_ERROR, place,
                  _("%s takes this logic past the limit of %d nodes from subgraphs and behaviours, "
                    "which count again for each use. Use a loop in place of many copies."),
                  culprit, JW_MOST_BROUGHT_IN);
}

/* It is told from the same member wherever it is entered, so that it is listed once. */
static void report_circle(const JwSources *sources, const JwSource *again) {
  guint start = 0;
  g_ptr_array_find(sources->path, again, &start);
  const JwSource *const *circle = (const JwSource *const *)sources->path->pdata + start;
  guint count = sources->path->len - start, first = 0;
  for (guint i = 0; i < count; i++)
    if (circle[i]->asset < circle[first]->asset)
      first = i;
  /* A graph's name is the label of the node that leads to it. */
  g_autoptr(GString) names = g_string_new(NULL);
  g_string_printf(names, "“%s”", current(circle[(first ? first : count) - 1])->type->label);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(names, " → “%s”", current(circle[(first + i) % count])->type->label);
  report(sources, circle[first], JW_ERROR,
         _("makes a subgraph use itself: %s. Remove one of those uses, and use a loop instead."),
         names->str);
}

static void check_attributes(const JwSources *sources, const JwSource *source) {
  const JwNode *node = current(source);
  JW_EACH (const JwAttribute, attribute, node->attributes) {
    if (jw_type_find_field(node->type, attribute->name) >= 0 ||
        (g_str_equal(attribute->name, JW_DISABLED) && jw_node_can_be_disabled(node)))
      continue;
    JwNearest search = {attribute->name};
    for (const JwField *field = node->type->fields; field->name; field++)
      jw_nearest_offer(&search, field->name);
    g_autofree char *advice = jw_nearest_advice(&search, _("Remove it from the file."));
    report(sources, source, JW_WARNING, _("has no port “%s”, so that value is not used. %s"),
           attribute->name, advice);
  }
}

static void report_unbound(const JwSources *sources, const JwSource *source) {
  const char *name = jw_node_get(current(source), "subgraph");
  if (!name) {
    report(sources, source, JW_ERROR, "%s", _("has no subgraph. Choose one for it."));
    return;
  }
  JwNames searched =
      sources->problems->len < JW_MOST_NODES_ADVISED ? JW_NAMES_SUBGRAPH : JW_NAMES_NOTHING;
  g_autofree char *advice =
      jw_scope_advice(sources->scope, searched, name, _("Add the subgraph, or choose another."));
  report(sources, source, JW_ERROR, _("uses the unknown subgraph “%s”. %s"), name, advice);
}

/* `seen` holds the labels of the ports so far, on the left and on the right. */
static void check_port(const JwSources *sources, const JwSource *source, GHashTable *seen[2],
                       int counts[2]) {
  const JwNode *node = current(source);
  if (source->kind != JW_NAMES_SUBGRAPH) {
    report(sources, source, JW_ERROR, "%s",
           _("makes a port, so it works only in a subgraph. Move it into one, or remove it."));
    return;
  }
  bool is_exit = jw_node_is_named(node, "flow-out");
  int side = is_exit || jw_node_is_named(node, "output");
  char *key = g_strconcat(node->type_name, " ", jw_port_label(node), NULL);
  bool is_first = g_hash_table_add(seen[side], key);
  if (!is_first && !is_exit)
    report(sources, source, JW_SLIP,
           _("is the second to be called “%s”, so their ports look alike. Rename one."),
           jw_port_label(node));
  if ((is_first || !is_exit) && ++counts[side] == JW_MOST_PORTS + 1)
    report(sources, source, JW_ERROR,
           _("is past the limit of %d ports on one side of a subgraph. Pass some values in a list "
             "or in variables."),
           JW_MOST_PORTS);
}

static JwSource *find_source(const JwSources *sources, const JwGraph *graph) {
  JwSource *source = g_hash_table_lookup(sources->by_graph, graph);
  GHashTable *shared = sources->scope->faultless_sources;
  if (!source && shared && (source = g_hash_table_lookup(shared, graph)))
    g_hash_table_insert(sources->by_graph, (gpointer)graph, g_rc_box_acquire(source));
  return source;
}

static bool measure_subgraph(JwSources *sources, JwSource *source) {
  const JwNode *node = current(source);
  int asset = JW_NO_ID;
  const JwGraph *graph = jw_node_subgraph(node, sources->scope, &asset);
  const JwSource *known = find_source(sources, graph);
  if (known && known->at >= 0) {
    report_circle(sources, known);
    return false;
  }
  const JwSource *outermost = sources->path->pdata[0];
  int depth = (int)sources->path->len + (outermost->kind == JW_NAMES_SUBGRAPH);
  if (depth + (known ? known->height : 0) > JW_DEEPEST_SUBGRAPH) {
    report(sources, outermost, JW_ERROR,
           _("has subgraphs inside subgraphs more than the limit of %d deep. Move the nodes of one "
             "into the subgraph that uses it."),
           JW_DEEPEST_SUBGRAPH);
    return false;
  }
  const JwSource *inner =
      jw_sources_add(sources, graph, JW_NAMES_SUBGRAPH, node->type->label, asset);
  if (!inner)
    return false;
  source->subgraphs[source->at] = inner;
  source->is_faultless &= inner->is_faultless;
  source->height = MAX(source->height, inner->height + 1);
  source->size += inner->size;
  source->inner_size += inner->size;
  if (source->inner_size <= JW_MOST_BROUGHT_IN)
    return true;
  g_autofree char *name = jw_node_describe(node);
  jw_sources_report_size(sources, current_place(source), name);
  return false;
}

static void measure_formula(const JwSources *sources, JwSource *source) {
  JwFormula *formula = jw_formula_read(jw_node_get(current(source), "formula"));
  source->formulas[source->at] = formula;
  source->size += formula->steps->len;
  if (formula->fault)
    report(sources, source, JW_ERROR, "%s", formula->fault);
}

static bool measure(JwSources *sources, JwSource *source) {
  g_autoptr(GHashTable) left = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) right = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  int counts[2] = {0};
  source->size = (gint64)source->graph->nodes->len + source->graph->variables->len;
  for (source->at = 0; source->at < (int)source->graph->nodes->len; source->at++) {
    const JwNode *node = current(source);
    if (jw_type_is_port(node->type)) {
      check_port(sources, source, (GHashTable *[]){left, right}, counts);
    } else if (source->dormant[source->at]) {
      continue;
    } else if (jw_node_is_unbound(node)) {
      report_unbound(sources, source);
    } else if (jw_node_is_named(node, "formula")) {
      source->size += jw_type_field_count(node->type);
      measure_formula(sources, source);
    } else if (jw_node_is_named(node, "subgraph")) {
      source->size += jw_type_field_count(node->type) - 1 + jw_type_output_count(node->type);
      check_attributes(sources, source);
      if (!measure_subgraph(sources, source))
        return false;
    }
  }
  source->at = -1;
  return true;
}

/* A disabled flow may have faulty wires. */
static void link_source(const JwSources *sources, JwSource *source) {
  g_autoptr(GArray) faults = jw_problems_new();
  source->links = jw_links_new_direct(source->graph, source->asset, faults);
  source->dormant = jw_links_dormant(source->links);
  JW_EACH (const JwProblem, fault, faults) {
    int index = jw_graph_node_index(source->graph, fault->place.item);
    if (index < 0 || !source->dormant[index])
      jw_problems_add(sources->problems, fault->severity, fault->place, "%s", fault->message);
  }
}

const JwSource *jw_sources_add(JwSources *sources, const JwGraph *graph, JwNames kind,
                               const char *name, int asset) {
  JwSource *source = find_source(sources, graph);
  if (source)
    return source;
  guint problems_before = sources->problems->len;
  source = g_rc_box_new(JwSource);
  *source = (JwSource){kind, jw_words_intern(name), asset, graph, .is_faultless = true};
  g_hash_table_insert(sources->by_graph, (gpointer)graph, source);
  if (!jw_graph_is_bound(graph, sources->scope)) {
    source->graph = source->copy = jw_graph_copy(graph);
    jw_graph_bind(source->copy, sources->scope);
  }
  link_source(sources, source);
  source->variables = jw_variables_index(source->graph->variables);
  source->formulas = g_new0(JwFormula *, graph->nodes->len + 1);
  source->subgraphs = g_new0(const JwSource *, graph->nodes->len + 1);
  g_ptr_array_add(sources->path, source);
  bool fits = measure(sources, source);
  g_ptr_array_set_size(sources->path, (int)sources->path->len - 1);
  source->is_faultless &= sources->problems->len == problems_before;
  if (kind && source->is_faultless && sources->scope->faultless_sources)
    g_hash_table_insert(sources->scope->faultless_sources, (gpointer)graph,
                        g_rc_box_acquire(source));
  return fits ? source : NULL;
}
