#include "editor/start/starter.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/library.h"
#include "editor/project/mentions.h"
#include "editor/project/names.h"
#include "editor/project/reader.h"
#include "editor/project/tiling/clip.h"
#include "editor/project/tiling/terrain.h"
#include "editor/project/translate.h"
#include "editor/project/uses.h"

/* Made by data/embed.sh. */
GResource *jw_starter_get_resource(void);

JwProject *jw_starter_open(void) {
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(jw_starter_get_resource(), "/starter/starter-set.jumpwire", 0, NULL);
  g_auto(JwReading) reading = jw_read_game(bytes);
  jw_project_translate(reading.project);
  return g_steal_pointer(&reading.project);
}

GPtrArray *jw_starter_pieces(const JwProject *set, JwAssetKind kind) {
  GPtrArray *pieces = g_ptr_array_new();
  JW_EACH_POINTER (JwAsset, asset, set->assets[kind])
    if (!strchr(asset->name, ','))
      g_ptr_array_add(pieces, asset);
  return pieces;
}

bool jw_starter_is_background(const JwAsset *piece) {
  return piece->kind == JW_ASSET_BRUSH && !jw_terrain_kind((const JwRoom *)piece);
}

static const char *describe_tile(const JwTile *tile) {
  const char *tags = jw_part_get(tile->asset.part, "tags");
  if (tags)
    return g_str_equal(tags, "ladder") ? _("Can be climbed") : _("Hurts");
  if (!tile->faces)
    return _("Scenery");
  return tile->faces == JW_FACES_ALL ? _("Solid") : _("Solid only on top");
}

static char *describe_sprite(const JwAsset *sprite) {
  GString *names = g_string_new(NULL);
  JW_EACH_POINTER (const JwPart, animation, sprite->part->children)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", animation->name);
  return g_string_free(names, FALSE);
}

static char *describe_type(const JwAsset *type) {
  const char *note = jw_node_get(jw_graph_node_at(type->logic, 0), "text");
  return g_strndup(note, strcspn(note, "\n"));
}

char *jw_starter_describe(const JwAsset *piece) {
  switch (piece->kind) {
  case JW_ASSET_TYPE:
    return describe_type(piece);
  case JW_ASSET_TILE:
    return g_strdup(describe_tile((const JwTile *)piece));
  case JW_ASSET_SPRITE:
    return describe_sprite(piece);
  case JW_ASSET_SOUND:
    return g_strdup(piece->part->children->len ? _("A tune") : _("An effect"));
  default:
    return g_strdup(jw_starter_is_background(piece) ? _("A background for this room")
                                                    : _("Paints its own edges"));
  }
}

typedef struct {
  const JwProject *set;
  int user;
  GArray *ids;
} Needs;

static void note_need(const JwMention *mention, gpointer data) {
  static const JwAssetKind kinds[] = {JW_ASSET_SPRITE, JW_ASSET_SOUND, JW_ASSET_TYPE,
                                      JW_ASSET_ACTION};
  const Needs *needs = data;
  if (!mention->asset || mention->asset->id != needs->user)
    return;
  for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
    const JwAsset *named = jw_project_find(needs->set, kinds[i], mention->name);
    if (named && mention->kind == jw_asset_form(kinds[i])->names)
      g_array_append_val(needs->ids, named->id);
  }
}

static void complete_uses(JwProject *project, int type) {
  for (guint i = 0; i < jw_project_type(project, type)->uses->len; i++)
    jw_project_complete_use(
        project, g_array_index(jw_project_type(project, type)->uses, JwAttachment, i).id);
}

/* For asking what one type uses. The others would have their behaviours looked up each time. */
static JwProject *with_one_type(const JwProject *set, int id) {
  JwProject *copy = jw_project_copy(set);
  JW_EACH_POINTER (JwAsset, type, set->assets[JW_ASSET_TYPE])
    if (type->id != id)
      g_ptr_array_remove(copy->assets[JW_ASSET_TYPE], type);
  return copy;
}

static void bring_variables(JwProject *project, JwProject *set, int user) {
  g_autoptr(JwProject) alone = with_one_type(set, user);
  const JwAsset *game = jw_project_game(alone);
  for (guint i = 0; i < game->logic->variables->len; i++) {
    g_autoptr(GArray) uses = jw_uses_of_variable(
        alone, game->id, g_array_index(game->logic->variables, JwVariable, i).name);
    bool is_used = false;
    JW_EACH (const JwFoundUse, use, uses)
      is_used |= use->place.asset == user;
    if (is_used)
      jw_library_import_variable(project, set, i);
  }
}

/* What it needs goes first, since that may be renamed. The set is edited on the way. */
/* NOLINTNEXTLINE(misc-no-recursion): no piece needs itself. */
static int bring(JwProject *project, JwProject *set, int id) {
  if (!jw_project_type(set, id))
    return jw_library_import_asset(project, set, id);
  complete_uses(set, id); /* Only a behaviour knows which of its fields are names. */
  g_autoptr(GArray) needs = jw_array_new(sizeof(int), NULL);
  g_autoptr(JwProject) alone = with_one_type(set, id);
  jw_project_each_mention(alone, true, note_need, &(Needs){set, id, needs});
  JW_EACH (const int, need, needs)
    bring(project, set, *need);
  bring_variables(project, set, id);
  int copy = jw_library_import_asset(project, set, id);
  complete_uses(project, copy);
  return copy;
}

/* As pasting would bring them. NULL if the game has no room for the tiles. */
static JwStamp *bring_cells(JwProject *project, const JwProject *set, const JwAsset *piece) {
  bool is_tile = piece->kind == JW_ASSET_TILE;
  g_autoptr(JwStamp) stamp =
      is_tile ? jw_stamp_new(1, 1) : jw_stamp_from_brush((const JwRoom *)piece);
  if (is_tile)
    jw_layer_set(jw_stamp_layer(stamp, 0), 0, 0, jw_cell(((const JwTile *)piece)->number, 0));
  g_autoptr(JwProject) clip = jw_clip_new(set, stamp);
  return jw_clip_bring(clip, project);
}

static int tile_in(const JwProject *project, const JwStamp *stamp) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  int number = jw_cell_tile(jw_layer_get(jw_stamp_layer(stamp, 0), 0, 0));
  return ((const JwAsset *)g_hash_table_lookup(tiles, GINT_TO_POINTER(number)))->id;
}

static int brush_of(JwProject *project, const JwStamp *stamp, const JwRoom *piece) {
  JW_EACH_POINTER (const JwRoom, own, project->assets[JW_ASSET_BRUSH])
    if (own->layers->len == 1 && own->columns == stamp->columns && own->rows == stamp->rows &&
        jw_layer_same_cells(jw_room_layer(own, 0), jw_stamp_layer(stamp, 0)))
      return own->asset.id;
  g_autofree char *name = jw_name_for_asset(project, JW_ASSET_BRUSH, piece->asset.name);
  int id = jw_terrain_add(project, stamp, jw_terrain_kind(piece));
  jw_set_text(&jw_project_edit_asset(project, id)->name, name);
  return id;
}

int jw_starter_add(JwProject *project, JwAssetKind kind, const char *name) {
  g_autoptr(JwProject) set = jw_starter_open();
  const JwAsset *piece = jw_project_find(set, kind, name);
  if (!piece)
    return JW_NO_ID;
  if (kind != JW_ASSET_TILE && kind != JW_ASSET_BRUSH)
    return bring(project, set, piece->id);
  g_autoptr(JwStamp) stamp = bring_cells(project, set, piece);
  if (!stamp)
    return JW_NO_ID;
  return kind == JW_ASSET_TILE ? tile_in(project, stamp)
                               : brush_of(project, stamp, (const JwRoom *)piece);
}

/* One that moves up and down with the room stands on its floor. Any other fills it. */
static void spread(JwLayer *layer, const JwStamp *stamp) {
  int rows = (int)layer->rows->len;
  bool stands = jw_part_word(layer->part, "parallax-y") == JW_ONE;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < layer->columns; column++)
      jw_layer_set(layer, column, row,
                   jw_layer_get(jw_stamp_layer(stamp, 0), column % stamp->columns,
                                stands ? row - rows + stamp->rows : row % stamp->rows));
}

static gint64 nearness(const JwRoom *room, guint layer) {
  return jw_part_word(jw_room_layer(room, layer)->part, "parallax-x");
}

char *jw_starter_add_background(JwProject *project, const char *name, int room_id) {
  JW_EACH (const JwLayer, layer, jw_project_room(project, room_id)->layers)
    if (g_str_equal(layer->name, name))
      return g_strdup_printf(_("There is a layer called “%s” here already. To start it afresh, "
                               "delete it in Room Settings."),
                             name);
  if (jw_project_room(project, room_id)->layers->len >= JW_MAX_LAYERS)
    return g_strdup_printf(_("A room has at most %d layers. Delete one first."), JW_MAX_LAYERS);
  g_autoptr(JwProject) set = jw_starter_open();
  const JwAsset *piece = jw_project_find(set, JW_ASSET_BRUSH, name);
  g_autoptr(JwStamp) stamp = bring_cells(project, set, piece);
  if (!stamp)
    return g_strdup_printf(_("A game has at most %d tiles. Delete one first."), JW_MAX_TILES);

  JwRoom *room = jw_project_edit_room(project, room_id);
  JwLayer *layer = jw_room_add_layer(room);
  jw_set_text(&layer->name, name);
  layer->solid = false;
  const JwPart *model = jw_room_layer((const JwRoom *)piece, 0)->part;
  JW_EACH_SETTING (setting, model->form)
    jw_part_keep(jw_part_own(&layer->part), setting, jw_part_get(model, setting->attribute));
  spread(layer, stamp);
  for (guint i = room->layers->len - 1; i > 0 && nearness(room, i - 1) > nearness(room, i); i--)
    jw_room_swap_layers(room, i - 1, i);
  return NULL;
}

static void set_sprite(JwProject *project, int id, const char *sprite) {
  JwPart *part = jw_project_edit_part(project, id);
  g_free(jw_part_set(part, "sprite", sprite));
  g_free(jw_part_set(part, "animation", NULL));
}

void jw_starter_dress(JwProject *project, int id, const char *name) {
  const JwObjectType *type = jw_project_type(project, id);
  if (type) {
    JwBox before = jw_type_hitbox(project, type);
    int sprite = jw_starter_add(project, JW_ASSET_SPRITE, name);
    set_sprite(project, id, jw_project_asset(project, sprite)->name);
    jw_project_keep_feet(project, id, before);
    return;
  }
  g_autoptr(JwProject) set = jw_starter_open();
  jw_project_set_picture(project, id, jw_project_find(set, JW_ASSET_TILE, name)->picture);
  set_sprite(project, id, NULL);
}
