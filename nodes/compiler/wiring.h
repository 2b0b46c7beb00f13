/* Whether a new wire may be made, and if not, why. It answers in constant time for each port, so
 * that all the ports that fit can light up while a wire is dragged. */
#pragma once

#include "nodes/compiler/reach.h"
#include "nodes/compiler/types.h"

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

/* Has it refuse a value of the wrong type too. The types must outlive it. */
void jw_wiring_respect(JwWiring *wiring, const JwTypes *types);

JwPort jw_wiring_anchor(const JwWiring *wiring);
bool jw_wiring_is_flow(const JwWiring *wiring);

/* The value that the anchor gives or takes, as a field's type, names and is_colour. */
JwField jw_wiring_field(const JwWiring *wiring);

/* NULL if the other end may go to `port`; else a sentence or two for the maker. */
const char *jw_wiring_refusal(const JwWiring *wiring, JwPort port);

/* The port of a new node of this type that best takes the other end, as an index, or -1. */
int jw_wiring_fit(const JwWiring *wiring, const JwNodeType *type);

/* How well that port does. `shared` is the node's shared type, or JW_VALUE_SHARED if it is open. */
JwFit jw_wiring_how_fits(const JwWiring *wiring, const JwNodeType *type, JwValueType shared);

bool jw_port_is_flow(const JwGraph *graph, JwPort port);
JwPin jw_port_pin(const JwGraph *graph, JwPort port);
