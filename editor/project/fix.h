/* The mends that problems offer. */
#pragma once

#include "editor/project/project.h"

/* The place must be that of a problem of this very project. */
void jw_project_fix(JwProject *project, const JwPlace *place);
