#include "editor/ui/room/explore/expedition.h"

#include "editor/export/packer.h"
#include "editor/level/jump-trial.h"
#include "editor/level/place.h"
#include "editor/ui/room/objects.h"

enum { MOST_SECONDS = 20, NEWS_MILLISECONDS = 100 };

/* What the search's thread has to tell. Each part is NULL once the window has taken it. */
typedef struct {
  GArray *shade, *unmet;
  JwAnswer *answer;
  guint64 tries;
  double fraction;
  bool is_over;
} News;

struct _JwExpedition {
  GObject parent;
  JwWorkspace *workspace;
  JwProject *project; /* Held so that no other can take its address. */
  JwPack *pack;
  JwHeadStart *head_start; /* NULL for none. */
  guint room;              /* The index of the last that one was sought for. */
  JwFindings findings;
  JwGoal goal;
  GThread *thread;
  guint timer;

  /* The thread's alone, while there is one. */
  JwExplorer *explorer;
  bool seeks_goal, has_looked_around;
  gint64 began, last_told;

  gint is_cancelled;
  GMutex lock;
  News news;
};

G_DEFINE_FINAL_TYPE(JwExpedition, jw_expedition, G_TYPE_OBJECT)

static guint changed_signal;

static void free_answer(const JwAnswer *answer) {
  jw_answer_clear((JwAnswer *)answer);
  g_free((JwAnswer *)answer);
}

/* After a head start, the rooms before it would all seem to be out of reach. */
static bool is_missed(const JwExpedition *self, guint number) {
  const JwTarget *target = jw_targets_get(jw_explorer_quest(self->explorer)->targets, number);
  return !jw_explorer_has_met(self->explorer, number) && !target->is_danger &&
         (!self->head_start || target->location == self->head_start->game->state.location);
}

static void tell(JwExpedition *self) {
  GArray *shade = jw_explorer_shade(self->explorer);
  GArray *unmet = g_array_new(FALSE, FALSE, sizeof(guint));
  const JwTargets *targets = jw_explorer_quest(self->explorer)->targets;
  for (guint target = 1; target <= jw_targets_count(targets); target++)
    if (is_missed(self, target))
      g_array_append_val(unmet, target);
  self->last_told = g_get_monotonic_time();
  double spent = (double)(self->last_told - self->began) / G_USEC_PER_SEC / MOST_SECONDS;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  News *news = &self->news;
  g_clear_pointer(&news->shade, g_array_unref);
  g_clear_pointer(&news->unmet, g_array_unref);
  news->shade = shade;
  news->unmet = unmet;
  news->tries = jw_explorer_tries(self->explorer);
  news->fraction = MAX(news->fraction, MAX(spent, jw_explorer_idleness(self->explorer)));
}

static void on_round(JwExplorer *explorer, gpointer data) {
  JwExpedition *self = data;
  if (g_get_monotonic_time() - self->last_told >= NEWS_MILLISECONDS * G_TIME_SPAN_MILLISECOND)
    tell(self);
}

/* A goal that is soon found must not leave the rest of the room looking out of reach. */
static gpointer explore(gpointer data) {
  JwExpedition *self = data;
  JwSearch search = {0,
                     {self->began + MOST_SECONDS * G_TIME_SPAN_SECOND, &self->is_cancelled},
                     true,
                     on_round,
                     self};
  bool looks_around = true;
  if (self->seeks_goal) {
    jw_explorer_run(self->explorer, &search);
    JwAnswer answer = jw_explorer_answer(self->explorer, search.halt);
    looks_around = answer.is_found && !self->has_looked_around;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    self->news.answer = g_memdup2(&answer, sizeof answer);
  }
  if (looks_around) {
    jw_explorer_aim(self->explorer, NULL);
    jw_explorer_run(self->explorer, &search);
  }
  self->has_looked_around |= !g_atomic_int_get(&self->is_cancelled);
  tell(self);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  self->news.is_over = true;
  return NULL;
}

static void take_array(GArray **to, GArray **from) {
  if (!*from)
    return;
  g_clear_pointer(to, g_array_unref);
  *to = g_steal_pointer(from);
}

/* Gives whether the thread has done. */
static bool take_news(JwExpedition *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  JwFindings *findings = &self->findings;
  take_array(&findings->shade, &self->news.shade);
  take_array(&findings->unmet, &self->news.unmet);
  if (self->news.answer)
    findings->answer = g_steal_pointer(&self->news.answer);
  findings->tries = self->news.tries;
  findings->fraction = MIN(self->news.fraction, 1);
  return self->news.is_over;
}

/* The search looks at the flag in every frame, so the wait is short. */
static void stop(JwExpedition *self, JwExpeditionPhase phase) {
  if (!self->thread)
    return;
  g_atomic_int_set(&self->is_cancelled, true);
  g_clear_pointer(&self->thread, g_thread_join);
  g_clear_handle_id(&self->timer, g_source_remove);
  take_news(self);
  self->findings.phase = phase;
}

static gboolean on_timer(gpointer data) {
  JwExpedition *self = data;
  if (take_news(self))
    stop(self, JW_EXPEDITION_DONE);
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void forget(JwExpedition *self, JwExpeditionPhase phase) {
  stop(self, phase);
  g_clear_pointer(&self->findings.shade, g_array_unref);
  g_clear_pointer(&self->findings.unmet, g_array_unref);
  g_clear_pointer(&self->findings.answer, free_answer);
  g_clear_pointer(&self->explorer, jw_explorer_free);
  g_clear_pointer(&self->head_start, jw_head_start_free);
  g_clear_pointer(&self->pack, jw_pack_free);
  g_clear_pointer(&self->project, jw_project_unref);
  self->findings = (JwFindings){phase};
  self->news = (News){0};
  self->has_looked_around = false;
}

/* The selected object if it is of a kind that is steered, or else the likeliest. NULL for none. */
static const JwPlacedObject *player_of(JwWorkspace *workspace) {
  g_autoptr(GPtrArray) players =
      jw_jump_candidates(jw_workspace_project(workspace), jw_current_room(workspace));
  const JwPlacedObject *selected = jw_selected_object(workspace);
  JW_EACH_POINTER (const JwPlacedObject, player, players)
    if (selected && selected->type == player->type)
      return selected;
  return players->len ? players->pdata[0] : NULL;
}

/* G_MAXUINT if what shows is not a room. */
static guint current_room(const JwExpedition *self) {
  guint room = G_MAXUINT;
  g_ptr_array_find(self->project->assets[JW_ASSET_ROOM], jw_current_room(self->workspace), &room);
  return room;
}

/* Gives NULL, or why there can be no search. */
static const char *prepare(JwExpedition *self) {
  self->project = jw_project_ref(jw_workspace_project(self->workspace));
  g_autoptr(GArray) problems = jw_problems_new();
  self->pack = jw_pack_from_project(self->project, problems);
  if (!self->pack)
    return _("The game has errors, so it cannot be played. Mend those under Problems first.");
  const JwPlacedObject *player = player_of(self->workspace);
  JwSeeker seeker;
  if (!player || !jw_seeker_find(self->pack, player->name, &seeker))
    return _("There is no player yet. Place an object whose logic reads the controls, or turn on "
             "Player for one.");
  self->room = current_room(self);
  self->head_start = jw_head_start_find(self->project, self->pack, self->room, JW_NOWHERE);
  self->explorer = jw_explorer_new(
      self->project, self->pack, &seeker,
      (JwExplorerOptions){.seed = 1, .finds_targets = true, .head_start = self->head_start});
  self->findings.quest = jw_explorer_quest(self->explorer);
  tell(self);
  take_news(self);
  return NULL;
}

/* The maker may have turned to another room, for which a search should begin elsewhere. */
static bool suits_the_room(JwExpedition *self) {
  if (self->room == current_room(self))
    return true;
  if (self->head_start)
    return false;
  self->room = current_room(self);
  JW_EACH (const JwSighting, patch, self->findings.shade)
    if (self->pack->locations[patch->location].room == self->room)
      return true;
  g_autoptr(JwHeadStart) better =
      jw_head_start_find(self->project, self->pack, self->room, JW_NOWHERE);
  return !better;
}

static bool begin(JwExpedition *self) {
  if (self->explorer && suits_the_room(self))
    return true;
  if (jw_document_is_editing(jw_workspace_document(self->workspace)))
    return false;
  forget(self, JW_EXPEDITION_REFUSED);
  self->findings.refusal = prepare(self);
  if (!self->explorer)
    g_signal_emit(self, changed_signal, 0);
  return self->explorer != NULL;
}

static void set_out(JwExpedition *self) {
  JwFindings *findings = &self->findings;
  const JwAnswer *answer = findings->answer;
  self->seeks_goal = findings->goal && !(answer && (answer->is_found || answer->is_exhaustive));
  if (self->seeks_goal)
    g_clear_pointer(&findings->answer, free_answer);
  findings->phase = JW_EXPEDITION_SEARCHING;
  findings->fraction = 0;
  self->news = (News){.tries = findings->tries};
  self->is_cancelled = false;
  self->began = self->last_told = g_get_monotonic_time();
  self->thread = g_thread_new("explore", explore, self);
  self->timer = g_timeout_add(NEWS_MILLISECONDS, on_timer, self);
  g_signal_emit(self, changed_signal, 0);
}

void jw_expedition_search(JwExpedition *self) {
  if (!self->thread && begin(self))
    set_out(self);
}

void jw_expedition_ask(JwExpedition *self, JwGoal goal) {
  stop(self, JW_EXPEDITION_CANCELLED);
  g_clear_pointer(&self->findings.answer, free_answer);
  self->goal = goal;
  self->findings.goal = &self->goal;
  jw_explorer_aim(self->explorer, &goal);
  set_out(self);
}

/* An object that is small or in front is the likelier to be meant. */
static guint target_at(const JwTargets *targets, int64_t location, JwBox point) {
  guint found = 0;
  for (guint number = 1; number <= jw_targets_count(targets); number++) {
    const JwTarget *target = jw_targets_get(targets, number);
    if (target->location == location && jw_boxes_overlap(target->box, point) &&
        (!found ||
         target->box.width + target->box.height <= jw_targets_get(targets, found)->box.width +
                                                       jw_targets_get(targets, found)->box.height))
      found = number;
  }
  return found;
}

void jw_expedition_ask_at(JwExpedition *self, JwRect place) {
  if (!begin(self))
    return;
  int64_t location = jw_expedition_location(self);
  if (location == JW_NOWHERE) {
    jw_expedition_search(self);
    return;
  }
  const JwTargets *targets = self->findings.quest->targets;
  JwBox box = {jw_pixels_number(place.x), jw_pixels_number(place.y), jw_pixels_number(place.width),
               jw_pixels_number(place.height)};
  guint target = target_at(targets, location, (JwBox){box.x, box.y, 1, 1});
  if (box.width)
    jw_expedition_ask(self, (JwGoal){location, box});
  else
    jw_expedition_ask(self, target ? jw_targets_goal(targets, target)
                                   : jw_goal_at(self->pack, location, box.x, box.y));
}

void jw_expedition_cancel(JwExpedition *self) {
  stop(self, JW_EXPEDITION_CANCELLED);
  g_signal_emit(self, changed_signal, 0);
}

const JwFindings *jw_expedition_findings(JwExpedition *self) {
  return &self->findings;
}

int64_t jw_expedition_location(JwExpedition *self) {
  if (!self->explorer)
    return JW_NOWHERE;
  guint room = current_room(self);
  g_autofree guint *counts = g_new0(guint, self->pack->location_count);
  JW_EACH (const JwSighting, patch, self->findings.shade)
    counts[patch->location]++;
  if (self->findings.goal)
    counts[self->goal.location] = G_MAXUINT;
  int64_t best = JW_NOWHERE;
  for (guint32 i = 0; i < self->pack->location_count; i++)
    if (self->pack->locations[i].room == room && (best == JW_NOWHERE || counts[i] > counts[best]))
      best = i;
  return best;
}

static void on_game_changed(JwExpedition *self) {
  if (self->project && self->project != jw_workspace_project(self->workspace))
    forget(self, JW_EXPEDITION_STALE);
  g_signal_emit(self, changed_signal, 0);
}

static void on_game_opened(JwExpedition *self) {
  forget(self, JW_EXPEDITION_UNBEGUN);
}

JwExpedition *jw_expedition_of(JwRoomOptions *options) {
  JwExpedition *self = g_object_get_data(G_OBJECT(options), "expedition");
  if (self)
    return self;
  self = g_object_new(JW_TYPE_EXPEDITION, NULL);
  self->workspace = jw_toolbox_stroke(jw_room_options_toolbox(options))->workspace;
  JW_CONNECT(self->workspace, "changed", on_game_changed, self);
  JW_CONNECT(self->workspace, "opened", on_game_opened, self);
  g_object_set_data_full(G_OBJECT(options), "expedition", self, g_object_unref);
  return self;
}

static void jw_expedition_finalize(GObject *object) {
  forget(JW_EXPEDITION(object), JW_EXPEDITION_UNBEGUN);
  g_mutex_clear(&JW_EXPEDITION(object)->lock);
  G_OBJECT_CLASS(jw_expedition_parent_class)->finalize(object);
}

static void jw_expedition_class_init(JwExpeditionClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_expedition_finalize;
  changed_signal = g_signal_new("changed", JW_TYPE_EXPEDITION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void jw_expedition_init(JwExpedition *self) {
  g_mutex_init(&self->lock);
}
