#include "editor/ui/preview/watch.h"

#include "editor/ui/preview/variables.h"
#include "editor/ui/preview/what-if/what-if.h"
#include "editor/ui/widgets/look.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

enum { THUMBNAIL_SIZE = 20, ROW_HEIGHT = 30, LIST_PADDING = 6, MOST_ROWS = 4 };
/* The lists, from the top. The behaviours' come last, as theirs is often the longest. */
enum { POSITION, OF_OBJECT, OF_GAME, OF_SCREEN, OF_LOCATION, OF_BEHAVIOURS, LIST_COUNT };

struct _JwWatchPanel {
  GtkBox parent;
  JwPlayback *playback;
  GtkLabel *room_heading, *name;
  GtkWidget *objects_card, *objects, *no_objects;
  GtkWidget *details, *outside, *no_variables;
  JwLiveVariables *variables[LIST_COUNT];
  GtkSingleSelection *selection;
  GtkStringList *names;
  GArray *listed; /* The JwValue of the object in each row. */
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(JwWatchPanel, jw_watch_panel, GTK_TYPE_BOX)

static const char *name_of(const JwGame *game, const JwObject *object) {
  return object->name ? jw_game_text(game, object->name).bytes : jw_object_type(game, object)->name;
}

static JwValue listed_at(const GArray *listed, guint row) {
  return g_array_index(listed, JwValue, row);
}

/* Rows before and after those that changed stay as they are, so that they can still be clicked. */
static void list_objects(JwWatchPanel *self, const JwGame *game) {
  g_autoptr(GArray) before = self->listed;
  GArray *now = self->listed = g_array_new(FALSE, FALSE, sizeof(JwValue));
  if (game)
    JW_EACH_OBJECT (object, game)
      g_array_append_val(now, object->self);
  guint head = 0, tail = 0, shorter = MIN(before->len, now->len);
  while (head < shorter && listed_at(before, head) == listed_at(now, head))
    head++;
  while (head + tail < shorter &&
         listed_at(before, before->len - 1 - tail) == listed_at(now, now->len - 1 - tail))
    tail++;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint row = head; game && row < now->len - tail; row++)
    g_ptr_array_add(names,
                    (char *)name_of(game, jw_state_object(&game->state, listed_at(now, row))));
  g_ptr_array_add(names, NULL);
  self->refreshing = true;
  gtk_string_list_splice(self->names, head, before->len - head - tail,
                         (const char *const *)names->pdata);
  self->refreshing = false;
  /* It never shrinks in one play, or all below it would jump with each shot. */
  int height = (int)MIN(now->len, MOST_ROWS) * ROW_HEIGHT + LIST_PADDING, was = 0;
  gtk_widget_get_size_request(self->objects_card, NULL, &was);
  gtk_widget_set_size_request(self->objects_card, -1, game ? MAX(height, was) : 0);
}

static void mark_row(JwWatchPanel *self, const JwObject *object, bool scrolls) {
  guint row = 0;
  while (row < self->listed->len && listed_at(self->listed, row) != object->self)
    row++;
  if (row == self->listed->len || gtk_single_selection_get_selected(self->selection) == row)
    return;
  self->refreshing = true;
  gtk_single_selection_set_selected(self->selection, row);
  self->refreshing = false;
  if (scrolls && gtk_widget_get_height(self->objects))
    gtk_widget_activate_action(self->objects, "list.scroll-to-item", "u", row);
}

static void show_object(JwWatchPanel *self, const JwGame *game, const JwObject *object) {
  gtk_widget_set_visible(self->objects_card, object != NULL);
  gtk_widget_set_visible(self->details, object != NULL);
  gtk_widget_set_visible(self->no_objects, object == NULL);
  uint32_t own = JW_SLOT_FIRST_VARIABLE;
  if (object) {
    const JwAsset *type =
        jw_playback_project(self->playback)->assets[JW_ASSET_TYPE]->pdata[object->type];
    own += type->logic->variables->len;
  }
  g_autofree char *heading =
      g_strdup_printf(_("Behaviours of %s"), object ? name_of(game, object) : "");
  jw_live_variables_show(self->variables[POSITION], object, 0, JW_SLOT_FIRST_VARIABLE, NULL);
  jw_live_variables_show(self->variables[OF_OBJECT], object, JW_SLOT_FIRST_VARIABLE, own, NULL);
  jw_live_variables_show(self->variables[OF_BEHAVIOURS], object, own, UINT32_MAX, heading);
  if (!object)
    return;
  gtk_label_set_text(self->name, name_of(game, object));
  gtk_widget_set_visible(self->no_variables, jw_object_type(game, object)->variable_count == 0);
  gtk_widget_set_visible(self->outside, !jw_playback_is_in_room(self->playback, object));
}

static void show_owner(JwWatchPanel *self, int list, const JwObject *owner, const char *heading) {
  jw_live_variables_show(self->variables[list], owner, JW_SLOT_FIRST_VARIABLE, UINT32_MAX, heading);
}

static void show_owners(JwWatchPanel *self, const JwGame *game) {
  const JwState *state = &game->state;
  const JwPackRoom *screen = jw_game_screen(game);
  g_autofree char *of_screen = g_strdup_printf(_("Screen: %s"), screen ? screen->name : "");
  g_autofree char *of_location =
      g_strdup_printf(_("Location: %s"), game->pack->locations[state->location].name);
  /* Asking the world for a location's owner might make one, and looking must change nothing. */
  int64_t location = state->pools[JW_POOL_LOCATIONS].words[state->location];
  show_owner(self, OF_GAME, jw_game_owner(game), _("Game"));
  show_owner(self, OF_SCREEN, jw_screen_owner(game, state->screen), of_screen);
  show_owner(self, OF_LOCATION, location ? state->objects[location] : NULL, of_location);
}

static void show_all(JwWatchPanel *self, bool scrolls) {
  const JwGame *game = jw_playback_game(self->playback);
  const JwObject *object = jw_playback_selected(self->playback);
  list_objects(self, game);
  show_object(self, game, object);
  if (object)
    mark_row(self, object, scrolls);
  if (!game) {
    for (int list = OF_GAME; list <= OF_LOCATION; list++)
      show_owner(self, list, NULL, NULL);
    return;
  }
  g_autofree char *heading = g_strdup_printf(_("Objects in %s"), jw_game_room(game)->name);
  gtk_label_set_text(self->room_heading, heading);
  show_owners(self, game);
}

void jw_watch_panel_show_values(JwWatchPanel *self) {
  show_all(self, false);
}

static void on_changed(JwWatchPanel *self) {
  show_all(self, true);
}

/* The new play's objects and types may have the old ones' numbers and addresses. */
static void on_started(JwWatchPanel *self) {
  list_objects(self, NULL);
  for (int i = 0; i < LIST_COUNT; i++)
    jw_live_variables_forget_pack(self->variables[i]);
}

static void on_selected(JwWatchPanel *self) {
  guint row = gtk_single_selection_get_selected(self->selection);
  if (!self->refreshing && row < self->listed->len)
    jw_playback_select(self->playback, listed_at(self->listed, row));
}

static void on_setup(JwWatchPanel *self, GtkListItem *item) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), *name = jw_label_new("", NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(name), 1);
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(GTK_BOX(box), jw_thumbnail_new(THUMBNAIL_SIZE));
  gtk_box_append(GTK_BOX(box), name);
  gtk_list_item_set_child(item, box);
  gtk_list_item_set_activatable(item, FALSE);
}

static void on_bind(JwWatchPanel *self, GtkListItem *item) {
  const JwGame *game = jw_playback_game(self->playback);
  guint row = gtk_list_item_get_position(item);
  const JwObject *object = game && row < self->listed->len
                               ? jw_state_object(&game->state, listed_at(self->listed, row))
                               : NULL;
  GtkWidget *box = gtk_list_item_get_child(item);
  const JwProject *project = jw_playback_project(self->playback);
  if (object)
    jw_thumbnail_show_look(
        gtk_widget_get_first_child(box),
        jw_look_of(project, project->assets[JW_ASSET_TYPE]->pdata[object->type]));
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
  /* The game keeps the keyboard. */
  gtk_widget_set_focus_on_click(gtk_widget_get_parent(box), FALSE);
}

static void add_lists(JwWatchPanel *self) {
  static const char *const NAMES[LIST_COUNT] = {
      N_("Live Position"),    N_("Live Variables"),     N_("Game Variables"),
      N_("Screen Variables"), N_("Location Variables"), N_("Behaviour Variables")};
  GtkWidget *above = GTK_WIDGET(self->name);
  for (int i = 0; i < LIST_COUNT; i++) {
    self->variables[i] = jw_live_variables_new(self->playback, _(NAMES[i]));
    GtkWidget *list = GTK_WIDGET(self->variables[i]);
    if (i <= OF_OBJECT) {
      gtk_box_insert_child_after(GTK_BOX(self->details), list, above);
      above = list;
    } else {
      gtk_widget_set_margin_top(list, 8);
      gtk_box_append(GTK_BOX(self), list);
    }
  }
}

void jw_watch_panel_add_switch(JwWatchPanel *self, GtkWidget *control) {
  gtk_box_insert_child_after(GTK_BOX(self), control, self->details);
  g_object_bind_property(self->details, "visible", control, "visible", G_BINDING_SYNC_CREATE);
}

JwWatchPanel *jw_watch_panel_new(JwPlayback *playback) {
  JwWatchPanel *self = g_object_new(JW_TYPE_WATCH_PANEL, NULL);
  self->playback = g_object_ref(playback);
  add_lists(self);
  JW_CONNECT(playback, "started", on_started, self);
  JW_CONNECT(playback, "reloaded", on_started, self);
  JW_CONNECT(playback, "changed", on_changed, self);
  JW_CONNECT(jw_what_if_of(playback), "changed", jw_watch_panel_show_values, self);
  return self;
}

static void jw_watch_panel_finalize(GObject *object) {
  g_object_unref(JW_WATCH_PANEL(object)->playback);
  g_array_unref(JW_WATCH_PANEL(object)->listed);
  G_OBJECT_CLASS(jw_watch_panel_parent_class)->finalize(object);
}

static void jw_watch_panel_class_init(JwWatchPanelClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_watch_panel_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/watch.ui"));
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, room_heading);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, objects_card);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, objects);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, no_objects);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, details);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, name);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, outside);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, no_variables);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, selection);
  gtk_widget_class_bind_template_child(widget, JwWatchPanel, names);
  gtk_widget_class_bind_template_callback(widget, on_setup);
  gtk_widget_class_bind_template_callback(widget, on_bind);
  gtk_widget_class_bind_template_callback(widget, on_selected);
}

static void jw_watch_panel_init(JwWatchPanel *self) {
  self->listed = g_array_new(FALSE, FALSE, sizeof(JwValue));
  gtk_widget_init_template(GTK_WIDGET(self));
}
