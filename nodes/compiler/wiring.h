/* Whether a new wire may be made, and if not, why. It answers in constant time for each port, so
 * that all the ports that fit can light up while a wire is dragged. */
#pragma once

#include "nodes/compiler/reach.h"

typedef struct {
  int node; /* An index. */
  bool is_output;
  int index; /* Into the type's outputs, or else its fields. */
} JwPort;

typedef struct JwWiring JwWiring;

/* For a wire with one end at `anchor`. The links must outlive it. */
JwWiring *jw_wiring_new(const JwLinks *links, JwPort anchor);
void jw_wiring_free(JwWiring *wiring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwWiring, jw_wiring_free)

JwPort jw_wiring_anchor(const JwWiring *wiring);

/* NULL if the other end may go to `port`; else a sentence or two for the maker. */
const char *jw_wiring_refusal(const JwWiring *wiring, JwPort port);

/* The first port of a new node of this type that could take the other end, as an index, or -1. */
int jw_wiring_fit(const JwWiring *wiring, const JwNodeType *type);

bool jw_port_is_flow(const JwGraph *graph, JwPort port);
JwPin jw_port_pin(const JwGraph *graph, JwPort port);
