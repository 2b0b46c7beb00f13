#include "editor/ui/preview/inspect/logic-pane.h"

#include "editor/ui/inspector/picker.h"
#include "editor/ui/logic/canvas/canvas.h"
#include "editor/ui/preview/inspect/breakpoint-list.h"
#include "editor/ui/preview/inspect/venues.h"
#include "runtime/core/objects.h"

/* Values that changed on every frame could not be read, nor spoken. */
enum {
  DRAWING_INTERVAL = 80 * G_TIME_SPAN_MILLISECOND,
  SPEAKING_INTERVAL = 1000 * G_TIME_SPAN_MILLISECOND
};

#define JW_TYPE_LOGIC_PANE (jw_logic_pane_get_type())
G_DECLARE_FINAL_TYPE(JwLogicPane, jw_logic_pane, JW, LOGIC_PANE, GtkBox)

struct _JwLogicPane {
  GtkBox parent;
  JwWorkspace *workspace;
  JwPlayback *playback;
  JwInspection *inspection;
  JwCanvas *canvas;
  GtkWidget *screen;
  const JwVenue *venue;    /* NULL with no game. */
  GHashTable *last_venues; /* Where each owner's logic was left, by its own venue. */
  gint64 drawn_at, spoken_at;
  gint64 finished_frame; /* The one whose stop a change has just ended, or -1. */
  bool has_shared_width;

  GtkBox *bar;
  GtkOverlay *overlay;
  GtkWidget *picker, *back, *stop_bar, *empty;
  GtkLabel *title, *stop_label, *note;
};

G_DEFINE_FINAL_TYPE(JwLogicPane, jw_logic_pane, GTK_TYPE_BOX)

static const JwProject *project_of(JwLogicPane *self) {
  return jw_workspace_project(self->workspace);
}

static const JwVenue *own_venue(const JwVenue *venue) {
  return jw_venue(NULL, jw_venue_owner(venue), JW_NO_ID);
}

static const JwVenue *venue_due(JwLogicPane *self, const JwObject *subject) {
  const JwVenue *own = jw_venue_of_object(self->playback, subject);
  const JwVenue *last = g_hash_table_lookup(self->last_venues, own);
  return jw_venue_surviving(project_of(self),
                            last ? last : jw_venue_to_start_at(project_of(self), own));
}

static char *stop_words(const JwStop *stop) {
  const JwDeed *deed = jw_stop_deed(stop);
  const JwOrigin *origin = deed->actor->origin;
  if (stop->unknown)
    return g_strdup_printf(_("Paused, because this pause point’s condition uses “%s”, which is no "
                             "variable here. Right-click the node to change the condition."),
                           stop->unknown);
  return g_strdup_printf(deed->actor->kind == JW_DEED_TRIGGER ? _("Paused as %s starts.")
                         : deed->goes_on                      ? _("Paused before %s goes on.")
                         : deed->actor->is_flow               ? _("Paused before %s acts.")
                                                              : _("Paused as %s gives its value."),
                         _(origin->label));
}

static const char *note_for(JwLogicPane *self) {
  if (gtk_widget_has_focus(GTK_WIDGET(self->canvas)))
    return _("The keys edit the logic. Click the game to play.");
  switch (jw_inspection_past(self->inspection)) {
  case JW_PAST_PENDING:
    return _("Looking back to see what has never run…");
  case JW_PAST_FORGOTTEN:
    return _("This play’s start is too long ago. Restart to see what never runs.");
  default:
    return _("Flows light up as they run. What is dim has never run.");
  }
}

static void show_note(JwLogicPane *self) {
  gtk_label_set_text(self->note, note_for(self));
}

static void show_subject(JwLogicPane *self) {
  const JwObject *subject = jw_inspection_subject(self->inspection);
  self->venue = subject ? venue_due(self, subject) : NULL;
  jw_canvas_show_venue(self->canvas, self->venue);
  g_autofree char *title =
      self->venue ? jw_venue_title(self->playback, project_of(self), subject, self->venue) : NULL;
  if (g_strcmp0(title, gtk_label_get_text(self->title))) {
    gtk_label_set_text(self->title, title);
    jw_set_description(self->picker, title);
  }
  gtk_widget_set_visible(self->back, self->venue && self->venue->outer);
  gtk_widget_set_visible(
      self->empty,
      !self->venue || !jw_project_asset(project_of(self), self->venue->asset)->logic->nodes->len);
}

static void refresh(JwLogicPane *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  show_subject(self);
  const JwStop *stop = jw_inspection_stop(self->inspection);
  g_autofree char *words = stop ? stop_words(stop) : NULL;
  const JwGame *game = jw_playback_game(self->playback);
  if (!stop && game && game->state.frame == self->finished_frame)
    words = g_strdup(_("This frame ended first. Your change starts with the next."));
  gtk_label_set_text(self->stop_label, words);
  gtk_widget_set_visible(self->stop_bar, words != NULL);
  show_note(self);
  jw_viewport_refresh(JW_VIEWPORT(self->canvas));
}

static void on_advanced(JwLogicPane *self) {
  gint64 now = g_get_monotonic_time();
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || now - self->drawn_at < DRAWING_INTERVAL)
    return;
  self->drawn_at = now;
  show_subject(self);
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
  if (now - self->spoken_at >= SPEAKING_INTERVAL) {
    self->spoken_at = now;
    refresh(self);
  }
}

static void turn_to(JwLogicPane *self, const JwVenue *venue) {
  g_hash_table_insert(self->last_venues, (gpointer)own_venue(venue), (gpointer)venue);
  refresh(self);
}

static void on_stopped(JwLogicPane *self) {
  const JwActor *actor = jw_stop_deed(jw_inspection_stop(self->inspection))->actor;
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  turn_to(self, actor->venue);
  show_subject(self);
  jw_canvas_reveal_node(self->canvas, actor->origin->node);
}

/* A frame has been played to its end before a stop in it is shown. */
static void on_rewritten(JwLogicPane *self) {
  gint64 frame = jw_playback_game(self->playback)->state.frame;
  self->finished_frame = jw_inspection_stop(self->inspection) ? frame : -1;
}

static void on_played(JwLogicPane *self) {
  self->finished_frame = -1;
}

static void on_entered(JwLogicPane *self, int asset, int node) {
  turn_to(self, jw_venue(self->venue, asset, node));
}

static void on_back_clicked(JwLogicPane *self) {
  if (self->venue && self->venue->outer)
    turn_to(self, self->venue->outer);
}

static char *offer_venues(gpointer owner, GtkWidget *list) {
  JwLogicPane *self = owner;
  g_autoptr(GArray) offers = jw_venue_offers(self->playback, project_of(self), self->venue);
  JW_EACH (const JwVenueOffer, offer, offers) {
    if (offer->heading)
      jw_pick_list_add_heading(list, offer->heading);
    jw_pick_list_add(list, offer->label, NULL, offer->venue == self->venue);
  }
  g_object_set_data_full(owner, "offers", g_steal_pointer(&offers), (GDestroyNotify)g_array_unref);
  return NULL;
}

/* The game runs on while the list is open, so this goes by what was offered. */
static void on_venue_picked(gpointer owner, int index, const char *unused) {
  JwLogicPane *self = owner;
  const GArray *offers = g_object_get_data(owner, "offers");
  const JwVenueOffer *offer = &g_array_index(offers, JwVenueOffer, index);
  if (offer->venue->node == JW_NO_ID)
    jw_inspection_choose(self->inspection, offer->whose);
  turn_to(self, offer->venue);
}

void jw_logic_pane_step(GtkWidget *pane) {
  JwLogicPane *self = JW_LOGIC_PANE(pane);
  if (!jw_playback_game(self->playback))
    return;
  gtk_widget_set_visible(pane, TRUE);
  if (!jw_inspection_step_node(self->inspection))
    jw_toast(pane, _("None of this logic ran in that frame. Step again, or put a pause point on a "
                     "node and play."));
}

static bool has_logic(JwLogicPane *self, const JwObject *object, const JwVenue *venue) {
  return object && jw_venue_of_object(self->playback, object) == own_venue(venue);
}

bool jw_logic_pane_show(GtkWidget *pane, JwValue object, const JwVenue *venue, int node) {
  JwLogicPane *self = JW_LOGIC_PANE(pane);
  const JwGame *game = jw_playback_game(self->playback);
  JwValue found = 0;
  JW_EACH_OBJECT (other, game)
    if (has_logic(self, other, venue) && (!found || other->self == object))
      found = other->self;
  if (found)
    jw_playback_select(self->playback, found);
  for (JwWhose whose = JW_WHOSE_OBJECT; whose <= JW_WHOSE_LOCATION; whose++) {
    if (!has_logic(self, jw_inspection_owner(self->inspection, whose), venue))
      continue;
    jw_inspection_choose(self->inspection, whose);
    gtk_widget_set_visible(pane, TRUE);
    turn_to(self, venue);
    show_subject(self);
    jw_canvas_point_out(self->canvas, node);
    return true;
  }
  return false;
}

static void jw_logic_pane_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_logic_pane_parent_class)->map(widget);
  jw_inspection_set_looking(JW_LOGIC_PANE(widget)->inspection, true);
}

static void jw_logic_pane_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_logic_pane_parent_class)->unmap(widget);
  jw_inspection_set_looking(JW_LOGIC_PANE(widget)->inspection, false);
}

/* The game keeps its own size if that leaves the graph half the room, and the graph has the rest.
 */
static void share_the_width(JwLogicPane *self) {
  enum { LEAST_FOR_THE_GAME = 288, HANDLE = 1 };
  GtkWidget *paned = gtk_widget_get_parent(GTK_WIDGET(self));
  const JwGame *game = jw_playback_game(self->playback);
  int width = gtk_widget_get_width(paned);
  if (!game || !width || self->has_shared_width)
    return;
  self->has_shared_width = true;
  int for_the_game = MAX(MAX((int)game->pack->width, LEAST_FOR_THE_GAME), width / 3);
  gtk_paned_set_position(GTK_PANED(paned), MAX(width - for_the_game - HANDLE, width / 2));
}

static void on_hidden(JwLogicPane *self) {
  gtk_widget_grab_focus(self->screen);
}

GtkWidget *jw_logic_pane_new(JwWorkspace *workspace, GtkWidget *screen) {
  JwLogicPane *self = g_object_new(JW_TYPE_LOGIC_PANE, NULL);
  self->workspace = g_object_ref(workspace);
  self->playback = jw_workspace_playback(workspace);
  self->inspection = jw_inspection_of(self->playback);
  self->screen = screen;
  self->canvas = jw_canvas_new_live(workspace);
  gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(self->overlay, jw_viewport_zoom_buttons_new(JW_VIEWPORT(self->canvas)));
  gtk_overlay_add_overlay(self->overlay, jw_breakpoint_list_new(workspace));
  GtkWidget *picker = jw_picker_new(self->picker, offer_venues, on_venue_picked, self);
  gtk_box_insert_child_after(self->bar, picker, self->back);
  JW_CONNECT(self->canvas, "entered", on_entered, self);
  JW_CONNECT(self->canvas, "notify::has-focus", show_note, self);
  JW_CONNECT(self->inspection, "changed", refresh, self);
  JW_CONNECT(self->inspection, "stopped", on_stopped, self);
  JW_CONNECT(self->playback, "advanced", on_advanced, self);
  JW_CONNECT(self->playback, "rewritten", on_rewritten, self);
  JW_CONNECT(self->playback, "played", on_played, self);
  JW_CONNECT(workspace, "changed", refresh, self);
  g_signal_connect(self, "show", G_CALLBACK(share_the_width), NULL);
  g_signal_connect(self, "hide", G_CALLBACK(on_hidden), NULL);
  return GTK_WIDGET(self);
}

static void jw_logic_pane_finalize(GObject *object) {
  g_hash_table_unref(JW_LOGIC_PANE(object)->last_venues);
  g_object_unref(JW_LOGIC_PANE(object)->workspace);
  G_OBJECT_CLASS(jw_logic_pane_parent_class)->finalize(object);
}

static void jw_logic_pane_class_init(JwLogicPaneClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_logic_pane_finalize;
  widget->map = jw_logic_pane_map;
  widget->unmap = jw_logic_pane_unmap;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/logic-pane.ui"));
  gtk_widget_class_bind_template_child(widget, JwLogicPane, bar);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, overlay);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, picker);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, back);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, stop_bar);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, empty);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, title);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, stop_label);
  gtk_widget_class_bind_template_child(widget, JwLogicPane, note);
  gtk_widget_class_bind_template_callback(widget, on_back_clicked);
}

static void jw_logic_pane_init(JwLogicPane *self) {
  self->last_venues = g_hash_table_new(NULL, NULL);
  self->finished_frame = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
}
