#include "runtime/core/overlaps.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/nearby.h"
#include "runtime/core/texts.h"

/* Each overlap is three words: who notices, whom, and one more. In the state, where they are in
 * rising order, that is the name of the other's type, as the other may be long gone when it ends.
 * While they are being found, it is when in the frame the two met. */
enum { WHO, WHOM, MORE, WORDS };

bool jw_overlaps_notices(const JwGame *game, const JwObject *object, const JwObject *other) {
  if (!object->checks_layers)
    return true;
  JwList checked = jw_game_list(game, object->checks_layers);
  JwList on = jw_game_list(game, other->on_layers);
  for (uint32_t i = 0; i < on.count; i++)
    if (jw_list_has(checked, on.items[i]))
      return true;
  return false;
}

/* A part of the frame, in millionths of it. */
typedef struct {
  JwNumber from, until;
} Span;

/* Narrows the span to when a point that goes `travel` from 0 is between `low` and `high`. */
static void narrow(Span *span, int64_t low, int64_t high, int64_t travel) {
  if (!travel) {
    span->until = low < 0 && high > 0 ? span->until : 0;
    return;
  }
  /* Millionths of millionths, so that a thin thing is not lost in a long move. */
  const JwNumber whole = JW_ONE * JW_ONE;
  JwNumber a =
      jw_number_divide(jw_number_multiply(jw_number_limit(low), whole), jw_number_limit(travel));
  JwNumber b =
      jw_number_divide(jw_number_multiply(jw_number_limit(high), whole), jw_number_limit(travel));
  span->from = jw_greatest(span->from, jw_least(a, b));
  span->until = jw_least(span->until, jw_greatest(a, b));
}

/* When in the frame they met, or -1. Two that are only moving apart from an overlap do not meet. */
static JwNumber time_of_meeting(const JwGame *game, const JwObject *object, const JwObject *other) {
  JwBox box = jw_game_hitbox(game, object), still = jw_game_hitbox(game, other);
  bool overlaps_now = jw_boxes_overlap(box, still);
  int64_t across =
      object->slots[JW_SLOT_X] - object->was_x - (other->slots[JW_SLOT_X] - other->was_x);
  int64_t down =
      object->slots[JW_SLOT_Y] - object->was_y - (other->slots[JW_SLOT_Y] - other->was_y);
  box.x -= across;
  box.y -= down;
  if (jw_boxes_overlap(box, still))
    return overlaps_now ? 0 : -1;
  Span span = {0, JW_ONE * JW_ONE};
  narrow(&span, still.x - box.x - box.width, still.x + still.width - box.x, across);
  narrow(&span, still.y - box.y - box.height, still.y + still.height - box.y, down);
  return span.from < span.until || overlaps_now ? span.from : -1;
}

static JwValue type_name(const JwGame *game, const JwObject *object) {
  return jw_object_type(game, object)->settings->part.name;
}

static bool has_flow_for(const JwGame *game, const JwObject *object, const JwObject *other) {
  for (JwEvent event = JW_EVENT_HIT; event <= JW_EVENT_LEFT; event++) {
    const JwFlows *all = &jw_object_type(game, object)->program.events[event];
    for (uint32_t i = 0; i < all->count; i++)
      if (!all->flows[i].filter || all->flows[i].filter == type_name(game, other))
        return true;
  }
  return false;
}

static void find_meetings(JwGame *game, const JwObject *object, JwPool *meetings) {
  JwList near = jw_nearby_find(game, object->location, jw_nearby_travel(game, object));
  for (uint32_t i = 0; i < near.count && meetings->count < JW_MAX_OVERLAPS * WORDS; i++) {
    const JwObject *other = jw_state_object(&game->state, near.items[i]);
    if (other == object || !has_flow_for(game, object, other) ||
        !jw_overlaps_notices(game, object, other))
      continue;
    JwNumber when = time_of_meeting(game, object, other);
    int64_t *meeting = when < 0 ? NULL : jw_pool_append(meetings, WORDS);
    if (meeting) {
      meeting[WHO] = object->self;
      meeting[MORE] = when;
      meeting[WHOM] = other->self;
    }
  }
}

static bool has_pair(const int64_t *all, uint32_t words, const int64_t *wanted) {
  size_t low = 0, high = words / WORDS;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    const int64_t *pair = &all[middle * WORDS];
    if (pair[WHO] == wanted[WHO] && pair[WHOM] == wanted[WHOM])
      return true;
    if (pair[WHO] < wanted[WHO] || (pair[WHO] == wanted[WHO] && pair[WHOM] < wanted[WHOM]))
      low = middle + 1;
    else
      high = middle;
  }
  return false;
}

static void tell(JwGame *game, JwEvent event, JwValue who, JwValue whom, JwValue type) {
  JwObject *object = jw_state_object(&game->state, who);
  if (object && jw_object_is_active(object))
    jw_fire(game, object, event, type, &whom, 1);
}

/* What has changed, as when it happened and then who and whom. Those that ended come first. */
enum { WHEN, TO_WHOM, OF_WHOM, OF_TYPE, CHANGE_WORDS, ENDED = -1 };

static void note_change(JwPool *changes, JwNumber when, const int64_t *pair) {
  int64_t *change = jw_pool_append(changes, CHANGE_WORDS);
  if (change) {
    change[WHEN] = when;
    change[TO_WHOM] = pair[WHO];
    change[OF_WHOM] = pair[WHOM];
    change[OF_TYPE] = pair[MORE];
  }
}

void jw_overlaps_step(JwGame *game) {
  JwPool *before = &game->state.pools[JW_POOL_OVERLAPS], *now = &game->scratch[JW_SCRATCH_PAIRS];
  JwPool *changes = &game->scratch[JW_SCRATCH_CHANGES];
  now->count = changes->count = 0;
  JW_EACH_OBJECT (object, game)
    if (jw_object_is_active(object) && (jw_object_listens(game, object, JW_EVENT_HIT) ||
                                        jw_object_listens(game, object, JW_EVENT_LEFT)))
      find_meetings(game, object, now);
  jw_pool_sort(now, WORDS);
  for (uint32_t i = 0; i < now->count; i += WORDS) {
    int64_t *pair = &now->words[i], when = pair[MORE];
    pair[MORE] = type_name(game, jw_state_object(&game->state, pair[WHOM]));
    if (!has_pair(before->words, before->count, pair))
      note_change(changes, when, pair);
  }
  for (uint32_t i = 0; i < before->count; i += WORDS)
    if (!has_pair(now->words, now->count, &before->words[i]))
      note_change(changes, ENDED, &before->words[i]);
  if (jw_pool_reserve(before, now->count))
    jw_pool_copy(before, now);

  /* What is destroyed at one moment is still hit in that moment, but not later in the frame. */
  jw_pool_sort(changes, CHANGE_WORDS);
  for (uint32_t first = 0, end; first < changes->count; first = end) {
    JwNumber when = changes->words[first + WHEN];
    for (end = first; end < changes->count && changes->words[end + WHEN] == when;
         end += CHANGE_WORDS)
      if (when != ENDED &&
          !jw_object_is_active(jw_state_object(&game->state, changes->words[end + OF_WHOM])))
        changes->words[end + TO_WHOM] = 0;
    for (const int64_t *change = &changes->words[first]; change < &changes->words[end];
         change += CHANGE_WORDS)
      tell(game, when == ENDED ? JW_EVENT_LEFT : JW_EVENT_HIT, change[TO_WHOM], change[OF_WHOM],
           change[OF_TYPE]);
  }
}
