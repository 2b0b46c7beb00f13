/* Writes in the order that runtime/core/pack.c reads. */
#include "editor/export/packer.h"

#include <glib/gi18n.h>

#include "editor/export/glyphs.h"
#include "editor/export/packing.h"
#include "editor/project/check.h"
#include "editor/project/holders.h"
#include "editor/project/jump-use.h"
#include "editor/project/room.h"

typedef struct {
  JwPacking packing;
  const JwProject *project;
  const GArray *programs; /* JwOwnerProgram. Each becomes one of the pack's types. */
  GHashTable *tiles;      /* By number. */
  /* From an asset's id to its index: among its kind, and among the programs. */
  GHashTable *indexes, *types;
  GArray *turned;     /* JwCell: each turned form that a cell holds. They follow the tiles. */
  GHashTable *places; /* From each of those to what the pack's cells hold for it. */
  GHashTable *starts; /* From each program to the JwValue that each of its variables starts as. */
} Packer;

static guint look_up(GHashTable *indexes, int asset) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(indexes, GINT_TO_POINTER(asset)));
}

static JwPartLook look_of(const Packer *packer, const JwAsset *asset) {
  return (JwPartLook){asset->colour, asset->picture,
                      asset->kind == JW_ASSET_TILE ? packer->project->tile_size : 0};
}

static void put_asset(const Packer *packer, const JwAsset *asset) {
  jw_put_part(&packer->packing, asset->part, asset->name, look_of(packer, asset));
}

static void put_settings(const Packer *packer) {
  static const JwAssetKind held[] = {JW_ASSET_ACTION, JW_ASSET_SPRITE, JW_ASSET_SOUND};
  const JwProject *project = packer->project;
  jw_put_part_alone(&packer->packing, jw_project_game(project)->part, NULL, (JwPartLook){0});
  guint count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(held); i++)
    count += project->assets[held[i]]->len;
  jw_put_u32(packer->packing.out, count);
  for (size_t i = 0; i < G_N_ELEMENTS(held); i++)
    JW_EACH_POINTER (const JwAsset, asset, project->assets[held[i]])
      put_asset(packer, asset);
}

static JwValue starting_value(const Packer *packer, JwValueType type, const JwVariable *start) {
  if (type <= JW_VALUE_TRUTH && start->type == type)
    return start->value;
  g_autofree char *text = jw_variable_text(start);
  return jw_pack_value(&packer->packing, type, text);
}

/* A position and an owner's variables, which start as `values` say or else as they do themselves.
 */
static void put_slots(const Packer *packer, int owner, JwNumber x, JwNumber y,
                      const GArray *values) {
  GString *out = packer->packing.out;
  jw_put_number(out, x);
  jw_put_number(out, y);
  g_autoptr(GHashTable) own_values = values && values->len ? jw_variables_index(values) : NULL;
  const JwOwnerProgram *program =
      &g_array_index(packer->programs, JwOwnerProgram, look_up(packer->types, owner));
  g_assert(program);
  /* A long text or list is read once for a crowd of objects. */
  JwValue *starts = g_hash_table_lookup(packer->starts, program);
  const GArray *variables = program->compiled->variables;
  if (!starts) {
    g_hash_table_insert(packer->starts, (gpointer)program,
                        starts = g_new(JwValue, variables->len + 1));
    for (guint i = 0; i < variables->len; i++) {
      const JwVariable *variable = &g_array_index(variables, JwVariable, i);
      starts[i] = starting_value(packer, variable->type, variable);
    }
  }
  for (guint i = 0; i < variables->len; i++) {
    const JwVariable *variable = &g_array_index(variables, JwVariable, i);
    const JwVariable *own = own_values ? g_hash_table_lookup(own_values, variable->name) : NULL;
    jw_put_number(out, own ? starting_value(packer, variable->type, own) : starts[i]);
  }
}

static void put_type(const Packer *packer, const JwOwnerProgram *program) {
  GString *out = packer->packing.out;
  const JwAsset *owner = program->owner;
  JwBox hitbox = {0, 0, JW_ONE, JW_ONE};
  if (owner->kind == JW_ASSET_TYPE) {
    put_asset(packer, owner);
    hitbox = jw_type_hitbox(packer->project, (const JwObjectType *)owner);
  } else {
    const JwPart *plain = jw_part_new(JW_PART_TYPE, JW_NO_ID);
    jw_put_part(&packer->packing, plain, owner->name, (JwPartLook){0});
    jw_part_unref(plain);
  }
  jw_put_number(out, hitbox.x);
  jw_put_number(out, hitbox.y);
  jw_put_number(out, hitbox.width);
  jw_put_number(out, hitbox.height);
  jw_put_u32(out, program->compiled->variables->len);
  JW_EACH (const JwVariable, variable, program->compiled->variables) {
    jw_put_number(out, jw_pack_text(&packer->packing, variable->name));
    jw_put_u32(out, variable->type);
    jw_put_u32(out, variable->is_stored && owner->kind == JW_ASSET_GAME);
  }
  put_slots(packer, owner->id, 0, 0, NULL);
  jw_put_program(&packer->packing, program->compiled);
}

static void put_object(const Packer *packer, const JwPlacedObject *object) {
  jw_put_part(&packer->packing, object->part, object->name, (JwPartLook){0});
  jw_put_u32(packer->packing.out, object->collides_with_tiles);
  jw_put_u32(packer->packing.out, look_up(packer->types, object->type));
  put_slots(packer, object->type, object->x, object->y, object->values);
}

static const JwTile *tile_of(const Packer *packer, JwCell cell) {
  int number = jw_cell_tile(cell);
  return number ? g_hash_table_lookup(packer->tiles, GINT_TO_POINTER(number)) : NULL;
}

static guint tile_count(const Packer *packer) {
  return packer->project->assets[JW_ASSET_TILE]->len + packer->turned->len;
}

static void find_turned(const Packer *packer, const JwLayer *layer) {
  for (guint row = 0; row < layer->rows->len; row++) {
    if (row && layer->rows->pdata[row] == layer->rows->pdata[row - 1])
      continue;
    for (int column = 0; column < layer->columns; column++) {
      JwCell cell = jw_cell_without_faces(jw_layer_get(layer, column, (int)row));
      if (!jw_cell_turn(cell) || g_hash_table_contains(packer->places, GUINT_TO_POINTER(cell)) ||
          !tile_of(packer, cell))
        continue;
      g_array_append_val(packer->turned, cell);
      g_hash_table_insert(packer->places, GUINT_TO_POINTER(cell),
                          GUINT_TO_POINTER(tile_count(packer)));
    }
  }
}

static void put_tiles(const Packer *packer) {
  GString *out = packer->packing.out;
  jw_put_u32(out, tile_count(packer));
  JW_EACH_POINTER (const JwTile, tile, packer->project->assets[JW_ASSET_TILE]) {
    jw_put_u32(out, 0);
    put_asset(packer, &tile->asset);
    jw_put_u32(out, tile->faces);
  }
  JW_EACH (const JwCell, cell, packer->turned) {
    const JwTile *tile = tile_of(packer, *cell);
    JwTileShape shape =
        jw_shape_turned(jw_tile_shape(tile), jw_cell_turn(*cell), packer->project->tile_size);
    jw_put_u32(out, jw_cell_turn(*cell));
    jw_put_u32(out, look_up(packer->indexes, tile->asset.id));
    jw_put_u32(out, shape.faces);
    if (!shape.slope)
      continue;
    jw_put_u32(out, (guint32)shape.slope);
    jw_put_number(out, shape.left);
    jw_put_number(out, shape.right);
  }
}

static guint packed_cell(const Packer *packer, JwCell cell) {
  if (jw_cell_turn(cell))
    return GPOINTER_TO_UINT(
        g_hash_table_lookup(packer->places, GUINT_TO_POINTER(jw_cell_without_faces(cell))));
  const JwTile *tile = tile_of(packer, cell);
  return tile ? look_up(packer->indexes, tile->asset.id) + 1 : 0;
}

static void put_layer(const Packer *packer, const JwLayer *layer) {
  GString *out = packer->packing.out;
  jw_put_part(&packer->packing, layer->part, layer->name, (JwPartLook){0});
  jw_put_u32(out, layer->solid);
  for (int row = 0; row < (int)layer->rows->len; row++)
    for (int column = 0; column < layer->columns; column++)
      jw_append_whole(out, packed_cell(packer, jw_layer_get(layer, column, row)), 2);
}

static void put_room(const Packer *packer, const JwRoom *room) {
  GString *out = packer->packing.out;
  put_asset(packer, &room->asset);
  if (room->asset.logic)
    jw_put_u32(out, look_up(packer->types, room->asset.id));
  jw_put_u32(out, (guint32)room->columns);
  jw_put_u32(out, (guint32)room->rows);
  for (int row = 0; row < room->rows; row++)
    for (int column = 0; column < room->columns; column++)
      jw_append_whole(out, jw_room_faces(room, column, row, packer->tiles), 1);
  jw_put_u32(out, room->layers->len);
  JW_EACH (const JwLayer, layer, room->layers)
    put_layer(packer, layer);
  jw_put_u32(out, room->objects->len);
  JW_EACH (const JwPlacedObject, object, room->objects)
    put_object(packer, object);
}

static void put_map(const Packer *packer) {
  const JwProject *project = packer->project;
  GString *out = packer->packing.out;
  jw_put_part(&packer->packing, project->map, NULL, (JwPartLook){0});
  jw_put_u32(out, project->locations->len);
  JW_EACH (const JwLocation, location, project->locations) {
    jw_put_part(&packer->packing, location->part, location->name, (JwPartLook){0});
    jw_put_number(out, location->x * JW_ONE);
    jw_put_number(out, location->y * JW_ONE);
    jw_put_u32(out, look_up(packer->indexes, location->room));
    put_slots(packer, location->room, 0, 0, location->values);
  }
  jw_put_u32(out, project->start);
}

static void put_body(const Packer *packer) {
  const JwProject *project = packer->project;
  GString *out = packer->packing.out;
  put_settings(packer);
  put_tiles(packer);
  jw_put_u32(out, packer->programs->len);
  JW_EACH (const JwOwnerProgram, program, packer->programs)
    put_type(packer, program);
  jw_put_u32(out, project->assets[JW_ASSET_TYPE]->len);
  for (JwAssetKind kind = JW_ASSET_ROOM; kind <= JW_ASSET_BRUSH; kind++) {
    jw_put_u32(out, project->assets[kind]->len);
    JW_EACH_POINTER (const JwRoom, room, project->assets[kind])
      put_room(packer, room);
  }
  put_map(packer);
}

static void put_head(GString *out, const JwProject *project, const JwStore *store,
                     GArray *problems) {
  jw_put_u32(out, JW_PACK_MAGIC);
  jw_put_u32(out, JW_PACK_VERSION);
  jw_put_text(out, project->title);
  jw_put_u32(out, (guint32)project->width);
  jw_put_u32(out, (guint32)project->height);
  jw_put_u32(out, (guint32)project->fps);
  jw_put_u32(out, (guint32)project->tile_size);
  jw_put_u32(out, project->background);
  jw_put_u32(out, jw_project_jump_use(project));
  jw_put_store(out, store);
  /* Only screens and nodes show text, but any text may be wired to those. */
  g_autoptr(GError) lack = NULL;
  g_autoptr(GBytes) glyphs = jw_glyphs_for(store, &lack);
  if (lack)
    jw_problems_add(problems, JW_WARNING, jw_place(0, JW_NO_ID, JW_NO_ID), "%s", lack->message);
  jw_put_blob(out, glyphs);
}

GBytes *jw_pack_write(const JwProject *project, GArray *problems) {
  g_autoptr(GArray) programs = jw_project_compile(project, problems);
  if (!programs)
    return NULL;
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    for (guint i = 0; i < project->assets[kind]->len; i++) {
      const JwAsset *asset = project->assets[kind]->pdata[i];
      g_hash_table_insert(indexes, GINT_TO_POINTER(asset->id), GUINT_TO_POINTER(i));
    }
  for (guint i = 0; i < programs->len; i++)
    g_hash_table_insert(types,
                        GINT_TO_POINTER(g_array_index(programs, JwOwnerProgram, i).owner->id),
                        GUINT_TO_POINTER(i));
  JwStore store = {0};
  g_autoptr(GArray) turned = jw_array_new(sizeof(JwCell), NULL);
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) starts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Packer packer = {{NULL, &store}, project, programs, tiles, indexes,
                   types,          turned,  places,   starts};
  for (JwAssetKind kind = JW_ASSET_ROOM; kind <= JW_ASSET_BRUSH; kind++)
    JW_EACH_POINTER (const JwRoom, room, project->assets[kind])
      JW_EACH (const JwLayer, layer, room->layers)
        find_turned(&packer, layer);
  if (tile_count(&packer) > JW_MAX_TILES) {
    jw_problems_add(problems, JW_ERROR, jw_place(0, JW_NO_ID, JW_NO_ID),
                    _("A game has at most %d tiles, and each way that a tile is flipped or turned "
                      "counts as another. Delete some tiles."),
                    JW_MAX_TILES);
    return NULL;
  }
  GString *out = packer.packing.out = g_string_new(NULL);
  put_body(&packer);
  g_autoptr(GString) head = g_string_new(NULL);
  put_head(head, project, &store, problems);
  jw_store_clear(&store);
  return g_string_free_to_bytes(g_string_prepend_len(out, head->str, (gssize)head->len));
}

JwPack *jw_pack_from_bytes(GBytes *bytes, GArray *problems) {
  const char *error = NULL;
  JwPack *pack = jw_pack_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                              jw_catalogue_find_call, &error);
  if (!pack)
    jw_problems_add(problems, JW_ERROR, jw_place(0, JW_NO_ID, JW_NO_ID), "%s", error);
  return pack;
}

JwPack *jw_pack_from_project(const JwProject *project, GArray *problems) {
  g_autoptr(GBytes) bytes = jw_pack_write(project, problems);
  return bytes ? jw_pack_from_bytes(bytes, problems) : NULL;
}
