#include "editor/ui/preview/playback.h"

#include "runtime/core/objects.h"

#include <glib/gi18n.h>

#include "editor/export/packer.h"
#include "editor/project/check.h"
#include "runtime/shell/pacer.h"
#include "runtime/shell/warning.h"

struct _JwPlayback {
  GObject parent;
  JwProject *project;
  JwPack *pack;
  JwGame *game;
  GArray *problems;
  JwController controller;
  JwPacer pacer;
  bool paused, clock_is_running;
  JwValue selected;
  int wanted; /* The placed object that the maker selected, which outlasts edits and restarts. */
};

G_DEFINE_FINAL_TYPE(JwPlayback, jw_playback, G_TYPE_OBJECT)

enum { STARTED, ADVANCED, CHANGED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

const JwProject *jw_playback_project(JwPlayback *self) {
  return self->project;
}

const JwGame *jw_playback_game(JwPlayback *self) {
  return self->game;
}

const GArray *jw_playback_problems(JwPlayback *self) {
  return self->problems;
}

JwController *jw_playback_controller(JwPlayback *self) {
  return &self->controller;
}

bool jw_playback_is_paused(JwPlayback *self) {
  return self->paused;
}

const JwObject *jw_playback_selected(JwPlayback *self) {
  return self->game ? jw_state_object(&self->game->state, self->selected) : NULL;
}

/* A pack lists rooms, types and objects in the project's order. */
const JwPlacedObject *jw_playback_placed(JwPlayback *self, const JwObject *object) {
  const JwRoom *room =
      self->project->assets[JW_ASSET_ROOM]->pdata[jw_game_room(self->game) - self->pack->rooms];
  return &g_array_index(room->objects, JwPlacedObject, object->placement);
}

static void on_warning(const JwWarning *warning, void *data) {
  JwPlayback *self = data;
  const JwAsset *type =
      self->project->assets[JW_ASSET_TYPE]->pdata[warning->type - self->pack->types];
  jw_problems_add(self->problems, JW_WARNING, jw_place(0, type->id, (int)warning->site->node_id),
                  "%s", jw_warning_text(warning).text);
}

static bool reads_the_controller(const JwPackType *type) {
  for (guint i = 0; i < type->program.call_count; i++)
    if (g_str_equal(type->program.calls[i].name, "controller-input"))
      return true;
  return false;
}

/* The maker's choice comes first, then whatever the player steers, then whatever has variables. */
static int interest_of(JwPlayback *self, const JwObject *object) {
  const JwPackType *type = &self->pack->types[object->type];
  if (jw_playback_placed(self, object)->id == self->wanted)
    return 3;
  return reads_the_controller(type) ? 2 : type->variable_count > 0;
}

static void select_the_most_interesting(JwPlayback *self) {
  int most = -1;
  for (guint i = 0; self->game && i < self->game->state.pools[JW_POOL_TURNS].count; i++) {
    const JwObject *object =
        self->game->state.objects[self->game->state.pools[JW_POOL_TURNS].words[i]];
    int interest = interest_of(self, object);
    if (interest > most)
      self->selected = object->self;
    most = MAX(most, interest);
  }
}

void jw_playback_select(JwPlayback *self, guint index) {
  const JwObject *object =
      self->game->state.objects[self->game->state.pools[JW_POOL_TURNS].words[index]];
  self->selected = object->self;
  self->wanted = jw_playback_placed(self, object)->id;
  g_signal_emit(self, signals[CHANGED], 0);
}

void jw_playback_select_placed(JwPlayback *self, int id) {
  for (guint i = 0; self->game && i < self->game->state.pools[JW_POOL_TURNS].count; i++)
    if (jw_playback_placed(
            self, self->game->state.objects[self->game->state.pools[JW_POOL_TURNS].words[i]])
            ->id == id)
      jw_playback_select(self, i);
}

/* Taps that the last play never sampled are not the new one's. */
static void keep_only_what_is_held(JwController *controller) {
  JwController before = *controller;
  jw_controller_release_all(controller);
  for (JwButton button = 0; button < JW_BUTTON_COUNT; button++)
    for (JwSource source = 0; source <= JW_SOURCE_GAMEPADS; source++)
      jw_controller_set(controller, button, source, before.sources[button] >> source & 1);
}

void jw_playback_restart(JwPlayback *self) {
  g_clear_pointer(&self->game, jw_game_free);
  if (self->pack) {
    g_array_set_size(self->problems, 0);
    self->game = jw_game_new(self->pack, (JwListener){on_warning, self});
    if (!self->game)
      jw_problems_add(self->problems, JW_ERROR, jw_place(0, JW_NO_ID, JW_NO_ID), "%s",
                      _("There is not enough memory to play. Close another program."));
  }
  keep_only_what_is_held(&self->controller);
  select_the_most_interesting(self);
  jw_playback_stop_clock(self);
  g_signal_emit(self, signals[STARTED], 0);
  g_signal_emit(self, signals[CHANGED], 0);
}

void jw_playback_load(JwPlayback *self, const JwProject *project) {
  g_autoptr(GArray) found = jw_problems_new();
  g_clear_pointer(&self->game, jw_game_free);
  g_clear_pointer(&self->pack, jw_pack_free);
  G_GNUC_UNUSED g_autoptr(JwProject) previous = self->project; /* It may be the same one. */
  self->project = jw_project_ref(project);
  self->pack = jw_pack_from_project(project, found);
  g_array_set_size(self->problems, 0);
  jw_copy_problems(self->problems, found, JW_ERROR);
  jw_playback_restart(self);
}

void jw_playback_stop_clock(JwPlayback *self) {
  self->clock_is_running = false;
}

void jw_playback_set_paused(JwPlayback *self, bool paused) {
  self->paused = paused;
  jw_playback_stop_clock(self);
  g_signal_emit(self, signals[CHANGED], 0);
}

static void run_frame(JwPlayback *self) {
  jw_game_step(self->game, jw_controller_sample(&self->controller));
}

void jw_playback_step(JwPlayback *self) {
  if (self->game)
    run_frame(self);
  jw_playback_set_paused(self, true);
}

void jw_playback_advance(JwPlayback *self, gint64 microseconds, gint64 deadline) {
  if (!self->game || self->paused)
    return;
  if (!self->clock_is_running)
    self->pacer = jw_pacer_start(self->pack->fps, microseconds);
  self->clock_is_running = true;
  guint due = jw_pacer_frames_due(&self->pacer, microseconds), warnings = self->problems->len;
  if (!due)
    return;
  do
    run_frame(self);
  while (--due && g_get_monotonic_time() < deadline);
  g_signal_emit(self, signals[self->problems->len > warnings ? CHANGED : ADVANCED], 0);
}

JwPlayback *jw_playback_new(void) {
  return g_object_new(JW_TYPE_PLAYBACK, NULL);
}

static void jw_playback_finalize(GObject *object) {
  JwPlayback *self = JW_PLAYBACK(object);
  g_clear_pointer(&self->game, jw_game_free);
  g_clear_pointer(&self->pack, jw_pack_free);
  g_clear_pointer(&self->project, jw_project_unref);
  g_array_unref(self->problems);
  G_OBJECT_CLASS(jw_playback_parent_class)->finalize(object);
}

static void jw_playback_class_init(JwPlaybackClass *klass) {
  static const char *const names[] = {
      [STARTED] = "started", [ADVANCED] = "advanced", [CHANGED] = "changed"};
  G_OBJECT_CLASS(klass)->finalize = jw_playback_finalize;
  for (int i = 0; i < SIGNAL_COUNT; i++)
    signals[i] = g_signal_new(names[i], JW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void jw_playback_init(JwPlayback *self) {
  self->problems = jw_problems_new();
  self->wanted = JW_NO_ID;
}
