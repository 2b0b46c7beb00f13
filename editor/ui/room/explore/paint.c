/* What a search has found, drawn over the room and named for a screen reader. */
#include "editor/ui/room/explore/expedition.h"
#include "editor/ui/room/explore/explore.h"
#include "editor/ui/room/layout/marks.h"

enum { REACHED_COLOUR = 0x7DF5E0, MISSED_COLOUR = 0xFF4D5E, GOAL_COLOUR = 0xFFE94D };
enum { BADGE_RADIUS = 7 };

/* The rest is dimmed and what was reached is tinted, so that it shows on light art and on dark. */
static void paint_shade(const JwRoomPainter *painter, const GArray *shade, int64_t location) {
  JwRect visible = jw_viewport_visible(painter->viewport);
  cairo_push_group(painter->cr);
  jw_paint_veil(painter->cr, painter->viewport, jw_room_rect(painter->project, painter->room), 0,
                0.45);
  JW_EACH (const JwSighting, patch, shade)
    if (patch->location == location && jw_rects_meet(jw_box_rect(patch->box), visible)) {
      JwRect box = jw_rect_on_screen(painter->viewport, jw_box_rect(patch->box));
      cairo_rectangle(painter->cr, box.x, box.y, box.width, box.height);
    }
  cairo_set_operator(painter->cr, CAIRO_OPERATOR_SOURCE);
  jw_set_colour(painter->cr, REACHED_COLOUR, 0.22);
  cairo_fill(painter->cr);
  cairo_pop_group_to_source(painter->cr);
  cairo_paint(painter->cr);
}

/* A head that reaches a ledge lights it too, so a line tells those that the feet were on. */
static void paint_footing(const JwRoomPainter *painter, const GArray *shade, int64_t location) {
  JwRect visible = jw_viewport_visible(painter->viewport);
  JW_EACH (const JwSighting, patch, shade)
    if (patch->stands && patch->location == location &&
        jw_rects_meet(jw_box_rect(patch->box), visible)) {
      JwRect box = jw_rect_on_screen(painter->viewport, jw_box_rect(patch->box));
      cairo_rectangle(painter->cr, box.x, box.y + box.height - 1, box.width, 3);
    }
  jw_set_colour(painter->cr, REACHED_COLOUR, 1);
  cairo_fill(painter->cr);
}

/* A cross, so that it does not rest on colour alone. */
static void paint_missed(const JwRoomPainter *painter, JwRect rect) {
  if (!jw_rects_meet(rect, jw_viewport_visible(painter->viewport)))
    return;
  cairo_t *cr = painter->cr;
  jw_paint_outline(cr, painter->viewport, rect, MISSED_COLOUR);
  JwPoint at = jw_point_on_screen(painter->viewport, (JwPoint){rect.x + rect.width, rect.y});
  cairo_arc(cr, at.x, at.y, BADGE_RADIUS, 0, 2 * G_PI);
  jw_set_colour(cr, MISSED_COLOUR, 1);
  cairo_fill(cr);
  for (int way = -1; way <= 1; way += 2) {
    cairo_move_to(cr, at.x - 3, at.y - 3 * way);
    cairo_line_to(cr, at.x + 3, at.y + 3 * way);
  }
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

/* The line of its feet, broken where it was put somewhere else at once. */
static void paint_route(const JwRoomPainter *painter, const JwAnswer *answer, int64_t location) {
  const JwSighting *last = NULL;
  JW_EACH (const JwSighting, seen, answer->path) {
    JwPoint foot = jw_rect_foot(jw_box_rect(seen->box));
    JwPoint at = jw_point_on_screen(painter->viewport, foot);
    bool goes_on =
        last && last->location == location &&
        jw_distance(jw_rect_foot(jw_box_rect(last->box)), foot) < 4 * painter->project->tile_size;
    if (seen->location == location)
      (goes_on ? cairo_line_to : cairo_move_to)(painter->cr, at.x, at.y);
    last = seen;
  }
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_ROUND);
  (answer->is_found ? jw_stroke_edged : jw_stroke_dashed)(painter->cr, JW_MARK_COLOUR, 2);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_MITER);
  if (answer->end.location == location)
    jw_paint_dashes(painter->cr, painter->viewport, jw_box_rect(answer->end.box), JW_MARK_COLOUR,
                    2);
}

static int64_t shown_location(const JwStroke *stroke) {
  return stroke->tool == &jw_explore_tool ? jw_expedition_location(jw_expedition_of(stroke->owner))
                                          : JW_NOWHERE;
}

/* While it still searches, all that it has yet to come to would look like a fault. */
static bool is_missed_here(const JwFindings *findings, guint target, int64_t location) {
  return findings->phase != JW_EXPEDITION_SEARCHING &&
         jw_targets_get(findings->quest->targets, target)->location == location;
}

void jw_paint_findings(const JwStroke *stroke, const JwRoomPainter *painter) {
  int64_t location = shown_location(stroke);
  if (location == JW_NOWHERE)
    return;
  const JwFindings *findings = jw_expedition_findings(jw_expedition_of(stroke->owner));
  const JwAnswer *answer = findings->answer;
  paint_shade(painter, findings->shade, location);
  paint_footing(painter, findings->shade, location);
  JW_EACH (const guint, target, findings->unmet)
    if (is_missed_here(findings, *target, location))
      paint_missed(painter, jw_box_rect(jw_targets_get(findings->quest->targets, *target)->box));
  if (answer)
    paint_route(painter, answer, location);
  if (findings->goal && findings->goal->location == location && answer && !answer->is_found)
    paint_missed(painter, jw_box_rect(findings->goal->box));
  else if (findings->goal && findings->goal->location == location)
    jw_paint_outline(painter->cr, painter->viewport, jw_box_rect(findings->goal->box), GOAL_COLOUR);
  if (jw_explore_cursor(stroke->owner).width)
    jw_paint_outline(painter->cr, painter->viewport, jw_explore_cursor(stroke->owner),
                     JW_SELECTION_COLOUR);
}

void jw_list_finding_landmarks(const JwStroke *stroke) {
  int64_t location = shown_location(stroke);
  if (location == JW_NOWHERE)
    return;
  const JwFindings *findings = jw_expedition_findings(jw_expedition_of(stroke->owner));
  JwRect visible = jw_viewport_visible(stroke->viewport), cursor = jw_explore_cursor(stroke->owner);
  JW_EACH (const guint, number, findings->unmet) {
    const JwTarget *target = jw_targets_get(findings->quest->targets, *number);
    g_autofree char *label = g_strdup_printf(_("Not reached: %s"), target->name);
    if (is_missed_here(findings, *number, location) &&
        jw_rects_meet(jw_box_rect(target->box), visible))
      jw_viewport_add_landmark(stroke->viewport, jw_box_rect(target->box), label, "");
  }
  if (findings->goal && findings->goal->location == location)
    jw_viewport_add_landmark(stroke->viewport, jw_box_rect(findings->goal->box), _("Goal"), "");
  if (cursor.width) {
    g_autofree char *cell = g_strdup_printf(_("Column %d, row %d"), (int)(cursor.x / cursor.width),
                                            (int)(cursor.y / cursor.width));
    jw_viewport_add_landmark(stroke->viewport, cursor, _("Explore Cursor"), cell);
  }
}
