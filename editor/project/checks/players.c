#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/reuse/ports.h"

static bool makes_a_player(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_is_named(node, "set-flag") && g_strcmp0(jw_node_get(node, "flag"), "player") == 0)
      return true;
  return false;
}

static bool looks_for_a_player(const JwGraph *graph) {
  JW_EACH (const JwWire, wire, graph->wires) {
    const JwNode *from = jw_graph_node(graph, wire->from.node);
    if (from && (jw_node_is_named(from, "get-player") ||
                 (jw_node_is_named(from, "get-flags") && g_str_equal(wire->from.port, "player"))))
      return true;
  }
  return false;
}

static bool reads_the_controls(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_is_named(node, "controller-input"))
      return true;
  return false;
}

static const JwAttachment *find_use(const JwProject *project, const JwObjectType *type,
                                    GHashTable *among) {
  JW_EACH (const JwAttachment, use, type->uses)
    if (g_hash_table_contains(among, jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour)))
      return use;
  return NULL;
}

void jw_check_for_a_player(const JwCheck *check) {
  const JwProject *project = check->project;
  g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects) {
      if (jw_part_word(object->part, "player"))
        return;
      g_hash_table_add(placed, GINT_TO_POINTER(object->type));
    }
  JW_EACH_ASSET (asset, project)
    if (asset->logic && makes_a_player(asset->logic))
      return;
  g_autoptr(GHashTable) seekers = jw_logic_that_has(project, looks_for_a_player);
  g_autoptr(GHashTable) steered = jw_logic_that_has(project, reads_the_controls);
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE]) {
    bool has_company = g_hash_table_size(placed) > 1 &&
                       g_hash_table_contains(placed, GINT_TO_POINTER(type->asset.id));
    const JwAttachment *use = has_company ? find_use(project, type, seekers) : NULL;
    /* What the hero's own behaviours ask is only about the hero. */
    if (!use || g_hash_table_contains(steered, type))
      continue;
    jw_problems_add(
        check->problems, JW_SLIP, jw_attachment_place(&type->asset, use),
        _("The behaviour “%.200s” of “%.200s” looks for a player, and no object is one. "
          "Select your hero in the room, and turn on Player."),
        use->behaviour, type->asset.name);
    return;
  }
}
