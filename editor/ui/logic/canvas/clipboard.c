/* Copies of nodes: on the clipboard, or straight back into the graph. */
#include "editor/drawing/layout.h"
#include "editor/project/clipping.h"
#include "editor/ui/logic/canvas/private.h"

enum { COPY_OFFSET = 3 * JW_CANVAS_GRID };

static bool covers_a_node(JwCanvas *self, JwPoint corner) {
  JW_EACH (const JwNode, node, jw_canvas_scene(self)->graph->nodes)
    if (node->x == corner.x && node->y == corner.y)
      return true;
  return false;
}

/* Copies step aside until they hide nothing exactly, so that each can be seen to be there. */
static void add_copy(JwCanvas *self, const JwGraph *piece, JwPoint by, const char *label) {
  const JwNode *first = jw_graph_node_at(piece, 0);
  while (covers_a_node(self, (JwPoint){first->x + by.x, first->y + by.y}))
    by = (JwPoint){by.x + COPY_OFFSET, by.y + COPY_OFFSET};
  jw_canvas_select_only(self, JW_NO_ID);
  jw_graph_paste(jw_canvas_edit(self), piece, (int)by.x, (int)by.y, self->selection);
  jw_workspace_commit(self->workspace, label);
}

/* NULL, and says so, if there are none. */
static GHashTable *nodes_to_copy(JwCanvas *self) {
  if (g_hash_table_size(self->selection))
    return jw_canvas_selection_with_framed(self);
  jw_toast(self, _("No node is selected. Click one, or drag a box round several."));
  return NULL;
}

void jw_canvas_duplicate(JwCanvas *self) {
  g_autoptr(GHashTable) ids = nodes_to_copy(self);
  g_autoptr(JwGraph) piece = ids ? jw_graph_extract(jw_canvas_scene(self)->graph, ids) : NULL;
  if (piece)
    add_copy(self, piece, (JwPoint){0}, _("Duplicate Nodes"));
}

/* As XML, so that nodes can go to another game, or into a message to a friend. */
void jw_canvas_copy(JwCanvas *self) {
  g_autoptr(GHashTable) ids = nodes_to_copy(self);
  if (!ids)
    return;
  g_free(self->copied);
  self->copied = jw_clipping_write(jw_workspace_project(self->workspace), self->asset, ids);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->copied);
}

void jw_canvas_cut(JwCanvas *self) {
  jw_canvas_copy(self);
  if (!g_hash_table_size(self->selection))
    return;
  jw_arrange_add_framed(jw_canvas_scene(self)->graph, self->selection);
  jw_graph_remove_nodes(jw_canvas_edit(self), self->selection);
  jw_workspace_commit(self->workspace, _("Cut Nodes"));
}

static void tell_of(JwCanvas *self, GPtrArray *brought) {
  if (!brought->len)
    return;
  g_ptr_array_add(brought, NULL);
  g_autofree char *names = g_strjoinv(_("”, “"), (char **)brought->pdata);
  jw_toast_refusal(self, g_strdup_printf(_("The nodes brought what they need: “%s”."), names));
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer canvas) {
  g_autoptr(JwCanvas) self = canvas;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_mapped(canvas) || self->gesture ||
      jw_document_is_editing(jw_workspace_document(self->workspace)))
    return;
  jw_canvas_scene(self); /* Of the game as it is before the edit. */
  g_autoptr(GPtrArray) brought = g_ptr_array_new_with_free_func(g_free);
  JwProject *project = jw_workspace_edit(self->workspace);
  g_autoptr(JwGraph) piece = jw_clipping_read(project, self->asset, text ? text : "",
                                              g_strcmp0(text, self->copied) == 0, brought);
  if (!piece) {
    jw_document_cancel(jw_workspace_document(self->workspace));
    jw_toast(self, _("The clipboard holds no nodes. Select some, and copy them first."));
    return;
  }
  jw_layout_project(project);
  jw_layout_graph(piece);
  JwRect rect = jw_graph_rect(piece);
  JwPoint spot = jw_canvas_spot(self, rect);
  add_copy(self, piece, (JwPoint){spot.x - rect.x, spot.y - rect.y}, _("Paste"));
  tell_of(self, brought);
}

void jw_canvas_paste(JwCanvas *self) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_read,
                                g_object_ref(self));
}
