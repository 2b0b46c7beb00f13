#include "editor/ui/pixels/parts.h"

gpointer jw_desk_part_of(gpointer widget) {
  return g_object_get_data(widget, "desk-part");
}

static void refresh_widget(GtkWidget *widget) {
  JwDeskPart *part = jw_desk_part_of(widget);
  part->refresh(part);
}

static void free_part(gpointer part) {
  g_object_unref(((JwDeskPart *)part)->desk);
  g_free(part);
}

gpointer jw_desk_part_new(JwDesk *desk, GtkWidget *widget, gsize size,
                          void (*refresh)(gpointer part)) {
  JwDeskPart *part = g_malloc0(size);
  *part = (JwDeskPart){widget, g_object_ref(desk), refresh};
  g_object_set_data_full(G_OBJECT(widget), "desk-part", part, free_part);
  JW_CONNECT(desk, "changed", refresh_widget, widget);
  return part;
}
