#include "nodes/catalogue/catalogue.h"

#include <string.h>

extern const JwNodeType *const jw_trigger_nodes[];
extern const JwNodeType *const jw_flow_nodes[];
extern const JwNodeType *const jw_time_nodes[];
extern const JwNodeType *const jw_input_nodes[];
extern const JwNodeType *const jw_object_nodes[];
extern const JwNodeType *const jw_variable_nodes[];
extern const JwNodeType *const jw_number_nodes[];
extern const JwNodeType *const jw_test_nodes[];
extern const JwNodeType *const jw_angle_nodes[];
extern const JwNodeType *const jw_note_nodes[];

static const JwNodeType *const *const NODES[JW_CATEGORY_COUNT] = {
    jw_trigger_nodes,  jw_flow_nodes,   jw_time_nodes, jw_input_nodes, jw_object_nodes,
    jw_variable_nodes, jw_number_nodes, jw_test_nodes, jw_angle_nodes, jw_note_nodes};

const JwNodeType *jw_catalogue_node(size_t index) {
  for (int category = 0; category < JW_CATEGORY_COUNT; category++)
    for (const JwNodeType *const *type = NODES[category]; *type; type++)
      if (index-- == 0)
        return *type;
  return NULL;
}

const JwCall *jw_catalogue_find_call(const char *name) {
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    if (type->call.name && strcmp(type->call.name, name) == 0)
      return &type->call;
  return NULL;
}

#ifndef JW_PLAY_ONLY
const JwCategoryInfo *jw_catalogue_category(JwCategory category) {
  static const JwCategoryInfo categories[JW_CATEGORY_COUNT] = {
      [JW_CATEGORY_TRIGGERS] = {N_("Triggers"), 0xC4353F},
      [JW_CATEGORY_FLOW] = {N_("Flow"), 0x5B6272},
      [JW_CATEGORY_TIME] = {N_("Time"), 0xA8357F},
      [JW_CATEGORY_INPUT] = {N_("Input"), 0xB25A09},
      [JW_CATEGORY_OBJECTS] = {N_("Objects"), 0x2269C9},
      [JW_CATEGORY_VARIABLES] = {N_("Variables"), 0x8347B5},
      [JW_CATEGORY_NUMBERS] = {N_("Numbers"), 0x1C7F5C},
      [JW_CATEGORY_TESTS] = {N_("Tests"), 0x14758A},
      [JW_CATEGORY_ANGLES] = {N_("Angles"), 0x57781B},
      [JW_CATEGORY_NOTES] = {N_("Notes"), 0x8A6D00},
  };
  return &categories[category];
}

const JwNodeType *jw_catalogue_find(const char *name) {
  const JwNodeType *type;
  for (size_t i = 0; (type = jw_catalogue_node(i)); i++)
    if (strcmp(type->name, name) == 0)
      break;
  return type;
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
  while (index >= 0 && strcmp(type->fields[index].name, name) != 0)
    index--;
  return index;
}

int jw_type_find_output(const JwNodeType *type, const char *name) {
  int index = jw_type_output_count(type) - 1;
  while (index >= 0 && strcmp(type->outputs[index].name, name) != 0)
    index--;
  return index;
}
#endif
