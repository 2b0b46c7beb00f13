/* The panel under a room while a path is in hand: its track, and the buttons that go with it. */
#include "editor/level/paths.h"
#include "editor/project/tree.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/room/layout/bars.h"
#include "editor/ui/room/layout/track.h"
#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/tooltip.h"

typedef struct {
  JwPanel panel;
  JwLayout *layout;
  GtkWidget *track, *play, *name, *clock, *mode, *follower;
  guint tick;
  bool waits_to_show;
  gint64 started; /* On the frame clock, had it played from the first key. */
} Timeline;

static const JwPart *path_of(const Timeline *self) {
  const JwPart *path = jw_layout_path(self->layout);
  return path && path->children->len ? path : NULL;
}

static const JwChoice *modes(void) {
  return jw_form_setting(jw_form(JW_PART_PATH), "mode")->choices;
}

static void show_clock(Timeline *self) {
  g_autofree char *text = g_strdup_printf(_("%.2f of %.2f s"), fmax(self->layout->playhead, 0),
                                          path_of(self) ? jw_path_duration(path_of(self)) : 0);
  gtk_label_set_text(GTK_LABEL(self->clock), text);
}

static void show_playing(Timeline *self) {
  gtk_button_set_icon_name(GTK_BUTTON(self->play), self->tick ? "media-playback-pause-symbolic"
                                                              : "media-playback-start-symbolic");
  jw_set_label(self->play, self->tick ? _("Pause Path") : _("Play Path"));
}

static void stop(Timeline *self) {
  if (self->tick)
    gtk_widget_remove_tick_callback(self->track, self->tick);
  self->tick = 0;
  show_playing(self);
  show_clock(self);
}

static gboolean on_tick(GtkWidget *track, GdkFrameClock *clock, gpointer data) {
  Timeline *self = data;
  const JwPart *path = path_of(self);
  double elapsed = (double)(gdk_frame_clock_get_frame_time(clock) - self->started) / G_USEC_PER_SEC;
  if (path)
    jw_path_track_set_playhead(track, jw_path_time_along(path, fmax(elapsed, 0)));
  show_clock(self);
  if (!path || (jw_part_word(path, "mode") == JW_PATH_STOPS && elapsed >= jw_path_duration(path)))
    stop(self);
  return G_SOURCE_CONTINUE;
}

static void on_play_clicked(Timeline *self) {
  if (self->tick || !path_of(self)) {
    stop(self);
    return;
  }
  double from =
      self->layout->playhead < jw_path_duration(path_of(self)) ? self->layout->playhead : 0;
  self->started = g_get_monotonic_time() - llround(fmax(from, 0) * G_USEC_PER_SEC);
  self->tick = gtk_widget_add_tick_callback(self->track, on_tick, self, NULL);
  show_playing(self);
}

static void on_event_clicked(Timeline *self) {
  stop(self);
  if (!path_of(self))
    return;
  int path = path_of(self)->id;
  int point = jw_path_add_event(jw_panel_edit(self), path, self->layout->playhead);
  jw_workspace_commit(self->panel.workspace, _("Add Event"));
  jw_layout_select(self->layout, &point, 1);
}

static char *offer_modes(gpointer owner, GtkWidget *list) {
  const JwPart *path = path_of(owner);
  for (int mode = 0; path && modes()[mode].label; mode++)
    jw_pick_list_add(list, _(modes()[mode].label), NULL, mode == jw_part_word(path, "mode"));
  return NULL;
}

static void on_mode_picked(gpointer owner, int index, const char *unused) {
  Timeline *self = owner;
  if (!path_of(self))
    return;
  int path = path_of(self)->id;
  jw_part_set_word(jw_project_edit_part(jw_panel_edit(self), path), "mode", index);
  jw_workspace_commit(self->panel.workspace, _("Change Path"));
}

static char *offer_followers(gpointer owner, GtkWidget *list) {
  const Timeline *self = owner;
  const GArray *objects = jw_current_room(self->panel.workspace)->objects;
  JW_EACH (const JwPlacedObject, object, objects)
    jw_pick_list_add(list, object->name, object->name,
                     path_of(self) && jw_object_follows(object, path_of(self)));
  return objects->len ? NULL
                      : g_strdup(_("This room has no object yet. Drag one in from the left."));
}

/* Picking one that follows already lets it go. */
static void on_follower_picked(gpointer owner, int index, const char *name) {
  Timeline *self = owner;
  if (!path_of(self))
    return;
  const JwPart *path = jw_part_ref(path_of(self));
  JW_EACH (JwPlacedObject, object, jw_edit_current_room(self->panel.workspace)->objects)
    if (g_str_equal(object->name, name)) {
      bool followed = jw_object_follows(object, path);
      g_free(jw_part_set(jw_part_own(&object->part), "path", followed ? NULL : path->name));
    }
  jw_workspace_commit(self->panel.workspace, _("Change Follower"));
  jw_layout_select(self->layout, &path->id, 1);
  jw_part_unref(path);
}

/* Not during a stroke: the canvas would shrink under the pointer, and scroll at its new edge. */
static gboolean on_canvas_tick(GtkWidget *canvas, GdkFrameClock *clock, gpointer box) {
  Timeline *self = jw_panel_of(box);
  if (jw_layout_stroke(self->layout)->held)
    return G_SOURCE_CONTINUE;
  gtk_widget_set_visible(box, path_of(self) != NULL);
  self->waits_to_show = false;
  return G_SOURCE_REMOVE;
}

static void refresh(gpointer panel) {
  Timeline *self = panel;
  const JwPart *path = path_of(self);
  JwViewport *canvas = jw_layout_stroke(self->layout)->viewport;
  if (canvas && !self->waits_to_show && gtk_widget_get_visible(self->panel.box) != (path != NULL)) {
    self->waits_to_show = true;
    gtk_widget_add_tick_callback(GTK_WIDGET(canvas), on_canvas_tick, g_object_ref(self->panel.box),
                                 g_object_unref);
  }
  if (!path)
    return;
  g_autoptr(GString) followers = g_string_new(NULL);
  JW_EACH (const JwPlacedObject, object, jw_current_room(self->panel.workspace)->objects)
    if (jw_object_follows(object, path))
      g_string_append_printf(followers, "%s%s", followers->len ? ", " : "", object->name);
  gtk_label_set_text(GTK_LABEL(self->name), path->name);
  jw_picker_show(self->follower, followers->len ? followers->str : _("No follower"));
  jw_picker_show(self->mode, _(modes()[jw_part_word(path, "mode")].label));
  show_clock(self);
}

static void on_layout_changed(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

/* Escape puts the path down here, as it does on the canvas. */
static gboolean on_key_pressed(GtkWidget *box, guint key) {
  const Timeline *self = jw_panel_of(box);
  if (key != GDK_KEY_Escape)
    return FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(jw_layout_stroke(self->layout)->viewport));
  jw_workspace_choose(self->panel.workspace, jw_workspace_painted(self->panel.workspace));
  return TRUE;
}

static GtkWidget *tipped(GtkWidget *widget, const char *tip) {
  jw_set_tooltip(widget, tip);
  return widget;
}

static GtkWidget *buttons_new(Timeline *self) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  self->play = jw_append(row, tipped(jw_button_new("", G_CALLBACK(on_play_clicked), self),
                                     _("Play or Pause the Path (Shift+P)")));
  gtk_widget_set_focus_on_click(self->play, FALSE);
  jw_give_key(self->play, GDK_KEY_p, GDK_SHIFT_MASK);
  self->name = jw_append(row, jw_label_new("", "heading"));
  gtk_label_set_ellipsize(GTK_LABEL(self->name), PANGO_ELLIPSIZE_END);
  self->clock = jw_append(row, jw_label_new("", "numeric"));
  gtk_widget_set_hexpand(self->clock, TRUE);
  self->follower = jw_drop_picker_new(_("Followed By"), offer_followers, on_follower_picked, self);
  jw_append(row, tipped(self->follower, _("The Objects That Follow This Path")));
  self->mode = jw_drop_picker_new(_("After the Last Point"), offer_modes, on_mode_picked, self);
  jw_append(row, tipped(self->mode, _("What Happens after the Last Point")));
  GtkWidget *add =
      jw_append(row, jw_button_new(_("Add Event"), G_CALLBACK(on_event_clicked), self));
  tipped(add, _("Adds a key at the playhead, for Path Event to hear. Name it on the right."));
  gtk_widget_set_focus_on_click(add, FALSE);
  return row;
}

GtkWidget *jw_path_timeline_new(JwLayout *layout) {
  Timeline *self = jw_panel_new(layout->workspace, JW_NO_ID, sizeof *self);
  GtkWidget *box = self->panel.box;
  self->layout = layout;
  g_object_set(box, "spacing", 0, "visible", FALSE, NULL);
  gtk_widget_add_css_class(box, "timeline");
  jw_append(box, buttons_new(self));
  self->track = jw_append(box, jw_path_track_new(layout));
  g_signal_connect_swapped(self->track, "scrubbed", G_CALLBACK(stop), self);
  g_signal_connect_swapped(self->track, "unmap", G_CALLBACK(stop), self);
  JW_CONNECT(layout, "changed", on_layout_changed, box);
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, box);
  gtk_widget_add_controller(box, keys);
  show_playing(self);
  return jw_panel_follow(self, refresh);
}
