/* These nodes have no behaviour of their own. nodes/compiler/reuse gives them their ports, and puts
 * other nodes in their place before a graph is compiled. */
#include "nodes/catalogue/reuse.h"

JW_COMPILE(compile_input) {
  jw_emit_output(emitter, "value", jw_emit_field(emitter, "default"));
}

/* clang-format off */
#define NAME(fallback) \
  {"name", N_("Name"), N_("What the port is called on each node that uses this subgraph."), \
   JW_FIELD_TEXT, .text = (fallback)}
#define HELP \
  {"help", N_("Help"), N_("A line that is shown when the pointer rests on the port."), \
   JW_FIELD_TEXT}
#define ORDER \
  {"order", N_("Order"), N_("A port with a lower order is higher on the node."), JW_FIELD_NUMBER}
#define KIND_CHOICE(name, label, ...) {name, label},
#define KIND \
  {"kind", N_("Kind"), N_("What sort of value the port carries."), JW_FIELD_CHOICE, \
   .choices = (const JwChoice[]){JW_PORT_KINDS(KIND_CHOICE) {0}}}

JW_NODE(formula, JW_NO_CALL,
  .name = "formula", .label = N_("Formula"),
  .reading = N_("^{formula}[ (where {*})]"),
  .help = N_("Works out a sum that you type, such as x + speed * 2. Its names become ports."),
  .search_words = N_("expression equation calculate maths sum type"),
  .category = JW_CATEGORY_NUMBERS,
  .fields = JW_FIELDS(
    {"formula", N_("Formula"),
     N_("A name with no wire reads the variable of that name. x and y are the position."),
     JW_FIELD_TEXT}),
  .outputs = JW_RESULT(N_("The answer. A test gives 1 or 0.")));

JW_NODE(subgraph, JW_NO_CALL,
  .name = "subgraph", .label = N_("Subgraph"),
  .reading = N_("Do {subgraph}[ with {*}]"),
  .help = N_("Stands for all the nodes of a subgraph, which any logic can share."),
  .search_words = N_("function macro reuse shared call group custom"),
  .category = JW_CATEGORY_REUSE,
  .fields = JW_FIELDS(
    {"subgraph", N_("Subgraph"), N_("Which subgraph. Its ports become this node's."),
     JW_FIELD_NUMBER, .type = JW_VALUE_TEXT, .names = JW_NAMES_SUBGRAPH}));

JW_NODE(flow_in, JW_NO_CALL,
  .name = "flow-in", .label = N_("Flow In"),
  .reading = N_("When the flow comes in by “{name}”"),
  .help = N_("Brings the flow into a subgraph from the logic that uses it."),
  .search_words = N_("subgraph port entry start begin run"),
  .category = JW_CATEGORY_REUSE, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_COUNT,
  .fields = JW_FIELDS(NAME("Run"), HELP, ORDER),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(flow_out, JW_NO_CALL,
  .name = "flow-out", .label = N_("Flow Out"),
  .reading = N_("Leave by “{name}”"),
  .help = N_("Hands the flow back from a subgraph to the logic that uses it."),
  .search_words = N_("subgraph port exit return finish next"),
  .category = JW_CATEGORY_REUSE, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, NAME("Next"), HELP, ORDER));

JW_NODE(input, JW_NO_CALL,
  .name = "input", .label = N_("Input"),
  .reading = N_("the input “{name}”"),
  .help = N_("Brings a value into a subgraph from the logic that uses it."),
  .search_words = N_("subgraph port parameter argument"),
  .category = JW_CATEGORY_REUSE,
  .fields = JW_FIELDS(
    NAME("Value"), KIND,
    {"default", N_("Usually"),
     N_("The value where nothing is wired to the port or typed in it."),
     JW_FIELD_INPUT},
    HELP, ORDER),
  .outputs = JW_OUTPUTS({"value", N_("Value"), N_("What the port is given, as it is now.")}),
  .compile = compile_input);

JW_NODE(output, JW_NO_CALL,
  .name = "output", .label = N_("Output"),
  .reading = N_("Give {value} as the output “{name}”"),
  .help = N_("Hands a value from a subgraph to the logic that uses it."),
  .search_words = N_("subgraph port result return answer"),
  .category = JW_CATEGORY_REUSE,
  .fields = JW_FIELDS(
    NAME("Result"), KIND, {"value", N_("Value"), N_("What the port gives."), JW_FIELD_INPUT},
    HELP, ORDER));
/* clang-format on */

JW_CATEGORY(reuse, &formula, &subgraph, &flow_in, &flow_out, &input, &output);
