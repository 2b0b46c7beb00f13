/* Making a game's tiles of a map's designs, or updating those that it has. */
#pragma once

#include "editor/import/tiled/design.h"
#include "editor/import/tiled/ledger.h"

/* Gives each design its number. `ledger` is the room's, and `source` the map's name. */
char *jw_tiled_bring_tiles(JwProject *draft, const JwTmxMap *map, JwDesigns *designs,
                           JwLedger *ledger, const char *source);

/* Deletes the map's pieces that are no longer painted anywhere. */
void jw_tiled_drop_pieces(JwProject *draft, const char *source);

/* Gives a tile the design's animation, unless its maker has chosen otherwise. */
void jw_tiled_animate(JwProject *draft, JwAsset *tile, const JwDesign *design, JwLedger *ledger,
                      JwImportReport *report);
