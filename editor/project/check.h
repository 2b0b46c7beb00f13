/* A whole game's errors and slips. */
#pragma once

#include "editor/project/project.h"

/* Past these a game still opens and saves, but does not play. */
enum {
  JW_MAX_GAME_CELLS = 64000000,
  JW_MAX_GAME_PIXELS = 64000000,
  JW_MAX_GAME_VALUES = 16000000, /* One for each variable of each placed object. */
};

/* Adds every problem to `problems`. Gives each object type's JwCompiled, in order, or NULL if the
 * game has an error. */
GPtrArray *jw_project_compile(const JwProject *project, GArray *problems);

void jw_project_check(const JwProject *project, GArray *problems);

/* Adds those that are at least that severe. */
void jw_copy_problems(GArray *to, const GArray *from, JwSeverity least);

/* Makes the mend that a problem of this very project offers. */
void jw_project_fix(JwProject *project, const JwPlace *place);
