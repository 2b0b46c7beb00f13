/* A formula that says whether a breakpoint is to pause the game.
 *
 * A name is a variable that the node's graph sees, else x or y, else one of the node's inputs, as
 * its label is written with _ for a space. `input.x` is always the input. A trigger's outputs count
 * as its inputs. It is worked out in a little game of its own, so it gives just what a Formula node
 * would, and draws none of the play's random numbers. */
#pragma once

#include "editor/inspect/frame-trace.h"
#include "nodes/compiler/types.h"
#include "runtime/core/game.h"

typedef struct JwCondition JwCondition;

/* NULL if the text will do for the node, whose graph `types` is of. Else a message for the maker.
 */
char *jw_condition_fault(const char *text, const JwNode *node, int index, const JwTypes *types,
                         const GArray *variables);

/* The names of the node's ports that a condition can use, with ", " between them. */
char *jw_condition_ports(const JwNode *node, int index, const JwTypes *types);

/* NULL if the formula cannot be read. */
JwCondition *jw_condition_new(const char *text);
void jw_condition_free(JwCondition *condition);

/* For the trace's last deed, which is about to act. If a name means nothing there, as after a
 * renaming, it holds, and `unknown` is that name. */
bool jw_condition_holds(JwCondition *condition, const JwFrameTrace *trace, const JwGame *game,
                        const char **unknown);
