/* What a graph can see of the game around it. The compiler is handed this, never the project. */
#pragma once

#include "nodes/compiler/graph.h"

typedef struct JwScope JwScope;

typedef struct {
  const char *name;
  const GArray *values; /* JwVariable: how the type has some of its variables start. May be NULL. */
  int line, id;         /* The id is what a problem's place calls its part. */
  const char *lacks;    /* A behaviour that it needs and the type does not use, or NULL. */
  bool is_built_in;     /* The game has no such behaviour, but can be given a copy. */
} JwBehaviourUse;

/* All zeros is a scope with nothing in it, where no name is checked. */
struct JwScope {
  /* JwVariable. A name that the graph's own variables lack is looked for among these. NULL for the
   * game's own graph. For a subgraph or a behaviour on its own, its users' come first. */
  const GArray *game_variables;

  /* Every name of a kind, as char *, in the order to offer them. NULL if any name will do. */
  const GPtrArray *(*names)(const JwScope *scope, JwNames kind);

  /* The variables of an object type, a room or a screen, or NULL if there is none of that name. A
   * type's include its behaviours', as "Behaviour.variable". */
  const GArray *(*variables_of)(const JwScope *scope, const char *owner);
  /* One of those, or NULL. A scope has both of these or neither. */
  const JwVariable *(*variable_of)(const JwScope *scope, const char *owner, const char *name);

  /* The graph of a subgraph or a behaviour, or NULL. Also gives its asset's id. */
  const JwGraph *(*graph)(const JwScope *scope, JwNames kind, const char *name, int *asset);

  const char *name; /* Of the graph's owner, for messages. May be NULL. */
  JwNames kind;     /* JW_NAMES_SUBGRAPH or JW_NAMES_BEHAVIOUR if the graph is one. */
  /* JwBehaviourUse, in the order that they run. May be NULL. A behaviour's are those that it needs,
   * which only lend it their variables. */
  const GArray *behaviours;

  /* The rest may be NULL. They spare each graph a pass over what all graphs share. */
  /* Takes the place of a search in `game_variables`, and in what `names` gives. */
  const JwVariable *(*game_variable)(const JwScope *scope, const char *name);
  bool (*has_name)(const JwScope *scope, JwNames kind, const char *name);
  GHashTable *faultless_sources; /* See reuse/expand.h. */
};

const JwGraph *jw_scope_behaviour(const JwScope *scope, const char *name, int *asset);

/* A new array of the graph's variables and then its behaviours', as "Behaviour.variable". */
GArray *jw_scope_variables(const JwGraph *graph, const JwScope *scope);

/* The name as the game has it, or NULL if it is unknown. Controls may be in any letter case. */
const char *jw_scope_find_name(const JwScope *scope, JwNames kind, const char *name);

/* "Did you mean “…”?" for an unknown name, or else a copy of `otherwise`. */
char *jw_scope_advice(const JwScope *scope, JwNames kind, const char *name, const char *otherwise);
