#include "editor/project/project.h"

#include <stdlib.h>

static const gsize ASSET_SIZES[JW_ASSET_KIND_COUNT] = {sizeof(JwTile), sizeof(JwObjectType),
                                                       sizeof(JwRoom)};

int jw_new_id(void) {
  static int last;
  return g_atomic_int_add(&last, 1) + 1;
}

static void clear_layer(gpointer layer) {
  jw_layer_clear(layer);
}

static void clear_object(gpointer data) {
  JwPlacedObject *object = data;
  g_free(object->name);
  g_array_unref(object->values);
}

static void clear_location(gpointer location) {
  g_free(((JwLocation *)location)->name);
}

static void give_room_arrays(JwRoom *room) {
  room->layers = jw_array_new(sizeof(JwLayer), clear_layer);
  room->objects = jw_array_new(sizeof(JwPlacedObject), clear_object);
}

static void copy_room_contents(JwRoom *copy, const JwRoom *room) {
  give_room_arrays(copy);
  JW_EACH (const JwLayer, layer, room->layers) {
    JwLayer own = jw_layer_copy(layer);
    g_array_append_val(copy->layers, own);
  }
  g_array_append_vals(copy->objects, room->objects->data, room->objects->len);
  JW_EACH (JwPlacedObject, object, copy->objects) {
    object->name = g_strdup(object->name);
    object->values = jw_variables_copy(object->values);
  }
}

JwAsset *jw_asset_copy(const JwAsset *asset) {
  JwAsset *copy = g_memdup2(asset, ASSET_SIZES[asset->kind]);
  g_ref_count_init(&copy->references);
  copy->name = g_strdup(asset->name);
  jw_picture_ref(copy->picture);
  if (asset->kind == JW_ASSET_TYPE)
    ((JwObjectType *)copy)->logic = jw_graph_copy(((const JwObjectType *)asset)->logic);
  else if (asset->kind == JW_ASSET_ROOM)
    copy_room_contents((JwRoom *)copy, (const JwRoom *)asset);
  return copy;
}

static gpointer asset_ref(gconstpointer asset, gpointer unused) {
  g_ref_count_inc(&((JwAsset *)asset)->references);
  return (gpointer)asset;
}

static void asset_unref(gpointer data) {
  JwAsset *asset = data;
  if (!g_ref_count_dec(&asset->references))
    return;
  if (asset->kind == JW_ASSET_TYPE) {
    jw_graph_free(((JwObjectType *)asset)->logic);
  } else if (asset->kind == JW_ASSET_ROOM) {
    g_array_unref(((JwRoom *)asset)->layers);
    g_array_unref(((JwRoom *)asset)->objects);
  }
  jw_picture_unref(asset->picture);
  g_free(asset->name);
  g_free(asset);
}

JwAsset *jw_project_append(JwProject *project, JwAssetKind kind, const char *name) {
  JwAsset *asset = g_malloc0(ASSET_SIZES[kind]);
  *asset = (JwAsset){.kind = kind, .id = jw_new_id(), .name = g_strdup(name)};
  g_ref_count_init(&asset->references);
  if (kind == JW_ASSET_TYPE)
    ((JwObjectType *)asset)->logic = jw_graph_new();
  else if (kind == JW_ASSET_ROOM)
    give_room_arrays((JwRoom *)asset);
  g_ptr_array_add(project->assets[kind], asset);
  return asset;
}

JwProject *jw_project_new(void) {
  JwProject *project = g_rc_box_new(JwProject);
  *project = (JwProject){.title = g_strdup("Untitled Game"),
                         .width = 320,
                         .height = 240,
                         .fps = 60,
                         .tile_size = 16,
                         .background = 0xFF1C2336,
                         .icon = JW_NO_ID,
                         .locations = jw_array_new(sizeof(JwLocation), clear_location)};
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    project->assets[kind] = g_ptr_array_new_with_free_func(asset_unref);
  return project;
}

JwProject *jw_project_copy(const JwProject *project) {
  JwProject *copy = g_rc_box_dup(sizeof *project, (JwProject *)project);
  copy->title = g_strdup(project->title);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    copy->assets[kind] = g_ptr_array_copy(project->assets[kind], asset_ref, NULL);
  copy->locations = jw_array_new(sizeof(JwLocation), clear_location);
  g_array_append_vals(copy->locations, project->locations->data, project->locations->len);
  JW_EACH (JwLocation, location, copy->locations)
    location->name = g_strdup(location->name);
  return copy;
}

JwProject *jw_project_ref(const JwProject *project) {
  return g_rc_box_acquire((JwProject *)project);
}

static void clear_project(gpointer data) {
  JwProject *project = data;
  g_free(project->title);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    g_ptr_array_unref(project->assets[kind]);
  g_array_unref(project->locations);
}

void jw_project_unref(JwProject *project) {
  g_rc_box_release_full(project, clear_project);
}

static int by_id(const void *id, const void *slot) {
  return jw_compare(*(const int *)id, (*(JwAsset *const *)slot)->id);
}

/* Ids rise along a list, except round a duplicate, so this quick search finds most assets. */
static JwAsset **bisect(const GPtrArray *assets, int id) {
  return assets->len ? bsearch(&id, assets->pdata, assets->len, sizeof(gpointer), by_id) : NULL;
}

static JwAsset **find_slot(const JwProject *project, JwAssetKind kind, int id) {
  const GPtrArray *assets = project->assets[kind];
  JwAsset **slot = bisect(assets, id);
  for (guint i = 0; !slot && i < assets->len; i++)
    if (((JwAsset *)assets->pdata[i])->id == id)
      slot = (JwAsset **)&assets->pdata[i];
  return slot;
}

static const void *find_asset(const JwProject *project, JwAssetKind kind, int id) {
  JwAsset **slot = find_slot(project, kind, id);
  return slot ? *slot : NULL;
}

const JwAsset *jw_project_asset(const JwProject *project, int id) {
  JwAsset **slot = NULL;
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT && !slot; kind++)
    slot = bisect(project->assets[kind], id);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT && !slot; kind++)
    slot = find_slot(project, kind, id);
  return slot ? *slot : NULL;
}

const JwTile *jw_project_tile(const JwProject *project, int id) {
  return find_asset(project, JW_ASSET_TILE, id);
}

const JwObjectType *jw_project_type(const JwProject *project, int id) {
  return find_asset(project, JW_ASSET_TYPE, id);
}

const JwRoom *jw_project_room(const JwProject *project, int id) {
  return find_asset(project, JW_ASSET_ROOM, id);
}

const JwAsset *jw_project_find(const JwProject *project, JwAssetKind kind, const char *name) {
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    if (g_str_equal(asset->name, name))
      return asset;
  return NULL;
}

static void *edit(JwProject *project, JwAssetKind kind, int id) {
  JwAsset **slot = find_slot(project, kind, id);
  g_assert(slot);
  if (!g_ref_count_compare(&(*slot)->references, 1)) {
    JwAsset *shared = *slot;
    *slot = jw_asset_copy(shared);
    asset_unref(shared);
  }
  return *slot;
}

JwAsset *jw_project_edit_asset(JwProject *project, int id) {
  const JwAsset *asset = jw_project_asset(project, id);
  g_assert(asset);
  return edit(project, asset->kind, id);
}

JwTile *jw_project_edit_tile(JwProject *project, int id) {
  return edit(project, JW_ASSET_TILE, id);
}

JwObjectType *jw_project_edit_type(JwProject *project, int id) {
  return edit(project, JW_ASSET_TYPE, id);
}

JwRoom *jw_project_edit_room(JwProject *project, int id) {
  return edit(project, JW_ASSET_ROOM, id);
}

JwBox jw_type_hitbox(const JwProject *project, const JwObjectType *type) {
  if (type->has_hitbox)
    return type->hitbox;
  /* The size alone, so that nothing is unpacked, and damage to the rest changes no collision. */
  const JwPicture *picture = type->asset.picture;
  if (jw_picture_has_fit_size(picture))
    return (JwBox){0, 0, picture->width * JW_ONE, picture->height * JW_ONE};
  return (JwBox){0, 0, project->tile_size * JW_ONE, project->tile_size * JW_ONE};
}
