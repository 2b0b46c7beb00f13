/* A graph to look at, which can be panned and zoomed but not changed. */
#pragma once

#include "editor/drawing/scene.h"
#include "editor/ui/widgets/viewport.h"

/* It takes the scene. Nodes of the type with that name, which may be NULL, are ringed. */
GtkWidget *jw_graph_view_new(JwScene *scene, const char *ringed);
