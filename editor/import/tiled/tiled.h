/* Importing a map from Tiled, in three steps.
 *
 * The files are read (tmx.h). Each layer is laid onto the game's grid as cells that name designs
 * (grid.h). The designs then become tiles, and the layers a room, new or updated. */
#pragma once

#include "editor/import/import.h"

JwImporter jw_import_tiled;
