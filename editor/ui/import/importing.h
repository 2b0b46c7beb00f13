/* File > Import…, and files that are dropped on the window. */
#pragma once

#include "editor/ui/window/window.h"

void jw_importing_install(JwWindow *window);
