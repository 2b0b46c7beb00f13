/* Dragging a wire: a new one from a port, or an old one by one of its ends. */
#include <math.h>

#include "editor/ui/logic/canvas/private.h"

static double distance_to(JwCanvas *self, JwPort port) {
  JwPoint point = jw_scene_port_point(jw_canvas_scene(self), port);
  return hypot(point.x - self->start.x, point.y - self->start.y);
}

/* The wire is taken out first, so that it does not count against its own new place. Its ports stay
 * in sight meanwhile, even if they are rare. */
static void lift(JwCanvas *self, JwLink link) {
  JwWire wire = jw_canvas_wire(self, &link);
  jw_graph_disconnect(jw_canvas_edit(self), wire.from, wire.to);
  jw_document_show(jw_workspace_document(self->workspace));
  jw_canvas_scene(self);
  jw_scene_keep_port(self->scene, jw_link_end(&link, true));
  jw_scene_keep_port(self->scene, jw_link_end(&link, false));
}

void jw_canvas_begin_wire(JwCanvas *self, JwHit from) {
  const JwLink *link = from.link;
  JwPort anchor = from.port;
  if (from.kind == JW_HIT_WIRE) {
    anchor = jw_link_end(link, distance_to(self, jw_link_end(link, true)) >
                                   distance_to(self, jw_link_end(link, false)));
  } else if (!from.port.is_output) {
    link = jw_scene_port_link(jw_canvas_scene(self), from.port);
    anchor = link ? jw_link_end(link, true) : anchor;
  }
  if (link)
    lift(self, *link);
  self->loose = (JwLooseWire){jw_wiring_new(jw_canvas_scene(self)->links, anchor), link != NULL};
  jw_wiring_respect(self->loose.wiring, jw_canvas_scene(self)->types);
}

const char *jw_canvas_wire_refusal(JwCanvas *self) {
  return self->loose.has_target ? jw_wiring_refusal(self->loose.wiring, self->loose.target) : NULL;
}

void jw_canvas_aim_wire(JwCanvas *self, JwHit hit) {
  JwLooseWire *loose = &self->loose;
  const JwScene *scene = jw_canvas_scene(self);
  JwPort anchor = jw_wiring_anchor(loose->wiring);
  /* Every wire starts out over its own port, which is no mistake. */
  bool at_home = hit.kind == JW_HIT_PORT && hit.port.node == anchor.node &&
                 hit.port.is_output == anchor.is_output;
  loose->end = self->end;
  loose->has_target = !at_home && jw_hit_wire_target(scene, hit, loose->wiring, &loose->target);
  g_autofree char *help = loose->has_target && !jw_canvas_wire_refusal(self)
                              ? jw_hit_help(scene, (JwHit){JW_HIT_PORT, loose->target})
                              : NULL;
  jw_workspace_hint(self->workspace,
                    help ? help
                    : loose->was_lifted
                        ? _("Let go on a lit port, or on empty canvas to remove the wire.")
                        : _("Let go on a lit port, or on empty canvas to add a node."));
}

void jw_canvas_forget_wire(JwCanvas *self) {
  if (self->loose.wiring)
    jw_workspace_hint(self->workspace, NULL);
  g_clear_pointer(&self->loose.wiring, jw_wiring_free);
  self->loose = (JwLooseWire){0};
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void jw_canvas_drop_wire(JwCanvas *self) {
  const JwScene *scene = jw_canvas_scene(self);
  JwLooseWire loose = self->loose;
  JwPort anchor = jw_wiring_anchor(loose.wiring);
  const char *refusal = jw_canvas_wire_refusal(self);
  bool on_empty = !loose.has_target && jw_scene_hit(scene, loose.end, 0).kind != JW_HIT_PORT;
  if (on_empty && !loose.was_lifted) {
    jw_canvas_ask_for_node(self, loose.end);
    return;
  }
  jw_canvas_forget_wire(self);
  if (refusal) {
    jw_document_cancel(jw_workspace_document(self->workspace));
    jw_toast(self, refusal);
  } else if (loose.has_target) {
    JwPin from = jw_port_pin(scene->graph, anchor.is_output ? anchor : loose.target);
    JwPin to = jw_port_pin(scene->graph, anchor.is_output ? loose.target : anchor);
    jw_graph_connect(jw_canvas_edit(self), from, to);
    jw_workspace_commit(self->workspace, loose.was_lifted ? _("Re-route Wire") : _("Add Wire"));
  } else {
    jw_workspace_commit(self->workspace, _("Remove Wire"));
  }
}
