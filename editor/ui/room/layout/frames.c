#include "editor/ui/room/layout/frames.h"

#include "editor/level/camera-limits.h"
#include "editor/level/instruments.h"
#include "editor/project/tree.h"
#include "editor/ui/room/layout/marks.h"

enum { EDGE_REACH = 5 }; /* In pixels of the widget. */

JwFrameHold jw_layout_frame(JwLayout *layout) {
  const JwProject *project = jw_workspace_project(layout->workspace);
  const JwRoom *room = jw_current_room(layout->workspace);
  JwRect rect;
  if (room->asset.kind == JW_ASSET_ROOM && jw_camera_limits(project, room, &rect))
    return (JwFrameHold){JW_FRAME_LIMITS, rect, rect};
  if (room->asset.kind == JW_ASSET_SCREEN && jw_screen_window_rect(project, &room->asset, &rect))
    return (JwFrameHold){JW_FRAME_WINDOW, rect, rect};
  return (JwFrameHold){0};
}

JwFrameHold jw_layout_instrument_frame(JwLayout *layout) {
  const JwThing *leader = jw_layout_selection(layout)->len == 1 ? jw_layout_leader(layout) : NULL;
  if (!leader || leader->kind != JW_THING_INSTRUMENT || leader->rect.width <= 0)
    return (JwFrameHold){0};
  JwRect rect = jw_instrument_frame(
      jw_project_part(jw_workspace_project(layout->workspace), leader->id), leader->rect);
  return (JwFrameHold){JW_FRAME_INSTRUMENT, rect, rect};
}

/* An instrument is small, so its edges are taken from outside, and all its inside moves it. */
JwFrameHold jw_frame_by_edge(const JwStroke *stroke, JwFrameHold frame) {
  double reach = jw_stroke_reach(stroke, EDGE_REACH);
  double outside = frame.kind == JW_FRAME_INSTRUMENT ? jw_stroke_reach(stroke, JW_GRIP_GAP) : 0;
  frame.sides = jw_rect_sides_at(jw_rect_grown(frame.was, outside), stroke->now.point, reach);
  return frame.kind && frame.sides ? frame : (JwFrameHold){0};
}

/* The way that takes a box to the grid, or on a screen to a guide. */
static JwPoint settle(const JwStroke *stroke, JwFrameHold *hold, JwRect box) {
  JwPoint corner = jw_rect_corner(box);
  double step = hold->kind == JW_FRAME_INSTRUMENT ? 1 : fmax(jw_stroke_snap_step(stroke), 1);
  JwPoint way = jw_way_between(corner, jw_point_snapped(corner, step));
  return hold->kind == JW_FRAME_WINDOW ? jw_stroke_cling(stroke, box, way, false, &hold->cling)
                                       : way;
}

static JwPoint settled(const JwStroke *stroke, JwFrameHold *hold, JwPoint point) {
  return jw_point_plus(point, settle(stroke, hold, (JwRect){point.x, point.y}));
}

static JwRect dragged_rect(const JwStroke *stroke, JwFrameHold *hold) {
  const JwProject *project = jw_workspace_project(stroke->workspace);
  JwRect whole = hold->kind == JW_FRAME_LIMITS
                     ? jw_room_rect(project, jw_current_room(stroke->workspace))
                     : (JwRect){0, 0, project->width, project->height};
  JwPoint way = jw_way_between(stroke->start.point, stroke->now.point);
  JwRect was = hold->was;
  if (hold->is_new) {
    JwPoint start = settled(stroke, hold, stroke->start.point);
    return jw_rect_overlap(jw_rect_between(start, settled(stroke, hold, stroke->now.point)), whole);
  }
  if (!hold->sides) {
    JwRect moved = jw_rect_moved(was, way);
    moved = jw_rect_moved(moved, settle(stroke, hold, moved));
    moved.x = fmax(fmin(moved.x, whole.width - moved.width), 0);
    moved.y = fmax(fmin(moved.y, whole.height - moved.height), 0);
    return moved;
  }
  JwPoint edge = {was.x + (hold->sides & JW_SIDE_RIGHT ? was.width : 0),
                  was.y + (hold->sides & JW_SIDE_DOWN ? was.height : 0)};
  JwRect rect =
      jw_rect_stretched(was, hold->sides, settled(stroke, hold, jw_point_plus(edge, way)), 1);
  return hold->kind == JW_FRAME_INSTRUMENT ? rect : jw_rect_overlap(rect, whole);
}

static void resize_instrument(const JwStroke *stroke, const JwFrameHold *hold) {
  JwProject *project = jw_document_edit_afresh(jw_workspace_document(stroke->workspace));
  int id = jw_workspace_part(stroke->workspace);
  if (jw_project_part(project, id) && !jw_rects_equal(hold->now, hold->was))
    jw_instrument_resize(jw_project_edit_part(project, id), hold->was, hold->now, hold->sides);
}

bool jw_frame_drag(JwStroke *stroke, JwFrameHold *hold) {
  static const char *const steps[] = {NULL, N_("Set Camera Limits"), N_("Set Game Window"),
                                      N_("Resize Screen Item")};
  if (!hold->kind || !jw_stroke_note_drag(stroke, &hold->is_drag))
    return false;
  hold->cling = (JwCling){{NAN, NAN}, {NAN, NAN}};
  JwRect rect = dragged_rect(stroke, hold);
  if (rect.width <= 0 || rect.height <= 0 || jw_rects_equal(rect, hold->now))
    return false;
  hold->now = rect;
  stroke->step = steps[hold->kind];
  int room = jw_workspace_painted(stroke->workspace);
  if (hold->kind == JW_FRAME_INSTRUMENT)
    resize_instrument(stroke, hold);
  else if (hold->kind == JW_FRAME_WINDOW)
    jw_screen_set_window(jw_workspace_edit(stroke->workspace), room, rect);
  else if (jw_toast_refusal(stroke->viewport,
                            jw_camera_set_limits(jw_workspace_edit(stroke->workspace), room, rect)))
    *hold = (JwFrameHold){0};
  return true;
}

void jw_frame_paint_hold(const JwStroke *stroke, const JwFrameHold *hold, cairo_t *cr) {
  if (hold->is_drag)
    jw_paint_cling(cr, stroke->viewport, hold->cling);
  JwRect box = jw_rect_on_screen(stroke->viewport, hold->now);
  box = jw_rect_grown(box, hold->kind == JW_FRAME_INSTRUMENT ? JW_GRIP_GAP : 0);
  if (hold->sides & (JW_SIDE_LEFT | JW_SIDE_RIGHT))
    cairo_rectangle(cr, box.x + (hold->sides & JW_SIDE_RIGHT ? box.width : 0) - 2, box.y, 4,
                    box.height);
  if (hold->sides & (JW_SIDE_UP | JW_SIDE_DOWN))
    cairo_rectangle(cr, box.x, box.y + (hold->sides & JW_SIDE_DOWN ? box.height : 0) - 2, box.width,
                    4);
  jw_set_colour(cr, JW_SELECTION_COLOUR, 1);
  cairo_fill(cr);
}

char *jw_frame_describe(const JwFrameHold *hold) {
  return hold->kind ? g_strdup_printf(_("%.0f × %.0f pixels, at %.0f, %.0f"), hold->now.width,
                                      hold->now.height, hold->now.x, hold->now.y)
                    : NULL;
}
