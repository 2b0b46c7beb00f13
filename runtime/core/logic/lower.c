/* Turns instructions into ops. It is done twice: to count the ops, and then to write them. */
#include <stdlib.h>

#include "runtime/core/logic/machine.h"
#include "runtime/core/logic/survey.h"

/* An op's operands must fit in 32 bits, and so must a jump. */
enum { MOST_WORDS = 1 << 27, MOST_OPS = 1 << 26, MOST_JUMPS_FOLLOWED = 8 };

/* The comparisons, and the jumps on them, are told apart by their order. */
#define IS_AT(test, place)                  \
  (JW_OP_##test == JW_OP_EQUAL + (place) && \
   JW_OP_JUMP_UNLESS_##test == JW_OP_JUMP_UNLESS_EQUAL + (place))
_Static_assert(IS_AT(NOT_EQUAL, 1) && IS_AT(LESS, 2) && IS_AT(LESS_OR_EQUAL, 3) &&
                   IS_AT(GREATER, 4) && IS_AT(GREATER_OR_EQUAL, 5),
               "The tests are in order");

/* Words of the frame that one instruction's a, b and c pass through if they must. */
enum { SPARE_A, SPARE_B, SPARE_C, SPARE_COUNT };

typedef struct {
  enum { IN_FRAME, IN_SLOT, IN_GAME } where;
  uint32_t index;
} Word;

typedef struct {
  JwRoutine *routine;
  const JwProgram *program;
  const JwFinding *findings;
  uint32_t first_constant, first_argument, first_spare;
  bool *is_filled; /* For each argument, whether what makes it puts it in its place. */
  const void *const *handlers;
  uint32_t at, op_count;
} Lowering;

static uint32_t bytes(Word word) {
  return word.index * (uint32_t)sizeof(JwNumber);
}

static void add_as_it_is(Lowering *lowering, JwOp op) {
  if (lowering->routine->ops)
    lowering->routine->ops[lowering->op_count] = op;
  lowering->op_count++;
}

static void add(Lowering *lowering, uint32_t code, uint32_t a, uint32_t b, uint32_t c, int32_t d) {
  add_as_it_is(lowering,
               (JwOp){.handler = lowering->handlers[code], .a = a, .b = b, .c = c, .steps = d});
}

static void add_on_words(Lowering *lowering, uint32_t opcode, Word a, Word b, Word c) {
  add(lowering, JW_OP_CODE(opcode, a.where == IN_SLOT, b.where == IN_SLOT, c.where == IN_SLOT),
      bytes(a), bytes(b), bytes(c), (int32_t)lowering->at + 1);
}

static Word word_of(const Lowering *lowering, JwOperand operand) {
  uint32_t bank = JW_OPERAND_BANK(operand), index = JW_OPERAND_INDEX(operand);
  if (bank == JW_BANK_SLOT || bank == JW_BANK_GAME)
    return (Word){bank == JW_BANK_SLOT ? IN_SLOT : IN_GAME, index};
  return (Word){IN_FRAME, index + (bank == JW_BANK_CONSTANT ? lowering->first_constant : 0)};
}

static Word spare(const Lowering *lowering, uint32_t which) {
  return (Word){IN_FRAME, lowering->first_spare + which};
}

static void copy(Lowering *lowering, Word to, Word from) {
  if (to.where == from.where && to.index == from.index)
    return;
  if (to.where != IN_GAME && from.where != IN_GAME) {
    add_on_words(lowering, JW_OP_COPY, to, from, (Word){0});
    return;
  }
  Word between = to.where == IN_FRAME     ? to
                 : from.where == IN_FRAME ? from
                                          : spare(lowering, SPARE_A);
  if (from.where != IN_FRAME)
    add_on_words(lowering, from.where == IN_GAME ? JW_OP_LOAD_GAME : JW_OP_COPY, between, from,
                 (Word){0});
  if (to.where != IN_FRAME)
    add_on_words(lowering, to.where == IN_GAME ? JW_OP_STORE_GAME : JW_OP_COPY, to, between,
                 (Word){0});
}

/* The word itself if an op can name it, or else a spare one. */
static Word within_reach(const Lowering *lowering, Word word, bool takes_slots, uint32_t which) {
  return word.where == IN_FRAME || (takes_slots && word.where == IN_SLOT) ? word
                                                                          : spare(lowering, which);
}

static Word fetch(Lowering *lowering, JwOperand operand, bool takes_slots, uint32_t which) {
  Word word = word_of(lowering, operand), near = within_reach(lowering, word, takes_slots, which);
  copy(lowering, near, word);
  return near;
}

/* The next instruction, if nothing but that one can read what this one makes. */
static const JwInstruction *sole_follower(const Lowering *lowering) {
  const JwFinding *finding = &lowering->findings[lowering->at];
  return finding->is_read_once && !finding[1].is_target ? &lowering->program->code[lowering->at + 1]
                                                        : NULL;
}

/* The argument that is the only use of this instruction's result, or else `own`. */
static Word argument_or(const Lowering *lowering, Word own) {
  uint32_t argument = lowering->findings[lowering->at].argument;
  if (!argument)
    return own;
  lowering->is_filled[argument - 1] = true;
  return (Word){IN_FRAME, lowering->first_argument + argument - 1};
}

/* "Greater" is "less" the other way round, for values and for jumps. */
static JwInstruction without_greater(JwInstruction is) {
  bool is_greater = is.opcode == JW_OP_GREATER || is.opcode == JW_OP_GREATER_OR_EQUAL ||
                    is.opcode == JW_OP_JUMP_UNLESS_GREATER ||
                    is.opcode == JW_OP_JUMP_UNLESS_GREATER_OR_EQUAL;
  return is_greater ? (JwInstruction){is.opcode - (JW_OP_GREATER - JW_OP_LESS), is.a, is.c, is.b}
                    : is;
}

/* The one flow that gets to this instruction, or NULL. */
static const JwFinding *own_flow(const Lowering *lowering) {
  uint32_t flow = lowering->findings[lowering->at].flow;
  return flow && flow != JW_MANY_FLOWS ? &lowering->findings[flow - 1] : NULL;
}

static uint32_t ending_of(uint32_t jump, const JwFinding *flow) {
#define ENDING(name)             \
  case JW_OP_JUMP_UNLESS_##name: \
    return JW_OP_END_UNLESS_##name;
  switch (jump) { JW_COMMON_TESTS(ENDING) }
#undef ENDING
  return flow ? flow->ending : JW_OP_END;
}

/* `taken` is 1 + the index of this instruction, plus the steps that are taken on the way. */
static void add_jump(Lowering *lowering, JwInstruction jump, bool ends, uint32_t taken) {
  const JwFinding *flow = own_flow(lowering);
  if (ends && flow && flow->next_flow) {
    jump.a = flow->next_flow - 1;
    ends = false;
  }
  bool is_sure = jump.opcode == JW_OP_JUMP;
  if (is_sure && !ends && jump.a == lowering->at + 1 && jump.a == taken)
    return;
  Word b = is_sure ? (Word){0} : fetch(lowering, jump.b, true, SPARE_B);
  Word c = is_sure ? (Word){0} : fetch(lowering, jump.c, true, SPARE_C);
  add(lowering,
      JW_OP_CODE(ends ? ending_of(jump.opcode, flow) : jump.opcode, 0, b.where == IN_SLOT,
                 c.where == IN_SLOT),
      (lowering->routine->op_of[jump.a] - lowering->op_count) * (uint32_t)sizeof(JwOp), bytes(b),
      bytes(c), (int32_t)taken - (ends ? 0 : (int32_t)jump.a));
}

static void lower_jump(Lowering *lowering, JwInstruction jump) {
  const JwInstruction *code = lowering->program->code;
  uint32_t taken = lowering->at + 1;
  for (int i = 0; i < MOST_JUMPS_FOLLOWED && code[jump.a].opcode == JW_OP_JUMP; i++, taken++)
    jump.a = code[jump.a].a;
  bool ends = jw_ends_flow(&code[jump.a], &lowering->findings[lowering->at]);
  add_jump(lowering, jump, ends, taken + ends);
}

static bool is_zero(const JwProgram *program, JwOperand operand) {
  return JW_OPERAND_BANK(operand) == JW_BANK_CONSTANT &&
         !program->constants[JW_OPERAND_INDEX(operand)];
}

/* The jump that is taken unless the value is true, or with `is_reversed` unless it is false. If
 * there is none, its opcode is END. */
static JwInstruction jump_unless(JwInstruction value, bool is_reversed, JwOperand zero) {
  if (value.opcode == JW_OP_NOT)
    value = (JwInstruction){JW_OP_EQUAL, 0, value.b, zero};
  uint32_t test = value.opcode - JW_OP_EQUAL;
  /* The four tests are two pairs, and each is the opposite of its partner turned round. */
  if (test <= JW_OP_LESS_OR_EQUAL - JW_OP_EQUAL)
    return is_reversed ? (JwInstruction){JW_OP_JUMP_UNLESS_EQUAL + (test ^ 1), 0, value.c, value.b}
                       : (JwInstruction){JW_OP_JUMP_UNLESS_EQUAL + test, 0, value.b, value.c};
  if (is_reversed || (value.opcode != JW_OP_AND && value.opcode != JW_OP_OR))
    return (JwInstruction){JW_OP_END};
  return (JwInstruction){value.opcode == JW_OP_AND ? JW_OP_JUMP_UNLESS_AND : JW_OP_JUMP_UNLESS_OR,
                         0, value.b, value.c};
}

/* A value that is only tested for being true or false becomes one jump with its test. */
static bool lower_tested(Lowering *lowering, JwInstruction value) {
  const JwInstruction *next = sole_follower(lowering);
  if (!next ||
      (next->opcode != JW_OP_JUMP_UNLESS_EQUAL && next->opcode != JW_OP_JUMP_UNLESS_NOT_EQUAL) ||
      next->b != value.a || !is_zero(lowering->program, next->c))
    return false;
  JwInstruction jump = jump_unless(value, next->opcode == JW_OP_JUMP_UNLESS_EQUAL, next->c);
  if (jump.opcode == JW_OP_END)
    return false;
  jump.a = next->a;
  lowering->at++;
  lower_jump(lowering, jump);
  return true;
}

static bool is_common(uint32_t opcode) {
#define IS(name) opcode == JW_OP_##name ||
  return JW_COMMON_VALUES(IS) opcode == JW_OP_NOT;
#undef IS
}

/* Of two operands, the one that is not `known`. False if neither is. */
static bool find_other(const JwInstruction *instruction, JwOperand known, JwOperand *other) {
  *other = instruction->b == known ? instruction->c : instruction->b;
  return instruction->b == known || instruction->c == known;
}

/* If one op can do the work of `value` and of what follows it: gives that op and its D, moves on to
 * the last of them, and leaves the op's other operands in `value`. Otherwise it gives 0. */
static uint32_t take_several(Lowering *lowering, JwInstruction *value, JwOperand *d) {
  const JwInstruction *next = sole_follower(lowering);
  const JwFinding *found = &lowering->findings[lowering->at];
  if (!next)
    return 0;
  JwOperand least;
  if (value->opcode == JW_OP_NEGATE && next->opcode == JW_OP_LEAST && found[1].is_read_once &&
      !found[2].is_target && next[1].opcode == JW_OP_GREATEST &&
      find_other(&next[1], next->a, &least) && least == value->a) {
    *d = value->b;
    *value = (JwInstruction){JW_OP_LEAST, next[1].a, next->b, next->c};
    lowering->at += 2;
    return JW_OP_CLAMP_BACK;
  }
  bool adds = value->opcode == JW_OP_MULTIPLY && next->opcode == JW_OP_ADD;
  bool clamps = value->opcode == JW_OP_LEAST && next->opcode == JW_OP_GREATEST;
  if (!(adds || clamps) || !find_other(next, value->a, d))
    return 0;
  value->a = next->a;
  lowering->at++;
  return adds ? JW_OP_MULTIPLY_ADD : JW_OP_CLAMP;
}

static void lower_value(Lowering *lowering, JwInstruction value) {
  if (lower_tested(lowering, value))
    return;
  bool takes_slots = is_common(value.opcode);
  if (value.opcode == JW_OP_SUBTRACT && is_zero(lowering->program, value.b))
    value = (JwInstruction){JW_OP_NEGATE, value.a, value.c};
  JwOperand fourth = 0;
  uint32_t fused = take_several(lowering, &value, &fourth);
  Word b = fetch(lowering, value.b, takes_slots, SPARE_B);
  Word c = fetch(lowering, value.c, takes_slots, SPARE_C);
  Word d = fused ? fetch(lowering, fourth, true, SPARE_A) : (Word){0};
  const JwInstruction *next = sole_follower(lowering);
  bool is_copied = next && next->opcode == JW_OP_COPY && next->b == value.a;
  Word to = argument_or(lowering, word_of(lowering, is_copied ? next->a : value.a));
  Word a = within_reach(lowering, to, takes_slots, SPARE_A);
  if (fused)
    add(lowering,
        JW_OP_CODE(fused + (a.where == IN_SLOT), d.where == IN_SLOT, b.where == IN_SLOT,
                   c.where == IN_SLOT),
        bytes(a), bytes(b), bytes(c), (int32_t)bytes(d));
  else
    add_on_words(lowering, takes_slots ? value.opcode : JW_OP_RARE, a, b, c);
  copy(lowering, to, a);
  lowering->at += is_copied;
}

static void lower_call(Lowering *lowering, JwInstruction instruction) {
  const JwProgram *program = lowering->program;
  const JwCall *call = &program->calls[instruction.a];
  const JwFinding *finding = &lowering->findings[lowering->at];
  Word arguments = {IN_FRAME, lowering->first_argument + finding->first_argument};
  for (uint32_t i = 0; i < call->argument_count; i++) {
    JwOperand operand = program->arguments[instruction.b + i];
    if (JW_OPERAND_BANK(operand) == JW_BANK_CONSTANT)
      lowering->routine->frame->words[arguments.index + i] =
          program->constants[JW_OPERAND_INDEX(operand)];
    else if (!lowering->is_filled[finding->first_argument + i])
      copy(lowering, (Word){IN_FRAME, arguments.index + i}, word_of(lowering, operand));
  }
  Word results = call->result_count ? argument_or(lowering, (Word){IN_FRAME, instruction.c})
                                    : spare(lowering, SPARE_A);
  add(lowering, JW_OP_CODE(JW_OP_CALL, 0, 0, 0), bytes(arguments), bytes(results),
      call->result_count, (int32_t)lowering->at + 1);
  add_as_it_is(lowering, (JwOp){.run = call->run, .instruction = &program->code[lowering->at]});
}

static void lower_one(Lowering *lowering) {
  JwInstruction instruction = without_greater(lowering->program->code[lowering->at]);
  uint32_t code = JW_OP_CODE(instruction.opcode, 0, 0, 0);
  int32_t steps = (int32_t)lowering->at + 1;
  if (jw_ends_flow(&instruction, &lowering->findings[lowering->at])) {
    add_jump(lowering, (JwInstruction){JW_OP_JUMP}, true, lowering->at + 1);
  } else if (instruction.opcode == JW_OP_RETURN || instruction.opcode == JW_OP_WAIT) {
    JwOperand read = instruction.opcode == JW_OP_WAIT ? instruction.b : instruction.a;
    add(lowering, code, 0, bytes(fetch(lowering, read, false, SPARE_B)), 0, steps);
  } else if (instruction.opcode == JW_OP_KEEP_PLACE) {
    Word to = word_of(lowering, instruction.b), near = within_reach(lowering, to, false, SPARE_A);
    add(lowering, code, bytes(near), instruction.a, 0, steps);
    copy(lowering, to, near);
  } else if (instruction.opcode == JW_OP_CALL) {
    lower_call(lowering, instruction);
  } else if (instruction.opcode == JW_OP_COPY) {
    copy(lowering, word_of(lowering, instruction.a), word_of(lowering, instruction.b));
  } else if (jw_opcode_use(instruction.opcode, 0) == JW_USE_TARGET) {
    lower_jump(lowering, instruction);
  } else {
    lower_value(lowering, instruction);
  }
}

static void lower_all(Lowering *lowering) {
  lowering->op_count = 0;
  for (lowering->at = 0; lowering->at < lowering->program->code_count; lowering->at++) {
    uint32_t first = lowering->at, op = lowering->op_count;
    lower_one(lowering);
    while (first <= lowering->at)
      lowering->routine->op_of[first++] = op;
  }
  for (uint32_t opcode = JW_OP_NEXT_PASS; opcode < JW_OP_QUICK_COUNT; opcode++)
    add(lowering, JW_OP_CODE(opcode, 0, 0, 0), 0, 0, 0, 0);
}

bool jw_lower(JwRoutine *routine, const JwFinding *findings, uint32_t argument_count) {
  const JwProgram *program = routine->program;
  uint64_t first_argument = (uint64_t)program->register_count + program->constant_count;
  if (first_argument + argument_count > MOST_WORDS)
    return false;
  Lowering lowering = {routine,
                       program,
                       findings,
                       program->register_count,
                       (uint32_t)first_argument,
                       (uint32_t)first_argument + argument_count,
                       calloc((size_t)argument_count + 1, sizeof(bool)),
                       jw_op_handlers()};
  routine->frame_count = 1;
  routine->frame_words = lowering.first_spare + SPARE_COUNT;
  routine->frame = calloc(1, sizeof(JwFrame) + routine->frame_words * sizeof(JwNumber));
  routine->op_of = calloc((size_t)program->code_count + 1, sizeof *routine->op_of);
  if (lowering.is_filled && routine->frame && routine->op_of) {
    for (uint32_t i = 0; i < program->constant_count; i++)
      routine->frame->words[lowering.first_constant + i] = program->constants[i];
    lower_all(&lowering);
    routine->ops = lowering.op_count < MOST_OPS ? calloc(lowering.op_count, sizeof(JwOp)) : NULL;
    lower_all(&lowering);
    routine->endings =
        routine->ops ? &routine->ops[lowering.op_count - (JW_OP_QUICK_COUNT - JW_OP_NEXT_PASS)]
                     : NULL;
  }
  free(lowering.is_filled);
  return routine->ops != NULL;
}
