/* The instruction set, listed once. The interpreter, the verifier and the disassembler are all
 * expanded from JW_OPCODES. A feature is a call (call.h), not a new instruction.
 *
 * Jumps only go forward. RETURN alone can go back, so that is where an endless loop is caught.
 *
 * A register past the kept ones is passing: each read of it takes what the nearest earlier
 * instruction in the code wrote there, with no wait in between. */
#pragma once

#include <stdint.h>

/* An operand names a number: its bank in the low two bits and its index above them. */
typedef uint32_t JwOperand;

typedef enum {
  JW_BANK_REGISTER, /* A running flow's own values; the trigger's outputs come first. */
  JW_BANK_SLOT,     /* The owner's position, its variables, then its nodes' memories. */
  JW_BANK_CONSTANT,
  JW_BANK_GAME, /* The slots of the game's own object, as far as its variables. */
  JW_BANK_COUNT
} JwBank;

#define JW_OPERAND(bank, index) ((JwOperand)(index) << 2 | (JwOperand)(bank))
#define JW_OPERAND_BANK(operand) ((operand)&3U)
#define JW_OPERAND_INDEX(operand) ((operand) >> 2)

enum { JW_SLOT_X, JW_SLOT_Y, JW_SLOT_FIRST_VARIABLE };

/* What each of an instruction's three fields holds. */
typedef enum {
  JW_USE_NONE,
  JW_USE_READ,
  JW_USE_WRITE,
  JW_USE_TARGET,    /* The index of a later instruction. */
  JW_USE_PLACE,     /* The index of any instruction. */
  JW_USE_CALL,      /* An index into the program's calls. */
  JW_USE_ARGUMENTS, /* Where that call's operands start in the program's arguments. */
  JW_USE_RESULTS,   /* The register that takes that call's first result. */
} JwUse;

/* X(name, use of a, use of b, use of c, result). The result is worked out from the numbers B and C
 * that those fields name. It goes to a, or for a jump it tells whether to take it. */
#define JW_OPCODES(X)                                                                          \
  X(END, NONE, NONE, NONE, 0)                                                                  \
  X(RETURN, READ, NONE, NONE, 0)                                                               \
  X(KEEP_PLACE, PLACE, WRITE, NONE, 0)                                                         \
  X(WAIT, PLACE, READ, NONE, 0)                                                                \
  X(JUMP, TARGET, NONE, NONE, true)                                                            \
  X(JUMP_UNLESS_EQUAL, TARGET, READ, READ, B != C)                                             \
  X(JUMP_UNLESS_NOT_EQUAL, TARGET, READ, READ, B == C)                                         \
  X(JUMP_UNLESS_LESS, TARGET, READ, READ, B >= C)                                              \
  X(JUMP_UNLESS_LESS_OR_EQUAL, TARGET, READ, READ, B > C)                                      \
  X(JUMP_UNLESS_GREATER, TARGET, READ, READ, B <= C)                                           \
  X(JUMP_UNLESS_GREATER_OR_EQUAL, TARGET, READ, READ, B < C)                                   \
  X(CALL, CALL, ARGUMENTS, RESULTS, 0)                                                         \
  X(COPY, WRITE, READ, NONE, B)                                                                \
  X(ADD, WRITE, READ, READ, jw_number_add(B, C))                                               \
  X(SUBTRACT, WRITE, READ, READ, jw_number_add(B, -C))                                         \
  X(MULTIPLY, WRITE, READ, READ, jw_number_multiply(B, C))                                     \
  X(DIVIDE, WRITE, READ, READ, jw_number_divide(B, C))                                         \
  X(LEAST, WRITE, READ, READ, jw_least(B, C))                                                  \
  X(GREATEST, WRITE, READ, READ, jw_greatest(B, C))                                            \
  X(EQUAL, WRITE, READ, READ, jw_number_from_truth(B == C))                                    \
  X(NOT_EQUAL, WRITE, READ, READ, jw_number_from_truth(B != C))                                \
  X(LESS, WRITE, READ, READ, jw_number_from_truth(B < C))                                      \
  X(LESS_OR_EQUAL, WRITE, READ, READ, jw_number_from_truth(B <= C))                            \
  X(GREATER, WRITE, READ, READ, jw_number_from_truth(B > C))                                   \
  X(GREATER_OR_EQUAL, WRITE, READ, READ, jw_number_from_truth(B >= C))                         \
  X(AND, WRITE, READ, READ, jw_number_from_truth(!!B & !!C))                                   \
  X(OR, WRITE, READ, READ, jw_number_from_truth(B | C))                                        \
  X(XOR, WRITE, READ, READ, jw_number_from_truth(!B != !C))                                    \
  X(NOT, WRITE, READ, NONE, jw_number_from_truth(!B))                                          \
  X(BIT_AND, WRITE, READ, READ,                                                                \
    jw_number_add((jw_number_whole(B) & jw_number_whole(C)) * JW_ONE, 0))                      \
  X(BIT_OR, WRITE, READ, READ, jw_number_from_whole(jw_number_whole(B) | jw_number_whole(C)))  \
  X(BIT_XOR, WRITE, READ, READ, jw_number_from_whole(jw_number_whole(B) ^ jw_number_whole(C))) \
  X(BIT_NOT, WRITE, READ, NONE, jw_number_from_whole(~jw_number_whole(B)))

#define JW_OPCODE_NAME(name, a, b, c, result) JW_OP_##name,
typedef enum { JW_OPCODES(JW_OPCODE_NAME) JW_OP_COUNT } JwOpcode;
#undef JW_OPCODE_NAME

typedef struct {
  uint32_t opcode, a, b, c;
} JwInstruction;

/* `field` is 0 for a, 1 for b and 2 for c. */
JwUse jw_opcode_use(uint32_t opcode, int field);
