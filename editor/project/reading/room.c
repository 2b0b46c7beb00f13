/* <room>, <screen> and <brush>: layers and objects. */
#include <glib/gi18n.h>

#include "editor/project/reading/shared.h"
#include "editor/project/room.h"

static void read_own_faces(const JwRoom *room, JwLayer *layer, xmlNode *node, GArray *problems) {
  JwElement element = jw_element(node, problems);
  int column = jw_element_whole(&element, "column", 0, room->columns - 1, -1);
  int row = jw_element_whole(&element, "row", 0, room->rows - 1, -1);
  unsigned faces = jw_element_faces(&element, "collision");
  if (layer)
    jw_layer_set(layer, column, row, jw_cell_with_faces(jw_layer_get(layer, column, row), faces));
  jw_element_finish(&element);
}

static void read_layer(JwGameReader *reader, JwRoom *room, xmlNode *node) {
  JwElement element = jw_element(node, reader->problems);
  g_autofree char *name = jw_element_name(&element, "name", false);
  bool solid = jw_element_truth(&element, "solid", true);
  const char *text = jw_element_lone_text(&element);
  g_autofree char *pieced_together = text ? NULL : jw_element_text(&element);
  text = text ? text : pieced_together;
  /* A text too short for its cells gets no layer, so that memory follows the size of the file. */
  bool may_fit = strlen(text) >= (size_t)room->columns * (size_t)room->rows;
  JwLayer *layer = may_fit ? jw_room_add_layer(room) : NULL;
  if (layer) {
    jw_set_text(&layer->name, name ? name : layer->name);
    layer->solid = solid;
  }
  const JwPart *unused = layer ? NULL : jw_part_new(JW_PART_LAYER, JW_NO_ID);
  jw_read_part(layer ? &layer->part : &unused, &element);
  jw_part_unref(unused);
  jw_read_cells(reader, room, layer, text, &element);
  g_autoptr(GPtrArray) cells = jw_element_children(&element, "cell");
  JW_EACH_POINTER (xmlNode, cell, cells)
    read_own_faces(room, layer, cell, reader->problems);
  jw_element_finish(&element);
  xmlNodeSetContent(node, NULL); /* The next layer's cells can have its memory. */
}

static void read_object(JwGameReader *reader, JwRoom *room, xmlNode *node, GHashTable *names) {
  JwElement element = jw_element(node, reader->problems);
  JwPlacedObject object = {.id = jw_new_id(), .values = jw_variables_new(), .line = element.line};
  object.name = jw_element_name(&element, "name", false);
  if (object.name)
    jw_read_claim_name(&element, names, object.name, NULL);
  const JwAsset *type = jw_read_reference(reader, &element, "type", JW_ASSET_TYPE);
  object.type = type ? type->id : JW_NO_ID;
  object.x = jw_element_number(&element, "x", 0);
  object.y = jw_element_number(&element, "y", 0);
  object.collides_with_tiles = jw_element_truth(&element, "collide-tiles", false);
  object.part = jw_part_new(JW_PART_OBJECT, object.id);
  jw_read_part(&object.part, &element);
  jw_read_values(reader, object.values, &element, type);
  g_array_append_val(room->objects, object);
  jw_element_finish(&element);
}

static void name_the_nameless(JwRoom *room, GHashTable *names) {
  guint number = 0;
  JW_EACH (JwPlacedObject, object, room->objects)
    while (!object->name) {
      object->name = g_strdup_printf("object_%u", ++number);
      if (g_hash_table_contains(names, object->name))
        g_clear_pointer(&object->name, g_free);
    }
}

static gint64 count_cells(const JwProject *project, JwAssetKind kind, xmlNode *node) {
  JwElement quiet = jw_element(node, NULL);
  int columns = jw_element_whole(&quiet, "columns", 1, JW_MAX_ROOM_SIDE, 1);
  int rows = jw_element_whole(&quiet, "rows", 1, JW_MAX_ROOM_SIDE, 1);
  g_autoptr(GPtrArray) layers = jw_element_children(&quiet, "layer");
  /* One that is too large by itself is told of as that, and has no layers made. */
  if ((gint64)columns * rows > JW_MAX_ROOM_CELLS)
    return 0;
  return MIN(layers->len, JW_MAX_LAYERS) * jw_layer_file_cells(project, kind, columns, rows);
}

bool jw_read_cell_count(JwGameReader *reader, JwElement *game) {
  gint64 cells = 0;
  for (JwAssetKind kind = JW_ASSET_ROOM; kind <= JW_ASSET_BRUSH; kind++) {
    JwElement quiet = jw_element(game->node, NULL);
    g_autoptr(GPtrArray) nodes = jw_element_children(&quiet, jw_asset_form(kind)->element);
    JW_EACH_POINTER (xmlNode, node, nodes) {
      if ((cells += count_cells(reader->project, kind, node)) <= JW_MAX_FILE_CELLS)
        continue;
      JwElement element = jw_element(node, reader->problems);
      jw_element_report(&element, JW_BROKEN,
                        _("Here the file's layers pass the limit of %d cells in all. Use smaller "
                          "rooms or fewer layers."),
                        JW_MAX_FILE_CELLS);
      return false;
    }
  }
  return true;
}

void jw_read_room(JwGameReader *reader, JwRoom *room, JwElement *element) {
  if (room->asset.kind == JW_ASSET_SCREEN)
    jw_project_display_cells(reader->project, &room->columns, &room->rows);
  room->columns = jw_element_whole(element, "columns", 1, JW_MAX_ROOM_SIDE, room->columns);
  room->rows = jw_element_whole(element, "rows", 1, JW_MAX_ROOM_SIDE, room->rows);
  g_autofree char *refusal = jw_room_size_refusal(room->columns, room->rows);
  if (refusal && room->columns && room->rows)
    jw_element_report(element, JW_BROKEN, "%s", refusal);
  if (refusal) /* Its size must not count against the whole game as well. */
    room->columns = room->rows = 0;

  g_autoptr(GPtrArray) layers = jw_element_children(element, "layer");
  for (guint i = 0; !refusal && i < MIN(layers->len, JW_MAX_LAYERS); i++)
    read_layer(reader, room, layers->pdata[i]);
  if (layers->len > JW_MAX_LAYERS) {
    JwElement extra = jw_element(layers->pdata[JW_MAX_LAYERS], reader->problems);
    jw_element_report(&extra, JW_BROKEN,
                      _("A room has at most %d layers. Remove this one and any after it."),
                      JW_MAX_LAYERS);
  }
  if (room->asset.kind != JW_ASSET_ROOM)
    return;

  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) objects = jw_element_children(element, "object");
  JW_EACH_POINTER (xmlNode, object, objects)
    read_object(reader, room, object, names);
  name_the_nameless(room, names);
}
