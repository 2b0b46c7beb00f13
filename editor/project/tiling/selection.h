/* A selected block of a room's cells, which can be moved and turned.
 *
 * Once moved, it floats: what it covers, and whatever part of it is off the room's edge, comes back
 * when it moves on. Any other change to the room's cells or layers ends that. */
#pragma once

#include "editor/project/tiling/stamp.h"

typedef struct {
  JwRegion region;
  JwStamp *floating; /* NULL while it is only an outline. */
  int layer;         /* The one that was chosen when it was lifted. */
  /* The room's layers without it, and as it last left them. */
  GArray *beneath, *laid;
} JwSelection;

/* Selects nothing. Start from all zeros. */
void jw_selection_clear(JwSelection *selection);

/* Keeps only the outline. */
void jw_selection_anchor(JwSelection *selection);

/* Whether it floats, and the room is as it left it. */
bool jw_selection_floats(const JwSelection *selection, const JwRoom *room);

/* What is selected. `layers` is an index or JW_ALL_LAYERS, and counts unless it floats. */
JwStamp *jw_selection_copy(const JwSelection *selection, const JwRoom *room, int layers);

/* Makes it float, if it does not. This and the next change nothing in the room. */
void jw_selection_lift(JwSelection *selection, const JwRoom *room, int layers, int chosen);

/* Makes a stamp float over the room as it is. It takes the stamp. */
void jw_selection_float(JwSelection *selection, const JwRoom *room, JwStamp *stamp, int chosen,
                        int column, int row);

/* The rest are for one that floats. This one shows a move in a draft, but keeps its old place. */
void jw_selection_try(const JwSelection *selection, JwRoom *room, int across, int down);
void jw_selection_move(JwSelection *selection, JwRoom *room, int across, int down);

/* About its middle, as nearly as whole cells allow. */
void jw_selection_turn(JwSelection *selection, JwRoom *room, JwTurn turn);

/* Leaves what was beneath, and only the outline. */
void jw_selection_delete(JwSelection *selection, JwRoom *room);
