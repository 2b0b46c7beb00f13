/* Every node. */
#pragma once

#include "nodes/catalogue/node.h"

/* The JwCallFinder that links a pack to the nodes. */
const JwCall *jw_catalogue_find_call(const char *name);

#ifndef JW_PLAY_ONLY
/* Every call, then NULL. Some belong to no node, so this is how tests reach them all. */
const JwCall *jw_catalogue_call(size_t index);

/* The nodes in the palette's order, then NULL. */
const JwNodeType *jw_catalogue_node(size_t index);

typedef struct {
  const char *label;
  uint32_t colour; /* 0xRRGGBB, dark enough to carry white text. */
} JwCategoryInfo;

const JwCategoryInfo *jw_catalogue_category(JwCategory category);
const JwNodeType *jw_catalogue_find(const char *name);

/* A node whose type is not known has NULL for a type, and so no fields or outputs. */
int jw_type_field_count(const JwNodeType *type);
int jw_type_output_count(const JwNodeType *type);

/* These give an index, or -1. */
int jw_type_find_field(const JwNodeType *type, const char *name);
int jw_type_find_output(const JwNodeType *type, const char *name);

static inline bool jw_field_takes_wire(const JwField *field) {
  return field->kind == JW_FIELD_FLOW || field->kind == JW_FIELD_INPUT;
}
#endif
