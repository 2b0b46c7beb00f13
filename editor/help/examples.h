/* Small pieces of working logic: one for every node, and the palette's ready flows.
 *
 * They are the behaviours of data/examples/examples.jumpwire, whose README.md has the rules. All
 * else in that game is a prop, which props.h brings along. */
#pragma once

#include "editor/project/project.h"
#include "nodes/compiler/scope.h"

typedef struct {
  const JwAsset *asset; /* Its name is the same in every language. */
  char *title;
  const char *explanation;
  const char *words; /* That find it in the palette. NULL unless it is a ready flow. */
} JwExample;

/* JwExample. It is read when first asked for, and lasts. */
const GArray *jw_examples(void);

/* NULL for no such name. */
const JwExample *jw_example_named(const char *name);

/* A ready flow if one explains the node, and the smallest. NULL if none does. */
const JwExample *jw_example_for(const JwNodeType *type);

/* Whether its explanation tells of that node of its own, by name. */
bool jw_example_explains(const JwExample *example, const JwNodeType *type);

/* Laid out, and without the note that explains it. If only a subgraph of the example has a node of
 * that type, which may be NULL, it is that subgraph's. `scope` gets one that lasts. */
JwGraph *jw_example_graph(const JwExample *example, const JwNodeType *type, const JwScope **scope);

/* A copy of the file, with no other examples but those that this one needs. */
JwProject *jw_example_file(const JwExample *example);

/* inserting.c: adds it below the logic of that asset, with all that it needs.
 *
 * One that works only in the game's logic goes there. One that needs an object, where there is
 * none, goes into a new one. Gives the asset that it went into. `added` gets the ids of the new
 * nodes there, and `brought` the names of what else is new, as texts of its own. */
int jw_example_insert(const JwExample *example, JwProject *project, int asset, GHashTable *added,
                      GPtrArray *brought);
