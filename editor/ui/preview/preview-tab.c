#include "editor/ui/preview/preview-tab.h"

#include "editor/ui/play-throughs/tests-page.h"
#include "editor/ui/preview/controls.h"
#include "editor/ui/preview/faults.h"
#include "editor/ui/preview/inspect/logic-pane.h"
#include "editor/ui/preview/log.h"
#include "editor/ui/preview/mouse.h"
#include "editor/ui/preview/rewind-bar.h"
#include "editor/ui/preview/watch.h"
#include "editor/ui/preview/what-if/views.h"
#include "editor/ui/preview/why/why-page.h"
#include "editor/why/why.h"
#include "runtime/core/input/input.h"

/* Numbers that changed on every frame could not be read, and each change lays the window out. */
enum { NUMBERS_INTERVAL = 60 * G_TIME_SPAN_MILLISECOND };
/* A game too heavy for its frame rate slows down after this long, so the editor stays alive. */
enum { LONGEST_ADVANCE = 40 * G_TIME_SPAN_MILLISECOND };

#define JW_TYPE_PREVIEW_TAB (jw_preview_tab_get_type())
G_DECLARE_FINAL_TYPE(JwPreviewTab, jw_preview_tab, JW, PREVIEW_TAB, AdwBin)

struct _JwPreviewTab {
  AdwBin parent;
  JwWorkspace *workspace;
  JwPlayback *playback;
  JwControls *controls;
  JwWatchPanel *watch;
  JwLog *log;
  GtkWidget *screen, *timeline, *plots;
  guint tick;
  gint64 numbers_shown_at;
  int object_followed; /* The Room tab's selection, when it was last taken over. */

  GtkStack *pages, *panel_pages;
  AdwStatusPage *errors;
  GtkOverlay *stage;
  GtkPaned *logic_and_stage;
  GtkWidget *logic, *logic_button;
  GtkBox *column, *panel, *scrolled_panel;
  GtkWidget *play_button, *hitboxes_button, *faces_button, *saves_button, *notice;
  GtkWidget *lanes_button, *speed_button, *waiting;
  GtkBox *timeline_row;
  GtkLabel *frame, *waiting_reason;
  AdwButtonContent *play_content;
};

G_DEFINE_FINAL_TYPE(JwPreviewTab, jw_preview_tab, ADW_TYPE_BIN)

static void show_frame(JwPreviewTab *self) {
  const JwGame *game = jw_playback_game(self->playback);
  g_autofree char *text = g_strdup_printf(_("Frame %u"), game ? game->state.frame : 0);
  gtk_label_set_text(self->frame, text);
  gtk_widget_set_visible(self->saves_button, jw_playback_has_saves(self->playback));
}

static bool is_waiting(JwPreviewTab *self) {
  return jw_playback_errors(self->playback)->len > 0;
}

static bool stands_still(JwPreviewTab *self) {
  return jw_playback_is_paused(self->playback) || jw_playback_has_quit(self->playback);
}

static void show_notice(JwPreviewTab *self) {
  const JwGame *game = jw_playback_game(self->playback);
  const char *text = NULL;
  if (!game || is_waiting(self) || jw_what_if_trial(jw_what_if_of(self->playback))) {
    gtk_widget_set_visible(self->notice, FALSE);
    return;
  }
  if (jw_playback_has_quit(self->playback))
    text = _("The game has quit. Play starts it again.");
  else if (stands_still(self) &&
           game->state.frame < jw_history_last(jw_playback_history(self->playback)))
    text = _("Rewound. Play goes on from here.");
  else if (!gtk_widget_has_focus(self->screen) && !gtk_widget_has_focus(self->timeline))
    text = _("Click the game to give it the keyboard");
  else if (stands_still(self))
    text = _("Paused");
  else if (jw_playback_follows_script(self->playback))
    text = _("Playing a recording. Press one of the game's keys to take over.");
  gtk_widget_set_visible(self->notice, text != NULL);
  if (text && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(self->notice))))
    gtk_label_set_text(GTK_LABEL(self->notice), text);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  JwPreviewTab *self = JW_PREVIEW_TAB(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  jw_controls_poll(self->controls);
  jw_playback_advance(self->playback, now, g_get_monotonic_time() + LONGEST_ADVANCE);
  if (now - self->numbers_shown_at >= NUMBERS_INTERVAL) {
    self->numbers_shown_at = now;
    show_frame(self);
    jw_watch_panel_show_values(self->watch);
    jw_log_show_lines(self->log);
    show_notice(self);
    gtk_widget_queue_draw(self->timeline);
  }
  return G_SOURCE_CONTINUE;
}

/* GTK goes on ticking a hidden widget. */
static void tick_only_while_playing(JwPreviewTab *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  bool playing = gtk_widget_get_mapped(widget) && jw_playback_game(self->playback) &&
                 !stands_still(self) && !is_waiting(self);
  if (playing && !self->tick) {
    self->tick = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
  } else if (!playing && self->tick) {
    gtk_widget_remove_tick_callback(widget, self->tick);
    self->tick = 0;
    jw_playback_stop_clock(self->playback);
  }
}

static void show_errors(JwPreviewTab *self) {
  g_autofree char *text = jw_errors_text(self->playback), *markup = g_markup_escape_text(text, -1);
  adw_status_page_set_description(self->errors, markup);
  gtk_label_set_text(self->waiting_reason, text);
}

static void on_playback_changed(JwPreviewTab *self) {
  bool paused = stands_still(self);
  adw_button_content_set_label(self->play_content, paused ? _("Play") : _("Pause"));
  adw_button_content_set_icon_name(self->play_content, paused ? "media-playback-start-symbolic"
                                                              : "media-playback-pause-symbolic");
  (paused ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->play_button,
                                                                    "suggested-action");
  show_frame(self);
  show_notice(self);
  gtk_widget_set_visible(self->waiting, is_waiting(self) && jw_playback_game(self->playback));
  if (is_waiting(self))
    show_errors(self);
  tick_only_while_playing(self);
}

static void show_hint(JwPreviewTab *self) {
  const JwGame *game = jw_playback_game(self->playback);
  const char *hint = _("Click a problem to go to it. The game plays once it has no errors.");
  if (game)
    hint = jw_input_aims_with_mouse(game)
               ? _("Pause, and click an object to watch it. Drag the timeline to rewind.")
               : _("Click an object to watch it. Drag the timeline to rewind. Pause, and drag a "
                   "number to see what it would change.");
  if (game && jw_playback_start_place(self->playback).is_set)
    hint = _("Restart plays from the same place. F5 plays from the game's own start.");
  jw_workspace_hint(self->workspace, hint);
}

/* The graph beside the game has hints of its own, and clears them as the pointer leaves. */
static void on_hint(JwPreviewTab *self, const char *hint) {
  if (!hint && gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_hint(self);
}

static void on_started(JwPreviewTab *self) {
  bool plays = jw_playback_game(self->playback), played = gtk_widget_get_mapped(self->screen);
  gtk_stack_set_visible_child_name(self->pages, plays ? "game" : "errors");
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_hint(self);
  if (plays && !played)
    gtk_widget_grab_focus(self->screen);
}

/* While the tab is hidden edits cost nothing here, as the game is packed when it shows again. */
static void catch_up(JwPreviewTab *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      jw_document_is_editing(jw_workspace_document(self->workspace)))
    return;
  if (jw_workspace_project(self->workspace) != jw_playback_latest(self->playback))
    jw_playback_load(self->playback, jw_workspace_project(self->workspace));
  if (jw_workspace_object(self->workspace) != self->object_followed) {
    self->object_followed = jw_workspace_object(self->workspace);
    jw_playback_select_placed(self->playback, self->object_followed);
  }
}

/* The tabs' stack moves the focus itself as it turns, so this has to come after. */
static gboolean take_focus(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  JwPreviewTab *self = JW_PREVIEW_TAB(widget);
  if (gtk_widget_get_mapped(self->screen))
    gtk_widget_grab_focus(self->screen);
  return G_SOURCE_REMOVE;
}

static void jw_preview_tab_map(GtkWidget *widget) {
  JwPreviewTab *self = JW_PREVIEW_TAB(widget);
  GTK_WIDGET_CLASS(jw_preview_tab_parent_class)->map(widget);
  catch_up(self);
  tick_only_while_playing(self);
  take_focus(widget, NULL, NULL);
  gtk_widget_add_tick_callback(widget, take_focus, NULL, NULL);
  show_hint(self);
}

static void jw_preview_tab_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(jw_preview_tab_parent_class)->unmap(widget);
  tick_only_while_playing(JW_PREVIEW_TAB(widget));
  jw_playback_release_speaker(JW_PREVIEW_TAB(widget)->playback);
  jw_workspace_hint(JW_PREVIEW_TAB(widget)->workspace, NULL);
}

static void play_again(JwPreviewTab *self) {
  jw_playback_set_paused(self->playback, false);
  jw_playback_restart(self->playback);
  gtk_widget_grab_focus(self->screen);
}

static void on_speed(GSimpleAction *action, GVariant *state, gpointer data) {
  static const char *const LABELS[] = {[1] = "1×", [2] = "½×", [4] = "¼×", [8] = "⅛×"};
  JwPreviewTab *self = data;
  guint slowness = (guint)g_variant_get_int32(state);
  g_simple_action_set_state(action, state);
  gtk_menu_button_set_label(GTK_MENU_BUTTON(self->speed_button), LABELS[slowness]);
  jw_playback_set_slowness(self->playback, slowness);
  gtk_widget_add_tick_callback(data, take_focus, NULL, NULL);
}

static void add_time_controls(JwPreviewTab *self) {
  static const GActionEntry actions[] = {{"slowness", NULL, "i", "1", on_speed}};
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "speed", G_ACTION_GROUP(group));
  jw_set_label(gtk_widget_get_first_child(self->speed_button), _("Speed"));
  self->timeline = jw_rewind_bar_new(self->playback);
  gtk_box_prepend(self->timeline_row, self->timeline);
  g_object_bind_property(self->lanes_button, "active", self->timeline, "expanded", 0);
}

static void activate_transport(GtkWidget *widget, const char *action, GVariant *unused) {
  JwPreviewTab *self = JW_PREVIEW_TAB(widget);
  if (!jw_playback_game(self->playback))
    return;
  /* Someone working the buttons by keyboard keeps their place among them. */
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  if (!GTK_IS_BUTTON(focus) || !gtk_widget_get_focus_child(widget) ||
      gtk_widget_is_ancestor(focus, self->speed_button))
    gtk_widget_grab_focus(self->screen);
  jw_controls_poll(self->controls);
  bool is_step = g_str_equal(action, "preview.step");
  bool resumes =
      is_step || (g_str_equal(action, "preview.pause") && jw_playback_is_paused(self->playback));
  if (resumes && !jw_playback_ask_to_resume(self->playback, is_step))
    return;
  if (is_step)
    jw_playback_step(self->playback);
  else if (g_str_equal(action, "preview.back"))
    jw_playback_seek(self->playback, (gint64)jw_playback_game(self->playback)->state.frame - 1);
  else if (g_str_equal(action, "preview.restart"))
    jw_playback_restart(self->playback);
  else if (g_str_equal(action, "preview.clear-saves"))
    jw_playback_clear_saves(self->playback);
  else if (jw_playback_has_quit(self->playback))
    play_again(self);
  else
    jw_playback_set_paused(self->playback, !jw_playback_is_paused(self->playback));
}

static void activate_logic(GtkWidget *widget, const char *action, GVariant *unused) {
  JwPreviewTab *self = JW_PREVIEW_TAB(widget);
  jw_controls_poll(self->controls);
  if (g_str_equal(action, "preview.next-node"))
    jw_logic_pane_step(self->logic);
  else
    gtk_widget_set_visible(self->logic, !gtk_widget_get_visible(self->logic));
}

static void activate_page(GtkWidget *widget, const char *action, GVariant *name) {
  gtk_stack_set_visible_child_name(JW_PREVIEW_TAB(widget)->panel_pages,
                                   g_variant_get_string(name, NULL));
}

static void activate_why(GtkWidget *widget, const char *action, GVariant *target) {
  gint64 object = 0;
  const char *variable = NULL;
  g_variant_get(target, "(x&s)", &object, &variable);
  JwQuestion question = {JW_ASK_VALUE, object, .variable = g_intern_string(variable)};
  jw_workspace_ask_why(JW_PREVIEW_TAB(widget)->workspace, &question);
}

static void activate_plot(GtkWidget *widget, const char *action, GVariant *target) {
  gint64 object = 0;
  guint32 slot = 0;
  g_variant_get(target, "(xu)", &object, &slot);
  jw_plots_toggle(JW_PREVIEW_TAB(widget)->plots, object, slot);
}

static void activate_keep_number(GtkWidget *widget, const char *action, GVariant *unused) {
  JwPreviewTab *self = JW_PREVIEW_TAB(widget);
  jw_what_if_let_go(jw_what_if_of(self->playback), jw_workspace_document(self->workspace));
}

static void add_paths_and_plots(JwPreviewTab *self) {
  self->plots = jw_plots_new(self->playback);
  gtk_box_append(self->panel, self->plots);
  jw_watch_panel_add_switch(self->watch, jw_trail_switch_new(self->playback, self->screen));
  gtk_overlay_add_overlay(self->stage, jw_what_if_card_new(self->workspace, self->screen));
  JW_CONNECT(jw_what_if_of(self->playback), "changed", show_notice, self);
}

void jw_preview_tab_play(GtkWidget *tab) {
  JwPreviewTab *self = JW_PREVIEW_TAB(tab);
  if (!jw_playback_game(self->playback))
    return;
  g_free(jw_playback_play_from(self->playback, (JwStartPlace){0}));
  gtk_widget_grab_focus(self->screen);
}

static void jw_preview_tab_finalize(GObject *object) {
  g_object_unref(JW_PREVIEW_TAB(object)->playback);
  G_OBJECT_CLASS(jw_preview_tab_parent_class)->finalize(object);
}

static void jw_preview_tab_class_init(JwPreviewTabClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_preview_tab_finalize;
  widget->map = jw_preview_tab_map;
  widget->unmap = jw_preview_tab_unmap;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("preview/preview-tab.ui"));
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, pages);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, errors);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, column);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, stage);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, logic_and_stage);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, logic_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, panel);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, panel_pages);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, scrolled_panel);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, play_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, hitboxes_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, faces_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, saves_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, frame);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, notice);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, play_content);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, lanes_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, speed_button);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, timeline_row);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, waiting);
  gtk_widget_class_bind_template_child(widget, JwPreviewTab, waiting_reason);
  gtk_widget_class_install_action(widget, "preview.back", NULL, activate_transport);
  gtk_widget_class_install_action(widget, "preview.pause", NULL, activate_transport);
  gtk_widget_class_install_action(widget, "preview.step", NULL, activate_transport);
  gtk_widget_class_install_action(widget, "preview.restart", NULL, activate_transport);
  gtk_widget_class_install_action(widget, "preview.clear-saves", NULL, activate_transport);
  gtk_widget_class_install_action(widget, "preview.why", "(xs)", activate_why);
  gtk_widget_class_install_action(widget, "preview.plot", "(xu)", activate_plot);
  gtk_widget_class_install_action(widget, "preview.keep-number", NULL, activate_keep_number);
  gtk_widget_class_install_action(widget, "preview.page", "s", activate_page);
  gtk_widget_class_install_action(widget, "preview.logic", NULL, activate_logic);
  gtk_widget_class_install_action(widget, "preview.next-node", NULL, activate_logic);
}

static void jw_preview_tab_init(JwPreviewTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->object_followed = JW_NO_ID;
}

GtkWidget *jw_preview_tab_new(JwWorkspace *workspace) {
  JwPreviewTab *self = g_object_new(JW_TYPE_PREVIEW_TAB, NULL);
  self->workspace = workspace;
  self->playback = g_object_ref(jw_workspace_playback(workspace));
  self->screen = jw_screen_new(self->playback);
  self->watch = jw_watch_panel_new(self->playback);
  self->log = jw_log_new(self->playback);
  jw_mouse_listen(self->screen, self->playback);
  self->controls = jw_controls_new(self->playback, self->screen);
  add_time_controls(self);
  gtk_overlay_set_child(self->stage, self->screen);
  gtk_box_append(self->scrolled_panel, jw_warning_cards_new(workspace));
  gtk_box_append(self->scrolled_panel, GTK_WIDGET(self->watch));
  gtk_box_append(self->column, GTK_WIDGET(self->log));
  add_paths_and_plots(self);
  gtk_box_append(self->panel, GTK_WIDGET(self->controls));
  self->logic = jw_logic_pane_new(workspace, self->screen);
  gtk_paned_set_start_child(self->logic_and_stage, self->logic);
  g_object_bind_property(self->logic_button, "active", self->logic, "visible",
                         G_BINDING_BIDIRECTIONAL);
  g_object_bind_property(self->hitboxes_button, "active", self->screen, "hitboxes", 0);
  g_object_bind_property(self->faces_button, "active", self->screen, "faces", 0);
  JW_CONNECT(self->screen, "notify::has-focus", show_notice, self);
  JW_CONNECT(self->playback, "started", on_started, self);
  JW_CONNECT(self->playback, "changed", on_playback_changed, self);
  JW_CONNECT(workspace, "changed", catch_up, self);
  JW_CONNECT(workspace, "hint", on_hint, self);
  gtk_stack_add_titled(self->panel_pages, jw_why_page_new(workspace, self->logic), "why",
                       _("Why?"));
  gtk_stack_add_titled(self->panel_pages, jw_tests_page_new(workspace), JW_TESTS_PAGE_NAME,
                       _("Tests"));
  /* Play from Here may have begun a play before there was a tab to hear of it. */
  if (jw_playback_latest(self->playback)) {
    on_started(self);
    jw_playback_set_paused(self->playback, false); /* That tells the panels too. */
  }
  return GTK_WIDGET(self);
}
