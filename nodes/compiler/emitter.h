/* The compiler's state, shared by its walk (compile.c) and what nodes call on (emitter.c). */
#pragma once

#include "nodes/compiler/compile.h"
#include "nodes/compiler/types.h"

typedef struct {
  JwOperand outputs[JW_MAX_ARGUMENTS];
  int evaluated_for; /* 1 + the action whose reading those outputs belong to. */
  guint first_own_register, memory_slot;
  guint entry; /* A trigger's or an action's first instruction. */
} JwNodeCode;

typedef struct {
  guint instruction;
  int node; /* -1 for the end of the flow. */
} JwJump;

struct JwEmitter {
  const JwLinks *links;
  const JwTypes *types;
  const JwScope *scope;
  GHashTable *site_index; /* Maps each origin to 1 + its site. */
  GHashTable *constant_index;
  JwCompiled *out;
  JwNodeCode *nodes;
  GArray *jumps; /* JwJump, whose targets are filled in at the end. */
  int node;      /* The one being compiled. */
  guint next_register;
  bool nests; /* Whether any node does. */

  /* Of the trigger or action being compiled. */
  guint labels[JW_MOST_LABELS];
  GArray *label_uses; /* The index of each instruction that still has a label's number. */
  bool runs_on;       /* Whether the flow can get past what was emitted last. */
};

/* Gives the actions among these nodes the registers and memories that they keep. */
void jw_emitter_reserve(JwEmitter *emitter, const GArray *nodes);

/* What is typed in a field, or else its default. */
JwValue jw_emitter_typed_value(const JwEmitter *emitter, int node, int index);

/* Ends the flow, or goes back to the loop or Sequence that it is in. */
void jw_emitter_end(JwEmitter *emitter);

/* Once a trigger or an action is compiled, puts in the places of its labels. */
void jw_emitter_resolve_labels(JwEmitter *emitter);

/* The current node's instructions. The values that it reads must have been emitted. */
void jw_emitter_compile_node(JwEmitter *emitter);
