/* An expansion's state, shared by its walk (expand.c) and what it builds with (expander.c). */
#pragma once

#include "nodes/compiler/reuse/expand.h"
#include "nodes/compiler/reuse/sources.h"
#include "nodes/compiler/types.h"

/* One use of a graph. */
typedef struct JwUsage {
  JwExpansion *out;
  const JwSources *sources;
  const JwSource *source;
  const struct JwUsage *user; /* Where a name is looked for next, or NULL. */
  GHashTable *variables;      /* The JwVariable of each name that it has itself. */
  const char *prefix;         /* Put before those names in the expanded graph. */
  guint turn;
  /* For a subgraph: the index of the user's node, and the id of the node for its first port. */
  int use, first_port;
} JwUsage;

/* The origin of a node of the usage's graph. */
const JwOrigin *jw_usage_origin(const JwUsage *usage, const JwNode *node);

/* The variable that a name means here, or NULL. Also gives its name in the expanded graph. */
const JwVariable *jw_usage_variable(const JwUsage *usage, const char *name, char **full_name);

/* The pointer lasts until another node is added. */
JwNode *jw_expansion_add(JwExpansion *out, const JwOrigin *origin, const JwNodeType *type);

void jw_expansion_wire(JwExpansion *out, JwPin from, JwPin to);

/* Adds a node for each field and then each output of a Formula or a Subgraph, and gives the first's
 * id. Each has one field and one output. */
int jw_expansion_add_ports(JwExpansion *out, const JwOrigin *origin, const JwNode *node);

JwPin jw_expansion_first_field(const JwExpansion *out, int id);
JwPin jw_expansion_first_output(const JwExpansion *out, int id);

/* The type that a Flow In, a Flow Out or an Output has once it is joined to its port. */
const JwNodeType *jw_joined_type(const JwNodeType *type);

/* Adds a node that gives 0 in place of the link's source, which is in a disabled flow and so never
 * runs. Gives its id. */
int jw_expand_blank(const JwUsage *usage, const JwTypes *types, const JwLink *link);

/* Adds the nodes that work out the Formula at that index, between the nodes for its ports. */
void jw_expand_formula(const JwUsage *usage, int index, int first_port);
