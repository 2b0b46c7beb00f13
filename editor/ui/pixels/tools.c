/* The tools that draw. Each works on the sketch, and stores it when the button comes up. */
#include "editor/project/pixels/palette.h"
#include "editor/ui/pixels/desk.h"
#include "editor/ui/pixels/paint.h"
#include "editor/ui/room/painter.h"

static const JwTool pencil, eraser, line, rectangle, ellipse, fill, pick;

typedef struct {
  bool picks, is_straight;
  JwPixel from;
} Kept;

static JwDesk *desk_of(const JwStroke *stroke) {
  return stroke->owner;
}

static JwPen pen_of(const JwStroke *stroke) {
  JwPen pen = desk_of(stroke)->pen;
  pen.colour = stroke->tool == &eraser ? 0 : desk_of(stroke)->colours[stroke->erases];
  pen.size = stroke->tool->traits & JW_TOOL_HAS_SIZE ? pen.size : 1;
  pen.is_perfect &= stroke->tool == &pencil;
  return pen;
}

static bool picks(const JwStroke *stroke) {
  return stroke->kept ? ((Kept *)stroke->kept)->picks : stroke->alt || stroke->tool == &pick;
}

/* False if it is outside the frame. */
static bool pixel_under(const JwStroke *stroke, JwPixel *at) {
  const JwDesk *desk = desk_of(stroke);
  *at = jw_spot_pixel(stroke->now);
  if (desk->pen.wraps)
    *at = jw_sketch_wrap(desk->sketch, *at);
  return jw_pixel_box_has(jw_bitmap_box(desk->sketch->now), *at);
}

static bool begin(JwStroke *stroke) {
  JwDesk *desk = desk_of(stroke);
  *(Kept *)stroke->kept =
      (Kept){stroke->alt || stroke->tool == &pick, stroke->shift,
             stroke->shift && desk->has_last_end ? desk->last_end : jw_spot_pixel(stroke->now)};
  return jw_desk_is_ready(desk);
}

static void draw_freehand(const JwStroke *stroke, JwSketch *sketch, const JwPen *pen) {
  const Kept *kept = stroke->kept;
  JwPixel now = jw_spot_pixel(stroke->now);
  if (kept->is_straight) {
    jw_sketch_revert(sketch);
    jw_sketch_line(sketch, pen, kept->from,
                   stroke->control ? jw_even_line_end(kept->from, now) : now);
  } else {
    (stroke->is_first ? jw_sketch_dab : jw_sketch_trace)(sketch, pen, now);
  }
}

static JwPixel far_end(const JwStroke *stroke) {
  JwPixel from = jw_spot_pixel(stroke->start), to = jw_spot_pixel(stroke->now);
  if (!stroke->shift)
    return to;
  return stroke->tool == &line ? jw_even_line_end(from, to) : jw_square_corner(from, to);
}

/* With Ctrl the drag starts in the middle. */
static JwPixel near_end(const JwStroke *stroke) {
  JwPixel from = jw_spot_pixel(stroke->start), to = far_end(stroke);
  return stroke->control ? (JwPixel){2 * from.x - to.x, 2 * from.y - to.y} : from;
}

static bool move(JwStroke *stroke) {
  JwDesk *desk = desk_of(stroke);
  const JwTool *tool = stroke->tool;
  JwPen pen = pen_of(stroke);
  JwPixel at;
  if (picks(stroke)) {
    if (pixel_under(stroke, &at))
      desk->colours[stroke->erases] = *jw_bitmap_at(desk->sketch->now, at.x, at.y);
    jw_desk_announce(desk);
  } else if (tool == &pencil || tool == &eraser) {
    draw_freehand(stroke, desk->sketch, &pen);
  } else if (tool != &fill) {
    JwSketchShape *shape = tool == &rectangle ? jw_sketch_rectangle : jw_sketch_ellipse;
    jw_sketch_revert(desk->sketch);
    (tool == &line ? jw_sketch_line : shape)(desk->sketch, &pen, near_end(stroke), far_end(stroke));
  } else if (stroke->is_first) {
    jw_sketch_fill(desk->sketch, &pen, jw_spot_pixel(stroke->now), stroke->shift);
  }
  jw_desk_show_stroke(desk);
  return false;
}

static void end(JwStroke *stroke) {
  JwDesk *desk = desk_of(stroke);
  if (!picks(stroke) && (stroke->tool == &pencil || stroke->tool == &eraser)) {
    desk->has_last_end = true;
    desk->last_end = desk->sketch->trail[0];
  }
  jw_desk_store(desk);
}

static void tidy(JwStroke *stroke) {
  jw_sketch_revert(desk_of(stroke)->sketch);
  jw_desk_show_stroke(stroke->owner);
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwDesk *desk = desk_of(stroke);
  JwPen pen = pen_of(stroke);
  JwPixel at;
  if (stroke->held || !pixel_under(stroke, &at))
    return;
  at = jw_spot_pixel(stroke->now);
  int size = picks(stroke) ? 1 : pen.size;
  JwPixelBox box = {at.x - size / 2, at.y - size / 2, size, size};
  for (int row = 0; row < size && !picks(stroke); row++) {
    int inset = jw_ellipse_inset(size, size, row);
    jw_paint_veil(cr, stroke->viewport, (JwRect){box.x + inset, box.y + row, size - 2 * inset, 1},
                  pen.colour ? pen.colour : JW_MARK_COLOUR,
                  pen.colour ? (pen.colour >> 24) / 255.0 : 0.4);
  }
  if (picks(stroke) || !pen.colour)
    jw_paint_outline(cr, stroke->viewport, jw_pixel_box_rect(box), JW_MARK_COLOUR);
  if (!stroke->shift || !desk->has_last_end || (stroke->tool != &pencil && stroke->tool != &eraser))
    return;
  JwPixel from = desk->last_end, to = stroke->control ? jw_even_line_end(from, at) : at;
  JwRect way = jw_viewport_to_widget(
      stroke->viewport, (JwRect){from.x + 0.5, from.y + 0.5, to.x - from.x, to.y - from.y});
  cairo_move_to(cr, way.x, way.y);
  cairo_rel_line_to(cr, way.width, way.height);
  jw_set_colour(cr, JW_SELECTION_COLOUR, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static const char *hint_now(const JwStroke *stroke) {
  return picks(stroke) ? pick.hint : NULL;
}

static char *describe_shape(const JwStroke *stroke) {
  JwPixelBox box = jw_pixel_box_between(near_end(stroke), far_end(stroke));
  return stroke->held && !picks(stroke) ? g_strdup_printf(_("%d × %d"), box.width, box.height)
                                        : NULL;
}

static char *describe_pixel(const JwStroke *stroke) {
  JwPixel at;
  if (!pixel_under(stroke, &at))
    return NULL;
  JwColour colour = *jw_bitmap_at(desk_of(stroke)->sketch->now, at.x, at.y);
  g_autofree char *text = colour ? jw_colour_text(colour) : g_strdup(_("clear"));
  return g_strdup_printf(_("%d, %d is %s"), at.x, at.y, text);
}

#define DRAWS(label)                                                                          \
  .cursor = "crosshair", .step = (label), .erasing_step = (label), .kept_size = sizeof(Kept), \
  .begin = begin, .move = move, .end = end, .tidy = tidy, .paint_ghost = paint_ghost,         \
  .hint_now = hint_now

static const JwTool pencil = {
    N_("Pencil"),
    N_("Drag to draw. The right button has the second colour. Shift joins up a line."),
    "jw-pencil-symbolic",
    .key = GDK_KEY_b,
    .traits = JW_TOOL_HAS_SIZE | JW_TOOL_IS_FREEHAND,
    DRAWS(N_("Draw"))};

static const JwTool eraser = {N_("Eraser"),
                              N_("Drag to make pixels clear. Shift joins up a line."),
                              "jw-erase-symbolic",
                              .key = GDK_KEY_e,
                              .traits = JW_TOOL_HAS_SIZE,
                              DRAWS(N_("Erase"))};

static const JwTool line = {N_("Line"),
                            N_("Drag a straight line. Shift keeps its slant even."),
                            "jw-pixel-line-symbolic",
                            .key = GDK_KEY_l,
                            .starts_group = true,
                            .traits = JW_TOOL_HAS_SIZE,
                            .describe = describe_shape,
                            DRAWS(N_("Draw Line"))};

static const JwTool rectangle = {
    N_("Rectangle"),
    N_("Drag a rectangle. Shift makes it square, and Ctrl starts in the middle."),
    "jw-box-symbolic",
    .key = GDK_KEY_u,
    .traits = JW_TOOL_HAS_SIZE | JW_TOOL_FILLS,
    .describe = describe_shape,
    DRAWS(N_("Draw Rectangle"))};

static const JwTool ellipse = {
    N_("Ellipse"),
    N_("Drag an ellipse. Shift makes it a circle, and Ctrl starts in the middle."),
    "jw-ellipse-symbolic",
    .key = GDK_KEY_u,
    .modifiers = GDK_SHIFT_MASK,
    .traits = JW_TOOL_HAS_SIZE | JW_TOOL_FILLS,
    .describe = describe_shape,
    DRAWS(N_("Draw Ellipse"))};

static const JwTool fill = {
    N_("Fill"), N_("Click to fill an area. Shift replaces its colour all over the frame."),
    "jw-fill-symbolic", .key = GDK_KEY_g, DRAWS(N_("Fill"))};

static const JwTool pick = {
    N_("Pick"),           N_("Click to take up a colour. Alt does this with any tool that draws."),
    "jw-pick-symbolic",   .key = GDK_KEY_i,
    .starts_group = true, DRAWS(NULL)};

static const JwTool *const TOOLS[] = {
    &pencil, &eraser, &line, &rectangle, &ellipse, &fill, &pick, &jw_pixel_select_tool, NULL};

const JwToolSet JW_PIXEL_TOOLS = {TOOLS, NULL, describe_pixel};
