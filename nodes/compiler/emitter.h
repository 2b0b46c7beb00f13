/* The compiler's state, shared by its walk (compile.c) and what nodes call on (emitter.c). */
#pragma once

#include "nodes/compiler/cues.h"

typedef struct {
  JwOperand outputs[JW_MAX_ARGUMENTS];
  int evaluated_for; /* 1 + the action whose reading those outputs belong to. */
  guint first_own_register, memory_slot;
  guint entry; /* A trigger's or an action's first instruction. */
  int first_cue;
} JwNodeCode;

typedef struct {
  guint instruction;
  int node;   /* -1 for the end of the flow. */
  int output; /* The one that it takes, or -1. */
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

  JwCues *cues; /* NULL unless they are wanted. */
  int label_cues[JW_MOST_LABELS];
  guint first_port; /* Of the current node, in the cues' operands. */
};

/* `cues` may be NULL. */
JwCompiled *jw_compile_checked(const JwChecked *checked, const JwScope *scope, JwCues *cues,
                               GArray *problems);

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

/* cues.c. These do nothing unless cues are wanted. */

/* Adds one for the current node, before the next instruction. Gives its index. */
int jw_cue(JwEmitter *emitter, JwCueKind kind);
void jw_cue_node_begins(JwEmitter *emitter);
void jw_cue_node_ends(JwEmitter *emitter);

/* Notes where a field with no wire has its value, and gives that back. */
JwOperand jw_cue_field(JwEmitter *emitter, int field, JwOperand operand);
void jw_cue_label_use(JwEmitter *emitter, guint instruction, int label);
void jw_cue_jumps_and_starts(JwEmitter *emitter, const GArray *order);
