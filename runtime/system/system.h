/* What a desktop game needs from its operating system that neither C nor SDL gives.
 *
 * Paths are UTF-8. After a failure errno holds the cause. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Makes the standard streams reach whoever started the game, with their bytes unchanged. */
void jw_system_start(void);

/* To read bytes from. A folder fails with EISDIR. */
FILE *jw_system_open(const char *path);

/* All or nothing: a failure leaves what was at `path` whole. */
bool jw_system_write(const char *path, const void *bytes, size_t size);

bool jw_system_remove(const char *path);

/* Whether both paths lead to one file that exists, by whatever links. */
bool jw_system_is_same_file(const char *path, const char *other);

/* The file that ends in this program's game, to be freed by the caller. NULL if it is unknown. */
char *jw_system_bundle_path(void);
