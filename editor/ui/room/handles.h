/* The parts of a room or a screen that have a place on its canvas: markers, the points of paths,
 * instruments. The stroke tells of the canvas and the pointer. */
#pragma once

#include "editor/project/tree.h"
#include "editor/ui/inspector/place.h"
#include "editor/ui/room/tool.h"

/* What takes a click, on the plane. */
JwRect jw_handle_rect(const JwStroke *stroke, const JwPart *handle);

/* The front one under the pointer, or NULL. */
const JwPart *jw_stroke_handle(const JwStroke *stroke);

/* NULL unless the selected part is one. */
const JwPart *jw_selected_handle(JwWorkspace *workspace);

void jw_paint_handles(const JwStroke *stroke, const JwRoomPainter *painter);
void jw_list_handle_landmarks(const JwStroke *stroke);

/* These act on the selected one, if there is one. A run of nudges is one undo step. */
void jw_nudge_handle(JwWorkspace *workspace, int across, int down);
void jw_duplicate_handle(JwWorkspace *workspace);
void jw_delete_handle(JwWorkspace *workspace);
