#include "editor/project/reader.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/files.h"
#include "editor/project/reader-parts.h"
#include "nodes/compiler/words.h"

/* Looking for the nearest name costs a pass over all names, so only a short list is searched, and
 * only for as many problems as anyone would read. */
enum { MOST_NAMES_SEARCHED = 200, MOST_PROBLEMS_ADVISED = 200 };

static char *advise_on_name(const JwElement *element, GHashTable *names, const char *name) {
  JwNearest search = {name};
  bool is_cheap = g_hash_table_size(names) <= MOST_NAMES_SEARCHED &&
                  element->problems->len < MOST_PROBLEMS_ADVISED;
  g_autoptr(GList) known =
      is_cheap ? g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)strcmp) : NULL;
  for (const GList *next = known; next; next = next->next)
    jw_nearest_offer(&search, next->data);
  return jw_nearest_advice(&search, _("Add it, or name another."));
}

const JwAsset *jw_read_reference(JwElement *element, const char *attribute, GHashTable *assets) {
  g_autofree char *name = jw_element_name(element, attribute, true);
  const JwAsset *asset = name ? g_hash_table_lookup(assets, name) : NULL;
  if (name && !asset) {
    g_autofree char *advice = advise_on_name(element, assets, name);
    jw_element_report(element, JW_BROKEN, _("<%s> names the unknown %s “%s”. %s"),
                      element->node->name, attribute, name, advice);
  }
  return asset;
}

bool jw_read_claim_name(const JwElement *element, GHashTable *names, char *name, gpointer value) {
  if (!g_hash_table_contains(names, name))
    return g_hash_table_insert(names, name, value);
  jw_element_report(element, JW_BROKEN,
                    _("An earlier <%s> already has the name “%s”. Rename or remove one of them."),
                    element->node->name, name);
  return false;
}

/* `names` is NULL where names need not differ. */
static JwAsset *read_asset(JwGameReader *reader, JwElement *element, JwAssetKind kind,
                           GHashTable *names) {
  g_autofree char *name = jw_element_name(element, "name", names != NULL);
  JwAsset *asset = jw_project_append(reader->project, kind, name ? name : "");
  asset->line = element->line;
  if (name && names)
    jw_read_claim_name(element, names, asset->name, asset);
  return asset;
}

static void read_look(JwAsset *asset, JwElement *element) {
  asset->colour = jw_element_colour(element, "colour", jw_default_colour(asset));
  xmlNode *node = jw_element_child(element, "picture");
  if (!node)
    return;
  JwElement picture = jw_element(node, element->problems);
  g_autofree char *text = jw_element_text(&picture);
  asset->picture = jw_picture_from_base64(text);
  jw_element_finish(&picture);
}

static void read_tile(JwGameReader *reader, JwElement *element) {
  int number = jw_element_whole(element, "id", 1, JW_MAX_TILE_NUMBER, 0);
  JwTile *tile = (JwTile *)read_asset(reader, element, JW_ASSET_TILE, NULL);
  tile->number = number;
  if (!*tile->asset.name) {
    g_free(tile->asset.name);
    tile->asset.name = g_strdup_printf("Tile %d", number);
  }
  if (number && !g_hash_table_insert(reader->tiles, GINT_TO_POINTER(number), tile))
    jw_element_report(element, JW_BROKEN,
                      _("An earlier tile already has the id %d. Give each its own."), number);
  if (reader->project->assets[JW_ASSET_TILE]->len == JW_MAX_TILES + 1)
    jw_element_report(element, JW_BROKEN, _("A game has at most %d tiles. Remove some."),
                      JW_MAX_TILES);
  tile->faces = jw_element_faces(element, "collision");
  read_look(&tile->asset, element);
}

static JwNumber read_hitbox_part(JwElement *element, const char *attribute, JwNumber fallback) {
  JwNumber part = jw_element_number(element, attribute, fallback);
  bool is_size = fallback > 0;
  if (ABS(part) <= JW_MAX_HITBOX * JW_ONE && (!is_size || part > 0))
    return part;
  g_autofree char *fault = g_strdup_printf(
      is_size ? _("must be above 0 and at most %d.") : _("must be within %d of 0."), JW_MAX_HITBOX);
  jw_element_reject(element, attribute, jw_number_format(part).text, fault);
  return fallback;
}

static void read_hitbox(const JwProject *project, JwObjectType *type, JwElement *element) {
  JwBox whole = jw_type_hitbox(project, type);
  type->has_hitbox = true;
  type->hitbox.x = read_hitbox_part(element, "x", 0);
  type->hitbox.y = read_hitbox_part(element, "y", 0);
  type->hitbox.width = read_hitbox_part(element, "width", whole.width);
  type->hitbox.height = read_hitbox_part(element, "height", whole.height);
  jw_element_finish(element);
}

static void read_type(JwGameReader *reader, JwElement *element) {
  JwObjectType *type = (JwObjectType *)read_asset(reader, element, JW_ASSET_TYPE, reader->types);
  read_look(&type->asset, element);
  xmlNode *node = jw_element_child(element, "hitbox");
  if (node) {
    JwElement hitbox = jw_element(node, reader->problems);
    read_hitbox(reader->project, type, &hitbox);
  }
  node = jw_element_child(element, "logic");
  if (node)
    jw_read_logic(type->logic, node, reader->problems);
}

static void read_room(JwGameReader *reader, JwElement *element) {
  jw_read_room(reader, (JwRoom *)read_asset(reader, element, JW_ASSET_ROOM, reader->rooms),
               element);
}

static void read_each(JwGameReader *reader, JwElement *parent, const char *name,
                      void (*read)(JwGameReader *reader, JwElement *element)) {
  g_autoptr(GPtrArray) nodes = jw_element_children(parent, name);
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, reader->problems);
    read(reader, &element);
    jw_element_finish(&element);
  }
}

static void read_location(JwGameReader *reader, JwElement *element, GHashTable *indexes) {
  GArray *locations = reader->project->locations;
  JwLocation location = {jw_element_name(element, "name", true)};
  if (location.name)
    jw_read_claim_name(element, indexes, location.name, GUINT_TO_POINTER(locations->len));
  const JwAsset *room = jw_read_reference(element, "room", reader->rooms);
  location.room = room ? room->id : JW_NO_ID;
  location.x = jw_element_whole(element, "x", -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, 0);
  location.y = jw_element_whole(element, "y", -JW_MAX_MAP_PLACE, JW_MAX_MAP_PLACE, 0);
  g_array_append_val(locations, location);
  jw_element_finish(element);
}

static void read_map(JwGameReader *reader, JwElement *map) {
  g_autoptr(GHashTable) indexes = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) nodes = jw_element_children(map, "location");
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, reader->problems);
    read_location(reader, &element, indexes);
  }
  g_autofree char *start = jw_element_name(map, "start", false);
  if (start && !g_hash_table_contains(indexes, start)) {
    g_autofree char *advice = advise_on_name(map, indexes, start);
    jw_element_report(map, JW_BROKEN, _("The map starts at the unknown location “%s”. %s"), start,
                      advice);
  }
  reader->project->start = start ? GPOINTER_TO_UINT(g_hash_table_lookup(indexes, start)) : 0;
  jw_element_finish(map);
}

static void read_settings(JwProject *project, JwElement *game) {
  g_autofree char *title = jw_element_name(game, "title", false);
  if (title)
    jw_set_text(&project->title, title);
  project->width = jw_element_whole(game, "width", 1, JW_MAX_SCREEN_SIDE, project->width);
  project->height = jw_element_whole(game, "height", 1, JW_MAX_SCREEN_SIDE, project->height);
  project->fps = jw_element_whole(game, "fps", 1, JW_MAX_FPS, project->fps);
  project->tile_size = jw_element_whole(game, "tile-size", 1, JW_MAX_TILE_SIZE, project->tile_size);
  project->background = jw_element_colour(game, "background", project->background);
}

static void read_icon(JwGameReader *reader, JwElement *game) {
  g_autofree char *name = jw_element_get(game, "icon");
  const JwAsset *type = name ? jw_read_reference(game, "icon", reader->types) : NULL;
  reader->project->icon = type ? type->id : JW_NO_ID;
}

static void read_game(JwGameReader *reader, JwElement *game) {
  if (!jw_element_is(game, "game")) {
    jw_element_report(game, JW_BROKEN,
                      _("This is not a Jumpwire game: it starts with <%s>, not <game>. Check that "
                        "it is the right file."),
                      game->node->name);
    return;
  }
  /* What else a newer format holds cannot be judged here. */
  int format = jw_element_whole(game, "format", 1, G_MAXINT, JW_FORMAT);
  if (format > JW_FORMAT) {
    jw_element_report(game, JW_BROKEN,
                      _("The game is in format %d, which is newer than this Jumpwire's format %d. "
                        "Update Jumpwire to open it."),
                      format, JW_FORMAT);
    return;
  }
  JwProject *project = reader->project;
  read_settings(project, game);
  read_each(reader, game, "tile", read_tile);
  read_each(reader, game, "object-type", read_type);
  read_icon(reader, game);
  read_each(reader, game, "room", read_room);
  xmlNode *node = jw_element_child(game, "map");
  if (node) {
    JwElement map = jw_element(node, reader->problems);
    read_map(reader, &map);
  }
  jw_element_finish(game);
  /* In a file that is broken already, the room may only be misspelt or misplaced. */
  if (jw_problems_count(reader->problems, JW_BROKEN))
    return;
  const GPtrArray *rooms = project->assets[JW_ASSET_ROOM];
  if (!rooms->len)
    jw_element_report(game, JW_BROKEN, _("The game has no <room>. Add one."));
  else if (!project->locations->len)
    jw_project_start_in(project, ((const JwAsset *)rooms->pdata[0])->id);
}

JwReading jw_read_game(GBytes *bytes) {
  JwReading reading = {.problems = jw_problems_new()};
  g_autoptr(xmlDoc) document = jw_xml_parse(bytes, reading.problems);
  if (!document)
    return reading;
  reading.had_comments = jw_xml_has_comments(document);
  reading.project = jw_project_new();

  g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) rooms = g_hash_table_new(g_str_hash, g_str_equal);
  JwGameReader reader = {reading.project, reading.problems, tiles, types, rooms};
  JwElement game = jw_element(xmlDocGetRootElement(document), reading.problems);
  read_game(&reader, &game);
  if (jw_problems_count(reading.problems, JW_BROKEN)) {
    /* Slips are left out, as they would be guesses from a game that was only partly read. */
    g_autoptr(GArray) found = jw_problems_new();
    jw_project_check(reading.project, found);
    jw_copy_problems(reading.problems, found, JW_WARNING);
    g_clear_pointer(&reading.project, jw_project_unref);
  }
  jw_problems_sort_by_line(reading.problems);
  return reading;
}

JwReading jw_read_game_file(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = jw_file_read(path, &error);
  if (bytes)
    return jw_read_game(bytes);
  JwReading reading = {.problems = jw_problems_new()};
  jw_problems_add(reading.problems, JW_BROKEN, jw_place(0, JW_NO_ID, JW_NO_ID), "%s",
                  error->message);
  return reading;
}

void jw_reading_clear(JwReading *reading) {
  g_clear_pointer(&reading->project, jw_project_unref);
  g_clear_pointer(&reading->problems, g_array_unref);
}
