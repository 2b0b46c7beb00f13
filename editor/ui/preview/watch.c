#include "editor/ui/preview/watch.h"

#include "runtime/core/objects.h"

#include "editor/ui/widgets/look.h"

enum { THUMBNAIL_SIZE = 20, MOST_VARIABLES = 200 };

struct _JwWatch {
  GtkBox parent;
  JwPlayback *playback;
  GtkLabel *room_heading, *name, *x, *y;
  GtkWidget *objects_card, *objects, *no_objects;
  GtkWidget *details, *outside, *no_variables, *more_variables;
  GtkListBox *variables;
  GtkSingleSelection *selection;
  GtkStringList *names;
  GPtrArray *values;            /* A label for each variable. */
  const JwPackType *shown_type; /* Whose variables those are. */
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(JwWatch, jw_watch, GTK_TYPE_BOX)

static bool is_in_sight(const JwGame *game, const JwObject *object) {
  JwBox box = jw_game_hitbox(game, object);
  return box.x + box.width > 0 && box.y + box.height > 0 && box.x < game->pack->width * JW_ONE &&
         box.y < game->pack->height * JW_ONE;
}

void jw_watch_show_values(JwWatch *self) {
  const JwGame *game = jw_playback_game(self->playback);
  const JwObject *object = jw_playback_selected(self->playback);
  if (!object)
    return;
  const JwNumber *slots = object->slots;
  gtk_label_set_text(self->x, jw_number_format(slots[JW_SLOT_X]).text);
  gtk_label_set_text(self->y, jw_number_format(slots[JW_SLOT_Y]).text);
  for (guint i = 0; i < self->values->len; i++)
    gtk_label_set_text(self->values->pdata[i],
                       jw_number_format(slots[JW_SLOT_FIRST_VARIABLE + i]).text);
  gtk_widget_set_visible(self->outside, !is_in_sight(game, object));
}

static void append_variable(JwWatch *self, const char *name) {
  GtkWidget *label = jw_label_new(name, NULL), *value = gtk_label_new(NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_widget_set_tooltip_text(label, name);
  gtk_widget_add_css_class(value, "live-value");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), value);
  gtk_list_box_append(self->variables,
                      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                   "focusable", FALSE, NULL));
  g_ptr_array_add(self->values, value);
}

static void list_variables(JwWatch *self, const JwPackType *type) {
  if (type == self->shown_type)
    return;
  self->shown_type = type;
  g_ptr_array_set_size(self->values, 0);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->variables, 0));)
    gtk_list_box_remove(self->variables, GTK_WIDGET(row));
  for (guint i = 0; i < MIN(type->variable_count, MOST_VARIABLES); i++)
    append_variable(self, type->variables[i].name);
  gtk_widget_set_visible(GTK_WIDGET(self->variables), type->variable_count > 0);
  gtk_widget_set_visible(self->no_variables, type->variable_count == 0);
  gtk_widget_set_visible(self->more_variables, type->variable_count > MOST_VARIABLES);
}

static void on_changed(JwWatch *self) {
  const JwGame *game = jw_playback_game(self->playback);
  const JwObject *object = jw_playback_selected(self->playback);
  gtk_widget_set_visible(self->objects_card, object != NULL);
  gtk_widget_set_visible(self->details, object != NULL);
  gtk_widget_set_visible(self->no_objects, object == NULL);
  if (!object)
    return;
  guint index = 0;
  while (game->state.pools[JW_POOL_TURNS].words[index] != jw_object_index(object->self))
    index++;
  if (gtk_single_selection_get_selected(self->selection) != index) {
    self->refreshing = true;
    gtk_single_selection_set_selected(self->selection, index);
    self->refreshing = false;
    if (gtk_widget_get_height(self->objects))
      gtk_widget_activate_action(self->objects, "list.scroll-to-item", "u", index);
  }
  gtk_label_set_text(self->name, jw_playback_placed(self->playback, object)->name);
  list_variables(self, &game->pack->types[object->type]);
  jw_watch_show_values(self);
}

static void on_started(JwWatch *self) {
  const JwGame *game = jw_playback_game(self->playback);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint i = 0; game && i < game->state.pools[JW_POOL_TURNS].count; i++)
    g_ptr_array_add(
        names, jw_playback_placed(self->playback,
                                  game->state.objects[game->state.pools[JW_POOL_TURNS].words[i]])
                   ->name);
  g_ptr_array_add(names, NULL);
  self->refreshing = true;
  gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                         (const char *const *)names->pdata);
  self->refreshing = false;
  self->shown_type = NULL;
  if (!game)
    return;
  g_autofree char *heading = g_strdup_printf(_("Objects in %s"), jw_game_room(game)->name);
  gtk_label_set_text(self->room_heading, heading);
}

static void on_selected(JwWatch *self) {
  guint index = gtk_single_selection_get_selected(self->selection);
  if (!self->refreshing && index != GTK_INVALID_LIST_POSITION)
    jw_playback_select(self->playback, index);
}

static void on_setup(JwWatch *self, GtkListItem *item) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), *name = jw_label_new("", NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(name), 1);
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(GTK_BOX(box), jw_thumbnail_new(THUMBNAIL_SIZE));
  gtk_box_append(GTK_BOX(box), name);
  gtk_list_item_set_child(item, box);
  gtk_list_item_set_activatable(item, FALSE);
}

static void on_bind(JwWatch *self, GtkListItem *item) {
  const JwGame *game = jw_playback_game(self->playback);
  guint index = gtk_list_item_get_position(item);
  if (!game || index >= game->state.pools[JW_POOL_TURNS].count)
    return;
  const JwPlacedObject *placed = jw_playback_placed(
      self->playback, game->state.objects[game->state.pools[JW_POOL_TURNS].words[index]]);
  GtkWidget *box = gtk_list_item_get_child(item);
  jw_thumbnail_show(gtk_widget_get_first_child(box),
                    jw_project_asset(jw_playback_project(self->playback), placed->type));
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), placed->name);
  /* The game keeps the keyboard. */
  gtk_widget_set_focus_on_click(gtk_widget_get_parent(box), FALSE);
}

JwWatch *jw_watch_new(JwPlayback *playback) {
  JwWatch *self = g_object_new(JW_TYPE_WATCH, NULL);
  self->playback = g_object_ref(playback);
  JW_CONNECT(playback, "started", on_started, self);
  JW_CONNECT(playback, "changed", on_changed, self);
  return self;
}

static void jw_watch_finalize(GObject *object) {
  g_object_unref(JW_WATCH(object)->playback);
  g_ptr_array_unref(JW_WATCH(object)->values);
  G_OBJECT_CLASS(jw_watch_parent_class)->finalize(object);
}

static void jw_watch_class_init(JwWatchClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_watch_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/watch.ui"));
  gtk_widget_class_bind_template_child(widget, JwWatch, room_heading);
  gtk_widget_class_bind_template_child(widget, JwWatch, objects_card);
  gtk_widget_class_bind_template_child(widget, JwWatch, objects);
  gtk_widget_class_bind_template_child(widget, JwWatch, no_objects);
  gtk_widget_class_bind_template_child(widget, JwWatch, details);
  gtk_widget_class_bind_template_child(widget, JwWatch, name);
  gtk_widget_class_bind_template_child(widget, JwWatch, x);
  gtk_widget_class_bind_template_child(widget, JwWatch, y);
  gtk_widget_class_bind_template_child(widget, JwWatch, outside);
  gtk_widget_class_bind_template_child(widget, JwWatch, no_variables);
  gtk_widget_class_bind_template_child(widget, JwWatch, more_variables);
  gtk_widget_class_bind_template_child(widget, JwWatch, variables);
  gtk_widget_class_bind_template_child(widget, JwWatch, selection);
  gtk_widget_class_bind_template_child(widget, JwWatch, names);
  gtk_widget_class_bind_template_callback(widget, on_setup);
  gtk_widget_class_bind_template_callback(widget, on_bind);
  gtk_widget_class_bind_template_callback(widget, on_selected);
}

static void jw_watch_init(JwWatch *self) {
  self->values = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
