#include "nodes/catalogue/comparison.h"

/* The instruction that a choice names, applied to the inputs a and b. */
__attribute__((unused)) static inline void emit_chosen(JwEmitter *emitter, const char *setting) {
  JwOperand a = jw_emit_field(emitter, "a"), b = jw_emit_field(emitter, "b");
  JwOpcode opcode = jw_emit_choice(emitter, setting)->value_op;
  jw_emit_output(emitter, "result", jw_emit_value(emitter, opcode, a, b));
}

JW_COMPILE(compile_number) {
  jw_emit_output(emitter, "value", jw_emit_field(emitter, "value"));
}

JW_COMPILE(compile_math) {
  emit_chosen(emitter, "op");
}

JW_COMPILE(compile_compare) {
  emit_chosen(emitter, "test");
}

JW_COMPILE(compile_and_or) {
  emit_chosen(emitter, "mode");
}

JW_COMPILE(compile_not) {
  JwOpcode opcode = jw_emit_choice(emitter, "mode")->value_op;
  jw_emit_output(emitter, "result", jw_emit_value(emitter, opcode, jw_emit_field(emitter, "a"), 0));
}

JW_COMPILE(compile_clamp) {
  JwOperand value = jw_emit_field(emitter, "value");
  if (jw_emit_is_set(emitter, "max"))
    value = jw_emit_value(emitter, JW_OP_LEAST, value, jw_emit_field(emitter, "max"));
  if (jw_emit_is_set(emitter, "min"))
    value = jw_emit_value(emitter, JW_OP_GREATEST, value, jw_emit_field(emitter, "min"));
  jw_emit_output(emitter, "result", value);
}

/* clang-format off */
#define RESULT(help) JW_OUTPUTS({"result", N_("Result"), help})
#define TRUTH(name, label) \
  {name, label, N_("0 counts as false, and any other number as true."), JW_FIELD_INPUT}
#define MODE(op) \
  {"mode", N_("Mode"), \
   N_("Logical works on true and false. Bitwise works on each binary digit, as for sides."), \
   JW_FIELD_CHOICE, \
   .choices = JW_CHOICES({"logical", N_("logical"), JW_OP_##op}, \
                         {"bitwise", N_("bitwise"), JW_OP_BIT_##op, .keeps_sides = true})}

JW_NODE(number, JW_NO_CALL,
  .name = "number", .label = N_("Number"),
  .help = N_("Gives a fixed number, which can feed many nodes."),
  .search_words = N_("constant value amount"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS({"value", N_("Value"), N_("The number to give."), JW_FIELD_NUMBER}),
  .outputs = JW_OUTPUTS({"value", N_("Value"), N_("The number.")}),
  .compile = compile_number);

JW_NODE(math, JW_NO_CALL,
  .name = "math", .label = N_("Math"),
  .help = N_("Adds, subtracts, multiplies or divides two numbers."),
  .search_words = N_("maths sum plus minus times negative + - * /"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"a", N_("A"), N_("The first number."), JW_FIELD_INPUT},
    {"op", N_("Operation"), N_("What to do with A and B. Dividing by zero gives 0."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"add", N_("+ add"), JW_OP_ADD},
                           {"subtract", N_("− subtract"), JW_OP_SUBTRACT},
                           {"multiply", N_("× multiply"), JW_OP_MULTIPLY},
                           {"divide", N_("÷ divide"), JW_OP_DIVIDE})},
    {"b", N_("B"), N_("The second number."), JW_FIELD_INPUT}),
  .outputs = RESULT(N_("The answer, exact to six decimal places.")),
  .compile = compile_math);

JW_NODE(compare, JW_NO_CALL,
  .name = "compare", .label = N_("Compare"),
  .help = N_("Tests two numbers and gives the answer as 1 or 0."),
  .search_words = N_("same bigger smaller test = < >"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(JW_TEST_FIELDS),
  .outputs = RESULT(N_("1 if the test holds. Otherwise 0.")),
  .compile = compile_compare, .compares_inputs = true);

JW_NODE(and_node, JW_NO_CALL,
  .name = "and", .label = N_("AND"),
  .help = N_("Tells whether both of two things are true."),
  .search_words = N_("both all mask sides"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), TRUTH("b", N_("B")), MODE(AND)),
  .outputs = RESULT(N_("1 if both are true, else 0. Bitwise: the sides that are in both.")),
  .compile = compile_and_or);

JW_NODE(or_node, JW_NO_CALL,
  .name = "or", .label = N_("OR"),
  .help = N_("Tells whether at least one of two things is true."),
  .search_words = N_("either any"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), TRUTH("b", N_("B")), MODE(OR)),
  .outputs = RESULT(N_("1 if either is true, else 0. Bitwise: the sides that are in either.")),
  .compile = compile_and_or);

JW_NODE(not_node, JW_NO_CALL,
  .name = "not", .label = N_("NOT"),
  .help = N_("Turns true into false, and false into true."),
  .search_words = N_("opposite invert flip toggle"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(TRUTH("a", N_("A")), MODE(NOT)),
  .outputs = RESULT(N_("1 if A is 0, else 0. Bitwise: every binary digit flipped.")),
  .compile = compile_not);

JW_NODE(clamp, JW_NO_CALL,
  .name = "clamp", .label = N_("Clamp"),
  .help = N_("Keeps a number between a lowest and a highest value."),
  .search_words = N_("limit cap range minimum maximum top speed"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"value", N_("Value"), N_("The number to keep within the limits."), JW_FIELD_INPUT},
    {"min", N_("Min"), N_("The lowest that the result may be. Empty is no limit."),
     JW_FIELD_INPUT, .when_unset = N_("no limit")},
    {"max", N_("Max"), N_("The highest that the result may be. Empty is no limit."),
     JW_FIELD_INPUT, .when_unset = N_("no limit")}),
  .outputs = RESULT(N_("The value, or the limit that it went past.")),
  .compile = compile_clamp);
/* clang-format on */

JW_CATEGORY(number, &number, &math, &compare, &and_node, &or_node, &not_node, &clamp);
