/* Packing on another thread. */
#pragma once

#include <gio/gio.h>

#include "editor/export/packer.h"

/* The project must last, unchanged, until `done`. Finishing gives NULL if it has an error. */
void jw_pack_write_async(JwProject *project, GAsyncReadyCallback done, gpointer data);
GBytes *jw_pack_write_finish(GAsyncResult *result);
