/* Drawing what the game does not show: markers, paths, boxes, the selection and the guides. */
#pragma once

#include "editor/graphics/surface.h"
#include "editor/ui/room/layout/layout.h"

enum {
  JW_MARKER_COLOUR = 0xFF5FD2,
  JW_PATH_COLOUR = 0xFFA63D,
  JW_FRAME_COLOUR = 0x3DE0E0,
  JW_JUMP_COLOUR = 0xFFE94D,
};

/* From an instrument to the grips that resize it, in pixels of the widget. */
enum { JW_GRIP_GAP = 5 };

/* In the widget, and within cairo's range. */
JwPoint jw_point_on_screen(JwViewport *viewport, JwPoint point);

/* Each strokes cairo's path over a dark edge, so that it shows on anything. */
void jw_stroke_edged(cairo_t *cr, guint32 rgb, double width);
void jw_stroke_dashed(cairo_t *cr, guint32 rgb, double width);

void jw_paint_dashes(cairo_t *cr, JwViewport *viewport, JwRect rect, guint32 rgb, double width);
void jw_paint_dot(cairo_t *cr, JwViewport *viewport, JwPoint place, guint32 rgb, double alpha);

void jw_paint_layout_marks(JwLayout *layout, const JwRoomPainter *painter);
void jw_list_layout_landmarks(JwLayout *layout);

/* guides.c: the jump arc, the view, and the ghosts of a path's followers. */
void jw_paint_guides(JwLayout *layout, const JwRoomPainter *painter);
void jw_list_guide_landmarks(JwLayout *layout);

/* On a screen: the way from a box to the guides that it clings to, or else `otherwise`. The game
 * window's edges are guides unless it is what moves. */
JwPoint jw_stroke_cling(const JwStroke *stroke, JwRect box, JwPoint otherwise, bool to_window,
                        JwCling *cling);
void jw_paint_cling(cairo_t *cr, JwViewport *viewport, JwCling cling);
