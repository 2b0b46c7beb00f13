/* What the palette offers for the words that a maker types. */
#pragma once

#include "nodes/compiler/wiring.h"

/* A node to add, perhaps with one field filled in: "Get speed", or "Math: × multiply". */
typedef struct {
  const JwNodeType *type;
  const char *field, *value; /* Interned, or NULL. */
} JwOffer;

enum { JW_MOST_VARIABLE_OFFERS = 60 };

/* JwOffer, the best match first. With no words, every node that the graph may hold, in the
 * catalogue's order and with each subgraph. `scope` may be NULL. So may `wiring`, which otherwise
 * leaves only what its wire can be joined to. */
GArray *jw_offers_search(const char *words, const JwGraph *graph, const JwScope *scope,
                         const JwWiring *wiring);

/* JwOffer, for each node that can use the variable. */
GArray *jw_offers_using(const JwVariable *variable);

char *jw_offer_title(const JwOffer *offer);

/* Adds the node, not yet placed. A trigger runs after the others of its kind, and a subgraph's port
 * has a name of its own. */
JwNode *jw_offer_add(const JwOffer *offer, JwGraph *graph);
