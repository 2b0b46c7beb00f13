/* Goes through the play once for each subject, and notes on which frames each thing was so. */
#include "editor/why/inquiry.h"
#include "runtime/core/texts.h"

typedef struct {
  gint64 saw, node, number;
  const void *name; /* A venue, or an interned variable. */
} Key;

typedef struct {
  JwObserved subject;
  gint64 next;
  GHashTable *spells; /* For each Key, JwSpell in order. */
  JwReplay replay;
  JwTracer *tracer;
  JwChart *chart;
  bool was_there;
  JwBox box; /* These two are as on the frame before. */
  int64_t location;
} Survey;

static guint hash_key(gconstpointer data) {
  const Key *key = data;
  return g_direct_hash(key->name) + (guint)(key->saw + 31 * (key->node + 8191 * key->number));
}

static gboolean keys_are_equal(gconstpointer first, gconstpointer second) {
  const Key *a = first, *b = second;
  return a->saw == b->saw && a->node == b->node && a->number == b->number && a->name == b->name;
}

static Key key_of(JwObservation sighting) {
  const JwActor *actor = sighting.actor;
  if (!actor)
    return (Key){sighting.saw, 0, sighting.number, sighting.variable};
  gint64 part = (actor->port + 1) * 8 + (int)actor->kind;
  return (Key){sighting.saw, actor->origin->node, part * (JW_NEAREST + 1) + sighting.number,
               actor->venue};
}

static void note(Survey *survey, JwObservation sighting) {
  Key key = key_of(sighting);
  GArray *spells = g_hash_table_lookup(survey->spells, &key);
  if (!spells) {
    spells = g_array_new(FALSE, FALSE, sizeof(JwSpell));
    g_hash_table_insert(survey->spells, g_memdup2(&key, sizeof key), spells);
  }
  JwSpell *last = spells->len ? &g_array_index(spells, JwSpell, spells->len - 1) : NULL;
  if (last && last->to + 1 >= survey->next)
    last->to = survey->next;
  else
    g_array_append_vals(spells, &(JwSpell){survey->next, survey->next}, 1);
}

static bool wants(void *data, const JwObject *object, const JwLogicSheet *sheet) {
  const JwObserved *subject = &((const Survey *)data)->subject;
  return subject->object ? object->self == subject->object : sheet->owner == subject->owner;
}

static void note_deeds(Survey *survey, const JwFrameTrace *trace) {
  for (int i = 0; i < (int)trace->deeds->len; i++) {
    const JwDeed *deed = jw_deed_at(trace, i);
    if (!deed->actor->is_flow)
      continue;
    note(survey, (JwObservation){JW_SAW_RUN, deed->actor});
    if (!jw_actor_is(deed->actor, "if"))
      continue;
    JwFactList facts = jw_fact_list_of(trace, i);
    int nearness = jw_facts_nearness(&facts);
    if (nearness)
      note(survey, (JwObservation){JW_SAW_NEARLY, deed->actor, .number = nearness});
  }
}

static void note_whereabouts(Survey *survey, const JwGame *game, const JwObject *object) {
  JwBox box = jw_object_hitbox(object);
  const JwGrid *grid = &jw_game_room_at(game, object->location)->grid;
  JwBox room = {0, 0, jw_number_from_whole((int64_t)grid->columns * grid->tile_size),
                jw_number_from_whole((int64_t)grid->rows * grid->tile_size)};
  bool collides = object->flags & JW_OBJECT_COLLIDES_WITH_TILES;
  if (collides)
    note(survey, (JwObservation){JW_SAW_COLLIDING});
  if (!jw_boxes_overlap(box, room))
    note(survey, (JwObservation){JW_SAW_OUTSIDE});
  if (survey->was_there && survey->location == object->location) {
    if (!collides && jw_move_crosses_face(game, object, survey->box))
      note(survey, (JwObservation){JW_SAW_PASSAGE});
    if (jw_move_sinking(game, object, survey->box).tile >= 0)
      note(survey, (JwObservation){JW_SAW_SINKING});
  }
  JW_EACH_OBJECT (other, game)
    if (other != object && other->location == object->location &&
        jw_boxes_overlap(box, jw_object_hitbox(other)))
      note(survey, (JwObservation){JW_SAW_TOUCH, .number = other->self});
  survey->box = box;
  survey->location = object->location;
}

static bool maker_changed(const JwHistory *history, gint64 frame) {
  const GArray *marks = jw_history_marks(history);
  guint low = 0, high = marks->len;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index(marks, JwPlayMark, middle).frame < frame)
      low = middle + 1;
    else
      high = middle;
  }
  for (; low < marks->len && g_array_index(marks, JwPlayMark, low).frame == frame; low++)
    if (g_array_index(marks, JwPlayMark, low).kind == JW_MARK_CHANGE)
      return true;
  return false;
}

/* Compares the object as the frame left it with what the history kept. */
static void note_settings(JwWhy *why, Survey *survey, const JwObject *before) {
  const JwObject *after = jw_why_object(why, before->self, (uint32_t)survey->next);
  const JwPackType *type = after ? jw_object_type(why->spare.game, after) : NULL;
  for (int slot = 0; type && slot < (int)jw_pack_slot_count(type); slot++) {
    const char *name = g_intern_string(jw_slot_key(type, slot));
    int old = jw_slot_with_key(jw_object_type(survey->replay.game, before), name);
    if (old >= 0 && before->slots[old] != after->slots[slot])
      note(survey, (JwObservation){JW_SAW_SETTING, .variable = name});
  }
  survey->was_there = false;
}

static void look_at_next(JwWhy *why, Survey *survey) {
  JwValue self = survey->subject.object;
  JwChart *chart = jw_why_chart(why, jw_history_edition(why->history, (uint32_t)survey->next));
  if (chart != survey->chart) {
    g_clear_pointer(&survey->tracer, jw_tracer_free);
    survey->chart = chart;
    survey->tracer = jw_tracer_new(
        chart, (JwTracing){
                   .finds_changes = self != 0, .changes_of = self, .wants = wants, .data = survey});
  }
  jw_history_rerun(why->history, &survey->replay, (uint32_t)survey->next,
                   (JwListener){.observer = jw_tracer_observer(survey->tracer)});
  const JwFrameTrace *trace = jw_tracer_trace(survey->tracer);
  const JwGame *game = survey->replay.game;
  const JwObject *object = jw_state_object(&game->state, self);
  note_deeds(survey, trace);
  if (object && jw_object_is_in_world(game, object))
    note_whereabouts(survey, game, object);
  survey->was_there = object != NULL;
  if (!object)
    return;
  note(survey, (JwObservation){JW_SAW_ALIVE});
  JW_EACH (const JwChange, change, trace->changes)
    note(survey, (JwObservation){JW_SAW_CHANGE, .variable = g_intern_string(jw_slot_key(
                                                    jw_object_type(game, object), change->slot))});
  if (maker_changed(why->history, survey->next))
    note_settings(why, survey, object);
}

static void unref_array(gpointer array) {
  g_array_unref(array);
}

void jw_survey_free(gpointer data) {
  Survey *survey = data;
  g_hash_table_unref(survey->spells);
  jw_replay_clear(&survey->replay);
  g_clear_pointer(&survey->tracer, jw_tracer_free);
  g_free(survey);
}

static Survey *survey_of(JwWhy *why, JwObserved subject) {
  JW_EACH_POINTER (Survey, survey, why->surveys)
    if (survey->subject.object == subject.object &&
        (subject.object || survey->subject.owner == subject.owner))
      return survey;
  Survey *survey = g_new0(Survey, 1);
  survey->subject = subject;
  survey->spells = g_hash_table_new_full(hash_key, keys_are_equal, g_free, unref_array);
  g_ptr_array_add(why->surveys, survey);
  return survey;
}

JwSpell jw_why_last(JwWhy *why, JwObserved subject, JwObservation sighting, gint64 until) {
  Survey *survey = survey_of(why, subject);
  gint64 first = jw_why_first_frame(why);
  for (survey->next = MAX(survey->next, first); survey->next <= until; survey->next++) {
    if (why->is_out_of_time)
      return (JwSpell){-1, -1};
    if (!jw_why_has_time(why)) {
      why->unfinished.is_set = true;
      why->unfinished.subject = subject;
      why->unfinished.until = until;
      return (JwSpell){-1, -1};
    }
    why->progress = (double)(survey->next - first) / (double)(until + 1 - first);
    look_at_next(why, survey);
  }
  Key key = key_of(sighting);
  const GArray *spells = g_hash_table_lookup(survey->spells, &key);
  for (guint i = spells ? spells->len : 0; i-- > 0;) {
    JwSpell spell = g_array_index(spells, JwSpell, i);
    if (spell.from <= until && MIN(spell.to, until) >= first)
      return (JwSpell){MAX(spell.from, first), MIN(spell.to, until)};
  }
  return (JwSpell){-1, -1};
}
