/* Why one running of a node turned its flow away. */
#include "editor/why/inquiry.h"

/* A chain goes through at most this many nodes that did not run. */
enum { LONGEST_CHAIN = 4 };

bool jw_deed_refuses(const JwFrameTrace *trace, const JwDeed *deed) {
  const JwActor *actor = deed->actor;
  if (actor->kind != JW_DEED_ACTION || deed->exit < 0 || actor->origin->type->nests ||
      jw_type_output_count(actor->origin->type) < 2 || !actor->origin->type->outputs[1].is_flow)
    return false;
  const JwAsset *asset = jw_project_asset(jw_chart_project(trace->chart), actor->origin->asset);
  const JwOutput *outputs = actor->origin->type->outputs;
  bool goes_on = false, could_go_on = false;
  JW_EACH (const JwWire, wire, asset->logic->wires) {
    int output = wire->from.node == actor->origin->node
                     ? jw_type_find_output(actor->origin->type, wire->from.port)
                     : -1;
    if (output >= 0 && outputs[output].is_flow)
      *(output == deed->exit ? &goes_on : &could_go_on) = true;
  }
  return could_go_on && (!goes_on || (deed->exit == 1 && !jw_actor_is(actor, "switch")));
}

static const char *list_facts(JwWhy *why, const JwFrameTrace *trace, const JwFactList *facts) {
  const char *list = NULL;
  for (const JwFact *fact = facts->all; fact < facts->all + facts->count; fact++) {
    const char *words = fact->held ? NULL : jw_fact_words(why, trace, fact);
    if (words && !(list && strstr(list, words)))
      list = list ? jw_why_words(why, _("%s and %s"), list, words) : words;
  }
  return list;
}

/* "Up to be 1", where the test is of one thing against what is typed. Otherwise NULL. If that
 * thing was worked out on the way, `result` is set to what it came to. */
static const char *wish_of(JwWhy *why, const JwFrameTrace *trace, const JwDeed *deed,
                           const JwFactList *facts, const char **result) {
  /* In the order of the node's tests. */
  static const char *const WISHES[] = {N_("%s to be %s"),       N_("%s not to be %s"),
                                       N_("%s to be below %s"), N_("%s to be %s or less"),
                                       N_("%s to be above %s"), N_("%s to be %s or more")};
  static const int OPPOSITES[] = {1, 0, 5, 4, 3, 2};
  const JwNodeType *type = deed->actor->origin->type;
  if (jw_type_find_field(type, "test") < 0 || facts->count != 1 || facts->all[0].is_button)
    return NULL;
  const JwPortValue *a = jw_deed_value(trace, deed, false, jw_type_find_field(type, "a"));
  const JwPortValue *b = jw_deed_value(trace, deed, false, jw_type_find_field(type, "b"));
  if (!a || !b || b->tap->from)
    return NULL;
  const JwNode *node = jw_actor_node(jw_chart_project(trace->chart), deed->actor);
  int test =
      (int)(jw_node_choice(node, "test") - type->fields[jw_type_find_field(type, "test")].choices);
  const char *name = jw_fact_name(why, trace, &facts->all[0]);
  if (a != facts->all[0].value && a->tap->from) {
    name = jw_why_words(why, _("the result of %s"), _(a->tap->from->origin->label));
    *result = jw_why_keep(why, jw_port_value_words(a));
  }
  bool passed = jw_actor_is(deed->actor, "if") && deed->exit == 0;
  /* What the maker typed is never rounded. */
  const char *wanted = jw_why_keep(why, jw_port_value_words(b));
  return jw_why_words(why, _(WISHES[passed ? OPPOSITES[test] : test]), name,
                      g_str_has_prefix(wanted, JW_ABOUT) ? jw_number_format(b->value).text
                                                         : wanted);
}

/* NULL for a node that only tests. */
static const char *own_reason(JwWhy *why, const JwFrameTrace *trace, const JwDeed *deed) {
  const JwActor *actor = deed->actor;
  const char *node = _(actor->origin->label);
  if (deed->exit == JW_EXIT_WAITS)
    return jw_why_words(why,
                        deed->goes_on ? _("the flow was still waiting at %s")
                                      : _("the flow began a wait at %s that had not ended"),
                        node);
  if (jw_actor_is(actor, "once"))
    return deed->exit ? _("Once had already had its first time")
                      : _("Once was having its first time");
  if (jw_actor_is(actor, "cooldown"))
    return deed->exit ? _("Cooldown was not ready yet") : _("Cooldown was ready");
  if (actor->origin->type->nests && jw_type_find_output(actor->origin->type, "each") >= 0)
    return jw_why_words(
        why, deed->exit == 0 ? _("%s had not finished its turns") : _("%s had no turns to take"),
        node);
  if (actor->origin->type->nests || deed->exit < 0)
    return jw_why_words(why, _("the flow got no further than %s"), node);
  return NULL;
}

/* A test of a setting leads to that setting. */
static void chase_setting(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  const JwDeed *source = jw_deed_at(trace, fact->source);
  const JwNodeType *type = source->actor->origin->type;
  const JwPortValue *of = jw_deed_value(trace, source, false, jw_type_find_field(type, "object"));
  JwValue object = of && of->tap->from ? of->value : source->object;
  const char *output = type->outputs[fact->output].name;
  if (jw_actor_is(source->actor, "ground") || g_str_equal(output, "collides"))
    jw_why_not_colliding(why, object, trace->frame);
  else if (jw_actor_is(source->actor, "get-flags") && g_str_equal(output, "player"))
    jw_reason_at_place(jw_why_say(why, -1,
                                  _("“%s” is not a player. Select it in the room, and turn on "
                                    "Player."),
                                  jw_why_name(why, object, trace->frame)),
                       jw_why_placement(why, object, trace->frame), _("Show the Setting"));
}

static void chase(JwWhy *why, const JwFrameTrace *trace, const JwDeed *deed,
                  const JwFactList *facts) {
  const JwFact *failed = NULL;
  for (const JwFact *fact = facts->all; fact < facts->all + facts->count; fact++) {
    if (!fact->held && fact->is_button)
      return;
    if (!fact->held && !failed)
      failed = fact;
  }
  if (!failed || why->chased->len >= LONGEST_CHAIN)
    return;
  JwQuestion next = jw_fact_question(why, trace, failed);
  if (next.ask == JW_ASK_VALUE)
    jw_why_chase_variable(why, next, failed->value->value, deed->object);
  else if (failed->output >= 0 && !failed->value->value)
    chase_setting(why, trace, failed);
}

void jw_why_gate(JwWhy *why, const JwFrameTrace *trace, int index, const char *pressed) {
  const JwDeed *deed = jw_deed_at(trace, index);
  const char *node = _(deed->actor->origin->label);
  uint32_t frame = trace->frame;
  JwFactList facts = jw_fact_list_of(trace, index);
  for (JwFact *fact = facts.all; fact < facts.all + facts.count; fact++)
    if (fact->is_button && fact->held)
      pressed = jw_fact_words(why, trace, fact);
  const char *failed = list_facts(why, trace, &facts), *own = own_reason(why, trace, deed);
  const char *result = NULL, *wish = wish_of(why, trace, deed, &facts, &result);
  const char *cause = own && failed ? jw_why_words(why, _("%s, as %s"), own, failed)
                      : own         ? own
                                    : failed;
  const char *way = deed->exit < 0 ? "" : _(deed->actor->origin->type->outputs[deed->exit].label);
  JwReason *reason = NULL;
  if (pressed && cause)
    reason = jw_why_say(why, frame, _("%s on frame %u, but %s."), pressed, frame, cause);
  else if (own)
    reason = jw_why_say(why, frame, _("On frame %u %s."), frame, cause);
  else if (wish && result)
    reason = jw_why_say(why, frame, _("The %s before it wants %s. On frame %u that was %s, as %s."),
                        node, wish, frame, result, failed);
  else if (wish)
    reason = jw_why_say(why, frame, _("The %s before it wants %s, and on frame %u %s."), node, wish,
                        frame, failed);
  else if (failed)
    reason = jw_why_say(why, frame, _("On frame %u %s sent the flow by %s, as %s."), frame, node,
                        way, failed);
  else
    reason = jw_why_say(why, frame,
                        _("On frame %u %s sent the flow by %s. Nothing that changes is wired to "
                          "it."),
                        frame, node, way);
  jw_reason_at_node(reason, deed->actor, deed->object);
  jw_reason_follow_facts(why, reason, trace, index);
  if (!own || jw_actor_is(deed->actor, "wait-until") || deed->actor->origin->type->nests)
    chase(why, trace, deed, &facts);
}
