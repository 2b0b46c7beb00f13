#include "editor/project/fix.h"

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/room.h"
#include "editor/project/tree.h"

/* The asset whose variables the thing at fault uses. */
static int owner_at(const JwProject *project, const JwPlace *place) {
  if (!place->part)
    return place->asset;
  const JwAttachment *use = jw_project_use(project, place->part, NULL);
  if (use)
    return jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour)->id;
  JwPartSite site = jw_project_locate(project, place->part);
  return site.object ? site.object->type : site.location->room;
}

static void add_variable(JwProject *project, const JwPlace *place) {
  const JwVariable *value =
      place->part ? jw_variables_find(jw_holder_values(project, place->part), place->variable)
                  : NULL;
  JwValueType type = value ? value->type : JW_VALUE_NUMBER;
  JwGraph *logic = jw_project_edit_asset(project, owner_at(project, place))->logic;
  jw_variables_add(logic->variables, place->variable, 0)->type = type;
}

void jw_project_fix(JwProject *project, const JwPlace *place) {
  switch (place->fix) {
  case JW_FIX_REMOVE_WIRE:
    g_array_remove_index(jw_project_edit_asset(project, place->asset)->logic->wires, place->wire);
    break;
  case JW_FIX_ADD_VARIABLE:
    add_variable(project, place);
    break;
  case JW_FIX_COLLIDE_WITH_TILES:
    jw_room_object(jw_project_edit_room(project, place->asset), place->item)->collides_with_tiles =
        true;
    break;
  case JW_FIX_ADD_BEHAVIOUR:
    jw_project_complete_use(project, place->part);
    break;
  case JW_FIX_NONE:
    break;
  }
}
