/* The window in which a maker looks through the starter set, and takes pieces of it. */
#pragma once

#include "editor/ui/window/window.h"

/* Adds "win.starter-set", which takes a page: "objects", "tiles", "brushes", "sprites" or "sounds".
 * Also "win.starter-look", which takes the id of an object type or a tile to choose a look for. */
void jw_starter_dialog_install(JwWindow *window);
