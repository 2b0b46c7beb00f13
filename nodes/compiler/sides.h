/* Follows Collided's `sides` through a graph, so that the editor can say "down" where it would
 * otherwise show a puzzling 2. */
#pragma once

#include "nodes/compiler/links.h"

typedef struct JwSides JwSides;

/* The links must outlive it. */
JwSides *jw_sides_new(const JwLinks *links);
void jw_sides_free(JwSides *sides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwSides, jw_sides_free)

/* Whether the numbers typed into this node's inputs stand for sets of sides. */
bool jw_sides_in_node(const JwSides *sides, int node);

bool jw_sides_in_variable(const JwSides *sides, const char *name);

/* "down, left" or "none". NULL for a number that is not a set of sides. */
char *jw_sides_words(JwNumber number);

/* The name of the side that is 1 << bit. */
const char *jw_sides_name(int bit);
