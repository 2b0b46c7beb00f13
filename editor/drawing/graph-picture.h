/* A whole graph as a picture. */
#pragma once

#include <gio/gio.h>

#include "editor/drawing/paint.h"

/* Its frames, wires and nodes, with no background. `scale` is the one that `cr` has. */
void jw_paint_graph(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene, double scale);

/* At 1:1, or smaller if it would not otherwise fit in a picture. The nodes must have places. The
 * scope, which may be NULL, gives the types of variables that are not the graph's own. */
bool jw_graph_write_picture(const JwGraph *graph, const JwScope *scope, const char *path,
                            GError **error);
