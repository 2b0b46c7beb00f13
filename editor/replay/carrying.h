/* What the files that carry a state share. "Old" and "new" are the editions. */
#pragma once

#include "editor/replay/carry.h"
#include "runtime/core/world.h"

typedef struct JwCodeMatch JwCodeMatch;

typedef struct {
  const JwEdition *from, *to;
  const JwGame *old;
  JwGame *game;
  /* Games in which no flow has run, which show how things start in each edition. */
  JwReplay old_start, new_start;
  /* For each old index, the new one or JW_NOWHERE. A location must have kept its room. */
  int64_t *types, *screens, *locations, *tiles;
  GArray *renames;
  GHashTable *placements; /* From a placed object's id to 1 + its index in its new room. */
  GHashTable *settled;    /* Ids of placed objects that need not be placed now. */
  JwCodeMatch **matches;  /* For each old type, made when it is first needed. */
  bool must_sort_turns, has_names_to_find;
} JwCarrying;

/* carry-names.c */
void jw_carry_match(JwCarrying *carrying);
void jw_carry_unmatch(JwCarrying *carrying);

/* The new name of a part of that kind. */
JwValue jw_carry_name(const JwCarrying *carrying, JwPartKind kind, JwValue name);

/* Where an old object is in the new state, or JW_NOWHERE for a screen's that has gone. */
int64_t jw_carry_index(const JwCarrying *carrying, int64_t index);
JwValue jw_carry_object(const JwCarrying *carrying, JwValue object);
JwValue jw_carry_value(const JwCarrying *carrying, JwValue value, JwValueType type);

/* Likewise for a value of unknown type. */
JwValue jw_carry_word(const JwCarrying *carrying, JwValue word);

/* The new index of a placed object in the room of its old home, or JW_NOWHERE. */
int64_t jw_carry_placement(const JwCarrying *carrying, int64_t home, int64_t placement);

/* Keeps the texts and lists that the state names and that only the old pack had. */
void jw_carry_texts(const JwCarrying *carrying);

/* carry-objects.c */
void jw_carry_objects(JwCarrying *carrying);

/* Gives those that it placed, as their `self`. */
GArray *jw_carry_place_the_new(JwCarrying *carrying);

/* carry-object.c: makes `object`, a copy of all but the slots of `old`, fit its new type. `was` and
 * `is` are as it starts in each edition. */
void jw_carry_details(JwCarrying *carrying, const JwObject *old, JwObject *object,
                      const JwObject *was, const JwObject *is);

/* carry-flows.c: gives each wait the room that the new pack needs. */
void jw_carry_wait_pool(const JwCarrying *carrying);

/* An object's waits and its nodes' memories. */
void jw_carry_flows(JwCarrying *carrying, const JwObject *old, JwObject *object);

/* carry-places.c: changed cells, touched tiles, journeys and the view. */
void jw_carry_places(const JwCarrying *carrying);

static inline int64_t jw_carry_merge(int64_t now, int64_t was, int64_t is) {
  return now == was ? is : now;
}
