/* A whole graph as a picture. */
#pragma once

#include <gio/gio.h>

#include "nodes/compiler/graph.h"

/* At 1:1, or smaller if it would not otherwise fit in a picture. The nodes must have places. */
bool jw_graph_write_png(const JwGraph *graph, const char *path, GError **error);
