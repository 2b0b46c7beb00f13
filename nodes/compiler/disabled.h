/* Flows that are switched off: kept in the graph, but neither checked nor run.
 *
 * The mark is on the node that starts the flow. A node that another flow needs too stays in use. */
#pragma once

#include "nodes/compiler/links.h"

/* A trigger other than Flow In, or a Subgraph node that acts as one. */
bool jw_node_can_be_disabled(const JwNode *node);

bool jw_node_is_disabled(const JwNode *node);
void jw_node_set_disabled(JwNode *node, bool is_disabled);

/* The node element's attribute for it. */
#define JW_DISABLED "disabled"

/* For each node, whether only disabled flows have a use for it. The caller frees it. */
bool *jw_links_dormant(const JwLinks *links);

/* Whether a flow starts at it: it has a flow output and no flow input. */
bool jw_node_starts_flow(const JwNode *node);

/* The indexes of the nodes that start the flows which the nodes in `ids` belong to, as ints. */
GArray *jw_links_starts_of(const JwLinks *links, GHashTable *ids);

/* Adds to `ids` the flows that start at those indexes, with the values that they read. */
void jw_links_gather_flows(const JwLinks *links, const GArray *starts, GHashTable *ids);
