/* "Do It for Me". */
#pragma once

#include "editor/guide/progress.h"
#include "editor/ui/window/window.h"

/* Does the step, and turns the window to where that shows. Gives whether the step is now to be
 * remembered as done. */
bool jw_guide_do(JwWindow *window, AdwViewStack *tabs, const JwProgress *progress);
