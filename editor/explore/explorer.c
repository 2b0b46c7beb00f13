#include "editor/explore/explorer.h"

#include "editor/explore/proof.h"
#include "editor/explore/scout.h"
#include "editor/explore/trim.h"

enum {
  /* Small rounds get far quickly, and large ones keep many cores busy in a long search. */
  LEAST_ROUND = 16,
  MOST_ROUND = 256,
  TRIES_PER_ROUND_SIZE = 128,
  STUCK_TRIES = 200,  /* With no new place for so long, the other shelves get most of the tries. */
  PROOF_TRIES = 1000, /* Likewise before a proof is tried. */
  IDLE_TRIES = 3000,  /* Likewise, at the least, before the search is idle. */
  VIGIL_TRIES = 1000, /* Likewise before one try in VIGIL_ODDS is a vigil. */
  MENU_TRIES = 1000,  /* Likewise before play is left for a menu, from which much else is new. */
  VIGIL_ODDS = 128,
  VIGIL_FRAMES_PER_TRY = 2,
  LONGEST_VIGIL = 10000,
  USUAL_MEGABYTES = 256,
};

struct JwExplorer {
  JwGame *fresh;
  JwTargets *targets;
  JwQuest quest;
  JwKnowledge known;
  JwGoal goal;
  JwDice dice;
  gsize most_bytes, leg_bytes;
  guint64 tries;
  guint64 first_try, news_try; /* When this run began, and when it last found a place. */
  bool is_full;

  /* Of the goal. */
  bool has_tried_proof, is_trimmed;
  JwProof proof;
  GArray *route; /* To it, or if it is proved out of reach, to the nearest place. */

  GPtrArray *scouts;
  GThreadPool *pool;
  GAsyncQueue *finished; /* Scouts. */
  JwTry round[MOST_ROUND];
  gint round_size, next_try;
  JwHalt halt;
};

static void run_tries(gpointer scout, gpointer data) {
  JwExplorer *self = data;
  for (gint i; (i = g_atomic_int_add(&self->next_try, 1)) < self->round_size;)
    jw_scout_run(scout, &self->round[i], self->halt);
  g_async_queue_push(self->finished, scout);
}

JwExplorer *jw_explorer_new(const JwProject *project, const JwPack *pack, const JwSeeker *seeker,
                            JwExplorerOptions options) {
  JwExplorer *self = g_new0(JwExplorer, 1);
  self->fresh = jw_game_new(pack, (JwListener){0});
  if (!self->fresh)
    g_error("There is no memory for a copy of the game.");
  self->targets = options.finds_targets ? jw_targets_new(self->fresh, seeker) : NULL;
  const JwGame *start = options.head_start ? options.head_start->game : self->fresh;
  self->quest = (JwQuest){pack,    &start->state, jw_inputs_of(project, self->fresh),
                          *seeker, self->targets, options.head_start};
  self->dice.counter = jw_hash_mix(JW_HASH_START, options.seed);
  self->most_bytes = options.most_bytes ? options.most_bytes : (gsize)USUAL_MEGABYTES << 20;
  self->known =
      (JwKnowledge){jw_archive_new(), jw_footprints_new(pack, self->most_bytes / 4),
                    jw_facts_new(pack), g_new0(JwMoment, jw_targets_count(self->targets) + 1)};
  guint threads = MIN(options.threads ? options.threads : g_get_num_processors(), MOST_ROUND);
  self->scouts = g_ptr_array_new_full(threads, (GDestroyNotify)jw_scout_free);
  for (guint i = 0; i < threads; i++)
    g_ptr_array_add(self->scouts, jw_scout_new(&self->quest, &self->known));
  self->pool = g_thread_pool_new(run_tries, self, (gint)threads, FALSE, NULL);
  self->finished = g_async_queue_new();
  jw_explorer_aim(self, NULL);
  JwArchiveEntry first = jw_scout_first_entry(self->scouts->pdata[0]);
  jw_archive_offer(self->known.archive, &first);
  jw_footprints_offer(self->known.footprints, &(JwFootprint){first.sighting});
  g_bytes_unref(first.snapshot);
  return self;
}

void jw_explorer_free(JwExplorer *self) {
  g_thread_pool_free(self->pool, FALSE, TRUE);
  g_async_queue_unref(self->finished);
  jw_explorer_aim(self, NULL);
  g_ptr_array_unref(self->scouts);
  for (guint target = 1; target <= jw_targets_count(self->targets); target++)
    jw_leg_unref(self->known.targets_met[target].leg);
  g_free(self->known.targets_met);
  jw_archive_free(self->known.archive);
  jw_footprints_free(self->known.footprints);
  jw_facts_free(self->known.facts);
  g_clear_pointer(&self->targets, jw_targets_free);
  jw_game_free(self->fresh);
  g_free(self);
}

const JwQuest *jw_explorer_quest(const JwExplorer *self) {
  return &self->quest;
}

static void set_nearest(JwExplorer *self, JwSighting sighting, JwMoment moment) {
  self->known.nearest.sighting = sighting;
  jw_moment_set(&self->known.nearest.moment, moment);
  self->known.distance = jw_goal_distance(&self->goal, self->quest.pack, &sighting);
}

void jw_explorer_aim(JwExplorer *self, const JwGoal *goal) {
  JwKnowledge *known = &self->known;
  self->goal = goal ? *goal : (JwGoal){0};
  known->goal = goal ? &self->goal : NULL;
  self->has_tried_proof = self->is_trimmed = false;
  self->proof = JW_UNPROVED;
  g_clear_pointer(&self->route, g_array_unref);
  set_nearest(self, (JwSighting){JW_NOWHERE}, (JwMoment){0});
  jw_archive_aim(known->archive, self->quest.pack, known->goal);
  const JwFootprint *nearest = goal ? jw_footprints_nearest(known->footprints, goal) : NULL;
  if (nearest)
    set_nearest(self, nearest->sighting, nearest->moment);
  if (nearest && jw_goal_is_met(goal, &nearest->sighting))
    self->route = jw_moment_route(nearest->moment);
  else if (goal && jw_explorer_has_met(self, goal->target))
    self->route = jw_moment_route(known->targets_met[goal->target]);
}

/* Nothing shows that a long wait or a long hold is getting anywhere, so each is tried in turn, and
 * for longer as the search stays stuck. */
static void plan_vigil(const JwExplorer *self, JwTry *try, guint64 number) {
  guint64 stuck = number - self->news_try;
  if (stuck < VIGIL_TRIES || stuck % VIGIL_ODDS)
    return;
  guint turn = (guint)(stuck / VIGIL_ODDS % (self->quest.inputs.count + 1));
  try->vigil = (guint)MIN(stuck * VIGIL_FRAMES_PER_TRY, LONGEST_VIGIL);
  try->vigil_down = turn ? G_GUINT64_CONSTANT(1) << (turn - 1) : 0;
}

static void choose_tries(JwExplorer *self, guint count) {
  bool is_stuck = self->tries - self->news_try > STUCK_TRIES;
  guint shares[JW_SHELF_COUNT] = {0, count * (is_stuck ? 3 : 2) / 8,
                                  count * (is_stuck ? 2 : 1) / 8};
  shares[JW_BY_PLACE] = count - shares[JW_BY_PROGRESS] - shares[JW_BY_DETAIL];
  JwArchiveEntry *chosen[MOST_ROUND];
  self->round_size = self->next_try = 0;
  for (JwShelf shelf = 0; shelf < JW_SHELF_COUNT; shelf++) {
    jw_archive_choose(self->known.archive, shelf, &self->dice, chosen, shares[shelf]);
    for (guint i = 0; i < shares[shelf]; i++) {
      JwTry *try = &self->round[self->round_size++];
      jw_try_init(try);
      chosen[i]->tries++;
      try->from = *chosen[i];
      try->seed = jw_dice_word(&self->dice);
      try->opens_menus = self->tries - self->news_try >= MENU_TRIES;
      plan_vigil(self, try, self->tries + (guint)self->round_size);
      jw_leg_ref(try->from.moment.leg);
    }
  }
}

/* Before any entry is replaced. */
static void count_visits(JwExplorer *self, const JwTry *try) {
  jw_archive_find(self->known.archive, try->from.shelf, try->from.key)->progress =
      try->first_progress;
  JW_EACH_POINTER (JwArchiveEntry, entry, try->visited)
    entry->visits++;
  jw_facts_learn(self->known.facts, try->changes);
}

static void read_report(JwExplorer *self, JwTry *try) {
  JwKnowledge *known = &self->known;
  JwLeg *leg = jw_leg_new(try->from.moment, try->frames, &self->leg_bytes);
  self->tries++;
  JW_EACH (JwArchiveEntry, entry, try->entries) {
    entry->moment.leg = leg;
    if (jw_archive_offer(known->archive, entry) && entry->shelf == JW_BY_PLACE)
      self->news_try = self->tries;
  }
  JW_EACH (JwFootprint, footprint, try->footprints) {
    footprint->moment.leg = leg;
    jw_footprints_offer(known->footprints, footprint);
  }
  JW_EACH (const JwMeeting, meeting, try->meetings)
    if (!jw_explorer_has_met(self, meeting->target)) {
      jw_moment_set(&known->targets_met[meeting->target], (JwMoment){leg, meeting->frame});
      self->news_try = self->tries;
    }
  if (try->distance < known->distance)
    set_nearest(self, try->nearest.sighting, (JwMoment){leg, try->nearest.moment.frame});
  JwMoment end = {leg, try->from.moment.frame + try->frames->len};
  if (try->has_arrived && (!self->route || end.frame < self->route->len)) {
    g_clear_pointer(&self->route, g_array_unref);
    self->route = jw_moment_route(end);
  }
  jw_leg_unref(leg);
  jw_leg_unref(try->from.moment.leg);
  jw_try_clear(try);
}

static void run_round(JwExplorer *self, guint count) {
  choose_tries(self, count);
  guint threads = MIN(self->scouts->len, count);
  for (guint i = 1; i < threads; i++)
    g_thread_pool_push(self->pool, self->scouts->pdata[i], NULL);
  run_tries(self->scouts->pdata[0], self);
  for (guint i = 0; i < threads; i++)
    g_async_queue_pop(self->finished);
  for (guint i = 0; i < count; i++)
    count_visits(self, &self->round[i]);
  for (guint i = 0; i < count; i++)
    read_report(self, &self->round[i]);
  while (!self->is_full && jw_explorer_bytes(self) > self->most_bytes)
    self->is_full = !jw_archive_thin(self->known.archive);
}

void jw_explorer_run(JwExplorer *self, const JwSearch *search) {
  self->halt = search->halt;
  self->first_try = self->news_try = self->tries;
  guint64 end = search->tries ? self->tries + search->tries : G_MAXUINT64;
  while (!self->route && !self->is_full && self->tries < end && !jw_halt_is_due(self->halt) &&
         !(search->ends_when_idle && jw_explorer_idleness(self) >= 1)) {
    guint64 size = CLAMP(self->tries / TRIES_PER_ROUND_SIZE, LEAST_ROUND, MOST_ROUND);
    run_round(self, (guint)MIN(size, end - self->tries));
    if (search->on_round)
      search->on_round(self, search->data);
    if (self->known.goal && !self->route && !self->has_tried_proof &&
        self->tries - self->news_try >= PROOF_TRIES) {
      self->proof = jw_prove(&self->quest, &self->goal, self->halt, &self->route);
      self->has_tried_proof = !jw_halt_is_due(self->halt);
    }
  }
}

JwAnswer jw_explorer_answer(JwExplorer *self, JwHalt halt) {
  bool is_out_of_reach = self->proof == JW_PROVED_UNREACHABLE;
  if (self->route && !is_out_of_reach && !self->is_trimmed) {
    jw_trim(&self->quest, &self->goal, self->route, halt);
    self->is_trimmed = true;
  }
  g_autoptr(GArray) route =
      self->route ? g_array_ref(self->route) : jw_moment_route(self->known.nearest.moment);
  JwAnswer answer = jw_answer_by_replay(&self->quest, &self->goal, route);
  answer.is_exhaustive = is_out_of_reach && !answer.is_found;
  answer.tries = self->tries;
  return answer;
}

guint64 jw_explorer_tries(const JwExplorer *self) {
  return self->tries;
}

gsize jw_explorer_bytes(const JwExplorer *self) {
  return jw_archive_bytes(self->known.archive) + jw_footprints_bytes(self->known.footprints) +
         self->leg_bytes;
}

/* A search that took long to get this far is given as long again. */
double jw_explorer_idleness(const JwExplorer *self) {
  guint64 allowed = MAX(IDLE_TRIES, self->news_try - self->first_try);
  return MIN((double)(self->tries - self->news_try) / (double)allowed, 1);
}

GArray *jw_explorer_shade(const JwExplorer *self) {
  return jw_footprints_shade(self->known.footprints);
}

bool jw_explorer_has_met(const JwExplorer *self, guint target) {
  return self->known.targets_met[target].leg != NULL;
}
