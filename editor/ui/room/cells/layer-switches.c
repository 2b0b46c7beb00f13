#include "editor/ui/inspector/panel.h"
#include "editor/ui/room/cells/bar.h"
#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/tooltip.h"

static bool is_lock(gpointer button) {
  return g_str_equal(g_object_get_data(button, "attribute"), "locked");
}

static void on_switch_clicked(JwWorkspace *workspace, GObject *button) {
  int id = GPOINTER_TO_INT(g_object_get_data(button, "layer"));
  const char *attribute = g_object_get_data(button, "attribute");
  if (jw_document_is_editing(jw_workspace_document(workspace)) ||
      !jw_project_part(jw_workspace_project(workspace), id))
    return;
  JwPart *part = jw_project_edit_part(jw_workspace_edit(workspace), id);
  bool is_on = !jw_part_word(part, attribute);
  jw_part_set_word(part, attribute, is_on);
  const char *const steps[2][2] = {{_("Hide Layer"), _("Show Layer")},
                                   {_("Unlock Layer"), _("Lock Layer")}};
  jw_workspace_commit(workspace, steps[is_lock(button)][is_on]);
}

GtkWidget *jw_layer_switch_new(JwWorkspace *workspace, const char *attribute) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "attribute", (gpointer)attribute);
  JW_CONNECT(button, "clicked", on_switch_clicked, workspace);
  return button;
}

void jw_layer_switch_show(GtkWidget *button, const JwLayer *layer, bool with_name) {
  static const char *const icons[2][2] = {{"view-conceal-symbolic", "view-reveal-symbolic"},
                                          {"changes-allow-symbolic", "changes-prevent-symbolic"}};
  bool is_on = jw_part_word(layer->part, g_object_get_data(G_OBJECT(button), "attribute"));
  const char *name = with_name ? layer->name : _("the Chosen Layer");
  g_autofree char *label = is_lock(button)
                               ? g_strdup_printf(is_on ? _("Unlock %s") : _("Lock %s"), name)
                               : g_strdup_printf(is_on ? _("Hide %s") : _("Show %s"), name);
  g_autofree char *tip = g_strjoin("\n", label,
                                   is_lock(button) ? _("The tools leave a locked layer alone.")
                                                   : _("A hidden layer is hidden in play too."),
                                   NULL);
  g_object_set_data(G_OBJECT(button), "layer", GINT_TO_POINTER(layer->part->id));
  if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(button)), icons[is_lock(button)][is_on]) != 0)
    gtk_button_set_icon_name(GTK_BUTTON(button), icons[is_lock(button)][is_on]);
  jw_set_tooltip(button, tip);
  jw_set_label(button, label);
  /* What is out of the ordinary stands out. */
  (is_on == is_lock(button) ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(button,
                                                                                      "dim-label");
}

typedef struct {
  JwPanel panel;
  JwCellKit *kit;
  GtkWidget *eye, *lock, *dim;
} Switches;

static void refresh(gpointer data) {
  const Switches *switches = data;
  const JwRoom *room = jw_current_room(switches->panel.workspace);
  int index = jw_room_options_layer(switches->kit->options);
  const JwLayer *layer = index < 0 ? NULL : jw_room_layer(room, (guint)index);
  gtk_widget_set_visible(switches->panel.box,
                         layer && (room->layers->len > 1 || !jw_layer_is_open(layer)));
  if (!layer)
    return;
  jw_layer_switch_show(switches->eye, layer, false);
  jw_layer_switch_show(switches->lock, layer, false);
}

static void on_options_changed(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

static void on_dim_toggled(JwRoomOptions *options, GtkToggleButton *button) {
  jw_room_options_kit(options)->dims_others = gtk_toggle_button_get_active(button);
  jw_room_options_announce(options);
}

GtkWidget *jw_layer_switches_new(JwCellKit *kit) {
  Switches *switches = jw_panel_new(kit->workspace, JW_NO_ID, sizeof *switches);
  GtkWidget *box = switches->panel.box;
  g_object_set(box, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 0, NULL);
  gtk_widget_add_css_class(box, "switches");
  switches->kit = kit;
  switches->eye = jw_append(box, jw_layer_switch_new(kit->workspace, "visible"));
  switches->lock = jw_append(box, jw_layer_switch_new(kit->workspace, "locked"));
  switches->dim =
      jw_append(box, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "jw-dim-symbolic",
                                  "has-frame", FALSE, "focus-on-click", FALSE, "tooltip-text",
                                  _("Dim the Other Layers (H)"), NULL));
  jw_set_label(switches->dim, _("Dim the Other Layers"));
  jw_give_key(switches->dim, GDK_KEY_h, 0);
  JW_CONNECT(switches->dim, "toggled", on_dim_toggled, kit->options);
  JW_CONNECT(kit->options, "changed", on_options_changed, box);
  return jw_panel_follow(switches, refresh);
}
