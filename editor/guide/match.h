/* Which of the player's nodes stands for each of the plan's.
 *
 * Ids and places mean nothing. A node stands for one of its own type, and they are paired so that
 * as many of the plan's wires and values hold as can. Of two parts that a node suits alike, it
 * takes the one taught first. Points on wires are looked through. */
#pragma once

#include "editor/guide/lessons.h"

typedef struct {
  const JwCast *cast;
  JwGraph *graph;    /* Its own copy, with the wires noted. Empty while there is no player. */
  GHashTable *wires; /* From a node's id to a GArray of the JwWire that leave it. */
  const JwNode *nodes[JW_PLAN_COUNT]; /* NULL where none stands for it. */
  bool is_swapped[JW_PLAN_COUNT];     /* Its A and B have changed places. */
} JwMatch;

/* The cast must outlive it. */
void jw_match_init(JwMatch *match, const JwCast *cast);
void jw_match_clear(JwMatch *match);

/* JW_PLAN_NONE for a node that stands for nothing. */
JwPlanned jw_match_part_of(const JwMatch *match, int id);

/* The field that does the job of one of the plan's. */
const char *jw_match_field(const JwMatch *match, JwPlanned node, const char *field);

/* A setting's text as the maker's game would have it. */
const char *jw_match_text(const JwMatch *match, JwPlanSetting setting);

/* The node must be there. With `takes_any`, any number above 0 will do. */
bool jw_match_holds(const JwMatch *match, JwPlanned node, JwPlanSetting setting, bool takes_any);

bool jw_match_has_wire(const JwMatch *match, const JwPlanWire *wire);

/* A wire into one of the plan's nodes that the plan has no place for, or NULL. */
const JwWire *jw_match_stray_wire(const JwMatch *match);
