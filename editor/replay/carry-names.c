/* Which thing of the new edition each of the old one is, and what it is now called. */
#include "editor/replay/carrying.h"
#include "editor/replay/code-match.h"
#include "runtime/core/texts.h"

typedef struct {
  JwPartKind kind;
  JwValue from, to;
} Rename;

static void note_name(JwCarrying *carrying, JwPartKind kind, const char *from, const char *to) {
  if (from && to && !g_str_equal(from, to))
    g_array_append_vals(carrying->renames, &(Rename){kind, jw_value_of(from), jw_value_of(to)}, 1);
}

static void note_children(JwCarrying *carrying, const JwPart *from, const JwPart *to) {
  if (from == to || !from->children || !to->children)
    return;
  JW_EACH_POINTER (const JwPart, old, from->children)
    JW_EACH_POINTER (const JwPart, child, to->children)
      if (child->id == old->id)
        note_name(carrying, old->form->kind, old->name, child->name);
}

static void note_room(JwCarrying *carrying, const JwRoom *from, const JwRoom *to) {
  JW_EACH (const JwLayer, old, from->layers)
    JW_EACH (const JwLayer, layer, to->layers)
      if (layer->part->id == old->part->id)
        note_name(carrying, JW_PART_LAYER, old->name, layer->name);
  JW_EACH (const JwPlacedObject, old, from->objects) {
    guint place =
        GPOINTER_TO_UINT(g_hash_table_lookup(carrying->placements, GINT_TO_POINTER(old->id)));
    const JwPlacedObject *object = place && place <= to->objects->len
                                       ? &g_array_index(to->objects, JwPlacedObject, place - 1)
                                       : NULL;
    if (object && object->id == old->id)
      note_name(carrying, JW_PART_OBJECT, old->name, object->name);
  }
}

static void note_renames(JwCarrying *carrying) {
  g_autoptr(GHashTable) assets = g_hash_table_new(NULL, NULL);
  JW_EACH_ASSET (asset, carrying->to->project)
    g_hash_table_insert(assets, GINT_TO_POINTER(asset->id), (gpointer)asset);
  JW_EACH_ASSET (old, carrying->from->project) {
    const JwAsset *asset = g_hash_table_lookup(assets, GINT_TO_POINTER(old->id));
    if (!asset || asset == old || !asset->part)
      continue;
    note_name(carrying, jw_asset_form(old->kind)->part, old->name, asset->name);
    note_children(carrying, old->part, asset->part);
    if (old->kind == JW_ASSET_ROOM)
      note_room(carrying, (const JwRoom *)old, (const JwRoom *)asset);
  }
}

/* Both are lists of ids, and are freed. */
static int64_t *match_ids(GArray *old, GArray *ids) {
  g_autoptr(GHashTable) indexes = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (guint i = 0; i < ids->len; i++)
    g_hash_table_insert(indexes, &g_array_index(ids, gint64, i), GUINT_TO_POINTER(i + 1));
  int64_t *matches = g_new(int64_t, old->len + 1);
  for (guint i = 0; i < old->len; i++)
    matches[i] =
        (int64_t)GPOINTER_TO_UINT(g_hash_table_lookup(indexes, &g_array_index(old, gint64, i))) - 1;
  g_array_unref(old);
  g_array_unref(ids);
  return matches;
}

static void add_id(GArray *ids, int id, int more) {
  gint64 both = (gint64)more << 32 | id;
  g_array_append_val(ids, both);
}

static GArray *type_ids(const JwEdition *edition) {
  GArray *ids = jw_array_new(sizeof(gint64), NULL);
  for (uint32_t type = 0; type < edition->pack->type_count; type++)
    add_id(ids, jw_project_owner_at(edition->project, type)->id, 0);
  return ids;
}

static GArray *screen_ids(const JwEdition *edition) {
  GArray *ids = jw_array_new(sizeof(gint64), NULL);
  JW_EACH_POINTER (const JwAsset, screen, edition->project->assets[JW_ASSET_SCREEN])
    add_id(ids, screen->id, 0);
  return ids;
}

static GArray *location_ids(const JwEdition *edition) {
  GArray *ids = jw_array_new(sizeof(gint64), NULL);
  JW_EACH (const JwLocation, location, edition->project->locations)
    add_id(ids, location->id, location->room);
  return ids;
}

/* A turned tile shares the settings of its plain one. */
static GArray *tile_ids(const JwEdition *edition) {
  GArray *ids = jw_array_new(sizeof(gint64), NULL);
  g_autoptr(GHashTable) plain = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < edition->pack->tile_count; i++) {
    const JwPackTile *tile = &edition->pack->tiles[i];
    if (!tile->turn)
      g_hash_table_insert(plain, (gpointer)tile->settings,
                          edition->project->assets[JW_ASSET_TILE]->pdata[i]);
    add_id(ids, ((const JwAsset *)g_hash_table_lookup(plain, tile->settings))->id, (int)tile->turn);
  }
  return ids;
}

void jw_carry_match(JwCarrying *carrying) {
  const JwEdition *from = carrying->from, *to = carrying->to;
  carrying->types = match_ids(type_ids(from), type_ids(to));
  carrying->screens = match_ids(screen_ids(from), screen_ids(to));
  carrying->locations = match_ids(location_ids(from), location_ids(to));
  carrying->tiles = match_ids(tile_ids(from), tile_ids(to));
  carrying->matches = g_new0(JwCodeMatch *, from->pack->type_count);
  carrying->settled = g_hash_table_new(NULL, NULL);
  carrying->placements = g_hash_table_new(NULL, NULL);
  JW_EACH_POINTER (const JwRoom, room, to->project->assets[JW_ASSET_ROOM])
    for (guint i = 0; i < room->objects->len; i++)
      g_hash_table_insert(carrying->placements,
                          GINT_TO_POINTER(g_array_index(room->objects, JwPlacedObject, i).id),
                          GUINT_TO_POINTER(i + 1));
  carrying->renames = jw_array_new(sizeof(Rename), NULL);
  note_renames(carrying);
  for (uint32_t i = 0; i < from->pack->location_count; i++)
    if (carrying->locations[i] != JW_NOWHERE)
      note_name(carrying, JW_PART_LOCATION, from->pack->locations[i].name,
                to->pack->locations[carrying->locations[i]].name);
}

void jw_carry_unmatch(JwCarrying *carrying) {
  for (uint32_t i = 0; i < carrying->from->pack->type_count; i++)
    g_clear_pointer(&carrying->matches[i], jw_code_match_free);
  g_free((void *)carrying->matches);
  g_free(carrying->types);
  g_free(carrying->screens);
  g_free(carrying->locations);
  g_free(carrying->tiles);
  g_array_unref(carrying->renames);
  g_hash_table_unref(carrying->placements);
  g_hash_table_unref(carrying->settled);
}

JwValue jw_carry_name(const JwCarrying *carrying, JwPartKind kind, JwValue name) {
  JW_EACH (const Rename, rename, carrying->renames)
    if (rename->kind == kind && rename->from == name)
      return rename->to;
  return name;
}

/* A text is taken for a name only if the game no longer has it anywhere. */
static JwValue carry_text(const JwCarrying *carrying, JwValue text) {
  JW_EACH (const Rename, rename, carrying->renames)
    if (rename->from == text && !jw_store_text(&carrying->to->pack->store, text).size)
      return rename->to;
  return text;
}

int64_t jw_carry_index(const JwCarrying *carrying, int64_t index) {
  int64_t screens = carrying->from->pack->screen_count;
  if (index > screens)
    return index - screens + carrying->to->pack->screen_count;
  if (index == 0)
    return 0;
  return carrying->screens[index - 1] == JW_NOWHERE ? JW_NOWHERE : 1 + carrying->screens[index - 1];
}

JwValue jw_carry_object(const JwCarrying *carrying, JwValue object) {
  if (!jw_state_object(&carrying->old->state, object))
    return jw_carry_name(carrying, JW_PART_OBJECT, object);
  int64_t index = jw_carry_index(carrying, jw_object_index(object));
  return index == JW_NOWHERE ? object : object - jw_object_index(object) + index;
}

JwValue jw_carry_word(const JwCarrying *carrying, JwValue word) {
  if (jw_game_list(carrying->old, word).count)
    return jw_carry_value(carrying, word, JW_LIST_OF | JW_VALUE_SHARED);
  return jw_state_object(&carrying->old->state, word) ? jw_carry_object(carrying, word)
                                                      : carry_text(carrying, word);
}

JwValue jw_carry_value(const JwCarrying *carrying, JwValue value, JwValueType type) {
  if (jw_item_type(type) <= JW_VALUE_TRUTH)
    return value;
  if (type == JW_VALUE_OBJECT)
    return jw_carry_object(carrying, value);
  if (type == JW_VALUE_LOCATION)
    return jw_carry_name(carrying, JW_PART_LOCATION, value);
  if (!(type & JW_LIST_OF))
    return type == JW_VALUE_TEXT ? carry_text(carrying, value) : jw_carry_word(carrying, value);
  JwList list = jw_game_list(carrying->old, value);
  g_autofree JwValue *items = g_new(JwValue, list.count + 1);
  bool differs = false;
  for (uint32_t i = 0; i < list.count; i++) {
    items[i] = jw_carry_value(carrying, list.items[i], jw_item_type(type));
    differs |= items[i] != list.items[i];
  }
  return differs ? jw_store_add_list(&carrying->game->state.store, items, list.count) : value;
}

int64_t jw_carry_placement(const JwCarrying *carrying, int64_t home, int64_t placement) {
  const JwPlacedObject *old = jw_edition_placed(carrying->from, home, placement);
  int64_t location = carrying->locations[home];
  guint place =
      GPOINTER_TO_UINT(g_hash_table_lookup(carrying->placements, GINT_TO_POINTER(old->id)));
  if (location == JW_NOWHERE || !place ||
      place > jw_game_room_at(carrying->game, location)->object_count)
    return JW_NOWHERE;
  const JwPlacedObject *placed = jw_edition_placed(carrying->to, location, place - 1);
  return placed->id == old->id && placed->type == old->type ? (int64_t)place - 1 : JW_NOWHERE;
}

static void keep_texts(const void *words, size_t count, void *data) {
  const JwCarrying *carrying = data;
  const JwStore *has = &carrying->to->pack->store;
  for (size_t i = 0; i < count; i++) {
    JwValue value;
    memcpy(&value, (const char *)words + i * sizeof value, sizeof value);
    if (!jw_store_text(has, value).size && !jw_store_list(has, value).count)
      jw_need_memory(
          jw_store_keep(&carrying->game->state.store, &carrying->from->pack->store, value));
  }
}

void jw_carry_texts(const JwCarrying *carrying) {
  const JwStore *store = &carrying->game->state.store;
  jw_state_visit(&carrying->game->state, keep_texts, (void *)carrying);
  /* Keeping an item may move the list that holds it. */
  uint32_t at = 0;
  for (JwValue list; (list = jw_store_next(store, &at));)
    for (uint32_t i = 0; i < jw_store_list(store, list).count; i++)
      keep_texts(&jw_store_list(store, list).items[i], 1, (void *)carrying);
}
