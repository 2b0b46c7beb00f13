/* The graphs that an expansion draws on. Each is checked and measured once, however often it is
 * used, so that one that would be too large is refused before any of it is made. */
#pragma once

#include "nodes/compiler/links.h"
#include "nodes/compiler/reuse/ports.h"

typedef struct JwSource {
  JwNames kind;     /* JW_NAMES_SUBGRAPH, JW_NAMES_BEHAVIOUR or neither. */
  const char *name; /* Interned. */
  int asset;
  const JwGraph *graph; /* Bound. */
  JwGraph *copy;        /* If it had to be copied for that. */
  JwLinks *links;
  bool *dormant; /* For each node, whether it is left out with a disabled flow. */
  GHashTable *variables;
  /* For each node, what it stands for if it is a Formula or a Subgraph. */
  JwFormula **formulas;
  const struct JwSource **subgraphs;
  gint64 size, inner_size; /* With all that its subgraphs bring in, and only that. */
  int height;              /* How deep its subgraphs go. */
  int at;                  /* While it is being measured, the index of a node; after that, -1. */
  bool is_faultless;       /* It has no problem, nor has any of its subgraphs. */
} JwSource;

typedef struct {
  const JwScope *scope;
  GArray *problems;
  GHashTable *by_graph;
  GPtrArray *path; /* Those that are being measured. */
} JwSources;

JwSources *jw_sources_new(const JwScope *scope, GArray *problems);
void jw_sources_free(JwSources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwSources, jw_sources_free)

/* NULL, with an error, if its subgraphs go round in a circle or past a limit. */
const JwSource *jw_sources_add(JwSources *sources, const JwGraph *graph, JwNames kind,
                               const char *name, int asset);

void jw_sources_report_size(const JwSources *sources, JwPlace place, const char *culprit);
