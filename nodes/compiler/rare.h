/* The ports that a node folds away until they are wired, set or unfolded. Play knows nothing of it.
 */
#pragma once

#include "nodes/compiler/graph.h"

/* The node element's attribute, which is "true" while all of them show. */
#define JW_UNFOLDED "unfolded"

/* Call it before asking about a graph whose wires may have changed. */
void jw_graph_note_wires(JwGraph *graph);

bool jw_node_is_unfolded(const JwNode *node);
bool jw_node_shows_port(const JwNode *node, bool is_output, int index);

/* How many are rare and not in use, whether or not they show. */
int jw_node_spare_ports(const JwNode *node);

bool jw_type_has_rare_ports(const JwNodeType *type);
