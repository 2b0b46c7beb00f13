/* A program in the form that runs quickly, which is made from it when a game starts.
 *
 * An op does the work of one instruction or of several. Its operands are either slots of the owner
 * or words of a frame, and its code tells which, so nothing is looked up as it runs. A frame holds
 * the program's registers, its constants, and each call's arguments.
 *
 * Ops count the steps of the instructions that they stand for, so a game plays alike whether it
 * runs these or, for an observer, the instructions themselves. Damaged code that passes the
 * verifier may play otherwise, but does no harm. */
#pragma once

#include "runtime/core/program.h"
#include "runtime/core/values.h"

/* These follow the opcodes. */
enum {
  JW_OP_END_UNLESS_EQUAL = JW_OP_COUNT,
  JW_OP_END_UNLESS_NOT_EQUAL,
  JW_OP_END_UNLESS_LESS,
  JW_OP_END_UNLESS_LESS_OR_EQUAL,
  JW_OP_END_UNLESS_AND,
  JW_OP_END_UNLESS_OR,
  JW_OP_JUMP_UNLESS_AND,
  JW_OP_JUMP_UNLESS_OR,
  JW_OP_LOAD_GAME,  /* A is a word of the frame, and B one of the game's slots. */
  JW_OP_STORE_GAME, /* The other way round. */
  JW_OP_NEGATE,
  JW_OP_RARE, /* Any other opcode that gives a value, with all three operands in the frame. */
  /* These read D too, and take its bit in the place of A's. The second of each writes a slot. */
  JW_OP_MULTIPLY_ADD,
  JW_OP_MULTIPLY_ADD_TO_SLOT,
  JW_OP_CLAMP,
  JW_OP_CLAMP_TO_SLOT,
  JW_OP_CLAMP_BACK, /* Its least is the negative of D, as for a speed in either direction. */
  JW_OP_CLAMP_BACK_TO_SLOT,
  JW_OP_NEXT_PASS, /* These three end a pass, and come last. */
  JW_OP_NEXT_TURN,
  JW_OP_NEXT_PLAIN_TURN,
  JW_OP_QUICK_COUNT
};

/* The opcodes that have ops of their own, for every mix of slots and words. */
/* clang-format off */
#define JW_COMMON_VALUES(X) \
  X(ADD) X(SUBTRACT) X(MULTIPLY) X(LEAST) X(GREATEST) \
  X(EQUAL) X(NOT_EQUAL) X(LESS) X(LESS_OR_EQUAL) X(AND) X(OR) X(BIT_AND)
#define JW_COMMON_TESTS(X) X(EQUAL) X(NOT_EQUAL) X(LESS) X(LESS_OR_EQUAL) X(AND) X(OR)
/* clang-format on */

/* Each of a, b and c is 1 if that operand is a slot. */
#define JW_OP_CODE(opcode, a, b, c) ((opcode) << 3 | (a) << 2 | (b) << 1 | (c))

typedef union {
  struct {
    const void *handler; /* The place in the loop for its JW_OP_CODE. */
    /* Operands are offsets in bytes, and so is a jump, from its own op. A call has its arguments,
     * its results and how many those are. */
    uint32_t a, b, c;
    union {
      /* For a jump, what it adds to the steps that the place in the code implies. For most others,
       * 1 + the index of the last instruction that it stands for. */
      int32_t steps;
      uint32_t d;
    };
  };
  /* What follows a call. */
  struct {
    void (*run)(const JwCallContext *context);
    const JwInstruction *instruction;
  };
} JwOp;

/* A bit for each kept register. The last stands for all from there on. */
typedef uint64_t JwRegisters;
enum { JW_LAST_REGISTER_BIT = 63 };

static inline JwRegisters jw_every_register(const JwProgram *program) {
  uint32_t kept = program->kept_register_count;
  return kept > JW_LAST_REGISTER_BIT ? ~(JwRegisters)0 : ((JwRegisters)1 << kept) - 1;
}

/* One of an event's flows. A flow is plain if it makes no call, and neither goes back nor waits.
 * Plain flows that always run one after another are one pass, in which each one's ops lead straight
 * to the next's. Any other flow is a pass by itself. */
typedef struct JwStart {
  const JwOp *op;
  const JwOp *ending;         /* One of the three ops that come between passes. */
  const struct JwStart *last; /* Of its pass. */
  JwRegisters registers;      /* Those that the rest of its pass uses. */
  JwFlow flow;
  uint32_t at; /* The instruction that `op` stands for. */
  JwEvent event;
  bool is_plain;
} JwStart;

/* A flow that starts while another of the same program is running takes the next frame. */
typedef struct JwFrame {
  struct JwFrame *next;
  JwNumber words[];
} JwFrame;

typedef struct {
  const JwStart *first, *end;
  JwRegisters registers; /* Those that any of them uses. */
} JwStarts;

typedef struct JwRoutine {
  const JwProgram *program;
  JwFrame *frame; /* The first that is free, or NULL. */
  uint32_t frame_count, frame_words;
  JwOp *ops;
  uint32_t *op_of; /* For each instruction, the index of the op that a flow goes on from. */
  JwStart *starts;
  JwStarts events[JW_EVENT_COUNT];
  /* An object's turn is its Button Pressed, Timer and Always flows. It is steady if there are some
   * and all run on every frame, and plain if they are also one plain pass with no kept register. */
  bool has_steady_turn, has_plain_turn;
  const JwOp *endings; /* The three ops that come between passes. */
  JwPool by_filter;    /* Sorted pairs of each start's filter and its place among them. */
} JwRoutine;

/* The program must be verified. False means no memory, and the routine must still be cleared. */
bool jw_routine_make(JwRoutine *routine, const JwProgram *program);

/* For a routine with no free frame. False means that it has as many as it may. */
bool jw_routine_add_frame(JwRoutine *routine, const JwNumber *in_use);

/* The first flow from `from` on that has no filter or has this one, or else `end`. */
const JwStart *jw_routine_next_for(const JwRoutine *routine, const JwStart *from,
                                   const JwStart *end, JwValue key);

void jw_routine_clear(JwRoutine *routine);

/* Its Button Pressed, Timer and Always flows. */
static inline JwStarts jw_routine_turn(const JwRoutine *routine) {
  return (JwStarts){routine->events[JW_EVENT_BUTTON].first, routine->events[JW_EVENT_ALWAYS].end};
}
