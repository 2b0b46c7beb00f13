#include "editor/project/writer.h"

#include <glib/gi18n.h>

#include "editor/project/faces.h"
#include "editor/project/files.h"
#include "editor/project/room.h"
#include "editor/project/xml.h"

enum { BASE64_LINE = 96 };

typedef struct {
  GString *text;
  const JwProject *project;
  int depth;
  bool tag_is_open; /* Whether the last start tag has yet to get its ">" or "/>". */
  bool skips_cells;
} Writer;

static void start_line(Writer *writer) {
  if (writer->tag_is_open)
    g_string_append(writer->text, ">\n");
  writer->tag_is_open = false;
  for (int i = 0; i < writer->depth; i++)
    g_string_append(writer->text, "  ");
}

static void open_element(Writer *writer, const char *name) {
  start_line(writer);
  g_string_append(g_string_append_c(writer->text, '<'), name);
  writer->tag_is_open = true;
  writer->depth++;
}

static void close_element(Writer *writer, const char *name) {
  writer->depth--;
  if (writer->tag_is_open) {
    g_string_append(writer->text, "/>\n");
    writer->tag_is_open = false;
  } else {
    start_line(writer);
    g_string_append_printf(writer->text, "</%s>\n", name);
  }
}

/* GLib's escaping is of no use here: it leaves line breaks, which an attribute would lose, and
 * writes control characters that XML forbids. */
static void append_escaped(GString *out, const char *text) {
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    const char *entity = letter == '&'   ? "&amp;"
                         : letter == '<' ? "&lt;"
                         : letter == '>' ? "&gt;"
                         : letter == '"' ? "&quot;"
                                         : NULL;
    if (entity)
      g_string_append(out, entity);
    else if (letter == '\n' || letter == '\t' || letter == '\r')
      g_string_append_printf(out, "&#%u;", letter);
    else if (letter < ' ' || letter == 0xFFFE || letter == 0xFFFF)
      g_string_append(out, "\uFFFD");
    else
      g_string_append_unichar(out, letter);
  }
}

static void put_text(Writer *writer, const char *attribute, const char *text) {
  g_string_append_printf(writer->text, " %s=\"", attribute);
  append_escaped(writer->text, text);
  g_string_append_c(writer->text, '"');
}

static void put_number(Writer *writer, const char *attribute, JwNumber number) {
  put_text(writer, attribute, jw_number_format(number).text);
}

static void put_whole(Writer *writer, const char *attribute, int whole) {
  put_number(writer, attribute, whole * JW_ONE);
}

static void put_colour(Writer *writer, const char *attribute, JwColour colour) {
  g_string_append_printf(writer->text, " %s=\"#%06x\"", attribute, colour & 0xFFFFFF);
}

static void put_faces(Writer *writer, unsigned faces) {
  g_autofree char *words = jw_faces_write(faces);
  put_text(writer, "collision", words);
}

static void write_look(Writer *writer, const JwAsset *asset) {
  put_colour(writer, "colour", asset->colour);
  if (!asset->picture)
    return;
  open_element(writer, "picture");
  for (const char *next = asset->picture->base64; *next;) {
    const char *end = next;
    for (int i = 0; i < BASE64_LINE && *end; i++)
      end = g_utf8_next_char(end);
    g_autofree char *line = g_strndup(next, (gsize)(end - next));
    start_line(writer);
    append_escaped(writer->text, line);
    g_string_append_c(writer->text, '\n');
    next = end;
  }
  close_element(writer, "picture");
}

static void write_tile(Writer *writer, const JwTile *tile) {
  open_element(writer, "tile");
  put_whole(writer, "id", tile->number);
  put_text(writer, "name", tile->asset.name);
  put_faces(writer, tile->faces);
  write_look(writer, &tile->asset);
  close_element(writer, "tile");
}

static void write_variables(Writer *writer, const GArray *variables, const char *element,
                            const char *name_attribute) {
  JW_EACH (const JwVariable, variable, variables) {
    open_element(writer, element);
    put_text(writer, name_attribute, variable->name);
    put_number(writer, "value", variable->value);
    close_element(writer, element);
  }
}

static void write_node(Writer *writer, const JwNode *node) {
  open_element(writer, "node");
  put_whole(writer, "id", node->id);
  put_text(writer, "type", node->type_name);
  if (node->placed)
    g_string_append_printf(writer->text, " at=\"%d,%d\"", node->x, node->y);
  for (int i = 0; i < jw_type_field_count(node->type); i++) {
    const char *field = node->type->fields[i].name, *text = jw_node_get(node, field);
    if (text)
      put_text(writer, field, text);
  }
  if (!node->type)
    JW_EACH (const JwAttribute, attribute, node->attributes)
      put_text(writer, attribute->name, attribute->text);
  close_element(writer, "node");
}

static int compare_pins(JwPin a, JwPin b) {
  return a.node != b.node ? jw_compare(a.node, b.node) : strcmp(a.port, b.port);
}

static int by_ends(gconstpointer a, gconstpointer b) {
  const JwWire *wire = a, *other = b;
  int order = compare_pins(wire->from, other->from);
  return order ? order : compare_pins(wire->to, other->to);
}

static void put_pin(Writer *writer, const char *attribute, JwPin pin) {
  g_autofree char *text = g_strdup_printf("%d.%s", pin.node, pin.port);
  put_text(writer, attribute, text);
}

static void write_logic(Writer *writer, const JwGraph *graph) {
  open_element(writer, "logic");
  write_variables(writer, graph->variables, "variable", "name");
  JW_EACH (const JwNode, node, graph->nodes)
    write_node(writer, node);
  g_autoptr(GArray) wires = g_array_copy(graph->wires);
  g_array_sort(wires, by_ends);
  JW_EACH (const JwWire, wire, wires) {
    open_element(writer, "wire");
    put_pin(writer, "from", wire->from);
    put_pin(writer, "to", wire->to);
    close_element(writer, "wire");
  }
  close_element(writer, "logic");
}

static void write_type(Writer *writer, const JwObjectType *type) {
  open_element(writer, "object-type");
  put_text(writer, "name", type->asset.name);
  write_look(writer, &type->asset);
  if (type->has_hitbox) {
    open_element(writer, "hitbox");
    put_number(writer, "x", type->hitbox.x);
    put_number(writer, "y", type->hitbox.y);
    put_number(writer, "width", type->hitbox.width);
    put_number(writer, "height", type->hitbox.height);
    close_element(writer, "hitbox");
  }
  write_logic(writer, type->logic);
  close_element(writer, "object-type");
}

static void write_cells(Writer *writer, const JwLayer *layer) {
  for (int row = 0; row < (int)layer->rows->len; row++) {
    start_line(writer);
    for (int column = 0; column < layer->columns; column++) {
      int tile = jw_cell_tile(jw_layer_get(layer, column, row));
      if (tile < 10)
        g_string_append_c(writer->text, (char)('0' + tile));
      else
        g_string_append(writer->text, jw_number_format(tile * JW_ONE).text);
      g_string_append_c(writer->text, column + 1 < layer->columns ? ' ' : '\n');
    }
  }
  for (int row = 0; row < (int)layer->rows->len; row++)
    for (int column = 0; column < layer->columns; column++) {
      JwCell cell = jw_layer_get(layer, column, row);
      if (!jw_cell_has_own_faces(cell))
        continue;
      open_element(writer, "cell");
      put_whole(writer, "column", column);
      put_whole(writer, "row", row);
      put_faces(writer, jw_cell_own_faces(cell));
      close_element(writer, "cell");
    }
}

static void write_object(Writer *writer, const JwPlacedObject *object) {
  open_element(writer, "object");
  put_text(writer, "name", object->name);
  put_text(writer, "type", jw_project_type(writer->project, object->type)->asset.name);
  put_number(writer, "x", object->x);
  put_number(writer, "y", object->y);
  if (object->collides_with_tiles)
    put_text(writer, "collide-tiles", "true");
  write_variables(writer, object->values, "set", "variable");
  close_element(writer, "object");
}

static void write_room(Writer *writer, const JwRoom *room) {
  open_element(writer, "room");
  put_text(writer, "name", room->asset.name);
  put_whole(writer, "columns", room->columns);
  put_whole(writer, "rows", room->rows);
  JW_EACH (const JwLayer, layer, room->layers) {
    open_element(writer, "layer");
    put_text(writer, "name", layer->name);
    if (!layer->solid)
      put_text(writer, "solid", "false");
    if (!writer->skips_cells)
      write_cells(writer, layer);
    close_element(writer, "layer");
  }
  JW_EACH (const JwPlacedObject, object, room->objects)
    write_object(writer, object);
  close_element(writer, "room");
}

static void write_asset(Writer *writer, const JwAsset *asset) {
  if (asset->kind == JW_ASSET_TILE)
    write_tile(writer, (const JwTile *)asset);
  else if (asset->kind == JW_ASSET_TYPE)
    write_type(writer, (const JwObjectType *)asset);
  else
    write_room(writer, (const JwRoom *)asset);
}

static void write_map(Writer *writer) {
  open_element(writer, "map");
  put_text(writer, "start", jw_project_start(writer->project)->name);
  JW_EACH (const JwLocation, location, writer->project->locations) {
    open_element(writer, "location");
    put_text(writer, "name", location->name);
    put_text(writer, "room", jw_project_room(writer->project, location->room)->asset.name);
    put_whole(writer, "x", location->x);
    put_whole(writer, "y", location->y);
    close_element(writer, "location");
  }
  close_element(writer, "map");
}

static GString *write_game(const JwProject *project, bool with_assets) {
  Writer writer = {g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"), project};
  open_element(&writer, "game");
  put_whole(&writer, "format", JW_FORMAT);
  put_text(&writer, "title", project->title);
  put_whole(&writer, "width", project->width);
  put_whole(&writer, "height", project->height);
  put_whole(&writer, "fps", project->fps);
  put_whole(&writer, "tile-size", project->tile_size);
  put_colour(&writer, "background", project->background);
  const JwObjectType *icon = jw_project_type(project, project->icon);
  if (icon)
    put_text(&writer, "icon", icon->asset.name);
  for (int kind = 0; with_assets && kind < JW_ASSET_KIND_COUNT; kind++)
    JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
      write_asset(&writer, asset);
  write_map(&writer);
  close_element(&writer, "game");
  return writer.text;
}

GBytes *jw_write_game(const JwProject *project) {
  return g_string_free_to_bytes(write_game(project, true));
}

/* Saving over a damaged file must not put the damage in place of the one good copy. */
static bool is_damaged_with_backup(const char *path) {
  g_autofree char *backup = jw_file_backup_path(path);
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(backup, G_FILE_TEST_IS_REGULAR))
    return false;
  g_autoptr(GBytes) previous = jw_file_read(path, NULL);
  g_autoptr(xmlDoc) document = previous ? jw_xml_parse(previous, NULL) : NULL;
  return previous && !document;
}

bool jw_write_game_file(const JwProject *project, const char *path, GError **error) {
  g_autoptr(GBytes) bytes = jw_write_game(project);
  if (g_bytes_get_size(bytes) <= (gsize)JW_MAX_FILE_MEGABYTES << 20)
    return is_damaged_with_backup(path) ? jw_file_write(path, bytes, error)
                                        : jw_file_write_with_backup(path, bytes, error);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
              _("The game is larger than the limit of %d MB, so it could not be opened again. "
                "Remove large pictures or rooms."),
              JW_MAX_FILE_MEGABYTES);
  return false;
}

char *jw_write_logic_text(const JwGraph *graph) {
  Writer writer = {g_string_new(NULL)};
  write_logic(&writer, graph);
  return g_string_free(writer.text, FALSE);
}

static bool assets_equal(const JwProject *project, const JwAsset *asset, const JwProject *other,
                         const JwAsset *other_asset) {
  if (asset == other_asset)
    return true;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) other_text = g_string_new(NULL);
  write_asset(&(Writer){text, project, .skips_cells = true}, asset);
  write_asset(&(Writer){other_text, other, .skips_cells = true}, other_asset);
  bool equal = g_string_equal(text, other_text);
  const JwRoom *room = (const JwRoom *)asset, *other_room = (const JwRoom *)other_asset;
  for (guint i = 0; equal && asset->kind == JW_ASSET_ROOM && i < room->layers->len; i++)
    equal = jw_layer_same_cells(jw_room_layer(room, i), jw_room_layer(other_room, i));
  return equal;
}

int jw_project_changed_asset(const JwProject *project, const JwProject *other) {
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    const GPtrArray *assets = project->assets[kind], *others = other->assets[kind];
    for (guint i = 0; i < assets->len; i++) {
      const JwAsset *asset = assets->pdata[i];
      if (i < others->len && asset == others->pdata[i])
        continue;
      const JwAsset *counterpart = jw_project_asset(other, asset->id);
      if (!counterpart || !assets_equal(project, asset, other, counterpart))
        return asset->id;
    }
  }
  return JW_NO_ID;
}

bool jw_project_equal(const JwProject *project, const JwProject *other) {
  g_autoptr(GString) outline = write_game(project, false);
  g_autoptr(GString) other_outline = write_game(other, false);
  bool equal = g_string_equal(outline, other_outline);
  for (int kind = 0; equal && kind < JW_ASSET_KIND_COUNT; kind++) {
    const GPtrArray *assets = project->assets[kind], *others = other->assets[kind];
    equal = assets->len == others->len;
    for (guint i = 0; equal && i < assets->len; i++)
      equal = assets_equal(project, assets->pdata[i], other, others->pdata[i]);
  }
  return equal;
}
