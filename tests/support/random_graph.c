#include "tests/support/random_graph.h"

#include "tests/support/expect.h"
#include "tests/support/model.h"
#include "tests/support/sketch.h"

enum { MOST_ACTIONS = 22, DEEPEST_VALUE = 3 };

#define PICK(maker, ...) pick(maker, (const char *[]){__VA_ARGS__, NULL})

typedef struct {
  JwPin pin;
  int trigger; /* The id of the one that it is made from, or 0. */
  int depth;
} Value;

typedef struct {
  GRand *random;
  JwGraph *graph;
  GArray *values;
} Maker;

static bool one_in(const Maker *maker, int count) {
  return random_in(maker->random, 1, count) == 1;
}

static const char *pick(const Maker *maker, const char **choices) {
  return choices[random_in(maker->random, 0, (int)g_strv_length((char **)choices) - 1)];
}

static void type_in(const Maker *maker, int id, const char *field, JwNumber value) {
  jw_node_set(jw_graph_node(maker->graph, id), field, jw_number_format(value).text);
}

static JwNumber random_value(const Maker *maker) {
  if (one_in(maker, 12))
    return random_number(maker->random);
  JwNumber unit = one_in(maker, 4) ? JW_ONE / 4 : JW_ONE;
  return random_in(maker->random, -3, 8) * unit;
}

/* The walker plays one object for one player, and knows only numbers. */
static bool is_walked(const JwField *field) {
  return (field->type <= JW_VALUE_TRUTH || field->type == JW_VALUE_SHARED) &&
         !g_str_equal(field->name, "player");
}

static void choose_setting(const Maker *maker, JwNode *node, const JwField *field) {
  if (!is_walked(field))
    return;
  if (field->kind == JW_FIELD_VARIABLE) {
    jw_node_set(node, field->name, PICK(maker, "a", "b", "c", "d"));
  } else if (field->kind == JW_FIELD_CHOICE) {
    int count = 0;
    while (field->choices[count].name)
      count++;
    /* One past the end has no name, and so leaves the default. */
    jw_node_set(node, field->name, field->choices[random_in(maker->random, 0, count)].name);
  } else if (field->kind == JW_FIELD_COUNT) {
    jw_node_set(node, field->name, PICK(maker, "", "", "0", "1", "3"));
  } else if (field->kind != JW_FIELD_FLOW && !one_in(maker, 3)) {
    type_in(maker, node->id, field->name, random_value(maker));
  }
}

static int add_node(const Maker *maker, const char *type_name) {
  int id;
  do
    id = random_in(maker->random, 1, 100000);
  while (jw_graph_node(maker->graph, id));
  JwNode *node = jw_graph_add_node(maker->graph, id, type_name);
  for (int i = 0; i < jw_type_field_count(node->type); i++)
    choose_setting(maker, node, &node->type->fields[i]);
  return id;
}

static void join(const Maker *maker, JwPin from, int to, const char *field) {
  sketch_wire(maker->graph, from.node, from.port, to, field);
}

static Value value_for(const Maker *maker, int trigger, int depth);

/* Gives the trigger that the inputs are made from, and how deep they go. */
static Value wire_inputs(const Maker *maker, int id, int trigger, int depth) {
  const JwNodeType *type = jw_graph_node(maker->graph, id)->type;
  Value all = {0};
  for (int i = 0; i < jw_type_field_count(type); i++)
    if (type->fields[i].kind == JW_FIELD_INPUT && is_walked(&type->fields[i]) &&
        !one_in(maker, 3)) {
      Value value = value_for(maker, trigger, depth);
      join(maker, value.pin, id, type->fields[i].name);
      all.trigger |= value.trigger;
      all.depth = MAX(all.depth, value.depth + 1);
    }
  return all;
}

/* A value, old or new, that the flow of `trigger` may read. That is 0 for any but one Collided. */
static Value value_for(const Maker *maker, int trigger, int depth) {
  if (trigger && one_in(maker, 3))
    return (Value){{trigger, PICK(maker, "sides", "up", "down", "left", "right")}, trigger};
  if (maker->values->len && one_in(maker, 2)) {
    int index = random_in(maker->random, 0, (int)maker->values->len - 1);
    Value old = g_array_index(maker->values, Value, index);
    if (old.depth <= depth && (!old.trigger || old.trigger == trigger))
      return old;
  }
  const char *type_name =
      depth && !one_in(maker, 3)
          ? PICK(maker, "math", "math", "math", "compare", "and", "or", "xor", "not", "clamp")
          : PICK(maker, "number", "get-variable", "get-variable", "object-position",
                 "controller-input");
  int id = add_node(maker, type_name);
  Value value = wire_inputs(maker, id, trigger, depth - 1);
  const JwNodeType *type = jw_catalogue_find(type_name);
  for (int i = 0; i < jw_type_output_count(type); i++) {
    value.pin = (JwPin){id, type->outputs[i].name};
    g_array_append_val(maker->values, value);
  }
  int back = random_in(maker->random, 1, jw_type_output_count(type));
  return g_array_index(maker->values, Value, maker->values->len - back);
}

static void wire_step(const Maker *maker, int move, const char *axis, int trigger) {
  int step = add_node(maker, "clamp"), sum = add_node(maker, "math");
  int least = random_in(maker->random, -20, 12);
  type_in(maker, step, "min", least * JW_ONE);
  type_in(maker, step, "max", (least + 8) * JW_ONE);
  jw_node_set(jw_graph_node(maker->graph, sum), "op", PICK(maker, "add", "subtract"));
  join(maker, value_for(maker, trigger, DEEPEST_VALUE).pin, step, "value");
  join(maker, (JwPin){add_node(maker, "object-position"), axis}, sum, "a");
  join(maker, (JwPin){step, "result"}, sum, "b");
  join(maker, (JwPin){sum, "result"}, move, axis);
}

typedef struct {
  JwPin pin;
  int trigger; /* The one Collided that can lead here, or 0. */
} LooseEnd;

/* A count of rounds that only goes up keeps every While finite. */
static JwPin bound_while(const Maker *maker, int id) {
  int rounds = add_node(maker, "get-variable"), count = add_node(maker, "change-variable");
  jw_node_set(jw_graph_node(maker->graph, rounds), "variable", "rounds");
  jw_node_set(jw_graph_node(maker->graph, count), "variable", "rounds");
  type_in(maker, count, "by", JW_ONE);
  jw_node_set(jw_graph_node(maker->graph, id), "test", "less");
  type_in(maker, id, "b", random_in(maker->random, 0, 40) * JW_ONE);
  join(maker, (JwPin){rounds, "value"}, id, "a");
  join(maker, (JwPin){id, "each"}, count, "run");
  return (JwPin){count, "next"};
}

static void fill_in(const Maker *maker, int id, const char *type_name, int trigger) {
  if (g_str_equal(type_name, "move-object") && !one_in(maker, 5)) {
    wire_step(maker, id, "x", trigger);
    wire_step(maker, id, "y", trigger);
  } else if (g_str_equal(type_name, "repeat")) {
    type_in(maker, id, "times", random_in(maker->random, -1, 6) * JW_ONE / 2);
  } else if (g_str_equal(type_name, "wait") && !one_in(maker, 4)) {
    jw_node_set(jw_graph_node(maker->graph, id), "unit", "frames");
  } else if (!g_str_equal(type_name, "while")) {
    wire_inputs(maker, id, trigger, DEEPEST_VALUE);
  }
}

/* Joins a new action to one or two loose ends, or to none, and leaves its own in their place. */
static void add_action(const Maker *maker, GArray *ends) {
  const char *type_name =
      one_in(maker, 3)
          ? PICK(maker, "sequence", "repeat", "repeat", "while", "break", "switch", "once",
                 "cooldown", "store-value", "wait", "wait", "wait-until", "wait-no-key")
          : PICK(maker, "if", "set-variable", "change-variable", "change-variable", "move-object");
  int id = add_node(maker, type_name), trigger = 0;
  int joins = !ends->len || one_in(maker, 20) ? 0 : 1 + (ends->len > 3 && one_in(maker, 3));
  for (int i = 0; i < joins; i++) {
    guint index = (guint)random_in(maker->random, 0, (int)ends->len - 1);
    LooseEnd end = g_array_index(ends, LooseEnd, index);
    g_array_remove_index(ends, index);
    join(maker, end.pin, id, "run");
    trigger = i == 0 || end.trigger == trigger ? end.trigger : 0;
  }
  fill_in(maker, id, type_name, trigger);
  const JwNodeType *type = jw_catalogue_find(type_name);
  for (int i = 0; i < jw_type_output_count(type); i++) {
    JwPin pin = i == 0 && g_str_equal(type_name, "while") ? bound_while(maker, id)
                                                          : (JwPin){id, type->outputs[i].name};
    if (type->outputs[i].is_flow)
      g_array_append_vals(ends, &(LooseEnd){pin, trigger}, 1);
    else
      g_array_append_vals(maker->values, &(Value){pin}, 1);
  }
}

JwGraph *random_graph(GRand *random) {
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(Value));
  g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(LooseEnd));
  Maker maker = {random, sketch("a=0; b=1; c=-2.5; d=7; rounds=0"), values};
  for (int count = random_in(random, 2, 6); count > 0; count--) {
    const char *kind = PICK(&maker, "initialise", "always", "always", "collided", "collided");
    int id = add_node(&maker, kind);
    g_array_append_vals(ends, &(LooseEnd){{id, "next"}, g_str_equal(kind, "collided") ? id : 0}, 1);
  }
  for (int count = random_in(random, 4, MOST_ACTIONS); count > 0; count--)
    add_action(&maker, ends);
  return maker.graph;
}
