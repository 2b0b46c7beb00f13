/* A note over the room that tells a beginner what to do next, until it has tiles and an object. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/widgets/common.h"

GtkWidget *jw_next_step_new(JwWorkspace *workspace);
