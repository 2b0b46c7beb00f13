/* The part of writer.h that tells projects apart, by how they would be written. */
#include "editor/project/play-throughs/file.h"
#include "editor/project/room.h"
#include "editor/project/writer.h"

static bool same_text(const char *text, const char *other) {
  return text == other || g_strcmp0(text, other) == 0;
}

static const char *data_text(const JwAsset *asset) {
  return asset->part && asset->part->data ? asset->part->data->base64 : NULL;
}

static bool assets_equal(const JwProject *project, const JwAsset *asset, const JwProject *other,
                         const JwAsset *other_asset) {
  if (asset == other_asset)
    return true;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) other_text = g_string_new(NULL);
  jw_write_asset(&(JwXml){text}, project, asset, false);
  jw_write_asset(&(JwXml){other_text}, other, other_asset, false);
  bool equal = g_string_equal(text, other_text) &&
               jw_picture_equal(asset->picture, other_asset->picture) &&
               same_text(data_text(asset), data_text(other_asset));
  const JwRoom *room = (const JwRoom *)asset, *other_room = (const JwRoom *)other_asset;
  for (guint i = 0; equal && jw_asset_form(asset->kind)->has_cells && i < room->layers->len; i++)
    equal = jw_layer_same_cells(jw_room_layer(room, i), jw_room_layer(other_room, i));
  return equal;
}

static bool written_alike(void (*write)(JwXml *xml, const JwProject *project),
                          const JwProject *project, const JwProject *other) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) other_text = g_string_new(NULL);
  write(&(JwXml){text}, project);
  write(&(JwXml){other_text}, other);
  return g_string_equal(text, other_text);
}

int jw_project_changed_asset(const JwProject *project, const JwProject *other) {
  bool has_as_many = true;
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    const GPtrArray *assets = project->assets[kind], *others = other->assets[kind];
    has_as_many &= assets->len == others->len;
    for (guint i = 0; i < assets->len; i++) {
      const JwAsset *asset = assets->pdata[i];
      if (i < others->len && asset == others->pdata[i])
        continue;
      const JwAsset *counterpart = jw_project_asset(other, asset->id);
      if (!counterpart || !assets_equal(project, asset, other, counterpart))
        return asset->id;
    }
  }
  return has_as_many && !written_alike(jw_write_map, project, other) ? project->map->id : JW_NO_ID;
}

bool jw_project_equal(const JwProject *project, const JwProject *other) {
  bool equal = written_alike(jw_write_game_tag, project, other) &&
               written_alike(jw_write_map, project, other) &&
               jw_play_throughs_equal(project, other);
  for (int kind = 0; equal && kind < JW_ASSET_KIND_COUNT; kind++) {
    const GPtrArray *assets = project->assets[kind], *others = other->assets[kind];
    equal = assets->len == others->len;
    for (guint i = 0; equal && i < assets->len; i++)
      equal = assets_equal(project, assets->pdata[i], other, others->pdata[i]);
  }
  return equal;
}
