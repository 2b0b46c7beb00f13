#include "editor/replay/edition.h"

#include "editor/export/packer.h"
#include "editor/project/check.h"

JwEdition *jw_edition_new(const JwProject *project, GArray *problems) {
  g_autoptr(GBytes) bytes = jw_pack_write(project, problems);
  return bytes ? jw_edition_from_bytes(project, bytes, problems) : NULL;
}

JwEdition *jw_edition_from_bytes(const JwProject *project, GBytes *bytes, GArray *problems) {
  JwPack *pack = jw_pack_from_bytes(bytes, problems);
  if (!pack)
    return NULL;
  JwEdition *edition = g_rc_box_new(JwEdition);
  *edition = (JwEdition){jw_project_ref(project), pack, g_bytes_get_size(bytes),
                         g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes)};
  return edition;
}

JwEdition *jw_edition_ref(JwEdition *edition) {
  return g_rc_box_acquire(edition);
}

static void clear(gpointer data) {
  JwEdition *edition = data;
  jw_project_unref(edition->project);
  jw_pack_free(edition->pack);
  g_free(edition->digest);
}

void jw_edition_unref(JwEdition *edition) {
  g_rc_box_release_full(edition, clear);
}

void jw_edition_set(JwEdition **slot, JwEdition *edition) {
  G_GNUC_UNUSED g_autoptr(JwEdition) previous = *slot;
  *slot = edition ? jw_edition_ref(edition) : NULL;
}

bool jw_editions_play_alike(const JwEdition *a, const JwEdition *b) {
  return g_str_equal(a->digest, b->digest);
}

void jw_edition_adopt(JwEdition *edition, const JwEdition *alike) {
  G_GNUC_UNUSED g_autoptr(JwProject) previous = edition->project;
  edition->project = jw_project_ref(alike->project);
}

const JwAsset *jw_project_owner_at(const JwProject *project, gint64 type) {
  for (size_t i = 0; i < G_N_ELEMENTS(JW_PROGRAM_ORDER);
       type -= project->assets[JW_PROGRAM_ORDER[i++]]->len)
    if (type < project->assets[JW_PROGRAM_ORDER[i]]->len)
      return project->assets[JW_PROGRAM_ORDER[i]]->pdata[type];
  return NULL;
}

const JwPlacedObject *jw_edition_placed(const JwEdition *edition, int64_t location,
                                        int64_t placement) {
  const JwRoom *room =
      edition->project->assets[JW_ASSET_ROOM]->pdata[edition->pack->locations[location].room];
  return &g_array_index(room->objects, JwPlacedObject, placement);
}
