/* What importing does to a sprite's animations. */
#pragma once

#include "editor/import/art.h"

/* Gives the sprite an animation for each tag. One that it has already takes only the settings that
 * have changed in the file, so that the maker's own changes last. An animation has one rate, so a
 * frame that lasts longer is listed several times. */
void jw_import_animations(JwAsset *sprite, const JwArt *art, JwImportReport *report);

/* Has an animation show the same pictures in a sheet that has changed. `earlier` is the JwPiece of
 * each frame that the sprite had, matched with those that it has now. */
void jw_animation_rematch(JwPart *animation, const GArray *earlier, JwImportReport *report);
