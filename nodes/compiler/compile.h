/* Turns a graph into instructions.
 *
 * Each action is compiled once, after the value nodes that it reads, each of those once. */
#pragma once

#include "nodes/compiler/scope.h"

/* A JwProgram in arrays that can grow. */
typedef struct {
  guint register_count, kept_register_count, memory_count;
  GArray *code, *site_of, *sites, *constants, *calls, *arguments;
  GArray *flows[JW_EVENT_COUNT];
  GArray *variables; /* JwVariable, in the order of their slots. */
  JwStore store;     /* The texts and lists among its constants. */
} JwCompiled;

/* All that jw_graph_check finds is added to `problems`; with an error the result is NULL. */
JwCompiled *jw_compile(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems);

void jw_compiled_free(JwCompiled *compiled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwCompiled, jw_compiled_free)
