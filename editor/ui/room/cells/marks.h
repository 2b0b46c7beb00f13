/* What the tile tools show on the canvas, wherever the pointer is. */
#pragma once

#include "editor/ui/room/tool.h"

/* The selected cells' outline, and in a terrain's brush what each cell stands for. */
void jw_paint_cell_marks(const JwStroke *stroke, const JwRoomPainter *painter);

void jw_list_cell_landmarks(const JwStroke *stroke);

/* For JwRoomPainter: the chosen layer while the others are dimmed, or else NULL. */
const JwLayer *jw_lit_layer(const JwStroke *stroke);
