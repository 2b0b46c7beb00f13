/* Finds presses that did nothing, by playing a few frames both with the press and without. So it
 * needs no idea of what a button is for, and sees through variables and messages. */
#include "editor/project/scope.h"
#include "editor/project/translate.h"
#include "editor/why/inquiry.h"
#include "runtime/core/hash.h"
#include "runtime/core/input/actions.h"
#include "runtime/core/input/input.h"

enum { FRAMES_TRIED = 12, PRESSES_TRIED = 8 };

typedef struct {
  JwFrameTrace *trace; /* Of the first frame. */
  guint64 outcome;     /* A hash of what a player could notice. */
} Trial;

static bool is_noticeable(const JwActor *actor) {
  JwCategory category = actor->origin->type->category;
  return actor->kind == JW_DEED_ACTION && category != JW_CATEGORY_FLOW &&
         category != JW_CATEGORY_TIME && category != JW_CATEGORY_VARIABLES &&
         category != JW_CATEGORY_MESSAGES && category != JW_CATEGORY_REUSE;
}

/* The input is as on the frame before, but for the first `held` frames, which have the press. */
static Trial try_frames(JwWhy *why, uint32_t frame, uint32_t held) {
  JwSample before = frame - 1 > jw_history_first(why->history)
                        ? *jw_history_input(why->history, frame - 1)
                        : (JwSample){0};
  jw_why_game(why, frame - 1);
  jw_replay_stray(&why->spare);
  JwGame *game = why->spare.game;
  g_autoptr(JwTracer) tracer = jw_tracer_new(jw_why_chart(why, why->spare.edition), (JwTracing){0});
  game->listener.observer = jw_tracer_observer(tracer);
  Trial trial = {0};
  for (uint32_t i = 0; i < FRAMES_TRIED && (!i || !game->state.has_quit); i++) {
    jw_game_step_sample(game, i < held ? jw_history_input(why->history, frame) : &before);
    JW_EACH (const JwDeed, deed, jw_tracer_trace(tracer)->deeds)
      if (is_noticeable(deed->actor))
        trial.outcome = jw_hash_mix(trial.outcome, (guint64)deed->actor->origin->node);
    if (!i)
      trial.trace = jw_tracer_take_trace(tracer);
    JW_EACH_OBJECT (object, game) {
      trial.outcome = jw_hash_mix(trial.outcome, (guint64)object->slots[JW_SLOT_X]);
      trial.outcome = jw_hash_mix(trial.outcome, (guint64)object->slots[JW_SLOT_Y]);
    }
    const JwObject *owner = jw_game_owner(game);
    for (uint32_t slot = 0; slot < jw_pack_slot_count(jw_object_type(game, owner)); slot++)
      trial.outcome = jw_hash_mix(trial.outcome, (guint64)owner->slots[slot]);
  }
  game->listener.observer = NULL;
  return trial;
}

static int twin_of(const JwFrameTrace *trace, const JwDeed *deed) {
  for (int i = 0; i < (int)trace->deeds->len; i++)
    if (jw_deed_at(trace, i)->actor == deed->actor && jw_deed_at(trace, i)->object == deed->object)
      return i;
  return -1;
}

static bool read_alike(const JwFrameTrace *a, int in_a, const JwFrameTrace *b, int in_b) {
  JwFactList first = jw_fact_list_of(a, in_a), second = jw_fact_list_of(b, in_b);
  for (int i = 0; i < MIN(first.count, second.count); i++)
    if (first.all[i].value->value != second.all[i].value->value)
      return false;
  return true;
}

/* A test that only the press brought the flow to, or else one that felt it and still refused. */
static int find_refusal(const JwFrameTrace *with, const JwFrameTrace *without, JwValue object) {
  int felt = -1;
  for (int i = 0; i < (int)with->deeds->len; i++) {
    const JwDeed *deed = jw_deed_at(with, i);
    if (deed->object != object || !jw_deed_refuses(with, deed))
      continue;
    int twin = twin_of(without, deed);
    if (twin < 0)
      return i;
    if (felt < 0 && jw_deed_at(without, twin)->exit == deed->exit &&
        !read_alike(with, i, without, twin))
      felt = i;
  }
  return felt;
}

/* A test that kept the flow from the node which would have read the button. */
static int find_unread(const JwFrameTrace *trace, JwValue object, const JwLogicSheet *sheet,
                       const char *action) {
  const JwLinks *links = jw_logic_sheet_links(sheet);
  JW_EACH (const JwLink, link, links->all) {
    const JwNode *node = jw_logic_sheet_node(sheet, link->from);
    const JwActor *actor = &sheet->actors[link->from];
    const char *read = jw_actor_is(actor, "controller-input")
                           ? node->type->outputs[link->output].name
                       : !jw_actor_is(actor, "action-input") ? ""
                       : jw_node_get(node, "action")         ? jw_node_get(node, "action")
                                                             : "jump";
    int reader = link->to;
    while (!sheet->actors[reader].is_flow &&
           links->first_out[reader] < links->first_out[reader + 1])
      reader = jw_links_at(links, links->first_out[reader])->to;
    bool is_read =
        !g_ascii_strcasecmp(read, action) || !g_ascii_strcasecmp(read, JW_ANY_ACTION_NAME);
    int deed = is_read ? jw_nearest_deed(trace, object, sheet, reader) : -1;
    if (deed >= 0 && jw_deed_at(trace, deed)->actor != &sheet->actors[reader] &&
        jw_deed_refuses(trace, jw_deed_at(trace, deed)))
      return deed;
  }
  return -1;
}

static uint32_t frames_held(const JwHistory *history, int action, uint32_t frame) {
  JW_EACH (const JwInputRun, run, jw_history_inputs(history))
    if (run->first > frame && !(run->actions >> action & 1))
      return run->first - frame;
  return FRAMES_TRIED;
}

/* The deed of that frame which is to blame if the press did nothing, or else -1. */
static int blame_for(JwWhy *why, JwValue object, int action, uint32_t frame) {
  g_autofree char *key = g_strdup_printf("%u %d %" G_GINT64_FORMAT, frame, action, (gint64)object);
  const int *known = g_hash_table_lookup(why->presses, key);
  if (known)
    return *known;
  if (frame <= jw_history_first(why->history) || !jw_why_has_time(why))
    return -1;
  const JwLogicSheet *sheet = jw_why_sheet(why, object, frame - 1);
  g_autofree char *name = g_strdup(jw_action_name(why->spare.game, action).bytes);
  Trial with = try_frames(why, frame, frames_held(why->history, action, frame));
  Trial without = try_frames(why, frame, 0);
  int blame = -1;
  if (sheet && with.outcome == without.outcome) {
    blame = find_refusal(with.trace, without.trace, object);
    blame = blame >= 0 ? blame : find_unread(with.trace, object, sheet, name);
  }
  jw_frame_trace_free(with.trace);
  jw_frame_trace_free(without.trace);
  g_hash_table_insert(why->presses, g_steal_pointer(&key), g_memdup2(&blame, sizeof blame));
  return blame;
}

gint64 jw_why_idle_press(JwWhy *why, JwValue object, int action, uint32_t until) {
  const GArray *runs = jw_history_inputs(why->history);
  for (int i = (int)runs->len - 1, tried = 0; i >= 0 && tried < PRESSES_TRIED; i--) {
    const JwInputRun *run = &g_array_index(runs, JwInputRun, i);
    if (run->first > until || !((run->actions & ~(i ? run[-1].actions : 0)) >> action & 1))
      continue;
    if (blame_for(why, object, action, run->first) >= 0)
      return run->first;
    tried++;
  }
  return -1;
}

const char *jw_why_action_words(JwWhy *why, int action, uint32_t frame) {
  char *name = g_strdup(
      jw_name_words(JW_NAMES_ACTION, jw_action_name(jw_why_game(why, frame), action).bytes));
  name[0] = g_ascii_toupper(name[0]);
  return jw_why_keep(why, name);
}

void jw_why_press(JwWhy *why) {
  const JwQuestion *asked = &why->question;
  const char *name = jw_why_action_words(why, asked->action, asked->frame);
  jw_why_title(why, _("Why did %s do nothing?"), name);
  int blame = blame_for(why, asked->object, asked->action, asked->frame);
  const JwFrameTrace *trace = blame < 0 ? NULL : jw_why_trace(why, asked->frame, 0);
  if (trace && blame < (int)trace->deeds->len)
    jw_why_gate(why, trace, blame, jw_why_words(why, _("%s was pressed"), name));
}
