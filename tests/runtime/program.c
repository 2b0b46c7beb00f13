#include "runtime/core/program.h"
#include "tests/support/expect.h"

#define REGISTER(index) JW_OPERAND(JW_BANK_REGISTER, index)
#define SLOT(index) JW_OPERAND(JW_BANK_SLOT, index)
#define CONSTANT(index) JW_OPERAND(JW_BANK_CONSTANT, index)

enum { SLOTS = 3, REGISTERS = 10, CONSTANTS = 2, ARGUMENTS = 3, LENGTH = 3 };

typedef struct {
  JwInstruction code[LENGTH];
  uint32_t site_of[LENGTH];
  JwOperand arguments[ARGUMENTS];
  JwFlow flow;
  JwProgram program;
} Sample;

enum { GAME_SLOTS = 5 };
#define GAME(index) JW_OPERAND(JW_BANK_GAME, index)

/* A sound program of three ENDs, with one call of two arguments and two results. */
static void sample_init(Sample *sample) {
  static const JwNumber constants[CONSTANTS] = {0};
  static const JwCall call = {"call", NULL, 2, 2};
  static const JwSite site = {1, "Node"};
  *sample = (Sample){.flow = {0, 1}};
  sample->program = (JwProgram){.code_count = LENGTH,
                                .site_count = 1,
                                .constant_count = CONSTANTS,
                                .call_count = 1,
                                .argument_count = ARGUMENTS,
                                .register_count = REGISTERS,
                                .kept_register_count = JW_TRIGGER_REGISTERS,
                                .code = sample->code,
                                .site_of = sample->site_of,
                                .sites = &site,
                                .constants = constants,
                                .calls = &call,
                                .arguments = sample->arguments,
                                .events[JW_EVENT_COLLIDED] = {1, &sample->flow}};
}

static bool accepts(uint32_t opcode, uint32_t a, uint32_t b, uint32_t c) {
  Sample sample;
  sample_init(&sample);
  sample.code[1] = (JwInstruction){opcode, a, b, c};
  return jw_program_verify(&sample.program, SLOTS, GAME_SLOTS);
}

static void expect_edge(Sample *sample, uint32_t *word, uint32_t sound, uint32_t unsound) {
  *word = unsound;
  g_assert_false(jw_program_verify(&sample->program, SLOTS, GAME_SLOTS));
  *word = sound;
  g_assert_true(jw_program_verify(&sample->program, SLOTS, GAME_SLOTS));
}

static void test_operands_stay_within_their_banks(void) {
  const JwOperand last[] = {REGISTER(REGISTERS - 1), SLOT(SLOTS - 1), CONSTANT(CONSTANTS - 1),
                            GAME(GAME_SLOTS - 1)};
  const JwOperand past[] = {REGISTER(REGISTERS), SLOT(SLOTS), CONSTANT(CONSTANTS),
                            GAME(GAME_SLOTS)};
  FOR_EACH_ROW (i, last)
    g_assert_true(accepts(JW_OP_ADD, SLOT(SLOTS - 1), last[i], last[i]));
  FOR_EACH_ROW (i, past) {
    g_assert_false(accepts(JW_OP_ADD, past[i], 0, 0));
    g_assert_false(accepts(JW_OP_ADD, 0, past[i], 0));
    g_assert_false(accepts(JW_OP_ADD, 0, 0, past[i]));
  }
}

static void test_constants_are_not_written(void) {
  g_assert_false(accepts(JW_OP_COPY, CONSTANT(0), 0, 0));
}

static void test_jumps_go_forward_within_the_code(void) {
  for (uint32_t target = 0; target <= LENGTH; target++) {
    g_assert_cmpint(accepts(JW_OP_JUMP, target, 0, 0), ==, target == 2);
    g_assert_cmpint(accepts(JW_OP_JUMP_UNLESS_LESS, target, 0, 0), ==, target == 2);
  }
}

static void test_a_place_is_anywhere_within_the_code(void) {
  for (uint32_t place = 0; place <= LENGTH; place++) {
    g_assert_cmpint(accepts(JW_OP_WAIT, place, 0, 0), ==, place < LENGTH);
    g_assert_cmpint(accepts(JW_OP_KEEP_PLACE, place, 0, 0), ==, place < LENGTH);
  }
  g_assert_false(accepts(JW_OP_KEEP_PLACE, 0, CONSTANT(0), 0));
}

static void test_a_call_has_room_for_its_arguments_and_results(void) {
  g_assert_true(accepts(JW_OP_CALL, 0, ARGUMENTS - 2, REGISTERS - 2));
  g_assert_false(accepts(JW_OP_CALL, 1, 0, 0));
  g_assert_false(accepts(JW_OP_CALL, 0, ARGUMENTS - 1, 0));
  g_assert_false(accepts(JW_OP_CALL, 0, 0, REGISTERS - 1));
  g_assert_false(accepts(JW_OP_CALL, 0, UINT32_MAX, 0));
  g_assert_false(accepts(JW_OP_CALL, 0, 0, UINT32_MAX));
}

static void test_unknown_opcodes_and_stray_fields_are_refused(void) {
  g_assert_true(accepts(JW_OP_COUNT - 1, 0, 0, 0));
  g_assert_false(accepts(JW_OP_COUNT, 0, 0, 0));
  g_assert_false(accepts(JW_OP_END, 0, 0, 1));
}

static void test_tables_are_checked(void) {
  Sample sample;
  sample_init(&sample);
  expect_edge(&sample, &sample.code[LENGTH - 1].opcode, JW_OP_END, JW_OP_COPY);
  expect_edge(&sample, &sample.site_of[2], 0, 1);
  expect_edge(&sample, &sample.arguments[2], SLOT(SLOTS - 1), SLOT(SLOTS));
  expect_edge(&sample, &sample.flow.entry, LENGTH - 1, LENGTH);
  expect_edge(&sample, &sample.flow.period, 1, 0);
  expect_edge(&sample, &sample.program.register_count, JW_TRIGGER_REGISTERS,
              JW_TRIGGER_REGISTERS - 1);
  expect_edge(&sample, &sample.program.register_count, 4000000, 4000001);
  expect_edge(&sample, &sample.program.kept_register_count, 4000000, 4000001);
  expect_edge(&sample, &sample.program.kept_register_count, JW_TRIGGER_REGISTERS,
              JW_TRIGGER_REGISTERS - 1);
  expect_edge(&sample, &sample.program.memory_count, LENGTH, LENGTH + 1);
  expect_edge(&sample, &sample.arguments[2], SLOT(SLOTS + LENGTH - 1), SLOT(SLOTS + LENGTH));
}

static void test_the_limit_on_instructions(void) {
  Sample sample;
  sample_init(&sample);
  g_autofree JwInstruction *code = g_new0(JwInstruction, 4000001);
  g_autofree uint32_t *site_of = g_new0(uint32_t, 4000001);
  sample.program.code = code;
  sample.program.site_of = site_of;
  expect_edge(&sample, &sample.program.code_count, 4000000, 4000001);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("program", operands_stay_within_their_banks);
  ADD_TEST("program", constants_are_not_written);
  ADD_TEST("program", jumps_go_forward_within_the_code);
  ADD_TEST("program", a_place_is_anywhere_within_the_code);
  ADD_TEST("program", a_call_has_room_for_its_arguments_and_results);
  ADD_TEST("program", unknown_opcodes_and_stray_fields_are_refused);
  ADD_TEST("program", tables_are_checked);
  ADD_TEST("program", the_limit_on_instructions);
  return g_test_run();
}
