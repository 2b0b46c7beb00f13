#include "runtime/core/overlaps.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/nearby.h"
#include "runtime/core/texts.h"

/* Each overlap is three words: who notices, whom, and one more. In the state, where they are in
 * rising order, that is the name of the other's type, as the other may be long gone when it ends.
 * While they are being found, it is when in the frame the two met. */
enum { WHO, WHOM, MORE, WORDS };

bool jw_overlaps_notices(const JwGame *game, const JwObject *object, const JwObject *other) {
  if ((object->flags | other->flags) & JW_OBJECT_IS_GHOST)
    return false;
  if (!object->checks_layers)
    return true;
  JwList checked = jw_game_list(game, object->checks_layers);
  JwList on = jw_game_list(game, other->on_layers);
  for (uint32_t i = 0; i < on.count; i++)
    if (jw_list_has(checked, on.items[i]))
      return true;
  return false;
}

/* A part of the frame, in millionths of millionths, or a long move could miss a thin thing. */
typedef struct {
  JwNumber from, until;
} Span;

/* Narrows the span to when a point that goes `travel` from 0 is between `low` and `high`. */
static void narrow(Span *span, int64_t low, int64_t high, int64_t travel) {
  if (!travel) {
    span->until = low < 0 && high > 0 ? span->until : 0;
    return;
  }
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
  JwBox box = jw_object_hitbox(object), still = jw_object_hitbox(other);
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

static bool is_told_of(const JwGame *game, const JwObject *object, const JwObject *other) {
  return jw_type_is_told_of(jw_object_type(game, object), jw_object_type(game, other)) &&
         other != object && jw_overlaps_notices(game, object, other);
}

static void note_meeting(JwGame *game, const JwObject *other, void *data) {
  const JwObject *object = data;
  JwNumber when = is_told_of(game, object, other) ? time_of_meeting(game, object, other) : -1;
  int64_t *meeting = when < 0 ? NULL : jw_pool_append(&game->scratch[JW_SCRATCH_PAIRS], WORDS);
  if (meeting) {
    meeting[WHO] = object->self;
    meeting[WHOM] = other->self;
    meeting[MORE] = when;
  }
}

static void find_meetings(JwGame *game) {
  uint32_t looked_at = 0;
  JW_EACH_OBJECT (object, game) {
    JwEvent event = jw_object_listens(game, object, JW_EVENT_HIT) ? JW_EVENT_HIT : JW_EVENT_LEFT;
    if (!jw_object_is_active(object) || !jw_object_listens(game, object, event))
      continue;
    if (looked_at >= JW_MAX_OVERLAPS) {
      jw_warn_of_flow(game, object, event,
                      "is in a flow that may have missed an overlap, because too many objects are "
                      "on top of each other. Spawn fewer, or kill those that are done with.");
      return;
    }
    looked_at += jw_nearby_visit(game, object->location, jw_nearby_travel(game, object),
                                 note_meeting, object) -
                 1;
  }
}

static int64_t *find_pair(const JwPool *all, JwValue who, JwValue whom) {
  uint32_t at = jw_pool_first_from(all, (const int64_t[]){[WHO] = who, [WHOM] = whom}, 2, WORDS);
  int64_t *pair = at < all->count ? &all->words[at] : NULL;
  return pair && pair[WHO] == who && pair[WHOM] == whom ? pair : NULL;
}

/* A pair is struck off by emptying its type's name. */
static void drop_struck_off(JwPool *pairs) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < pairs->count; i += WORDS)
    for (int word = 0; pairs->words[i + MORE] && word < WORDS; word++)
      pairs->words[kept++] = pairs->words[i + word];
  pairs->count = kept;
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

static void strike_off(JwGame *game, const int64_t *change) {
  int64_t *pair = find_pair(&game->state.pools[JW_POOL_OVERLAPS], change[TO_WHOM], change[OF_WHOM]);
  if (pair)
    pair[MORE] = 0;
}

/* What is destroyed at one moment is still hit in that moment, but not later in the frame. */
static void tell_one_moment(JwGame *game, int64_t *first, const int64_t *end) {
  bool has_ended = first[WHEN] == ENDED;
  for (int64_t *change = first; !has_ended && change < end; change += CHANGE_WORDS)
    if (!jw_object_is_active(jw_state_object(&game->state, change[OF_WHOM]))) {
      strike_off(game, change);
      change[TO_WHOM] = 0;
    }
  for (const int64_t *change = first; change < end; change += CHANGE_WORDS)
    tell(game, has_ended ? JW_EVENT_LEFT : JW_EVENT_HIT, change[TO_WHOM], change[OF_WHOM],
         change[OF_TYPE]);
}

/* One that passed right through, or that its flow pushed back, can be hit again in the next frame.
 */
static void end_if_apart(JwGame *game, const int64_t *change) {
  const JwObject *object = jw_state_object(&game->state, change[TO_WHOM]);
  if (change[WHEN] == ENDED || !object ||
      jw_boxes_overlap(jw_object_hitbox(object),
                       jw_object_hitbox(jw_state_object(&game->state, change[OF_WHOM]))))
    return;
  strike_off(game, change);
  tell(game, JW_EVENT_LEFT, change[TO_WHOM], change[OF_WHOM], change[OF_TYPE]);
}

void jw_overlaps_step(JwGame *game) {
  JwPool *before = &game->state.pools[JW_POOL_OVERLAPS], *now = &game->scratch[JW_SCRATCH_PAIRS];
  JwPool *changes = &game->scratch[JW_SCRATCH_CHANGES];
  game->overlaps_are_due = false;
  now->count = changes->count = 0;
  if (jw_game_listens(game, JW_EVENT_HIT) || jw_game_listens(game, JW_EVENT_LEFT))
    find_meetings(game);
  jw_pool_sort(now, WORDS);
  for (uint32_t i = 0; i < now->count; i += WORDS) {
    int64_t *pair = &now->words[i], when = pair[MORE];
    pair[MORE] = type_name(game, jw_state_object(&game->state, pair[WHOM]));
    if (!find_pair(before, pair[WHO], pair[WHOM]))
      note_change(changes, when, pair);
  }
  for (uint32_t i = 0; i < before->count; i += WORDS)
    if (!find_pair(now, before->words[i + WHO], before->words[i + WHOM]))
      note_change(changes, ENDED, &before->words[i]);
  if (jw_pool_reserve(before, now->count))
    jw_pool_copy(before, now);

  jw_pool_sort(changes, CHANGE_WORDS);
  for (uint32_t first = 0, end = 0; first < changes->count; first = end) {
    while (end < changes->count && changes->words[end + WHEN] == changes->words[first + WHEN])
      end += CHANGE_WORDS;
    tell_one_moment(game, &changes->words[first], &changes->words[end]);
  }
  for (uint32_t i = 0; i < changes->count; i += CHANGE_WORDS)
    end_if_apart(game, &changes->words[i]);
  drop_struck_off(before);
}

typedef struct {
  const JwObject *object, *first;
  JwNumber when;
} Way;

static bool is_news(const JwGame *game, const JwObject *object, const JwObject *other) {
  return is_told_of(game, object, other) &&
         !find_pair(&game->state.pools[JW_POOL_OVERLAPS], object->self, other->self);
}

static void keep_the_first(JwGame *game, const JwObject *other, void *data) {
  Way *way = data;
  bool matters = is_news(game, way->object, other) || is_news(game, other, way->object);
  JwNumber when = matters ? time_of_meeting(game, way->object, other) : -1;
  if (when >= 0 &&
      (!way->first || when < way->when || (when == way->when && other->self < way->first->self)))
    *way = (Way){way->object, other, when};
}

void jw_overlaps_meet_on_way(JwGame *game, JwObject *object) {
  if (!game->overlaps_are_due || !jw_object_is_active(object) ||
      (object->was_x == object->slots[JW_SLOT_X] && object->was_y == object->slots[JW_SLOT_Y]))
    return;
  Way way = {object};
  game->steps +=
      jw_nearby_visit(game, object->location, jw_nearby_travel(game, object), keep_the_first, &way);
  if (!way.first)
    return;
  const JwObject *both[] = {object, way.first};
  const bool hears[] = {is_news(game, both[0], both[1]), is_news(game, both[1], both[0])};
  for (JwEvent event = JW_EVENT_HIT; event <= JW_EVENT_LEFT; event++)
    for (int i = 0; i < 2; i++)
      if (hears[i])
        tell(game, event, both[i]->self, both[!i]->self, type_name(game, both[!i]));
}

void jw_overlaps_leave(JwGame *game) {
  JwPool *pairs = &game->state.pools[JW_POOL_OVERLAPS];
  for (uint32_t i = 0; i < pairs->count; i += WORDS) {
    const JwObject *object = jw_state_object(&game->state, pairs->words[i + WHO]);
    if (!object || !jw_object_travels(object))
      pairs->words[i + MORE] = 0;
  }
  drop_struck_off(pairs);
}
