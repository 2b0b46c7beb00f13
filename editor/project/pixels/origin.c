#include "editor/project/pixels/origin.h"

void jw_project_move_origin(JwProject *project, int id, JwPixel to) {
  const JwNumber most = JW_MAX_HITBOX * JW_ONE;
  JwObjectType *type = jw_project_edit_type(project, id);
  JwPixel from = jw_type_origin(&type->asset);
  jw_part_set_word(jw_part_own(&type->asset.part), "origin-x", to.x);
  jw_part_set_word(jw_part_own(&type->asset.part), "origin-y", to.y);
  to = jw_type_origin(&type->asset);
  JwNumber across = (to.x - from.x) * JW_ONE, down = (to.y - from.y) * JW_ONE;
  if (type->has_hitbox) {
    type->hitbox.x = CLAMP(type->hitbox.x - across, -most, most);
    type->hitbox.y = CLAMP(type->hitbox.y - down, -most, most);
  }
  JW_EACH_POINTER (const JwAsset, shared, project->assets[JW_ASSET_ROOM])
    JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, shared->id)->objects)
      if (object->type == id) {
        object->x = jw_number_limit(object->x + across);
        object->y = jw_number_limit(object->y + down);
      }
}
