#include "editor/ui/play-throughs/testing.h"

#include "editor/play-throughs/tester.h"
#include "editor/ui/preview/playback/playback.h"

/* Longer than the gap between two strokes of a brush. */
enum { PAUSE_MILLISECONDS = 500 };

struct _JwTesting {
  GObject parent;
  JwWorkspace *workspace;
  JwTester *tester;
  JwProject *seen; /* What the tester was last told of, or else what was opened. */
  bool has_told;
  guint timer;
};

G_DEFINE_FINAL_TYPE(JwTesting, jw_testing, G_TYPE_OBJECT)

enum { CHANGED, WANTED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void announce(JwTesting *self) {
  g_signal_emit(self, signals[CHANGED], 0);
}

static bool is_editing(JwTesting *self) {
  return jw_document_is_editing(jw_workspace_document(self->workspace));
}

static void see(JwTesting *self, bool is_told) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->seen, jw_project_unref);
  self->seen = jw_project_ref(jw_workspace_project(self->workspace));
  self->has_told = is_told;
}

void jw_testing_catch_up(JwTesting *self) {
  if (is_editing(self) || (self->has_told && !self->timer))
    return;
  see(self, true);
  jw_tester_update(self->tester, self->seen);
}

static gboolean on_pause(gpointer data) {
  JwTesting *self = data;
  if (is_editing(self))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  self->has_told = false;
  jw_testing_catch_up(self);
  return G_SOURCE_REMOVE;
}

static void on_changed(JwTesting *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  if (is_editing(self) || (project == self->seen && !self->timer))
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_full(G_PRIORITY_LOW, PAUSE_MILLISECONDS, on_pause, self, NULL);
  if (project->play_throughs->len)
    announce(self);
  else
    jw_testing_catch_up(self);
}

static void on_opened(JwTesting *self) {
  see(self, false);
  jw_tester_forget(self->tester);
}

static void on_reveal(JwTesting *self, const JwPlace *place) {
  const JwPlayThrough *play_through =
      jw_play_through_at(jw_workspace_project(self->workspace), place);
  if (play_through)
    g_signal_emit(self, signals[WANTED], 0, play_through->id);
}

const JwVerdict *jw_testing_verdict(JwTesting *self, int id) {
  return jw_tester_verdict(self->tester, id);
}

bool jw_testing_is_busy(JwTesting *self) {
  return self->timer || jw_tester_is_busy(self->tester);
}

bool jw_testing_is_blocked(JwTesting *self) {
  return jw_tester_is_blocked(self->tester);
}

/* `pause_at` is negative for no pause. */
static void play(JwTesting *self, int id, int pause_at) {
  jw_workspace_open_preview(self->workspace);
  g_signal_emit(self, signals[WANTED], 0, id);
  const JwPlayThrough *play_through =
      jw_project_play_through(jw_workspace_project(self->workspace), id);
  JwPlayback *playback = jw_workspace_playback(self->workspace);
  if (!play_through || jw_playback_errors(playback)->len || !jw_playback_game(playback))
    return;
  /* A script is read by a game's actions, and one that is rewound may have other ones. */
  jw_playback_restart(playback);
  JwScript script = {0};
  bool plays = jw_play_through_script(play_through, jw_playback_game(playback), &script, NULL) &&
               jw_playback_play_script(playback, &script, (uint32_t)play_through->frames,
                                       (uint32_t)CLAMP(pause_at, 0, play_through->frames));
  jw_script_clear(&script);
  if (!plays || !pause_at)
    jw_playback_set_paused(playback, true);
}

void jw_testing_watch(JwTesting *self, int id) {
  play(self, id, -1);
}

void jw_testing_go_to_fault(JwTesting *self, int id) {
  const JwVerdict *verdict = jw_testing_verdict(self, id);
  play(self, id, verdict && verdict->difference ? verdict->differs_at : G_MAXINT);
}

JwTesting *jw_testing_of(JwWorkspace *workspace) {
  JwTesting *self = g_object_get_data(G_OBJECT(workspace), "testing");
  if (self)
    return self;
  self = g_object_new(JW_TYPE_TESTING, NULL);
  g_object_set_data_full(G_OBJECT(workspace), "testing", self, g_object_unref);
  self->workspace = workspace;
  see(self, false);
  JW_CONNECT(self->tester, "changed", announce, self);
  JW_CONNECT(workspace, "changed", on_changed, self);
  JW_CONNECT(workspace, "opened", on_opened, self);
  JW_CONNECT(workspace, "reveal", on_reveal, self);
  return self;
}

static void jw_testing_finalize(GObject *object) {
  JwTesting *self = JW_TESTING(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_object_unref(self->tester);
  jw_project_unref(self->seen);
  G_OBJECT_CLASS(jw_testing_parent_class)->finalize(object);
}

static void jw_testing_class_init(JwTestingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_testing_finalize;
  signals[CHANGED] = g_signal_new("changed", JW_TYPE_TESTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[WANTED] = g_signal_new("wanted", JW_TYPE_TESTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void jw_testing_init(JwTesting *self) {
  self->tester = jw_tester_new();
}
