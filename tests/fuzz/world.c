/* Small games that use the nodes, made from the catalogue so that none is left out.
 *
 * In the world there is one thing of each kind called "a", and mostly another called "b", so that
 * any name can be filled in. Its first type has a variable "vN" for each JwValueType N. */
#include "editor/project/check.h"
#include "editor/project/reader.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/sketch.h"

enum { FLOWS_IN_WORLD = 5 };

JwProject *world_project(void) {
  g_autoptr(GBytes) bytes = tests_file("fuzz/seeds/world.jumpwire");
  g_auto(JwReading) reading = jw_read_game(bytes);
  if (reading.project)
    jw_project_check(reading.project, reading.problems);
  JW_EACH (const JwProblem, problem, reading.problems)
    if (problem->severity > JW_SLIP)
      g_error("Line %d of the world: %s", problem->place.line, problem->message);
  return g_steal_pointer(&reading.project);
}

const JwPack *world_pack(void) {
  static JwPack *pack;
  if (!pack) {
    g_autoptr(JwProject) project = world_project();
    pack = checked_pack(project);
  }
  return pack;
}

static int add_node(JwGraph *graph, const char *type) {
  return jw_graph_add_node(graph, JW_NO_ID, type)->id;
}

static void name_variable(JwGraph *graph, int id, const char *field, JwValueType type) {
  g_autofree char *name =
      g_strdup_printf("v%u", jw_item_type(type) == JW_VALUE_SHARED ? type & JW_LIST_OF : type);
  jw_node_set(jw_graph_node(graph, id), field, name);
}

static const char *any_value(const JwField *field, Stock *stock, bool odd) {
  static const char *const PLAIN[] = {"1", "2", "3"}, *const NAMES[] = {"a", "b", ""};
  if (field->kind == JW_FIELD_CHOICE) {
    gsize count = 0;
    while (field->choices[count].name)
      count++;
    return field->choices[any_below(stock, count)].name;
  }
  if (field->is_colour)
    return "#ff8040";
  if (field->type == JW_VALUE_TRUTH)
    return any_below(stock, 2) ? "yes" : "no";
  if (field->type == JW_VALUE_NUMBER || jw_item_type(field->type) == JW_VALUE_SHARED)
    return odd ? any_number(stock) : ANY_OF(stock, PLAIN);
  return odd ? ANY_OF(stock, NAMES) : "a";
}

static void fill_field(JwGraph *graph, int id, const JwField *field, Stock *stock, bool odd) {
  bool is_object = jw_item_type(field->type) == JW_VALUE_OBJECT;
  if (field->kind == JW_FIELD_VARIABLE) {
    name_variable(graph, id, field->name, field->type);
  } else if (field->kind == JW_FIELD_INPUT &&
             ((is_object && field->is_required) || !any_below(stock, is_object ? 2 : 6))) {
    int source = add_node(graph, "get-variable");
    name_variable(graph, source, "variable", field->type);
    sketch_wire(graph, source, "value", id, field->name);
  } else if (!is_object && (!odd || any_below(stock, 3))) {
    jw_node_set(jw_graph_node(graph, id), field->name, any_value(field, stock, odd));
  }
}

void add_flow(JwProject *project, const JwNodeType *type, Stock *stock, bool odd) {
  const JwAsset *owner = project->assets[JW_ASSET_TYPE]->pdata[0];
  JwGraph *graph = jw_project_edit_asset(project, owner->id)->logic;
  int id = add_node(graph, type->name);
  JwPin end = {id};
  if (type->role != JW_ROLE_TRIGGER)
    end = (JwPin){add_node(graph, odd && !any_below(stock, 4) ? "initialise" : "always"), "next"};
  for (const JwField *field = type->fields; field && field->name; field++)
    if (field->kind == JW_FIELD_FLOW)
      sketch_wire(graph, end.node, end.port, id, field->name);
    else
      fill_field(graph, id, field, stock, odd);
  if (type->role == JW_ROLE_TRIGGER || type->role == JW_ROLE_ACTION)
    end = (JwPin){id, type->outputs && type->outputs->is_flow ? type->outputs->name : NULL};

  /* One of its values is kept, for other flows to use. */
  const JwOutput *kept = NULL;
  gsize count = 0;
  for (const JwOutput *output = type->outputs; output && output->name; output++)
    kept = output->is_flow || any_below(stock, ++count) ? kept : output;
  if (!end.port)
    return;
  int keeper = add_node(graph, "set-variable");
  name_variable(graph, keeper, "variable", kept ? kept->type : JW_VALUE_NUMBER);
  sketch_wire(graph, end.node, end.port, keeper, "run");
  if (kept)
    sketch_wire(graph, id, kept->name, keeper, "value");
}

GPtrArray *worlds_with_every_node(Stock *stock) {
  GPtrArray *worlds = g_ptr_array_new_with_free_func((GDestroyNotify)jw_project_unref);
  g_autoptr(JwProject) plain = world_project();
  const JwNodeType *type;
  guint flows = 0;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++) {
    if (flows == worlds->len * FLOWS_IN_WORLD)
      g_ptr_array_add(worlds, jw_project_copy(plain));
    gpointer *last = &worlds->pdata[worlds->len - 1];
    g_autoptr(JwProject) tried = jw_project_copy(*last);
    add_flow(tried, type, stock, false);
    g_autoptr(GArray) problems = jw_problems_new();
    jw_project_check(tried, problems);
    if (jw_problems_count(problems, JW_ERROR))
      continue;
    jw_project_unref(*last);
    *last = g_steal_pointer(&tried);
    flows++;
  }
  /* A few nodes cannot stand in a flow of this kind, but nearly all must. */
  g_assert_cmpuint(flows, >, 150);
  return worlds;
}
