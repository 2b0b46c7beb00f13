/* One try: from a state of the archive, random input for as long as it keeps finding new things.
 *
 * A scout changes nothing that is shared. What it reports depends only on the try and on what was
 * known when the round began, and not on which thread ran it or on what that ran before. */
#pragma once

#include "editor/explore/archive.h"
#include "editor/explore/facts.h"
#include "editor/explore/footprints.h"
#include "editor/explore/runner.h"

/* What the search has found so far. */
typedef struct {
  JwArchive *archive;
  JwFootprints *footprints;
  JwFacts *facts;
  JwMoment *targets_met; /* By each target's number. One with no leg has not been. */
  const JwGoal *goal;    /* NULL for none. */
  JwFootprint nearest;   /* To the goal. */
  guint64 distance;      /* Of that. */
} JwKnowledge;

typedef struct {
  guint target;
  guint32 frame;
} JwMeeting;

typedef struct {
  JwArchiveEntry from; /* A copy, as the original may be replaced before the report is read. */
  guint64 seed;
  guint vigil; /* Unless 0, it begins by holding `vigil_down` for so many frames. */
  guint64 vigil_down;
  bool opens_menus; /* Whether it may press the menus' buttons while the world runs. */

  /* The report. Its moments have no leg yet. */
  guint first_progress; /* That of `from`, by what is now known of the facts. */
  GArray *frames;       /* JwHeld. */
  GArray *entries;      /* JwArchiveEntry, each of which holds its snapshot. */
  GPtrArray *visited;   /* The archive's entries. */
  GArray *footprints, *changes, *meetings;
  JwFootprint nearest;
  guint64 distance;
  bool has_arrived; /* In its last frame. */
} JwTry;

void jw_try_init(JwTry *try);
void jw_try_clear(JwTry *try);

typedef struct JwScout JwScout;

JwScout *jw_scout_new(const JwQuest *quest, const JwKnowledge *knowledge);
void jw_scout_free(JwScout *scout);

/* The entry for the start of the game, whose snapshot the caller frees. Only for a new scout. */
JwArchiveEntry jw_scout_first_entry(JwScout *scout);

void jw_scout_run(JwScout *scout, JwTry *try, JwHalt halt);
