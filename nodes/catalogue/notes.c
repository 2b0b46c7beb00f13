#include "nodes/catalogue/node.h"

/* clang-format off */
JW_NODE(note, JW_NO_CALL,
  .name = "note", .label = N_("Note"),
  .help = N_("Explains a flow in your own words. It changes nothing in the game."),
  .search_words = N_("comment text label remark"),
  .category = JW_CATEGORY_NOTES, .role = JW_ROLE_NOTE,
  .fields = JW_FIELDS(
    {"text", N_("Text"), N_("Double-click to write. The first line is the heading."),
     JW_FIELD_TEXT}));
/* clang-format on */

JW_CATEGORY(note, &note);
