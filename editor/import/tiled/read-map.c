/* A map: its grid, layers, groups and objects. */
#include <glib/gi18n.h>

#include "editor/import/tiled/reader.h"

enum { MOST_SETS = 1000 };

typedef struct {
  JwTmxReader *reader;
  GHashTable *layer_names, *object_names; /* Each name so far, and the last number put after it. */
  GHashTable *templates;                  /* The xmlDoc of each, by its name. */
} Walk;

static void clear_chunk(gpointer chunk) {
  g_free(((JwTmxChunk *)chunk)->cells);
}

static void clear_layer(gpointer data) {
  JwTmxLayer *layer = data;
  g_free(layer->name);
  g_array_unref(layer->chunks);
}

static void clear_object(gpointer object) {
  g_free(((JwTmxObject *)object)->name);
}

void jw_tmx_free(JwTmxMap *map) {
  g_ptr_array_unref(map->sets);
  g_array_unref(map->layers);
  g_array_unref(map->objects);
  g_free(map);
}

/* Unlike jw_name_unique, it is quick for the ten thousandth coin. */
static char *free_name(GHashTable *names, const char *text, const char *fallback) {
  char *wanted = jw_import_name(text, fallback), *name = g_strdup(wanted);
  int number = MAX(1, GPOINTER_TO_INT(g_hash_table_lookup(names, wanted)));
  while (g_hash_table_contains(names, name)) {
    g_free(name);
    name = g_strdup_printf("%s %d", wanted, ++number);
  }
  g_hash_table_insert(names, g_strdup(name), NULL);
  g_hash_table_insert(names, wanted, GINT_TO_POINTER(number));
  return name;
}

static JwTmxStyle within(JwTmxReader *reader, const xmlNode *node, JwTmxStyle style) {
  style.x += jw_tmx_number(reader, node, "offsetx", 0);
  style.y += jw_tmx_number(reader, node, "offsety", 0);
  double opacity = jw_tmx_number(reader, node, "opacity", 1);
  style.opacity *= CLAMP(opacity, 0, 1);
  style.parallax_x *= jw_tmx_number(reader, node, "parallaxx", 1);
  style.parallax_y *= jw_tmx_number(reader, node, "parallaxy", 1);
  style.is_visible &= jw_tmx_whole(reader, node, "visible", 0, 1, 1) == 1;
  style.is_locked |= jw_tmx_whole(reader, node, "locked", 0, 1, 0) == 1;
  JwColour tint = jw_tmx_colour(reader, node, "tintcolor", 0xFFFFFFFF);
  for (int i = 0; i < 4; i++)
    style.tint[i] *= (tint >> (i < 3 ? 16 - 8 * i : 24) & 255) / 255.0;
  jw_tmx_gather_properties(reader, node);
  if (jw_tmx_get(node, "mode") && !g_str_equal(jw_tmx_get(node, "mode"), "normal"))
    jw_import_note(reader->report, _("Layers' blend modes are left out."));
  return style;
}

static void read_layer(const Walk *walk, const xmlNode *node, JwTmxStyle style) {
  JwTmxLayer layer = {free_name(walk->layer_names, jw_tmx_get(node, "name"), _("Layer")), style,
                      jw_array_new(sizeof(JwTmxChunk), clear_chunk)};
  g_array_append_val(walk->reader->map->layers, layer);
  jw_tmx_read_cells(walk->reader, node, layer.chunks);
}

/* The object that a template holds, or NULL. */
static const xmlNode *template_of(const Walk *walk, const xmlNode *object) {
  const char *name = jw_tmx_get(object, "template");
  if (!name)
    return NULL;
  if (!g_hash_table_contains(walk->templates, name)) {
    g_autofree char *path = jw_tmx_beside(walk->reader, name);
    JwTmxReader *reader = walk->reader;
    const char *own_path = reader->path;
    reader->path = path;
    reader->side = name;
    g_hash_table_insert(walk->templates, (char *)name, jw_tmx_open(reader, "template"));
    reader->path = own_path;
    reader->side = NULL;
  }
  xmlDoc *document = g_hash_table_lookup(walk->templates, name);
  return document ? jw_tmx_child(xmlDocGetRootElement(document), "object") : NULL;
}

static const char *either(const char *text, const char *other) {
  return text ? text : other;
}

static void read_object(const Walk *walk, const xmlNode *node, JwTmxStyle style) {
  JwTmxReader *reader = walk->reader;
  const xmlNode *base = template_of(walk, node);
  const char *name = either(either(jw_tmx_get(node, "name"), jw_tmx_get(base, "name")),
                            either(jw_tmx_class(node), jw_tmx_class(base)));
  double x = style.x + jw_tmx_number(reader, node, "x", 0);
  double y = style.y + jw_tmx_number(reader, node, "y", 0);
  double width = jw_tmx_number(reader, node, "width", jw_tmx_number(reader, base, "width", 0));
  double height = jw_tmx_number(reader, node, "height", jw_tmx_number(reader, base, "height", 0));
  guint32 gid = (guint32)jw_tmx_whole(reader, node, "gid", 0, G_MAXUINT32, 0);
  const JwTmxTile *tile = jw_tmx_tile(reader->map, gid);
  if (tile) {
    x -= tile->set->anchor_x * (width ? width : gdk_pixbuf_get_width(tile->pixels));
    y -= tile->set->anchor_y * (height ? height : gdk_pixbuf_get_height(tile->pixels));
    name = either(name, tile->tag);
  } else if (gid || jw_tmx_get(base, "gid")) {
    y -= height;
  }
  bool has_shape = jw_tmx_child(node, "polygon") || jw_tmx_child(node, "polyline");
  if (gid || width || height || has_shape)
    jw_import_note(reader->report,
                   _("A marker is only a place, so objects' sizes, shapes, pictures and texts are "
                     "left out."));
  jw_tmx_gather_properties(reader, node);
  JwTmxObject object = {free_name(walk->object_names, name, _("Marker")), x, y};
  g_array_append_val(reader->map->objects, object);
}

/* NOLINTNEXTLINE(misc-no-recursion): the parser limits how deeply groups nest. */
static void read_group(const Walk *walk, const xmlNode *group, JwTmxStyle style) {
  JwTmxReader *reader = walk->reader;
  for (const xmlNode *node = group->children; node && !reader->refusal; node = node->next) {
    if (jw_tmx_is(node, "group")) {
      read_group(walk, node, within(reader, node, style));
    } else if (jw_tmx_is(node, "layer")) {
      read_layer(walk, node, within(reader, node, style));
    } else if (jw_tmx_is(node, "objectgroup")) {
      JwTmxStyle own = within(reader, node, style);
      JW_TMX_EACH (object, node, "object")
        if (!reader->refusal)
          read_object(walk, object, own);
    } else if (jw_tmx_is(node, "imagelayer")) {
      g_autofree char *name = jw_import_name(jw_tmx_get(node, "name"), "");
      jw_import_note(reader->report,
                     _("The image layer “%s” is left out. Import its picture for an object to "
                       "show."),
                     name);
    }
  }
}

static void read_grid(JwTmxReader *reader, const xmlNode *node) {
  g_autofree char *way = jw_import_name(jw_tmx_get(node, "orientation"), "orthogonal");
  if (!g_str_equal(way, "orthogonal"))
    jw_tmx_refuse(reader, NULL,
                  _("This map is %s, and a room is a grid of squares. Only orthogonal maps can "
                    "be imported."),
                  g_str_equal(way, "staggered") ? _("isometric (staggered)") : way);
  JwTmxMap *map = reader->map;
  map->is_infinite = jw_tmx_whole(reader, node, "infinite", 0, 1, 0);
  map->columns = (int)jw_tmx_whole(reader, node, "width", !map->is_infinite, JW_TMX_FARTHEST, 0);
  map->rows = (int)jw_tmx_whole(reader, node, "height", !map->is_infinite, JW_TMX_FARTHEST, 0);
  map->tile_width = (int)jw_tmx_whole(reader, node, "tilewidth", 1, JW_TMX_FARTHEST, 0);
  map->tile_height = (int)jw_tmx_whole(reader, node, "tileheight", 1, JW_TMX_FARTHEST, 0);
  if (MAX(map->tile_width, map->tile_height) > JW_MAX_TILE_SIZE)
    jw_tmx_refuse(reader, NULL,
                  _("The map's tiles are %d by %d pixels, and the limit is %d a side. Use smaller "
                    "ones."),
                  map->tile_width, map->tile_height, JW_MAX_TILE_SIZE);
  const char *order = either(jw_tmx_get(node, "renderorder"), "");
  map->draws_leftward = g_str_has_prefix(order, "left");
  map->draws_upward = g_str_has_suffix(order, "up");
  map->background = jw_tmx_colour(reader, node, "backgroundcolor", 0);
  jw_tmx_gather_properties(reader, node);
}

static void read_map(JwTmxReader *reader, const xmlNode *root) {
  read_grid(reader, root);
  JW_TMX_EACH (set, root, "tileset") {
    if (reader->map->sets->len == MOST_SETS)
      jw_tmx_refuse(reader, set, _("The map has over %d tile sets. Remove some."), MOST_SETS);
    if (!reader->refusal)
      jw_tmx_read_set(reader, set);
  }
  g_autoptr(GHashTable) layer_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) object_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) templates =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)xmlFreeDoc);
  read_group(&(Walk){reader, layer_names, object_names, templates}, root,
             (JwTmxStyle){0, 0, 1, 1, 1, {1, 1, 1, 1}, .is_visible = true});
}

JwTmxMap *jw_tmx_read(const char *path, JwImportReport *report, char **refusal) {
  g_autoptr(JwTmxMap) map = g_new0(JwTmxMap, 1);
  map->sets = g_ptr_array_new_with_free_func(jw_tmx_set_free);
  map->layers = jw_array_new(sizeof(JwTmxLayer), clear_layer);
  map->objects = jw_array_new(sizeof(JwTmxObject), clear_object);
  g_autoptr(GPtrArray) properties = g_ptr_array_new_with_free_func(g_free);
  JwTmxReader reader = {map, report, .path = path, .properties = properties};
  g_autoptr(xmlDoc) document = jw_tmx_open(&reader, "map");
  if (document)
    read_map(&reader, xmlDocGetRootElement(document));
  jw_tmx_note_properties(&reader);
  *refusal = reader.refusal;
  return reader.refusal ? NULL : g_steal_pointer(&map);
}
