/* What a graph can see of the game around it. The compiler is handed this, never the project. */
#pragma once

#include "nodes/compiler/graph.h"

typedef struct JwScope JwScope;

/* All zeros is a scope with nothing in it, where no name is checked. */
struct JwScope {
  /* JwVariable. A name that the graph's own variables lack is looked for among these. NULL for the
   * game's own graph. */
  const GArray *game_variables;

  /* Every name of a kind, as char *, in the order to offer them. NULL if any name will do. */
  const GPtrArray *(*names)(const JwScope *scope, JwNames kind);

  /* The variables of an object type, a room or a screen, or NULL if there is none of that name. A
   * type's include its behaviours', as "Behaviour.variable". */
  const GArray *(*variables_of)(const JwScope *scope, const char *owner);

  /* The graph of a subgraph or a behaviour, or NULL. Also gives its asset's id. */
  const JwGraph *(*graph)(const JwScope *scope, JwNames kind, const char *name, int *asset);
};
