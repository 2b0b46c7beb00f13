/* <map> and its locations. */
#include <glib/gi18n.h>

#include "editor/project/map.h"
#include "editor/project/reading/shared.h"

static void read_location(JwGameReader *reader, JwElement *element, GHashTable *indexes) {
  guint index = reader->project->locations->len;
  g_autofree char *name = jw_element_name(element, "name", true);
  JwLocation *location = jw_project_append_location(reader->project, name ? name : "", JW_NO_ID);
  location->line = element->line;
  if (name)
    jw_read_claim_name(element, indexes, location->name, GUINT_TO_POINTER(index));
  const JwAsset *room = jw_read_reference(reader, element, "room", JW_ASSET_ROOM);
  location->room = room ? room->id : JW_NO_ID;
  location->x = jw_element_whole(element, "x", -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, 0);
  location->y = jw_element_whole(element, "y", -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, 0);
  jw_read_part(&location->part, element);
  jw_read_values(reader, location->values, element, room);
  jw_element_finish(element);
}

void jw_read_map(JwGameReader *reader, JwElement *map) {
  g_autoptr(GHashTable) indexes = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) nodes = jw_element_children(map, "location");
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, reader->problems);
    read_location(reader, &element, indexes);
  }
  g_autofree char *start = jw_element_name(map, "start", false);
  if (start && !g_hash_table_contains(indexes, start)) {
    g_autofree char *advice = jw_read_advice(map, indexes, start);
    jw_element_report(map, JW_BROKEN, _("The map starts at the unknown location “%s”. %s"), start,
                      advice);
  }
  reader->project->start = start ? GPOINTER_TO_UINT(g_hash_table_lookup(indexes, start)) : 0;
  jw_read_part(&reader->project->map, map);
  jw_element_finish(map);
}
