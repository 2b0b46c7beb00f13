#include "editor/level/jump-trial.h"

#include "editor/export/packer.h"
#include "editor/export/steering.h"
#include "editor/level/atlas.h"
#include "editor/level/camera-limits.h"
#include "editor/level/still.h"
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/room.h"
#include "editor/project/value-text.h"

enum { MOST_CANDIDATES = 4, FLOOR_PIXELS = 8192, MOST_ROWS = 256 };

static void add_once(GPtrArray *assets, const JwAsset *asset) {
  if (asset && !g_ptr_array_find(assets, asset, NULL))
    g_ptr_array_add(assets, (gpointer)asset);
}

/* The type, its behaviours, and every subgraph that they use. */
static GPtrArray *logic_of(const JwProject *project, const JwObjectType *type) {
  GPtrArray *assets = g_ptr_array_new();
  add_once(assets, &type->asset);
  JW_EACH (const JwAttachment, use, type->uses)
    add_once(assets, jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour));
  for (guint i = 0; i < assets->len; i++)
    JW_EACH (const JwNode, node, ((const JwAsset *)assets->pdata[i])->logic->nodes)
      if (g_str_equal(node->type_name, "subgraph") && jw_node_get(node, "subgraph"))
        add_once(assets,
                 jw_project_find(project, JW_ASSET_SUBGRAPH, jw_node_get(node, "subgraph")));
  return assets;
}

static bool is_steered(const JwProject *project, const JwObjectType *type) {
  g_autoptr(GPtrArray) assets = logic_of(project, type);
  JW_EACH_POINTER (const JwAsset, asset, assets)
    JW_EACH (const JwNode, node, asset->logic->nodes)
      if (jw_node_steering(node->type_name))
        return true;
  return false;
}

static void gather(const JwProject *project, const JwRoom *room, bool players, GHashTable *seen,
                   GPtrArray *found) {
  JW_EACH (const JwPlacedObject, object, room->objects)
    if (found->len < MOST_CANDIDATES && (!players || jw_part_word(object->part, "player")) &&
        g_hash_table_add(seen, GINT_TO_POINTER(object->type)) &&
        (players || is_steered(project, jw_project_type(project, object->type))))
      g_ptr_array_add(found, (gpointer)object);
}

GPtrArray *jw_jump_candidates(const JwProject *project, const JwRoom *room) {
  GPtrArray *found = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (int players = 1; players >= 0; players--) {
    gather(project, room, players, seen, found);
    JW_EACH_POINTER (const JwRoom, other, project->assets[JW_ASSET_ROOM])
      gather(project, other, players, seen, found);
  }
  return found;
}

/* A camera would only push the jumper about. */
static bool runs_in_trial(const JwAsset *asset, const JwObjectType *type, bool with_game_logic) {
  if (asset->kind == JW_ASSET_BEHAVIOUR)
    return jw_type_use(type, asset->name) && !g_str_equal(asset->name, JW_CAMERA_BEHAVIOUR);
  return asset == &type->asset || asset->kind == JW_ASSET_SUBGRAPH ||
         (asset->kind == JW_ASSET_GAME && with_game_logic);
}

/* Its objects stay, because logic may name them. */
static void empty_room(JwRoom *room) {
  JW_EACH (JwPlacedObject, object, room->objects)
    if (jw_object_is_on_map(object)) {
      jw_part_set_word(jw_part_own(&object->part), "player", false);
      jw_part_set_word(jw_part_own(&object->part), "on-map", false);
    }
}

/* As far down as the jumper stands in its own room, as logic may watch for a fall out of that. */
static void add_floor(JwProject *trial, const JwPlacedObject *jumper) {
  int tile = jw_project_add_asset(trial, JW_ASSET_TILE);
  int id = jw_project_add_asset(trial, JW_ASSET_ROOM);
  JwBox body = jw_placed_hitbox(trial, jumper);
  JwNumber cell = trial->tile_size * JW_ONE;
  int columns = FLOOR_PIXELS / trial->tile_size;
  int row = (int)CLAMP(jw_ceiling_divide(body.y + body.height, cell), 1, MOST_ROWS);
  g_free(jw_project_resize_room(trial, id, columns, row + 1, 0, 0));
  JwRoom *room = jw_project_edit_room(trial, id);
  if (tile != JW_NO_ID)
    jw_layer_paint_rectangle(jw_room_layer(room, 0), 0, row, columns - 1, row,
                             (JwCell)jw_project_tile(trial, tile)->number);
  JwPlacedObject *copy = jw_room_add_copy(room, jumper);
  copy->x += cell - body.x;
  copy->y += row * cell - (body.y + body.height);
  JwPart *part = jw_part_own(&copy->part);
  const char *const unset[] = {"path", "location", "active"};
  for (size_t i = 0; i < G_N_ELEMENTS(unset); i++)
    g_free(jw_part_set(part, unset[i], NULL));
  /* Far from the rest of the map, so that it has no neighbour. */
  jw_project_start_at(trial, jw_project_add_location(trial, id, 0, -JW_MAX_MAP_PLACE / 2));
}

JwPack *jw_jump_trial_pack(const JwProject *project, const JwPlacedObject *jumper,
                           bool with_game_logic) {
  g_autoptr(JwProject) trial = jw_project_copy(project);
  JW_EACH_ASSET (asset, project) {
    if (!runs_in_trial(asset, jw_project_type(project, jumper->type), with_game_logic))
      jw_project_still_asset(trial, asset);
    if (asset->kind == JW_ASSET_SCREEN)
      jw_part_set_word(jw_project_edit_part(trial, asset->id), "game-window", JW_WORLD_PLAYS);
    if (asset->kind == JW_ASSET_ROOM)
      empty_room(jw_project_edit_room(trial, asset->id));
  }
  add_floor(trial, jumper);
  g_autoptr(GArray) problems = jw_problems_new();
  return jw_pack_from_project(trial, problems);
}

char *jw_jump_fingerprint(const JwProject *project, const JwRoom *room) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%d %d", project->fps, project->tile_size);
  JW_EACH_ASSET (asset, project)
    if (asset->kind == JW_ASSET_SPRITE || (asset->logic && !jw_asset_form(asset->kind)->has_cells))
      g_string_append_printf(text, " %p", (const void *)asset);
  g_autoptr(GPtrArray) candidates = jw_jump_candidates(project, room);
  JW_EACH_POINTER (const JwPlacedObject, object, candidates) {
    g_string_append_printf(text, " %d %d", object->id, object->collides_with_tiles);
    JW_EACH (const JwVariable, value, object->values) {
      g_autofree char *written = jw_variable_text(value);
      g_string_append_printf(text, " %s=%s", value->name, written);
    }
  }
  return g_string_free(text, FALSE);
}
