/* Moving nodes into order. None of it changes how a graph plays. A set of nodes is their ids. */
#pragma once

#include "editor/drawing/shape.h"

/* Adds to the set all that lies wholly within its frames. */
void jw_arrange_add_framed(const JwGraph *graph, GHashTable *ids);

/* Frames take what is within them along. */
void jw_arrange_move(JwGraph *graph, GHashTable *ids, JwPoint by);

/* Adds a frame round the nodes, of which there must be some, with room for its title. Gives its id.
 */
int jw_arrange_frame(JwGraph *graph, GHashTable *ids);

void jw_frame_set_rect(JwNode *frame, JwRect rect);

void jw_arrange_align(JwGraph *graph, GHashTable *ids, JwLineUp how);

/* Moves the nodes up or down until the wires between them are level, where one wire decides. */
void jw_arrange_straighten(JwGraph *graph, GHashTable *ids);

/* Lays the nodes out afresh where they are. A frame keeps its nodes, and is fitted round them. */
void jw_arrange_tidy(JwGraph *graph, GHashTable *ids);

/* For nodes that have just come: what they lead to moves right, and what they cover moves down. */
void jw_arrange_make_room(JwGraph *graph, GHashTable *ids);

/* Where a box can go, at `rect` or else below it, without covering a node. */
JwPoint jw_arrange_spot_below(const JwGraph *graph, JwRect rect);
