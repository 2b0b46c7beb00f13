/* Every kind of edit that a maker can make, at random. */
#pragma once

#include "editor/project/project.h"

extern const int EDIT_KIND_COUNT;

/* It may be refused, or find nothing to act on, and then it changes nothing. Names and notes are
 * as awkward as typed text can be, and the logic that results is often faulty. */
void random_edit(JwProject *project, GRand *random, int kind);
