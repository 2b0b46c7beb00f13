/* The glyphs that a game's texts need beyond the built-in font, taken from GNU Unifont.
 *
 * The bytes are as runtime/core/screens/font.h reads them. The same texts give the same bytes,
 * in one language: the names of keys are among the texts. */
#pragma once

#include <glib.h>

#include "runtime/core/values.h"

/* Never NULL, and empty if the built-in font is enough. If Unifont cannot be read it is empty too,
 * and `warning` says so: the game still plays, with a box for each such letter. */
GBytes *jw_glyphs_for(const JwStore *texts, GError **warning);
