/* What helps a graph to be read, and is no part of the game. */
#include "nodes/catalogue/node.h"

/* clang-format off */
JW_NODE(note, JW_NO_CALL,
  .name = "note", .label = N_("Note"),
  .reading = N_("Note: {text}"),
  .help = N_("Explains a flow in your own words. It changes nothing in the game."),
  .search_words = N_("comment text label remark"),
  .category = JW_CATEGORY_NOTES, .role = JW_ROLE_NOTE,
  .fields = JW_FIELDS(
    {"text", N_("Text"), N_("Double-click to write. The first line is the heading."),
     JW_FIELD_TEXT}));

JW_NODE(frame, JW_NO_CALL,
  .name = "frame", .label = N_("Frame"),
  .reading = N_("Frame: {text}"),
  .help = N_("Gathers nodes under a title, and moves them together. It changes nothing in the game."),
  .search_words = N_("box group region section comment"),
  .category = JW_CATEGORY_NOTES, .role = JW_ROLE_NOTE, .shape = JW_NODE_FRAME,
  .fields = JW_FIELDS(
    {"text", N_("Title"), N_("Drag the title to move all that is inside. Double-click to write."),
     JW_FIELD_TEXT},
    {"colour", N_("Colour"), N_("The frame's colour."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"grey", N_("grey")}, {"red", N_("red")}, {"orange", N_("orange")},
                           {"green", N_("green")}, {"blue", N_("blue")}, {"purple", N_("purple")})},
    {"width", N_("Width"), N_("How wide it is."), JW_FIELD_COUNT, 400 * JW_ONE},
    {"height", N_("Height"), N_("How tall it is."), JW_FIELD_COUNT, 240 * JW_ONE}));

JW_NODE(flow_point, JW_NO_CALL,
  .name = "reroute-flow", .label = N_("Flow Point"),
  .reading = N_("Go on"),
  .help = N_("Leads a flow's wire by another way. It costs nothing in the game."),
  .search_words = N_("reroute knot bend corner dot"),
  .category = JW_CATEGORY_NOTES, .role = JW_ROLE_ACTION, .shape = JW_NODE_POINT,
  .fields = JW_FIELDS(JW_RUN),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(value_point, JW_NO_CALL,
  .name = "reroute", .label = N_("Value Point"),
  .reading = N_("{value}"),
  .help = N_("Leads a value's wire by another way, or to many nodes. It costs nothing in the game."),
  .search_words = N_("reroute knot bend corner dot"),
  .category = JW_CATEGORY_NOTES, .shape = JW_NODE_POINT,
  .fields = JW_FIELDS(
    {"value", N_("In"), N_("Wire any value here. With no wire, the point passes nothing on."),
     JW_FIELD_INPUT, .when_unset = N_("nothing"), .type = JW_VALUE_SHARED}),
  .outputs = JW_OUTPUTS({"value", N_("Out"), N_("The same value."), .type = JW_VALUE_SHARED}));
/* clang-format on */

JW_CATEGORY(note, &note, &frame, &flow_point, &value_point);
