/* What the compiler notes beside the code, so that a running flow can be told in terms of nodes.
 *
 * None of it enters a pack or changes the code. Many nodes cost no instruction, so several cues may
 * stand before one instruction, and a jump leads to a cue. Nodes go by their index in the expanded
 * graph. This is all that editor/inspect knows of the instruction set. */
#pragma once

#include "nodes/compiler/check.h"
#include "nodes/compiler/compile.h"

typedef enum {
  JW_CUE_PLACE,  /* Only somewhere to go: a node's start, or one of its labels. */
  JW_CUE_WORKED, /* A value node has been worked out. */
  JW_CUE_ACTS,   /* A trigger or an action has its inputs, and its own code is next. */
  JW_CUE_LEAVES, /* The flow leaves it by its first output. */
} JwCueKind;

#define JW_NO_OPERAND UINT32_MAX

typedef struct {
  JwCueKind kind;
  guint at; /* The instruction that it stands before. */
  int node;
  guint ports; /* For WORKED and ACTS, where the node's run of `operands` starts. */
} JwCodeCue;

/* What an instruction means for the flow. Each is -1 where it does not apply. */
typedef struct {
  int exit;     /* The flow output that its jump takes. */
  int leads_to; /* The cue that its jump goes to. */
  int starts;   /* The cue of the trigger whose flow begins here. */
  /* The cue that a flow comes back to here. Where a Wait leads straight to a node that waits from
   * its very start, the state cannot tell the two apart, and it is the Wait's. */
  int returns;
} JwLead;

typedef struct {
  GArray *cues;  /* JwCodeCue, in the order of the code. */
  GArray *leads; /* JwLead, for each instruction. */
  /* JwOperand: where each field's and then each output's value is, or JW_NO_OPERAND. An action's
   * outputs are good once the flow leaves it. */
  GArray *operands;
  JwChecked *checked; /* The graph that was compiled. */
} JwCues;

/* Compiles the graph as jw_compile does. NULL means an error. The scope must outlive it. */
JwCues *jw_cues_new(const JwGraph *graph, const JwScope *scope, int asset);
void jw_cues_free(JwCues *cues);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwCues, jw_cues_free)

static inline JwValue jw_operand_value(JwNumber *const *banks, JwOperand operand) {
  return banks[JW_OPERAND_BANK(operand)][JW_OPERAND_INDEX(operand)];
}

/* The slot that an operand is, of the flow's owner or else of the game's own object, or -1. */
static inline int jw_operand_slot(JwOperand operand, bool *is_games) {
  *is_games = JW_OPERAND_BANK(operand) == JW_BANK_GAME;
  return *is_games || JW_OPERAND_BANK(operand) == JW_BANK_SLOT ? (int)JW_OPERAND_INDEX(operand)
                                                               : -1;
}
