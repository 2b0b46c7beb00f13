/* Which trigger each node belongs to. A trigger's values exist only within the flow that it starts,
 * and this is what that rule is checked with. */
#pragma once

#include "nodes/compiler/links.h"

/* In place of a trigger's index. */
enum { JW_NO_TRIGGER = -1, JW_MANY_TRIGGERS = -2 };

typedef struct {
  /* For an action, the trigger that runs it; for a value, the trigger that it is made from. */
  int source;
  /* The trigger whose flow reads this node's inputs. */
  int reader;
  /* The trigger whose values this action, or one after it, reads. */
  int needed;
} JwReach;

/* One for each node. */
JwReach *jw_reach_new(const JwLinks *links);

/* Whether values made from one trigger can be read in the flow of another. */
static inline bool jw_reach_allows(int made_from, int read_in) {
  return made_from == JW_NO_TRIGGER || read_in == JW_NO_TRIGGER ||
         (made_from == read_in && made_from != JW_MANY_TRIGGERS);
}

/* An action's value can be read in any flow, and is 0 where the action has not run. */
static inline bool jw_link_is_action_value(const JwLinks *links, const JwLink *link) {
  return !link->is_flow && jw_node_is(jw_graph_node_at(links->graph, link->from), JW_ROLE_ACTION);
}

/* Whether an action's value is read in a flow that can never have run it. */
static inline bool jw_reach_is_apart(int runs_in, int read_in) {
  return runs_in >= 0 && read_in >= 0 && runs_in != read_in;
}
