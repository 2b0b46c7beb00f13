/* The kinds of value that a subgraph's Input or Output can carry. */
#pragma once

#include "nodes/catalogue/node.h"

/* X(name, label, what that makes of a JwField). */
/* clang-format off */
#define JW_PORT_KINDS(X) \
  X("number", N_("number"), .type = JW_VALUE_NUMBER) \
  X("yes-no", N_("yes/no"), .type = JW_VALUE_TRUTH) \
  X("text", N_("text"), .type = JW_VALUE_TEXT) \
  X("object", N_("object"), .type = JW_VALUE_OBJECT) \
  X("location", N_("location"), .type = JW_VALUE_LOCATION, .names = JW_NAMES_LOCATION) \
  X("colour", N_("colour"), .type = JW_VALUE_NUMBER, .is_colour = true) \
  X("object-type", N_("object type"), .type = JW_VALUE_TEXT, .names = JW_NAMES_TYPE) \
  X("sprite", N_("sprite"), .type = JW_VALUE_TEXT, .names = JW_NAMES_SPRITE) \
  X("animation", N_("animation"), .type = JW_VALUE_TEXT, .names = JW_NAMES_ANIMATION) \
  X("sound", N_("sound"), .type = JW_VALUE_TEXT, .names = JW_NAMES_SOUND) \
  X("tile", N_("tile"), .type = JW_VALUE_TEXT, .names = JW_NAMES_TILE) \
  X("marker", N_("marker"), .type = JW_VALUE_TEXT, .names = JW_NAMES_MARKER) \
  X("path", N_("path"), .type = JW_VALUE_TEXT, .names = JW_NAMES_PATH) \
  X("brush", N_("brush"), .type = JW_VALUE_TEXT, .names = JW_NAMES_BRUSH) \
  X("layer", N_("layer"), .type = JW_VALUE_TEXT, .names = JW_NAMES_LAYER) \
  X("tag", N_("tag"), .type = JW_VALUE_TEXT, .names = JW_NAMES_TAG) \
  X("instrument", N_("screen item"), .type = JW_VALUE_TEXT, .names = JW_NAMES_INSTRUMENT) \
  X("key", N_("key"), .type = JW_VALUE_TEXT, .names = JW_NAMES_KEY) \
  X("screen", N_("screen"), .type = JW_VALUE_TEXT, .names = JW_NAMES_SCREEN) \
  X("action", N_("action"), .type = JW_VALUE_TEXT, .names = JW_NAMES_ACTION) \
  X("message", N_("message"), .type = JW_VALUE_TEXT, .names = JW_NAMES_MESSAGE) \
  X("list-of-numbers", N_("list of numbers"), .type = JW_LIST_OF | JW_VALUE_NUMBER) \
  X("list-of-yes-nos", N_("list of yes/nos"), .type = JW_LIST_OF | JW_VALUE_TRUTH) \
  X("list-of-texts", N_("list of texts"), .type = JW_LIST_OF | JW_VALUE_TEXT) \
  X("list-of-objects", N_("list of objects"), .type = JW_LIST_OF | JW_VALUE_OBJECT) \
  X("list-of-locations", N_("list of locations"), .type = JW_LIST_OF | JW_VALUE_LOCATION)
/* clang-format on */
