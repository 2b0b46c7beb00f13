/* Reading what people type: numbers, keywords and near misses. None of it depends on the locale. */
#pragma once

#include <glib.h>

#include "runtime/core/part.h"

/* Without the spaces round it, of any kind. */
char *jw_words_trim(const char *text);

/* The one lasting copy of a text, which can be compared as a pointer. NULL gives NULL. */
const char *jw_words_intern(const char *text);

/* Trimmed, in lower case and interned. */
const char *jw_words_keyword(const char *text);

/* Gives NULL, or the rest of a sentence that starts with the text: "is not a number. ...".
 * A decimal comma is understood, except in "1,000", which could be read two ways. */
const char *jw_words_number(const char *text, JwNumber *number);

/* Likewise for a whole number. False if it is none, or is out of range. */
bool jw_words_whole(const char *text, int least, int most, int *whole);

/* Each is false if the text is not one. A colour is #rgb, #rrggbb or, with alpha, #rrggbbaa. */
bool jw_words_truth(const char *text, bool *truth);
bool jw_words_colour(const char *text, bool with_alpha, JwColour *colour);

/* Looking for the nearest name costs a pass over the candidates, so no more are offered. */
enum { JW_MOST_NAMES_SEARCHED = 200 };
/* It is looked for only for as many of a graph's problems as anyone would read. */
enum { JW_MOST_NODES_ADVISED = 50 };

/* Finds, among candidates offered one by one, the one that is spelt most like a word. */
typedef struct {
  const char *word;
  const char *nearest; /* NULL until one is offered. */
  guint distance;
} JwNearest;

void jw_nearest_offer(JwNearest *search, const char *candidate);

/* "Did you mean “…”?" if the nearest is close enough to be a slip, else a copy of `otherwise`. */
char *jw_nearest_advice(const JwNearest *search, const char *otherwise);
