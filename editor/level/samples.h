/* Sample values, so that a screen looks in the editor as it will in the middle of a game. */
#pragma once

#include "editor/project/project.h"

/* For a copy of a project that is only to be drawn. */
void jw_project_fill_samples(JwProject *project);
