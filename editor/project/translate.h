/* Puts the words of a file that comes with Jumpwire into the maker's language.
 *
 * It is done as the file is read, so a game holds its copy in that language, and nothing that a
 * maker wrote is ever translated. po/make_pot.py picks the same attributes for the translators. */
#pragma once

#include "editor/project/project.h"

void jw_project_translate(JwProject *project);

/* translate-names.c: the last step of that. Things are renamed and their uses follow, but not
 * behaviours, variables, actions, animations, messages or tags. */
void jw_project_translate_names(JwProject *project);

/* What that calls a thing, unless another of its kind has the name. */
const char *jw_name_translation(const char *name);

/* How to show a name that is alike in every game's file: a key's, a gamepad button's, or a built-in
 * action's or behaviour's. Any other shows as it is. */
const char *jw_name_words(JwNames kind, const char *name);
