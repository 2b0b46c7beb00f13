/* What has happened in a game, apart from where the seeker is: a key taken, a lever pulled.
 *
 * No variable is known to matter, so the search learns which do. One that takes each of its
 * values in just a few places is a fact. One that changes all over the room, or frame after frame,
 * as a speed or a timer does, is restless and is ignored from then on. Objects that have gone and
 * cells that have changed are facts too. */
#pragma once

#include <glib.h>

#include "runtime/core/game.h"

/* What a search has learnt. Any thread may read it, between calls of jw_facts_learn. */
typedef struct JwFacts JwFacts;

JwFacts *jw_facts_new(const JwPack *pack);
void jw_facts_free(JwFacts *facts);

typedef struct {
  guint variable;
  JwValue value;
  guint64 place; /* 0 if it changed frame after frame. */
} JwFactChange;

void jw_facts_learn(JwFacts *facts, const GArray *changes);

typedef struct {
  guint progress; /* How much differs from the start of the game. */
  guint64 hash;   /* Of all the facts. */
  guint64 news;   /* Of a variable that has just changed and its new value, or 0. */
} JwTally;

/* Follows one game from frame to frame, for one thread. */
typedef struct JwFactReader JwFactReader;

JwFactReader *jw_fact_reader_new(const JwFacts *facts);
void jw_fact_reader_free(JwFactReader *reader);

/* After each frame. `place` stands for roughly where the player is, and `changes` gains a
 * JwFactChange for each. With NULL for that, the game is taken to be another one. */
JwTally jw_fact_reader_read(JwFactReader *reader, const JwGame *game, guint64 place,
                            GArray *changes);
