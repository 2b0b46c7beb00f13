#include "nodes/catalogue/node.h"

/* clang-format off */
#define ORDER {"order", N_("Order"), \
               N_("Among triggers of the same kind, the one with the lower order runs first."), \
               JW_FIELD_NUMBER}

JW_NODE(initialise, JW_NO_CALL,
  .name = "initialise", .label = N_("Initialise"),
  .help = N_("Starts a flow once, when the object comes into being."),
  .search_words = N_("start begin once setup create initialize"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_INITIALISE,
  .fields = JW_FIELDS(ORDER),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(always, JW_NO_CALL,
  .name = "always", .label = N_("Always"),
  .help = N_("Starts a flow on every frame of the game."),
  .search_words = N_("every frame update tick loop forever step"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_ALWAYS,
  .fields = JW_FIELDS(
    ORDER,
    {"skip", N_("Skip"), N_("Frames to leave out between runs: 1 runs on every second frame."),
     JW_FIELD_COUNT}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(collided, JW_NO_CALL,
  .name = "collided", .label = N_("Collided"),
  .help = N_("Starts a flow when a solid face of a tile stops the object's move."),
  .search_words = N_("hit bump land touch wall floor ground ceiling collision"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_COLLIDED,
  .fields = JW_FIELDS(ORDER),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"sides", N_("Sides"),
     N_("Every direction in which it was stopped, added up: up 1, down 2, left 4, right 8."),
     .is_sides = true},
    {"up", N_("Up"), N_("1 if it was stopped going up, as by a ceiling. Otherwise 0.")},
    {"down", N_("Down"), N_("1 if it was stopped going down, as when it lands. Otherwise 0.")},
    {"left", N_("Left"), N_("1 if it was stopped going left. Otherwise 0.")},
    {"right", N_("Right"), N_("1 if it was stopped going right. Otherwise 0.")}));
/* clang-format on */

JW_CATEGORY(trigger, &always, &initialise, &collided);
