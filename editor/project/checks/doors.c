/* Objects with the behaviour Door that take a player nowhere. */
#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/checks/checking.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/reuse/ports.h"

#define DOOR "Door"

/* Each is a name, or NULL. */
typedef struct {
  const char *marker, *location;
} Way;

typedef struct {
  const JwCheck *check;
  GHashTable *rooms; /* From a location's name to its room's id. */
  GHashTable *goals; /* The assets that hear of a player going through. */
} Doors;

static const char *value_in(const GArray *values, const char *name, const char *otherwise) {
  const JwVariable *value = jw_variables_find(values, name);
  if (!value)
    return otherwise;
  return value->text && *value->text ? value->text : NULL;
}

static Way way_in(const GArray *values, Way otherwise) {
  return (Way){value_in(values, "marker", otherwise.marker),
               value_in(values, "location", otherwise.location)};
}

static bool names_the_way(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes) {
    const char *variable = jw_node_get(node, "variable");
    if (!g_strcmp0(variable, DOOR ".marker") || !g_strcmp0(variable, DOOR ".location"))
      return true;
  }
  return false;
}

static bool hears_entered(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes) {
    if (!jw_node_is_named(node, "on-message"))
      continue;
    const char *message = jw_node_get(node, "message");
    if (!message || !*message || g_str_equal(message, "entered"))
      return true;
  }
  return false;
}

static void check_door(const Doors *doors, const JwRoom *room, const JwPlacedObject *door,
                       Way usual) {
  const JwCheck *check = doors->check;
  Way way = {value_in(door->values, DOOR ".marker", usual.marker),
             value_in(door->values, DOOR ".location", usual.location)};
  JwPlace place = jw_site_place(
      &(JwPartSite){door->part, door->name, room->asset.part, &room->asset, .object = door});
  if (!way.marker) {
    if (!way.location &&
        !g_hash_table_contains(doors->goals, jw_project_asset(check->project, door->type)))
      jw_problems_add(check->problems, JW_SLIP, place,
                      _("The door “%.200s” leads nowhere. Put a marker where the player should "
                        "arrive, then select the door and choose it in To marker."),
                      door->name);
    return;
  }

  /* A name that is unknown to the whole game has its own warning. */
  gpointer goal = GINT_TO_POINTER(room->asset.id);
  if (!jw_project_scope_has(check->scope, JW_NAMES_MARKER, way.marker) ||
      (way.location ? !g_hash_table_lookup_extended(doors->rooms, way.location, NULL, &goal)
                    : jw_part_word(door->part, "on-map")))
    return;
  const JwAsset *far_room = jw_project_asset(check->project, GPOINTER_TO_INT(goal));
  if (far_room && !jw_project_scope_has_in(check->scope, far_room, JW_NAMES_MARKER, way.marker))
    jw_problems_add(check->problems, JW_SLIP, place,
                    _("The door “%.200s” leads to the marker “%.200s”, which is not in “%.200s”. "
                      "Select the door, and set In location to where that marker is."),
                    door->name, way.marker, far_room->name);
}

void jw_check_doors(const JwCheck *check) {
  const JwProject *project = check->project;
  const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, DOOR);
  /* A maker's own behaviour may have the name. */
  if (!behaviour || !jw_variables_find(behaviour->logic->variables, "marker") ||
      !jw_variables_find(behaviour->logic->variables, "location"))
    return;
  JW_EACH_ASSET (asset, project)
    if (asset->logic && names_the_way(asset->logic))
      return;

  g_autoptr(GHashTable) ways = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Way usual = way_in(behaviour->logic->variables, (Way){0});
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE]) {
    const JwAttachment *use = jw_type_use(type, DOOR);
    if (!use)
      continue;
    Way way = way_in(use->values, usual);
    g_hash_table_insert(ways, GINT_TO_POINTER(type->asset.id), g_memdup2(&way, sizeof way));
  }
  g_autoptr(GHashTable) rooms = g_hash_table_new(g_str_hash, g_str_equal);
  JW_EACH (const JwLocation, location, project->locations)
    g_hash_table_insert(rooms, location->name, GINT_TO_POINTER(location->room));
  g_autoptr(GHashTable) goals = jw_logic_that_has(project, hears_entered);

  Doors doors = {check, rooms, goals};
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects) {
      const Way *way = g_hash_table_lookup(ways, GINT_TO_POINTER(object->type));
      if (way && jw_check_may_advise(check))
        check_door(&doors, room, object, *way);
    }
}
