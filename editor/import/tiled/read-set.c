/* A tile set: its pictures, animations and collision shapes. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/import/cut.h"
#include "editor/import/tiled/reader.h"

enum { MOST_TILES = 1 << 18, COLLECTION_COLUMNS = 8, ELLIPSE_CORNERS = 16, MOST_CORNERS = 1000 };

static void free_tile(gpointer data) {
  JwTmxTile *tile = data;
  g_object_unref(tile->pixels);
  g_clear_pointer(&tile->frames, g_array_unref);
  g_clear_pointer(&tile->outlines, g_array_unref);
  g_free(tile->name);
  g_free(tile->tag);
  g_free(tile);
}

void jw_tmx_set_free(gpointer data) {
  JwTmxSet *set = data;
  g_ptr_array_unref(set->tiles);
  g_free(set->name);
  g_free(set);
}

static int by_id(gconstpointer one, gconstpointer other) {
  return (*(JwTmxTile *const *)one)->id - (*(JwTmxTile *const *)other)->id;
}

static JwTmxTile *tile_in(const JwTmxSet *set, int id) {
  const JwTmxTile *wanted = &(JwTmxTile){.id = id};
  JwTmxTile **found = set->tiles->len ? bsearch(&wanted, set->tiles->pdata, set->tiles->len,
                                                sizeof(gpointer), by_id)
                                      : NULL;
  return found ? *found : NULL;
}

const JwTmxTile *jw_tmx_tile(const JwTmxMap *map, guint32 gid) {
  int number = (int)(gid & JW_TMX_NUMBER_BITS);
  const JwTmxSet *last = NULL;
  JW_EACH_POINTER (const JwTmxSet, set, map->sets)
    if (set->first_gid <= number && (!last || set->first_gid >= last->first_gid))
      last = set;
  return last ? tile_in(last, number - last->first_gid) : NULL;
}

static JwTmxTile *add_tile(JwTmxSet *set, int id, int columns, GdkPixbuf *pixels) {
  JwTmxTile *tile = g_new(JwTmxTile, 1);
  *tile = (JwTmxTile){set, id, id % columns, id / columns, pixels};
  g_ptr_array_add(set->tiles, tile);
  return tile;
}

static void cut_sheet(JwTmxReader *reader, JwTmxSet *set, const xmlNode *node,
                      const xmlNode *image) {
  JwCut cut = {(int)jw_tmx_whole(reader, node, "tilewidth", 1, JW_MAX_PICTURE_SIDE, 0),
               (int)jw_tmx_whole(reader, node, "tileheight", 1, JW_MAX_PICTURE_SIDE, 0),
               (int)jw_tmx_whole(reader, node, "margin", 0, JW_MAX_PICTURE_SIDE, 0),
               (int)jw_tmx_whole(reader, node, "spacing", 0, JW_MAX_PICTURE_SIDE, 0)};
  set->cut = cut;
  g_autoptr(GdkPixbuf) sheet = jw_tmx_read_image(reader, image);
  if (!sheet)
    return;
  int columns = jw_cut_grid(cut, sheet).columns, count = columns * jw_cut_grid(cut, sheet).rows;
  gint64 total = count;
  JW_EACH_POINTER (const JwTmxSet, other, reader->map->sets)
    total += other->tiles->len;
  if (total > MOST_TILES) {
    jw_tmx_refuse(reader, node,
                  _("The tile sets pass the limit of %d tiles in all. Check their tile size."),
                  MOST_TILES);
    return;
  }
  gint64 saved = jw_tmx_whole(reader, node, "columns", 0, G_MAXINT, 0);
  if (saved && saved != columns)
    jw_import_note(reader->report,
                   _("The picture of the tile set “%s” has changed width since Tiled saved it, so "
                     "cells may show the wrong tiles. Open the map in Tiled, let it adjust them, "
                     "and import it again."),
                   set->name);
  for (int id = 0; id < count; id++)
    add_tile(set, id, columns, jw_cut_piece(cut, sheet, id % columns, id / columns));
}

static int id_of(JwTmxReader *reader, const xmlNode *node, const char *attribute) {
  return (int)jw_tmx_whole(reader, node, attribute, 0, JW_MAX_TILE_NUMBER, -1);
}

/* A tile of a collection may show just a part of its picture. */
static void collect(JwTmxReader *reader, JwTmxSet *set, const xmlNode *node) {
  const xmlNode *image = jw_tmx_child(node, "image");
  g_autoptr(GdkPixbuf) whole = image ? jw_tmx_read_image(reader, image) : NULL;
  if (!whole)
    return;
  int right = gdk_pixbuf_get_width(whole), bottom = gdk_pixbuf_get_height(whole);
  int x = (int)jw_tmx_whole(reader, node, "x", 0, right - 1, 0);
  int y = (int)jw_tmx_whole(reader, node, "y", 0, bottom - 1, 0);
  int width = (int)jw_tmx_whole(reader, node, "width", 1, right - x, right - x);
  int height = (int)jw_tmx_whole(reader, node, "height", 1, bottom - y, bottom - y);
  JwTmxTile *tile = add_tile(set, id_of(reader, node, "id"), COLLECTION_COLUMNS,
                             gdk_pixbuf_new_subpixbuf(whole, x, y, width, height));
  if (jw_tmx_get(image, "source"))
    tile->name = jw_import_stem(jw_tmx_get(image, "source"));
}

static void read_frames(JwTmxReader *reader, JwTmxTile *tile, const xmlNode *animation) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(JwTmxFrame));
  JW_TMX_EACH (node, animation, "frame") {
    JwTmxFrame frame = {tile_in(tile->set, id_of(reader, node, "tileid")),
                        (int)jw_tmx_whole(reader, node, "duration", 0, G_MAXINT, 0)};
    if (!frame.tile) {
      jw_import_note(reader->report,
                     _("Animation frames that the tile set “%s” has no picture for are left out."),
                     tile->set->name);
      continue;
    }
    g_array_append_val(frames, frame);
    if (!frame.milliseconds)
      break;
  }
  if (frames->len && !tile->frames)
    tile->frames = g_steal_pointer(&frames);
}

static void read_corners(JwTmxReader *reader, const xmlNode *node, GArray *corners) {
  const char *text = jw_tmx_get(node, "points");
  while (text && *(text += strspn(text, " "))) {
    char *comma = NULL, *end = NULL;
    JwCorner corner = {g_ascii_strtod(text, &comma), NAN};
    if (*comma == ',')
      corner.y = g_ascii_strtod(comma + 1, &end);
    if (!(fabs(corner.x) + fabs(corner.y) <= JW_TMX_FARTHEST) || corners->len == MOST_CORNERS) {
      jw_tmx_refuse(reader, node,
                    _("The points of this collision shape cannot be read, or there are over %d. "
                      "Draw it again in Tiled."),
                    MOST_CORNERS);
      return;
    }
    g_array_append_val(corners, corner);
    text = end;
  }
}

static bool says_one_way(const char *text) {
  return text && g_regex_match_simple("^one[-_ ]?way$", text, G_REGEX_CASELESS, 0);
}

static bool is_one_way(const xmlNode *node) {
  const xmlNode *properties = jw_tmx_child(node, "properties");
  if (properties)
    JW_TMX_EACH (property, properties, "property")
      if (says_one_way(jw_tmx_get(property, "name")))
        return g_strcmp0(jw_tmx_get(property, "value"), "true") == 0;
  return says_one_way(jw_tmx_class(node)) || says_one_way(jw_tmx_get(node, "name"));
}

static void read_outline(JwTmxReader *reader, JwTmxTile *tile, const xmlNode *object,
                         bool tile_is_one_way) {
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(JwCorner));
  const xmlNode *polygon = jw_tmx_child(object, "polygon");
  const xmlNode *line = jw_tmx_child(object, "polyline");
  double width = jw_tmx_number(reader, object, "width", 0);
  double height = jw_tmx_number(reader, object, "height", 0);
  if (polygon || line) {
    read_corners(reader, polygon ? polygon : line, corners);
  } else if (jw_tmx_child(object, "ellipse")) {
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
      double angle = 2 * G_PI * i / ELLIPSE_CORNERS;
      JwCorner corner = {width * (1 + cos(angle)) / 2, height * (1 + sin(angle)) / 2};
      g_array_append_val(corners, corner);
    }
  } else if (width || height) {
    g_array_append_vals(corners, (JwCorner[]){{0, 0}, {width, 0}, {width, height}, {0, height}}, 4);
  }
  double x = jw_tmx_number(reader, object, "x", 0), y = jw_tmx_number(reader, object, "y", 0);
  double angle = jw_tmx_number(reader, object, "rotation", 0) * G_PI / 180;
  JW_EACH (JwCorner, corner, corners)
    *corner = (JwCorner){x + corner->x * cos(angle) - corner->y * sin(angle),
                         y + corner->x * sin(angle) + corner->y * cos(angle)};
  if (!tile->outlines)
    tile->outlines = jw_outlines_new();
  JwCorner size = {gdk_pixbuf_get_width(tile->pixels), gdk_pixbuf_get_height(tile->pixels)};
  if (!jw_outlines_add(tile->outlines, corners, size, line, tile_is_one_way || is_one_way(object)))
    jw_import_note(reader->report,
                   _("Collision shapes in the tile set “%s” that are only a point, or lie outside "
                     "their tile, are left out."),
                   tile->set->name);
}

static void describe_tile(JwTmxReader *reader, const JwTmxSet *set, const xmlNode *node) {
  JwTmxTile *tile = tile_in(set, id_of(reader, node, "id"));
  if (!tile)
    return;
  if (jw_tmx_class(node) && !tile->tag)
    tile->tag = g_strdelimit(jw_import_name(jw_tmx_class(node), "-"), ",;=", '-');
  JW_TMX_EACH (animation, node, "animation")
    read_frames(reader, tile, animation);
  const xmlNode *shapes = jw_tmx_child(node, "objectgroup");
  if (shapes)
    JW_TMX_EACH (object, shapes, "object")
      read_outline(reader, tile, object, is_one_way(node));
  jw_tmx_gather_properties(reader, node);
}

static void read_anchor(JwTmxSet *set, const char *words) {
  bool is_set = words && !g_str_equal(words, "unspecified");
  set->anchor_x = !is_set || strstr(words, "left") ? 0 : strstr(words, "right") ? 1 : 0.5;
  set->anchor_y = !is_set || strstr(words, "bottom") ? 1 : strstr(words, "top") ? 0 : 0.5;
}

static void read_contents(JwTmxReader *reader, JwTmxSet *set, const xmlNode *node) {
  set->name = jw_import_name(jw_tmx_get(node, "name"), _("Tile"));
  /* A sheet goes by its picture, so that maps share its tiles however each one includes it. */
  const xmlNode *image = jw_tmx_child(node, "image");
  const char *file = jw_tmx_get(image, "source");
  g_autofree char *path = file ? jw_tmx_beside(reader, file) : NULL;
  set->source = path ? jw_import_source_name(path) : g_intern_string(set->name);
  read_anchor(set, jw_tmx_get(node, "objectalignment"));
  const xmlNode *offset = jw_tmx_child(node, "tileoffset");
  set->offset_x = (int)jw_tmx_number(reader, offset, "x", 0);
  set->offset_y = (int)jw_tmx_number(reader, offset, "y", 0);
  if (image) {
    cut_sheet(reader, set, node, image);
  } else {
    JW_TMX_EACH (tile, node, "tile")
      collect(reader, set, tile);
    g_ptr_array_sort(set->tiles, by_id);
  }
  JW_TMX_EACH (tile, node, "tile")
    describe_tile(reader, set, tile);
  jw_tmx_gather_properties(reader, node);
  if (jw_tmx_child(node, "wangsets") || jw_tmx_child(node, "terraintypes"))
    jw_import_note(reader->report, _("The terrain sets of “%s” are left out."), set->name);
  if (g_strcmp0(jw_tmx_get(node, "tilerendersize"), "grid") == 0)
    jw_import_note(reader->report,
                   _("The tiles of “%s” keep their own size, and are not stretched to the grid."),
                   set->name);
}

void jw_tmx_read_set(JwTmxReader *reader, const xmlNode *node) {
  JwTmxSet *set = g_new0(JwTmxSet, 1);
  set->tiles = g_ptr_array_new_with_free_func(free_tile);
  set->first_gid = (int)jw_tmx_whole(reader, node, "firstgid", 1, JW_TMX_NUMBER_BITS, 1);
  g_ptr_array_add(reader->map->sets, set);
  const char *source = jw_tmx_get(node, "source"), *map_path = reader->path;
  if (!source) {
    read_contents(reader, set, node);
    return;
  }
  g_autofree char *path = jw_tmx_beside(reader, source);
  reader->path = path;
  reader->side = source;
  g_autoptr(xmlDoc) document = jw_tmx_open(reader, "tileset");
  if (document)
    read_contents(reader, set, xmlDocGetRootElement(document));
  reader->path = map_path;
  reader->side = NULL;
}
