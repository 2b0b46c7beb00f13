#include "nodes/catalogue/comparison.h"

JW_COMPILE(compile_if) {
  jw_emit_jump(emitter, jw_emit_choice(emitter, "test")->jump_op, "false",
               jw_emit_field(emitter, "a"), jw_emit_field(emitter, "b"));
}

/* clang-format off */
JW_NODE(if_node, JW_NO_CALL,
  .name = "if", .label = N_("If"),
  .help = N_("Sends the flow one way if a test holds, and the other way if not."),
  .search_words = N_("when condition branch check decide else only"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_TEST_FIELDS),
  .outputs = JW_OUTPUTS(
    {"true", N_("True"), N_("The flow goes on from here if the test holds."), .is_flow = true},
    {"false", N_("False"), N_("The flow goes on from here if the test fails."), .is_flow = true}),
  .compile = compile_if, .compares_inputs = true);
/* clang-format on */

JW_CATEGORY(flow, &if_node);
