#include "nodes/catalogue/node.h"

JW_COMPILE(compile_get) {
  jw_emit_output(emitter, "value", jw_emit_field(emitter, "variable"));
}

JW_COMPILE(compile_set) {
  JwOperand variable = jw_emit_field(emitter, "variable");
  jw_emit(emitter, JW_OP_COPY, variable, jw_emit_field(emitter, "value"), 0);
}

JW_COMPILE(compile_change) {
  JwOperand variable = jw_emit_field(emitter, "variable");
  jw_emit(emitter, JW_OP_ADD, variable, variable, jw_emit_field(emitter, "by"));
}

/* clang-format off */
#define VARIABLE(variable_type) \
  {"variable", N_("Variable"), N_("One of this logic's own variables, or one of the game's."), \
   JW_FIELD_VARIABLE, .type = (variable_type)}

JW_NODE(get_variable, JW_NO_CALL,
  .name = "get-variable", .label = N_("Get Variable"),
  .reading = N_("{variable}"),
  .help = N_("Gives what a variable holds."),
  .search_words = N_("read value recall"),
  .category = JW_CATEGORY_VARIABLES,
  .fields = JW_FIELDS(VARIABLE(JW_VALUE_SHARED)),
  .outputs = JW_OUTPUTS(
    {"value", N_("Value"), N_("What the variable holds now."), .type = JW_VALUE_SHARED}),
  .compile = compile_get);

JW_NODE(set_variable, JW_NO_CALL,
  .name = "set-variable", .label = N_("Set Variable"),
  .reading = N_("Set {variable} to {value}"),
  .help = N_("Puts a value in a variable, in place of what it held."),
  .search_words = N_("store remember assign write reset"),
  .category = JW_CATEGORY_VARIABLES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, VARIABLE(JW_VALUE_SHARED),
    {"value", N_("Value"), N_("What to put in the variable."), JW_FIELD_INPUT,
     .type = JW_VALUE_SHARED}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_set);

JW_NODE(change_variable, JW_NO_CALL,
  .name = "change-variable", .label = N_("Change Variable"),
  .reading = N_("Add {by} to {variable}"),
  .help = N_("Adds a number to a variable."),
  .search_words = N_("increase decrease count score gravity add"),
  .category = JW_CATEGORY_VARIABLES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, VARIABLE(JW_VALUE_NUMBER),
    {"by", N_("By"), N_("How much to add. A number below 0 takes away."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_change);
/* clang-format on */

JW_CATEGORY(variable, &get_variable, &set_variable, &change_variable);
