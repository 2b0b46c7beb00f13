/* Guides: the jump arc, the view, the ghosts on a path, and the lines that instruments cling to. */
#include "editor/level/camera-limits.h"
#include "editor/level/instruments.h"
#include "editor/level/paths.h"
#include "editor/ui/room/layout/marks.h"

enum { CLING_REACH = 6, WIDEST_TAG = 400 }; /* In pixels of the widget. */
enum { FLOOR_CELLS = 2 };                   /* How far below the pointer the arc finds a floor. */

static const JwThing *selected_object(JwLayout *layout) {
  const JwThing *leader = jw_layout_leader(layout);
  return leader && leader->kind == JW_THING_OBJECT ? leader : NULL;
}

/* The selected object's hitbox while the Select tool is in hand, or else a point at the pointer.
 * False if there is neither. */
static bool target_of(JwLayout *layout, JwRect *target) {
  const JwStroke *stroke = jw_layout_stroke(layout);
  const JwThing *object = selected_object(layout);
  bool has_pointer = jw_toolbox_has_pointer(jw_room_options_toolbox(layout->options));
  *target = object && (stroke->tool == &jw_select_tool || !has_pointer)
                ? object->body
                : (JwRect){stroke->now.point.x, stroke->now.point.y};
  return (object || has_pointer) && jw_layout_is_in(layout, JW_ASSET_ROOM);
}

static char *describe_arc(const JwJumpArc *arc, int cell) {
  return g_strdup_printf(_("%.0f pixels high (%.1f cells), %.0f long (%.1f)"), arc->height,
                         arc->height / cell, arc->reach, arc->reach / cell);
}

/* Where the jumper's feet would be, in the middle. */
static bool take_off(JwLayout *layout, const JwJumpArc **arc, JwPoint *foot) {
  JwRect target;
  *arc = layout->shows_jump && target_of(layout, &target) ? jw_layout_arc(layout) : NULL;
  if (!*arc)
    return false;
  const JwProject *project = jw_workspace_project(layout->workspace);
  double fall = 0;
  *foot = jw_rect_foot(target);
  if (target.width <= 0 &&
      jw_floor_under(project, jw_current_room(layout->workspace), target, NULL, &fall) &&
      fall <= FLOOR_CELLS * project->tile_size)
    foot->y += fall;
  return true;
}

static JwRect body_at(const JwJumpArc *arc, JwPoint foot) {
  return (JwRect){foot.x - arc->body_width / 2, foot.y - arc->body_height, arc->body_width,
                  arc->body_height};
}

/* The band is all that the body sweeps through, and the line is its feet. */
static void paint_arc(const JwRoomPainter *painter, const JwJumpArc *arc, JwPoint foot) {
  cairo_t *cr = painter->cr;
  for (int way = 0; way < 2; way++)
    JW_EACH (const JwPoint, point, arc->ways[way]) {
      JwRect box = jw_rect_on_screen(painter->viewport, body_at(arc, jw_point_plus(foot, *point)));
      cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    }
  jw_set_colour(cr, JW_JUMP_COLOUR, 0.2);
  cairo_fill(cr);
  for (int way = 0; way < 2; way++) {
    JW_EACH (const JwPoint, point, arc->ways[way]) {
      JwPoint at = jw_point_on_screen(painter->viewport, jw_point_plus(foot, *point));
      cairo_line_to(cr, at.x, at.y);
    }
    jw_stroke_edged(cr, JW_JUMP_COLOUR, 2);
  }
  jw_paint_dot(cr, painter->viewport, foot, JW_JUMP_COLOUR, 1);
  g_autofree char *words = describe_arc(arc, painter->project->tile_size);
  JwPoint at = jw_point_on_screen(painter->viewport, foot);
  jw_paint_tag(cr, painter->viewport, (JwPoint){at.x + 10, at.y + 18}, WIDEST_TAG, words);
}

static bool view_of(JwLayout *layout, JwRect *view) {
  JwRect target;
  if (!layout->shows_view || !target_of(layout, &target))
    return false;
  *view = jw_camera_view(jw_workspace_project(layout->workspace),
                         jw_current_room(layout->workspace), jw_rect_middle(target));
  return true;
}

static void paint_view(const JwRoomPainter *painter, JwRect view) {
  jw_paint_outline(painter->cr, painter->viewport, view, JW_MARK_COLOUR);
  JwRect box = jw_rect_on_screen(painter->viewport, view);
  jw_paint_tag(painter->cr, painter->viewport, (JwPoint){MAX(box.x, 0) + 6, MAX(box.y, 0) + 6},
               box.width, _("What the player sees"));
}

/* One that starts anywhere follows the path's shape from where it is. */
static void paint_followers(const JwRoomPainter *painter, const JwPart *path, JwPoint place) {
  JW_EACH (const JwPlacedObject, object, painter->room->objects) {
    if (!jw_object_follows(object, path))
      continue;
    JwPlacedObject ghost = *object;
    JwPoint way = jw_way_between(jw_part_place(jw_path_key(path, 0)), jw_object_place(object));
    jw_object_set_place(&ghost, jw_part_word(path, "relative") ? jw_point_plus(place, way) : place);
    jw_paint_object(painter, &ghost, 0.7);
    jw_paint_dashes(painter->cr, painter->viewport, jw_object_rect(painter->project, &ghost),
                    JW_PATH_COLOUR, 1);
  }
  jw_paint_dot(painter->cr, painter->viewport, place, JW_MARK_COLOUR, 1);
}

static bool ghost_of(JwLayout *layout, JwPoint *place) {
  const JwPart *path = layout->playhead >= 0 ? jw_layout_path(layout) : NULL;
  if (path && path->children->len)
    *place = jw_path_place_at(path, layout->playhead);
  return path && path->children->len;
}

void jw_paint_guides(JwLayout *layout, const JwRoomPainter *painter) {
  const JwJumpArc *arc = NULL;
  JwPoint point;
  JwRect view;
  if (view_of(layout, &view))
    paint_view(painter, view);
  if (take_off(layout, &arc, &point))
    paint_arc(painter, arc, point);
  if (ghost_of(layout, &point))
    paint_followers(painter, jw_layout_path(layout), point);
}

void jw_list_guide_landmarks(JwLayout *layout) {
  JwViewport *viewport = jw_layout_stroke(layout)->viewport;
  const JwJumpArc *arc = NULL;
  JwPoint point;
  if (take_off(layout, &arc, &point)) {
    g_autofree char *words = describe_arc(arc, jw_workspace_project(layout->workspace)->tile_size);
    jw_viewport_add_landmark(
        viewport,
        (JwRect){point.x - arc->reach, point.y - arc->height, 2 * arc->reach, arc->height},
        _("The Jump"), words);
  }
  if (ghost_of(layout, &point)) {
    g_autofree char *words = g_strdup_printf("%.0f, %.0f", point.x, point.y);
    jw_viewport_add_landmark(viewport, (JwRect){point.x, point.y, 1, 1}, _("Ghost"), words);
  }
}

JwPoint jw_stroke_cling(const JwStroke *stroke, JwRect box, JwPoint otherwise, bool to_window,
                        JwCling *cling) {
  JwLayout *layout = jw_stroke_layout(stroke);
  *cling = (JwCling){{NAN, NAN}, {NAN, NAN}};
  if (!jw_layout_is_in(layout, JW_ASSET_SCREEN) || stroke->control ||
      *jw_layout_snap(layout) == JW_SNAP_OFF)
    return otherwise;
  g_auto(JwGuides) guides =
      jw_screen_guides(jw_workspace_project(layout->workspace),
                       to_window ? &jw_current_room(layout->workspace)->asset : NULL,
                       jw_layout_things(layout), jw_layout_selection(layout));
  *cling = jw_guides_cling(&guides, box, jw_stroke_reach(stroke, CLING_REACH));
  return (JwPoint){isnan(cling->way.x) ? otherwise.x : cling->way.x,
                   isnan(cling->way.y) ? otherwise.y : cling->way.y};
}

void jw_paint_cling(cairo_t *cr, JwViewport *viewport, JwCling cling) {
  JwPoint at = jw_point_on_screen(viewport, cling.line);
  if (!isnan(cling.line.x))
    cairo_rectangle(cr, round(at.x), 0, 1, gtk_widget_get_height(GTK_WIDGET(viewport)));
  if (!isnan(cling.line.y))
    cairo_rectangle(cr, 0, round(at.y), gtk_widget_get_width(GTK_WIDGET(viewport)), 1);
  jw_set_colour(cr, JW_MARKER_COLOUR, 1);
  cairo_fill(cr);
}
