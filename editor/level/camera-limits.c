#include "editor/level/camera-limits.h"

#include <glib/gi18n.h>

#include "editor/level/atlas.h"
#include "editor/level/instruments.h"
#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/tree.h"

enum { TOP_LEFT, BOTTOM_RIGHT, CORNER_COUNT };
static const char *const FIELDS[] = {"first marker", "second marker"};

static const JwAttachment *camera_use(const JwProject *project, const JwPlacedObject *object) {
  return jw_type_use(jw_project_type(project, object->type), JW_CAMERA_BEHAVIOUR);
}

static const JwPlacedObject *camera_of(const JwProject *project, const JwRoom *room) {
  JW_EACH (const JwPlacedObject, object, room->objects)
    if (camera_use(project, object))
      return object;
  JW_EACH_POINTER (const JwRoom, other, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, other->objects)
      if (camera_use(project, object) && jw_object_is_on_map(object))
        return object;
  return NULL;
}

/* The object's own value, or else its type's, or else the behaviour's. NULL if it is empty. */
static const char *marker_name(const JwProject *project, const JwPlacedObject *camera, int corner) {
  const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, JW_CAMERA_BEHAVIOUR);
  g_autofree char *own = jw_behaviour_variable(JW_CAMERA_BEHAVIOUR, FIELDS[corner]);
  const JwVariable *value = jw_variables_find(camera->values, own);
  if (!value)
    value = jw_variables_find(camera_use(project, camera)->values, FIELDS[corner]);
  if (!value && behaviour)
    value = jw_variables_find(behaviour->logic->variables, FIELDS[corner]);
  return value && value->text && *value->text ? value->text : NULL;
}

static const JwPart *marker_of(const JwProject *project, const JwRoom *room, int corner) {
  const JwPlacedObject *camera = camera_of(project, room);
  const char *name = camera ? marker_name(project, camera, corner) : NULL;
  return name ? jw_part_child(room->asset.part, JW_PART_MARKER, name) : NULL;
}

bool jw_camera_limits(const JwProject *project, const JwRoom *room, JwRect *limits) {
  JwRect whole = jw_room_rect(project, room);
  const JwPart *first = marker_of(project, room, TOP_LEFT);
  const JwPart *second = marker_of(project, room, BOTTOM_RIGHT);
  *limits = jw_rect_between(first ? jw_part_place(first) : (JwPoint){0},
                            second ? jw_part_place(second) : (JwPoint){whole.width, whole.height});
  return first || second;
}

static char *name_marker(JwProject *project, int room, int corner) {
  const JwPlacedObject *camera = camera_of(project, jw_project_room(project, room));
  if (marker_name(project, camera, corner))
    return NULL;
  const char *name = corner == TOP_LEFT ? _("Camera top left") : _("Camera bottom right");
  g_autofree char *own = jw_behaviour_variable(JW_CAMERA_BEHAVIOUR, FIELDS[corner]);
  return jw_variables_find(camera->values, own)
             ? jw_holder_set_value(project, camera->id, own, name)
             : jw_holder_set_value(project, camera_use(project, camera)->id, FIELDS[corner], name);
}

static void put_marker(JwProject *project, int room_id, int corner, JwPoint place) {
  JwRoom *room = jw_project_edit_room(project, room_id);
  const JwPart *marker = marker_of(project, room, corner);
  jw_part_set_place(marker ? jw_project_edit_part(project, marker->id)
                           : jw_part_append(jw_part_own(&room->asset.part), JW_PART_MARKER,
                                            marker_name(project, camera_of(project, room), corner)),
                    place);
}

static bool has_fields(const JwAsset *behaviour) {
  for (int corner = 0; corner < CORNER_COUNT; corner++) {
    const JwVariable *field = jw_variables_find(behaviour->logic->variables, FIELDS[corner]);
    if (!field || field->type != JW_VALUE_TEXT || field->choices)
      return false;
  }
  return true;
}

char *jw_camera_set_limits(JwProject *project, int room, JwRect limits) {
  const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, JW_CAMERA_BEHAVIOUR);
  bool has_camera = camera_of(project, jw_project_room(project, room));
  if (behaviour ? !has_fields(behaviour) : has_camera)
    return g_strdup(_("This game’s Camera behaviour has no marker fields. Rename it, and the "
                      "built-in one can be used."));
  const JwPlacedObject *player = jw_project_first_player(project);
  if (!has_camera && !player)
    return g_strdup(_("The camera needs someone to follow. Select the hero and turn on Player, "
                      "then draw the limits."));
  char *refusal =
      has_camera ? NULL : jw_project_add_use(project, player->type, JW_CAMERA_BEHAVIOUR);
  for (int corner = 0; corner < CORNER_COUNT && !refusal; corner++)
    refusal = name_marker(project, room, corner);
  if (refusal)
    return refusal;
  put_marker(project, room, TOP_LEFT, jw_rect_corner(limits));
  put_marker(project, room, BOTTOM_RIGHT,
             (JwPoint){limits.x + limits.width, limits.y + limits.height});
  return NULL;
}

static bool any_room_has(const JwProject *project, const char *marker) {
  JW_EACH_POINTER (const JwAsset, room, project->assets[JW_ASSET_ROOM])
    if (jw_part_child(room->part, JW_PART_MARKER, marker))
      return true;
  return false;
}

/* A field that names a marker which no room has would be a problem. */
static void unname_marker(JwProject *project, int room, int corner) {
  const JwPlacedObject *camera = camera_of(project, jw_project_room(project, room));
  if (any_room_has(project, marker_name(project, camera, corner)))
    return;
  g_autofree char *own = jw_behaviour_variable(JW_CAMERA_BEHAVIOUR, FIELDS[corner]);
  g_free(jw_variables_find(camera->values, own)
             ? jw_holder_set_value(project, camera->id, own, NULL)
             : jw_holder_set_value(project, camera_use(project, camera)->id, FIELDS[corner], NULL));
}

void jw_camera_clear_limits(JwProject *project, int room) {
  for (int corner = 0; corner < CORNER_COUNT; corner++) {
    const JwPart *marker = marker_of(project, jw_project_room(project, room), corner);
    if (!marker)
      continue;
    jw_project_remove_part(project, marker->id);
    unname_marker(project, room, corner);
  }
}

static double view_start(double target, double view, double least, double length, double room) {
  double start = length < view ? least + (length - view) / 2
                               : CLAMP(target - view / 2, least, least + length - view);
  return round(fmax(fmin(start, room - view), 0));
}

JwRect jw_camera_view(const JwProject *project, const JwRoom *room, JwPoint target) {
  JwRect limits, whole = jw_room_rect(project, room), view = jw_playing_window(project);
  jw_camera_limits(project, room, &limits);
  view.x = view_start(target.x, view.width, limits.x, limits.width, whole.width);
  view.y = view_start(target.y, view.height, limits.y, limits.height, whole.height);
  return view;
}
