#include "editor/explore/facts.h"

#include "editor/project/project.h"
#include "runtime/core/hash.h"
#include "runtime/core/physics/blocks.h"
#include "runtime/core/texts.h"

enum {
  MOST_PLACES = 9,   /* At which a fact takes any one value. */
  MOST_CHANGES = 96, /* Of a place and a value. */
  MOST_FRAMES_RUNNING = 3,
  MOST_GAIN = 4, /* The progress of one number, however much it grows, or of one item of a list. */
  MOST_CELL_WORDS = 4096,
};

#define SHOWN_FLAGS (JW_OBJECT_IS_VISIBLE | JW_OBJECT_IS_ACTIVE)

typedef struct {
  guint count;
  JwFactChange changes[MOST_CHANGES];
} Places;

/* An owner is the game, a screen, a location or one of its placed objects. Its variables are
 * numbered in one run, and after them comes one for whether it is visible, active and solid. */
struct JwFacts {
  GArray *first_variable; /* For each owner, as guint. */
  guint *first_owner;     /* For each location: itself, which its objects follow. */
  guint variable_count;
  bool *is_restless;
  GHashTable *places; /* From a variable to its Places. */
};

typedef struct {
  JwValue value;
  guint32 changed_at, frames_running;
} Seen;

struct JwFactReader {
  const JwFacts *facts;
  Seen *seen;       /* For each variable. */
  guint32 *read_at; /* For each owner. */
  guint32 tick;
  JwTally tally;
  guint64 place;
  GArray *changes;
};

static void add_owner(JwFacts *facts, const JwPackType *type) {
  g_array_append_val(facts->first_variable, facts->variable_count);
  facts->variable_count += type->variable_count + 1;
}

JwFacts *jw_facts_new(const JwPack *pack) {
  JwFacts *facts = g_new(JwFacts, 1);
  *facts = (JwFacts){g_array_new(FALSE, FALSE, sizeof(guint)), g_new(guint, pack->location_count),
                     .places = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  add_owner(facts, &pack->types[pack->game_type]);
  for (guint32 i = 0; i < pack->screen_count; i++)
    add_owner(facts, &pack->types[pack->screens[i].logic]);
  for (guint32 location = 0; location < pack->location_count; location++) {
    const JwPackRoom *room = &pack->rooms[pack->locations[location].room];
    facts->first_owner[location] = facts->first_variable->len;
    add_owner(facts, &pack->types[room->logic]);
    for (guint32 i = 0; i < room->object_count; i++)
      add_owner(facts, &pack->types[room->objects[i].type]);
  }
  facts->is_restless = g_new0(bool, facts->variable_count);
  return facts;
}

void jw_facts_free(JwFacts *facts) {
  g_array_unref(facts->first_variable);
  g_hash_table_unref(facts->places);
  g_free(facts->first_owner);
  g_free(facts->is_restless);
  g_free(facts);
}

/* False if there is no room for it. */
static bool add_place(JwFacts *facts, const JwFactChange *change) {
  Places *places = g_hash_table_lookup(facts->places, GUINT_TO_POINTER(change->variable));
  if (!places)
    g_hash_table_insert(facts->places, GUINT_TO_POINTER(change->variable),
                        places = g_new0(Places, 1));
  guint alike = 0;
  for (const JwFactChange *old = places->changes; old < places->changes + places->count; old++) {
    if (old->value == change->value && old->place == change->place)
      return true;
    alike += old->value == change->value;
  }
  if (alike == MOST_PLACES || places->count == MOST_CHANGES)
    return false;
  places->changes[places->count++] = *change;
  return true;
}

void jw_facts_learn(JwFacts *facts, const GArray *changes) {
  JW_EACH (const JwFactChange, change, changes)
    if (!facts->is_restless[change->variable])
      facts->is_restless[change->variable] = !change->place || !add_place(facts, change);
}

JwFactReader *jw_fact_reader_new(const JwFacts *facts) {
  JwFactReader *reader = g_new(JwFactReader, 1);
  *reader = (JwFactReader){facts, g_new0(Seen, facts->variable_count),
                           g_new0(guint32, facts->first_variable->len)};
  return reader;
}

void jw_fact_reader_free(JwFactReader *reader) {
  g_free(reader->seen);
  g_free(reader->read_at);
  g_free(reader);
}

/* A sum, so that the order of the objects does not count. */
static guint64 note(JwFactReader *reader, guint64 what, int64_t value) {
  guint64 hash = jw_hash_mix(jw_hash_mix(JW_HASH_START, what), (guint64)value);
  reader->tally.hash += hash;
  return hash;
}

static void note_change(JwFactReader *reader, guint variable, JwValue value) {
  Seen *seen = &reader->seen[variable];
  seen->frames_running = seen->changed_at + 1 == reader->tick ? seen->frames_running + 1 : 1;
  seen->changed_at = reader->tick;
  JwFactChange change = {variable, value,
                         seen->frames_running > MOST_FRAMES_RUNNING ? 0 : reader->place | 1};
  g_array_append_val(reader->changes, change);
  reader->tally.news += jw_hash_mix(jw_hash_mix(JW_HASH_START, variable), (guint64)value);
}

static guint gain(const JwGame *game, JwValueType kind, JwValue value, JwValue was) {
  if (kind & JW_LIST_OF)
    return MAX(MOST_GAIN * MIN(jw_game_list(game, value).count, MOST_CHANGES), 1);
  return kind == JW_VALUE_NUMBER ? (guint)jw_between((value - was) / JW_ONE, 1, MOST_GAIN) : 1;
}

static void read_owner(JwFactReader *reader, const JwGame *game, const JwObject *object,
                       guint owner, const JwNumber *start) {
  const JwPackType *type = jw_object_type(game, object);
  guint first = g_array_index(reader->facts->first_variable, guint, owner);
  bool is_followed = reader->changes && reader->read_at[owner] + 1 == reader->tick;
  reader->read_at[owner] = reader->tick;
  for (guint i = 0; i <= type->variable_count; i++) {
    if (reader->facts->is_restless[first + i])
      continue;
    bool is_flags = i == type->variable_count;
    JwValue value = is_flags ? (object->flags & SHOWN_FLAGS) | object->body.solid << 8
                             : object->slots[JW_SLOT_FIRST_VARIABLE + i];
    JwValue was = is_flags ? SHOWN_FLAGS : start[JW_SLOT_FIRST_VARIABLE + i];
    JwValueType kind = is_flags ? JW_VALUE_TRUTH : type->variables[i].type;
    /* An object is named anew each time that it is made. */
    value = kind == JW_VALUE_OBJECT ? jw_object_index(value) : value;
    if (is_followed && value != reader->seen[first + i].value)
      note_change(reader, first + i, value);
    reader->seen[first + i].value = value;
    if (value == was)
      continue;
    note(reader, first + i, value);
    reader->tally.progress += gain(game, kind, value, was);
  }
}

/* Gives whether it was placed in the current location. */
static bool read_object(JwFactReader *reader, const JwGame *game, const JwObject *object) {
  if (!jw_object_is_in_world(game, object)) {
    if (object->location != JW_NOWHERE)
      read_owner(reader, game, object, reader->facts->first_owner[object->location],
                 game->pack->locations[object->location].slots);
    return false;
  }
  const JwPackObject *placed = jw_object_placement(game, object);
  if (!placed)
    return false;
  guint owner = reader->facts->first_owner[object->home] + 1 + (guint)object->placement;
  read_owner(reader, game, object, owner, placed->slots);
  note(reader, G_MAXUINT64, owner);
  if (object->body.solid && jw_body_can_be_pushed(object)) {
    JwNumber cell = game->pack->tile_size * JW_ONE;
    int64_t across = (object->slots[JW_SLOT_X] - placed->slots[JW_SLOT_X]) / cell;
    int64_t down = (object->slots[JW_SLOT_Y] - placed->slots[JW_SLOT_Y]) / cell;
    note(reader, jw_hash_mix(owner + 1, (guint64)across), down);
    reader->tally.progress += (guint)MIN(jw_magnitude(across) + jw_magnitude(down), 1000);
  }
  return object->home == game->state.location;
}

/* What the game starts with some of, and can lose anywhere, is lives or health. Were losing it not
 * a step back, the states in which most has happened would be those of a dying player. */
static guint count_what_is_left(const JwFacts *facts, const JwGame *game) {
  const JwObject *owner = jw_game_owner(game);
  const JwPackType *type = jw_object_type(game, owner);
  guint left = 0;
  for (guint i = 0, slot = JW_SLOT_FIRST_VARIABLE; i < type->variable_count; i++, slot++) {
    JwNumber kept = MIN(owner->slots[slot], type->slots[slot]);
    if (facts->is_restless[i] && type->variables[i].type == JW_VALUE_NUMBER && kept > 0)
      left += MOST_GAIN * (2 + (guint)MIN(kept / JW_ONE, MOST_GAIN));
  }
  return left;
}

JwTally jw_fact_reader_read(JwFactReader *reader, const JwGame *game, guint64 place,
                            GArray *changes) {
  const JwState *state = &game->state;
  reader->tick += changes ? 1 : 2;
  reader->tally = (JwTally){0};
  reader->place = place;
  reader->changes = changes;
  for (guint i = 0; i <= game->pack->screen_count; i++)
    read_owner(reader, game, state->objects[i], i, jw_object_type(game, state->objects[i])->slots);
  guint missing = jw_game_room(game)->object_count;
  for (int64_t i = game->pack->screen_count + 1; i < state->object_count; i++)
    if (state->objects[i]->self && read_object(reader, game, state->objects[i]) && missing)
      missing--;
  guint gone = state->pools[JW_POOL_STAYING_GONE].count / 2;
  const JwPool *cells = &state->pools[JW_POOL_CELLS];
  for (guint32 i = 0; i < MIN(cells->count, MOST_CELL_WORDS); i++)
    if (cells->words[i]) {
      note(reader, G_MAXUINT64 - 1, cells->words[i]);
      reader->tally.progress++;
    }
  note(reader, G_MAXUINT64 - 2, gone);
  note(reader, G_MAXUINT64 - 3, state->pools[JW_POOL_SAVES].count != 0);
  reader->tally.progress += missing + gone + count_what_is_left(reader->facts, game);
  return reader->tally;
}
