#include "editor/ui/guide/guide.h"

#include "editor/ui/guide/aim.h"
#include "editor/ui/guide/card.h"
#include "editor/ui/guide/deeds.h"
#include "editor/ui/logic/canvas/doing.h"
#include "editor/ui/preview/playback/playback.h"
#include "editor/ui/window/file-actions.h"

/* Popovers, focus, tools and scrolling have no one signal, but each has the window drawn again. So
 * the guide looks soon after every frame, and goes on looking until it sees the same twice. */
enum { LOOK_MILLISECONDS = 25, LOOKS_UNTIL_LOST = 8 };

#define JW_TYPE_GUIDE (jw_guide_get_type())
G_DECLARE_FINAL_TYPE(JwGuide, jw_guide, JW, GUIDE, GObject)

struct _JwGuide {
  GObject parent;
  GtkWidget *window;
  JwWorkspace *workspace;
  AdwViewStack *tabs;
  GtkOverlay *overlay;
  JwGuideCard *card; /* This and the pointer are made when they are first wanted. */
  JwPointer *pointer;
  guint timer;

  JwGuideMemory *memory;
  JwProgress *progress; /* NULL when it is to be judged again. */
  JwProject *played;    /* What the last play was started from. */
  JwAdvice advice;
  bool was_in_sight, uses_keys, must_move_keys;
  int looks_lost;
  GtkWidget *described; /* Weak. A screen reader reads it with the card's words. */
};

G_DEFINE_FINAL_TYPE(JwGuide, jw_guide, G_TYPE_OBJECT)

static bool is_open(JwGuide *self) {
  return self->card && gtk_widget_get_visible(GTK_WIDGET(self->card));
}

/* The welcome page hides an open card, and its game. */
static bool card_shows(JwGuide *self) {
  return is_open(self) && gtk_widget_get_mapped(GTK_WIDGET(self->card));
}

static const JwProgress *progress_of(JwGuide *self) {
  JwDocument *document = jw_workspace_document(self->workspace);
  bool has_file = jw_document_path(document) != NULL;
  if (self->progress && (self->progress->project != jw_document_project(document) ||
                         self->progress->has_file != has_file))
    g_clear_pointer(&self->progress, jw_progress_free);
  if (!self->progress)
    self->progress = jw_progress_new(jw_document_project(document), self->memory, has_file);
  return self->progress;
}

static void remember_step(JwGuide *self) {
  jw_guide_memory_add(self->memory, self->progress->step);
  g_clear_pointer(&self->progress, jw_progress_free);
}

static void take_survey(JwGuide *self, JwSurvey *survey) {
  JwPlayback *playback = jw_workspace_playback(self->workspace);
  jw_survey_take(survey, self->window, self->tabs, self->workspace);
  survey->where.uses_keys = self->uses_keys;
  survey->where.is_paused = jw_playback_is_paused(playback);
  if (self->played == jw_workspace_project(self->workspace))
    survey->where.play = jw_playback_game(playback);
}

static void describe(JwGuide *self, GtkWidget *widget) {
  if (self->described)
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->described),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  g_set_weak_pointer(&self->described, widget);
  if (widget)
    gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                   jw_guide_card_ask(self->card), NULL, -1);
}

static void move_keys(JwGuide *self, const JwSurvey *survey) {
  describe(self, jw_aim_keys_at(survey, &self->advice.at));
}

/* The maker has moved away from it, and neither the view nor the focus is taken from them. */
static void show_lost(JwGuide *self, const JwSurvey *survey) {
  JwPointing pointing = {0};
  bool is_covered = survey->front != survey->window;
  pointing.is_on_card = true;
  if (!is_covered)
    jw_aim_at(survey, &(JwGuideTarget){JW_TARGET_CONTROL, "#show_button"}, &pointing.at);
  jw_pointer_show(self->pointer, &pointing);
  jw_guide_card_show(self->card, self->progress,
                     is_covered || self->uses_keys
                         ? _("Press <b>Alt+S</b> to go back to this step.")
                         : _("Click <b>Show Me</b> to bring this step back into sight."),
                     self->advice.fault);
}

/* Gives whether all is as it will stay. */
static bool show_advice(JwGuide *self, const JwSurvey *survey) {
  JwPointing pointing;
  if (!self->was_in_sight)
    jw_aim_bring_into_sight(survey, &self->advice);
  bool is_in_sight = jw_aim_pointer(survey, &self->advice, &pointing) &&
                     (!self->uses_keys || jw_aim_has_keys(survey, &self->advice.at));
  if (!is_in_sight && self->must_move_keys)
    move_keys(self, survey);
  self->looks_lost = is_in_sight ? 0 : self->looks_lost + 1;
  if (!is_in_sight && self->looks_lost < LOOKS_UNTIL_LOST) {
    jw_pointer_show(self->pointer, &(JwPointing){0});
    return false;
  }
  /* What has yet to be seen is slow to come, and was not left behind by the maker. */
  if (!is_in_sight && self->was_in_sight && !survey->where.has_dialog) {
    show_lost(self, survey);
    return true;
  }
  self->was_in_sight |= is_in_sight;
  self->must_move_keys &= !is_in_sight;
  jw_pointer_show(self->pointer, is_in_sight ? &pointing : &(JwPointing){0});
  jw_guide_card_show(self->card, self->progress, self->advice.ask, self->advice.fault);
  return true;
}

/* The hints of empty views would be a second voice. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the widgets. */
static void hush_hints(GtkWidget *widget, bool hushes) {
  if (gtk_widget_has_css_class(widget, "next-step") ||
      g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), "first_steps") == 0)
    gtk_widget_set_child_visible(widget, !hushes);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    hush_hints(child, hushes);
}

/* Gives whether all is as it will stay. */
static bool look(JwGuide *self) {
  if (jw_document_is_editing(jw_workspace_document(self->workspace)))
    return false;
  JwSurvey survey;
  take_survey(self, &survey);
  if (survey.where.tab == JW_TAB_LOGIC && survey.canvas &&
      jw_canvas_is_in_gesture(JW_CANVAS(survey.canvas)))
    return false;
  if (jw_progress_witnesses(progress_of(self), &survey.where))
    remember_step(self);
  g_auto(JwAdvice) advice = jw_progress_advise(progress_of(self), &survey.where);
  /* A dialog has frames of its own. */
  if (jw_advice_equal(&advice, &self->advice))
    return show_advice(self, &survey) && !survey.where.has_dialog;
  JwAdvice old = self->advice;
  self->advice = advice;
  advice = old;
  self->was_in_sight = false;
  self->looks_lost = 0;
  hush_hints(GTK_WIDGET(self->tabs), true); /* A tab is made when it first shows. */
  /* The keys must be there before the next look, which will then ask what to press. */
  self->must_move_keys |= self->uses_keys && !jw_guide_targets_equal(&old.at, &self->advice.at);
  if (self->must_move_keys)
    move_keys(self, &survey);
  return false;
}

static gboolean on_timer(gpointer guide) {
  JwGuide *self = guide;
  if (card_shows(self) && !look(self))
    return G_SOURCE_CONTINUE;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self->card)))
    jw_pointer_show(self->pointer, &(JwPointing){0});
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void wake(JwGuide *self) {
  if (is_open(self) && !self->timer)
    self->timer = g_timeout_add(LOOK_MILLISECONDS, on_timer, self);
}

static void follow_frames(JwGuide *self) {
  JW_CONNECT(gtk_widget_get_frame_clock(GTK_WIDGET(self->card)), "after-paint", wake, self);
}

static void set_open(JwGuide *self, bool opens) {
  if (opens && !self->card) {
    self->card = JW_GUIDE_CARD(jw_guide_card_new());
    self->pointer = JW_POINTER(jw_pointer_new());
    JW_CONNECT(self->card, "realize", follow_frames, self);
    GtkWidget *tabs = GTK_WIDGET(self->tabs);
    gtk_widget_insert_before(GTK_WIDGET(self->card), gtk_widget_get_parent(tabs), tabs);
    gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->pointer));
  }
  if (!self->card)
    return;
  gtk_widget_set_visible(GTK_WIDGET(self->card), opens);
  hush_hints(GTK_WIDGET(self->tabs), opens);
  jw_pointer_show(self->pointer, &(JwPointing){0});
  describe(self, NULL);
  jw_advice_clear(&self->advice);
  wake(self);
}

static void on_opened(JwGuide *self) {
  g_clear_pointer(&self->progress, jw_progress_free);
  g_clear_pointer(&self->played, jw_project_unref);
  g_clear_pointer(&self->memory, jw_guide_memory_free);
  self->memory = jw_guide_memory_load(jw_workspace_project(self->workspace));
  set_open(self, jw_guide_memory_is_open(self->memory));
}

static void on_play_started(JwGuide *self, JwPlayback *playback) {
  g_clear_pointer(&self->played, jw_project_unref);
  if (jw_playback_latest(playback))
    self->played = jw_project_ref(jw_playback_latest(playback));
}

static void open_card(JwGuide *self) {
  jw_guide_memory_set_open(self->memory, true);
  set_open(self, true);
  gtk_widget_grab_focus(jw_guide_card_words(self->card));
}

static void start_afresh(JwWindow *window, const char *unused) {
  JwGuide *self = g_object_get_data(G_OBJECT(window), "guide");
  jw_workspace_open_new(self->workspace, _("My First Game"));
  open_card(self);
}

/* Whether there is a step to judge, with nothing half done. */
static bool settle(JwGuide *self) {
  jw_window_settle(JW_WINDOW(self->window));
  return !jw_document_is_editing(jw_workspace_document(self->workspace));
}

static void on_tutorial(JwGuide *self) {
  if (!settle(self))
    return;
  if (jw_guide_memory_is_blank(self->memory) || !gtk_widget_get_mapped(GTK_WIDGET(self->tabs)) ||
      jw_progress_deed(progress_of(self)) == JW_DEED_END)
    jw_after_guarding_work(JW_WINDOW(self->window), start_afresh, NULL);
  else
    open_card(self);
}

static void activate_close(GSimpleAction *action, GVariant *unused, gpointer guide) {
  JwGuide *self = guide;
  jw_guide_memory_set_open(self->memory, false);
  set_open(self, false);
  if (action)
    jw_toast(self->window, _("Tutorial, in the Help menu, goes on from here."));
}

static void activate_do(GSimpleAction *action, GVariant *unused, gpointer guide) {
  JwGuide *self = guide;
  /* Settling may itself finish the step, and the next is not what was asked for. */
  const JwLessonStep *asked = self->progress ? self->progress->step : NULL;
  if (!card_shows(self) || !settle(self) || (asked && progress_of(self)->step != asked))
    return;
  const JwProgress *progress = progress_of(self);
  if (jw_progress_deed(progress) == JW_DEED_END)
    activate_close(NULL, NULL, self);
  else if (jw_guide_do(JW_WINDOW(self->window), self->tabs, progress))
    remember_step(self);
  wake(self);
}

static void activate_show(GSimpleAction *action, GVariant *by_keys, gpointer guide) {
  JwGuide *self = guide;
  /* A click does not give the card's buttons the focus. */
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self->window));
  self->uses_keys = g_variant_get_boolean(by_keys) ||
                    (GTK_IS_BUTTON(focus) && gtk_widget_get_ancestor(focus, JW_TYPE_GUIDE_CARD));
  self->must_move_keys = self->uses_keys;
  self->was_in_sight = false;
  self->looks_lost = 0;
  wake(self);
}

static void activate_read(GSimpleAction *action, GVariant *unused, gpointer guide) {
  JwGuide *self = guide;
  if (card_shows(self))
    gtk_widget_grab_focus(jw_guide_card_words(self->card));
}

static gboolean on_event(JwGuide *self, GdkEvent *event) {
  if (gdk_event_get_event_type(event) == GDK_BUTTON_PRESS)
    self->uses_keys = self->must_move_keys = false;
  return FALSE;
}

static void add_actions(JwGuide *self, GtkApplication *application) {
  static const GActionEntry actions[] = {{"do", activate_do},
                                         {"show", activate_show, "b"},
                                         {"read", activate_read},
                                         {"close", activate_close}};
  static const char *const keys[][3] = {
      {"guide.do", "<Alt>d"}, {"guide.show(true)", "<Alt>s"}, {"guide.read", "<Alt>t"}};
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
  gtk_widget_insert_action_group(self->window, "guide", G_ACTION_GROUP(group));
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_application_set_accels_for_action(application, keys[i][0], &keys[i][1]);
  g_autoptr(GSimpleAction) tutorial = g_simple_action_new("tutorial", NULL);
  JW_CONNECT(tutorial, "activate", on_tutorial, self);
  g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(tutorial));
}

static void on_window_gone(JwGuide *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  self->card = NULL;
}

void jw_guide_install(JwWindow *window) {
  JwGuide *self = g_object_new(JW_TYPE_GUIDE, NULL);
  g_object_set_data_full(G_OBJECT(window), "guide", self, g_object_unref);
  self->window = GTK_WIDGET(window);
  self->workspace = jw_window_workspace(window);
  self->tabs = ADW_VIEW_STACK(gtk_widget_get_template_child(self->window, JW_TYPE_WINDOW, "tabs"));

  AdwToastOverlay *toasts =
      ADW_TOAST_OVERLAY(adw_application_window_get_content(ADW_APPLICATION_WINDOW(window)));
  g_autoptr(GtkWidget) content = g_object_ref(adw_toast_overlay_get_child(toasts));
  self->overlay = GTK_OVERLAY(gtk_overlay_new());
  adw_toast_overlay_set_child(toasts, GTK_WIDGET(self->overlay));
  gtk_overlay_set_child(self->overlay, content);

  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  JW_CONNECT(events, "event", on_event, self);
  gtk_widget_add_controller(self->window, events);
  add_actions(self, gtk_window_get_application(GTK_WINDOW(window)));
  JW_CONNECT(window, "unrealize", on_window_gone, self);
  JW_CONNECT(self->workspace, "opened", on_opened, self);
  JW_CONNECT(jw_workspace_playback(self->workspace), "started", on_play_started, self);
  on_opened(self);
}

static void jw_guide_finalize(GObject *object) {
  JwGuide *self = JW_GUIDE(object);
  g_clear_weak_pointer(&self->described);
  g_clear_pointer(&self->progress, jw_progress_free);
  g_clear_pointer(&self->played, jw_project_unref);
  jw_guide_memory_free(self->memory);
  jw_advice_clear(&self->advice);
  G_OBJECT_CLASS(jw_guide_parent_class)->finalize(object);
}

static void jw_guide_class_init(JwGuideClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_guide_finalize;
}

static void jw_guide_init(JwGuide *self) {}
