#include "runtime/core/parts.h"

const JwShape *jw_part_shapes(JwPartKind kind, uint32_t *count) {
#define SHAPE(member, attribute, shape, ...) shape,
#define SHAPES(name, Struct, SETTINGS)                    \
  case JW_PART_##name: {                                  \
    static const JwShape shapes[] = {SETTINGS(SHAPE){0}}; \
    *count = sizeof shapes / sizeof *shapes - 1;          \
    return shapes;                                        \
  }
  switch (kind) {
    JW_PART_KINDS(SHAPES)
  case JW_PART_KIND_COUNT:
    break;
  }
  *count = 0;
  return NULL;
}

const void *jw_pack_next_child(const JwPackPart *parent, uint32_t kind, uint32_t *at) {
  while (*at < parent->child_count) {
    const JwPackPart *child = parent->children[(*at)++];
    if (child->kind == kind)
      return child;
  }
  return NULL;
}
