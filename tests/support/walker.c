#include "tests/support/walker.h"

#include "tests/support/expect.h"
#include "tests/support/model.h"

static const JwNumber TRUE_NUMBER = 1000000;

static bool is(const JwNode *node, const char *type_name) {
  return g_str_equal(node->type_name, type_name);
}

static bool says(const JwNode *node, const char *setting, const char *choice) {
  return g_strcmp0(jw_node_get(node, setting), choice) == 0;
}

static JwNumber typed(const JwNode *node, const char *field, JwNumber otherwise) {
  const char *text = jw_node_get(node, field);
  return text ? number(text) : otherwise;
}

static JwNumber *variable_of(const Walker *walker, const JwNode *node) {
  return &jw_variables_find(walker->variables, jw_node_get(node, "variable"))->value;
}

static JwNumber output(Walker *walker, const JwNode *node, const char *port);

static JwNumber input_or(Walker *walker, const JwNode *node, const char *field, JwNumber unset) {
  JW_EACH (const JwWire, wire, walker->graph->wires)
    if (wire->to.node == node->id && g_str_equal(wire->to.port, field))
      return output(walker, jw_graph_node(walker->graph, wire->from.node), wire->from.port);
  return typed(node, field, unset);
}

static JwNumber input(Walker *walker, const JwNode *node, const char *field) {
  return input_or(walker, node, field, 0);
}

static bool test_holds(const JwNode *node, JwNumber a, JwNumber b) {
  if (says(node, "test", "not-equal"))
    return a != b;
  if (says(node, "test", "less"))
    return a < b;
  if (says(node, "test", "less-or-equal"))
    return a <= b;
  if (says(node, "test", "greater"))
    return a > b;
  return says(node, "test", "greater-or-equal") ? a >= b : a == b;
}

static JwNumber math(Walker *walker, const JwNode *node, JwNumber a, JwNumber b) {
  if (says(node, "op", "subtract"))
    return model_limit((Wide)a - b);
  if (says(node, "op", "multiply"))
    return model_multiply(a, b);
  if (!says(node, "op", "divide"))
    return model_limit((Wide)a + b);
  if (b == 0 && !g_hash_table_contains(walker->divided_by_zero, GINT_TO_POINTER(node->id)))
    g_hash_table_insert(walker->divided_by_zero, GINT_TO_POINTER(node->id),
                        GINT_TO_POINTER(1 + walker->frame));
  return model_divide(a, b);
}

static JwNumber logic(const JwNode *node, JwNumber a, JwNumber b) {
  if (!says(node, "mode", "bitwise"))
    return TRUE_NUMBER * (is(node, "and") ? a && b : is(node, "or") ? a || b : !a);
  Wide x = a / TRUE_NUMBER, y = b / TRUE_NUMBER;
  return model_limit(TRUE_NUMBER * (is(node, "and") ? x & y : is(node, "or") ? x | y : ~x));
}

static unsigned bit_for(const char *name, const char *const *names) {
  unsigned index = 0;
  while (!g_str_equal(names[index], name))
    index++;
  return 1U << index;
}

static JwNumber controller(const Walker *walker, const JwNode *node, const char *button) {
  unsigned bit = bit_for(button, (const char *[]){"left", "right", "up", "down", "jump"});
  bool now = walker->held & bit, before = walker->held_before & bit, holds = now;
  if (says(node, "mode", "released"))
    holds = !now;
  else if (says(node, "mode", "just-pressed"))
    holds = now && !before;
  else if (says(node, "mode", "just-released"))
    holds = !now && before;
  return holds ? typed(node, button, TRUE_NUMBER) : 0;
}

static JwNumber collided(Walker *walker, const char *port) {
  walker->sides_read++;
  if (g_str_equal(port, "sides"))
    return TRUE_NUMBER * walker->sides;
  unsigned bit = bit_for(port, (const char *[]){"up", "down", "left", "right"});
  return walker->sides & bit ? TRUE_NUMBER : 0;
}

static JwNumber output(Walker *walker, const JwNode *node, const char *port) {
  if (is(node, "number"))
    return typed(node, "value", 0);
  if (is(node, "get-variable"))
    return *variable_of(walker, node);
  if (is(node, "object-position"))
    return g_str_equal(port, "x") ? walker->x : walker->y;
  if (is(node, "controller-input"))
    return controller(walker, node, port);
  if (is(node, "collided"))
    return collided(walker, port);
  if (is(node, "clamp")) {
    JwNumber value = input(walker, node, "value");
    JwNumber least = input_or(walker, node, "min", INT64_MIN);
    JwNumber most = input_or(walker, node, "max", INT64_MAX);
    return MAX(least, MIN(most, value));
  }
  JwNumber a = input(walker, node, "a"), b = input(walker, node, "b");
  if (is(node, "math"))
    return math(walker, node, a, b);
  return is(node, "compare") ? TRUE_NUMBER * test_holds(node, a, b) : logic(node, a, b);
}

static void run_triggers(Walker *walker, const char *kind);

static void move(Walker *walker, JwNumber x, JwNumber y) {
  unsigned sides = 0;
  if (walker->grid) {
    const JwBox *hitbox = &walker->hitbox;
    JwBox box = {walker->x + hitbox->x, walker->y + hitbox->y, hitbox->width, hitbox->height};
    sides = model_sweep(walker->grid, &box, x + hitbox->x, y + hitbox->y);
    x = box.x - hitbox->x;
    y = box.y - hitbox->y;
  }
  walker->x = x;
  walker->y = y;
  if (sides && walker->sides) {
    walker->collisions_within_collided++;
  } else if (sides) {
    walker->collisions++;
    walker->sides = sides;
    run_triggers(walker, "collided");
    walker->sides = 0;
  }
}

/* Gives the output that the flow leaves by. */
static const char *act(Walker *walker, const JwNode *node) {
  if (is(node, "if")) {
    JwNumber a = input(walker, node, "a"), b = input(walker, node, "b");
    return test_holds(node, a, b) ? "true" : "false";
  }
  if (is(node, "move-object")) {
    JwNumber x = input_or(walker, node, "x", walker->x), y = input_or(walker, node, "y", walker->y);
    move(walker, x, y);
  } else if (is(node, "set-variable")) {
    *variable_of(walker, node) = input(walker, node, "value");
  } else {
    JwNumber *variable = variable_of(walker, node);
    *variable = model_limit((Wide)*variable + input(walker, node, "by"));
  }
  return "next";
}

static void follow(Walker *walker, const JwNode *node, const char *port) {
  JW_EACH (const JwWire, wire, walker->graph->wires)
    if (wire->from.node == node->id && g_str_equal(wire->from.port, port)) {
      const JwNode *next = jw_graph_node(walker->graph, wire->to.node);
      follow(walker, next, act(walker, next));
    }
}

static bool runs_before(const JwNode *one, const JwNode *other) {
  JwNumber order = typed(one, "order", 0), other_order = typed(other, "order", 0);
  return order != other_order ? order < other_order : one->id < other->id;
}

static void run_triggers(Walker *walker, const char *kind) {
  for (const JwNode *done = NULL;;) {
    const JwNode *next = NULL;
    JW_EACH (const JwNode, node, walker->graph->nodes)
      if (is(node, kind) && (!done || runs_before(done, node)) &&
          (!next || runs_before(node, next)))
        next = node;
    if (!next)
      return;
    if (walker->frame % (typed(next, "skip", 0) / TRUE_NUMBER + 1) == 0)
      follow(walker, next, "next");
    done = next;
  }
}

void walker_initialise(Walker *walker) {
  run_triggers(walker, "initialise");
}

void walker_step(Walker *walker, JwButtons held) {
  walker->frame++;
  walker->held_before = walker->held;
  walker->held = held;
  run_triggers(walker, "always");
}
