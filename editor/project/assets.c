#include "editor/project/assets.h"

#include <glib/gi18n.h>

#include "editor/project/check.h"
#include "editor/project/names.h"
#include "editor/project/room.h"
#include "editor/project/scope.h"
#include "editor/project/slopes.h"
#include "editor/project/subgraphs.h"
#include "editor/project/tiling/terrain.h"
#include "editor/project/tree.h"
#include "nodes/compiler/reuse/ports.h"

enum { NEW_BRUSH_SIDE = 4 };

/* Tiles are calm and objects bright, so that what moves stands out. */
static const JwColour TILE_COLOURS[] = {0xFF57A773, 0xFF7D8BA6, 0xFFB07D52, 0xFF4F93B8,
                                        0xFF9A76B5, 0xFFB5A556, 0xFFB56464, 0xFF4FA8A0};
static const JwColour TYPE_COLOURS[] = {0xFFFF7B72, 0xFFFFC94D, 0xFF5CD6FF, 0xFFFF8FD0,
                                        0xFFFFA14D, 0xFFF2EE6B, 0xFFC9A4FF};

JwColour jw_default_colour(const JwAsset *asset) {
  if (asset->kind == JW_ASSET_TILE)
    return TILE_COLOURS[(guint)(((const JwTile *)asset)->number - 1) % G_N_ELEMENTS(TILE_COLOURS)];
  guint sum = 0;
  for (const char *next = asset->name; *next; next++)
    sum += (guchar)*next;
  return TYPE_COLOURS[sum % G_N_ELEMENTS(TYPE_COLOURS)];
}

/* Every new type starts with the same name, so a colour from that would make them all alike. */
static JwColour least_used_type_colour(const JwProject *project) {
  static const int unlike_first[G_N_ELEMENTS(TYPE_COLOURS)] = {4, 2, 3, 5, 6, 0, 1};
  JwColour best = 0;
  guint fewest = G_MAXUINT;
  for (size_t i = 0; i < G_N_ELEMENTS(unlike_first); i++) {
    JwColour colour = TYPE_COLOURS[unlike_first[i]];
    guint uses = 0;
    JW_EACH_POINTER (const JwAsset, type, project->assets[JW_ASSET_TYPE])
      uses += type->colour == colour;
    if (uses < fewest) {
      fewest = uses;
      best = colour;
    }
  }
  return best;
}

static int free_tile_number(const JwProject *project) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  int number = 1;
  while (g_hash_table_contains(tiles, GINT_TO_POINTER(number)))
    number++;
  return number;
}

static bool is_full(const JwProject *project, JwAssetKind kind) {
  return kind == JW_ASSET_GAME ||
         (kind == JW_ASSET_TILE && project->assets[kind]->len >= JW_MAX_TILES);
}

int jw_project_add_asset(JwProject *project, JwAssetKind kind) {
  if (is_full(project, kind))
    return JW_NO_ID;
  const JwAssetForm *form = jw_asset_form(kind);
  g_autofree char *name = jw_name_for_asset(project, kind, _(form->label));
  int number = free_tile_number(project);
  JwAsset *asset = jw_project_append(project, kind, name);
  if (kind == JW_ASSET_TILE) {
    ((JwTile *)asset)->number = number;
    ((JwTile *)asset)->faces = JW_FACES_ALL;
  }
  if (form->has_cells) {
    JwRoom *room = (JwRoom *)asset;
    room->columns = room->rows = NEW_BRUSH_SIDE;
    if (kind != JW_ASSET_BRUSH)
      jw_project_display_cells(project, &room->columns, &room->rows);
    jw_room_add_layer(room);
  } else if (kind == JW_ASSET_TILE) {
    asset->colour = jw_default_colour(asset);
  } else if (kind == JW_ASSET_TYPE) {
    asset->colour = least_used_type_colour(project);
  }
  return asset->id;
}

JwProject *jw_project_new_game(void) {
  JwProject *project = jw_project_new();
  jw_set_text(&project->title, _("Untitled Game"));
  jw_project_start_in(project, jw_project_add_asset(project, JW_ASSET_ROOM));
  return project;
}

char *jw_project_set_title(JwProject *project, const char *text) {
  g_autofree char *title = jw_name_clean(text);
  if (!*title)
    return g_strdup(_("A game needs a title. Type one."));
  jw_set_text(&project->title, title);
  return NULL;
}

void jw_project_renew_save_name(JwProject *project) {
  g_autofree char *name = g_uuid_string_random();
  g_free(jw_part_set(jw_project_edit_part(project, jw_project_game(project)->id), "id", name));
}

void jw_asset_renew_ids(JwAsset *asset) {
  asset->id = jw_new_id();
  if (asset->part)
    jw_part_renew(&asset->part, asset->id);
  if (asset->kind == JW_ASSET_TYPE)
    JW_EACH (JwAttachment, use, ((JwObjectType *)asset)->uses)
      use->id = jw_new_id();
  if (!jw_asset_form(asset->kind)->has_cells)
    return;
  JW_EACH (JwLayer, layer, ((JwRoom *)asset)->layers)
    jw_part_renew(&layer->part, jw_new_id());
  JW_EACH (JwPlacedObject, object, ((JwRoom *)asset)->objects) {
    object->id = jw_new_id();
    jw_part_renew(&object->part, object->id);
  }
}

static guint index_of(const JwProject *project, const JwAsset *asset) {
  guint index = 0;
  g_ptr_array_find(project->assets[asset->kind], asset, &index);
  return index;
}

static JwAsset *add_duplicate(JwProject *project, const JwAsset *original) {
  GPtrArray *assets = project->assets[original->kind];
  JwAsset *copy = jw_asset_copy(original);
  jw_asset_renew_ids(copy);
  copy->source = (JwImportSource){0}; /* Importing again must not overwrite a variation. */
  g_free(copy->name);
  copy->name = jw_name_for_asset(project, original->kind, original->name);
  if (copy->kind == JW_ASSET_TILE)
    ((JwTile *)copy)->number = free_tile_number(project);
  g_ptr_array_insert(assets, (int)index_of(project, original) + 1, copy);
  return copy;
}

static void swap_subgraphs(JwGraph *logic, GHashTable *copies) {
  JW_EACH (JwNode, node, logic->nodes) {
    const char *name = jw_node_get(node, "subgraph");
    const JwAsset *copy = name ? g_hash_table_lookup(copies, name) : NULL;
    if (copy)
      jw_node_set(node, "subgraph", copy->name);
  }
}

int jw_project_duplicate_asset(JwProject *project, int id) {
  const JwAsset *original = jw_project_asset(project, id);
  if (is_full(project, original->kind))
    return JW_NO_ID;
  g_autoptr(GPtrArray) inner = jw_subgraphs_owned_by(project, original);
  g_autoptr(GHashTable) copies = g_hash_table_new(g_str_hash, g_str_equal);
  JW_EACH_POINTER (const JwAsset, subgraph, inner)
    g_hash_table_insert(copies, subgraph->name, add_duplicate(project, subgraph));
  JW_EACH_POINTER (const JwAsset, subgraph, inner)
    swap_subgraphs(((JwAsset *)g_hash_table_lookup(copies, subgraph->name))->logic, copies);
  JwAsset *copy = add_duplicate(project, original);
  if (inner->len)
    swap_subgraphs(copy->logic, copies);
  return copy->id;
}

static void erase_tile(JwRoom *room, int number) {
  JW_EACH (JwLayer, layer, room->layers)
    for (int row = 0; row < room->rows; row++)
      for (int column = 0; column < room->columns; column++)
        if (jw_cell_tile(jw_layer_get(layer, column, row)) == number)
          jw_layer_set(layer, column, row, 0);
}

static void remove_objects(JwRoom *room, int type) {
  for (guint i = room->objects->len; i-- > 0;)
    if (g_array_index(room->objects, JwPlacedObject, i).type == type)
      g_array_remove_index(room->objects, i);
}

bool jw_project_can_move_asset(const JwProject *project, int id, int step) {
  const JwAsset *asset = jw_project_asset(project, id);
  return asset && index_of(project, asset) + (guint)step < project->assets[asset->kind]->len;
}

void jw_project_move_asset(JwProject *project, int id, int step) {
  const JwAsset *asset = jw_project_asset(project, id);
  GPtrArray *assets = project->assets[asset->kind];
  guint index = index_of(project, asset);
  g_ptr_array_insert(assets, (int)index + step, g_ptr_array_steal_index(assets, index));
}

char *jw_project_remove_asset(JwProject *project, int id) {
  const JwAsset *asset = jw_project_asset(project, id);
  GPtrArray *rooms = project->assets[JW_ASSET_ROOM];
  if (asset->kind == JW_ASSET_ROOM && rooms->len == 1)
    return g_strdup(_("A game needs a room. Add another before you delete this one."));
  if (asset->kind == JW_ASSET_GAME)
    return g_strdup(_("The game's own logic cannot be deleted. Delete its nodes instead."));
  if (asset->kind == JW_ASSET_ROOM)
    jw_project_take_off_map(project, id);
  else if (asset->kind == JW_ASSET_TYPE)
    JW_EACH_POINTER (const JwAsset, room, rooms)
      remove_objects(jw_project_edit_room(project, room->id), id);
  else if (asset->kind == JW_ASSET_TILE)
    JW_EACH_ASSET (grid, project)
      if (jw_asset_form(grid->kind)->has_cells)
        erase_tile(jw_project_edit_room(project, grid->id), ((const JwTile *)asset)->number);
  g_autoptr(GPtrArray) inner = jw_subgraphs_owned_by(project, asset);
  JW_EACH_POINTER (JwAsset, subgraph, inner)
    g_ptr_array_remove(project->assets[JW_ASSET_SUBGRAPH], subgraph);
  g_ptr_array_remove(project->assets[asset->kind], (gpointer)asset);
  if (!project->locations->len)
    jw_project_start_in(project, ((JwAsset *)rooms->pdata[0])->id);
  return NULL;
}

void jw_project_set_picture(JwProject *project, int id, JwPicture *picture) {
  JwAsset *asset = jw_project_edit_asset(project, id);
  jw_picture_ref(picture);
  jw_picture_unref(asset->picture);
  asset->picture = picture;
}

/* The object's feet keep their place in the grid. */
static JwNumber rescale(JwNumber position, JwNumber foot, JwNumber new_foot, int size,
                        int new_size) {
  JwNumber scaled = jw_number_multiply(jw_number_limit(position + foot), new_size * JW_ONE);
  return jw_number_limit(jw_number_divide(scaled, size * JW_ONE) - new_foot);
}

void jw_project_set_tile_size(JwProject *project, int tile_size) {
  if (tile_size == project->tile_size)
    return;
  JwProject before = *project;
  project->tile_size = tile_size;
  JW_EACH_POINTER (const JwAsset, shared, project->assets[JW_ASSET_ROOM])
    JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, shared->id)->objects) {
      const JwObjectType *type = jw_project_type(project, object->type);
      JwBox old = jw_type_hitbox(&before, type), now = jw_type_hitbox(project, type);
      object->x = rescale(object->x, old.x, now.x, before.tile_size, tile_size);
      object->y =
          rescale(object->y, old.y + old.height, now.y + now.height, before.tile_size, tile_size);
    }
  JW_EACH_POINTER (JwRoom, room, project->assets[JW_ASSET_ROOM])
    jw_room_scale_places(room, before.tile_size, tile_size);
  jw_project_scale_slopes(project, before.tile_size);
  /* Locations that touch must go on touching. */
  JW_EACH (const JwLocation, location, project->locations)
    jw_project_move_location(project, location->id,
                             jw_floor_divide((gint64)location->x * tile_size, before.tile_size),
                             jw_floor_divide((gint64)location->y * tile_size, before.tile_size));
}

void jw_project_settle(JwProject *project) {
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    jw_project_index(project, kind);
  jw_project_hold_pictures_back(project);
  jw_project_fit_screens(project);
  jw_project_fit_terrains(project);
  g_autoptr(JwProjectScope) whole = jw_project_scope_new_fixed(project);
  /* Binding looks only for subgraphs, which every graph sees alike. */
  const JwScope *scope = jw_project_scope_for(whole, jw_project_game(project)->id);
  JW_EACH_ASSET (asset, project) {
    if (asset->logic && !jw_graph_is_bound(asset->logic, scope))
      jw_graph_bind(jw_project_edit_asset(project, asset->id)->logic, scope);
  }
}
