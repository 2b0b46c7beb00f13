/* The dialog that F1 opens: what a node does, its ports, and an example to insert. */
#pragma once

#include "editor/help/examples.h"
#include "editor/ui/widgets/common.h"

typedef void JwExampleChosen(gpointer owner, const JwExample *example);

/* `owner` is a widget. With no type it shows the example alone. */
void jw_node_help_present(gpointer owner, const JwNodeType *type, const JwExample *example,
                          JwExampleChosen *chosen);
