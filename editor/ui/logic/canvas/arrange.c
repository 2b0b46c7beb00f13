/* Putting a graph in order: frames, points, lining up, disabling, and subgraphs in and out. */
#include <math.h>

#include "editor/drawing/layout.h"
#include "editor/project/assets.h"
#include "editor/ui/logic/canvas/private.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/rare.h"
#include "nodes/compiler/reuse/fold.h"
#include "nodes/compiler/reuse/unfold.h"
#include "nodes/compiler/splice.h"

static bool has_selected(JwCanvas *self, guint least) {
  if (g_hash_table_size(self->selection) >= least)
    return true;
  jw_toast(self, least > 1 ? _("Select two nodes or more first. Drag a box round them.")
                           : _("No node is selected. Click one, or drag a box round several."));
  return false;
}

void jw_canvas_add_frame(JwCanvas *self) {
  if (!g_hash_table_size(self->selection)) {
    jw_canvas_add(self, &(JwSuggestion){{jw_catalogue_find("frame")}});
    return;
  }
  int id = jw_arrange_frame(jw_canvas_edit(self), self->selection);
  jw_workspace_commit(self->workspace, _("Add Frame"));
  jw_canvas_select_only(self, id);
  jw_canvas_edit_field(self, jw_canvas_sole_node(self), 0);
}

JwRect jw_canvas_resized_frame(JwCanvas *self) {
  JwRect rect = jw_canvas_scene(self)->nodes[self->pressed.port.node].rect;
  JwPoint by = jw_canvas_drag_offset(self);
  double wider = fmax(by.x * self->pressed.across, JW_LEAST_FRAME - rect.width);
  double taller = fmax(by.y * self->pressed.down, JW_LEAST_FRAME - rect.height);
  return (JwRect){rect.x - wider * (self->pressed.across < 0),
                  rect.y - taller * (self->pressed.down < 0), rect.width + wider,
                  rect.height + taller};
}

void jw_canvas_finish_resizing(JwCanvas *self) {
  JwRect rect = jw_canvas_resized_frame(self);
  jw_frame_set_rect(jw_graph_node_at(jw_canvas_edit(self), self->pressed.port.node), rect);
  jw_workspace_commit(self->workspace, _("Resize Frame"));
}

void jw_canvas_add_point(JwCanvas *self, const JwLink *link, JwPoint at) {
  JwWire wire = jw_canvas_wire(self, link);
  /* On the wire itself, so that a level one stays level. */
  JwCurve curve = jw_scene_curve(jw_canvas_scene(self), link);
  double y = curve.points[0].y == curve.points[3].y ? curve.points[0].y : at.y;
  JwNode *point = jw_graph_add_point(jw_canvas_edit(self), wire);
  jw_node_place(point, (gint64)jw_canvas_snap(at).x - JW_POINT_SIZE / 2,
                (gint64)y - JW_POINT_SIZE / 2);
  int id = point->id;
  jw_workspace_commit(self->workspace, _("Add Point"));
  jw_canvas_select_only(self, id);
}

void jw_canvas_bend_wire(JwCanvas *self) {
  const JwLink *link = jw_canvas_chosen_wire(self);
  if (!link) {
    jw_toast(self, _("No wire is selected. Click one first, or double-click it to bend it."));
    return;
  }
  JwCurve curve = jw_scene_curve(jw_canvas_scene(self), link);
  jw_canvas_add_point(self, link, jw_curve_at(&curve, 0.5));
}

void jw_canvas_aim_node(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  const JwScene *scene = jw_canvas_scene(self);
  if (index < 0 || jw_canvas_node(self, index)->wired_fields ||
      jw_canvas_node(self, index)->wired_outputs)
    return;
  JwRect rect = scene->nodes[index].rect;
  JwPoint by = jw_canvas_drag_offset(self);
  const JwLink *link = jw_scene_wire_under(
      scene, (JwRect){rect.x + by.x, rect.y + by.y, rect.width, rect.height}, self->end);
  if (link == self->wire_under)
    return;
  g_autoptr(JwGraph) trial = link ? jw_graph_copy(scene->graph) : NULL;
  self->wire_under = link;
  self->fits_wire =
      link && jw_graph_splice(trial, jw_canvas_scope(self), jw_canvas_node(self, index)->id,
                              jw_canvas_wire(self, link));
  jw_workspace_hint(self->workspace,
                    self->fits_wire ? _("Let go to put this node into the lit wire.") : NULL);
}

bool jw_canvas_splice(JwCanvas *self, int id, const JwLink *link) {
  JwGraph *graph = jw_canvas_edit(self);
  if (!link || !jw_graph_splice(graph, jw_canvas_scope(self), id, jw_canvas_wire(self, link)))
    return false;
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_hash_table_add(ids, GINT_TO_POINTER(id));
  jw_arrange_make_room(graph, ids);
  return true;
}

void jw_canvas_drop_nodes(JwCanvas *self) {
  int index = self->fits_wire ? jw_canvas_sole_node(self) : -1;
  int id = index < 0 ? JW_NO_ID : jw_canvas_node(self, index)->id;
  jw_arrange_move(jw_canvas_edit(self), self->selection, jw_canvas_drag_offset(self));
  bool is_spliced = index >= 0 && jw_canvas_splice(self, id, self->wire_under);
  jw_workspace_commit(self->workspace, is_spliced ? _("Put Node into Wire") : _("Move Nodes"));
}

void jw_canvas_line_up(JwCanvas *self, JwLineUp how) {
  if (!has_selected(self, 2))
    return;
  jw_arrange_align(jw_canvas_edit(self), self->selection, how);
  jw_workspace_commit(self->workspace, _("Line Up Nodes"));
}

/* One node stands for its flows, and none for the whole graph. A frame stands for its nodes. */
static GHashTable *nodes_to_arrange(JwCanvas *self) {
  const JwScene *scene = jw_canvas_scene(self);
  GHashTable *ids = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, scene->graph->nodes)
    if (!g_hash_table_size(self->selection) || jw_ids_have(self->selection, node->id))
      g_hash_table_add(ids, GINT_TO_POINTER(node->id));
  g_autoptr(GArray) starts = jw_links_starts_of(scene->links, ids);
  if (g_hash_table_size(self->selection) == 1)
    jw_links_gather_flows(scene->links, starts, ids);
  jw_arrange_add_framed(scene->graph, ids);
  return ids;
}

void jw_canvas_straighten(JwCanvas *self) {
  g_autoptr(GHashTable) ids = nodes_to_arrange(self);
  jw_arrange_straighten(jw_canvas_edit(self), ids);
  jw_workspace_commit(self->workspace, _("Straighten Wires"));
}

void jw_canvas_tidy(JwCanvas *self) {
  g_autoptr(GHashTable) ids = nodes_to_arrange(self);
  jw_arrange_tidy(jw_canvas_edit(self), ids);
  jw_workspace_commit(self->workspace, _("Tidy Nodes"));
}

GArray *jw_canvas_selected_flows(JwCanvas *self, bool *are_disabled) {
  const JwScene *scene = jw_canvas_scene(self);
  g_autoptr(GHashTable) ids = jw_canvas_selection_with_framed(self);
  GArray *starts = jw_links_starts_of(scene->links, ids);
  *are_disabled = true;
  for (guint i = starts->len; i-- > 0;) {
    const JwNode *start = jw_canvas_node(self, g_array_index(starts, int, i));
    if (jw_node_can_be_disabled(start))
      *are_disabled &= jw_node_is_disabled(start);
    else
      g_array_remove_index(starts, i);
  }
  return starts;
}

void jw_canvas_toggle_flows(JwCanvas *self) {
  bool are_disabled = false;
  g_autoptr(GArray) starts = jw_canvas_selected_flows(self, &are_disabled);
  if (!starts->len) {
    jw_toast(self, _("Select a trigger, or any node that a trigger runs, to disable its flow."));
    return;
  }
  JW_EACH (const int, start, starts)
    jw_node_set_disabled(jw_graph_node_at(jw_canvas_edit(self), *start), !are_disabled);
  jw_workspace_commit(self->workspace, are_disabled ? _("Enable Flow") : _("Disable Flow"));
}

void jw_canvas_toggle_rare_ports(JwCanvas *self, int index) {
  JwNode *node = jw_graph_node_at(jw_canvas_edit(self), index);
  bool was_unfolded = jw_node_is_unfolded(node);
  jw_node_set(node, JW_UNFOLDED, was_unfolded ? NULL : "true");
  jw_workspace_commit(self->workspace, was_unfolded ? _("Fold Ports") : _("Unfold Ports"));
}

void jw_canvas_make_subgraph(JwCanvas *self) {
  g_autoptr(GHashTable) ids = jw_canvas_selection_with_framed(self);
  const char *refusal = jw_graph_fold_refusal(jw_canvas_scene(self)->graph, ids);
  if (refusal) {
    jw_toast(self, refusal);
    return;
  }
  const JwScope *scope = jw_canvas_scope(self);
  JwProject *project = jw_workspace_edit(self->workspace);
  JwAsset *asset = jw_project_edit_asset(project, jw_project_add_asset(project, JW_ASSET_SUBGRAPH));
  int use = JW_NO_ID;
  jw_graph_free(asset->logic);
  asset->logic = jw_graph_fold(jw_canvas_edit(self), scope, ids, asset->name, &use);
  jw_layout_project(project);
  jw_workspace_commit(self->workspace, _("Make Subgraph"));
  jw_canvas_select_only(self, use);
  jw_toast(self, _("Double-click the new node to see inside it. Rename it in the sidebar."));
}

void jw_canvas_expand_subgraph(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  int id = index < 0 ? JW_NO_ID : jw_canvas_node(self, index)->id;
  const JwScope *scope = jw_canvas_scope(self);
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  JwGraph *graph = jw_canvas_edit(self);
  const char *refusal = jw_graph_unfold(graph, scope, id, added);
  if (refusal) {
    jw_document_cancel(jw_workspace_document(self->workspace));
    jw_toast(self, refusal);
    return;
  }
  jw_arrange_make_room(graph, added);
  jw_workspace_commit(self->workspace, _("Expand Subgraph"));
  jw_canvas_select_only(self, JW_NO_ID);
  JW_EACH (const JwNode, node, jw_canvas_scene(self)->graph->nodes)
    if (jw_ids_have(added, node->id))
      g_hash_table_add(self->selection, GINT_TO_POINTER(node->id));
}
