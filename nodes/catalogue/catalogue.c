#include "nodes/catalogue/catalogue.h"

#include <string.h>

/* One for each file's JW_CATEGORY. */
/* clang-format off */
#define LISTS(X) \
  X(trigger) X(flow) X(time) X(input) X(object) X(finding) X(overlap) X(contact) \
  X(moving) X(physics) X(sense) X(tween) X(path) X(look) X(view) X(tile) X(place) X(screen) \
  X(dialogue) X(sound) X(game) X(save) X(message) X(variable) X(other_variable) X(list) X(text) \
  X(number) X(test) X(angle) X(reuse) X(note)
/* clang-format on */

#define DECLARE(name) extern const JwNodeType *const jw_##name##_nodes[];
LISTS(DECLARE)

#define NAME(name) jw_##name##_nodes,
static const JwNodeType *const *const ALL[] = {LISTS(NAME) NULL};

#define EACH_NODE(type)                                           \
  for (const JwNodeType *const *const *list = ALL; *list; list++) \
    for (const JwNodeType *const *type = *list; *type; type++)

/* Most names differ in their first letter, and a large graph looks up millions. */
static bool is_named(const char *own, const char *name) {
  return own && *own == *name && (own == name || strcmp(own, name) == 0);
}

const JwCall *jw_catalogue_find_call(const char *name) {
  EACH_NODE (type)
    if (is_named((*type)->call.name, name))
      return &(*type)->call;
  return NULL;
}

#ifndef JW_PLAY_ONLY
const JwCall *jw_catalogue_call(size_t index) {
  EACH_NODE (type)
    if ((*type)->call.name && index-- == 0)
      return &(*type)->call;
  return NULL;
}

const JwNodeType *jw_catalogue_node(size_t index) {
  size_t counts[JW_CATEGORY_COUNT + 1] = {0};
  EACH_NODE (type)
    counts[(*type)->category]++;
  JwCategory category = 0;
  for (; category < JW_CATEGORY_COUNT && index >= counts[category]; category++)
    index -= counts[category];
  EACH_NODE (type)
    if ((*type)->name && (*type)->category == category && index-- == 0)
      return *type;
  return NULL;
}

const JwCategoryInfo *jw_catalogue_category(JwCategory category) {
  static const JwCategoryInfo categories[JW_CATEGORY_COUNT] = {
      [JW_CATEGORY_TRIGGERS] = {N_("Triggers"), 0xC4353F},
      [JW_CATEGORY_FLOW] = {N_("Flow"), 0x5B6272},
      [JW_CATEGORY_TIME] = {N_("Time"), 0xA8357F},
      [JW_CATEGORY_INPUT] = {N_("Input"), 0xB25A09},
      [JW_CATEGORY_OBJECTS] = {N_("Objects"), 0x1D4F9E},
      [JW_CATEGORY_MOVING] = {N_("Moving"), 0x2269C9},
      [JW_CATEGORY_LOOKS] = {N_("Looks"), 0x5A55C8},
      [JW_CATEGORY_TILES] = {N_("Tiles"), 0x8A5A33},
      [JW_CATEGORY_PLACES] = {N_("Places"), 0x3F7A33},
      [JW_CATEGORY_SCREENS] = {N_("Screens"), 0x2B6F8F},
      [JW_CATEGORY_SOUND] = {N_("Sound"), 0xB03A9C},
      [JW_CATEGORY_GAME] = {N_("Game"), 0x8F3B52},
      [JW_CATEGORY_MESSAGES] = {N_("Messages"), 0xA34F26},
      [JW_CATEGORY_LISTS] = {N_("Lists"), 0x6B4FA0},
      [JW_CATEGORY_TEXT] = {N_("Text"), 0xA23E6C},
      [JW_CATEGORY_REUSE] = {N_("Reuse"), 0x45586E},
      [JW_CATEGORY_VARIABLES] = {N_("Variables"), 0x8347B5},
      [JW_CATEGORY_NUMBERS] = {N_("Numbers"), 0x1C7F5C},
      [JW_CATEGORY_TESTS] = {N_("Tests"), 0x14758A},
      [JW_CATEGORY_ANGLES] = {N_("Angles"), 0x57781B},
      [JW_CATEGORY_NOTES] = {N_("Notes"), 0x8A6D00},
  };
  return &categories[category];
}

const JwNodeType *jw_catalogue_find(const char *name) {
  EACH_NODE (type)
    if (is_named((*type)->name, name))
      return *type;
  return NULL;
}

int jw_type_field_count(const JwNodeType *type) {
  int count = 0;
  while (type && type->fields && type->fields[count].name)
    count++;
  return count;
}

int jw_type_output_count(const JwNodeType *type) {
  int count = 0;
  while (type && type->outputs && type->outputs[count].name)
    count++;
  return count;
}

int jw_type_find_field(const JwNodeType *type, const char *name) {
  int index = jw_type_field_count(type) - 1;
  while (index >= 0 && !is_named(type->fields[index].name, name))
    index--;
  return index;
}

int jw_type_find_output(const JwNodeType *type, const char *name) {
  int index = jw_type_output_count(type) - 1;
  while (index >= 0 && !is_named(type->outputs[index].name, name))
    index--;
  return index;
}
#endif
