/* Making a sprite of art, and updating it from later art. */
#pragma once

#include "editor/import/art.h"

/* `target` is the sprite to update, or JW_NO_ID. At least one frame must fit the cut. */
void jw_import_sprite(JwProject *draft, const JwArt *art, JwCut cut, int target,
                      JwImportReport *report);
