#include "editor/ui/room/layout/marks.h"

#include "editor/level/paths.h"
#include "editor/project/tree.h"
#include "editor/ui/room/layout/frames.h"

/* In pixels of the widget. */
enum { RADIUS = 5, GRIP = 3, WIDEST_TAG = 160, LEAST_ARROWED = 28, FAR_OFF = 20000 };

JwPoint jw_point_on_screen(JwViewport *viewport, JwPoint point) {
  JwRect at = jw_viewport_to_widget(viewport, (JwRect){point.x, point.y});
  return (JwPoint){CLAMP(at.x, -FAR_OFF, FAR_OFF), CLAMP(at.y, -FAR_OFF, FAR_OFF)};
}

static void stroke_edge(cairo_t *cr, guint32 rgb, double width) {
  jw_set_colour(cr, 0, 0.45);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  jw_set_colour(cr, rgb, 1);
  cairo_set_line_width(cr, width);
}

void jw_stroke_edged(cairo_t *cr, guint32 rgb, double width) {
  stroke_edge(cr, rgb, width);
  cairo_stroke(cr);
}

void jw_stroke_dashed(cairo_t *cr, guint32 rgb, double width) {
  stroke_edge(cr, rgb, width);
  cairo_set_dash(cr, (double[]){5}, 1, 0);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);
}

static void add_rect(cairo_t *cr, JwRect box) {
  cairo_rectangle(cr, box.x, box.y, box.width, box.height);
}

void jw_paint_dashes(cairo_t *cr, JwViewport *viewport, JwRect rect, guint32 rgb, double width) {
  add_rect(cr, jw_rect_grown(jw_rect_on_screen(viewport, rect), width / 2));
  jw_stroke_dashed(cr, rgb, width);
}

void jw_paint_dot(cairo_t *cr, JwViewport *viewport, JwPoint place, guint32 rgb, double alpha) {
  JwPoint at = jw_point_on_screen(viewport, place);
  cairo_arc(cr, at.x, at.y, RADIUS, 0, 2 * G_PI);
  jw_set_colour(cr, rgb, alpha);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, 0, 0.7 * alpha);
  cairo_set_line_width(cr, 1.5);
  cairo_stroke(cr);
}

static void paint_named_dot(const JwRoomPainter *painter, JwPoint place, guint32 colour,
                            const char *name) {
  if (!jw_rect_has(jw_rect_grown(jw_viewport_visible(painter->viewport), RADIUS), place))
    return;
  jw_paint_dot(painter->cr, painter->viewport, place, colour, 1);
  JwPoint at = jw_point_on_screen(painter->viewport, place);
  if (name)
    jw_paint_tag(painter->cr, painter->viewport, (JwPoint){at.x + RADIUS + 4, at.y - 4 * RADIUS},
                 WIDEST_TAG, name);
}

static JwPoint key_on_screen(const JwRoomPainter *painter, const JwPart *path, guint key) {
  return jw_point_on_screen(painter->viewport, jw_part_place(jw_path_key(path, key)));
}

static void trace_path(const JwRoomPainter *painter, const JwPart *path) {
  for (guint key = 0; key < jw_path_key_count(path); key++)
    cairo_line_to(painter->cr, key_on_screen(painter, path, key).x,
                  key_on_screen(painter, path, key).y);
}

/* A room may have dozens, which must not bury it. */
static void paint_faint_path(const JwRoomPainter *painter, const JwPart *path) {
  cairo_t *cr = painter->cr;
  jw_set_colour(cr, JW_PATH_COLOUR, 0.5);
  trace_path(painter, path);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  for (guint key = 0; key < path->children->len; key++) {
    JwPoint at = key_on_screen(painter, path, key);
    cairo_rectangle(cr, at.x - 2, at.y - 2, 4, 4);
  }
  cairo_fill(cr);
}

/* Past the middle, so that the way there and the way back each show one. */
static void trace_arrow(cairo_t *cr, JwPoint from, JwPoint to) {
  double length = jw_distance(from, to);
  if (length < LEAST_ARROWED)
    return;
  JwPoint along = {(to.x - from.x) / length * RADIUS, (to.y - from.y) / length * RADIUS};
  JwPoint tip = {from.x + (to.x - from.x) * 0.65, from.y + (to.y - from.y) * 0.65};
  cairo_move_to(cr, tip.x - along.x - along.y, tip.y - along.y + along.x);
  cairo_line_to(cr, tip.x, tip.y);
  cairo_line_to(cr, tip.x - along.x + along.y, tip.y - along.y - along.x);
}

static void paint_path(const JwRoomPainter *painter, const JwPart *path) {
  trace_path(painter, path);
  for (guint key = 1; key < jw_path_key_count(path); key++)
    trace_arrow(painter->cr, key_on_screen(painter, path, key - 1),
                key_on_screen(painter, path, key));
  jw_stroke_edged(painter->cr, JW_PATH_COLOUR, 2);
  JW_EACH_POINTER (const JwPart, point, path->children)
    paint_named_dot(painter, jw_part_place(point), JW_PATH_COLOUR,
                    point == jw_path_key(path, 0) ? path->name : jw_part_get(point, "event"));
}

static void paint_grips(cairo_t *cr, JwRect box, guint32 colour) {
  for (int down = 0; down <= 2; down++)
    for (int across = 0; across <= 2; across += down == 1 ? 2 : 1)
      add_rect(cr, jw_rect_grown((JwRect){round(box.x + box.width * across / 2),
                                          round(box.y + box.height * down / 2)},
                                 GRIP));
  jw_set_colour(cr, 0, 0.7);
  cairo_set_line_width(cr, 2);
  cairo_stroke_preserve(cr);
  jw_set_colour(cr, colour, 1);
  cairo_fill(cr);
}

static const char *frame_name(JwFrameHold frame) {
  return frame.kind == JW_FRAME_LIMITS ? _("Camera limits") : _("Game window");
}

static void paint_frame(const JwRoomPainter *painter, JwFrameHold frame, bool has_grips) {
  cairo_t *cr = painter->cr;
  JwRect box = jw_rect_on_screen(painter->viewport, frame.was);
  if (frame.kind == JW_FRAME_LIMITS) {
    JwRect whole = jw_room_rect(painter->project, painter->room);
    add_rect(cr, jw_rect_on_screen(painter->viewport, whole));
    add_rect(cr, jw_rect_on_screen(painter->viewport, jw_rect_overlap(frame.was, whole)));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    jw_set_colour(cr, 0, 0.3);
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  }
  add_rect(cr, jw_rect_grown(box, 0.5));
  jw_stroke_edged(cr, JW_FRAME_COLOUR, 1);
  if (has_grips)
    paint_grips(cr, box, JW_FRAME_COLOUR);
  /* A screen's words are often at its foot, so there the name goes underneath. */
  bool is_under =
      frame.kind != JW_FRAME_LIMITS && frame.was.y + frame.was.height >= painter->project->height;
  if (box.height > 0)
    jw_paint_tag(cr, painter->viewport,
                 (JwPoint){box.x + box.width / 2 + 8, box.y + box.height + (is_under ? 6 : -24)},
                 box.width / 2, frame_name(frame));
}

static void paint_paths(JwLayout *layout, const JwRoomPainter *painter) {
  const JwStroke *stroke = jw_layout_stroke(layout);
  const JwPart *in_hand = jw_layout_path(layout);
  const JwThing *hovered =
      stroke->held || stroke->tool != &jw_select_tool ? NULL : jw_stroke_thing(stroke);
  JW_EACH_POINTER (const JwPart, path, painter->room->asset.part->children) {
    if (path->form->kind != JW_PART_PATH)
      continue;
    bool is_lit = path == in_hand || (hovered && hovered->path == path->id);
    JW_EACH_POINTER (const JwPart, point, path->children)
      is_lit |= jw_layout_is_selected(layout, point->id);
    (is_lit ? paint_path : paint_faint_path)(painter, path);
  }
}

/* The limits' own name says what the markers at its corners are. */
static bool is_corner(JwFrameHold frame, JwPoint place) {
  JwPoint way = jw_way_between(jw_rect_corner(frame.was), place);
  return frame.kind == JW_FRAME_LIMITS &&
         ((way.x == 0 && way.y == 0) || (way.x == frame.was.width && way.y == frame.was.height));
}

void jw_paint_layout_marks(JwLayout *layout, const JwRoomPainter *painter) {
  const JwStroke *stroke = jw_layout_stroke(layout);
  bool selects = stroke->tool == &jw_select_tool;
  JwFrameHold frame = jw_layout_frame(layout), instrument = jw_layout_instrument_frame(layout);
  if (frame.kind)
    paint_frame(painter, frame,
                selects || stroke->tool == &jw_limits_tool || stroke->tool == &jw_window_tool);
  jw_paint_guides(layout, painter);
  paint_paths(layout, painter);
  JW_EACH (const JwThing, thing, jw_layout_things(layout)) {
    if (thing->kind == JW_THING_OBJECT || thing->kind == JW_THING_POINT)
      continue;
    if (thing->rect.width <= 0)
      paint_named_dot(painter, thing->place, JW_MARKER_COLOUR,
                      is_corner(frame, thing->place) ? NULL : jw_layout_name_of(layout, thing));
    else if (!jw_part_word(jw_project_part(painter->project, thing->id), "visible"))
      jw_paint_dashes(painter->cr, painter->viewport, thing->rect, JW_MARK_COLOUR, 1);
  }
  JW_EACH (const JwThing, thing, jw_layout_selection(layout))
    jw_paint_outline(painter->cr, painter->viewport,
                     instrument.kind ? instrument.was : jw_thing_grab_rect(stroke, thing),
                     JW_SELECTION_COLOUR);
  if (instrument.kind && selects)
    paint_grips(painter->cr,
                jw_rect_grown(jw_rect_on_screen(painter->viewport, instrument.was), JW_GRIP_GAP),
                JW_MARK_COLOUR);
}

void jw_list_layout_landmarks(JwLayout *layout) {
  const JwStroke *stroke = jw_layout_stroke(layout);
  JwFrameHold frame = jw_layout_frame(layout);
  g_autofree char *size =
      frame.kind ? g_strdup_printf(_("%.0f × %.0f pixels from %.0f, %.0f"), frame.was.width,
                                   frame.was.height, frame.was.x, frame.was.y)
                 : NULL;
  if (size)
    jw_viewport_add_landmark(stroke->viewport, frame.was, frame_name(frame), size);
  jw_list_guide_landmarks(layout);
  JW_EACH (const JwThing, thing, jw_layout_things(layout)) {
    JwRect rect = jw_thing_grab_rect(stroke, thing);
    if (thing->kind == JW_THING_OBJECT ||
        !jw_rects_meet(rect, jw_viewport_visible(stroke->viewport)))
      continue;
    static const JwPartKind kinds[] = {0, JW_PART_MARKER, JW_PART_POINT, JW_PART_INSTRUMENT};
    const char *noun = _(jw_form(kinds[thing->kind])->label);
    g_autofree char *where =
        g_strdup_printf(_("%s at %.0f, %.0f"), noun, thing->place.x, thing->place.y);
    jw_viewport_add_landmark(
        stroke->viewport, rect,
        thing->kind == JW_THING_POINT ? noun : jw_layout_name_of(layout, thing), where);
  }
}
