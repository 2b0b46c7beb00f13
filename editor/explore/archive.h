/* The states that tries start from, each filed under what was new about it.
 *
 * There are three shelves. By place, the quickest way there is kept. By progress, a place keeps the
 * state in which most has happened, so a key that is found spreads over the map like a wave, at a
 * cost that follows the number of keys and not of their combinations. By detail, states differ by
 * finer places, speeds and all their facts.
 *
 * Any thread may look things up, between the changes that the search's own thread makes. */
#pragma once

#include "editor/explore/dice.h"
#include "editor/explore/goal.h"
#include "editor/explore/leg.h"

typedef enum { JW_BY_PLACE, JW_BY_PROGRESS, JW_BY_DETAIL, JW_SHELF_COUNT } JwShelf;

typedef struct {
  guint64 key;
  JwShelf shelf;
  GBytes *snapshot;
  JwMoment moment;
  JwHeld held;
  JwSighting sighting;
  guint progress;
  guint tries, visits; /* That began here, and that came by. */
  guint64 distance;    /* From the goal. */
} JwArchiveEntry;

typedef struct JwArchive JwArchive;

JwArchive *jw_archive_new(void);
void jw_archive_free(JwArchive *archive);

JwArchiveEntry *jw_archive_find(const JwArchive *archive, JwShelf shelf, guint64 key);

/* Whether a state of that frame and progress would take the place of `old`, which may be NULL. */
bool jw_entry_is_beaten(const JwArchiveEntry *old, guint32 frame, guint progress);

/* Keeps a copy, if it beats what is there. Gives whether nothing was. */
bool jw_archive_offer(JwArchive *archive, const JwArchiveEntry *entry);

/* Works out each entry's distance. `goal` may be NULL. */
void jw_archive_aim(JwArchive *archive, const JwPack *pack, const JwGoal *goal);

/* Chooses entries of one shelf, favouring those seldom tried or come by, and those near the goal or
 * with the most progress. */
void jw_archive_choose(JwArchive *archive, JwShelf shelf, JwDice *dice, JwArchiveEntry **chosen,
                       guint count);

gsize jw_archive_bytes(const JwArchive *archive);

/* Forgets the most tried half of one shelf. False if too little is left to do so. */
bool jw_archive_thin(JwArchive *archive);
