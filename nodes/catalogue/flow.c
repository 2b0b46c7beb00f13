#include "nodes/catalogue/comparison.h"
#include "nodes/catalogue/loop.h"

JW_COMPILE(compile_if) {
  jw_emit_jump(emitter, jw_emit_choice(emitter, "test")->jump_op, "false",
               jw_emit_field(emitter, "a"), jw_emit_field(emitter, "b"));
}

JW_COMPILE(compile_switch) {
  for (const char *const *name = (const char *[]){"a", "b", "c", "d", NULL}; *name; name++)
    jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, *name, jw_emit_field(emitter, "value"),
                 jw_emit_field(emitter, *name));
  jw_emit_jump(emitter, JW_OP_JUMP, "other", 0, 0);
}

JW_COMPILE(compile_once) {
  JwOperand done = jw_emit_memory(emitter);
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_EQUAL, "later", done, jw_emit_constant(emitter, 0));
  jw_emit(emitter, JW_OP_COPY, done, jw_emit_constant(emitter, JW_ONE), 0);
}

JW_COMPILE(compile_store) {
  jw_emit_output(emitter, "value", jw_emit_field(emitter, "value"));
}

JW_COMPILE(compile_sequence) {
  const char *const steps[] = {"first", "second", "third"};
  jw_emit(emitter, JW_OP_COPY, jw_emit_own_register(emitter, OUTER_END), JW_AT_END, 0);
  for (int step = 0; step < 3; step++) {
    jw_emit_to_label(emitter, JW_OP_KEEP_PLACE, step, JW_AT_END, 0);
    jw_emit_jump(emitter, JW_OP_JUMP, steps[step], 0, 0);
    jw_emit_label(emitter, step);
  }
  jw_emit(emitter, JW_OP_COPY, JW_AT_END, jw_emit_own_register(emitter, OUTER_END), 0);
  jw_emit_jump(emitter, JW_OP_JUMP, "fourth", 0, 0);
}

JW_COMPILE(compile_repeat) {
  JwOperand times = jw_emit_own_register(emitter, TIMES);
  jw_emit(emitter, JW_OP_COPY, times, jw_emit_field(emitter, "times"), 0);
  begin_loop(emitter);
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_LESS_OR_EQUAL, DONE,
                   jw_emit_own_register(emitter, NEXT_COUNT), times);
  end_loop(emitter);
}

JW_COMPILE(compile_while) {
  jw_emit_to_label(emitter, jw_emit_choice(emitter, "test")->jump_op, DONE,
                   jw_emit_field(emitter, "a"), jw_emit_field(emitter, "b"));
  end_loop(emitter);
}

JW_COMPILE(compile_break) {
  jw_emit(emitter, JW_OP_RETURN, JW_AT_BREAK, 0, 0);
}

/* clang-format off */
JW_NODE(if_node, JW_NO_CALL,
  .name = "if", .label = N_("If"),
  .reading = N_("; true=If {?}; false=[{>true}Otherwise|Unless {?}]"),
  .help = N_("Sends the flow one way if a test holds, and the other way if not."),
  .search_words = N_("when condition branch check decide else only"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_TEST_FIELDS),
  .outputs = JW_OUTPUTS(
    {"true", N_("True"), N_("The flow goes on from here if the test holds."), .is_flow = true},
    {"false", N_("False"), N_("The flow goes on from here if the test fails."), .is_flow = true}),
  .compile = compile_if, .compares_inputs = true);

#define CASE(name, label, number) \
  {name, label, N_("Something that the value may be."), JW_FIELD_INPUT, (number) * JW_ONE, \
   .type = JW_VALUE_SHARED}
#define WHEN_CASE(name, label) \
  {name, label, N_("The flow goes on from here if this is the first to match."), \
   .is_flow = true}

JW_NODE(switch_node, JW_NO_CALL,
  .name = "switch", .label = N_("Switch"),
  .reading = N_("Look at {value}; a=If it is {a}; b=If it is {b}; c=If it is {c}; d=If it is "
                "{d}; other=If it is anything else"),
  .help = N_("Sends the flow one of several ways, by which number or text a value is."),
  .search_words = N_("case choose state mode which branch"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"value", N_("Value"), N_("The value to look for."), JW_FIELD_INPUT, .type = JW_VALUE_SHARED},
    CASE("a", N_("A"), 1), CASE("b", N_("B"), 2), CASE("c", N_("C"), 3), CASE("d", N_("D"), 4)),
  .outputs = JW_OUTPUTS(
    WHEN_CASE("a", N_("Is A")), WHEN_CASE("b", N_("Is B")), WHEN_CASE("c", N_("Is C")),
    WHEN_CASE("d", N_("Is D")),
    {"other", N_("Other"), N_("The flow goes on from here if none matches, as to another Switch."),
     .is_flow = true}),
  .compile = compile_switch);

#define STEP(name, label) \
  {name, label, N_("Runs when those above it have finished, waits and all."), .is_flow = true}

JW_NODE(sequence, JW_NO_CALL,
  .name = "sequence", .label = N_("Sequence"),
  .reading = N_("; first=First; second=Then; third=Then; fourth=Then"),
  .help = N_("Runs several chains of actions, one after another."),
  .search_words = N_("then order steps split also several"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN),
  .outputs = JW_OUTPUTS(
    {"first", N_("First"), N_("Runs at once."), .is_flow = true},
    STEP("second", N_("Second")), STEP("third", N_("Third")), STEP("fourth", N_("Fourth"))),
  .compile = compile_sequence, .own_registers = 1, .nests = true);

#define LOOP_OUTPUTS JW_OUTPUTS(JW_EACH_OUTPUT, JW_COUNT_AND_DONE_OUTPUTS)

JW_NODE(repeat, JW_NO_CALL,
  .name = "repeat", .label = N_("Repeat"),
  .reading = N_("; each=Repeat {times} {#times:time|times}; count=the number of this turn"),
  .help = N_("Runs some actions a number of times, all in one frame unless they wait."),
  .search_words = N_("loop for again many count"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"times", N_("Times"), N_("How many times. It is read once, and a fraction is dropped."),
     JW_FIELD_INPUT, 3 * JW_ONE}),
  .outputs = LOOP_OUTPUTS,
  .compile = compile_repeat, .own_registers = LOOP_REGISTERS, .nests = true);

JW_NODE(while_node, JW_NO_CALL,
  .name = "while", .label = N_("While"),
  .reading = N_("; each=For as long as {?}; count=the number of this turn"),
  .help = N_("Runs some actions again and again, for as long as a test holds."),
  .search_words = N_("loop until again keep"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_TEST_FIELDS),
  .outputs = LOOP_OUTPUTS,
  .compile_before_inputs = begin_loop, .compile = compile_while, .own_registers = LOOP_REGISTERS,
  .nests = true, .compares_inputs = true);

JW_NODE(break_node, JW_NO_CALL,
  .name = "break", .label = N_("Stop Repeating"),
  .reading = N_("Leave the loop"),
  .help = N_("Leaves the loop that it is in, by that loop's Done. Outside one it ends the flow."),
  .search_words = N_("break exit leave end loop early"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN),
  .compile = compile_break, .nests = true);

JW_NODE(once, JW_NO_CALL,
  .name = "once", .label = N_("Once"),
  .reading = N_("; first=The first time; later=[{>first}Every later time|Every time but the "
                "first]"),
  .help = N_("Sends the flow one way the first time, and another way ever after."),
  .search_words = N_("only first time single"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN),
  .outputs = JW_OUTPUTS(
    {"first", N_("First"), N_("The flow goes on from here once in each object."), .is_flow = true},
    {"later", N_("Later"), N_("The flow goes on from here every other time."), .is_flow = true}),
  .compile = compile_once, .has_memory = true);

JW_NODE(store_value, JW_NO_CALL,
  .name = "store-value", .label = N_("Store Value"),
  .reading = N_("Keep {value} for later; value=the value that was kept"),
  .help = N_("Keeps a value as it is now for the rest of the flow, whatever changes."),
  .search_words = N_("freeze remember hold temporary before"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"value", N_("Value"), N_("The value to keep."), JW_FIELD_INPUT, .type = JW_VALUE_SHARED}),
  .outputs = JW_OUTPUTS(
    JW_NEXT, {"value", N_("Kept"), N_("What the value was when this node ran. Until then, 0."),
              .type = JW_VALUE_SHARED}),
  .compile = compile_store);
/* clang-format on */

JW_CATEGORY(flow, &if_node, &switch_node, &sequence, &repeat, &while_node, &break_node, &once,
            &store_value);
