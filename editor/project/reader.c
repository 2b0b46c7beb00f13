#include "editor/project/reader.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/check.h"
#include "editor/project/files.h"
#include "editor/project/pixels/palette.h"
#include "editor/project/reading/shared.h"
#include "nodes/compiler/words.h"

/* The nearest name is looked for only for as many problems as anyone would read. */
enum { MOST_PROBLEMS_ADVISED = 200 };

char *jw_read_advice(const JwElement *element, GHashTable *names, const char *name) {
  JwNearest search = {name};
  bool is_cheap = g_hash_table_size(names) <= JW_MOST_NAMES_SEARCHED &&
                  element->problems->len < MOST_PROBLEMS_ADVISED;
  g_autoptr(GList) known =
      is_cheap ? g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)strcmp) : NULL;
  for (const GList *next = known; next; next = next->next)
    jw_nearest_offer(&search, next->data);
  return jw_nearest_advice(&search, _("Add it, or name another."));
}

const JwAsset *jw_read_reference(JwGameReader *reader, JwElement *element, const char *attribute,
                                 JwAssetKind kind) {
  GHashTable *assets = reader->named[kind];
  g_autofree char *name = jw_element_name(element, attribute, true);
  const JwAsset *asset = name ? g_hash_table_lookup(assets, name) : NULL;
  if (name && !asset) {
    g_autofree char *advice = jw_read_advice(element, assets, name);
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

static void read_picture(JwAsset *asset, JwElement *element) {
  g_autofree char *text = jw_read_base64(element, "picture");
  asset->picture = text ? jw_picture_from_base64(text) : NULL;
}

static void read_source(JwImportSource *source, xmlNode *node, GArray *problems) {
  JwElement element = jw_element(node, problems);
  g_autofree char *file = jw_element_name(&element, "file", true);
  source->file = g_intern_string(file);
  source->cut.width = jw_element_whole(&element, "width", 0, JW_MAX_PICTURE_SIDE, 0);
  source->cut.height = jw_element_whole(&element, "height", 0, JW_MAX_PICTURE_SIDE, 0);
  source->cut.margin = jw_element_whole(&element, "margin", 0, JW_MAX_PICTURE_SIDE, 0);
  source->cut.spacing = jw_element_whole(&element, "spacing", 0, JW_MAX_PICTURE_SIDE, 0);
  source->column = jw_element_whole(&element, "column", 0, JW_MAX_TILE_NUMBER, 0);
  source->row = jw_element_whole(&element, "row", 0, JW_MAX_TILE_NUMBER, 0);
  g_autofree char *brought = jw_element_name(&element, "brought", false);
  source->brought = g_intern_string(brought);
  jw_element_finish(&element);
}

static void read_tile(JwGameReader *reader, JwTile *tile, JwElement *element) {
  int number = tile->number = jw_element_whole(element, "id", 1, JW_MAX_TILE_NUMBER, 0);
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
  tile->asset.colour = jw_element_colour(element, "colour", jw_default_colour(&tile->asset));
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

static void read_use(JwGameReader *reader, JwObjectType *type, xmlNode *node) {
  JwElement element = jw_element(node, reader->problems);
  g_autofree char *name = jw_element_name(&element, "behaviour", true);
  JwAttachment *use = jw_type_append_use(type, name ? name : "");
  use->line = element.line;
  jw_read_values(reader, use->values, &element,
                 g_hash_table_lookup(reader->named[JW_ASSET_BEHAVIOUR], use->behaviour));
  jw_element_finish(&element);
}

static void read_type(JwGameReader *reader, JwObjectType *type, JwElement *element) {
  type->asset.colour = jw_element_colour(element, "colour", jw_default_colour(&type->asset));
  xmlNode *node = jw_element_child(element, "hitbox");
  if (node) {
    JwElement hitbox = jw_element(node, reader->problems);
    read_hitbox(reader->project, type, &hitbox);
  }
  g_autoptr(GPtrArray) uses = jw_element_children(element, "use");
  JW_EACH_POINTER (xmlNode, use, uses)
    read_use(reader, type, use);
}

static void read_needs(JwAsset *behaviour, JwElement *element) {
  g_autofree char *text = jw_element_get(element, "needs");
  g_autofree char *fault = text ? jw_behaviour_set_needs(behaviour, text) : NULL;
  if (fault)
    jw_element_report(element, JW_BROKEN, "%s", fault);
}

static void read_contents(JwGameReader *reader, JwAsset *asset, JwElement *element) {
  asset->line = element->line;
  if (asset->part)
    jw_read_part(&asset->part, element);
  else
    asset->help = jw_element_get(element, "help");
  if (asset->part && asset->part->form->has_picture)
    read_picture(asset, element);
  xmlNode *source = asset->part ? jw_element_child(element, "source") : NULL;
  if (source)
    read_source(&asset->source, source, reader->problems);
  xmlNode *logic = asset->logic ? jw_element_child(element, "logic") : NULL;
  if (logic)
    jw_read_logic(asset->logic, logic, reader->problems);
  if (asset->kind == JW_ASSET_TILE)
    read_tile(reader, (JwTile *)asset, element);
  else if (asset->kind == JW_ASSET_TYPE)
    read_type(reader, (JwObjectType *)asset, element);
  else if (asset->kind == JW_ASSET_BEHAVIOUR)
    read_needs(asset, element);
  else if (jw_asset_form(asset->kind)->has_cells)
    jw_read_room(reader, (JwRoom *)asset, element);
}

static void read_assets(JwGameReader *reader, JwElement *game, JwAssetKind kind) {
  g_autoptr(GPtrArray) nodes = jw_element_children(game, jw_asset_form(kind)->element);
  JW_EACH_POINTER (xmlNode, node, nodes) {
    JwElement element = jw_element(node, reader->problems);
    /* Cells know a tile by its id, so its name may be missing or shared. */
    g_autofree char *name = jw_element_name(&element, "name", kind != JW_ASSET_TILE);
    JwAsset *asset = jw_project_append(reader->project, kind, name ? name : "");
    if (name && kind != JW_ASSET_TILE)
      jw_read_claim_name(&element, reader->named[kind], asset->name, asset);
    read_contents(reader, asset, &element);
    jw_element_finish(&element);
  }
  jw_project_index(reader->project, kind);
}

static void read_palette(JwProject *project, JwElement *game) {
  g_autofree char *text = jw_element_get(game, "palette");
  g_autoptr(GArray) palette = text ? jw_palette_read(text) : NULL;
  if (palette)
    jw_project_set_palette(project, palette);
  else if (text)
    jw_element_report(game, JW_BROKEN,
                      _("The palette must be at most %d colours like #ff8800, with spaces between "
                        "them. Correct it, or remove it."),
                      JW_MAX_PALETTE);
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
  read_palette(project, game);
  jw_project_edit_asset(project, jw_project_game(project)->id)->help =
      jw_element_get(game, "description");
}

static void read_icon(JwGameReader *reader, JwElement *game) {
  g_autofree char *name = jw_element_get(game, "icon");
  const JwAsset *type = name ? jw_read_reference(reader, game, "icon", JW_ASSET_TYPE) : NULL;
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
  if (!jw_read_cell_count(reader, game))
    return;
  read_contents(reader, project->assets[JW_ASSET_GAME]->pdata[0], game);
  for (const JwAssetKind *kind = JW_FILE_ORDER; *kind != JW_ASSET_GAME; kind++)
    read_assets(reader, game, *kind);
  read_icon(reader, game);
  xmlNode *node = jw_element_child(game, "map");
  if (node) {
    JwElement map = jw_element(node, reader->problems);
    jw_read_map(reader, &map);
  }
  jw_read_play_throughs(reader, game);
  jw_element_finish(game);
  jw_project_settle(project);
  /* In a file that is broken already, the room may only be misspelt or misplaced. */
  if (jw_problems_count(reader->problems, JW_BROKEN))
    return;
  const GPtrArray *rooms = project->assets[JW_ASSET_ROOM];
  if (!rooms->len)
    jw_element_report(game, JW_BROKEN, _("The game has no <room>. Add one."));
  else if (!project->locations->len)
    jw_project_start_in(project, ((const JwAsset *)rooms->pdata[0])->id);
}

/* Takes the bytes, and lets them go before the project needs its own memory. */
static JwReading read_bytes(GBytes *bytes) {
  JwReading reading = {.problems = jw_problems_new()};
  g_autoptr(xmlDoc) document = jw_xml_parse(bytes, reading.problems);
  g_bytes_unref(bytes);
  if (!document)
    return reading;
  reading.had_comments = jw_xml_has_comments(document);
  reading.project = jw_project_new();

  g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
  g_autoptr(JwDeclarations) declarations = jw_declarations_new(reading.project);
  JwGameReader reader = {reading.project, reading.problems, tiles, .declarations = declarations};
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    reader.named[kind] = g_hash_table_new(g_str_hash, g_str_equal);
  JwElement game = jw_element(xmlDocGetRootElement(document), reading.problems);
  read_game(&reader, &game);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    g_hash_table_unref(reader.named[kind]);
  if (jw_problems_count(reading.problems, JW_BROKEN)) {
    /* Slips are left out, as they would be guesses from a game that was only partly read.
     * So would the names in play-throughs. */
    g_ptr_array_set_size(reading.project->play_throughs, 0);
    g_autoptr(GArray) found = jw_problems_new();
    jw_project_check(reading.project, found);
    jw_copy_problems(reading.problems, found, JW_WARNING);
    g_clear_pointer(&reading.project, jw_project_unref);
  }
  jw_problems_sort_by_line(reading.problems);
  return reading;
}

JwReading jw_read_game(GBytes *bytes) {
  return read_bytes(g_bytes_ref(bytes));
}

static JwReading read_file(const char *path, bool keeps_bytes) {
  g_autoptr(GError) error = NULL;
  GBytes *bytes = jw_file_read(path, &error);
  if (bytes) {
    GBytes *kept = keeps_bytes ? g_bytes_ref(bytes) : NULL;
    JwReading reading = read_bytes(bytes);
    reading.bytes = kept;
    return reading;
  }
  JwReading reading = {.problems = jw_problems_new()};
  jw_problems_add(reading.problems, JW_BROKEN, jw_place(0, JW_NO_ID, JW_NO_ID), "%s",
                  error->message);
  return reading;
}

JwReading jw_read_game_file(const char *path) {
  return read_file(path, false);
}

JwReading jw_read_game_file_and_bytes(const char *path) {
  return read_file(path, true);
}

void jw_reading_clear(JwReading *reading) {
  g_clear_pointer(&reading->project, jw_project_unref);
  g_clear_pointer(&reading->problems, g_array_unref);
  g_clear_pointer(&reading->bytes, g_bytes_unref);
}
