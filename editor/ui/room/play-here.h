/* Play from Here: Shift+F5, and the action "play.here", which takes a point of the room as (dd). */
#pragma once

#include "editor/ui/widgets/viewport.h"
#include "editor/ui/workspace.h"

void jw_play_here_attach(JwViewport *canvas, JwWorkspace *workspace);
