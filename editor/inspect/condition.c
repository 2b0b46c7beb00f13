#include "editor/inspect/condition.h"

#include <glib/gi18n.h>

#include "editor/export/packer.h"
#include "editor/project/assets.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/formula.h"
#include "runtime/core/objects.h"

static const char INPUT[] = "input.";

struct JwCondition {
  JwFormula *formula;
  JwPack *pack;
  JwGame *game; /* Its variables are the answer, and then one for each name. */
};

static bool uses_outputs(const JwNodeType *type) {
  return type->role == JW_ROLE_TRIGGER;
}

static int port_count(const JwNodeType *type) {
  return uses_outputs(type) ? jw_type_output_count(type) : jw_type_field_count(type);
}

/* NULL for one that carries no value. */
static char *port_name(const JwNodeType *type, int port) {
  if (uses_outputs(type) ? type->outputs[port].is_flow : type->fields[port].kind != JW_FIELD_INPUT)
    return NULL;
  const char *label = uses_outputs(type) ? type->outputs[port].label : type->fields[port].label;
  return g_strdelimit(g_utf8_strdown(_(label), -1), " -", '_');
}

static int find_port(const JwNodeType *type, const char *name) {
  g_autofree char *lower = g_utf8_strdown(name, -1);
  const char *bare = g_str_has_prefix(lower, INPUT) ? lower + strlen(INPUT) : lower;
  for (int i = 0; i < port_count(type); i++) {
    g_autofree char *candidate = port_name(type, i);
    if (g_strcmp0(candidate, bare) == 0)
      return i;
  }
  return -1;
}

/* NULL, or why a condition cannot use the port, which goes on from its name. */
static const char *port_fault(const JwNode *node, int index, const JwTypes *types, int port) {
  if (g_str_equal(node->type_name, "subgraph"))
    return _("is read only inside the subgraph. Open it, and put the pause point on a node there.");
  JwValueType type = uses_outputs(node->type) ? jw_types_output(types, index, port)
                                              : jw_types_field(types, index, port).type;
  return jw_value_is_numeric(jw_value_settled(type, JW_VALUE_NUMBER))
             ? NULL
             : _("is not a number or a yes/no, and a formula can use only those.");
}

char *jw_condition_ports(const JwNode *node, int index, const JwTypes *types) {
  GString *names = g_string_new(NULL);
  for (int i = 0; i < port_count(node->type); i++) {
    g_autofree char *name = port_name(node->type, i);
    if (name && !port_fault(node, index, types, i))
      g_string_append_printf(
          names, "%s%s%s", names->len ? ", " : "",
          jw_formula_axis(name) || jw_types_find_variable(types, name) ? INPUT : "", name);
  }
  return g_string_free(names, FALSE);
}

static char *name_fault(const char *name, const JwNode *node, int index, const JwTypes *types,
                        const GArray *variables) {
  const JwVariable *variable = jw_types_find_variable(types, name);
  if (variable && !jw_value_is_numeric(variable->type))
    return g_strdup_printf(_("The variable “%s” does not hold a number or a yes/no, and a formula "
                             "can use only those."),
                           name);
  if (variable || jw_formula_axis(name))
    return NULL;
  int port = find_port(node->type, name);
  if (port >= 0) {
    const char *fault = port_fault(node, index, types, port);
    return fault ? g_strdup_printf("“%s” %s", name, fault) : NULL;
  }
  JwNearest search = {name};
  jw_variables_offer(&search, variables);
  g_autofree char *advice = jw_nearest_advice(&search, _("Check its spelling."));
  return g_strdup_printf(_("“%s” is not a variable here, or an input of this node. %s"), name,
                         advice);
}

char *jw_condition_fault(const char *text, const JwNode *node, int index, const JwTypes *types,
                         const GArray *variables) {
  g_autoptr(JwFormula) formula = jw_formula_read(text);
  if (formula->fault)
    return g_strdup_printf(_("The condition %s"), formula->fault);
  char *fault = NULL;
  for (guint i = 0; !fault && i < formula->names->len; i++)
    fault = name_fault(formula->names->pdata[i], node, index, types, variables);
  return fault;
}

static int add_node(JwGraph *graph, const char *type, const char *field, const char *text) {
  JwNode *node = jw_graph_add_node(graph, JW_NO_ID, type);
  jw_node_set(node, field, text);
  return node->id;
}

static void wire(JwGraph *graph, int from, const char *output, int to, const char *field) {
  jw_graph_connect(graph, (JwPin){from, jw_words_intern(output)},
                   (JwPin){to, jw_words_intern(field)});
}

static JwPack *pack_for(const char *text, guint name_count) {
  g_autoptr(JwProject) project = jw_project_new_game();
  JwGraph *graph = jw_project_edit_asset(project, jw_project_game(project)->id)->logic;
  jw_variables_add(graph->variables, "answer", 0);
  int start = add_node(graph, "always", "order", NULL);
  int formula = add_node(graph, "formula", "formula", text);
  int set = add_node(graph, "set-variable", "variable", "answer");
  wire(graph, start, "next", set, "run");
  wire(graph, formula, "result", set, "value");
  for (guint i = 0; i < name_count; i++) {
    g_autofree char *name = g_strdup_printf("name%u", i);
    jw_variables_add(graph->variables, name, 0);
    int get = add_node(graph, "get-variable", "variable", name);
    wire(graph, get, "value", formula, jw_graph_node(graph, formula)->type->fields[i + 1].name);
  }
  g_autoptr(GArray) problems = jw_problems_new();
  return jw_pack_from_project(project, problems);
}

JwCondition *jw_condition_new(const char *text) {
  g_autoptr(JwFormula) formula = jw_formula_read(text);
  JwPack *pack = formula->fault ? NULL : pack_for(text, formula->names->len);
  if (!pack)
    return NULL;
  JwCondition *condition = g_new(JwCondition, 1);
  *condition = (JwCondition){g_steal_pointer(&formula), pack, jw_game_new(pack, (JwListener){0})};
  g_assert(condition->game);
  return condition;
}

void jw_condition_free(JwCondition *condition) {
  jw_game_free(condition->game);
  jw_pack_free(condition->pack);
  jw_formula_free(condition->formula);
  g_free(condition);
}

/* What the expanded graph puts before the names of the variables of the graph that a node is in. */
static char *prefix_of(const JwOrigin *origin) {
  if (!origin->use)
    return origin->graph ? g_strconcat(origin->graph, ".", NULL) : g_strdup("");
  g_autofree char *outer = prefix_of(origin->use);
  return g_strdup_printf("%s%s#%d.", outer, origin->graph, origin->use->node);
}

static const JwValue *find_variable(const JwGame *game, JwObject *object, const JwOrigin *origin,
                                    const char *name) {
  for (; origin; origin = origin->use) {
    g_autofree char *prefix = prefix_of(origin), *full = g_strconcat(prefix, name, NULL);
    const JwValue *value = jw_object_variable(game, object, jw_value_of(full), NULL);
    if (value)
      return value;
  }
  return jw_game_variable(game, object, jw_value_of(name), NULL);
}

static bool read_name(const JwFrameTrace *trace, const JwGame *game, const char *name,
                      JwValue *value) {
  const JwDeed *deed = jw_deed_at(trace, (int)trace->deeds->len - 1);
  const JwNodeType *type = deed->actor->origin->type;
  JwObject *object = jw_state_object(&game->state, deed->object);
  const JwValue *variable = find_variable(game, object, deed->actor->origin, name);
  const char *axis = jw_formula_axis(name);
  if (variable || axis) {
    *value = variable ? *variable : object->slots[*axis == 'x' ? JW_SLOT_X : JW_SLOT_Y];
    return true;
  }
  int port = find_port(type, name);
  const JwPortValue *found = jw_deed_value(trace, deed, uses_outputs(type), port);
  *value = found ? found->value : 0;
  return port >= 0;
}

bool jw_condition_holds(JwCondition *condition, const JwFrameTrace *trace, const JwGame *game,
                        const char **unknown) {
  JwObject *owner = jw_game_owner(condition->game);
  JwValue *answer = &owner->slots[JW_SLOT_FIRST_VARIABLE];
  const GPtrArray *names = condition->formula->names;
  for (guint i = 0; i < names->len; i++)
    if (!read_name(trace, game, names->pdata[i], &answer[1 + i])) {
      *unknown = jw_words_intern(names->pdata[i]);
      return true;
    }
  jw_game_run_frame(condition->game);
  return *answer;
}
