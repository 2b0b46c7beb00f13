#include "editor/project/rename.h"
#include "editor/ui/room/cells/bar.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/tooltip.h"

typedef struct {
  GtkWidget *chosen, *name, *solid, *eye, *lock;
} Row;

#define JW_TYPE_LAYER_LIST (jw_layer_list_get_type())
G_DECLARE_FINAL_TYPE(JwLayerList, jw_layer_list, JW, LAYER_LIST, GtkBox)

struct _JwLayerList {
  GtkBox parent;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  Row rows[JW_MAX_LAYERS]; /* By the layers' indexes, though the front one is listed first. */
  guint count;
  int inspected; /* The part of the layer whose settings show. */
  AdwBin *settings;
  GtkWidget *card, *help, *forward, *back, *remove;
  GtkCheckButton *group; /* Unseen. A choice shows as a radio button only if it has company. */
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(JwLayerList, jw_layer_list, GTK_TYPE_BOX)

/* -1 once the widget's row has gone. */
static int index_of(JwLayerList *self, const GtkWidget *widget) {
  for (guint i = 0; i < self->count; i++)
    if (self->rows[i].chosen == widget || self->rows[i].name == widget ||
        self->rows[i].solid == widget)
      return (int)i;
  return -1;
}

static char *apply_name(gpointer owner, const char *text, GtkWidget *entry) {
  JwLayerList *self = owner;
  int index = index_of(self, entry);
  if (index < 0)
    return NULL;
  return jw_workspace_commit_unless(
      self->workspace, _("Rename Layer"),
      jw_project_rename(jw_workspace_edit(self->workspace),
                        jw_room_layer(jw_current_room(self->workspace), (guint)index)->part->id,
                        text));
}

static void on_chosen_toggled(JwLayerList *self, GtkWidget *button) {
  if (!self->refreshing && gtk_check_button_get_active(GTK_CHECK_BUTTON(button)))
    jw_room_options_set_layer(self->options, index_of(self, button));
}

static void on_solid_toggled(JwLayerList *self, GtkWidget *button) {
  int index = index_of(self, button);
  if (self->refreshing || index < 0)
    return;
  jw_room_layer(jw_edit_current_room(self->workspace), (guint)index)->solid =
      gtk_check_button_get_active(GTK_CHECK_BUTTON(button));
  jw_workspace_commit(self->workspace, _("Solid Layer"));
}

static void add_row(JwLayerList *self) {
  Row row = {gtk_check_button_new(), jw_entry_new("", apply_name, self),
             gtk_check_button_new_with_label(_("Solid")),
             jw_layer_switch_new(self->workspace, "visible"),
             jw_layer_switch_new(self->workspace, "locked")};
  gtk_check_button_set_group(GTK_CHECK_BUTTON(row.chosen), self->group);
  gtk_widget_set_hexpand(row.name, TRUE);
  jw_set_tooltip(row.chosen, _("Paint on This Layer"));
  jw_set_tooltip(row.solid, _("Objects collide only with solid layers"));
  JW_CONNECT(row.chosen, "toggled", on_chosen_toggled, self);
  JW_CONNECT(row.solid, "toggled", on_solid_toggled, self);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(box, "layer-row");
  g_object_set(row.name, "width-chars", 4, "max-width-chars", 4, NULL);
  gtk_box_append(GTK_BOX(box), row.chosen);
  gtk_box_append(GTK_BOX(box), row.name);
  gtk_box_append(GTK_BOX(box), row.solid);
  gtk_box_append(GTK_BOX(box), row.eye);
  gtk_box_append(GTK_BOX(box), row.lock);
  gtk_box_prepend(GTK_BOX(self->card), box);
  self->rows[self->count++] = row;
}

static void show_row(const Row *row, const JwLayer *layer, bool chosen) {
  g_autofree char *choose = g_strdup_printf(_("Paint on %s"), layer->name);
  g_autofree char *name = g_strdup_printf(_("Name of %s"), layer->name);
  g_autofree char *solid = g_strdup_printf(_("%s Is Solid"), layer->name);
  jw_set_label(row->chosen, choose);
  jw_set_label(row->name, name);
  jw_set_label(row->solid, solid);
  jw_layer_switch_show(row->eye, layer, true);
  jw_layer_switch_show(row->lock, layer, true);
  jw_entry_show(row->name, layer->name);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(row->chosen), chosen);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(row->solid), layer->solid);
}

/* Those of the chosen layer. A brush's layers have none that matter. */
static void show_settings(JwLayerList *self, const JwRoom *room, int chosen) {
  const JwPart *part = chosen < 0 || room->asset.kind == JW_ASSET_BRUSH
                           ? NULL
                           : jw_room_layer(room, (guint)chosen)->part;
  int id = part ? part->id : JW_NO_ID;
  if (id != self->inspected)
    adw_bin_set_child(self->settings,
                      part ? jw_part_panel_new(self->workspace, id, (JwPartLayout){.at_first = 2})
                           : NULL);
  self->inspected = id;
  gtk_widget_set_visible(GTK_WIDGET(self->settings), part != NULL);
}

static void refresh(JwLayerList *self) {
  const JwRoom *room = jw_current_room(self->workspace);
  int chosen = jw_room_options_layer(self->options);
  self->refreshing = true;
  while (self->count > room->layers->len) {
    gtk_check_button_set_group(GTK_CHECK_BUTTON(self->rows[--self->count].chosen), NULL);
    gtk_box_remove(GTK_BOX(self->card), gtk_widget_get_first_child(self->card));
  }
  while (self->count < room->layers->len)
    add_row(self);
  for (guint i = 0; i < self->count; i++)
    show_row(&self->rows[i], jw_room_layer(room, i), (int)i == chosen);
  self->refreshing = false;
  show_settings(self, room, chosen);
  bool collides = room->asset.kind != JW_ASSET_SCREEN;
  for (guint i = 0; i < self->count; i++)
    gtk_widget_set_visible(self->rows[i].solid, collides);
  gtk_label_set_text(
      GTK_LABEL(self->help),
      collides ? _("The first is in front. Turn off Solid for scenery that objects pass through.")
               : _("The first is in front."));
  gtk_widget_set_visible(self->card, self->count > 0);
  gtk_widget_set_sensitive(self->forward, chosen + 1 < (int)self->count);
  gtk_widget_set_sensitive(self->back, chosen > 0);
  gtk_widget_set_sensitive(self->remove, self->count > 1);
}

static void on_add_clicked(JwLayerList *self) {
  char *refusal =
      jw_room_add_layer(jw_edit_current_room(self->workspace))
          ? NULL
          : g_strdup_printf(_("A room has at most %d layers. Delete one first."), JW_MAX_LAYERS);
  if (!jw_toast_refusal(self, jw_workspace_commit_unless(self->workspace, _("Add Layer"), refusal)))
    jw_room_options_set_layer(self->options, (int)self->count - 1);
}

static void on_move_clicked(JwLayerList *self, GtkWidget *button) {
  int from = jw_room_options_layer(self->options), to = from + (button == self->forward ? 1 : -1);
  if (MIN(from, to) < 0 || to >= (int)self->count)
    return;
  jw_room_swap_layers(jw_edit_current_room(self->workspace), (guint)from, (guint)to);
  jw_workspace_commit(self->workspace, _("Move Layer"));
  jw_room_options_set_layer(self->options, to);
}

static void on_remove_clicked(JwLayerList *self) {
  if (self->count < 2)
    return;
  JwRoom *room = jw_edit_current_room(self->workspace);
  guint index = (guint)jw_room_options_layer(self->options);
  g_autofree char *done = g_strdup_printf(_("The layer “%s” is deleted. Undo brings it back."),
                                          jw_room_layer(room, index)->name);
  g_array_remove_index(room->layers, index);
  jw_workspace_commit(self->workspace, _("Delete Layer"));
  jw_toast(self, done);
}

GtkWidget *jw_layer_list_new(JwWorkspace *workspace, JwRoomOptions *options) {
  JwLayerList *self = g_object_new(JW_TYPE_LAYER_LIST, NULL);
  self->workspace = workspace;
  self->options = options;
  JW_CONNECT(workspace, "changed", refresh, self);
  JW_CONNECT(options, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_layer_list_class_init(JwLayerListClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/layer-list.ui"));
  gtk_widget_class_bind_template_child(widget, JwLayerList, card);
  gtk_widget_class_bind_template_child(widget, JwLayerList, help);
  gtk_widget_class_bind_template_child(widget, JwLayerList, settings);
  gtk_widget_class_bind_template_child(widget, JwLayerList, forward);
  gtk_widget_class_bind_template_child(widget, JwLayerList, back);
  gtk_widget_class_bind_template_child(widget, JwLayerList, remove);
  gtk_widget_class_bind_template_child(widget, JwLayerList, group);
  gtk_widget_class_bind_template_callback(widget, on_add_clicked);
  gtk_widget_class_bind_template_callback(widget, on_move_clicked);
  gtk_widget_class_bind_template_callback(widget, on_remove_clicked);
}

static void jw_layer_list_init(JwLayerList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
