/* The loop that runs ops. Each op ends with a jump of its own to the next, which a processor
 * foresees far better than the one jump of a switch. GCC and clang both have labels as values.
 *
 * The steps taken so far are the game's, plus `uncounted`, plus the index of the instruction. So
 * only a jump has anything to count. */
#include "runtime/core/logic/machine.h"

#define WORD_IN(words, offset) (*(JwNumber *)((char *)(words) + (offset)))
#define WORD(is_slot, offset) WORD_IN((is_slot) ? self->slots : frame, offset)
#define GAME_WORD(offset) WORD_IN(jw_game_owner(game)->slots, offset)
#define ROUTINE (&game->routines[self->type])
#define INSTRUCTION (&ROUTINE->program->code[op->steps - 1])
/* The empty statements keep GCC from working out addresses early, which costs an instruction. */
#define SETTLE(value) __asm__("" : "+r"(value))
#define GO_TO(next)     \
  do {                  \
    op = (next);        \
    SETTLE(op);         \
    goto * op->handler; \
  } while (0)

#define END_FLOW()          \
  do {                      \
    uncounted += op->steps; \
    GO_TO(start->ending);   \
  } while (0)

#define BEGIN_PASS()        \
  do {                      \
    uncounted -= start->at; \
    op = start->op;         \
    start = start->last;    \
    GO_TO(op);              \
  } while (0)

#define JUMP()                                                \
  do {                                                        \
    uncounted += op->steps;                                   \
    GO_TO((const JwOp *)((const char *)op + (int32_t)op->a)); \
  } while (0)

/* clang-format off */
#define EITHER_B(X, name, a, c) X(name, a, 0, c) X(name, a, 1, c)
#define ANY_READS(X, name, a) EITHER_B(X, name, a, 0) EITHER_B(X, name, a, 1)
#define OF_ONE(X, name) EITHER_B(X, name, 0, 0) EITHER_B(X, name, 1, 0)
#define OF_TWO(X, name) ANY_READS(X, name, 0) ANY_READS(X, name, 1)

#define ENTRY(name, a, b, c) [JW_OP_CODE(JW_OP_##name, a, b, c)] = &&name##_##a##b##c,
#define VALUE_ENTRIES(name) OF_TWO(ENTRY, name)
#define TEST_ENTRIES(name) \
  ANY_READS(ENTRY, JUMP_UNLESS_##name, 0) ANY_READS(ENTRY, END_UNLESS_##name, 0)
#define PAIR_ENTRIES(name) OF_TWO(ENTRY, name) OF_TWO(ENTRY, name##_TO_SLOT)
#define ONE_ENTRY(name) [JW_OP_CODE(JW_OP_##name, 0, 0, 0)] = &&on_##name,

#define VALUE(name, a_is, b_is, c_is) \
  name##_##a_is##b_is##c_is: \
    result = jw_result_##name(WORD(b_is, op->b), WORD(c_is, op->c)); \
    SETTLE(op); \
    WORD(a_is, op->a) = result; \
    GO_TO(op + 1);
#define TEST(name, a_is, b_is, c_is) \
  JUMP_UNLESS_##name##_0##b_is##c_is: \
    if (jw_result_JUMP_UNLESS_##name(WORD(b_is, op->b), WORD(c_is, op->c))) \
      JUMP(); \
    GO_TO(op + 1); \
  END_UNLESS_##name##_0##b_is##c_is: \
    if (jw_result_JUMP_UNLESS_##name(WORD(b_is, op->b), WORD(c_is, op->c))) \
      END_FLOW(); \
    GO_TO(op + 1);
#define PAIR(label, first, second, a_is, d_is, b_is, c_is) \
  label##_##d_is##b_is##c_is: \
    result = jw_result_##first(WORD(b_is, op->b), WORD(c_is, op->c)); \
    result = jw_result_##second(result, WORD(d_is, op->d)); \
    SETTLE(op); \
    WORD(a_is, op->a) = result; \
    GO_TO(op + 1);
#define MULTIPLY_ADDS(name, ...) \
  PAIR(name, MULTIPLY, ADD, 0, __VA_ARGS__) PAIR(name##_TO_SLOT, MULTIPLY, ADD, 1, __VA_ARGS__)
#define CLAMPS(name, ...) \
  PAIR(name, LEAST, GREATEST, 0, __VA_ARGS__) PAIR(name##_TO_SLOT, LEAST, GREATEST, 1, __VA_ARGS__)
#define CLAMPS_BACK(name, ...) \
  PAIR(name, LEAST, NO_LESS_THAN_MINUS, 0, __VA_ARGS__) \
  PAIR(name##_TO_SLOT, LEAST, NO_LESS_THAN_MINUS, 1, __VA_ARGS__)
#define VALUES(name) OF_TWO(VALUE, name)
#define TESTS(name) ANY_READS(TEST, name, 0)

/* clang-format on */

static JwObject *const nobody = NULL;
const JwTurns jw_no_turns = {.queue = &nobody};

static inline JwNumber jw_result_JUMP_UNLESS_AND(JwNumber b, JwNumber c) {
  return !b | !c;
}

static inline JwNumber jw_result_JUMP_UNLESS_OR(JwNumber b, JwNumber c) {
  return !(b | c);
}

static inline JwNumber jw_result_NEGATE(JwNumber b, JwNumber c) {
  return -b;
}

static inline JwNumber jw_result_NO_LESS_THAN_MINUS(JwNumber b, JwNumber c) {
  return jw_greatest(b, -c);
}

static inline void make_call(JwCallContext *context, JwNumber *frame, const JwOp *op) {
  volatile JwNumber *results = &WORD_IN(frame, op->b); /* There are too few for memset to pay. */
  results[0] = 0;
  for (uint32_t i = 1; __builtin_expect(i < op->c, false); i++)
    results[i] = 0;
  context->arguments = &WORD_IN(frame, op->a);
  context->results = &WORD_IN(frame, op->b);
  context->instruction = op[1].instruction;
  op[1].run(context);
}

/* The next object, if it is of the same type and its turn is nothing but its flows. */
static inline JwObject *next_alike(const JwGame *game, JwTurns *turns, const JwObject *self) {
  const JwPool *all = &game->state.pools[JW_POOL_TURNS];
  if (turns->next_turn >= all->count)
    return NULL;
  JwObject *next = game->state.objects[all->words[turns->next_turn]];
  if (__builtin_expect(!jw_turn_is_like(next, self), false))
    return NULL;
  turns->next_turn++;
  return turns->machine.call.self = next;
}

/* With no game it gives its handlers, whose addresses only this function can take. For the same
 * reason they cannot be shared among several functions. */
/* NOLINTNEXTLINE(readability-function-size) */
__attribute__((noinline)) static const void *run(JwGame *game, JwObject *self, JwNumber *frame,
                                                 const JwStart *start, JwTurns *turns) {
  /* clang-format off */
  static const void *const handlers[JW_OP_CODE(JW_OP_QUICK_COUNT, 0, 0, 0)] = {
    JW_COMMON_VALUES(VALUE_ENTRIES) JW_COMMON_TESTS(TEST_ENTRIES)
    OF_ONE(ENTRY, COPY) OF_ONE(ENTRY, NOT) OF_ONE(ENTRY, NEGATE)
    PAIR_ENTRIES(MULTIPLY_ADD) PAIR_ENTRIES(CLAMP) PAIR_ENTRIES(CLAMP_BACK)
    ONE_ENTRY(END) ONE_ENTRY(RETURN) ONE_ENTRY(KEEP_PLACE) ONE_ENTRY(WAIT) ONE_ENTRY(JUMP)
    ONE_ENTRY(CALL) ONE_ENTRY(LOAD_GAME) ONE_ENTRY(STORE_GAME) ONE_ENTRY(RARE)
    ONE_ENTRY(NEXT_PASS) ONE_ENTRY(NEXT_TURN) ONE_ENTRY(NEXT_PLAIN_TURN)
  };
  if (!game)
    return handlers;
  int64_t uncounted = 0;
  const JwOp *op;
  JwNumber result;
  /* These are copied so that the next turn need not wait for one load after another. */
  const JwOp *const first_op = start->op;
  const JwStart *const first_last = start->last;
  const int64_t first_at = start->at;
  JwObject *const *queue = turns->queue;
  BEGIN_PASS();

  JW_COMMON_VALUES(VALUES)
  JW_COMMON_TESTS(TESTS)
  OF_ONE(VALUE, COPY)
  OF_ONE(VALUE, NOT)
  OF_ONE(VALUE, NEGATE)
  OF_TWO(MULTIPLY_ADDS, MULTIPLY_ADD)
  OF_TWO(CLAMPS, CLAMP)
  OF_TWO(CLAMPS_BACK, CLAMP_BACK)
  /* clang-format on */
on_RARE:
  WORD(0, op->a) = jw_work_out(game, self, INSTRUCTION, WORD(0, op->b), WORD(0, op->c));
  GO_TO(op + 1);
on_LOAD_GAME:
  WORD(0, op->a) = GAME_WORD(op->b);
  GO_TO(op + 1);
on_STORE_GAME:
  GAME_WORD(op->a) = WORD(0, op->b);
  GO_TO(op + 1);
on_KEEP_PLACE:
  WORD(0, op->a) = op->b;
  GO_TO(op + 1);
on_JUMP:
  JUMP();
on_CALL:
  game->steps += (uint64_t)(uncounted + op->steps + JW_STEPS_IN_CALL);
  make_call(&game->running->call, frame, op);
  uncounted = -(int64_t)op->steps;
  GO_TO(op + 2);
on_RETURN:
  game->steps += (uint64_t)(uncounted + op->steps);
  uncounted = 0;
  if (!jw_machine_may_return(game->running, WORD(0, op->b)))
    GO_TO(start->ending);
  uncounted = -WORD(0, op->b);
  GO_TO(&ROUTINE->ops[ROUTINE->op_of[-uncounted]]);
on_WAIT:
  jw_machine_wait(game->running, INSTRUCTION, WORD(0, op->b));
on_END:
  END_FLOW();

on_NEXT_PLAIN_TURN:
  uncounted += op->steps;
  if (__builtin_expect(!(self = *queue++), false)) {
    game->steps += (uint64_t)uncounted;
    return start + 1;
  }
  start = first_last;
  uncounted -= first_at;
  GO_TO(first_op);
on_NEXT_TURN:
  game->steps += (uint64_t)(uncounted + op->steps);
  if (__builtin_expect(game->steps >= turns->last_step || !(self = next_alike(game, turns, self)),
                       false))
    return start + 1;
  start = turns->first;
  goto begin_pass;
on_NEXT_PASS:
  game->steps += (uint64_t)(uncounted + op->steps);
  start++;
  if (game->steps >= turns->last_step || self->flags & JW_OBJECT_IS_GONE)
    return start;
begin_pass:
  if (__builtin_expect(start->registers != 0, false))
    jw_fill_registers(frame, ROUTINE->program, start->registers, NULL, 0);
  if (!start->is_plain) {
    turns->machine.start = start;
    turns->machine.first_step = game->steps;
    turns->machine.outermost_loop = 0;
  }
  uncounted = 0;
  BEGIN_PASS();
}

const JwStart *jw_run_ops(JwGame *game, JwObject *self, JwNumber *frame, const JwStart *start,
                          JwTurns *turns) {
  return run(game, self, frame, start, turns ? turns : (JwTurns *)&jw_no_turns);
}

const void *const *jw_op_handlers(void) {
  return run(NULL, NULL, NULL, NULL, NULL);
}
