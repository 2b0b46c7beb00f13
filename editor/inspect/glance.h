/* What one object's nodes last did, gathered from the traces of one frame or many, for showing. */
#pragma once

#include "editor/inspect/frame-trace.h"

/* Frames here count from 1 for frame 0, so that 0 is never. */
typedef struct {
  guint64 frame; /* When a flow output was last taken, or a value last read. */
  JwTap tap;     /* Without its `from`. */
  JwValue value;
  char *text;
} JwPortGlance;

typedef struct {
  const JwVenue *venue;
  int node;
  const JwNodeType *type;
  guint64 frame; /* When it last ran. */
  bool waits;
  JwPortGlance fields[JW_MAX_ARGUMENTS + 1], outputs[JW_MAX_ARGUMENTS + 1];
} JwNodeGlance;

typedef struct JwGlance JwGlance;

JwGlance *jw_glance_new(void);
void jw_glance_empty(JwGlance *glance);
void jw_glance_free(JwGlance *glance);

void jw_glance_add(JwGlance *glance, const JwFrameTrace *trace, JwValue object);

/* NULL if the node has not run since it was emptied, or has had its ports changed since. */
const JwNodeGlance *jw_glance_at(const JwGlance *glance, const JwVenue *venue, const JwNode *node);

/* NULL for a port that has had no value. */
char *jw_port_glance_words(const JwPortGlance *port);
