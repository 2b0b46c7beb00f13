#include "editor/ui/room/toolbar.h"

#include "editor/ui/room/cells/bar.h"
#include "editor/ui/room/explore/explore.h"
#include "editor/ui/widgets/keys.h"

#define JW_TYPE_ROOM_TOOLBAR (jw_room_toolbar_get_type())
G_DECLARE_FINAL_TYPE(JwRoomToolbar, jw_room_toolbar, JW, ROOM_TOOLBAR, GtkBox)

struct _JwRoomToolbar {
  GtkBox parent;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  GtkToggleButton *overlay;
  GtkButton *settings;
  GtkDropDown *layer;
  GtkStringList *layer_names; /* From the front, as the inspector lists them. */
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(JwRoomToolbar, jw_room_toolbar, GTK_TYPE_BOX)

static void show_layers(JwRoomToolbar *self) {
  const JwRoom *room = jw_current_room(self->workspace);
  guint count = room->layers->len;
  guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->layer_names));
  const char *names[JW_MAX_LAYERS + 1] = {NULL};
  bool same = listed == count;
  for (guint i = 0; i < count; i++) {
    names[i] = jw_room_layer(room, count - 1 - i)->name;
    same = same && g_str_equal(names[i], gtk_string_list_get_string(self->layer_names, i));
  }
  if (!same)
    gtk_string_list_splice(self->layer_names, 0, listed, names);
  if (count)
    gtk_drop_down_set_selected(self->layer,
                               count - 1 - (guint)jw_room_options_layer(self->options));
  gtk_widget_set_visible(GTK_WIDGET(self->layer), count > 1);
}

static void refresh(JwRoomToolbar *self) {
  self->refreshing = true;
  gtk_toggle_button_set_active(self->overlay, jw_room_options_overlay(self->options));
  show_layers(self);
  self->refreshing = false;
  JwAssetKind kind = jw_current_room(self->workspace)->asset.kind;
  g_autofree char *settings = g_strdup_printf(_("%s Settings"), _(jw_asset_form(kind)->label));
  gtk_button_set_label(self->settings, settings);
  gtk_widget_set_visible(GTK_WIDGET(self->overlay),
                         kind != JW_ASSET_SCREEN || jw_room_options_overlay(self->options));
}

static void on_overlay_toggled(JwRoomToolbar *self) {
  if (!self->refreshing)
    jw_room_options_set_overlay(self->options, gtk_toggle_button_get_active(self->overlay));
}

static void on_layer_selected(JwRoomToolbar *self) {
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->layer_names));
  guint selected = gtk_drop_down_get_selected(self->layer);
  if (!self->refreshing && selected < count)
    jw_room_options_set_layer(self->options, (int)(count - 1 - selected));
}

static void on_settings_clicked(JwRoomToolbar *self) {
  jw_workspace_choose(self->workspace, jw_workspace_painted(self->workspace));
}

/* A long name must not widen the window. */
static void setup_layer_name(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label = jw_label_new("", NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 16);
  gtk_list_item_set_child(item, label);
}

/* A short name is never cut: the tile's gives way, as its picture is beside it. */
static void bind_layer_name(GtkListItemFactory *factory, GtkListItem *item) {
  enum { SHORT_NAME = 10 };
  GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
  const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
  bool is_short = g_utf8_strlen(name, -1) <= SHORT_NAME;
  gtk_label_set_text(label, name);
  gtk_label_set_ellipsize(label, is_short ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  gtk_label_set_width_chars(label, is_short ? -1 : SHORT_NAME);
}

GtkWidget *jw_room_toolbar_new(JwWorkspace *workspace, JwRoomOptions *options) {
  JwRoomToolbar *self = g_object_new(JW_TYPE_ROOM_TOOLBAR, NULL);
  self->workspace = workspace;
  self->options = options;
  gtk_box_prepend(GTK_BOX(self), jw_hand_bar_new(jw_room_options_kit(options)));
  gtk_box_insert_child_after(GTK_BOX(self), jw_layer_switches_new(jw_room_options_kit(options)),
                             GTK_WIDGET(self->layer));
  gtk_box_insert_child_after(GTK_BOX(self), jw_explore_button_new(options),
                             GTK_WIDGET(self->overlay));
  JW_CONNECT(workspace, "changed", refresh, self);
  JW_CONNECT(options, "changed", refresh, self);
  JW_CONNECT(self->layer, "notify::selected", on_layer_selected, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_room_toolbar_class_init(JwRoomToolbarClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/toolbar.ui"));
  gtk_widget_class_bind_template_child(widget, JwRoomToolbar, overlay);
  gtk_widget_class_bind_template_child(widget, JwRoomToolbar, layer);
  gtk_widget_class_bind_template_child(widget, JwRoomToolbar, settings);
  gtk_widget_class_bind_template_child(widget, JwRoomToolbar, layer_names);
  gtk_widget_class_bind_template_callback(widget, on_overlay_toggled);
  gtk_widget_class_bind_template_callback(widget, on_settings_clicked);
  gtk_widget_class_bind_template_callback(widget, setup_layer_name);
  gtk_widget_class_bind_template_callback(widget, bind_layer_name);
}

static void jw_room_toolbar_init(JwRoomToolbar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The button inside is what takes the focus. */
  jw_set_label(gtk_widget_get_first_child(GTK_WIDGET(self->layer)), _("Layer"));
  jw_give_key(self->overlay, GDK_KEY_o, 0);
}
