/* Puts the words of a file that comes with Jumpwire into the maker's language.
 *
 * It is done as the file is read, so a game holds its copy in that language, and nothing that a
 * maker wrote is ever translated. Names stay, as logic refers to them. po/make_pot.py picks
 * the same attributes for the translators. */
#pragma once

#include "editor/project/project.h"

void jw_project_translate(JwProject *project);
