/* Subgraphs and behaviours, as a scope for graphs that are tested without the
 * editor. */
#pragma once

#include "nodes/compiler/scope.h"

/* A graph's asset is this plus its place on the shelf. */
enum { FIRST_SHELF_ASSET = 100 };

typedef struct {
  JwScope scope;
  GPtrArray *names, *graphs;
  GArray *uses;
} Shelf;

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* Takes the graph, and gives it back. It can be used as a subgraph or as a behaviour. */
JwGraph *shelf_add(Shelf *shelf, const char *name, JwGraph *graph);

/* Makes these the scope's behaviours, from line 50 on. The names have spaces between them. */
void shelf_attach(Shelf *shelf, const char *names);
