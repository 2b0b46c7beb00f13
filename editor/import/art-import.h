/* What art becomes in a game. */
#pragma once

#include "editor/import/art.h"

typedef enum { JW_AS_SPRITE, JW_AS_TILES, JW_AS_PICTURE, JW_AS_COUNT } JwArtUse;

typedef struct {
  JwArtUse use;
  int target; /* The asset to update, or any tile of the sheet to update, or JW_NO_ID to add. */
  JwCut cut;
  bool is_solid;       /* For new tiles. */
  bool sets_tile_size; /* The game's tiles take the size of these, if they are square. */
} JwArtChoice;

/* What the art became last time, or else what it looks like. */
JwArtChoice jw_art_guess(const JwProject *project, const JwArt *art);

/* The assets that art could update when used that way, as JwAsset: one tile for each sheet. */
GPtrArray *jw_art_targets(const JwProject *project, JwArtUse use);

/* Sets the target, and takes up the cut that it has, if it has one and the art leaves that open. */
void jw_art_choose_target(JwArtChoice *choice, const JwArt *art, const JwAsset *target);

/* Whether the choice has square tiles of another size than the game's, which it could take. */
bool jw_art_offers_tile_size(const JwProject *project, const JwArtChoice *choice);

char *jw_art_import(JwProject *draft, const JwArt *art, const JwArtChoice *choice,
                    JwImportReport *report);

/* Reads the file, and imports it as jw_art_guess says. */
JwImporter jw_import_art;
