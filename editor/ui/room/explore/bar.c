/* The bar under the canvas that says what Explore is doing, and what it has found. */
#include "editor/ui/inspector/picker.h"
#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/room/explore/expedition.h"
#include "editor/ui/room/explore/explore.h"

#define JW_TYPE_EXPLORE_BAR (jw_explore_bar_get_type())
G_DECLARE_FINAL_TYPE(JwExploreBar, jw_explore_bar, JW, EXPLORE_BAR, GtkBox)

enum { MOST_LISTED = 200 };

struct _JwExploreBar {
  GtkBox parent;
  JwWorkspace *workspace;
  JwToolbox *toolbox;
  JwExpedition *expedition; /* Held. */
  GtkProgressBar *progress;
  GtkLabel *heading, *detail;
  GtkButton *watch, *go, *missed;
  AdwBin *missed_holder;
};

G_DEFINE_FINAL_TYPE(JwExploreBar, jw_explore_bar, GTK_TYPE_BOX)

static const JwFindings *findings_of(JwExploreBar *self) {
  return jw_expedition_findings(self->expedition);
}

static char *describe_answer(const JwFindings *findings) {
  const JwAnswer *answer = findings->answer;
  if (answer->is_found) {
    JwNumber tenths = jw_ceiling_divide(answer->frames * INT64_C(10), findings->quest->pack->fps);
    return g_strdup_printf(
        _("The line shows one way, which takes %s s from the start of the game."),
        jw_number_format(tenths * JW_ONE / 10).text);
  }
  g_autofree char *nearness = jw_answer_nearness(answer, findings->quest, _("The player"));
  g_autofree char *verdict = jw_answer_verdict(answer);
  return g_strjoin(" ", nearness, verdict, NULL);
}

static char *describe_survey(const JwFindings *findings) {
  guint count = findings->unmet->len;
  g_autofree char *missed = g_strdup_printf(
      ngettext("%u object or exit was not reached, though there may be a way.",
               "%u objects or exits were not reached, though there may be a way.", count),
      count);
  const JwHeadStart *head_start = findings->quest->head_start;
  g_autofree char *lit =
      head_start
          ? g_strdup_printf(_("From where “%s” comes into the room, the player got to the lit "
                              "parts. Click a ledge or any place to ask."),
                            head_start->name)
          : g_strdup(_("The player got to the lit parts. Click a ledge or any place to ask."));
  const char *none = jw_targets_count(findings->quest->targets) && !head_start
                         ? _("It reached every exit, and every object that is safe to touch.")
                         : NULL;
  return g_strjoin(" ", lit, count ? missed : none, NULL);
}

static char *describe(JwExploreBar *self) {
  const JwFindings *findings = findings_of(self);
  if (findings->phase == JW_EXPEDITION_REFUSED)
    return g_strdup(findings->refusal);
  if (findings->phase == JW_EXPEDITION_STALE)
    return g_strdup(_("The game has changed, so what was found is gone. Explore again, or click a "
                      "place."));
  if (!findings->quest)
    return g_strdup(_("Explore plays the game to find out. Start it, or click a place."));
  if (jw_expedition_location(self->expedition) == JW_NOWHERE)
    return g_strdup(_("This room is not on the map, so nothing leads to it. Add it to the map."));
  if (findings->answer)
    return describe_answer(findings);
  if (findings->phase != JW_EXPEDITION_SEARCHING)
    return describe_survey(findings);
  g_autofree char *tries = g_strdup_printf("%" G_GUINT64_FORMAT, findings->tries);
  return g_strdup_printf(_("Playing as “%s” with all kinds of input. Tries so far: %s."),
                         findings->quest->seeker.placed->name, tries);
}

static const char *heading_of(const JwFindings *findings) {
  const JwAnswer *answer = findings->answer;
  if (answer && answer->is_found)
    return _("Yes, the player can get there");
  if (answer && answer->is_exhaustive)
    return _("No, the player cannot get there");
  if (findings->phase == JW_EXPEDITION_CANCELLED)
    return _("Stopped before the end");
  return answer ? _("No way was found") : _("Can the player get there?");
}

/* The bar takes the foot of the canvas, so the room moves up into any space that is above it. */
static void make_way(JwExploreBar *self, JwViewport *canvas) {
  int height = 0;
  gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL,
                     gtk_widget_get_width(GTK_WIDGET(canvas)), &height, NULL, NULL, NULL);
  JwView view = jw_viewport_view(canvas);
  JwRect room =
      jw_room_rect(jw_workspace_project(self->workspace), jw_current_room(self->workspace));
  double hidden =
      view.origin.y + room.height * view.zoom + height - gtk_widget_get_height(GTK_WIDGET(canvas));
  view.origin.y -= MAX(MIN(ceil(hidden), view.origin.y), 0);
  jw_viewport_set_view(canvas, view);
}

static void refresh(JwExploreBar *self) {
  const JwFindings *findings = findings_of(self);
  const JwAnswer *answer = findings->answer;
  const JwStroke *stroke = jw_toolbox_stroke(self->toolbox);
  bool shows = stroke->tool == &jw_explore_tool && jw_explore_tool.is_offered(stroke);
  bool searches = findings->phase == JW_EXPEDITION_SEARCHING;
  bool is_new = !gtk_widget_get_visible(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), shows);
  if (!shows)
    return;
  g_autofree char *detail = describe(self);
  gtk_label_set_text(self->heading, heading_of(findings));
  gtk_label_set_text(self->detail, detail);
  gtk_progress_bar_set_fraction(self->progress, searches ? findings->fraction : 0);
  const char *idle = findings->phase == JW_EXPEDITION_UNBEGUN ? _("Start") : _("Explore Again");
  gtk_button_set_label(self->go, searches          ? _("Cancel")
                                 : findings->quest ? _("Keep Looking")
                                                   : idle);
  gtk_widget_set_visible(GTK_WIDGET(self->go), searches || !answer || !answer->is_exhaustive);
  gtk_widget_set_visible(GTK_WIDGET(self->watch), answer && answer->frames);
  gtk_button_set_label(self->watch,
                       answer && answer->is_found ? _("Watch the Route") : _("Watch the Nearest"));
  guint missed = findings->quest && !searches ? findings->unmet->len : 0;
  g_autofree char *count = g_strdup_printf(_("Not Reached: %u"), missed);
  gtk_button_set_label(self->missed, count);
  gtk_widget_set_visible(GTK_WIDGET(self->missed_holder), missed);
  if (is_new && gtk_widget_get_mapped(GTK_WIDGET(stroke->viewport)))
    make_way(self, stroke->viewport);
  if (searches)
    gtk_widget_queue_draw(GTK_WIDGET(stroke->viewport));
  else
    jw_viewport_refresh(stroke->viewport);
}

/* Taking the tool up is the question, and putting it down frees the cores. */
static void on_tool_changed(JwExploreBar *self) {
  const JwFindings *findings = findings_of(self);
  if (jw_toolbox_tool(self->toolbox) != &jw_explore_tool)
    jw_expedition_cancel(self->expedition);
  else if (!findings->quest || findings->phase == JW_EXPEDITION_CANCELLED)
    jw_expedition_search(self->expedition);
  refresh(self);
}

static void on_go_clicked(JwExploreBar *self) {
  (findings_of(self)->phase == JW_EXPEDITION_SEARCHING ? jw_expedition_cancel
                                                       : jw_expedition_search)(self->expedition);
}

static gboolean on_escape(GtkWidget *widget, GVariant *unused, gpointer data) {
  JwExploreBar *self = JW_EXPLORE_BAR(widget);
  if (findings_of(self)->phase != JW_EXPEDITION_SEARCHING)
    return FALSE;
  jw_expedition_cancel(self->expedition);
  return TRUE;
}

static void on_watch_clicked(JwExploreBar *self) {
  /* Preview needs the cores more. */
  if (findings_of(self)->phase == JW_EXPEDITION_SEARCHING)
    jw_expedition_cancel(self->expedition);
  jw_workspace_open_preview(self->workspace);
  const JwAnswer *answer = findings_of(self)->answer;
  if (answer)
    jw_playback_play_script(jw_workspace_playback(self->workspace), &answer->script, answer->frames,
                            0);
}

static char *offer_missed(gpointer owner, GtkWidget *list) {
  const JwFindings *findings = findings_of(owner);
  int64_t location = JW_NOWHERE;
  for (guint i = 0; findings->quest && i < MIN(findings->unmet->len, MOST_LISTED); i++) {
    const JwTarget *target =
        jw_targets_get(findings->quest->targets, g_array_index(findings->unmet, guint, i));
    if (target->location != location && findings->quest->pack->location_count > 1)
      jw_pick_list_add_heading(list, findings->quest->pack->locations[target->location].name);
    location = target->location;
    g_autofree char *edge = g_strdup_printf(_("The edge that leads to %s"), target->name);
    jw_pick_list_add(list, target->beyond == JW_NOWHERE ? target->name : edge, NULL, false);
  }
  return NULL;
}

static void on_missed_picked(gpointer owner, int index, const char *unused) {
  JwExploreBar *self = owner;
  const JwFindings *findings = findings_of(self);
  if (!findings->quest || (guint)index >= findings->unmet->len)
    return;
  JwGoal goal =
      jw_targets_goal(findings->quest->targets, g_array_index(findings->unmet, guint, index));
  const JwAsset *room = jw_workspace_project(self->workspace)
                            ->assets[JW_ASSET_ROOM]
                            ->pdata[findings->quest->pack->locations[goal.location].room];
  jw_expedition_ask(self->expedition, goal);
  jw_workspace_choose(self->workspace, room->id);
  JwViewport *canvas = jw_toolbox_stroke(self->toolbox)->viewport;
  jw_viewport_reveal(canvas, jw_box_rect(goal.box));
  gtk_widget_grab_focus(GTK_WIDGET(canvas));
}

GtkWidget *jw_explore_bar_new(JwRoomOptions *options) {
  JwExploreBar *self = g_object_new(JW_TYPE_EXPLORE_BAR, NULL);
  self->toolbox = jw_room_options_toolbox(options);
  self->workspace = jw_toolbox_stroke(self->toolbox)->workspace;
  self->expedition = g_object_ref(jw_expedition_of(options));
  self->missed = GTK_BUTTON(gtk_button_new());
  adw_bin_set_child(self->missed_holder,
                    jw_picker_new(GTK_WIDGET(self->missed), offer_missed, on_missed_picked, self));
  JW_CONNECT(self->expedition, "changed", refresh, self);
  JW_CONNECT(self->toolbox, "changed", on_tool_changed, self);
  jw_explore_attach_keys(options);
  refresh(self);
  return GTK_WIDGET(self);
}

/* No search outlives the window. */
static void jw_explore_bar_dispose(GObject *object) {
  JwExploreBar *self = JW_EXPLORE_BAR(object);
  if (self->expedition) {
    g_signal_handlers_disconnect_by_data(self->expedition, self);
    jw_expedition_cancel(self->expedition);
  }
  g_clear_object(&self->expedition);
  G_OBJECT_CLASS(jw_explore_bar_parent_class)->dispose(object);
}

static void jw_explore_bar_class_init(JwExploreBarClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = jw_explore_bar_dispose;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/explore-bar.ui"));
  gtk_widget_class_bind_template_child(widget, JwExploreBar, progress);
  gtk_widget_class_bind_template_child(widget, JwExploreBar, heading);
  gtk_widget_class_bind_template_child(widget, JwExploreBar, detail);
  gtk_widget_class_bind_template_child(widget, JwExploreBar, missed_holder);
  gtk_widget_class_bind_template_child(widget, JwExploreBar, watch);
  gtk_widget_class_bind_template_child(widget, JwExploreBar, go);
  gtk_widget_class_bind_template_callback(widget, on_watch_clicked);
  gtk_widget_class_bind_template_callback(widget, on_go_clicked);
}

static void jw_explore_bar_init(JwExploreBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* It is heard wherever the focus is, while the bar shows. */
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                             gtk_callback_action_new(on_escape, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}
