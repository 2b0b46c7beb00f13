/* A graph's sound wires, resolved to indexes, so that every pass over it takes linear time.
 *
 * Nodes go by their index here, not their id. Links are good until the graph's nodes or wires
 * change. Nothing recurses, as a chain may be any length. */
#pragma once

#include "nodes/compiler/graph.h"

typedef struct {
  int from, output; /* A node, and an index into its type's outputs. */
  int to, field;
  bool is_flow;
  guint wire;
} JwLink;

typedef struct {
  const JwGraph *graph;
  GArray *all;    /* JwLink, by `from` and then `output`. */
  int *first_out; /* For each node and one more, where its links start in `all`. */
  int *first_field;
  const JwLink **inputs; /* For each field of each node. */
  GArray *order;         /* Every node, as an int, each before those that it leads to. */
  bool has_circle;       /* Then `order` ignores one wire of each circle. */
} JwLinks;

/* Faulty wires and circles are added to `problems`, which may be NULL, as faults of `asset`. */
JwLinks *jw_links_new(const JwGraph *graph, int asset, GArray *problems);

/* Likewise as the game plays them: straight through every point, which is left with no links. */
JwLinks *jw_links_new_direct(const JwGraph *graph, int asset, GArray *problems);

void jw_links_free(JwLinks *links);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwLinks, jw_links_free)

/* The link into a field (one of them, for a flow input), or NULL. */
static inline const JwLink *jw_links_input(const JwLinks *links, int node, int field) {
  return links->inputs[links->first_field[node] + field];
}

/* A link from an output, or NULL. */
const JwLink *jw_links_output(const JwLinks *links, int node, int output);

/* `link` points at each link that leaves a node. */
#define JW_EACH_LINK_FROM(link, links, node)                              \
  for (const JwLink *link = jw_links_at(links, (links)->first_out[node]); \
       (link) != jw_links_at(links, (links)->first_out[(node) + 1]); (link)++)

static inline const JwLink *jw_links_at(const JwLinks *links, int index) {
  return &g_array_index(links->all, JwLink, index);
}

/* The triggers and the actions that they reach, as ints. Each comes before those that it leads to,
 * and where it can, right before the one on its first output. */
GArray *jw_links_flow_order(const JwLinks *links);
