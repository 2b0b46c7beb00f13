/* The room as it is edited. It hands the pointer to the chosen tool, and takes dropped objects. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/widgets/viewport.h"

#define JW_TYPE_ROOM_CANVAS (jw_room_canvas_get_type())
G_DECLARE_FINAL_TYPE(JwRoomCanvas, jw_room_canvas, JW, ROOM_CANVAS, JwViewport)

JwRoomCanvas *jw_room_canvas_new(JwWorkspace *workspace, JwRoomOptions *options);
