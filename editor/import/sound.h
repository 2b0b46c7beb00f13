/* Importing WAV and Ogg files. */
#pragma once

#include "editor/import/import.h"

/* Updates the sound that came from a file of that name, or else adds one. */
JwImporter jw_import_sound;

/* Adds a sound whatever the game has. */
JwImporter jw_import_another_sound;
