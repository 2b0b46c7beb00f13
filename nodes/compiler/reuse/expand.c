#include "nodes/compiler/reuse/expand.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reuse/expander.h"
#include "nodes/compiler/wiring.h"

/* The one recursion, which goes no deeper than JW_DEEPEST_SUBGRAPH. */
static void expand(const JwUsage *usage);

static const JwNode *use_of(const JwUsage *usage) {
  bool is_used = usage->user && usage->source->kind == JW_NAMES_SUBGRAPH;
  return is_used ? jw_graph_node_at(usage->user->source->graph, usage->use) : NULL;
}

static bool has_port_nodes(const JwSource *source, int index) {
  return source->formulas[index] || source->subgraphs[index];
}

static void expand_subgraph(const JwUsage *user, int index, int first_port) {
  const JwSource *source = user->source->subgraphs[index];
  /* Saved games match variables by name, so this must not depend on the other uses. */
  g_autofree char *prefix = g_strdup_printf("%s%s#%d.", user->prefix, source->name,
                                            jw_graph_node_at(user->source->graph, index)->id);
  jw_variables_add_prefixed(user->out->graph->variables, prefix, source->graph->variables, NULL);
  expand(&(JwUsage){user->out, user->sources, source, user, source->variables, prefix, user->turn,
                    index, first_port});
}

static int copy_node(const JwUsage *usage, const JwNode *node, const JwOrigin *origin) {
  bool is_joined = jw_type_is_port(node->type) && !jw_node_is_named(node, "input") &&
                   (use_of(usage) || !jw_node_is_named(node, "flow-in"));
  JwNode *copy =
      jw_expansion_add(usage->out, origin, is_joined ? jw_joined_type(node->type) : node->type);
  copy->type_name = node->type_name;
  JW_EACH (const JwAttribute, attribute, node->attributes) {
    int index = jw_type_find_field(node->type, attribute->name);
    JwAttribute kept = {attribute->name};
    if (index >= 0 && jw_field_is_own_variable(&node->type->fields[index]))
      jw_usage_variable(usage, attribute->text, &kept.text);
    else
      kept.text = g_strdup(attribute->text);
    g_array_append_val(copy->attributes, kept);
  }
  return copy->id;
}

/* Gives whether an Input is given a value, which then takes the place of its default. */
static bool join_field(const JwUsage *usage, const JwNode *node, int id) {
  const JwNode *use = use_of(usage);
  for (int i = 0; use->type->fields[i].name; i++) {
    if (jw_made_type(use->type)->field_nodes[i] != node->id)
      continue;
    if (use->type->fields[i].kind == JW_FIELD_INPUT &&
        !jw_links_input(usage->user->source->links, usage->use, i) &&
        !jw_node_get(use, use->type->fields[i].name))
      return false;
    jw_expansion_wire(usage->out, jw_expansion_first_output(usage->out, usage->first_port + i),
                      jw_expansion_first_field(usage->out, id));
    return true;
  }
  return false;
}

static void join_output(const JwUsage *usage, const JwNode *node, int id) {
  const JwNodeType *type = use_of(usage)->type;
  int first = usage->first_port + jw_type_field_count(type);
  bool is_flow = jw_node_is(node, JW_ROLE_ACTION);
  for (int i = 0; type->outputs[i].name; i++)
    if (is_flow
            ? type->outputs[i].is_flow && g_str_equal(type->outputs[i].label, jw_port_label(node))
            : jw_made_type(type)->output_nodes[i] == node->id)
      jw_expansion_wire(usage->out, jw_expansion_first_output(usage->out, id),
                        jw_expansion_first_field(usage->out, first + i));
}

typedef struct {
  int id; /* In the expanded graph; for a Formula or a Subgraph, that of its first port. */
  bool is_given;
} Expanded;

static Expanded expand_node(const JwUsage *usage, int index) {
  const JwSource *source = usage->source;
  const JwNode *node = jw_graph_node_at(source->graph, index);
  if (jw_node_is_unbound(node) || jw_node_is_point(node) || source->dormant[index])
    return (Expanded){JW_NO_ID};
  const JwOrigin *origin = jw_usage_origin(usage, node);
  if (has_port_nodes(source, index)) {
    int first_port = jw_expansion_add_ports(usage->out, origin, node);
    (source->formulas[index] ? jw_expand_formula : expand_subgraph)(usage, index, first_port);
    return (Expanded){first_port};
  }
  int id = copy_node(usage, node, origin);
  if (!use_of(usage) || !jw_type_is_port(node->type))
    return (Expanded){id};
  if (jw_type_output_count(node->type))
    return (Expanded){id, join_field(usage, node, id)};
  join_output(usage, node, id);
  return (Expanded){id};
}

static void expand(const JwUsage *usage) {
  const JwSource *source = usage->source;
  JwExpansion *out = usage->out;
  g_autofree Expanded *nodes = g_new0(Expanded, source->graph->nodes->len + 1);
  for (int i = 0; i < (int)source->graph->nodes->len; i++)
    nodes[i] = expand_node(usage, i);
  g_autoptr(JwTypes) types = NULL;
  JW_EACH (const JwLink, link, source->links->all) {
    if (nodes[link->to].is_given || source->dormant[link->to] ||
        (source->dormant[link->from] && link->is_flow))
      continue;
    JwWire wire = g_array_index(source->graph->wires, JwWire, link->wire);
    wire.from = jw_port_pin(source->graph, (JwPort){link->from, true, link->output});
    wire.to = jw_port_pin(source->graph, (JwPort){link->to, false, link->field});
    wire.from.node = nodes[link->from].id;
    wire.to.node = nodes[link->to].id;
    if (source->dormant[link->from] && !types)
      types = jw_types_new(source->links, usage->sources->scope);
    if (source->dormant[link->from])
      wire.from.node = jw_expand_blank(usage, types, link);
    else if (has_port_nodes(source, link->from))
      wire.from.node +=
          jw_type_field_count(jw_graph_node_at(source->graph, link->from)->type) + link->output;
    if (has_port_nodes(source, link->to))
      wire.to.node += link->field;
    g_array_append_val(out->graph->wires, wire);
    g_array_append_vals(out->wire_origins, &(int){(int)link->wire}, 1);
  }
}

static void report_unknown_behaviour(const JwSources *sources, JwPlace place,
                                     const JwBehaviourUse *use) {
  place.fix = use->is_built_in ? JW_FIX_ADD_BEHAVIOUR : JW_FIX_NONE;
  g_autofree char *advice =
      use->is_built_in
          ? g_strdup(_("Add the built-in one, in the editor or with jumpwire add-behaviour."))
          : jw_scope_advice(sources->scope, JW_NAMES_BEHAVIOUR, use->name,
                            _("Add it, or take it off this type."));
  jw_problems_add(sources->problems, JW_ERROR, place, _("There is no behaviour “%s”. %s"),
                  use->name, advice);
}

static void report_need(const JwSources *sources, JwPlace place, const JwBehaviourUse *use) {
  place.fix = JW_FIX_ADD_BEHAVIOUR;
  jw_problems_add(sources->problems, JW_ERROR, place,
                  _("The behaviour “%s” needs “%s”, which “%s” lacks. Attach that too, or correct "
                    "the behaviour's list of needs."),
                  use->name, use->lacks, sources->scope->name);
}

/* Lists the sources of the scope's behaviours, in order. False if they cannot be expanded. */
static bool find_behaviours(JwSources *sources, const JwSource *owner, GPtrArray *found) {
  const JwScope *scope = sources->scope;
  gint64 size = owner->inner_size;
  for (guint i = 0; !scope->kind && scope->behaviours && i < scope->behaviours->len; i++) {
    const JwBehaviourUse *use = &g_array_index(scope->behaviours, JwBehaviourUse, i);
    JwPlace place = jw_place(use->line, owner->asset, JW_NO_ID);
    place.part = use->id;
    int asset = JW_NO_ID;
    const JwGraph *graph = jw_scope_behaviour(scope, use->name, &asset);
    if (!graph) {
      report_unknown_behaviour(sources, place, use);
    } else if (use->lacks) {
      report_need(sources, place, use);
    } else if (g_hash_table_contains(sources->by_graph, graph)) {
      jw_problems_add(sources->problems, JW_ERROR, place,
                      _("The behaviour “%s” is attached twice. Take one off."), use->name);
    } else {
      const JwSource *source = jw_sources_add(sources, graph, JW_NAMES_BEHAVIOUR, use->name, asset);
      if (!source)
        return false;
      if ((size += source->size) > JW_MOST_BROUGHT_IN) {
        g_autofree char *culprit = g_strdup_printf(_("The behaviour “%s”"), use->name);
        jw_sources_report_size(sources, place, culprit);
        return false;
      }
      g_ptr_array_add(found, (gpointer)source);
    }
  }
  return true;
}

/* A name with a dot in it can be one that a behaviour's variable is given. */
static void check_names(const JwGraph *expanded, const JwSource *owner, GArray *problems) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  JW_EACH (const JwVariable, variable, expanded->variables)
    if (!g_hash_table_add(names, variable->name))
      jw_problems_add(problems, JW_ERROR, jw_place(variable->line, owner->asset, JW_NO_ID),
                      _("Two variables are called “%s” here, as a behaviour's have its name and a "
                        "dot before theirs. Rename one."),
                      variable->name);
}

bool jw_can_expand(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems) {
  g_autoptr(JwSources) sources = jw_sources_new(scope, problems);
  g_autoptr(GPtrArray) behaviours = g_ptr_array_new();
  const JwSource *owner = jw_sources_add(sources, graph, scope->kind, scope->name, asset);
  return owner && find_behaviours(sources, owner, behaviours);
}

JwExpansion *jw_expand(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems) {
  g_autoptr(JwSources) sources = jw_sources_new(scope, problems);
  g_autoptr(GPtrArray) behaviours = g_ptr_array_new();
  const JwSource *owner = jw_sources_add(sources, graph, scope->kind, scope->name, asset);
  if (!owner || !find_behaviours(sources, owner, behaviours))
    return NULL;

  JwExpansion *out = g_new(JwExpansion, 1);
  *out = (JwExpansion){jw_graph_new(), g_ptr_array_new_with_free_func(g_free),
                       jw_array_new(sizeof(int), NULL)};
  g_autoptr(GArray) variables = jw_scope_variables(graph, scope);
  g_autoptr(GHashTable) index = jw_variables_index(variables);
  JW_EACH (const JwVariable, variable, variables)
    jw_variables_add_copy(out->graph->variables, variable);
  JwUsage own = {out, sources, owner, NULL, index, "", behaviours->len};
  for (guint turn = 0; turn < behaviours->len; turn++) {
    const JwSource *source = behaviours->pdata[turn];
    g_autofree char *prefix = g_strconcat(source->name, ".", NULL);
    expand(&(JwUsage){out, sources, source, &own, source->variables, prefix, turn});
  }
  expand(&own);
  if (out->graph->variables->len > graph->variables->len)
    check_names(out->graph, owner, problems);
  return out;
}
