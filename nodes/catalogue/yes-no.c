/* The palette's Tests: nodes that compare, or that combine yes and no. */
#include "nodes/catalogue/comparison.h"

JW_COMPILE(compile_compare) {
  jw_emit_chosen(emitter, "test");
}

JW_COMPILE(compile_and_or) {
  jw_emit_chosen(emitter, "mode");
}

JW_COMPILE(compile_not) {
  JwOpcode opcode = jw_emit_choice(emitter, "mode")->value_op;
  jw_emit_output(emitter, "result", jw_emit_value(emitter, opcode, jw_emit_field(emitter, "a"), 0));
}

/* clang-format off */
#define TRUTH(name, label) \
  {name, label, N_("0 counts as false, and any other number as true."), JW_FIELD_INPUT}
#define MODE(op) \
  {"mode", N_("Mode"), \
   N_("Whether each value is a yes or a no, or a set of sides: a sum of 1, 2, 4, 8 and so on."), \
   JW_FIELD_CHOICE, \
   .choices = JW_CHOICES({"logical", N_("yes or no"), JW_OP_##op}, \
                         {"bitwise", N_("sides"), JW_OP_BIT_##op, .keeps_sides = true})}

JW_NODE(compare, JW_NO_CALL,
  .name = "compare", .label = N_("Compare"),
  .reading = N_("?{?}"),
  .help = N_("Tests two values and gives the answer as 1 or 0."),
  .search_words = N_("same bigger smaller test = < >"),
  .category = JW_CATEGORY_TESTS,
  .fields = JW_FIELDS(JW_TEST_FIELDS),
  .outputs = JW_ANSWER(N_("1 if the test holds. Otherwise 0.")),
  .compile = compile_compare, .compares_inputs = true);

JW_NODE(and_node, JW_NO_CALL,
  .name = "and", .label = N_("AND"),
  .reading = N_("{mode:?^{?a} and {?b}|the sides that both {a} and {b} have}"),
  .help = N_("Tells whether both of two things are true."),
  .search_words = N_("both all mask sides bitwise"),
  .category = JW_CATEGORY_TESTS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), TRUTH("b", N_("B")), MODE(AND)),
  .outputs = JW_RESULT(N_("1 if both are true, else 0. For sides: those that are in both.")),
  .compile = compile_and_or);

JW_NODE(or_node, JW_NO_CALL,
  .name = "or", .label = N_("OR"),
  .reading = N_("{mode:?^{?a} or {?b}|the sides that {a} or {b} has}"),
  .help = N_("Tells whether at least one of two things is true."),
  .search_words = N_("either any bitwise"),
  .category = JW_CATEGORY_TESTS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), TRUTH("b", N_("B")), MODE(OR)),
  .outputs = JW_RESULT(N_("1 if either is true, else 0. For sides: those that are in either.")),
  .compile = compile_and_or);

JW_NODE(xor_node, JW_NO_CALL,
  .name = "xor", .label = N_("Just One"),
  .reading = N_("{mode:?^either {?a} or {?b}, but not both|the sides that only one of {a} and {b}"
                " has}"),
  .help = N_("Tells whether one of two things is true, but not both."),
  .search_words = N_("xor exclusive differ bitwise"),
  .category = JW_CATEGORY_TESTS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), TRUTH("b", N_("B")), MODE(XOR)),
  .outputs = JW_RESULT(N_("1 if just one is true, else 0. For sides: those in just one.")),
  .compile = compile_and_or);

JW_NODE(not_node, JW_NO_CALL,
  .name = "not", .label = N_("NOT"),
  .reading = N_("{mode:?{-a}|the sides that {a} lacks}"),
  .help = N_("Turns true into false, and false into true."),
  .search_words = N_("opposite invert flip toggle"),
  .category = JW_CATEGORY_TESTS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), MODE(NOT)),
  .outputs = JW_RESULT(N_("1 if A is 0, else 0. For sides: all those that A lacks.")),
  .compile = compile_not);
/* clang-format on */

JW_CATEGORY(test, &compare, &and_node, &or_node, &xor_node, &not_node);
