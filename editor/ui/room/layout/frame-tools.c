/* The tools that draw a room's camera limits and a screen's game window. */
#include "editor/level/camera-limits.h"
#include "editor/project/behaviours.h"
#include "editor/project/tree.h"
#include "editor/ui/room/layout/frames.h"

typedef struct {
  JwFrameHold hold;
  bool had_camera;
} Drawing;

static Drawing *drawing_of(const JwStroke *stroke) {
  return stroke->kept;
}

static bool has_camera(const JwStroke *stroke) {
  return jw_project_find(jw_workspace_project(stroke->workspace), JW_ASSET_BEHAVIOUR,
                         JW_CAMERA_BEHAVIOUR);
}

/* One that fills all there is has nowhere to be moved to, so a drag inside it draws anew. */
static JwFrameHold hold_at(const JwStroke *stroke) {
  const JwProject *project = jw_workspace_project(stroke->workspace);
  bool is_limits = stroke->tool == &jw_limits_tool;
  JwRect whole = is_limits ? jw_room_rect(project, jw_current_room(stroke->workspace))
                           : (JwRect){0, 0, project->width, project->height};
  JwFrameHold frame = jw_layout_frame(jw_stroke_layout(stroke));
  JwFrameHold edge = jw_frame_by_edge(stroke, frame);
  if (edge.kind)
    return edge;
  if (jw_rect_has(frame.was, stroke->now.point) &&
      (frame.was.width < whole.width || frame.was.height < whole.height))
    return frame;
  return (JwFrameHold){is_limits ? JW_FRAME_LIMITS : JW_FRAME_WINDOW, .is_new = true};
}

static bool begin(JwStroke *stroke) {
  if (!stroke->tool->is_offered(stroke))
    return false;
  const char *over = stroke->tool == &jw_window_tool
                         ? jw_part_get(jw_current_room(stroke->workspace)->asset.part, "over")
                         : NULL;
  if (over)
    return !jw_toast_refusal(stroke->viewport,
                             g_strdup_printf(_("This screen shares the game window of “%s”, which "
                                               "it lies over. Change it there."),
                                             over));
  *drawing_of(stroke) = (Drawing){hold_at(stroke), has_camera(stroke)};
  return true;
}

static bool move(JwStroke *stroke) {
  if (!stroke->erases)
    return jw_frame_drag(stroke, &drawing_of(stroke)->hold);
  JwProject *project = jw_workspace_edit(stroke->workspace);
  int room = jw_workspace_painted(stroke->workspace);
  drawing_of(stroke)->hold = (JwFrameHold){0};
  if (stroke->tool == &jw_limits_tool)
    jw_camera_clear_limits(project, room);
  else
    jw_part_set_word(jw_project_edit_part(project, room), "game-window", JW_WORLD_IS_HIDDEN);
  return stroke->is_first;
}

static void end(JwStroke *stroke) {
  if (!drawing_of(stroke)->had_camera && has_camera(stroke))
    jw_toast(stroke->viewport,
             _("The player now has the Camera behaviour, to keep to the limits."));
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  JwFrameHold hold = stroke->held ? drawing_of(stroke)->hold : hold_at(stroke);
  jw_frame_paint_hold(stroke, &hold, cr);
}

static char *describe(const JwStroke *stroke) {
  JwFrameHold frame = jw_layout_frame(jw_stroke_layout(stroke));
  return jw_frame_describe(&frame);
}

static bool is_in_room(const JwStroke *stroke) {
  return jw_layout_is_in(jw_stroke_layout(stroke), JW_ASSET_ROOM);
}

static bool is_on_screen(const JwStroke *stroke) {
  return jw_layout_is_in(jw_stroke_layout(stroke), JW_ASSET_SCREEN);
}

#define FRAME_TOOL                                                        \
  .cursor = "crosshair", .key = GDK_KEY_w, .traits = JW_PLACES_THINGS,    \
  .kept_size = sizeof(Drawing), .begin = begin, .move = move, .end = end, \
  .paint_ghost = paint_ghost, .describe = describe

const JwTool jw_limits_tool = {
    FRAME_TOOL,
    .name = N_("Camera Limits"),
    .hint = N_("Drag a box that the view stays in, or drag its edges. Right-click removes it."),
    .icon = "jw-limits-symbolic",
    .erasing_step = N_("Remove Camera Limits"),
    .is_offered = is_in_room,
};

const JwTool jw_window_tool = {
    FRAME_TOOL,
    .name = N_("Game Window"),
    .hint = N_("Drag the box that the room shows in, or drag its edges. Right-click removes it."),
    .icon = "jw-window-symbolic",
    .erasing_step = N_("Remove Game Window"),
    .is_offered = is_on_screen,
};
