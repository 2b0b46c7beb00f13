#include "tests/support/walker.h"

#include "tests/support/expect.h"
#include "tests/support/model.h"

static const JwNumber TRUE_NUMBER = 1000000;

enum { FPS = 60 };

/* A Sequence or a loop that a flow is inside. */
typedef struct {
  const JwNode *node;
  JwNumber rounds, most;
} Nest;

/* A flow that has begun. */
typedef struct Walk {
  const JwNode *trigger, *next; /* `next` is the action to run, or NULL at the end of a wire. */
  unsigned sides;
  GArray *nests;
  GHashTable *values; /* Each action's output, by its id. */
  int wake_frame;
} Walk;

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
  if (is(node, "xor"))
    return says(node, "mode", "bitwise")
               ? model_limit((Wide)TRUE_NUMBER * (a / TRUE_NUMBER ^ b / TRUE_NUMBER))
               : TRUE_NUMBER * ((a != 0) != (b != 0));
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
    return TRUE_NUMBER * walker->running->sides;
  unsigned bit = bit_for(port, (const char *[]){"up", "down", "left", "right"});
  return walker->running->sides & bit ? TRUE_NUMBER : 0;
}

static JwNumber output(Walker *walker, const JwNode *node, const char *port) {
  if (jw_node_is(node, JW_ROLE_ACTION)) {
    const JwNumber *value = g_hash_table_lookup(walker->running->values, GINT_TO_POINTER(node->id));
    return value ? *value : 0;
  }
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

static void run_triggers(Walker *walker, const char *kind, unsigned sides);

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
  if (sides && walker->running->sides) {
    walker->collisions_within_collided++;
  } else if (sides) {
    walker->collisions++;
    run_triggers(walker, "collided", sides);
  }
}

static bool holds(Walker *walker, const JwNode *node) {
  JwNumber a = input(walker, node, "a"), b = input(walker, node, "b");
  return test_holds(node, a, b);
}

static int frames_of(Walker *walker, const JwNode *node) {
  Wide time = input_or(walker, node, "time", TRUE_NUMBER);
  Wide frames = (time * (says(node, "unit", "frames") ? 1 : FPS) + TRUE_NUMBER / 2) / TRUE_NUMBER;
  return (int)CLAMP(frames, 1, 1000000);
}

static void keep(const Walk *walk, const JwNode *node, JwNumber value) {
  g_hash_table_insert(walk->values, GINT_TO_POINTER(node->id), g_memdup2(&value, sizeof value));
}

/* Whether the node's time has come. If so, the next is so many frames on. */
static bool takes_turn(Walker *walker, const JwNode *node, int frames) {
  gpointer id = GINT_TO_POINTER(node->id);
  return walker->frame >= GPOINTER_TO_INT(g_hash_table_lookup(walker->memories, id)) &&
         (g_hash_table_insert(walker->memories, id, GINT_TO_POINTER(walker->frame + frames)), true);
}

static const char *choose_case(Walker *walker, const JwNode *node) {
  static const char *const names[] = {"a", "b", "c", "d", "other"};
  JwNumber value = input(walker, node, "value");
  int match = 4;
  for (int i = 3; i >= 0; i--)
    match = input_or(walker, node, names[i], (i + 1) * TRUE_NUMBER) == value ? i : match;
  return names[match];
}

/* Gives the output that the flow leaves by. */
static const char *act(Walker *walker, const JwNode *node) {
  if (is(node, "if"))
    return holds(walker, node) ? "true" : "false";
  if (is(node, "switch"))
    return choose_case(walker, node);
  if (is(node, "once"))
    return takes_turn(walker, node, 1000000) ? "first" : "later";
  if (is(node, "cooldown"))
    return takes_turn(walker, node, frames_of(walker, node)) ? "ready" : "early";
  if (is(node, "wait")) {
    walker->running->wake_frame = walker->frame + frames_of(walker, node);
  } else if (is(node, "store-value")) {
    keep(walker->running, node, input(walker, node, "value"));
  } else if (is(node, "move-object")) {
    JwNumber x = input_or(walker, node, "x", walker->x), y = input_or(walker, node, "y", walker->y);
    move(walker, x, y);
  } else if (is(node, "set-variable")) {
    *variable_of(walker, node) = input(walker, node, "value");
  } else if (is(node, "change-variable")) {
    JwNumber *variable = variable_of(walker, node);
    *variable = model_limit((Wide)*variable + input(walker, node, "by"));
  }
  return "next";
}

static const JwNode *after(const Walker *walker, const JwNode *node, const char *port) {
  JW_EACH (const JwWire, wire, walker->graph->wires)
    if (wire->from.node == node->id && g_str_equal(wire->from.port, port))
      return jw_graph_node(walker->graph, wire->to.node);
  return NULL;
}

static const JwNode *leave_nest(const Walker *walker, GArray *nests, const char *port) {
  const JwNode *node = g_array_index(nests, Nest, nests->len - 1).node;
  g_array_set_size(nests, nests->len - 1);
  return after(walker, node, port);
}

static const JwNode *next_round(Walker *walker, const Walk *walk) {
  Nest *nest = &g_array_index(walk->nests, Nest, walk->nests->len - 1);
  nest->rounds++;
  if (is(nest->node, "sequence"))
    return nest->rounds == 4
               ? leave_nest(walker, walk->nests, "fourth")
               : after(walker, nest->node,
                       (const char *[]){"first", "second", "third"}[nest->rounds - 1]);
  if (is(nest->node, "while") ? !holds(walker, nest->node) : nest->rounds > nest->most)
    return leave_nest(walker, walk->nests, "done");
  keep(walk, nest->node, nest->rounds * TRUE_NUMBER);
  return after(walker, nest->node, "each");
}

static const JwNode *break_out(Walker *walker, GArray *nests) {
  while (nests->len && is(g_array_index(nests, Nest, nests->len - 1).node, "sequence"))
    g_array_set_size(nests, nests->len - 1);
  walker->breaks += nests->len > 0;
  return nests->len ? leave_nest(walker, nests, "done") : NULL;
}

static const JwNode *take_step(Walker *walker, Walk *walk) {
  const JwNode *node = walk->next;
  if (!node)
    return next_round(walker, walk);
  if (is(node, "break"))
    return break_out(walker, walk->nests);
  if (is(node, "sequence") || is(node, "repeat") || is(node, "while")) {
    Nest nest = {node, 0, input_or(walker, node, "times", 3 * TRUE_NUMBER) / TRUE_NUMBER};
    g_array_append_val(walk->nests, nest);
    keep(walk, node, 0);
    return NULL;
  }
  if ((is(node, "wait-until") && !holds(walker, node)) ||
      (is(node, "wait-no-key") && walker->held)) {
    walk->wake_frame = walker->frame + 1;
    return node;
  }
  return after(walker, node, act(walker, node));
}

static void free_walk(gpointer walk) {
  g_array_unref(((Walk *)walk)->nests);
  g_hash_table_unref(((Walk *)walk)->values);
  g_free(walk);
}

static void go_on(Walker *walker, Walk *walk) {
  Walk *outer = walker->running;
  walker->running = walk;
  while (walk->wake_frame <= walker->frame && (walk->next || walk->nests->len))
    walk->next = take_step(walker, walk);
  walker->running = outer;
  if (walk->wake_frame <= walker->frame) {
    walker->waiting = g_list_remove(walker->waiting, walk);
    free_walk(walk);
  } else if (!g_list_find(walker->waiting, walk)) {
    walker->waiting = g_list_append(walker->waiting, walk);
    walker->waits_within_loops += walk->nests->len > 0;
  }
}

static void start(Walker *walker, const JwNode *trigger, unsigned sides) {
  for (const GList *item = walker->waiting; item; item = item->next)
    if (((const Walk *)item->data)->trigger == trigger && is(trigger, "always"))
      return;
  Walk walk = {trigger, after(walker, trigger, "next"), sides,
               g_array_new(FALSE, FALSE, sizeof(Nest)),
               g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  go_on(walker, g_memdup2(&walk, sizeof walk));
}

static bool runs_before(const JwNode *one, const JwNode *other) {
  JwNumber order = typed(one, "order", 0), other_order = typed(other, "order", 0);
  return order != other_order ? order < other_order : one->id < other->id;
}

static void run_triggers(Walker *walker, const char *kind, unsigned sides) {
  for (const JwNode *done = NULL;;) {
    const JwNode *next = NULL;
    JW_EACH (const JwNode, node, walker->graph->nodes)
      if (is(node, kind) && (!done || runs_before(done, node)) &&
          (!next || runs_before(node, next)))
        next = node;
    if (!next)
      return;
    if (walker->frame % (typed(next, "skip", 0) / TRUE_NUMBER + 1) == 0)
      start(walker, next, sides);
    done = next;
  }
}

void walker_initialise(Walker *walker) {
  walker->memories = g_hash_table_new(NULL, NULL);
  run_triggers(walker, "initialise", 0);
}

void walker_step(Walker *walker, JwButtons held) {
  walker->frame++;
  walker->held_before = walker->held;
  walker->held = held;
  g_autoptr(GList) oldest_first = g_list_copy(walker->waiting);
  for (const GList *item = oldest_first; item; item = item->next)
    go_on(walker, item->data);
  run_triggers(walker, "always", 0);
}

void walker_clear(Walker *walker) {
  g_list_free_full(walker->waiting, free_walk);
  g_hash_table_unref(walker->memories);
  g_array_unref(walker->variables);
}
