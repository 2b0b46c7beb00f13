#include "editor/explore/inputs.h"

#include "runtime/core/input/actions.h"
#include "runtime/core/input/input.h"

typedef struct {
  const JwGame *game;
  guint32 actions, remembered;
  JwSample keys;
} Reading;

static bool is_wired(const JwGraph *graph, const JwNode *node, const char *port, bool is_output) {
  JW_EACH (const JwWire, wire, graph->wires) {
    JwPin pin = is_output ? wire->from : wire->to;
    if (pin.node == node->id && g_str_equal(pin.port, port))
      return true;
  }
  return false;
}

static guint32 actions_named(const Reading *reading, const JwGraph *graph, const JwNode *node,
                             const char *field) {
  const char *name = jw_node_get(node, field);
  int action = name ? jw_action_named(reading->game, name, strlen(name)) : JW_BUTTON_JUMP;
  return action == JW_NO_ACTION || is_wired(graph, node, field, false) ? G_MAXUINT32 : 1U << action;
}

static void read_actions(Reading *reading, const JwNode *node, guint32 actions) {
  const char *mode = jw_node_get(node, "mode");
  bool is_plain =
      !mode || !g_ascii_strcasecmp(mode, "pressed") || !g_ascii_strcasecmp(mode, "released");
  reading->actions |= actions;
  if (!is_plain || g_str_equal(node->type_name, "button-pressed"))
    reading->remembered |= actions;
}

static void read_key_named(Reading *reading, const char *name, size_t size) {
  JwKey key = jw_control_named(JW_KEYBOARD, name, size);
  if (key != JW_NO_KEY)
    jw_sample_set(&reading->keys, key, true);
}

static void read_key(Reading *reading, const JwGraph *graph, const JwNode *node) {
  const char *name = jw_node_get(node, "key");
  const JwStore *store = &reading->game->pack->store;
  if (is_wired(graph, node, "key", false)) {
    guint32 at = 0;
    for (JwValue value; (value = jw_store_next(store, &at));)
      read_key_named(reading, jw_store_text(store, value).bytes, jw_store_text(store, value).size);
  } else if (name && *name) {
    read_key_named(reading, name, strlen(name));
  } else {
    jw_sample_set(&reading->keys, JW_KEY_ENTER, true);
  }
}

static void read_mouse(Reading *reading, const JwGraph *graph, const JwNode *node) {
  static const char *const PORTS[] = {"left", "middle", "right", "wheel", "wheel"};
  for (guint i = 0; i < G_N_ELEMENTS(PORTS); i++)
    if (is_wired(graph, node, PORTS[i], true))
      jw_sample_set(&reading->keys, JW_KEY_MOUSE_LEFT + i, true);
}

static void read_node(Reading *reading, const JwGraph *graph, const JwNode *node) {
  const char *type = node->type_name;
  if (g_str_equal(type, "controller-input")) {
    for (guint button = 0; button < JW_BUTTON_COUNT; button++)
      if (is_wired(graph, node, jw_button_name(button), true))
        read_actions(reading, node, 1U << button);
  } else if (g_str_equal(type, "action-input")) {
    read_actions(reading, node, actions_named(reading, graph, node, "action"));
  } else if (g_str_equal(type, "button-pressed")) {
    read_actions(reading, node, actions_named(reading, graph, node, "button"));
  } else if (g_str_equal(type, "key-input")) {
    read_key(reading, graph, node);
  } else if (g_str_equal(type, "mouse")) {
    read_mouse(reading, graph, node);
  } else if (g_str_equal(type, "say") || g_str_equal(type, "configure-controller")) {
    reading->actions |= 1U << JW_BUTTON_JUMP;
  } else if (g_str_equal(type, "menu")) {
    reading->actions |= 1U << JW_BUTTON_JUMP | 1U << JW_BUTTON_UP | 1U << JW_BUTTON_DOWN;
    reading->actions |= actions_named(reading, graph, node, "cancel-action");
    if (jw_node_get(node, "can-cancel") || is_wired(graph, node, "cancelled", true))
      jw_sample_set(&reading->keys, JW_KEY_ESCAPE, true);
  }
}

static void add(JwInputs *inputs, JwSwitch which, bool is_read_in_play) {
  if (inputs->count == JW_MOST_INPUTS)
    return;
  inputs->for_menus |= (guint64)!is_read_in_play << inputs->count;
  inputs->switches[inputs->count++] = which;
}

static bool is_for_menus(const JwAsset *asset, const JwNode *node) {
  return asset->kind == JW_ASSET_SCREEN || g_str_equal(node->type_name, "menu") ||
         g_str_equal(node->type_name, "say");
}

JwInputs jw_inputs_of(const JwProject *project, const JwGame *game) {
  Reading reading = {game}, in_play = {game};
  JW_EACH_ASSET (asset, project)
    for (guint i = 0; asset->logic && i < asset->logic->nodes->len; i++) {
      const JwNode *node = jw_graph_node_at(asset->logic, (int)i);
      read_node(&reading, asset->logic, node);
      if (!is_for_menus(asset, node))
        read_node(&in_play, asset->logic, node);
    }
  JwInputs inputs = {0};
  for (guint32 player = 0; player < jw_player_count(game); player++)
    for (guint32 action = 0; (int)action < jw_action_count(game); action++) {
      JwSwitch which = jw_action_switch(player, action);
      if (reading.actions >> action & 1)
        add(&inputs, which, in_play.actions >> action & 1);
      jw_sample_set(&inputs.remembered, which, reading.remembered >> action & 1);
    }
  JW_EACH_DOWN (which, &reading.keys)
    add(&inputs, which, jw_sample_has(&in_play.keys, which));
  if (game->state.input.reads & JW_READS_MOUSE) {
    inputs.width = game->pack->width;
    inputs.height = game->pack->height;
  }
  return inputs;
}

guint64 jw_inputs_bit(const JwInputs *inputs, JwSwitch which) {
  for (guint i = 0; i < inputs->count; i++)
    if (inputs->switches[i] == which)
      return G_GUINT64_CONSTANT(1) << i;
  return 0;
}

void jw_inputs_step(const JwInputs *inputs, JwGame *game, JwHeld held) {
  JwSample sample = {.mouse_x = held.mouse_x, .mouse_y = held.mouse_y};
  for (guint64 rest = held.down; rest; rest &= rest - 1)
    jw_sample_set(&sample, inputs->switches[__builtin_ctzll(rest)], true);
  jw_game_step_sample(game, &sample);
}
