/* Plays a graph by following its wires, straight from the rules and with none of the compiler or
 * the core, so that they can be tested against it. */
#pragma once

#include "nodes/compiler/graph.h"
#include "runtime/core/buttons.h"
#include "runtime/core/sweep.h"

typedef struct {
  const JwGraph *graph;
  const JwGrid *grid; /* NULL for an object that does not collide. */
  JwBox hitbox;
  JwNumber x, y;
  GArray *variables; /* JwVariable. */
  /* Maps the id of each node that has divided by zero to 1 + the frame when it first did. */
  GHashTable *divided_by_zero;

  int frame;
  JwButtons held, held_before;
  struct Walk *running;
  GList *waiting;       /* From the oldest. */
  GHashTable *memories; /* A frame for each Once and Cooldown that has run, by its id. */
  /* Counts that show whether a test has reached the hard parts. */
  guint collisions, collisions_within_collided, sides_read, waits_within_loops, breaks;
} Walker;

void walker_initialise(Walker *walker);
void walker_step(Walker *walker, JwButtons held);
void walker_clear(Walker *walker);
