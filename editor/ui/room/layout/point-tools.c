/* The tools that place markers and draw paths. With each, a click adds one, a drag moves one, and
 * the right button removes one. */
#include "editor/level/paths.h"
#include "editor/project/tree.h"
#include "editor/ui/room/layout/marks.h"
#include "editor/ui/room/objects.h"

enum { LINE_REACH = 5 }; /* In pixels of the widget. */

typedef struct {
  int id, paced_path; /* The latter while a path's new end is being put down. */
  JwPoint origin;     /* Of the grid. */
  bool is_drag;
} Hold;

static Hold *hold_of(const JwStroke *stroke) {
  return stroke->kept;
}

static bool is_in_room(const JwStroke *stroke) {
  return jw_layout_is_in(jw_stroke_layout(stroke), JW_ASSET_ROOM);
}

static bool draws_paths(const JwStroke *stroke) {
  return stroke->tool == &jw_path_tool;
}

/* One of the tool's own kind. While a path is in hand, other paths are drawn over. */
static const JwThing *thing_at(const JwStroke *stroke) {
  const JwPart *path = draws_paths(stroke) ? jw_layout_path(jw_stroke_layout(stroke)) : NULL;
  const JwThing *found = NULL;
  JW_EACH (const JwThing, thing, jw_layout_things(jw_stroke_layout(stroke)))
    if (thing->kind == (draws_paths(stroke) ? JW_THING_POINT : JW_THING_MARKER) &&
        (!path || thing->path == path->id) &&
        jw_rect_has(jw_thing_grab_rect(stroke, thing), stroke->now.point))
      found = thing;
  return found;
}

/* Where the next line of a path starts: at its end, or at the object that is to follow it. */
static bool line_start(const JwStroke *stroke, JwPoint *start) {
  const JwPart *path = jw_layout_path(jw_stroke_layout(stroke));
  const JwPlacedObject *object = jw_selected_object(stroke->workspace);
  *start = (JwPoint){0};
  if (!draws_paths(stroke) || !(path ? path->children->len : object != NULL))
    return false;
  *start =
      path ? jw_part_place(jw_path_key(path, path->children->len - 1)) : jw_object_place(object);
  return true;
}

/* A path keeps to whole steps from where it is, so that a level line is easy to draw. */
static JwPoint snapped(const JwStroke *stroke, JwPoint origin) {
  return jw_point_plus(origin, jw_point_snapped(jw_way_between(origin, stroke->now.point),
                                                jw_stroke_snap_step(stroke)));
}

static guint line_at(const JwStroke *stroke) {
  const JwPart *path = draws_paths(stroke) ? jw_layout_path(jw_stroke_layout(stroke)) : NULL;
  return path ? jw_path_line_at(path, stroke->now.point, jw_stroke_reach(stroke, LINE_REACH)) : 0;
}

static int add_point(JwStroke *stroke, JwPoint place) {
  const JwPart *in_hand = jw_layout_path(jw_stroke_layout(stroke));
  int path = in_hand ? in_hand->id : JW_NO_ID, room = jw_workspace_painted(stroke->workspace);
  int follower = jw_workspace_object(stroke->workspace);
  guint line = line_at(stroke);
  JwProject *project = jw_workspace_edit(stroke->workspace);
  if (line)
    return jw_path_insert(project, path, line, place);
  if (path == JW_NO_ID && follower == JW_NO_ID)
    return jw_path_begin(project, room, place, JW_NO_ID);
  if (path == JW_NO_ID) {
    int first = jw_path_begin(project, room, hold_of(stroke)->origin, follower);
    path = jw_project_locate(project, first).parent->id;
  }
  hold_of(stroke)->paced_path = path;
  return jw_path_append(project, path, place);
}

static int add_marker(JwStroke *stroke, JwPoint place) {
  JwProject *project = jw_workspace_edit(stroke->workspace);
  int id = jw_project_add_part(project, jw_workspace_painted(stroke->workspace), JW_PART_MARKER);
  jw_part_set_place(jw_project_edit_part(project, id), place);
  return id;
}

/* A path stays in hand while it has a point. On nothing, it is put down. */
static void remove_thing(JwStroke *stroke, const JwThing *thing) {
  JwThing gone = thing ? *thing : (JwThing){.path = JW_NO_ID};
  if (thing && gone.kind == JW_THING_POINT)
    jw_path_remove_point(jw_workspace_edit(stroke->workspace), gone.id);
  else if (thing)
    jw_project_remove_part(jw_workspace_edit(stroke->workspace), gone.id);
  jw_document_show(jw_workspace_document(stroke->workspace));
  jw_layout_select(jw_stroke_layout(stroke), &gone.path, gone.path != JW_NO_ID);
}

static bool begin(JwStroke *stroke) {
  if (!is_in_room(stroke))
    return false;
  Hold *hold = hold_of(stroke);
  const JwThing *thing = thing_at(stroke);
  hold->paced_path = JW_NO_ID;
  line_start(stroke, &hold->origin);
  if (stroke->erases) {
    remove_thing(stroke, thing);
    return true;
  }
  if (thing) {
    hold->id = thing->id;
    stroke->step = N_("Move");
  } else {
    hold->id =
        (draws_paths(stroke) ? add_point : add_marker)(stroke, snapped(stroke, hold->origin));
    jw_document_show(jw_workspace_document(stroke->workspace));
  }
  jw_layout_select(jw_stroke_layout(stroke), &hold->id, 1);
  return true;
}

static bool move(JwStroke *stroke) {
  Hold *hold = hold_of(stroke);
  if (stroke->erases || !jw_stroke_note_drag(stroke, &hold->is_drag))
    return false;
  const JwPart *part = jw_project_part(jw_workspace_project(stroke->workspace), hold->id);
  JwPoint place = snapped(stroke, hold->origin);
  if (!part || jw_distance(jw_part_place(part), place) < 1.0 / JW_ONE)
    return false;
  JwProject *project = jw_workspace_edit(stroke->workspace);
  jw_part_set_place(jw_project_edit_part(project, hold->id), place);
  if (hold->paced_path != JW_NO_ID)
    jw_path_pace_end(project, hold->paced_path);
  return true;
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwThing *thing = thing_at(stroke);
  if (stroke->held || !is_in_room(stroke))
    return;
  if (thing) {
    jw_paint_outline(cr, stroke->viewport, jw_thing_grab_rect(stroke, thing), JW_MARK_COLOUR);
    return;
  }
  JwPoint start;
  bool has_line = line_start(stroke, &start) && !line_at(stroke);
  JwPoint place = snapped(stroke, start);
  if (has_line) {
    JwPoint from = jw_point_on_screen(stroke->viewport, start);
    JwPoint to = jw_point_on_screen(stroke->viewport, place);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    jw_stroke_dashed(cr, JW_PATH_COLOUR, 2);
  }
  jw_paint_dot(cr, stroke->viewport, place, draws_paths(stroke) ? JW_PATH_COLOUR : JW_MARKER_COLOUR,
               0.6);
}

static const char *path_hint(const JwStroke *stroke) {
  if (thing_at(stroke))
    return N_("Drag to move this point. Right-click removes it.");
  if (line_at(stroke))
    return N_("Click to put a point into this line.");
  if (jw_layout_path(jw_stroke_layout(stroke)))
    return N_("Click to add a point, or on a line to put one between. Escape ends the path.");
  return jw_selected_object(stroke->workspace)
             ? N_("Click where the selected object should go. Its path starts where it is.")
             : NULL;
}

static void finish_path(const JwStroke *stroke) {
  jw_room_options_set_tool(stroke->owner, &jw_select_tool);
}

#define POINT_TOOL                                                                              \
  .cursor = "crosshair", .traits = JW_PLACES_THINGS, .kept_size = sizeof(Hold), .begin = begin, \
  .move = move, .paint_ghost = paint_ghost, .is_offered = is_in_room

const JwTool jw_marker_tool = {
    POINT_TOOL,
    .name = N_("Marker"),
    .hint = N_("Click to mark a place that logic can find by name. Right-click removes a marker."),
    .icon = "jw-marker-symbolic",
    .key = GDK_KEY_k,
    .starts_group = true,
    .step = N_("Add Marker"),
    .erasing_step = N_("Delete Marker"),
};

const JwTool jw_path_tool = {
    POINT_TOOL,
    .name = N_("Path"),
    .hint = N_("Click to start a path. Select an object first, and it will follow the path."),
    .icon = "jw-path-symbolic",
    .key = GDK_KEY_p,
    .step = N_("Add Point"),
    .erasing_step = N_("Delete Point"),
    .hint_now = path_hint,
    .double_click = finish_path,
};
