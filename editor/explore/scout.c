#include "editor/explore/scout.h"

#include "editor/explore/hands.h"
#include "runtime/core/physics/senses.h"
#include "runtime/core/places/map.h"
#include "runtime/core/screens/dialogue.h"
#include "runtime/core/world.h"

enum {
  LEAST_PATIENCE = 24, /* Frames with nothing new, after which a try ends. */
  MOST_FRAMES = 600,   /* After its wait. */
  MARGIN_TILES = 4,    /* Further out of the room than this, all places are alike. */
  DETAIL_ODDS = 24,    /* One frame in so many is offered to the shelf of details. */
  RIDE_PERCENT = 40,   /* Of tries from a solid object, those that first stand still. */
  LEAST_RIDE = 32,
  LONGEST_ROUTE = 1000000,
};

struct JwScout {
  const JwKnowledge *known;
  JwRunner *runner;
  JwFactReader *reader;
  JwHands hands;
  JwTry *try;
  GHashTable *offered; /* Parts of the keys that this try has looked up. */
  GBytes *snapshot;    /* Of this frame, once it is wanted. */
  JwTally tally;
};

static void clear_entry(gpointer entry) {
  g_bytes_unref(((JwArchiveEntry *)entry)->snapshot);
}

void jw_try_init(JwTry *try) {
  *try = (JwTry){.frames = g_array_new(FALSE, FALSE, sizeof(JwHeld)),
                 .entries = g_array_new(FALSE, FALSE, sizeof(JwArchiveEntry)),
                 .visited = g_ptr_array_new(),
                 .footprints = g_array_new(FALSE, FALSE, sizeof(JwFootprint)),
                 .changes = g_array_new(FALSE, FALSE, sizeof(JwFactChange)),
                 .meetings = g_array_new(FALSE, FALSE, sizeof(JwMeeting)),
                 .distance = G_MAXUINT64};
  g_array_set_clear_func(try->entries, clear_entry);
}

void jw_try_clear(JwTry *try) {
  GArray *arrays[] = {try->frames, try->entries, try->footprints, try->changes, try->meetings};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
  g_ptr_array_unref(try->visited);
}

JwScout *jw_scout_new(const JwQuest *quest, const JwKnowledge *knowledge) {
  JwScout *scout = g_new(JwScout, 1);
  *scout = (JwScout){knowledge, jw_runner_new(quest), jw_fact_reader_new(knowledge->facts),
                     .offered = g_hash_table_new(NULL, NULL)};
  return scout;
}

void jw_scout_free(JwScout *scout) {
  jw_runner_free(scout->runner);
  jw_fact_reader_free(scout->reader);
  g_hash_table_unref(scout->offered);
  g_free(scout);
}

static guint64 mix(guint64 key, int64_t word) {
  return jw_hash_mix(key, (guint64)word);
}

static guint64 mix_place(const JwScout *scout, guint64 key, int64_t location, JwBox box,
                         JwNumber grain) {
  if (location == JW_NOWHERE)
    return key;
  const JwPack *pack = scout->runner->quest->pack;
  const JwGoal *goal = scout->known->goal;
  JwBox room = jw_map_box_from(pack, location, location);
  JwBox aim = goal && goal->location == location ? goal->box : room;
  JwNumber margin = MARGIN_TILES * JW_ONE * pack->tile_size;
  JwNumber x = jw_between(box.x + box.width / 2, MIN(aim.x, 0) - margin,
                          MAX(room.width, aim.x + aim.width) + margin);
  JwNumber y = jw_between(box.y + box.height - 1, MIN(aim.y, 0) - margin,
                          MAX(room.height, aim.y + aim.height) + margin);
  return mix(mix(mix(key, location), jw_floor_divide(x, grain)), jw_floor_divide(y, grain));
}

/* Where the seeker is and, if that is another object, the player, to so many quarters of a tile.
 */
static guint64 place_key(const JwScout *scout, int quarters) {
  const JwRunner *runner = scout->runner;
  const JwGame *game = runner->game;
  JwNumber grain = CLAMP(game->pack->tile_size, 8, 32) * JW_ONE * quarters / 4;
  guint64 key = mix(mix(JW_HASH_START, game->state.screen), game->state.location);
  key = mix_place(scout, key, runner->now.location, runner->now.box, grain);
  const JwObject *player = jw_world_player(game);
  if (player && player->name != runner->quest->seeker.name)
    key = mix_place(scout, key, player->location, jw_object_hitbox(player), grain);
  return key;
}

/* While the world stands still, what matters is the box or the menu that is open. */
static guint64 still_key(const JwGame *game) {
  const JwState *state = &game->state;
  const JwDialogue *box = jw_dialogue_open(game);
  guint64 key = mix(mix(mix(~JW_HASH_START, state->screen), state->location), state->is_paused);
  if (box)
    key = mix(mix(mix(mix(key, box->text), box->choices), box->page_start),
              box->chosen * 2 + box->is_hurried);
  return key;
}

static guint64 coarse_key(const JwScout *scout) {
  const JwRunner *runner = scout->runner;
  if (!jw_game_world_runs(runner->game))
    return still_key(runner->game);
  bool rises = !runner->now.is_on_ground && runner->now.box.y < runner->before.box.y;
  return mix(place_key(scout, 4), runner->now.is_on_ground * 2 + rises);
}

static guint64 detail_key(const JwScout *scout) {
  const JwRunner *runner = scout->runner;
  JwBox now = runner->now.box, before = runner->before.box;
  guint64 key = jw_game_world_runs(runner->game) ? place_key(scout, 2) : still_key(runner->game);
  key = mix(key, jw_between((now.x - before.x) / JW_ONE, -2, 2));
  key = mix(key, jw_between((now.y - before.y) / JW_ONE / 2, -2, 2));
  return jw_hash_mix(key, scout->tally.hash);
}

static JwArchiveEntry entry_now(JwScout *scout, JwShelf shelf, guint64 key) {
  if (!scout->snapshot)
    scout->snapshot = jw_runner_save(scout->runner);
  return (JwArchiveEntry){key,
                          shelf,
                          g_bytes_ref(scout->snapshot),
                          {NULL, jw_runner_frame(scout->runner)},
                          scout->hands.held,
                          scout->runner->now,
                          scout->tally.progress};
}

JwArchiveEntry jw_scout_first_entry(JwScout *scout) {
  JwArchiveEntry entry = entry_now(scout, JW_BY_PLACE, coarse_key(scout));
  g_clear_pointer(&scout->snapshot, g_bytes_unref);
  return entry;
}

/* Gives whether it is news, and not just a better way to something known. */
static bool offer(JwScout *scout, JwShelf shelf, guint64 key) {
  guint progress = scout->tally.progress;
  guint64 once = jw_hash_mix(key + shelf, shelf == JW_BY_PROGRESS ? progress : 0);
  if (!g_hash_table_add(scout->offered, GUINT_TO_POINTER((guint)once)))
    return false;
  JwArchiveEntry *old = jw_archive_find(scout->known->archive, shelf, key);
  if (old && (shelf != JW_BY_PROGRESS || progress >= old->progress))
    g_ptr_array_add(scout->try->visited, old);
  if (!jw_entry_is_beaten(old, jw_runner_frame(scout->runner), progress))
    return false;
  JwArchiveEntry entry = entry_now(scout, shelf, key);
  g_array_append_val(scout->try->entries, entry);
  return !old || (shelf == JW_BY_PROGRESS && progress > old->progress);
}

/* Gives whether there was something new of the kind that this try is after. */
static bool file_state(JwScout *scout) {
  JwTry *try = scout->try;
  const JwGame *game = scout->runner->game;
  guint64 area = place_key(scout, 8);
  scout->tally = jw_fact_reader_read(scout->reader, game, area, try->changes);
  if (game->state.travel.length)
    return true;
  guint64 key = coarse_key(scout);
  bool is_new_place = offer(scout, JW_BY_PLACE, key);
  bool is_progress = offer(scout, JW_BY_PROGRESS,
                           jw_game_world_runs(game) ? area + scout->runner->now.is_on_ground : key);
  if (scout->tally.news)
    is_progress |= offer(scout, JW_BY_PROGRESS, scout->tally.news);
  if (!jw_dice_below(&scout->hands.dice, DETAIL_ODDS))
    offer(scout, JW_BY_DETAIL, detail_key(scout));
  g_clear_pointer(&scout->snapshot, g_bytes_unref);
  return is_new_place || (is_progress && try->from.shelf != JW_BY_PLACE);
}

static void note_whereabouts(JwScout *scout) {
  JwTry *try = scout->try;
  const JwRunner *runner = scout->runner;
  const JwKnowledge *known = scout->known;
  JwFootprint here = {runner->now, {NULL, jw_runner_frame(runner)}};
  if (jw_footprints_want(known->footprints, &runner->now))
    g_array_append_val(try->footprints, here);
  JW_EACH (const guint, target, runner->met)
    if (!known->targets_met[*target].leg)
      g_array_append_vals(try->meetings, &(JwMeeting){*target, here.moment.frame}, 1);
  if (!known->goal)
    return;
  guint64 distance = jw_goal_distance(known->goal, runner->quest->pack, &runner->now);
  if (distance < try->distance) {
    try->distance = distance;
    try->nearest = here;
  }
  try->has_arrived = jw_runner_is_at(runner, known->goal);
}

static bool stands_on_an_object(const JwRunner *runner) {
  const JwObject *seeker = jw_seeker_in(&runner->quest->seeker, runner->game);
  bool does = seeker && jw_sense_contact(runner->game, seeker, JW_SIDE_DOWN).block.object;
  jw_game_forget_whereabouts(runner->game); /* As it is between frames. */
  return does;
}

void jw_scout_run(JwScout *scout, JwTry *try, JwHalt halt) {
  JwRunner *runner = scout->runner;
  JwDice *dice = &scout->hands.dice;
  scout->try = try;
  g_hash_table_remove_all(scout->offered);
  jw_runner_restore(runner, try->from.snapshot);
  try->first_progress = jw_fact_reader_read(scout->reader, runner->game, 0, NULL).progress;
  jw_hands_start(&scout->hands, &runner->quest->inputs, try->seed, try->from.held);

  /* Where quick tries have failed, there may be a lift or a door to wait for. */
  guint doublings = MIN(g_bit_storage(try->from.tries + try->from.visits / 8) - 1, 5);
  guint wait = jw_dice_chance(dice, 3 * doublings) ? jw_dice_length(dice, 12, doublings) : 0;
  /* Random hands soon walk off a lift. */
  if (stands_on_an_object(runner) && jw_dice_chance(dice, RIDE_PERCENT))
    wait = jw_dice_length(dice, LEAST_RIDE, 2);
  wait = MAX(wait, try->vigil);
  guint patience = jw_dice_length(dice, LEAST_PATIENCE, doublings / 3);
  JwHeld still = {try->vigil_down, try->from.held.mouse_x, try->from.held.mouse_y};
  for (guint frame = 0, end = wait + patience; frame < MIN(end, wait + MOST_FRAMES); frame++) {
    if (try->has_arrived || runner->game->state.has_quit || jw_halt_is_due(halt) ||
        jw_runner_frame(runner) >= LONGEST_ROUTE)
      return;
    JwHeld held = frame < wait ? still : jw_hands_next(&scout->hands);
    if (!try->opens_menus && jw_game_world_runs(runner->game))
      held.down &= ~runner->quest->inputs.for_menus;
    g_array_append_val(try->frames, held);
    jw_runner_step(runner, held);
    note_whereabouts(scout);
    if (!runner->game->state.has_quit && file_state(scout))
      end = MAX(end, frame + patience);
  }
}
