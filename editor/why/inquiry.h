/* What the files of editor/why share.
 *
 * An answer is written from the top on each try. Whatever takes time is remembered, and once the
 * time is up it finds nothing, and that try is thrown away. So the reasoning is plain code. */
#pragma once

#include <glib/gi18n.h>

#include "editor/inspect/tracer.h"
#include "editor/why/why.h"
#include "runtime/core/objects.h"

/* One object, or if that is 0 all that have the owner's logic, of which only deeds are seen. */
typedef struct {
  JwValue object;
  int owner;
} JwObserved;

struct JwWhy {
  const JwHistory *history;
  GHashTable *charts;  /* By project. */
  GPtrArray *surveys;  /* survey.c's. */
  GHashTable *traces;  /* By frame and object, for the question in hand. */
  GHashTable *presses; /* presses.c's. */
  JwReplay spare;

  gint64 deadline;
  bool has_worked, is_out_of_time;
  double progress;
  struct {
    bool is_set;
    JwObserved subject;
    gint64 until;
  } unfinished; /* The survey in which time ran out. It is finished before the next try. */

  JwQuestion question;
  JwWhyAnswer *answer;
  GPtrArray *texts;  /* They last as long as the try. */
  GPtrArray *chased; /* The actors that the chain has been through. */
};

/* why.c */

/* To be asked before each piece of work that will be remembered. */
bool jw_why_has_time(JwWhy *why);
JwChart *jw_why_chart(JwWhy *why, const JwEdition *edition);

/* The earliest frame that can be run again. */
uint32_t jw_why_first_frame(const JwWhy *why);

/* Both are good until the next call that looks at the play. The object may be NULL. */
const JwGame *jw_why_game(JwWhy *why, uint32_t frame);
const JwObject *jw_why_object(JwWhy *why, JwValue object, uint32_t frame);

/* Every deed, and that object's changes. NULL if the frame is -1 or forgotten, or time is up. */
const JwFrameTrace *jw_why_trace(JwWhy *why, gint64 frame, JwValue object);

/* The logic of that object on that frame, or NULL. */
const JwLogicSheet *jw_why_sheet(JwWhy *why, JwValue object, uint32_t frame);

/* answer.c: its texts last as long as the try. */

const char *jw_why_keep(JwWhy *why, char *text);
#define jw_why_words(why, ...) jw_why_keep(why, g_strdup_printf(__VA_ARGS__))
#define jw_why_title(why, ...) jw_set_text(&(why)->answer->title, jw_why_words(why, __VA_ARGS__))

JwWhyAnswer *jw_why_answer_new(void);
JwReason *jw_why_say(JwWhy *why, gint64 frame, const char *format, ...) G_GNUC_PRINTF(3, 4);
void jw_reason_at_node(JwReason *reason, const JwActor *actor, JwValue object);
void jw_reason_at_place(JwReason *reason, JwPlace place, const char *sight);
void jw_reason_follow(JwReason *reason, const char *label, JwQuestion question);

const char *jw_why_name(JwWhy *why, JwValue object, uint32_t frame);

/* "Set Variable “can_jump”", and "the behaviour “Platformer” of “player”". */
const char *jw_why_node_words(JwWhy *why, const JwActor *actor);
const char *jw_why_logic_words(JwWhy *why, const JwActor *actor, JwValue object, uint32_t frame);

/* Where it was placed, or its asset is JW_NO_ID. */
JwPlace jw_why_placement(JwWhy *why, JwValue object, uint32_t frame);

/* The maker's own node, or NULL. */
const JwNode *jw_actor_node(const JwProject *project, const JwActor *actor);

/* Even where they are of different editions. */
static inline bool jw_actors_match(const JwActor *a, const JwActor *b) {
  return a->venue == b->venue && a->origin->node == b->origin->node && a->kind == b->kind &&
         a->port == b->port;
}

static inline int jw_logic_sheet_size(const JwLogicSheet *sheet) {
  return (int)jw_logic_sheet_links(sheet)->graph->nodes->len;
}

/* survey.c */

typedef enum {
  JW_SAW_RUN,     /* `actor`. */
  JW_SAW_NEARLY,  /* `actor` ran, with a nearness of `number`. */
  JW_SAW_CHANGE,  /* `variable`. */
  JW_SAW_SETTING, /* The maker changed `variable`, after the frame. */
  JW_SAW_ALIVE,
  JW_SAW_COLLIDING, /* Collide with tiles was on. */
  JW_SAW_OUTSIDE,
  JW_SAW_PASSAGE, /* It crossed a solid face. */
  JW_SAW_SINKING, /* It came down into a painted cell. */
  JW_SAW_TOUCH,   /* It overlapped the object `number`. */
} JwSaw;

typedef struct {
  JwSaw saw;
  const JwActor *actor;
  const char *variable;
  gint64 number;
} JwObservation;

typedef struct {
  gint64 from, to;
} JwSpell;

void jw_survey_free(gpointer data);

/* The last unbroken run of frames, up to `until`, on which that was so. Both are -1 for none. */
JwSpell jw_why_last(JwWhy *why, JwObserved subject, JwObservation sighting, gint64 until);

static inline gint64 jw_why_last_run(JwWhy *why, JwObserved subject, const JwActor *actor,
                                     gint64 until) {
  return jw_why_last(why, subject, (JwObservation){JW_SAW_RUN, actor}, until).to;
}

/* "Never" must hold for the whole play, and not just up to the frame that is being explained. */
static inline bool jw_why_never_ran(JwWhy *why, JwObserved subject, const JwActor *actor) {
  return jw_why_last_run(why, subject, actor, jw_history_last(why->history)) < 0;
}

/* facts.c */

/* Something that a node read, by way of any number of sums and tests. */
typedef struct {
  const JwPortValue *value;
  int source, output; /* The deed that gave it, and its port, or -1. */
  bool is_button;
  bool held; /* It is on a side of an AND that was true. */
} JwFact;

enum { JW_MOST_FACTS = 12, JW_NEAREST = 15 };

typedef struct {
  JwFact all[JW_MOST_FACTS];
  int count, visits;
  const JwPortValue *left_out;
} JwFactList;

JwFactList jw_fact_list_of(const JwFrameTrace *trace, int deed);

/* How near a test came to passing, up to JW_NEAREST. A button that is down counts for most. */
enum { JW_NEARNESS_OF_BUTTON = 8 };
int jw_facts_nearness(const JwFactList *facts);

/* "can_jump", and "can_jump was 0". */
const char *jw_fact_name(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact);
const char *jw_fact_words(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact);
JwQuestion jw_fact_question(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact);
void jw_reason_follow_facts(JwWhy *why, JwReason *reason, const JwFrameTrace *trace, int deed);
void jw_reason_follow_facts_but(JwWhy *why, JwReason *reason, const JwFrameTrace *trace, int index,
                                int field);

/* formulas.c: a bit for each field of a Formula that is only on the true sides of a false `and`. */
guint32 jw_formula_fields_that_held(const JwFrameTrace *trace, const JwDeed *deed);

/* deeds.c */
void jw_why_deed(JwWhy *why);

/* values.c */
void jw_why_value(JwWhy *why);

/* Goes on from a variable that failed a test, to the node that should have changed it. */
void jw_why_chase_variable(JwWhy *why, JwQuestion variable, JwValue value, JwValue reader);

/* gates.c: says why that deed turned its flow away, and goes on to the root. `pressed` names a
 * button that led there, or is NULL. */
void jw_why_gate(JwWhy *why, const JwFrameTrace *trace, int index, const char *pressed);

/* Whether the deed had a choice of ways, and took the one that means no. */
bool jw_deed_refuses(const JwFrameTrace *trace, const JwDeed *deed);

/* misses.c */
void jw_why_node(JwWhy *why);

/* Says why one of a sheet's nodes did not run after the frame `since` and up to `until`. */
void jw_why_miss(JwWhy *why, JwObserved subject, const JwLogicSheet *sheet, int node, gint64 since,
                 uint32_t until);

/* The deed nearest before that node in its flow, or -1. */
int jw_nearest_deed(const JwFrameTrace *trace, JwValue object, const JwLogicSheet *sheet, int node);

/* triggers.c */
void jw_why_trigger(JwWhy *why, JwObserved subject, const JwLogicSheet *sheet, int index,
                    gint64 since, uint32_t until);

/* With `is_told` it says why. It gives whether touching the other did nothing. */
bool jw_why_touch(JwWhy *why, JwValue object, JwValue other, uint32_t until, bool is_told);

/* presses.c: the last of an action's latest presses that did nothing, or -1. */
gint64 jw_why_idle_press(JwWhy *why, JwValue object, int action, uint32_t until);
const char *jw_why_action_words(JwWhy *why, int action, uint32_t frame);
void jw_why_press(JwWhy *why);

/* moves.c */
void jw_why_fall(JwWhy *why);
void jw_why_passage(JwWhy *why);

/* If Collide with tiles was off on that frame, says so and why. */
bool jw_why_not_colliding(JwWhy *why, JwValue object, uint32_t frame);

bool jw_move_crosses_face(const JwGame *game, const JwObject *object, JwBox before);

/* The painted cell that it came down into. */
typedef struct {
  int tile, column, row; /* `tile` is the pack's, or -1 for none. */
  bool is_on_solid_layer;
} JwSinking;
JwSinking jw_move_sinking(const JwGame *game, const JwObject *object, JwBox before);

/* offers.c */
void jw_why_offer(JwWhy *why);
