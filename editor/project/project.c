#include "editor/project/project.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "editor/project/play-throughs/play-through.h"

const JwAssetForm *jw_asset_form(JwAssetKind kind) {
  static const JwAssetForm forms[JW_ASSET_KIND_COUNT] = {
      {"tile", N_("Tile"), N_("Tiles"), JW_NAMES_TILE, JW_PART_TILE},
      {"object-type", N_("Object"), N_("Objects"), JW_NAMES_TYPE, JW_PART_TYPE, true},
      {"room", N_("Room"), N_("Rooms"), JW_NAMES_ROOM, JW_PART_ROOM, true, true},
      {"screen", N_("Screen"), N_("Screens"), JW_NAMES_SCREEN, JW_PART_SCREEN, true, true},
      {"brush", N_("Brush"), N_("Brushes"), JW_NAMES_BRUSH, JW_PART_BRUSH, false, true},
      {"sprite", N_("Sprite"), N_("Sprites"), JW_NAMES_SPRITE, JW_PART_SPRITE},
      {"sound", N_("Sound"), N_("Sounds"), JW_NAMES_SOUND, JW_PART_SOUND},
      {"action", N_("Action"), N_("Actions"), JW_NAMES_ACTION, JW_PART_ACTION},
      {"subgraph", N_("Subgraph"), N_("Subgraphs"), JW_NAMES_SUBGRAPH, JW_PART_KIND_COUNT, true},
      {"behaviour", N_("Behaviour"), N_("Behaviours"), JW_NAMES_BEHAVIOUR, JW_PART_KIND_COUNT,
       true},
      {"game", N_("Game"), N_("Games"), JW_NAMES_NOTHING, JW_PART_GAME, true},
  };
  return &forms[kind];
}

const JwAssetKind JW_FILE_ORDER[] = {JW_ASSET_ACTION,    JW_ASSET_SPRITE, JW_ASSET_SOUND,
                                     JW_ASSET_TILE,      JW_ASSET_BRUSH,  JW_ASSET_SUBGRAPH,
                                     JW_ASSET_BEHAVIOUR, JW_ASSET_TYPE,   JW_ASSET_ROOM,
                                     JW_ASSET_SCREEN,    JW_ASSET_GAME};

static gsize size_of(JwAssetKind kind) {
  if (jw_asset_form(kind)->has_cells)
    return sizeof(JwRoom);
  return kind == JW_ASSET_TILE   ? sizeof(JwTile)
         : kind == JW_ASSET_TYPE ? sizeof(JwObjectType)
                                 : sizeof(JwAsset);
}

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
  jw_part_unref(object->part);
}

static void clear_location(gpointer data) {
  JwLocation *location = data;
  g_free(location->name);
  g_clear_pointer(&location->values, g_array_unref);
  jw_part_unref(location->part);
}

static void clear_use(gpointer data) {
  JwAttachment *use = data;
  g_free(use->behaviour);
  g_array_unref(use->values);
}

static GArray *copy_uses(const GArray *uses) {
  GArray *copy = jw_array_new(sizeof(JwAttachment), clear_use);
  JW_EACH (const JwAttachment, use, uses) {
    JwAttachment own = {use->id, g_strdup(use->behaviour), jw_variables_copy(use->values),
                        use->line};
    g_array_append_val(copy, own);
  }
  return copy;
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
    jw_part_ref(object->part);
  }
}

JwAsset *jw_asset_copy(const JwAsset *asset) {
  JwAsset *copy = g_memdup2(asset, size_of(asset->kind));
  g_ref_count_init(&copy->references);
  copy->name = g_strdup(asset->name);
  jw_picture_ref(copy->picture);
  jw_part_ref(copy->part);
  copy->help = g_strdup(asset->help);
  copy->needs = g_strdupv(asset->needs);
  copy->logic = asset->logic ? jw_graph_copy(asset->logic) : NULL;
  if (asset->kind == JW_ASSET_TYPE)
    ((JwObjectType *)copy)->uses = copy_uses(((const JwObjectType *)asset)->uses);
  else if (jw_asset_form(asset->kind)->has_cells)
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
    g_array_unref(((JwObjectType *)asset)->uses);
  } else if (jw_asset_form(asset->kind)->has_cells) {
    g_array_unref(((JwRoom *)asset)->layers);
    g_array_unref(((JwRoom *)asset)->objects);
  }
  g_clear_pointer(&asset->logic, jw_graph_free);
  jw_picture_unref(asset->picture);
  jw_part_unref(asset->part);
  g_free(asset->help);
  g_strfreev(asset->needs);
  g_free(asset->name);
  g_free(asset);
}

JwAsset *jw_project_append(JwProject *project, JwAssetKind kind, const char *name) {
  JwAsset *asset = g_malloc0(size_of(kind));
  *asset = (JwAsset){.kind = kind, .id = jw_new_id(), .name = g_strdup(name)};
  g_ref_count_init(&asset->references);
  const JwAssetForm *form = jw_asset_form(kind);
  asset->logic = form->has_logic ? jw_graph_new() : NULL;
  asset->part = form->part == JW_PART_KIND_COUNT ? NULL : jw_part_new(form->part, asset->id);
  if (kind == JW_ASSET_TYPE)
    ((JwObjectType *)asset)->uses = jw_array_new(sizeof(JwAttachment), clear_use);
  else if (form->has_cells)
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
                         .locations = jw_array_new(sizeof(JwLocation), clear_location),
                         .map = jw_part_new(JW_PART_MAP, jw_new_id())};
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    project->assets[kind] = g_ptr_array_new_with_free_func(asset_unref);
  project->play_throughs = g_ptr_array_new_with_free_func((GDestroyNotify)jw_play_through_unref);
  jw_project_append(project, JW_ASSET_GAME, _("Game"));
  return project;
}

static gpointer play_through_ref(gconstpointer play_through, gpointer unused) {
  return jw_play_through_ref(play_through);
}

JwProject *jw_project_copy(const JwProject *project) {
  JwProject *copy = g_rc_box_dup(sizeof *project, (JwProject *)project);
  copy->title = g_strdup(project->title);
  copy->palette = g_strdup(project->palette);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    copy->assets[kind] = g_ptr_array_copy(project->assets[kind], asset_ref, NULL);
    if (copy->places[kind])
      g_hash_table_ref(copy->places[kind]);
  }
  copy->locations = jw_array_new(sizeof(JwLocation), clear_location);
  g_array_append_vals(copy->locations, project->locations->data, project->locations->len);
  JW_EACH (JwLocation, location, copy->locations) {
    location->name = g_strdup(location->name);
    location->values = jw_variables_copy(location->values);
    jw_part_ref(location->part);
  }
  jw_part_ref(copy->map);
  copy->play_throughs = g_ptr_array_copy(project->play_throughs, play_through_ref, NULL);
  return copy;
}

JwProject *jw_project_ref(const JwProject *project) {
  return g_rc_box_acquire((JwProject *)project);
}

static void clear_project(gpointer data) {
  JwProject *project = data;
  g_free(project->title);
  g_free(project->palette);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    g_ptr_array_unref(project->assets[kind]);
    g_clear_pointer(&project->places[kind], g_hash_table_unref);
  }
  g_array_unref(project->locations);
  jw_part_unref(project->map);
  g_ptr_array_unref(project->play_throughs);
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
  const JwAsset *asset = jw_project_asset(project, id);
  return asset && jw_asset_form(asset->kind)->has_cells ? (const JwRoom *)asset : NULL;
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
  g_assert(jw_project_room(project, id));
  return (JwRoom *)jw_project_edit_asset(project, id);
}

const JwAsset *jw_asset_sprite(const JwProject *project, const JwAsset *asset) {
  const char *name = jw_part_get(asset->part, "sprite");
  return name ? jw_project_find(project, JW_ASSET_SPRITE, name) : NULL;
}

static int frame_side(const JwAsset *sprite, const char *attribute, int whole) {
  int side = (int)jw_part_word(sprite->part, attribute);
  return side ? MIN(side, whole) : whole;
}

bool jw_sprite_frame_size(const JwAsset *sprite, int *width, int *height) {
  bool is_fit = jw_picture_has_fit_size(sprite->picture);
  *width = is_fit ? frame_side(sprite, "width", sprite->picture->width) : 0;
  *height = is_fit ? frame_side(sprite, "height", sprite->picture->height) : 0;
  return is_fit;
}

JwPixel jw_type_origin(const JwAsset *type) {
  return (JwPixel){(int)jw_part_word(type->part, "origin-x"),
                   (int)jw_part_word(type->part, "origin-y")};
}

JwBox jw_type_hitbox(const JwProject *project, const JwObjectType *type) {
  if (type->has_hitbox)
    return type->hitbox;
  /* The size alone, so that nothing is unpacked, and damage to the rest changes no collision. */
  const JwAsset *sprite = jw_asset_sprite(project, &type->asset);
  JwPixel origin = jw_type_origin(&type->asset);
  JwNumber x = -origin.x * JW_ONE, y = -origin.y * JW_ONE;
  int width = 0, height = 0;
  if (sprite && jw_sprite_frame_size(sprite, &width, &height))
    return (JwBox){x, y, width * JW_ONE, height * JW_ONE};
  const JwPicture *picture = type->asset.picture;
  if (jw_picture_has_fit_size(picture))
    return (JwBox){x, y, picture->width * JW_ONE, picture->height * JW_ONE};
  return (JwBox){x, y, project->tile_size * JW_ONE, project->tile_size * JW_ONE};
}
