/* The kinds of step, and what they share. A kind may count on every earlier step being met. */
#pragma once

#include <glib/gi18n.h>

#include "editor/guide/progress.h"
#include "nodes/compiler/offers.h"

struct JwStepKind {
  bool (*is_met)(const JwProgress *progress, const JwLessonStep *step);
  /* These are for the progress's own step. */
  void (*advise)(const JwProgress *progress, const JwSituation *where, JwAdvice *advice);
  JwSight (*perform)(const JwProgress *progress, JwProject *draft);
  JwGuideDeed deed;
  const char *remembered_as; /* For a kind that leaves no mark on the game. */
  bool (*witnesses)(const JwProgress *progress, const JwSituation *where);
};

/* steps-assets.c */
extern const JwStepKind jw_step_asset; /* `part` is there, with a name. */
extern const JwStepKind jw_step_look;  /* `part` has a picture. The starter `name` is suggested. */
extern const JwStepKind jw_step_top_only;   /* The tile. */
extern const JwStepKind jw_step_behaviour;  /* `part` has `name`. */
extern const JwStepKind jw_step_instrument; /* The screen shows the variable `name`. */
extern const JwStepKind jw_step_collides, jw_step_player; /* The placed player's switches. */

/* steps-rooms.c */
extern const JwStepKind jw_step_floor; /* Of `part`. */
extern const JwStepKind jw_step_ledge; /* From `column`, for `length` cells, is suggested. */
extern const JwStepKind jw_step_place; /* `part` is in the first room. `column` is suggested. */
extern const JwStepKind jw_step_map;   /* The second room is to the right of the first. */

/* steps-variables.c */
extern const JwStepKind jw_step_variable; /* `name`. */
extern const JwStepKind jw_step_start;    /* `name` starts above 0. `value` is suggested. */

/* steps-logic.c */
extern const JwStepKind jw_step_node;  /* `node`, with its settings and `wire` if there is one. */
extern const JwStepKind jw_step_wire;  /* `wire`. */
extern const JwStepKind jw_step_value; /* `node` has `value` in the field `name`. */
extern const JwStepKind jw_step_turns; /* The three Always run in the plan's order. */

/* mistakes.c. A wire or a node that must go before the step is worth doing. Each gives whether
 * there is one. */
bool jw_advise_on_mistake(const JwProgress *progress, const JwSituation *where, JwAdvice *advice);
bool jw_remove_mistake(const JwProgress *progress, JwProject *draft);
bool jw_has_mistake(const JwProgress *progress);

/* steps-playing.c */
extern const JwStepKind jw_step_play;  /* `ask`, until `witness` sees it done. */
extern const JwStepKind jw_step_pause; /* `ask` is a cheer. `name`, if the chapter has two. */
extern const JwStepKind jw_step_save, jw_step_export, jw_step_end;

JwWitness jw_has_gone_right, jw_has_gone_left, jw_is_rising, jw_is_falling, jw_has_scored,
    jw_is_hurt, jw_has_left_the_room;

/* wording.c */

/* Its title, with the variable or the operation that tells it from others. Interned. */
const char *jw_node_title(const JwNode *node);

/* The fewest plain words that have the palette offer a node first. */
char *jw_words_for_offer(const JwProgress *progress, const JwOffer *offer);

/* advice.c. The arguments of `format` are escaped. */

void jw_ask(JwAdvice *advice, JwGuideTarget at, const char *format, ...) G_GNUC_PRINTF(3, 4);
void jw_fault(JwAdvice *advice, const char *format, ...) G_GNUC_PRINTF(2, 3);

JwGuideTarget jw_control(const char *name);
JwGuideTarget jw_asset_target(const JwAsset *asset);

static inline bool jw_control_is(const JwSituation *where, const char *name, unsigned state) {
  return where->probe(name, where->data) & state;
}

/* `words` is what the maker sees on it. */
void jw_ask_to_click(JwAdvice *advice, const JwSituation *where, JwGuideTarget at,
                     const char *words);
void jw_ask_to_type(JwAdvice *advice, JwGuideTarget at, const char *text);

/* For a stroke in a room, which no key can make. Gives whether the maker has only keys. */
bool jw_offer_to_drag(JwAdvice *advice, const JwSituation *where);

/* Each of these asks for the next move toward a place, and gives false once the window is there. */
bool jw_lead_out_of_popups(JwAdvice *advice, const JwSituation *where);
bool jw_lead_to_tab(JwAdvice *advice, const JwSituation *where, JwTab tab);
bool jw_lead_to_row(JwAdvice *advice, const JwSituation *where, const JwAsset *asset);
bool jw_lead_to_page(JwAdvice *advice, const JwSituation *where, const JwAsset *asset);
bool jw_lead_to_logic(JwAdvice *advice, const JwSituation *where, const JwAsset *asset);
bool jw_lead_to_room(JwAdvice *advice, const JwSituation *where, const JwProject *project,
                     const JwAsset *room);
bool jw_lead_to_tool(JwAdvice *advice, const JwSituation *where, const char *tool);

/* Asks for a click on a row of the sidebar. */
void jw_ask_to_pick(JwAdvice *advice, const JwSituation *where, const JwAsset *asset);

/* "Objects", "Tiles" and so on, as the sidebar has them. */
const char *jw_heading_of(JwAssetKind kind);

static inline JwSight jw_sight_of(const JwAsset *asset) {
  return (JwSight){asset->id, false, JW_NO_ID};
}

static inline JwSight jw_sight_in_logic(const JwProgress *progress, int node) {
  return (JwSight){progress->cast.assets[JW_CAST_PLAYER]->id, true, node};
}
