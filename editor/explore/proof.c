#include "editor/explore/proof.h"

#include "runtime/core/objects.h"

enum { MOST_CONTROLS = 6, MOST_FRAMES = 400000, MOST_STEPS = 40000000, MOST_BYTES = 64 << 20 };

/* None of these reads a count of frames, a sound, or a key. */
static const char *const TIMELESS_CALLS[] = {"controller-input",
                                             "action-input",
                                             "button-pressed",
                                             "move-object",
                                             "move-by",
                                             "object-position",
                                             "object-middle",
                                             "ground",
                                             "against-wall",
                                             "edge-ahead",
                                             "is-inside-solid",
                                             "try-move",
                                             "way-round",
                                             "tile-at",
                                             "tile-information",
                                             "pixel-to-tile",
                                             "tile-to-pixel",
                                             "raycast",
                                             "sine",
                                             "cosine",
                                             "angle",
                                             "distance",
                                             "direction",
                                             "modulo",
                                             "wrap",
                                             "abs",
                                             "sign",
                                             "round",
                                             "power",
                                             "root",
                                             "lerp",
                                             "approach",
                                             "select",
                                             "log",
                                             "play-sound",
                                             "stop-sound",
                                             "play-music",
                                             "stop-music",
                                             "mirror",
                                             "facing",
                                             "is-touching",
                                             "this-object",
                                             "get-object",
                                             "get-player",
                                             "exists",
                                             "is-type",
                                             "kill",
                                             "get-variable-of",
                                             "set-variable-of",
                                             "change-variable-of",
                                             NULL};

typedef struct {
  GBytes *snapshot;
  guint from;   /* The step before it. */
  guint64 down; /* What led from there to here. */
} Step;

static bool is_timeless(const JwProgram *program) {
  for (guint32 i = 0; i < program->call_count; i++)
    if (!g_strv_contains(TIMELESS_CALLS, program->calls[i].name))
      return false;
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    for (guint32 i = 0; i < program->events[event].count; i++)
      if (program->events[event].flows[i].period > 1)
        return false;
  return true;
}

static bool can_be_proved(const JwQuest *quest, const JwGoal *goal) {
  for (guint32 type = 0; type < quest->pack->type_count; type++)
    if (!is_timeless(&quest->pack->types[type].program))
      return false;
  return !goal->target && !quest->head_start && quest->inputs.count <= MOST_CONTROLS &&
         !quest->start->input.reads;
}

/* False if the core itself is counting frames: for a wait, a path, a ride or a change of room. */
static bool forget_time(JwGame *game, const JwInputs *inputs) {
  JwState *state = &game->state;
  if (state->wait_count || state->largest_solid || !jw_game_world_runs(game))
    return false;
  for (int64_t i = 0; i < state->object_count; i++) {
    JwObject *object = state->objects[i];
    if (object->motion.kind)
      return false;
    object->frames_run = object->was_x = object->was_y = 0;
  }
  state->frame = 0;
  state->sound = (JwSoundState){0};
  JwInputState *input = &state->input;
  for (int word = 0; word < JW_SWITCH_WORDS; word++)
    input->now.down[word] &= inputs->remembered.down[word];
  input->world_saw = input->now;
  input->given = input->before = input->missed = (JwSample){0};
  input->held = input->held_before = 0;
  return true;
}

static GArray *route_to(const GArray *steps, Step last) {
  GArray *route = g_array_new(FALSE, TRUE, sizeof(JwHeld));
  for (Step step = last; step.from != G_MAXUINT; step = g_array_index(steps, Step, step.from))
    g_array_prepend_vals(route, &(JwHeld){step.down}, 1);
  return route;
}

typedef struct {
  JwRunner *runner;
  GArray *steps;    /* In the order found, so the earlier are the fewer frames from the start. */
  GHashTable *seen; /* Their snapshots. */
  gsize bytes;
} States;

/* False if there can be no proof. */
static bool add_state(States *states, Step step) {
  JwRunner *runner = states->runner;
  if (!forget_time(runner->game, &runner->quest->inputs))
    return false;
  g_autoptr(GBytes) snapshot = jw_runner_save(runner);
  if (g_hash_table_contains(states->seen, snapshot))
    return true;
  step.snapshot = g_bytes_ref(snapshot);
  g_hash_table_add(states->seen, step.snapshot);
  g_array_append_val(states->steps, step);
  states->bytes += g_bytes_get_size(snapshot);
  return states->bytes < MOST_BYTES && runner->game->steps < MOST_STEPS &&
         (guint64)states->steps->len << runner->quest->inputs.count <= MOST_FRAMES;
}

/* A restored game has forgotten how fast it was falling, so a bounce looks like passing by. */
static bool may_be_standing_at(const JwGoal *goal, JwSighting seen) {
  seen.stands = seen.is_on_ground;
  return jw_goal_is_met(goal, &seen);
}

JwProof jw_prove(const JwQuest *quest, const JwGoal *goal, JwHalt halt, GArray **route) {
  if (!can_be_proved(quest, goal))
    return JW_UNPROVED;
  g_autoptr(JwRunner) runner = jw_runner_new(quest);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  States states = {runner, steps, seen};
  Step nearest = {.from = G_MAXUINT};
  guint64 least = jw_goal_distance(goal, quest->pack, &runner->now);
  bool has_doubt = false;
  if (!add_state(&states, nearest))
    return JW_UNPROVED;
  for (guint from = 0; from < steps->len; from++)
    for (guint64 down = 0; !(down >> quest->inputs.count); down++) {
      Step step = {NULL, from, down};
      jw_runner_restore(runner, g_array_index(steps, Step, from).snapshot);
      jw_runner_step(runner, (JwHeld){down});
      if (jw_runner_is_at(runner, goal)) {
        *route = route_to(steps, step);
        return JW_PROVED_REACHABLE;
      }
      has_doubt |= may_be_standing_at(goal, runner->now);
      guint64 distance = jw_goal_distance(goal, quest->pack, &runner->now);
      if (distance < least) {
        least = distance;
        nearest = step;
      }
      if (!add_state(&states, step) || jw_halt_is_due(halt))
        return JW_UNPROVED;
    }
  if (has_doubt)
    return JW_UNPROVED;
  *route = route_to(steps, nearest);
  return JW_PROVED_UNREACHABLE;
}
