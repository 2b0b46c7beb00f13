/* Copies of a game with some of its logic taken out, for the editor to run on its own account. */
#pragma once

#include "editor/project/tree.h"

/* Drops its nodes, or a sound's file. Its variables stay, as other things may name them. */
static inline void jw_project_still_asset(JwProject *project, const JwAsset *asset) {
  int id = asset->id;
  if (asset->logic && asset->logic->nodes->len + asset->logic->wires->len) {
    JwGraph *logic = jw_project_edit_asset(project, id)->logic;
    g_array_set_size(logic->nodes, 0);
    g_array_set_size(logic->wires, 0);
  } else if (asset->part && asset->part->data) {
    jw_part_set_data(jw_project_edit_part(project, id), NULL);
  }
}
