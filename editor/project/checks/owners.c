#include <glib/gi18n.h>

#include "editor/project/check.h"
#include "editor/project/checks/checking.h"
#include "nodes/compiler/reuse/ports.h"

void jw_check_slip(const JwCheck *check, const JwAsset *owner, const JwNode *node,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *rest = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *name = jw_node_describe(node);
  jw_problems_add(check->problems, JW_SLIP, jw_place(node->line, owner->id, node->id), "%s %s",
                  name, rest);
}

bool jw_field_is_wired(const JwLinks *links, int node, const char *field) {
  int index = jw_type_find_field(jw_graph_node_at(links->graph, node)->type, field);
  return index >= 0 && jw_links_input(links, node, index);
}

bool jw_event_is_for_objects(JwEvent event) {
  return event == JW_EVENT_COLLIDED || event == JW_EVENT_HIT || event == JW_EVENT_LEFT ||
         event == JW_EVENT_TOUCH_TILE || event == JW_EVENT_ANIMATION_CUE ||
         event == JW_EVENT_ANIMATION_FINISHED || event == JW_EVENT_PATH ||
         event == JW_EVENT_DESTROYED;
}

static void check_logic_of_no_object(const JwCheck *check, const JwAsset *owner) {
  const JwLinks *links = jw_check_links(check, owner);
  for (int index = 0; index < (int)owner->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(owner->logic, index);
    if (jw_node_is(node, JW_ROLE_TRIGGER) && jw_event_is_for_objects(node->type->event))
      jw_check_slip(check, owner, node,
                    _("never starts here, because it happens only to objects. Move this flow to "
                      "an object's logic."));
    for (int i = 0; i < jw_type_field_count(node->type); i++) {
      const JwField *field = &node->type->fields[i];
      if (field->needs_object && !jw_links_input(links, index, i))
        jw_check_slip(check, owner, node,
                      _("needs an object, and this logic belongs to none. Wire one to its %s, as "
                        "from Get Player or Get Object."),
                      _(field->label));
    }
  }
}

static void check_logic_of_no_screen(const JwCheck *check, const JwAsset *owner) {
  JW_EACH (const JwNode, node, owner->logic->nodes)
    if (jw_node_is_named(node, "screen-shown"))
      jw_check_slip(check, owner, node,
                    _("never starts here, because only the game and its screens are told. Move "
                      "this flow to a screen's logic, or send a message from there."));
}

/* Whether a node there gives a sprite to its own object or, with `by_wire`, to a wired one. */
static bool gives_sprite(const JwCheck *check, const JwAsset *owner, bool by_wire) {
  const JwLinks *links = jw_check_links(check, owner);
  for (int index = 0; index < (int)owner->logic->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(owner->logic, index);
    if (jw_node_is_named(node, "sprite-animation") &&
        (jw_node_get(node, "sprite") || jw_field_is_wired(links, index, "sprite")) &&
        (!by_wire || jw_field_is_wired(links, index, "object")))
      return true;
  }
  return false;
}

static void check_animation_triggers(const JwCheck *check) {
  JW_EACH_ASSET (asset, check->project) {
    bool is_shared = asset->kind == JW_ASSET_SUBGRAPH || asset->kind == JW_ASSET_BEHAVIOUR;
    if (asset->logic && gives_sprite(check, asset, !is_shared))
      return;
  }
  JW_EACH_POINTER (const JwAsset, type, check->project->assets[JW_ASSET_TYPE]) {
    if (jw_part_get(type->part, "sprite") || gives_sprite(check, type, false))
      continue;
    JW_EACH (const JwNode, node, type->logic->nodes)
      if (jw_node_is_named(node, "animation-event") || jw_node_is_named(node, "animation-finished"))
        jw_check_slip(check, type, node,
                      _("never starts, because “%.200s” has no sprite to animate. Choose a Sprite "
                        "in its settings."),
                      type->name);
  }
}

void jw_check_owners(const JwCheck *check) {
  JW_EACH_ASSET (asset, check->project) {
    JwAssetKind kind = asset->kind;
    if (kind == JW_ASSET_GAME || kind == JW_ASSET_ROOM || kind == JW_ASSET_SCREEN)
      check_logic_of_no_object(check, asset);
    if (kind == JW_ASSET_TYPE || kind == JW_ASSET_ROOM || kind == JW_ASSET_BEHAVIOUR)
      check_logic_of_no_screen(check, asset);
  }
  check_animation_triggers(check);
}
