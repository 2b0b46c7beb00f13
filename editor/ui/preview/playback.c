#include "editor/ui/preview/playback.h"

#include <glib/gi18n.h>

#include "editor/export/packer.h"
#include "editor/project/check.h"
#include "runtime/core/saves/storage.h"
#include "runtime/core/world.h"
#include "runtime/desktop/speaker.h"
#include "runtime/shell/pacer.h"
#include "runtime/shell/quote.h"
#include "runtime/shell/warning.h"

enum { LONGEST_LOG_LINE = 500 };

struct _JwPlayback {
  GObject parent;
  JwProject *project;
  JwPack *pack;
  JwGame *game;
  JwSpeaker *speaker;
  JwPool saves;
  JwStorage storage;
  GArray *problems;
  GQueue log;
  guint64 lines_logged;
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

bool jw_playback_has_quit(JwPlayback *self) {
  return self->game && self->game->state.has_quit;
}

bool jw_playback_has_saves(JwPlayback *self) {
  return self->saves.count > 0;
}

const GQueue *jw_playback_log(JwPlayback *self, guint64 *written) {
  *written = self->lines_logged;
  return &self->log;
}

/* A pack lists rooms, screens, types and objects in the project's order. */
static int placed_id(JwPlayback *self, const JwObject *object) {
  const JwPackObject *placed = jw_object_placement(self->game, object);
  if (!placed)
    return JW_NO_ID;
  const JwRoom *room =
      self->project->assets[JW_ASSET_ROOM]->pdata[self->pack->locations[object->home].room];
  return g_array_index(room->objects, JwPlacedObject, object->placement).id;
}

/* Whose graph holds the node. */
static const JwAsset *asset_of(JwPlayback *self, const JwWarning *warning) {
  const JwPack *pack = self->pack;
  GPtrArray *const *assets = self->project->assets;
  const JwSite *site = warning->site;
  uint32_t type = (uint32_t)(warning->type - pack->types);
  if (site->graph && *site->graph)
    return jw_project_find(
        self->project, site->is_behaviour ? JW_ASSET_BEHAVIOUR : JW_ASSET_SUBGRAPH, site->graph);
  if (type < pack->object_type_count)
    return assets[JW_ASSET_TYPE]->pdata[type];
  for (guint i = 0; i < pack->room_count; i++)
    if (pack->rooms[i].logic == type)
      return assets[JW_ASSET_ROOM]->pdata[i];
  for (guint i = 0; i < pack->screen_count; i++)
    if (pack->screens[i].logic == type)
      return assets[JW_ASSET_SCREEN]->pdata[i];
  return assets[JW_ASSET_GAME]->pdata[0];
}

static void on_warning(const JwWarning *warning, void *data) {
  JwPlayback *self = data;
  const JwAsset *asset = asset_of(self, warning);
  jw_problems_add(self->problems, JW_WARNING,
                  jw_place(0, asset ? asset->id : JW_NO_ID, (int)warning->site->node_id), "%s",
                  jw_warning_text(warning).text);
}

static void on_log(const JwWarning *line, void *data) {
  JwPlayback *self = data;
  int shown = jw_quotable_length(line->name.bytes, line->name.size, LONGEST_LOG_LINE);
  g_autofree char *text = g_utf8_make_valid(line->name.bytes, shown);
  g_queue_push_tail(&self->log, g_strdup_printf("%u: %s%s", line->frame, text,
                                                (guint)shown < line->name.size ? "…" : ""));
  if (self->log.length > JW_MOST_LOG_LINES)
    g_free(g_queue_pop_head(&self->log));
  self->lines_logged++;
}

static bool reads_the_controller(const JwPackType *type) {
  for (guint i = 0; i < type->program.call_count; i++)
    if (g_str_equal(type->program.calls[i].name, "controller-input"))
      return true;
  return false;
}

/* The maker's choice comes first, then whatever the player steers, then whatever has variables. */
static int interest_of(JwPlayback *self, const JwObject *object) {
  const JwPackType *type = jw_object_type(self->game, object);
  if (self->wanted != JW_NO_ID && placed_id(self, object) == self->wanted)
    return 4;
  if (object->flags & JW_OBJECT_IS_PLAYER)
    return 3;
  return reads_the_controller(type) ? 2 : type->variable_count > 0;
}

static void select_the_most_interesting(JwPlayback *self) {
  int most = -1;
  self->selected = 0;
  if (!self->game)
    return;
  JW_EACH_OBJECT (object, self->game) {
    int interest = interest_of(self, object);
    if (interest > most)
      self->selected = object->self;
    most = MAX(most, interest);
  }
}

void jw_playback_select(JwPlayback *self, JwValue value) {
  const JwObject *object = self->game ? jw_state_object(&self->game->state, value) : NULL;
  if (object) {
    self->selected = value;
    self->wanted = placed_id(self, object);
  }
  g_signal_emit(self, signals[CHANGED], 0);
}

void jw_playback_select_placed(JwPlayback *self, int id) {
  if (!self->game || id == JW_NO_ID)
    return;
  JW_EACH_OBJECT (object, self->game)
    if (placed_id(self, object) == id)
      jw_playback_select(self, object->self);
}

bool jw_playback_is_in_room(JwPlayback *self, const JwObject *object) {
  const JwGrid *grid = &jw_game_room(self->game)->grid;
  JwBox box = jw_object_hitbox(object);
  /* A room that is smaller than the screen has space round it that shows. */
  int64_t width = jw_greatest((int64_t)grid->columns * grid->tile_size, self->pack->width);
  int64_t height = jw_greatest((int64_t)grid->rows * grid->tile_size, self->pack->height);
  return object->location == self->game->state.location && box.x + box.width > 0 &&
         box.y + box.height > 0 && box.x < width * JW_ONE && box.y < height * JW_ONE;
}

static void forget_the_log(JwPlayback *self) {
  g_queue_clear_full(&self->log, g_free);
  self->lines_logged = 0;
}

void jw_playback_clear_saves(JwPlayback *self) {
  /* A game writes its stored variables as it ends. */
  g_clear_pointer(&self->game, jw_game_free);
  jw_pool_clear(&self->saves);
  jw_playback_restart(self);
}

void jw_playback_restart(JwPlayback *self) {
  g_clear_pointer(&self->game, jw_game_free);
  forget_the_log(self);
  if (self->pack) {
    g_array_set_size(self->problems, 0);
    self->game = jw_game_new(self->pack, (JwListener){on_warning, self, on_log, &self->storage});
    if (self->game)
      self->game->key_labels = &self->controller.labels;
    else
      jw_problems_add(self->problems, JW_ERROR, jw_place(0, JW_NO_ID, JW_NO_ID), "%s",
                      _("There is not enough memory to play. Close another program."));
  }
  jw_controller_forget_taps(&self->controller);
  select_the_most_interesting(self);
  jw_playback_stop_clock(self);
  g_signal_emit(self, signals[STARTED], 0);
  g_signal_emit(self, signals[CHANGED], 0);
}

void jw_playback_load(JwPlayback *self, const JwProject *project) {
  g_autoptr(GArray) found = jw_problems_new();
  g_clear_pointer(&self->game, jw_game_free);
  g_clear_pointer(&self->speaker, jw_speaker_free);
  g_clear_pointer(&self->pack, jw_pack_free);
  G_GNUC_UNUSED g_autoptr(JwProject) previous = self->project; /* It may be the same one. */
  self->project = jw_project_ref(project);
  self->pack = jw_pack_from_project(project, found);
  if (self->pack)
    self->speaker = jw_speaker_new(jw_sounds_bank(self->pack));
  g_array_set_size(self->problems, 0);
  jw_copy_problems(self->problems, found, JW_ERROR);
  jw_playback_restart(self);
}

void jw_playback_stop_clock(JwPlayback *self) {
  self->clock_is_running = false;
  jw_speaker_hush(self->speaker);
}

void jw_playback_set_paused(JwPlayback *self, bool paused) {
  self->paused = paused;
  jw_playback_stop_clock(self);
  g_signal_emit(self, signals[CHANGED], 0);
}

static void run_frame(JwPlayback *self) {
  int64_t location = self->game->state.location;
  jw_controller_step(&self->controller, self->game);
  if (!jw_playback_selected(self) || location != self->game->state.location)
    select_the_most_interesting(self);
}

void jw_playback_step(JwPlayback *self) {
  if (self->game && !jw_playback_has_quit(self))
    run_frame(self);
  jw_playback_set_paused(self, true);
}

void jw_playback_advance(JwPlayback *self, gint64 microseconds, gint64 deadline) {
  if (!self->game || self->paused || jw_playback_has_quit(self))
    return;
  if (!self->clock_is_running)
    self->pacer = jw_pacer_start(self->pack->fps, microseconds);
  self->clock_is_running = true;
  guint due = jw_pacer_frames_due(&self->pacer, microseconds), warnings = self->problems->len;
  if (!due)
    return;
  do
    run_frame(self);
  while (--due && !jw_playback_has_quit(self) && g_get_monotonic_time() < deadline);
  if (jw_playback_has_quit(self))
    jw_playback_stop_clock(self);
  else
    jw_speaker_follow(self->speaker, self->game);
  bool has_news = self->problems->len > warnings || jw_playback_has_quit(self);
  g_signal_emit(self, signals[has_news ? CHANGED : ADVANCED], 0);
}

JwPlayback *jw_playback_new(void) {
  return g_object_new(JW_TYPE_PLAYBACK, NULL);
}

static void jw_playback_finalize(GObject *object) {
  JwPlayback *self = JW_PLAYBACK(object);
  g_clear_pointer(&self->game, jw_game_free);
  g_clear_pointer(&self->speaker, jw_speaker_free);
  g_clear_pointer(&self->pack, jw_pack_free);
  g_clear_pointer(&self->project, jw_project_unref);
  g_array_unref(self->problems);
  jw_pool_clear(&self->saves);
  forget_the_log(self);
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
  self->storage = jw_storage_in_pool(&self->saves);
}
