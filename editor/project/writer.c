#include "editor/project/writer.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/faces.h"
#include "editor/project/files.h"
#include "editor/project/play-throughs/file.h"
#include "editor/project/room.h"
#include "editor/project/value-text.h"
#include "editor/project/xml.h"

static void put_colour(JwXml *xml, const char *attribute, JwColour colour) {
  g_string_append_printf(xml->text, " %s=\"#%06x\"", attribute, colour & 0xFFFFFF);
}

static void put_faces(JwXml *xml, unsigned faces) {
  g_autofree char *words = jw_faces_write(faces);
  jw_xml_put(xml, "collision", words);
}

static void put_settings(JwXml *xml, const JwPart *part) {
  for (guint i = 0; i < part->form->setting_count; i++)
    jw_xml_put(xml, part->form->settings[i].attribute, part->texts[i]);
}

static void write_children(JwXml *xml, const JwPart *part) {
  JW_EACH_POINTER (const JwPart, child, part->children) {
    jw_xml_open(xml, child->form->element);
    jw_xml_put(xml, "name", child->name);
    put_settings(xml, child);
    write_children(xml, child);
    jw_xml_close(xml, child->form->element);
  }
}

static void write_values(JwXml *xml, const GArray *values) {
  JW_EACH (const JwVariable, value, values) {
    g_autofree char *text = jw_variable_text(value);
    jw_xml_open(xml, "set");
    jw_xml_put(xml, "variable", value->name);
    jw_xml_put(xml, "value", text);
    jw_xml_close(xml, "set");
  }
}

static void write_type(JwXml *xml, const JwObjectType *type) {
  if (type->has_hitbox) {
    jw_xml_open(xml, "hitbox");
    jw_xml_put_number(xml, "x", type->hitbox.x);
    jw_xml_put_number(xml, "y", type->hitbox.y);
    jw_xml_put_number(xml, "width", type->hitbox.width);
    jw_xml_put_number(xml, "height", type->hitbox.height);
    jw_xml_close(xml, "hitbox");
  }
  JW_EACH (const JwAttachment, use, type->uses) {
    jw_xml_open(xml, "use");
    jw_xml_put(xml, "behaviour", use->behaviour);
    write_values(xml, use->values);
    jw_xml_close(xml, "use");
  }
}

static void write_cells(JwXml *xml, const JwLayer *layer) {
  for (int row = 0; row < (int)layer->rows->len; row++) {
    jw_xml_start_line(xml);
    for (int column = 0; column < layer->columns; column++) {
      int tile = jw_cell_tile(jw_layer_get(layer, column, row));
      if (tile < 10)
        g_string_append_c(xml->text, (char)('0' + tile));
      else
        g_string_append(xml->text, jw_number_format(tile * JW_ONE).text);
      JwTurn turn = jw_cell_turn(jw_layer_get(layer, column, row));
      if (turn)
        g_string_append(xml->text, jw_turn_letters(turn));
      g_string_append_c(xml->text, column + 1 < layer->columns ? ' ' : '\n');
    }
  }
  for (int row = 0; row < (int)layer->rows->len; row++)
    for (int column = 0; column < layer->columns; column++) {
      JwCell cell = jw_layer_get(layer, column, row);
      if (!jw_cell_has_own_faces(cell))
        continue;
      jw_xml_open(xml, "cell");
      jw_xml_put_whole(xml, "column", column);
      jw_xml_put_whole(xml, "row", row);
      put_faces(xml, jw_cell_own_faces(cell));
      jw_xml_close(xml, "cell");
    }
}

static void write_object(JwXml *xml, const JwProject *project, const JwPlacedObject *object) {
  jw_xml_open(xml, "object");
  jw_xml_put(xml, "name", object->name);
  jw_xml_put(xml, "type", jw_project_type(project, object->type)->asset.name);
  jw_xml_put_number(xml, "x", object->x);
  jw_xml_put_number(xml, "y", object->y);
  if (object->collides_with_tiles)
    jw_xml_put(xml, "collide-tiles", "true");
  put_settings(xml, object->part);
  write_values(xml, object->values);
  jw_xml_close(xml, "object");
}

static void write_layers(JwXml *xml, const JwRoom *room, bool with_cells) {
  JW_EACH (const JwLayer, layer, room->layers) {
    jw_xml_open(xml, "layer");
    jw_xml_put(xml, "name", layer->name);
    if (!layer->solid)
      jw_xml_put(xml, "solid", "false");
    put_settings(xml, layer->part);
    if (with_cells)
      write_cells(xml, layer);
    jw_xml_close(xml, "layer");
  }
}

static void put_outline(JwXml *xml, const JwAsset *asset) {
  if (asset->kind == JW_ASSET_TILE)
    jw_xml_put_whole(xml, "id", ((const JwTile *)asset)->number);
  jw_xml_put(xml, "name", asset->name);
  if (asset->kind == JW_ASSET_TILE)
    put_faces(xml, ((const JwTile *)asset)->faces);
  if (asset->kind == JW_ASSET_TILE || asset->kind == JW_ASSET_TYPE)
    put_colour(xml, "colour", asset->colour);
  if (jw_asset_form(asset->kind)->has_cells) {
    jw_xml_put_whole(xml, "columns", ((const JwRoom *)asset)->columns);
    jw_xml_put_whole(xml, "rows", ((const JwRoom *)asset)->rows);
  }
  g_autofree char *needs = jw_behaviour_needs_text(asset);
  jw_xml_put_words(xml, "needs", needs);
  jw_xml_put_words(xml, "help", asset->help);
}

static void put_unless_0(JwXml *xml, const char *attribute, int whole) {
  if (whole)
    jw_xml_put_whole(xml, attribute, whole);
}

static void write_source(JwXml *xml, const JwImportSource *source) {
  jw_xml_open(xml, "source");
  jw_xml_put(xml, "file", source->file);
  put_unless_0(xml, "width", source->cut.width);
  put_unless_0(xml, "height", source->cut.height);
  put_unless_0(xml, "margin", source->cut.margin);
  put_unless_0(xml, "spacing", source->cut.spacing);
  put_unless_0(xml, "column", source->column);
  put_unless_0(xml, "row", source->row);
  if (source->brought)
    jw_xml_put(xml, "brought", source->brought);
  jw_xml_close(xml, "source");
}

static void write_contents(JwXml *xml, const JwProject *project, const JwAsset *asset,
                           bool with_bulk) {
  const JwPart *part = asset->part;
  if (part)
    put_settings(xml, part);
  if (asset->source.file)
    write_source(xml, &asset->source);
  g_autofree char *picture = asset->picture && with_bulk ? jw_picture_text(asset->picture) : NULL;
  if (picture)
    jw_xml_base64(xml, "picture", picture);
  if (part && part->data && with_bulk)
    jw_xml_base64(xml, "data", part->data->base64);
  if (jw_asset_form(asset->kind)->has_cells)
    write_layers(xml, (const JwRoom *)asset, with_bulk);
  if (part)
    write_children(xml, part);
  if (asset->kind == JW_ASSET_ROOM)
    JW_EACH (const JwPlacedObject, object, ((const JwRoom *)asset)->objects)
      write_object(xml, project, object);
  if (asset->kind == JW_ASSET_TYPE)
    write_type(xml, (const JwObjectType *)asset);
  const JwGraph *logic = asset->logic;
  if (asset->kind == JW_ASSET_TYPE ||
      (logic && logic->variables->len + logic->nodes->len + logic->wires->len))
    jw_write_logic(xml, logic);
}

void jw_write_asset(JwXml *xml, const JwProject *project, const JwAsset *asset, bool with_bulk) {
  jw_xml_open(xml, jw_asset_form(asset->kind)->element);
  put_outline(xml, asset);
  write_contents(xml, project, asset, with_bulk);
  jw_xml_close(xml, jw_asset_form(asset->kind)->element);
}

void jw_write_map(JwXml *xml, const JwProject *project) {
  jw_xml_open(xml, "map");
  jw_xml_put(xml, "start", jw_project_start(project)->name);
  put_settings(xml, project->map);
  JW_EACH (const JwLocation, location, project->locations) {
    jw_xml_open(xml, "location");
    jw_xml_put(xml, "name", location->name);
    jw_xml_put(xml, "room", jw_project_room(project, location->room)->asset.name);
    jw_xml_put_whole(xml, "x", location->x);
    jw_xml_put_whole(xml, "y", location->y);
    put_settings(xml, location->part);
    write_values(xml, location->values);
    jw_xml_close(xml, "location");
  }
  jw_xml_close(xml, "map");
}

void jw_write_game_tag(JwXml *xml, const JwProject *project) {
  jw_xml_open(xml, "game");
  jw_xml_put_whole(xml, "format", JW_FORMAT);
  jw_xml_put(xml, "title", project->title);
  jw_xml_put_whole(xml, "width", project->width);
  jw_xml_put_whole(xml, "height", project->height);
  jw_xml_put_whole(xml, "fps", project->fps);
  jw_xml_put_whole(xml, "tile-size", project->tile_size);
  put_colour(xml, "background", project->background);
  const JwObjectType *icon = jw_project_type(project, project->icon);
  if (icon)
    jw_xml_put(xml, "icon", icon->asset.name);
  jw_xml_put(xml, "palette", project->palette);
  jw_xml_put_words(xml, "description", jw_project_game(project)->help);
}

GBytes *jw_write_game(const JwProject *project) {
  JwXml xml = {g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")};
  jw_write_game_tag(&xml, project);
  write_contents(&xml, project, jw_project_game(project), true);
  for (const JwAssetKind *kind = JW_FILE_ORDER; *kind != JW_ASSET_GAME; kind++)
    JW_EACH_POINTER (const JwAsset, asset, project->assets[*kind])
      jw_write_asset(&xml, project, asset, true);
  jw_write_map(&xml, project);
  JW_EACH_POINTER (const JwPlayThrough, play_through, project->play_throughs)
    jw_write_play_through(&xml, play_through);
  jw_xml_close(&xml, "game");
  return g_string_free_to_bytes(xml.text);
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
  return jw_write_game_bytes(project, bytes, path, error);
}

/* NULL, or the limit that would keep the file from being opened. */
static char *limit_passed(const JwProject *project, GBytes *bytes) {
  if (g_bytes_get_size(bytes) > (gsize)JW_MAX_FILE_MEGABYTES << 20)
    return g_strdup_printf(_("%d MB"), JW_MAX_FILE_MEGABYTES);
  gint64 cells = 0;
  for (JwAssetKind kind = JW_ASSET_ROOM; kind <= JW_ASSET_BRUSH; kind++)
    JW_EACH_POINTER (const JwRoom, room, project->assets[kind])
      cells += room->layers->len * jw_layer_file_cells(project, kind, room->columns, room->rows);
  if (cells > JW_MAX_FILE_CELLS)
    return g_strdup_printf(_("%d cells"), JW_MAX_FILE_CELLS);
  return jw_xml_count(&(JwXmlTally){0}, bytes);
}

bool jw_write_game_bytes(const JwProject *project, GBytes *bytes, const char *path,
                         GError **error) {
  g_autofree char *limit = limit_passed(project, bytes);
  if (!limit)
    return is_damaged_with_backup(path) ? jw_file_write(path, bytes, error)
                                        : jw_file_write_with_backup(path, bytes, error);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
              _("The game is larger than the limit of %s, so it could not be opened again. "
                "Remove large sounds, pictures, rooms or logic."),
              limit);
  return false;
}
