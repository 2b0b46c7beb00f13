/* Turns a graph into instructions.
 *
 * Each action is compiled once, after the value nodes that it reads, each of those once. */
#pragma once

#include "nodes/compiler/graph.h"

/* A JwProgram in arrays that can grow. */
typedef struct {
  guint register_count, kept_register_count, memory_count;
  GArray *code, *site_of, *sites, *constants, *calls, *arguments;
  GArray *flows[JW_EVENT_COUNT];
} JwCompiled;

/* `variables` are those in scope, as JwVariable, in the order of their slots. All that
 * jw_graph_check finds is added to `problems`; with an error the result is NULL. */
JwCompiled *jw_compile(const JwGraph *graph, const GArray *variables, int asset, GArray *problems);

void jw_compiled_free(JwCompiled *compiled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwCompiled, jw_compiled_free)

/* One instruction a line, for people. */
char *jw_compiled_disassemble(const JwCompiled *compiled);
