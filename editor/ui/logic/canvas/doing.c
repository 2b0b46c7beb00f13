#include "editor/ui/logic/canvas/doing.h"

#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/logic/palette.h"

static JwSidedPin sided_pin(JwCanvas *self, JwPort port) {
  return (JwSidedPin){jw_port_pin(jw_canvas_scene(self)->graph, port), port.is_output};
}

JwCanvasDoing jw_canvas_doing(JwCanvas *self, GtkWidget *popover) {
  bool has_popover = popover && gtk_widget_get_parent(popover) == GTK_WIDGET(self);
  int selected = jw_canvas_sole_node(self);
  JwCanvasDoing doing = {.is_adding = has_popover &&
                                      JW_IS_PALETTE(gtk_popover_get_child(GTK_POPOVER(popover))),
                         .selected = selected < 0 ? JW_NO_ID : jw_canvas_node(self, selected)->id};
  if (self->loose.wiring)
    doing.loose = sided_pin(self, jw_wiring_anchor(self->loose.wiring));
  JwHit cursor = jw_canvas_cursor(self);
  if (cursor.kind == JW_HIT_PORT || cursor.kind == JW_HIT_VALUE)
    doing.cursor = sided_pin(self, cursor.port);
  JwField field;
  if ((self->editor || (has_popover && !doing.is_adding)) &&
      jw_canvas_edited_field(self, &field) >= 0)
    doing.edited = (JwPin){self->edited_node, jw_words_intern(field.name)};
  return doing;
}

bool jw_canvas_is_in_gesture(JwCanvas *self) {
  return self->gesture != JW_GESTURE_NONE;
}

void jw_canvas_put_keys(JwCanvas *self, int id, JwSidedPin port) {
  int index = jw_graph_node_index(jw_canvas_scene(self)->graph, id);
  jw_canvas_select_only(self, index < 0 ? JW_NO_ID : id);
  self->has_cursor = index >= 0 && port.pin.port;
  if (self->has_cursor)
    self->cursor = (JwPort){index, port.is_output,
                            (port.is_output ? jw_type_find_output : jw_type_find_field)(
                                jw_canvas_node(self, index)->type, port.pin.port)};
}
