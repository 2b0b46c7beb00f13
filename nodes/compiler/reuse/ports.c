/* The part of ports.h that makes types. */
#include "nodes/compiler/reuse/ports.h"

#include <glib/gi18n.h>

#include "nodes/catalogue/reuse.h"
#include "nodes/compiler/literal.h"

bool jw_type_is_port(const JwNodeType *type) {
  static const char *const names[] = {"flow-in", "flow-out", "input", "output", NULL};
  return type && type->category == JW_CATEGORY_REUSE && g_strv_contains(names, type->name);
}

static const JwField *field_named(const JwNodeType *type, const char *name) {
  return &type->fields[jw_type_find_field(type, name)];
}

const char *jw_port_label(const JwNode *node) {
  const char *name = jw_node_get(node, "name");
  return name ? name : field_named(node->type, "name")->text;
}

static bool is_label_taken(const JwGraph *graph, const JwNode *node, const char *label) {
  JW_EACH (const JwNode, other, graph->nodes)
    if (other != node && other->type_name == node->type_name &&
        g_str_equal(jw_port_label(other), label))
      return true;
  return false;
}

void jw_graph_name_port(const JwGraph *graph, JwNode *node, const char *label) {
  g_autofree char *name = g_strdup(label);
  for (int count = 2; is_label_taken(graph, node, name); count++) {
    g_free(name);
    name = g_strdup_printf("%s %d", label, count);
  }
  jw_node_set(node, "name", name);
}

static const JwNodeType *formula_type(const JwNode *node) {
  g_autoptr(JwFormula) formula = jw_formula_read(jw_node_get(node, "formula"));
  JwDraftType draft;
  jw_made_start(&draft, jw_type_named("formula"));
  JW_EACH_POINTER (const char, name, formula->names)
    jw_made_add_field(
        &draft,
        (JwField){
            NULL, name,
            N_("With no wire and no number, it is the variable of this name if there is one."),
            JW_FIELD_INPUT, .when_unset = N_("by name")});
  return jw_made_finish(&draft);
}

int jw_formula_field(const JwNode *node, const char *name) {
  for (int i = 1; i < jw_type_field_count(node->type); i++)
    if (g_str_equal(node->type->fields[i].label, name))
      return i;
  return -1;
}

#define KIND_FIELD(name, label, ...) {name, __VA_ARGS__},
static const JwField KINDS[] = {JW_PORT_KINDS(KIND_FIELD)};

const char *jw_port_kind(const JwField *field) {
  const JwField *best = NULL;
  for (const JwField *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++)
    if (kind->type == field->type &&
        (!best || (kind->names == field->names && kind->is_colour == field->is_colour)))
      best = kind;
  return best ? best->name : field->type & JW_LIST_OF ? "list-of-numbers" : "number";
}

/* JW_SELF will not do, as the value may be kept or compared. */
static void compile_object_input(JwEmitter *emitter) {
  jw_emit_output(emitter, "value",
                 jw_emit_is_set(emitter, "default")
                     ? jw_emit_field(emitter, "default")
                     : jw_emit_extra_call(emitter, "this-object", (JwOperand[]){0}));
}

/* Of an Input or an Output. */
static const JwNodeType *type_of_kind(const JwNode *node) {
  const JwField *kind = &KINDS[jw_number_whole(jw_node_number(node, "kind"))];
  bool is_input = jw_node_is_named(node, "input");
  JwDraftType draft;
  jw_made_start(&draft, jw_type_named(node->type_name));
  for (JwField *field = draft.fields; field->name; field++)
    if (field->kind == JW_FIELD_INPUT) {
      field->type = kind->type;
      field->names = kind->names;
      field->is_colour = kind->is_colour;
      if (kind->type == JW_VALUE_OBJECT)
        field->when_unset = is_input ? N_("this") : N_("nothing");
    }
  if (is_input && kind->type == JW_VALUE_OBJECT)
    draft.made.type.compile = compile_object_input;
  draft.outputs[0].type = kind->type;
  return jw_made_finish(&draft);
}

void jw_node_refit(JwNode *node, const char *field) {
  if (g_str_equal(field, "formula") && jw_node_is_named(node, "formula"))
    node->type = formula_type(node);
  else if (g_str_equal(field, "kind") &&
           (jw_node_is_named(node, "input") || jw_node_is_named(node, "output")))
    node->type = type_of_kind(node);
}

bool jw_node_is_unbound(const JwNode *node) {
  return jw_node_is_named(node, "subgraph") && node->type == jw_type_named("subgraph");
}

const JwGraph *jw_node_subgraph(const JwNode *node, const JwScope *scope, int *asset) {
  const char *name = jw_node_is_named(node, "subgraph") ? jw_node_get(node, "subgraph") : NULL;
  return name && scope && scope->graph ? scope->graph(scope, JW_NAMES_SUBGRAPH, name, asset) : NULL;
}

static int by_order(gconstpointer a, gconstpointer b) {
  return jw_compare(jw_node_number(*(const JwNode *const *)a, "order"),
                    jw_node_number(*(const JwNode *const *)b, "order"));
}

static GPtrArray *nodes_named(const JwGraph *graph, const char *type_name) {
  GPtrArray *nodes = g_ptr_array_new();
  JW_EACH (JwNode, node, graph->nodes)
    if (jw_node_is_named(node, type_name))
      g_ptr_array_add(nodes, node);
  g_ptr_array_sort(nodes, by_order); /* The sort is stable, so equal orders stay by id. */
  return nodes;
}

static const char *help_of(const JwNode *node, const char *otherwise) {
  const char *help = jw_node_get(node, "help");
  return help ? help : otherwise;
}

static JwField field_for_input(const JwGraph *subgraph, const JwNode *input) {
  JwField field = *field_named(input->type, "default");
  field.name = NULL;
  field.label = jw_port_label(input);
  field.help = help_of(input, N_("A value for the subgraph to use."));
  field.fallback = jw_node_number(input, "default");
  if (!jw_value_is_numeric(field.type))
    field.text = jw_node_get(input, "default");
  if (field.text)
    field.when_unset = NULL;
  JW_EACH (const JwWire, wire, subgraph->wires)
    if (wire->to.node == input->id)
      field.when_unset = N_("usual");
  return field;
}

static void add_fields(JwDraftType *draft, const JwGraph *subgraph) {
  JwField setting = draft->fields[0];
  draft->fields[0] = (JwField){0};
  g_autoptr(GPtrArray) flows = nodes_named(subgraph, "flow-in");
  g_autoptr(GPtrArray) inputs = nodes_named(subgraph, "input");
  g_ptr_array_set_size(flows, (int)MIN(flows->len, JW_MOST_PORTS));
  g_ptr_array_set_size(inputs, (int)MIN(inputs->len, JW_MOST_PORTS - flows->len));
  JW_EACH_POINTER (const JwNode, node, flows) {
    JwField field = {NULL, jw_port_label(node),
                     help_of(node, N_("Wire a flow here to take it into the subgraph.")),
                     JW_FIELD_FLOW};
    draft->made.field_nodes[jw_made_add_field(draft, field)] = node->id;
    draft->made.type.role = JW_ROLE_ACTION;
  }
  draft->made.field_nodes[jw_made_add_field(draft, setting)] = JW_NO_ID;
  JW_EACH_POINTER (const JwNode, node, inputs)
    draft->made.field_nodes[jw_made_add_field(draft, field_for_input(subgraph, node))] = node->id;
}

static void add_output(JwDraftType *draft, const JwNode *node, JwOutput output) {
  output.label = jw_port_label(node);
  int count = jw_type_output_count(&draft->made.type);
  /* Flow Outs of one name are one port, so that a subgraph can be left from many places. */
  for (int i = 0; output.is_flow && i < count; i++)
    if (g_str_equal(draft->outputs[i].label, output.label))
      return;
  if (count < JW_MOST_PORTS)
    draft->made.output_nodes[jw_made_add_output(draft, output)] = node->id;
}

const JwNodeType *jw_subgraph_type(const char *name, const JwGraph *subgraph, int asset) {
  JwDraftType draft;
  jw_made_start(&draft, jw_type_named("subgraph"));
  draft.made.type.label = name;
  draft.made.asset = asset;
  add_fields(&draft, subgraph);
  g_autoptr(GPtrArray) flows = nodes_named(subgraph, "flow-out");
  g_autoptr(GPtrArray) outputs = nodes_named(subgraph, "output");
  JW_EACH_POINTER (const JwNode, node, flows) {
    add_output(&draft, node,
               (JwOutput){.help = help_of(node, N_("The flow goes on from here when it leaves "
                                                   "the subgraph.")),
                          .is_flow = true});
    draft.made.type.role = JW_ROLE_ACTION;
  }
  JW_EACH_POINTER (const JwNode, node, outputs)
    add_output(&draft, node,
               (JwOutput){.help = help_of(node, N_("A value that the subgraph gives.")),
                          .type = field_named(node->type, "value")->type});
  return jw_made_finish(&draft);
}
