/* The canvas's actions, with their keys and their menus. */
#include "editor/ui/logic/canvas/live.h"
#include "nodes/compiler/reuse/ports.h"
#include "nodes/compiler/splice.h"

enum { PAN_STEP = 6 * JW_CANVAS_GRID };

/* A point leaves its wire whole, and a frame leaves its nodes. */
static void delete_selection(JwCanvas *self) {
  const JwLink *link = jw_canvas_chosen_wire(self);
  if (link) {
    JwWire wire = jw_canvas_wire(self, link);
    jw_graph_disconnect(jw_canvas_edit(self), wire.from, wire.to);
    self->selected_wire = (JwWire){0};
    jw_workspace_commit(self->workspace, _("Remove Wire"));
  } else if (!jw_canvas_cursor(self).kind) {
    jw_graph_dissolve_points(jw_canvas_edit(self), self->selection);
    jw_graph_remove_nodes(jw_canvas_edit(self), self->selection);
    jw_canvas_select_only(self, JW_NO_ID);
    jw_workspace_commit(self->workspace, _("Delete Nodes"));
  }
}

static void select_all(JwCanvas *self) {
  jw_canvas_select_only(self, JW_NO_ID);
  JW_EACH (const JwNode, node, jw_canvas_scene(self)->graph->nodes)
    g_hash_table_add(self->selection, GINT_TO_POINTER(node->id));
}

static void add_node(JwCanvas *self) {
  jw_canvas_ask_for_node(self, jw_canvas_spot(self, (JwRect){0, 0, JW_NODE_WIDTH, 100}));
}

static bool find_subgraph(JwCanvas *self, int index, int *asset) {
  return index >= 0 && jw_node_subgraph(jw_canvas_node(self, index), jw_canvas_scope(self), asset);
}

bool jw_canvas_open_subgraph(JwCanvas *self, int index) {
  int asset = JW_NO_ID;
  bool found = find_subgraph(self, index, &asset);
  if (found && self->is_live)
    g_signal_emit_by_name(self, "entered", asset, jw_canvas_node(self, index)->id);
  else if (found)
    jw_workspace_open_logic(self->workspace, asset);
  return found;
}

static void open_selected(JwCanvas *self) {
  jw_canvas_open_subgraph(self, jw_canvas_sole_node(self));
}

static bool is_on_frame(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  return index >= 0 && jw_node_is_frame(jw_canvas_node(self, index));
}

static void write_text(JwCanvas *self) {
  int index = jw_canvas_sole_node(self);
  if (index >= 0 && jw_node_is(jw_canvas_node(self, index), JW_ROLE_NOTE))
    jw_canvas_edit_field(self, index, 0);
}

static void pick_colour(JwCanvas *self) {
  if (is_on_frame(self))
    jw_canvas_edit_field(self, jw_canvas_sole_node(self),
                         jw_type_find_field(jw_catalogue_find("frame"), "colour"));
}

static void go_to_next(JwCanvas *self) {
  jw_canvas_go_on(self, 1);
}

static void go_to_previous(JwCanvas *self) {
  jw_canvas_go_on(self, -1);
}

static void show_menu_by_key(JwCanvas *self) {
  JwHit hit = jw_canvas_cursor(self);
  for (int i = 0; !hit.kind && i < (int)jw_canvas_scene(self)->graph->nodes->len; i++)
    if (jw_canvas_is_selected(self, i))
      hit = (JwHit){JW_HIT_NODE, {i}};
  if (!hit.kind) {
    add_node(self);
    return;
  }
  JwRect rect = jw_canvas_scene(self)->nodes[hit.port.node].rect;
  jw_canvas_show_menu(self, hit, (JwPoint){rect.x + JW_NODE_HEADER, rect.y + JW_NODE_HEADER});
}

/* One with no `run` lines nodes up. */
static const struct {
  const char *name, *label, *keys;
  void (*run)(JwCanvas *self);
  JwLineUp how;
} ACTIONS[] = {
    {"nodes.delete", N_("_Delete"), "Delete", delete_selection},
    {"nodes.remove-wire", N_("_Remove Wire"), "BackSpace", delete_selection},
    {"nodes.duplicate", N_("D_uplicate"), "<Control>d", jw_canvas_duplicate},
    {"nodes.cut", N_("Cu_t"), "<Control>x", jw_canvas_cut},
    {"nodes.copy", N_("_Copy"), "<Control>c", jw_canvas_copy},
    {"nodes.paste", N_("_Paste"), "<Control>v", jw_canvas_paste},
    {"nodes.select-all", NULL, "<Control>a", select_all},
    {"nodes.add", NULL, "<Shift>a", add_node},
    {"nodes.add-at-port", NULL, "a", jw_canvas_add_at_port},
    {"nodes.wire", NULL, "w", jw_canvas_wire_from_port},
    {"nodes.next", NULL, "n", go_to_next},
    {"nodes.previous", NULL, "<Shift>n", go_to_previous},
    {"nodes.enter", NULL, "Return", jw_canvas_enter},
    {"nodes.keypad-enter", NULL, "KP_Enter", jw_canvas_enter},
    {"nodes.menu", NULL, "Menu", show_menu_by_key},
    {"nodes.other-menu", NULL, "<Shift>F10", show_menu_by_key},
    {"nodes.help", N_("Help and Ex_ample"), "F1", jw_canvas_show_help},
    {"nodes.make-subgraph", N_("Make _Subgraph"), "<Control>g", jw_canvas_make_subgraph},
    {"nodes.expand", N_("E_xpand Subgraph"), "<Control><Shift>g", jw_canvas_expand_subgraph},
    {"nodes.open-subgraph", N_("_Open Subgraph"), "o", open_selected},
    {"nodes.find-uses", N_("_Find Uses"), "u", jw_canvas_find_uses},
    {"nodes.disable", N_("Disa_ble Flow"), "d", jw_canvas_toggle_flows},
    {"nodes.enable", N_("Ena_ble Flow"), "d", jw_canvas_toggle_flows},
    {"nodes.why", N_("Why Did This _Not Run?"), "y", jw_canvas_ask_why},
    {"nodes.break", N_("Pause the _Game Here"), "b", jw_canvas_toggle_breakpoint},
    {"nodes.unbreak", N_("_Remove Pause Point"), "b", jw_canvas_toggle_breakpoint},
    {"nodes.condition", N_("Pause _Here Only If…"), "<Shift>b", jw_canvas_ask_for_condition},
    {"nodes.frame", N_("Add Fra_me"), "c", jw_canvas_add_frame},
    {"nodes.write", N_("Change T_itle"), "F2", write_text},
    {"nodes.colour", N_("Change C_olour…"), NULL, pick_colour},
    {"nodes.point", N_("Add _Point"), "r", jw_canvas_bend_wire},
    {"nodes.tidy", N_("Tid_y"), "t", jw_canvas_tidy},
    {"nodes.straighten", N_("Straighten _Wires"), "q", jw_canvas_straighten},
    {"nodes.left", N_("Line Up Left Edges"), "<Alt>Left", NULL, JW_LINE_UP_LEFT},
    {"nodes.centre", N_("Line Up Centres"), NULL, NULL, JW_LINE_UP_CENTRE},
    {"nodes.right", N_("Line Up Right Edges"), "<Alt>Right", NULL, JW_LINE_UP_RIGHT},
    {"nodes.top", N_("Line Up Tops"), "<Alt>Up", NULL, JW_LINE_UP_TOP},
    {"nodes.middle", N_("Line Up Middles"), NULL, NULL, JW_LINE_UP_MIDDLE},
    {"nodes.bottom", N_("Line Up Bottoms"), "<Alt>Down", NULL, JW_LINE_UP_BOTTOM},
    {"nodes.across", N_("Space Evenly Across"), NULL, NULL, JW_SPREAD_ACROSS},
    {"nodes.down", N_("Space Evenly Down"), NULL, NULL, JW_SPREAD_DOWN},
};

static size_t find_action(const char *name) {
  size_t i = 0;
  while (!g_str_equal(ACTIONS[i].name, name))
    i++;
  return i;
}

/* Keys that an entry or a popover has no use for come here too. */
static bool takes_keys(JwCanvas *self) {
  return gtk_widget_is_focus(GTK_WIDGET(self)) && !self->gesture && self->asset != JW_NO_ID;
}

static void activate(GtkWidget *widget, const char *name, GVariant *unused) {
  size_t i = find_action(name);
  if (!takes_keys(JW_CANVAS(widget)))
    return;
  if (ACTIONS[i].run)
    ACTIONS[i].run(JW_CANVAS(widget));
  else
    jw_canvas_line_up(JW_CANVAS(widget), ACTIONS[i].how);
}

/* A key that is not taken must go on, to be typed. */
static gboolean on_key(GtkWidget *widget, GVariant *name, gpointer unused) {
  bool is_taken = takes_keys(JW_CANVAS(widget));
  activate(widget, g_variant_get_string(name, NULL), NULL);
  return is_taken;
}

/* They move the cursor, or else the selection, or else the view. With Ctrl they go to a node. */
static gboolean on_arrow(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  JwCanvas *self = JW_CANVAS(widget);
  if (!takes_keys(self))
    return FALSE;
  int dx = 0, dy = 0, modifiers = 0;
  g_variant_get(arguments, "(iii)", &dx, &dy, &modifiers);
  JwView view = jw_viewport_view(JW_VIEWPORT(self));
  if (modifiers) {
    jw_canvas_go_toward(self, (JwPoint){dx, dy}, modifiers & GDK_SHIFT_MASK);
  } else if (!g_hash_table_size(self->selection)) {
    jw_viewport_set_view(
        JW_VIEWPORT(self),
        (JwView){{view.origin.x - PAN_STEP * dx, view.origin.y - PAN_STEP * dy}, view.zoom});
  } else if (!jw_canvas_move_cursor(self, (JwPoint){dx, dy})) {
    jw_arrange_move(jw_canvas_edit(self), self->selection,
                    (JwPoint){dx * JW_CANVAS_GRID, dy * JW_CANVAS_GRID});
    jw_document_commit_run(jw_workspace_document(self->workspace), _("Move Nodes"), "nudge-nodes");
  }
  return TRUE;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  JwCanvas *self = JW_CANVAS(widget);
  if (!gtk_widget_is_focus(widget))
    return FALSE;
  if (jw_canvas_cancel_gesture(self))
    return TRUE;
  if (jw_canvas_cursor(self).kind) {
    self->has_cursor = false;
    jw_canvas_follow_keys(self);
  } else {
    jw_canvas_select_only(self, JW_NO_ID);
  }
  return TRUE;
}

void jw_canvas_install_actions(GtkWidgetClass *klass) {
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_widget_class_install_action(klass, ACTIONS[i].name, NULL, activate);
    if (ACTIONS[i].keys && gtk_accelerator_parse(ACTIONS[i].keys, &key, &modifiers))
      gtk_widget_class_add_binding(klass, key, modifiers, on_key, "s", ACTIONS[i].name);
  }
  gtk_widget_class_add_binding(klass, GDK_KEY_Escape, 0, on_escape, NULL);
  static const int arrows[][3] = {
      {GDK_KEY_Left, -1, 0}, {GDK_KEY_Right, 1, 0}, {GDK_KEY_Up, 0, -1}, {GDK_KEY_Down, 0, 1}};
  static const GdkModifierType held[] = {0, GDK_CONTROL_MASK, GDK_CONTROL_MASK | GDK_SHIFT_MASK};
  for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(held); j++)
      gtk_widget_class_add_binding(klass, (guint)arrows[i][0], held[j], on_arrow, "(iii)",
                                   arrows[i][1], arrows[i][2], (int)held[j]);
}

/* `names` have spaces between them, and no "nodes." before them. */
static void add_section(GMenu *menu, const char *names) {
  g_autoptr(GMenu) section = g_menu_new();
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  for (char **name = each; *name; name++) {
    g_autofree char *action = g_strconcat("nodes.", *name, NULL);
    size_t i = find_action(action);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(ACTIONS[i].label), action);
    if (ACTIONS[i].keys)
      g_menu_item_set_attribute(item, "accel", "s", ACTIONS[i].keys);
    g_menu_append_item(section, item);
  }
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static void add_lining_up(GMenu *menu) {
  add_section(menu, "left centre right top middle bottom");
  add_section(menu, "across down");
}

static void fill_nodes_menu(JwCanvas *self, GMenu *menu) {
  int asset = JW_NO_ID;
  bool are_disabled = false;
  g_autoptr(GArray) flows = jw_canvas_selected_flows(self, &are_disabled);
  if (jw_canvas_sole_node(self) >= 0)
    add_section(menu, "help");
  if (find_subgraph(self, jw_canvas_sole_node(self), &asset))
    add_section(menu, "open-subgraph expand");
  if (is_on_frame(self))
    add_section(menu, "write colour");
  add_section(menu, "cut copy paste duplicate delete");
  g_autofree char *logic = g_strconcat("make-subgraph",
                                       !flows->len    ? ""
                                       : are_disabled ? " enable"
                                                      : " disable",
                                       jw_canvas_can_find_uses(self) ? " find-uses" : "", NULL);
  add_section(menu, logic);
  int index = jw_canvas_node_for_breakpoint(self);
  if (index >= 0)
    add_section(menu, jw_canvas_breakpoint(self, index) ? "why unbreak condition"
                                                        : "why break condition");
  add_section(menu, "frame tidy straighten");
  if (g_hash_table_size(self->selection) < 2)
    return;
  g_autoptr(GMenu) lining_up = g_menu_new();
  add_lining_up(lining_up);
  g_menu_append_submenu(menu, _("_Line Up"), G_MENU_MODEL(lining_up));
}

void jw_canvas_show_menu(JwCanvas *self, JwHit hit, JwPoint at) {
  const JwLink *link =
      hit.kind == JW_HIT_PORT ? jw_scene_port_link(jw_canvas_scene(self), hit.port) : hit.link;
  g_autoptr(GMenu) menu = g_menu_new();
  if (link) {
    jw_canvas_select_wire(self, link);
    add_section(menu, "remove-wire point");
  } else {
    if (!jw_canvas_is_selected(self, hit.port.node))
      jw_canvas_select_only(self, jw_canvas_node(self, hit.port.node)->id);
    self->has_cursor = false;
    fill_nodes_menu(self, menu);
  }
  jw_canvas_popup(self, gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), (JwRect){at.x, at.y});
}

void jw_canvas_show_arrange_menu(JwCanvas *self, GtkWidget *button) {
  g_autoptr(GMenu) menu = g_menu_new();
  add_section(menu, "frame tidy straighten");
  add_lining_up(menu);
  graphene_rect_t box = {0};
  if (!gtk_widget_compute_bounds(button, GTK_WIDGET(self), &box))
    return;
  GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
  g_object_set(popover, "position", GTK_POS_TOP, "halign", GTK_ALIGN_START, NULL);
  jw_popup(popover, self, &(GdkRectangle){(int)box.origin.x, (int)box.origin.y - 6, 1, 1});
}
