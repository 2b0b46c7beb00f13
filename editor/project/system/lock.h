/* A lock that ends with its process, even in a crash. GLib has none, so a port must rewrite this.
 */
#pragma once

#include <stdbool.h>

/* False if another process has it. `file` is set to what must be closed afterwards, or to -1. */
bool jw_lock_take(const char *path, int *file);
