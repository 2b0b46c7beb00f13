/* What the packer's files share. Each function writes what runtime/core/pack-pieces.c reads. */
#pragma once

#include "editor/export/parts.h"
#include "nodes/compiler/compile.h"

/* The store goes first in a pack but is known last, so the rest is written apart from it. */
typedef struct {
  GString *out;
  JwStore *store;
} JwPacking;

static inline void jw_put_u32(GString *out, guint32 value) {
  jw_append_whole(out, value, 4);
}

static inline void jw_put_number(GString *out, JwNumber number) {
  jw_append_whole(out, (guint64)number, 8);
}

void jw_put_text(GString *out, const char *text);

/* NULL is an empty one. */
void jw_put_blob(GString *out, GBytes *bytes);

void jw_put_store(GString *out, const JwStore *store);

/* These two add to the store. A text must be one that reads as the type, or be NULL. */
JwValue jw_pack_text(const JwPacking *packing, const char *text);
JwValue jw_pack_value(const JwPacking *packing, JwValueType type, const char *text);

/* How a part looks. A picture is stretched to `side` each way, unless that is 0. */
typedef struct {
  JwColour colour;
  JwPicture *picture;
  int side;
} JwPartLook;

/* All of a part up to the count of its children. */
void jw_put_part_alone(const JwPacking *packing, const JwPart *part, const char *name,
                       JwPartLook look);

void jw_put_part(const JwPacking *packing, const JwPart *part, const char *name, JwPartLook look);

void jw_put_program(const JwPacking *packing, const JwCompiled *program);
