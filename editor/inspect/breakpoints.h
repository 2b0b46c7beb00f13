/* The nodes at which a play is to pause. They belong to the window, and never to the game's file.
 *
 * One in a subgraph or a behaviour counts for every use of it. One whose node is deleted is kept
 * out of sight, for when that is undone. */
#pragma once

#include "editor/inspect/condition.h"

typedef struct {
  int asset, node;
  const char *type_name; /* A deleted node's id may go to one of another type. */
  char *text;            /* Its condition, or NULL. */
  JwCondition *condition;
} JwBreakpoint;

/* JwBreakpoint, in the order that they were added. */
GArray *jw_breakpoints_new(void);

/* Notes, frames, points and unknown nodes never run. */
bool jw_node_takes_breakpoint(const JwNode *node);

/* `text` is NULL, or a condition that jw_condition_fault has passed. */
void jw_breakpoints_set(GArray *breakpoints, int asset, const JwNode *node, const char *text);
void jw_breakpoints_remove(GArray *breakpoints, int asset, int node);

const JwBreakpoint *jw_breakpoints_find(const GArray *breakpoints, int asset, const JwNode *node);

/* NULL while the project has no such node. */
const JwNode *jw_breakpoint_node(const JwBreakpoint *breakpoint, const JwProject *project);

/* Whether any is in that owner's logic. */
bool jw_breakpoints_touch(const GArray *breakpoints, const JwLogicSheet *sheet);

/* Whether the trace's last deed is to pause the game. `unknown` is as for jw_condition_holds. */
bool jw_breakpoints_hit(const GArray *breakpoints, const JwFrameTrace *trace, const JwGame *game,
                        const char **unknown);
