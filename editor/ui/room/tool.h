/* The room's tools. A new one is a JwRoomTool and a place in the toolbar's list.
 *
 * A tool edits the draft as its stroke goes on. The canvas shows the draft, commits it as one undo
 * step when the button comes up, and drops it on Escape. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/room/painter.h"

/* A point of the plane and its cell, which may be outside the room. */
typedef struct {
  JwPoint point;
  int column, row;
} JwSpot;

/* The pointer over the canvas, and what it has done since a button went down. */
typedef struct {
  JwWorkspace *workspace;
  JwRoomOptions *options;
  JwViewport *viewport;
  JwSpot start, last, now; /* While no button is held, all three are alike. */
  bool held;
  bool erases;    /* It is the right button. */
  bool unsnapped; /* Ctrl is down. */
  /* For the tool to keep things in. It is zeroed before each stroke. */
  union {
    struct {
      JwNumber x, y;
      JwPoint place; /* In place of x and y, for a handle. */
      bool has_moved;
    } grabbed;
    struct {
      unsigned face;
      bool solid;
    } faces;
  } kept;
} JwStroke;

struct JwRoomTool {
  const char *name, *hint; /* To be translated, as are the steps. */
  const char *object_hint; /* If not NULL, the hint while an object is selected. */
  const char *icon, *cursor;
  guint key;
  const char *step, *erasing_step; /* What Undo calls a stroke of each button that edits. */
  bool lays_tiles, shows_faces;
  /* Each may be NULL. `begin` gives false to have no stroke. `move` follows it at once, and gives
   * whether it edited. */
  bool (*begin)(JwStroke *stroke);
  bool (*move)(JwStroke *stroke);
  void (*end)(JwStroke *stroke);
  /* Shows what a click, or letting go, would do. */
  void (*paint_ghost)(const JwStroke *stroke, const JwRoomPainter *painter);
};

extern const JwRoomTool jw_select_tool, jw_paint_tool, jw_erase_tool, jw_rectangle_tool,
    jw_fill_tool, jw_pick_tool, jw_faces_tool, jw_stamp_tool;

JwSpot jw_spot(const JwProject *project, JwPoint point);

bool jw_room_has_spot(const JwRoom *room, JwSpot spot);

/* The index of the front layer that has a tile there, or -1. */
int jw_front_layer_at(const JwRoom *room, JwSpot spot);

/* Whether the pointer is in another cell than at the last `move`, or this is the first. */
bool jw_stroke_is_in_new_cell(const JwStroke *stroke);

/* The chosen layer, or NULL if the room has none. */
const JwLayer *jw_stroke_layer(const JwStroke *stroke);

/* The chosen layer of the draft. A room with none is given one. */
JwLayer *jw_stroke_edit_layer(const JwStroke *stroke);

/* The object that a click would take hold of, or NULL. */
const JwPlacedObject *jw_stroke_object(const JwStroke *stroke);

/* For the status bar: what is under the pointer. NULL outside the room. */
char *jw_stroke_describe(const JwStroke *stroke);
