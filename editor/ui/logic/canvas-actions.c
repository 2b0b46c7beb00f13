/* What the keyboard and the menu do to the selection. */
#include "editor/drawing/layout.h"
#include "editor/project/assets.h"
#include "editor/project/reader.h"
#include "editor/project/writer.h"
#include "editor/ui/logic/canvas-private.h"
#include "nodes/compiler/reuse/fold.h"
#include "nodes/compiler/reuse/ports.h"

enum { COPY_OFFSET = 3 * JW_CANVAS_GRID };

void jw_canvas_move_selection(JwCanvas *self, JwPoint by, const char *run_key) {
  JW_EACH (JwNode, node, jw_canvas_edit(self)->nodes)
    if (jw_ids_have(self->selection, node->id))
      jw_node_place(node, node->x + (gint64)by.x, node->y + (gint64)by.y);
  jw_document_commit_run(jw_workspace_document(self->workspace), _("Move Nodes"), run_key);
}

static void delete_selection(JwCanvas *self) {
  JwWire wire = self->selected_wire;
  JwGraph *graph = jw_canvas_edit(self);
  jw_graph_disconnect(graph, wire.from, wire.to);
  jw_graph_remove_nodes(graph, self->selection);
  const char *label = g_hash_table_size(self->selection) ? _("Delete Nodes") : _("Remove Wire");
  jw_canvas_select_only(self, JW_NO_ID);
  jw_workspace_commit(self->workspace, label);
}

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

static JwGraph *selected_piece(JwCanvas *self) {
  if (g_hash_table_size(self->selection))
    return jw_graph_extract(jw_canvas_scene(self)->graph, self->selection);
  jw_toast(self, _("No node is selected. Click one, or drag a box round several."));
  return NULL;
}

static void duplicate(JwCanvas *self) {
  g_autoptr(JwGraph) piece = selected_piece(self);
  if (piece)
    add_copy(self, piece, (JwPoint){0}, _("Duplicate Nodes"));
}

/* As XML, so that nodes can go to another window, or into a message to a friend. */
static void copy(JwCanvas *self) {
  g_autoptr(JwGraph) piece = selected_piece(self);
  g_autofree char *text = piece ? jw_write_logic_text(piece) : NULL;
  if (text)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void cut(JwCanvas *self) {
  copy(self);
  if (g_hash_table_size(self->selection))
    delete_selection(self);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer canvas) {
  g_autoptr(JwCanvas) self = canvas;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(JwGraph) piece = text ? jw_read_logic_text(text) : NULL;
  if (!gtk_widget_get_mapped(canvas) || self->gesture)
    return;
  if (!piece || !piece->nodes->len) {
    jw_toast(self, _("The clipboard holds no nodes. Select some, and copy them first."));
    return;
  }
  jw_piece_fit(piece, jw_canvas_scene(self)->graph, jw_canvas_scope(self));
  jw_layout_graph(piece);
  JwRect rect = jw_graph_rect(piece);
  JwPoint spot = jw_canvas_spot(self, rect);
  add_copy(self, piece, (JwPoint){spot.x - rect.x, spot.y - rect.y}, _("Paste"));
}

static void paste(JwCanvas *self) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_read,
                                g_object_ref(self));
}

static void select_all(JwCanvas *self) {
  jw_canvas_select_only(self, JW_NO_ID);
  JW_EACH (const JwNode, node, jw_canvas_scene(self)->graph->nodes)
    g_hash_table_add(self->selection, GINT_TO_POINTER(node->id));
}

static void add_node(JwCanvas *self) {
  jw_canvas_ask_for_node(self, jw_canvas_spot(self, (JwRect){0, 0, JW_NODE_WIDTH, 100}));
}

static void make_subgraph(JwCanvas *self) {
  const char *refusal = jw_graph_fold_refusal(jw_canvas_scene(self)->graph, self->selection);
  if (refusal) {
    jw_toast(self, refusal);
    return;
  }
  const JwScope *scope = jw_canvas_scope(self);
  JwProject *project = jw_workspace_edit(self->workspace);
  JwAsset *asset = jw_project_edit_asset(project, jw_project_add_asset(project, JW_ASSET_SUBGRAPH));
  int use = JW_NO_ID;
  jw_graph_free(asset->logic);
  asset->logic = jw_graph_fold(jw_canvas_edit(self), scope, self->selection, asset->name, &use);
  jw_layout_project(project);
  jw_workspace_commit(self->workspace, _("Make Subgraph"));
  jw_canvas_select_only(self, use);
  jw_toast(self, _("Double-click the new node to see inside it. Rename it in the sidebar."));
}

static bool find_subgraph(JwCanvas *self, int index, int *asset) {
  const JwNode *node = jw_canvas_node(self, index);
  return jw_node_is_named(node, "subgraph") && jw_node_subgraph(node, jw_canvas_scope(self), asset);
}

bool jw_canvas_open_subgraph(JwCanvas *self, int index) {
  int asset = JW_NO_ID;
  bool found = find_subgraph(self, index, &asset);
  if (found)
    jw_workspace_open_logic(self->workspace, asset);
  return found;
}

static void open_selected(JwCanvas *self) {
  for (int i = 0; i < (int)jw_canvas_scene(self)->graph->nodes->len; i++)
    if (jw_canvas_is_selected(self, i) && jw_canvas_open_subgraph(self, i))
      return;
}

static const struct {
  const char *name;
  void (*run)(JwCanvas *self);
  guint key;
  GdkModifierType modifiers;
} ACTIONS[] = {
    {"nodes.delete", delete_selection, GDK_KEY_Delete},
    {"nodes.erase", delete_selection, GDK_KEY_BackSpace},
    {"nodes.duplicate", duplicate, GDK_KEY_d, GDK_CONTROL_MASK},
    {"nodes.cut", cut, GDK_KEY_x, GDK_CONTROL_MASK},
    {"nodes.copy", copy, GDK_KEY_c, GDK_CONTROL_MASK},
    {"nodes.paste", paste, GDK_KEY_v, GDK_CONTROL_MASK},
    {"nodes.select-all", select_all, GDK_KEY_a, GDK_CONTROL_MASK},
    {"nodes.add", add_node, GDK_KEY_a, GDK_SHIFT_MASK},
    {"nodes.make-subgraph", make_subgraph},
    {"nodes.open-subgraph", open_selected},
};

/* Keys that an entry or a popover has no use for come here too. */
static bool takes_keys(JwCanvas *self) {
  return gtk_widget_is_focus(GTK_WIDGET(self)) && !self->gesture;
}

static void activate(GtkWidget *widget, const char *name, GVariant *unused) {
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, name) && takes_keys(JW_CANVAS(widget)))
      ACTIONS[i].run(JW_CANVAS(widget));
}

/* With nothing selected, the arrows look around. */
static gboolean on_arrow(GtkWidget *widget, GVariant *direction, gpointer unused) {
  JwCanvas *self = JW_CANVAS(widget);
  if (!takes_keys(self))
    return FALSE;
  int dx = 0, dy = 0;
  g_variant_get(direction, "(ii)", &dx, &dy);
  JwPoint step = {dx * JW_CANVAS_GRID, dy * JW_CANVAS_GRID};
  JwView view = jw_viewport_view(JW_VIEWPORT(self));
  if (g_hash_table_size(self->selection))
    jw_canvas_move_selection(self, step, "nudge-nodes");
  else
    jw_viewport_set_view(
        JW_VIEWPORT(self),
        (JwView){{view.origin.x - 6 * step.x, view.origin.y - 6 * step.y}, view.zoom});
  return TRUE;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  JwCanvas *self = JW_CANVAS(widget);
  if (!gtk_widget_is_focus(widget))
    return FALSE;
  if (!jw_canvas_cancel_gesture(self))
    jw_canvas_select_only(self, JW_NO_ID);
  return TRUE;
}

void jw_canvas_install_actions(GtkWidgetClass *klass) {
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    gtk_widget_class_install_action(klass, ACTIONS[i].name, NULL, activate);
    if (ACTIONS[i].key)
      gtk_widget_class_add_binding_action(klass, ACTIONS[i].key, ACTIONS[i].modifiers,
                                          ACTIONS[i].name, NULL);
  }
  gtk_widget_class_add_binding(klass, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding(klass, GDK_KEY_Left, 0, on_arrow, "(ii)", -1, 0);
  gtk_widget_class_add_binding(klass, GDK_KEY_Right, 0, on_arrow, "(ii)", 1, 0);
  gtk_widget_class_add_binding(klass, GDK_KEY_Up, 0, on_arrow, "(ii)", 0, -1);
  gtk_widget_class_add_binding(klass, GDK_KEY_Down, 0, on_arrow, "(ii)", 0, 1);
}

void jw_canvas_show_menu(JwCanvas *self, JwHit hit, JwPoint at) {
  const JwLink *link =
      hit.kind == JW_HIT_PORT ? jw_scene_port_link(jw_canvas_scene(self), hit.port) : hit.link;
  g_autoptr(GMenu) menu = g_menu_new();
  if (link) {
    jw_canvas_select_wire(self, link);
    g_menu_append(menu, _("_Remove Wire"), "nodes.delete");
  } else {
    if (!jw_canvas_is_selected(self, hit.port.node))
      jw_canvas_select_only(self, jw_canvas_node(self, hit.port.node)->id);
    int asset = JW_NO_ID;
    if (g_hash_table_size(self->selection) == 1 && find_subgraph(self, hit.port.node, &asset))
      g_menu_append(menu, _("_Open Subgraph"), "nodes.open-subgraph");
    g_menu_append(menu, _("Cu_t"), "nodes.cut");
    g_menu_append(menu, _("_Copy"), "nodes.copy");
    g_menu_append(menu, _("_Paste"), "nodes.paste");
    g_menu_append(menu, _("D_uplicate"), "nodes.duplicate");
    g_menu_append(menu, _("_Delete"), "nodes.delete");
    g_menu_append(menu, _("Make _Subgraph"), "nodes.make-subgraph");
  }
  jw_canvas_popup(self, gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), (JwRect){at.x, at.y});
}
