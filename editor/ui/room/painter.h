/* Drawing a room in a viewport. Only what is in sight costs anything.
 *
 * Rectangles are on the room's plane, in the game's pixels. */
#pragma once

#include "editor/level/place.h"
#include "editor/project/tiling/stamp.h"
#include "editor/ui/widgets/viewport.h"

/* As 0xRRGGBB. They are seen against the game's colours, so they do not follow the theme. */
enum { JW_MARK_COLOUR = 0xFFFFFF, JW_SELECTION_COLOUR = 0x62B0FF, JW_HITBOX_COLOUR = 0x33E07A };

typedef struct {
  cairo_t *cr;
  JwViewport *viewport;
  const JwProject *project;
  const JwRoom *room;
  const JwLayer *lit; /* Unless NULL, the other layers are dimmed. */
} JwRoomPainter;

static inline JwRect jw_cell_rect(const JwProject *project, int column, int row) {
  double size = project->tile_size;
  return (JwRect){column * size, row * size, size, size};
}

static inline JwRect jw_region_rect(const JwProject *project, JwRegion region) {
  double size = project->tile_size;
  return (JwRect){region.column * size, region.row * size, region.columns * size,
                  region.rows * size};
}

/* In whole pixels of the widget, and cut off a little past its edges, as cairo's range is small. */
JwRect jw_rect_on_screen(JwViewport *viewport, JwRect rect);

void jw_paint_veil(cairo_t *cr, JwViewport *viewport, JwRect rect, guint32 rgb, double alpha);

/* A line round the outside, with a dark edge so that it shows on anything. */
void jw_paint_outline(cairo_t *cr, JwViewport *viewport, JwRect rect, guint32 rgb);

/* Words in the theme's ink that end just above a point of the widget. */
void jw_paint_caption(cairo_t *cr, JwViewport *viewport, JwPoint corner, const char *text);

/* Words on a dark patch, which show on anything, from a point of the widget. */
void jw_paint_tag(cairo_t *cr, JwViewport *viewport, JwPoint corner, double most_width,
                  const char *text);

/* An image surface, stretched with crisp pixels. */
void jw_paint_picture(cairo_t *cr, JwViewport *viewport, cairo_surface_t *picture, JwRect rect);

void jw_paint_grid(const JwRoomPainter *painter);

/* The room with its grid, its objects and the game's screen. `overlay` adds faces and hitboxes.
 * `display`, unless NULL, is what a screen shows, and takes the place of its tiles. */
void jw_paint_room(const JwRoomPainter *painter, bool overlay, cairo_surface_t *display);

void jw_paint_object(const JwRoomPainter *painter, const JwPlacedObject *object, double alpha);
