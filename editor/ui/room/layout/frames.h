/* Boxes whose edges are dragged: a room's camera limits, a screen's game window, and the selected
 * instrument. */
#pragma once

#include "editor/ui/room/layout/layout.h"

typedef enum { JW_FRAME_NONE, JW_FRAME_LIMITS, JW_FRAME_WINDOW, JW_FRAME_INSTRUMENT } JwFrameKind;

/* A hold on one. All zeros is none. */
typedef struct {
  JwFrameKind kind;
  JwRect was, now;
  unsigned sides; /* With none, the whole box moves. */
  bool is_new, is_drag;
  JwCling cling;
} JwFrameHold;

/* The limits or the game window, if there is one. */
JwFrameHold jw_layout_frame(JwLayout *layout);

/* Of the one selected instrument. */
JwFrameHold jw_layout_instrument_frame(JwLayout *layout);

/* The same with the edges that are under the pointer, or none if no edge is. */
JwFrameHold jw_frame_by_edge(const JwStroke *stroke, JwFrameHold frame);

/* For a tool's `move`. It names the stroke's step. */
bool jw_frame_drag(JwStroke *stroke, JwFrameHold *hold);

/* Lights the edges that it has, and the guides that they cling to. */
void jw_frame_paint_hold(const JwStroke *stroke, const JwFrameHold *hold, cairo_t *cr);

char *jw_frame_describe(const JwFrameHold *hold);
