/* <room>, <screen> and <brush>: layers, cells and objects. */
#include <glib/gi18n.h>

#include "editor/project/reading/shared.h"
#include "editor/project/room.h"
#include "nodes/compiler/words.h"

enum { MOST_BAD_CELLS = 20 };

typedef struct {
  JwGameReader *reader;
  const JwRoom *room;
  JwLayer *layer;       /* NULL when the cells are only counted. */
  GHashTable *reported; /* Each wrong word once, or one slip could fill the list. */
  gint64 count;
  int line, on_line;
  int odd_line, on_odd_line; /* The first line that holds something other than one row. */
  bool has_whole_row;
  int known_tile; /* The last id that was found, as most cells repeat one. */
} CellReader;

static bool is_separator(gunichar letter) {
  return letter == ',' || letter == ';' || letter == 0xFF0C || g_unichar_isspace(letter);
}

static bool read_id(const char *word, size_t length, int *number) {
  size_t digits = 0;
  for (; digits < MIN(length, 7) && g_ascii_isdigit(word[digits]); digits++)
    *number = *number * 10 + word[digits] - '0';
  if (digits == length)
    return true;
  g_autofree char *text = g_strndup(word, length);
  return jw_words_whole(text, 0, JW_MAX_TILE_NUMBER, number);
}

static const char *advice_for(const char *word, bool is_number, bool has_letters) {
  if (is_number)
    return _(
        "A cell holds %.*s, but no tile has that id. Add the tile, or write 0 for an empty cell.");
  if (has_letters && g_ascii_isdigit(*word))
    return _("A cell holds “%.*s”. Write a tile's id, or 0 for an empty cell. After an id, h or v "
             "flips the tile, and r or l turns it.");
  return _("A cell holds “%.*s”. Write a tile's id, or 0 for an empty cell.");
}

static void read_cell(CellReader *cells, const char *word, size_t length) {
  int number = 0;
  JwTurn turn = 0;
  size_t id_length = length;
  while (id_length && g_ascii_isalpha(word[id_length - 1]))
    id_length--;
  bool is_number =
      id_length &&
      (id_length == length || jw_turn_read(word + id_length, length - id_length, &turn)) &&
      read_id(word, id_length, &number);
  gint64 index = cells->count++;
  cells->on_line++;
  if (is_number && (!number || number == cells->known_tile ||
                    g_hash_table_contains(cells->reader->tiles, GINT_TO_POINTER(number)))) {
    cells->known_tile = number ? number : cells->known_tile;
    if (cells->layer && number)
      jw_layer_set(cells->layer, (int)(index % cells->room->columns),
                   (int)(index / cells->room->columns), jw_cell(number, turn));
    return;
  }
  if (g_hash_table_size(cells->reported) < MOST_BAD_CELLS &&
      g_hash_table_add(cells->reported, g_strndup(word, length)))
    jw_problems_add(cells->reader->problems, JW_BROKEN, jw_place(cells->line, JW_NO_ID, JW_NO_ID),
                    advice_for(word, is_number, id_length < length), (int)length, word);
}

static void end_line(CellReader *cells) {
  if (cells->on_line && cells->on_line != cells->room->columns && !cells->odd_line) {
    cells->odd_line = cells->line;
    cells->on_odd_line = cells->on_line;
  }
  cells->has_whole_row |= cells->on_line == cells->room->columns;
  cells->on_line = 0;
  cells->line++;
}

static void report_count(const CellReader *cells, const JwElement *element) {
  const JwRoom *room = cells->room;
  /* When every line is alike, it is the room's size that is the more likely to be wrong. */
  bool one_is_odd = cells->odd_line && cells->has_whole_row;
  g_autofree char *advice =
      one_is_odd ? g_strdup_printf(_("Correct line %d, which has %d where a row has %d."),
                                   cells->odd_line, cells->on_odd_line, room->columns)
                 : g_strdup(_("Add or remove cells, or change the room's size."));
  jw_element_report(element, JW_BROKEN,
                    _("This layer has %d cells, but a room of %d columns and %d rows needs %d. %s"),
                    (int)cells->count, room->columns, room->rows, room->columns * room->rows,
                    advice);
}

static void read_cells(JwGameReader *reader, const JwRoom *room, JwLayer *layer, const char *text,
                       const JwElement *element) {
  g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  CellReader cells = {reader, room, layer, reported, .line = element->line};
  for (const char *next = text; *next;) {
    const char *end = next;
    while (*end && *end != ' ' && (g_ascii_isdigit(*end) || !is_separator(g_utf8_get_char(end))))
      end = g_utf8_next_char(end);
    if (end > next)
      read_cell(&cells, next, (size_t)(end - next));
    else if (*next == '\n')
      end_line(&cells);
    next = end > next ? end + (*end == ' ') : g_utf8_next_char(next);
  }
  end_line(&cells);
  if (cells.count != (gint64)room->columns * room->rows)
    report_count(&cells, element);
}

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
  g_autofree char *text = jw_element_text(&element);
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
  read_cells(reader, room, layer, text, &element);
  g_autoptr(GPtrArray) cells = jw_element_children(&element, "cell");
  JW_EACH_POINTER (xmlNode, cell, cells)
    read_own_faces(room, layer, cell, reader->problems);
  jw_element_finish(&element);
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
