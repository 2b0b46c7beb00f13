/* The compiler's state, shared by its walk (compile.c) and what nodes call on (emitter.c). */
#pragma once

#include "nodes/compiler/compile.h"
#include "nodes/compiler/links.h"

typedef struct {
  JwOperand outputs[JW_MAX_ARGUMENTS];
  int evaluated_for; /* 1 + the action whose reading those outputs belong to. */
  guint site;        /* 1 + its site, once it has one. */
  guint entry;       /* A trigger's or an action's first instruction. */
} JwNodeCode;

typedef struct {
  guint instruction;
  int node; /* -1 for the end of the flow. */
} JwJump;

struct JwEmitter {
  const JwLinks *links;
  const GArray *variables;
  GHashTable *variable_index, *constant_index;
  JwCompiled *out;
  JwNodeCode *nodes;
  GArray *jumps; /* JwJump, whose targets are filled in at the end. */
  int node;      /* The one being compiled. */
  guint next_register;
};

/* The current node's instructions. The values that it reads must have been emitted. */
void jw_emitter_compile_node(JwEmitter *emitter);
