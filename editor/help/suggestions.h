/* What the palette lists for the words that a maker types: nodes, ready flows and behaviours.
 *
 * The nodes that are called just that come first, so that Enter always gives a node by its name.
 * Then come the ready flows and the behaviours, and then every other node that fits. */
#pragma once

#include "editor/help/examples.h"
#include "editor/project/library.h"
#include "nodes/compiler/offers.h"

/* One of the three. All of it lasts. */
typedef struct {
  JwOffer offer;
  const JwExample *flow;
  const JwLibraryEntry *behaviour;
} JwSuggestion;

enum { JW_MOST_FLOWS_SUGGESTED = 4, JW_MOST_BEHAVIOURS_SUGGESTED = 3 };

/* JwSuggestion. All but `type` are as for jw_offers_search, and a loose wire gets only nodes.
 * Behaviours are offered only to an object type, and only those that it lacks. */
GArray *jw_suggestions(const char *words, const JwGraph *graph, const JwScope *scope,
                       const JwWiring *wiring, const JwObjectType *type);

char *jw_suggestion_title(const JwSuggestion *suggestion);
const char *jw_suggestion_help(const JwSuggestion *suggestion);
