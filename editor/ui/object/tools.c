/* Dragging a type's hitbox and its origin. */
#include <math.h>

#include "editor/project/pixels/origin.h"
#include "editor/ui/object/object.h"
#include "editor/ui/room/painter.h"

/* In pixels of the widget. */
enum { HANDLE_REACH = 7, LEAST_DRAG = 3 };

/* What a drag has hold of, along one axis. */
typedef enum { GRIP_START, GRIP_MIDDLE, GRIP_END, GRIP_OUTSIDE } Grip;

typedef struct {
  Grip across, down;
  JwBox before;
  bool has_moved;
} Hold;

static Grip grip_at(double position, double start, double size, double zoom) {
  double from_start = fabs(position - start), from_end = fabs(position - start - size);
  if (fmin(from_start, from_end) * zoom <= HANDLE_REACH)
    return from_start < from_end ? GRIP_START : GRIP_END;
  return position > start && position < start + size ? GRIP_MIDDLE : GRIP_OUTSIDE;
}

static Hold hold_of(const JwStroke *stroke) {
  JwBox before = jw_object_canvas_hitbox(stroke->owner);
  JwRect box = jw_box_rect(before);
  double zoom = jw_viewport_view(stroke->viewport).zoom;
  Hold hold = {grip_at(stroke->start.point.x, box.x, box.width, zoom),
               grip_at(stroke->start.point.y, box.y, box.height, zoom), before};
  if (hold.across == GRIP_OUTSIDE || hold.down == GRIP_OUTSIDE)
    hold.across = hold.down = GRIP_OUTSIDE;
  return hold;
}

static bool has_type(JwStroke *stroke) {
  return jw_project_type(jw_workspace_project(stroke->workspace),
                         JW_OBJECT_CANVAS(stroke->owner)->type);
}

static bool take_hold(JwStroke *stroke) {
  *(Hold *)stroke->kept = hold_of(stroke);
  return has_type(stroke);
}

static JwNumber whole_pixels(double pixels) {
  return jw_number_from_whole(llround(pixels));
}

/* Follows the pointer from `from` to `to` along one axis. The box never turns inside out. */
static void drag_axis(JwNumber *start, JwNumber *size, Grip grip, bool moves, double from,
                      double to) {
  JwNumber low = *start, high = *start + *size, shift = whole_pixels(to - from);
  if (grip == GRIP_OUTSIDE) {
    low = whole_pixels(fmin(from, to));
    high = MAX(whole_pixels(fmax(from, to)), low + JW_ONE);
  } else if (moves) {
    low += shift;
    high += shift;
  } else if (grip == GRIP_START) {
    low = MIN(low + shift, high - JW_ONE);
  } else if (grip == GRIP_END) {
    high = MAX(high + shift, low + JW_ONE);
  }
  *start = low;
  *size = high - low;
}

static bool drag_hitbox(JwStroke *stroke) {
  Hold *hold = stroke->kept;
  JwPoint from = stroke->start.point, to = stroke->now.point;
  hold->has_moved |=
      hypot(to.x - from.x, to.y - from.y) * jw_viewport_view(stroke->viewport).zoom >= LEAST_DRAG;
  if (!hold->has_moved)
    return false;
  bool moves = hold->across == GRIP_MIDDLE && hold->down == GRIP_MIDDLE;
  JwBox box = hold->before;
  drag_axis(&box.x, &box.width, hold->across, moves, from.x, to.x);
  drag_axis(&box.y, &box.height, hold->down, moves, from.y, to.y);
  jw_document_edit_afresh(jw_workspace_document(stroke->workspace));
  jw_object_canvas_set_hitbox(stroke->owner, box);
  return true;
}

/* The cursor is all the ghost that it has. */
static void show_grip(const JwStroke *stroke, cairo_t *cr) {
  static const char *const cursors[3][3] = {{"nw-resize", "n-resize", "ne-resize"},
                                            {"w-resize", "move", "e-resize"},
                                            {"sw-resize", "s-resize", "se-resize"}};
  Hold hold = stroke->kept ? *(Hold *)stroke->kept : hold_of(stroke);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(stroke->viewport),
                                  hold.across == GRIP_OUTSIDE ? "crosshair"
                                                              : cursors[hold.down][hold.across]);
}

static char *describe_hitbox(const JwStroke *stroke) {
  JwBox box = jw_object_canvas_hitbox(stroke->owner);
  return g_strdup_printf(_("%s × %s"), jw_number_format(box.width).text,
                         jw_number_format(box.height).text);
}

const JwTool jw_hitbox_tool = {
    N_("Hitbox"),
    N_("The part that collides. Drag it or its handles, or drag a new one round it."),
    "jw-hitbox-symbolic",
    "crosshair",
    GDK_KEY_h,
    .step = N_("Change Hitbox"),
    .erasing_step = N_("Change Hitbox"),
    .kept_size = sizeof(Hold),
    .begin = take_hold,
    .move = drag_hitbox,
    .paint_ghost = show_grip,
    .describe = describe_hitbox};

static int nearest_corner(double position) {
  return (int)lround(CLAMP(position, -JW_MAX_PICTURE_SIDE, JW_MAX_PICTURE_SIDE));
}

static bool drag_origin(JwStroke *stroke) {
  jw_project_move_origin(
      jw_document_edit_afresh(jw_workspace_document(stroke->workspace)),
      JW_OBJECT_CANVAS(stroke->owner)->type,
      (JwPixel){nearest_corner(stroke->now.point.x), nearest_corner(stroke->now.point.y)});
  return true;
}

static const JwTool ORIGIN_TOOL = {
    N_("Origin"),
    N_("Click the point that is the object’s X and Y. It mirrors and grows about that point."),
    "jw-origin-symbolic",
    "crosshair",
    GDK_KEY_o,
    .step = N_("Move Origin"),
    .erasing_step = N_("Move Origin"),
    .begin = has_type,
    .move = drag_origin};

static const JwTool *const TOOLS[] = {&jw_hitbox_tool, &ORIGIN_TOOL, NULL};

const JwToolSet JW_OBJECT_TOOLS = {TOOLS};
