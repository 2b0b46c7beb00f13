/* The part of expander.h that turns a formula's steps into the catalogue's nodes. */
#include <glib/gi18n.h>

#include "nodes/compiler/literal.h"
#include "nodes/compiler/reuse/expander.h"

typedef struct {
  const JwUsage *usage;
  const JwNode *node;
  const JwOrigin *origin;
} Formula;

static JwNode *add(const Formula *formula, const char *type_name) {
  return jw_expansion_add(formula->usage->out, formula->origin, jw_type_named(type_name));
}

static JwPlace place_of(const Formula *formula) {
  return jw_place(formula->node->line, formula->origin->asset, formula->node->id);
}

static void report_meaningless(const Formula *formula, const char *name) {
  const JwSources *sources = formula->usage->sources;
  JwNearest search = {name};
  if (sources->problems->len < JW_MOST_NODES_ADVISED) {
    for (const JwUsage *usage = formula->usage; usage; usage = usage->user)
      jw_variables_offer(&search, usage->source->graph->variables);
    jw_variables_offer(&search, sources->scope->game_variables);
  }
  g_autofree char *advice =
      jw_nearest_advice(&search, _("Wire its port, type a number there, or add the variable."));
  g_autofree char *who = jw_node_describe(formula->node);
  JwPlace place = place_of(formula);
  place.fix = JW_FIX_ADD_VARIABLE;
  place.variable = jw_words_intern(name);
  jw_problems_add(sources->problems, JW_SLIP, place,
                  _("%s takes “%s” as 0, because it has no wire and is no variable. %s"), who, name,
                  advice);
}

/* Feeds a port that has neither a wire nor a number. */
static void read_by_name(const Formula *formula, const char *name, JwPin port) {
  JwExpansion *out = formula->usage->out;
  g_autofree char *full_name = NULL;
  const JwVariable *variable = jw_usage_variable(formula->usage, name, &full_name);
  const char *axis = jw_formula_axis(name);
  if (variable && !jw_value_is_numeric(variable->type)) {
    g_autofree char *who = jw_node_describe(formula->node);
    jw_problems_add(formula->usage->sources->problems, JW_ERROR, place_of(formula),
                    _("%s uses the variable “%s”, which does not hold a number. Use another name, "
                      "or wire a number to its port."),
                    who, name);
  } else if (variable) {
    JwNode *get = add(formula, "get-variable");
    jw_node_set(get, "variable", full_name);
    jw_expansion_wire(out, (JwPin){get->id, "value"}, port);
  } else if (axis) {
    jw_expansion_wire(out, (JwPin){add(formula, "object-position")->id, axis}, port);
  } else {
    report_meaningless(formula, name);
  }
}

/* Takes its inputs from the end of `values`, which are the ids of nodes. Gives the new node's. */
static int add_operation(const Formula *formula, const JwOperation *operation, GArray *values) {
  JwExpansion *out = formula->usage->out;
  JwNode *node = add(formula, operation->node);
  if (operation->setting)
    jw_node_set(node, operation->setting, operation->choice);
  int count = jw_operation_input_count(operation);
  guint first = values->len - (guint)count;
  for (int i = 0; i < count; i++)
    jw_expansion_wire(out, jw_expansion_first_output(out, g_array_index(values, int, first + i)),
                      (JwPin){node->id, operation->inputs[i]});
  g_array_set_size(values, first);
  return node->id;
}

static int add_number(const Formula *formula, JwNumber number) {
  JwNode *node = add(formula, "number");
  jw_node_set(node, "value", jw_number_format(number).text);
  return node->id;
}

void jw_expand_formula(const JwUsage *usage, int index, int first_port) {
  JwExpansion *out = usage->out;
  const JwFormula *read = usage->source->formulas[index];
  Formula formula = {usage, jw_graph_node_at(usage->source->graph, index),
                     jw_graph_node_at(out->graph, first_port)->origin};
  if (read->fault)
    return;
  const JwField *fields = formula.node->type->fields;
  int field = 1;
  for (; fields[field].name; field++)
    if (!jw_links_input(usage->source->links, index, field) &&
        !jw_node_get(formula.node, fields[field].name))
      read_by_name(&formula, fields[field].label, (JwPin){first_port + field, fields[field].name});

  g_autoptr(GArray) values = jw_array_new(sizeof(int), NULL);
  JW_EACH (const JwStep, step, read->steps) {
    int value = step->operation   ? add_operation(&formula, step->operation, values)
                : step->name >= 0 ? first_port + 1 + step->name
                                  : add_number(&formula, step->number);
    g_array_append_val(values, value);
  }
  jw_expansion_wire(out, jw_expansion_first_output(out, g_array_index(values, int, 0)),
                    jw_expansion_first_field(out, first_port + field));
}
