/* One running of a node: what it read, and how the flow came to it. */
#include "editor/why/inquiry.h"

enum { MOST_STEPS_BACK = 8 };

static bool had_a_choice(const JwDeed *deed) {
  const JwNodeType *type = deed->actor->origin->type;
  return deed->actor->kind == JW_DEED_ACTION && deed->exit >= 0 && !type->nests &&
         jw_type_output_count(type) > 1 && type->outputs[1].is_flow;
}

/* The tests that let it through, its trigger, and whatever set that off. */
static void tell_of_flow(JwWhy *why, const JwFrameTrace *trace, const JwDeed *deed) {
  for (int told = 0; deed->before >= 0 && told < MOST_STEPS_BACK;) {
    bool sets_off = deed->actor->kind == JW_DEED_TRIGGER;
    int index = deed->before;
    deed = jw_deed_at(trace, index);
    const JwActor *actor = deed->actor;
    const char *node = jw_why_node_words(why, actor);
    JwReason *reason = NULL;
    if (sets_off)
      reason = jw_why_say(why, -1, _("That was set off by %s, in %s."), node,
                          jw_why_logic_words(why, actor, deed->object, trace->frame));
    else if (actor->kind == JW_DEED_TRIGGER)
      reason = jw_why_say(why, -1, _("The flow began at %s."), node);
    else if (had_a_choice(deed))
      reason = jw_why_say(why, -1, _("%s sent the flow on by %s."), node,
                          _(actor->origin->type->outputs[deed->exit].label));
    else if (deed->before < 0)
      reason = jw_why_say(why, -1, _("The flow had been waiting at %s."), node);
    else
      continue;
    jw_reason_at_node(reason, actor, deed->object);
    jw_reason_follow_facts(why, reason, trace, index);
    told++;
  }
}

void jw_why_deed(JwWhy *why) {
  const JwFrameTrace *trace = jw_why_trace(why, why->question.frame, 0);
  int index = why->question.deeds - 1;
  if (!trace || index < 0 || index >= (int)trace->deeds->len)
    return;
  const JwDeed *deed = jw_deed_at(trace, index);
  const JwActor *actor = deed->actor;
  const char *logic = jw_why_logic_words(why, actor, deed->object, trace->frame);
  const char *node = jw_why_node_words(why, actor);
  jw_why_title(why, _("%s on frame %u"), node, trace->frame);
  JwReason *reason = jw_why_say(why, trace->frame,
                                actor->is_flow ? _("%s ran, in %s.")
                                : actor->origin->type->category == JW_CATEGORY_INPUT
                                    ? _("%s read the controls, in %s.")
                                    : _("%s was worked out, in %s."),
                                node, logic);
  jw_reason_at_node(reason, actor, deed->object);
  jw_reason_follow_facts(why, reason, trace, index);
  if (actor->is_flow)
    tell_of_flow(why, trace, deed);
}
