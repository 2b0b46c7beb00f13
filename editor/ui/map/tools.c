/* The map's tools: one moves locations and map objects, and one sets the start. */
#include "editor/level/snap.h"
#include "editor/ui/map/view.h"
#include "editor/ui/room/layout/marks.h"

enum { EDGE_REACH = 14, LEAST_TRAVELLER = 14 }; /* In pixels of the widget. */

static const JwProject *project_of(const JwStroke *stroke) {
  return jw_workspace_project(stroke->workspace);
}

JwPoint jw_map_view_snap(JwViewport *view, JwWorkspace *workspace, int moving, JwRect wanted) {
  const JwProject *project = jw_workspace_project(workspace);
  double reach = EDGE_REACH / jw_viewport_view(view).zoom;
  return moving == JW_NO_ID ? jw_map_snap_clear(project, wanted, reach)
                            : jw_map_snap(project, moving, wanted, reach);
}

static JwPoint corner_of(const JwLocation *location) {
  return (JwPoint){location->x, location->y};
}

JwRect jw_traveller_rect(JwViewport *view, const JwProject *project, JwTraveller traveller) {
  JwRect rect = jw_rect_moved(jw_object_rect(project, traveller.object), corner_of(traveller.home));
  double growth =
      fmax(LEAST_TRAVELLER / jw_viewport_view(view).zoom / fmax(rect.width, rect.height), 1);
  JwPoint foot = jw_rect_foot(rect);
  return (JwRect){foot.x - rect.width * growth / 2, foot.y - rect.height * growth,
                  rect.width * growth, rect.height * growth};
}

/* With no object if there is none. */
static JwTraveller traveller_at(const JwStroke *stroke) {
  g_autoptr(GArray) travellers = jw_map_travellers(project_of(stroke));
  JwTraveller found = {0};
  JW_EACH (const JwTraveller, traveller, travellers)
    if (jw_rect_has(
            jw_rect_grown(jw_traveller_rect(stroke->viewport, project_of(stroke), *traveller),
                          jw_stroke_reach(stroke, 3)),
            stroke->now.point))
      found = *traveller;
  return found;
}

/* Where in a location an object stands, when it is put by the pointer: on the grid, and on a floor
 * that is near, as a cell is hard to aim at from so far off. */
static JwPoint standing_place(const JwStroke *stroke, const JwLocation *location, JwThing thing) {
  const JwProject *project = project_of(stroke);
  JwPoint point = jw_way_between(corner_of(location), stroke->now.point);
  jw_thing_shift(&thing, jw_snap_way(&thing, jw_way_between(jw_rect_middle(thing.rect), point),
                                     stroke->control ? 1 : project->tile_size));
  double fall = 0;
  if (!stroke->control &&
      jw_floor_under(project, jw_project_room(project, location->room), thing.body, NULL, &fall) &&
      fall <= jw_stroke_reach(stroke, EDGE_REACH))
    jw_thing_shift(&thing, (JwPoint){0, fall});
  return thing.place;
}

typedef struct {
  int location;
  JwRect was;
  JwThing object; /* If `has_object`. */
  bool has_object, is_drag;
} Hold;

static bool begin_move(JwStroke *stroke) {
  Hold *hold = stroke->kept;
  JwTraveller traveller = stroke->erases ? (JwTraveller){0} : traveller_at(stroke);
  const JwLocation *location =
      traveller.object ? traveller.home : jw_location_at(project_of(stroke), stroke->now.point);
  hold->location = location ? location->id : JW_NO_ID;
  if (location)
    hold->was = jw_location_rect(project_of(stroke), location);
  if (traveller.object) {
    hold->has_object = true;
    hold->object = jw_object_thing(project_of(stroke), traveller.object);
    stroke->step = N_("Move Object");
  }
  jw_workspace_select_part(stroke->workspace, hold->location);
  return hold->location != JW_NO_ID;
}

/* Afresh, so that passing through a room leaves no trace. Off the map it goes back. A player that
 * leaves the start takes the start with it, if it is the only one. */
static void move_object(JwStroke *stroke, const Hold *hold) {
  JwProject *project = jw_document_edit_afresh(jw_workspace_document(stroke->workspace));
  const JwLocation *location = jw_location_at(project, stroke->now.point);
  if (!location)
    return;
  JwPoint place = standing_place(stroke, location, hold->object);
  const JwPlacedObject *only = jw_project_only_player(project);
  if (only && only->id == hold->object.id && hold->location == jw_project_start(project)->id)
    jw_project_start_at(project, location->id);
  jw_map_move_object(project, hold->object.id, location->id, place);
}

static bool move(JwStroke *stroke) {
  Hold *hold = stroke->kept;
  if (stroke->erases || !jw_stroke_note_drag(stroke, &hold->is_drag))
    return false;
  if (hold->has_object) {
    move_object(stroke, hold);
    return true;
  }
  JwRect wanted = jw_rect_moved(hold->was, jw_way_between(stroke->start.point, stroke->now.point));
  JwPoint place = stroke->control ? jw_rect_corner(wanted)
                                  : jw_map_view_snap(stroke->viewport, stroke->workspace,
                                                     hold->location, wanted);
  jw_project_move_location(jw_workspace_edit(stroke->workspace), hold->location, llround(place.x),
                           llround(place.y));
  return true;
}

static void show_menu(JwStroke *stroke) {
  if (stroke->erases)
    jw_map_show_menu(stroke->viewport, stroke->now.point);
}

static void open_room(const JwStroke *stroke) {
  gtk_widget_activate_action(GTK_WIDGET(stroke->viewport), "map.open", NULL);
}

static void outline_target(const JwStroke *stroke, cairo_t *cr) {
  const JwLocation *location = jw_location_at(project_of(stroke), stroke->now.point);
  JwTraveller traveller = traveller_at(stroke);
  if (traveller.object)
    jw_paint_outline(cr, stroke->viewport,
                     jw_traveller_rect(stroke->viewport, project_of(stroke), traveller),
                     JW_SELECTION_COLOUR);
  else if (location && !stroke->held && location->id != jw_workspace_part(stroke->workspace))
    jw_paint_outline(cr, stroke->viewport, jw_location_rect(project_of(stroke), location),
                     JW_MARK_COLOUR);
}

static const char *move_hint(const JwStroke *stroke) {
  if (stroke->held ? ((const Hold *)stroke->kept)->has_object : traveller_at(stroke).object != NULL)
    return N_("Drag to choose where it starts, in this location or another.");
  return stroke->held ? N_("Rooms join where the edge is green. Hold Ctrl to place it freely.")
                      : NULL;
}

static const JwTool MOVE_TOOL = {
    .name = N_("Move"),
    .hint = N_("Drag a location into place, or a room in from the left. Double-click opens it."),
    .icon = "jw-select-symbolic",
    .key = GDK_KEY_v,
    .step = N_("Move Location"),
    .kept_size = sizeof(Hold),
    .begin = begin_move,
    .move = move,
    .end = show_menu,
    .double_click = open_room,
    .paint_ghost = outline_target,
    .hint_now = move_hint,
};

static bool set_start(JwStroke *stroke) {
  if (stroke->erases)
    return false;
  JwProject *project = jw_document_edit_afresh(jw_workspace_document(stroke->workspace));
  const JwLocation *location = jw_location_at(project, stroke->now.point);
  const JwPlacedObject *player = jw_project_first_player(project);
  if (location)
    jw_map_start_with_players(
        project, location->id,
        player ? standing_place(stroke, location, jw_object_thing(project, player)) : (JwPoint){0});
  return true;
}

static void paint_start(const JwStroke *stroke, cairo_t *cr) {
  const JwLocation *location = jw_location_at(project_of(stroke), stroke->now.point);
  if (location)
    jw_paint_outline(cr, stroke->viewport, jw_location_rect(project_of(stroke), location),
                     JW_JUMP_COLOUR);
}

static const JwTool START_TOOL = {
    .name = N_("Set Start"),
    .hint = N_("Click where the game should start. The player is moved there."),
    .icon = "jw-start-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_s,
    .step = N_("Start the Game Here"),
    .move = set_start,
    .paint_ghost = paint_start,
};

static char *describe(const JwStroke *stroke) {
  const JwLocation *location = jw_location_at(project_of(stroke), stroke->now.point);
  return location ? g_strdup_printf(_("%s at %d, %d"), location->name, location->x, location->y)
                  : NULL;
}

static const JwTool *const TOOLS[] = {&MOVE_TOOL, &START_TOOL, NULL};
const JwToolSet jw_map_tools = {TOOLS, NULL, describe};
