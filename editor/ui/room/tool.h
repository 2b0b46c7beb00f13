/* The room's tools. A new one is a JwTool and a place in tool.c's list. A stroke's owner is the
 * JwRoomOptions. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/room/painter.h"

/* A tool's traits. */
enum { JW_LAYS_TILES = 1, JW_SHOWS_FACES = 2, JW_SHOWS_PALETTE = 4, JW_PLACES_THINGS = 8 };

extern const JwToolSet jw_room_tools;

extern const JwTool jw_select_tool, jw_paint_tool, jw_erase_tool, jw_rectangle_tool, jw_fill_tool,
    jw_pick_tool, jw_faces_tool, jw_line_tool, jw_ramp_tool, jw_marquee_tool;

extern const JwTool jw_marker_tool, jw_path_tool, jw_limits_tool, jw_window_tool, jw_explore_tool;

/* For a tool's ghost. It lasts to the end of the block. */
#define JW_STROKE_PAINTER(stroke, cr)                                                  \
  (&(JwRoomPainter){cr, (stroke)->viewport, jw_workspace_project((stroke)->workspace), \
                    jw_current_room((stroke)->workspace)})

bool jw_room_has_spot(const JwRoom *room, JwSpot spot);

/* The index of the front layer that shows a tile there, or -1. */
int jw_front_layer_at(const JwRoom *room, JwSpot spot);

/* The room's cells between the stroke's start and the pointer. */
JwRegion jw_stroke_region(const JwStroke *stroke);

/* Its size, or NULL for nothing. */
char *jw_region_describe(JwRegion region);

/* False, with a toast, if there is nothing to paint with. */
bool jw_stroke_has_ink(const JwStroke *stroke);

/* The chosen layer, or NULL if the room has none. */
const JwLayer *jw_stroke_layer(const JwStroke *stroke);

/* The chosen layer of the draft. A room with none is given one. */
JwLayer *jw_stroke_edit_layer(const JwStroke *stroke);

/* The object that a click would take hold of, or NULL. */
const JwPlacedObject *jw_stroke_object(const JwStroke *stroke);
