/* What the steps on the logic's canvas share. */
#pragma once

#include "editor/guide/steps.h"

static inline const JwNode *jw_planned(const JwProgress *progress, JwPlanned node) {
  return progress->match.nodes[node];
}

static inline JwGraph *jw_edit_logic(const JwProgress *progress, JwProject *draft) {
  return jw_project_edit_asset(draft, progress->cast.assets[JW_CAST_PLAYER]->id)->logic;
}

/* One end of the step's wire, as it is to be in the maker's graph. Its node is JW_NO_ID until it is
 * there. */
JwSidedPin jw_wire_end(const JwProgress *progress, bool is_output);

/* The end that the step's new node is drawn out from. Its port is NULL if it has no wire. */
JwSidedPin jw_anchor(const JwProgress *progress);

const char *jw_port_words(const JwProgress *progress, JwSidedPin port);

/* With what tells it from others of its type, and without, for when a ring does that. */
const char *jw_node_words(const JwProgress *progress, int id);
const char *jw_node_heading(const JwProgress *progress, int id);

JwGuideTarget jw_port_target(const JwProgress *progress, JwSidedPin port);
JwGuideTarget jw_value_target(const JwProgress *progress, JwPin field);

/* Empty canvas round a point. */
JwGuideTarget jw_spot_target(JwPoint point);

/* The nearest place to `wanted`, from there down, that is clear of every node. */
JwRect jw_clear_place(const JwProgress *progress, JwRect wanted);

/* Where the step's node goes, as far from its neighbour as the plan has it. */
JwRect jw_new_node_place(const JwProgress *progress);

/* The whole of the step's flow as it is planned, and a glimpse of the one above. */
JwRect jw_flow_setting(const JwProgress *progress, JwPlanned node);
