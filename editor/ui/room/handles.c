#include "editor/ui/room/handles.h"

#include "editor/drawing/surface.h"
#include "editor/ui/room/objects.h"

/* In pixels of the widget. */
enum { RADIUS = 6, WIDEST_TAG = 160, FAR_OFF = 20000 };
enum { MARKER_COLOUR = 0xFF5FD2, PATH_COLOUR = 0xFFA63D };

static void gather(const JwPart *parent, GPtrArray *handles) {
  JW_EACH_POINTER (const JwPart, child, parent->children) {
    if (jw_part_has_place(child))
      g_ptr_array_add(handles, (gpointer)child);
    gather(child, handles);
  }
}

static GPtrArray *handles_of(JwWorkspace *workspace) {
  GPtrArray *handles = g_ptr_array_new();
  gather(jw_current_room(workspace)->asset.part, handles);
  return handles;
}

JwRect jw_handle_rect(const JwStroke *stroke, const JwPart *handle) {
  const JwScreenShot *shot = jw_room_options_screen(stroke->owner);
  JwRect covered = shot ? jw_screen_shot_rect(shot, handle->id) : (JwRect){0};
  if (covered.width > 0 && covered.height > 0)
    return covered;
  JwPoint place = jw_part_place(handle);
  return jw_rect_grown((JwRect){place.x, place.y},
                       RADIUS / jw_viewport_view(stroke->viewport).zoom);
}

static bool holds(const JwPart *parent, int id) {
  JW_EACH_POINTER (const JwPart, child, parent->children)
    if (child->id == id)
      return true;
  return false;
}

/* Whether a path, one of its points or an object that follows it is selected. */
static bool is_in_hand(JwWorkspace *workspace, const JwPart *path) {
  const JwPlacedObject *object = jw_selected_object(workspace);
  int selected = jw_workspace_part(workspace);
  return path->id == selected || holds(path, selected) ||
         (object && g_strcmp0(jw_part_get(object->part, "path"), path->name) == 0);
}

static bool is_under_pointer(const JwStroke *stroke, const JwPart *handle) {
  return jw_rect_has(jw_handle_rect(stroke, handle), stroke->now.point);
}

/* A faint path's points give way to everything else but a backdrop. */
const JwPart *jw_stroke_handle(const JwStroke *stroke) {
  const JwPart *found = NULL, *faint = NULL;
  JW_EACH_POINTER (const JwPart, child, jw_current_room(stroke->workspace)->asset.part->children) {
    if (jw_part_has_place(child) && is_under_pointer(stroke, child))
      found = child;
    JW_EACH_POINTER (const JwPart, point, child->children)
      if (jw_part_has_place(point) && is_under_pointer(stroke, point))
        *(is_in_hand(stroke->workspace, child) ? &found : &faint) = point;
  }
  const JwProject *project = jw_workspace_project(stroke->workspace);
  const JwPlacedObject *object = faint ? jw_stroke_object(stroke) : NULL;
  bool is_covered = object && jw_object_rect(project, object).width < project->width / 2.0;
  return found || is_covered ? found : faint;
}

const JwPart *jw_selected_handle(JwWorkspace *workspace) {
  if (jw_workspace_part(workspace) == JW_NO_ID)
    return NULL;
  g_autoptr(GPtrArray) handles = handles_of(workspace);
  JW_EACH_POINTER (const JwPart, handle, handles)
    if (handle->id == jw_workspace_part(workspace))
      return handle;
  return NULL;
}

/* In the widget, and within cairo's range. */
static JwPoint on_screen(const JwRoomPainter *painter, const JwPart *part) {
  JwPoint place = jw_part_place(part);
  JwRect at = jw_viewport_to_widget(painter->viewport, (JwRect){place.x, place.y});
  return (JwPoint){CLAMP(at.x, -FAR_OFF, FAR_OFF), CLAMP(at.y, -FAR_OFF, FAR_OFF)};
}

static void paint_dot(const JwRoomPainter *painter, const JwPart *part, guint32 colour,
                      const char *name) {
  if (!jw_rect_has(jw_rect_grown(jw_viewport_visible(painter->viewport), RADIUS),
                   jw_part_place(part)))
    return;
  JwPoint at = on_screen(painter, part);
  cairo_arc(painter->cr, at.x, at.y, RADIUS - 1, 0, 2 * G_PI);
  jw_set_colour(painter->cr, colour, 1);
  cairo_fill_preserve(painter->cr);
  jw_set_colour(painter->cr, 0, 0.7);
  cairo_set_line_width(painter->cr, 1.5);
  cairo_stroke(painter->cr);
  if (name)
    jw_paint_tag(painter->cr, painter->viewport, (JwPoint){at.x + RADIUS + 3, at.y - 3 * RADIUS},
                 WIDEST_TAG, name);
}

static void trace_path(const JwRoomPainter *painter, const JwPart *path) {
  JW_EACH_POINTER (const JwPart, point, path->children)
    cairo_line_to(painter->cr, on_screen(painter, point).x, on_screen(painter, point).y);
  if (path->children->len > 2 && jw_part_word(path, "mode") == JW_PATH_LOOPS)
    cairo_close_path(painter->cr);
}

/* A room may have dozens, which must not bury it. */
static void paint_faint_path(const JwRoomPainter *painter, const JwPart *path) {
  cairo_t *cr = painter->cr;
  jw_set_colour(cr, PATH_COLOUR, 0.4);
  trace_path(painter, path);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  JW_EACH_POINTER (const JwPart, point, path->children)
    cairo_rectangle(cr, on_screen(painter, point).x - 2, on_screen(painter, point).y - 2, 4, 4);
  cairo_fill(cr);
}

static void paint_path(const JwRoomPainter *painter, const JwPart *path) {
  cairo_t *cr = painter->cr;
  trace_path(painter, path);
  jw_set_colour(cr, 0, 0.45);
  cairo_set_line_width(cr, 4);
  cairo_stroke_preserve(cr);
  jw_set_colour(cr, PATH_COLOUR, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
  JW_EACH_POINTER (const JwPart, point, path->children)
    paint_dot(painter, point, PATH_COLOUR, point == path->children->pdata[0] ? path->name : NULL);
}

void jw_paint_handles(const JwStroke *stroke, const JwRoomPainter *painter) {
  const JwScreenShot *shot = jw_room_options_screen(stroke->owner);
  const GPtrArray *children = painter->room->asset.part->children;
  const JwPart *hovered = stroke->held ? NULL : jw_stroke_handle(stroke);
  JW_EACH_POINTER (const JwPart, child, children)
    if (child->form->kind == JW_PART_PATH)
      paint_faint_path(painter, child);
  JW_EACH_POINTER (const JwPart, child, children) {
    if (child->form->kind == JW_PART_PATH &&
        (is_in_hand(stroke->workspace, child) || (hovered && holds(child, hovered->id))))
      paint_path(painter, child);
    if (jw_part_has_place(child) && (!shot || jw_screen_shot_rect(shot, child->id).width <= 0))
      paint_dot(painter, child, MARKER_COLOUR, child->name);
  }
  const JwPart *selected = jw_selected_handle(stroke->workspace);
  if (selected)
    jw_paint_outline(painter->cr, painter->viewport, jw_handle_rect(stroke, selected),
                     JW_SELECTION_COLOUR);
}

void jw_list_handle_landmarks(const JwStroke *stroke) {
  g_autoptr(GPtrArray) handles = handles_of(stroke->workspace);
  JW_EACH_POINTER (const JwPart, handle, handles) {
    JwRect rect = jw_handle_rect(stroke, handle);
    if (!jw_rects_meet(rect, jw_viewport_visible(stroke->viewport)))
      continue;
    const char *noun = _(handle->form->label);
    JwPoint place = jw_part_place(handle);
    g_autofree char *where = g_strdup_printf(_("%s at %.0f, %.0f"), noun, place.x, place.y);
    jw_viewport_add_landmark(stroke->viewport, rect, handle->form->names ? handle->name : noun,
                             where);
  }
}

void jw_nudge_handle(JwWorkspace *workspace, int across, int down) {
  const JwPart *handle = jw_selected_handle(workspace);
  if (!handle)
    return;
  JwPoint place = jw_part_place(handle);
  g_autofree char *run = g_strdup_printf("nudge part %d", handle->id);
  jw_part_set_place(jw_project_edit_part(jw_workspace_edit(workspace), handle->id),
                    (JwPoint){place.x + across, place.y + down});
  jw_document_commit_run(jw_workspace_document(workspace), _("Move"), run);
}

void jw_duplicate_handle(JwWorkspace *workspace) {
  if (!jw_selected_handle(workspace))
    return;
  JwProject *project = jw_workspace_edit(workspace);
  int id = jw_project_duplicate_part(project, jw_workspace_part(workspace));
  JwPart *copy = jw_project_edit_part(project, id);
  /* Below the original, so that both can be seen. */
  jw_part_set_place(copy,
                    (JwPoint){jw_part_place(copy).x, jw_part_place(copy).y + project->tile_size});
  jw_workspace_commit(workspace, _("Duplicate"));
  jw_workspace_select_part(workspace, id);
}

void jw_delete_handle(JwWorkspace *workspace) {
  if (!jw_selected_handle(workspace))
    return;
  jw_project_remove_part(jw_workspace_edit(workspace), jw_workspace_part(workspace));
  jw_workspace_commit(workspace, _("Delete"));
}
