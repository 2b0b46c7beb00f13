#include "editor/ui/preview/why/why-page.h"

#include "editor/project/check.h"
#include "editor/project/fix.h"
#include "editor/project/room.h"
#include "editor/ui/preview/inspect/inspection.h"
#include "editor/ui/preview/inspect/logic-pane.h"
#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/preview/why/answer-view.h"

/* The search gives way to the window this often. */
enum { SLICE = 8 * G_TIME_SPAN_MILLISECOND };
enum { PATIENCE = 150 * G_TIME_SPAN_MILLISECOND, OFFERS_INTERVAL = 500 * G_TIME_SPAN_MILLISECOND };

#define JW_TYPE_WHY_PAGE (jw_why_page_get_type())
G_DECLARE_FINAL_TYPE(JwWhyPage, jw_why_page, JW, WHY_PAGE, AdwBin)

struct _JwWhyPage {
  AdwBin parent;
  JwWorkspace *workspace;
  JwPlayback *playback;
  GtkWidget *logic_pane;
  JwWhy *why;
  GArray *trail;       /* JwQuestion: what has been asked, the latest last. */
  JwQuestion question; /* That one, or with none what to offer. */
  JwWhyAnswer *answer; /* What shows, which the buttons refer to. */
  guint working;
  gint64 asked_at;

  GtkScrolledWindow *scroller;
  GtkLabel *title;
  AdwBin *body, *buttons;
  GtkWidget *back, *progress, *footer, *explore;
};

G_DEFINE_FINAL_TYPE(JwWhyPage, jw_why_page, ADW_TYPE_BIN)

static bool has_focus_within(gpointer widget) {
  return gtk_widget_get_focus_child(widget) != NULL;
}

static void show_answer(JwWhyPage *self, JwWhyAnswer *answer) {
  g_autoptr(JwWhyAnswer) old = self->answer;
  bool had_focus = has_focus_within(self);
  self->answer = answer;
  gtk_label_set_text(self->title, answer->title);
  gtk_widget_set_visible(self->progress, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->body), TRUE);
  /* The offers are made afresh as the game plays, and must stay still to be clicked. */
  if (!old || !jw_answers_look_alike(old, answer)) {
    adw_bin_set_child(self->body, jw_answer_view_new(answer));
    adw_bin_set_child(self->buttons, jw_answer_buttons_new(answer));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    if (had_focus && !gtk_widget_child_focus(GTK_WIDGET(self->body), GTK_DIR_TAB_FORWARD))
      gtk_widget_grab_focus(self->trail->len ? self->back : self->explore);
  }
  gtk_widget_set_visible(self->back, self->trail->len > 0);
  gtk_widget_set_visible(self->footer, !self->trail->len);
}

static gboolean work(gpointer data) {
  JwWhyPage *self = data;
  if (!jw_playback_game(self->playback)) {
    self->working = 0;
    return G_SOURCE_REMOVE;
  }
  gint64 now = g_get_monotonic_time();
  JwWhyAnswer *answer =
      jw_why_ask(self->why, jw_playback_history(self->playback), self->question, now + SLICE);
  if (answer) {
    self->working = 0;
    show_answer(self, answer);
    return G_SOURCE_REMOVE;
  }
  if (now - self->asked_at > PATIENCE) {
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), jw_why_progress(self->why));
    gtk_widget_set_visible(self->progress, TRUE);
    gtk_widget_set_visible(self->back, self->trail->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->body), !self->trail->len);
  }
  return G_SOURCE_CONTINUE;
}

/* On the latest question. */
static void start_work(JwWhyPage *self) {
  const JwGame *game = jw_playback_game(self->playback);
  if (!game || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const JwObject *watched = jw_playback_selected(self->playback);
  self->question = self->trail->len
                       ? g_array_index(self->trail, JwQuestion, self->trail->len - 1)
                       : (JwQuestion){JW_ASK_WHAT, (watched ? watched : jw_game_owner(game))->self,
                                      game->state.frame};
  self->asked_at = g_get_monotonic_time();
  if (!self->working)
    self->working = g_idle_add(work, self);
}

static void ask(JwWhyPage *self, JwQuestion question) {
  g_array_append_val(self->trail, question);
  jw_playback_set_paused(self->playback, true);
  start_work(self);
}

/* It is about the frame that shows, and for a node about the watched object if that has it. */
static void on_why(JwWhyPage *self, const JwQuestion *asked) {
  JwQuestion question = *asked;
  jw_workspace_open_preview(self->workspace);
  const JwGame *game = jw_playback_game(self->playback);
  if (!game)
    return;
  const JwObject *watched = jw_playback_selected(self->playback);
  const JwStop *stop = jw_inspection_stop(jw_inspection_of(self->playback));
  question.frame = game->state.frame;
  question.deeds = stop ? jw_stop_index(stop) + 1 : 0;
  if (!question.object && watched)
    question.object = watched->self;
  g_array_set_size(self->trail, 0);
  gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self));
  ask(self, question);
}

static void on_back_clicked(JwWhyPage *self) {
  g_array_set_size(self->trail, MAX(self->trail->len, 1) - 1);
  start_work(self);
}

static void on_changed(JwWhyPage *self) {
  if (!self->trail->len)
    start_work(self);
}

static void on_advanced(JwWhyPage *self) {
  if (!self->working && g_get_monotonic_time() - self->asked_at > OFFERS_INTERVAL)
    on_changed(self);
}

/* A question about a frame that has been dropped is about what no longer happened. */
static void on_rewritten(JwWhyPage *self) {
  uint32_t last = jw_playback_game(self->playback)->state.frame;
  guint asked = self->trail->len;
  jw_why_forget(self->why);
  for (guint i = asked; i--;)
    if (g_array_index(self->trail, JwQuestion, i).frame > last)
      g_array_remove_index(self->trail, i);
  if (self->trail->len != asked)
    start_work(self);
}

static void on_started(JwWhyPage *self) {
  jw_why_forget(self->why);
  g_array_set_size(self->trail, 0);
}

static void show_reason(JwWhyPage *self, const JwReason *reason) {
  if (!reason->venue) {
    jw_workspace_reveal(self->workspace, &reason->place);
    return;
  }
  const JwAsset *asset =
      jw_project_asset(jw_workspace_project(self->workspace), reason->venue->asset);
  if (!asset || !jw_graph_node(asset->logic, reason->node)) {
    jw_toast(self, _("That node has been deleted since."));
    return;
  }
  /* There the wires have the values that the sentence tells of. */
  if (reason->frame >= 0)
    jw_playback_seek(self->playback, reason->frame);
  JwPlace place = jw_place(0, reason->venue->asset, reason->node);
  if (!jw_logic_pane_show(self->logic_pane, reason->object, reason->venue, reason->node))
    jw_workspace_reveal(self->workspace, &place);
}

static void fix(JwWhyPage *self, JwPlace place) {
  const JwRoom *room = jw_project_room(jw_workspace_project(self->workspace), place.asset);
  if (!room || !jw_room_object(room, place.item)) {
    jw_toast(self, _("That object is no longer in the room."));
    return;
  }
  jw_project_fix(jw_workspace_edit(self->workspace), &place);
  jw_workspace_commit(self->workspace, _("Turn On Colliding"));
  jw_playback_set_paused(self->playback, false);
  jw_playback_restart(self->playback);
}

static void activate(GtkWidget *widget, const char *action, GVariant *target) {
  JwWhyPage *self = JW_WHY_PAGE(widget);
  guint index = 0, follow_up = 0;
  if (g_str_equal(action, "why.follow"))
    g_variant_get(target, "(uu)", &index, &follow_up);
  else
    index = g_variant_get_uint32(target);
  const JwReason *reason = self->answer->reasons->pdata[index];
  if (g_str_equal(action, "why.follow"))
    ask(self, g_array_index(reason->follow_ups, JwFollowUp, follow_up).question);
  else if (g_str_equal(action, "why.seek"))
    jw_playback_seek(self->playback, reason->frame);
  else if (g_str_equal(action, "why.fix"))
    fix(self, reason->place);
  else
    show_reason(self, reason);
}

static void on_explore_clicked(JwWhyPage *self) {
  const JwGame *game = jw_playback_game(self->playback);
  const JwRoom *room = jw_playback_project(self->playback)
                           ->assets[JW_ASSET_ROOM]
                           ->pdata[game->pack->locations[game->state.location].room];
  const JwObject *watched = jw_playback_selected(self->playback);
  bool is_placed_here = watched && watched->name && watched->home == game->state.location;
  int placed = is_placed_here ? g_array_index(room->objects, JwPlacedObject, watched->placement).id
                              : JW_NO_ID;
  jw_workspace_choose(self->workspace, room->asset.id);
  const JwRoom *latest = jw_project_room(jw_workspace_project(self->workspace), room->asset.id);
  if (latest && jw_room_object(latest, placed))
    jw_workspace_select_object(self->workspace, placed);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.explore", NULL);
}

static void jw_why_page_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_why_page_parent_class)->map(widget);
  JwWhyPage *self = JW_WHY_PAGE(widget);
  start_work(self);
}

static void jw_why_page_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_why_page_parent_class)->unmap(widget);
  g_clear_handle_id(&JW_WHY_PAGE(widget)->working, g_source_remove);
}

GtkWidget *jw_why_page_new(JwWorkspace *workspace, GtkWidget *logic_pane) {
  JwWhyPage *self = g_object_new(JW_TYPE_WHY_PAGE, NULL);
  self->workspace = g_object_ref(workspace);
  self->playback = jw_workspace_playback(workspace);
  self->logic_pane = logic_pane;
  JW_CONNECT(workspace, "why", on_why, self);
  JW_CONNECT(self->playback, "started", on_started, self);
  JW_CONNECT(self->playback, "rewritten", on_rewritten, self);
  JW_CONNECT(self->playback, "changed", on_changed, self);
  JW_CONNECT(self->playback, "advanced", on_advanced, self);
  return GTK_WIDGET(self);
}

static void jw_why_page_finalize(GObject *object) {
  JwWhyPage *self = JW_WHY_PAGE(object);
  g_clear_pointer(&self->answer, jw_why_answer_free);
  g_array_unref(self->trail);
  jw_why_free(self->why);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(jw_why_page_parent_class)->finalize(object);
}

static void jw_why_page_class_init(JwWhyPageClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_why_page_finalize;
  widget->map = jw_why_page_map;
  widget->unmap = jw_why_page_unmap;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/why-page.ui"));
  gtk_widget_class_bind_template_child(widget, JwWhyPage, scroller);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, title);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, body);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, buttons);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, back);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, progress);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, footer);
  gtk_widget_class_bind_template_child(widget, JwWhyPage, explore);
  gtk_widget_class_bind_template_callback(widget, on_back_clicked);
  gtk_widget_class_bind_template_callback(widget, on_explore_clicked);
  gtk_widget_class_install_action(widget, "why.show", "u", activate);
  gtk_widget_class_install_action(widget, "why.seek", "u", activate);
  gtk_widget_class_install_action(widget, "why.fix", "u", activate);
  gtk_widget_class_install_action(widget, "why.follow", "(uu)", activate);
}

static void jw_why_page_init(JwWhyPage *self) {
  self->why = jw_why_new();
  self->trail = g_array_new(FALSE, FALSE, sizeof(JwQuestion));
  gtk_widget_init_template(GTK_WIDGET(self));
  g_object_bind_property(self->body, "visible", self->buttons, "visible", 0);
}
