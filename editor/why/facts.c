/* Looks through sums and tests to what a node really read, and puts that into words. */
#include "editor/project/translate.h"
#include "editor/why/inquiry.h"
#include "runtime/core/texts.h"

/* Wires that part and meet again could otherwise be walked without end. */
enum { MOST_VISITS = 200 };

/* Whether all that it gives comes from its inputs. */
static bool only_reckons(const JwActor *actor) {
  JwCategory category = actor->origin->type->category;
  if (actor->is_flow || jw_actor_is(actor, "random"))
    return false;
  return actor->kind != JW_DEED_VALUE || category == JW_CATEGORY_NUMBERS ||
         category == JW_CATEGORY_TESTS || category == JW_CATEGORY_ANGLES ||
         category == JW_CATEGORY_TEXT || category == JW_CATEGORY_LISTS ||
         category == JW_CATEGORY_REUSE || jw_actor_is(actor, "to-frames");
}

static guint32 fields_that_held(const JwFrameTrace *trace, const JwDeed *deed) {
  if (jw_actor_is(deed->actor, "formula"))
    return jw_formula_fields_that_held(trace, deed);
  if (!jw_actor_is(deed->actor, "and"))
    return 0;
  const JwPortValue *a = jw_deed_value(trace, deed, false, 0);
  const JwPortValue *b = jw_deed_value(trace, deed, false, 1);
  return !a || !b || !a->value == !b->value ? 0 : a->value ? 1 : 2;
}

/* Which of its source's outputs a value came from. */
static int output_of(const JwFrameTrace *trace, const JwDeed *source, const JwPortValue *value) {
  for (guint i = 0; i < source->value_count; i++) {
    const JwTap *tap = jw_deed_value_at(trace, source, i)->tap;
    if (tap->is_output && tap->operand == value->tap->operand)
      return tap->port;
  }
  return -1;
}

static void gather(const JwFrameTrace *trace, const JwDeed *deed, bool held, JwFactList *facts) {
  guint32 holding = fields_that_held(trace, deed);
  bool passes_out = deed->actor->kind == JW_DEED_OUT_OF;
  for (guint i = 0; i < deed->value_count && facts->visits++ < MOST_VISITS; i++) {
    const JwPortValue *value = jw_deed_value_at(trace, deed, i);
    if (!value->is_known || value->tap->is_output != passes_out ||
        (!value->holder && !value->tap->from) || value == facts->left_out)
      continue;
    /* Set Variable does not read what it replaces. */
    if (jw_actor_is(deed->actor, "set-variable") &&
        deed->actor->origin->type->fields[value->tap->port].kind == JW_FIELD_VARIABLE)
      continue;
    JwFact fact = {value, value->holder ? -1 : jw_frame_trace_source(trace, value), -1,
                   .held = held || (holding >> value->tap->port & 1)};
    const JwDeed *source = fact.source < 0 ? NULL : jw_deed_at(trace, fact.source);
    if (source && only_reckons(source->actor)) {
      gather(trace, source, fact.held, facts);
    } else if (facts->count < JW_MOST_FACTS) {
      fact.output = source ? output_of(trace, source, value) : -1;
      fact.is_button = fact.output >= 0 && (jw_actor_is(source->actor, "controller-input") ||
                                            jw_actor_is(source->actor, "action-input") ||
                                            jw_actor_is(source->actor, "key-input"));
      facts->all[facts->count++] = fact;
    }
  }
}

JwFactList jw_fact_list_of(const JwFrameTrace *trace, int deed) {
  JwFactList facts = {0};
  gather(trace, jw_deed_at(trace, deed), false, &facts);
  return facts;
}

int jw_facts_nearness(const JwFactList *facts) {
  int held = 0, button = 0;
  for (const JwFact *fact = facts->all; fact < facts->all + facts->count; fact++) {
    held += fact->held;
    if (fact->is_button && fact->value->value)
      button = JW_NEARNESS_OF_BUTTON;
  }
  return button + MIN(held, JW_NEAREST - JW_NEARNESS_OF_BUTTON);
}

/* The name of a slot, in the edition that played the frame. */
static const char *variable_of(JwWhy *why, const JwFrameTrace *trace, const JwPortValue *value) {
  const JwObject *holder = jw_why_object(why, value->holder, trace->frame ? trace->frame - 1 : 0);
  if (!holder)
    holder = jw_why_object(why, value->holder, trace->frame);
  const JwPackType *type = holder ? jw_object_type(why->spare.game, holder) : NULL;
  return type && value->slot < (int)jw_pack_slot_count(type)
             ? g_intern_string(jw_slot_key(type, value->slot))
             : g_intern_string(_("a variable"));
}

static const JwNode *source_node(const JwFrameTrace *trace, const JwFact *fact) {
  return jw_actor_node(jw_chart_project(trace->chart), jw_deed_at(trace, fact->source)->actor);
}

const char *jw_fact_name(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  if (fact->value->holder)
    return jw_variable_words(variable_of(why, trace, fact->value));
  if (fact->output < 0)
    return _(fact->value->tap->from->origin->label);
  const JwActor *actor = jw_deed_at(trace, fact->source)->actor;
  const JwNode *node = source_node(trace, fact);
  if (jw_actor_is(actor, "action-input"))
    return jw_node_get(node, "action") ? jw_name_words(JW_NAMES_ACTION, jw_node_get(node, "action"))
                                       : _("Jump");
  if (jw_actor_is(actor, "key-input"))
    return jw_node_get(node, "key") ? jw_name_words(JW_NAMES_KEY, jw_node_get(node, "key"))
                                    : _("a key");
  if (jw_actor_is(actor, "get-variable-of") && jw_node_get(node, "variable"))
    return jw_node_get(node, "variable");
  return _(actor->origin->type->outputs[fact->output].label);
}

static const char *button_words(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  const char *name = jw_fact_name(why, trace, fact);
  const char *mode = jw_node_choice(source_node(trace, fact), "mode")->name;
  bool is_so = fact->value->value;
  if (g_str_equal(mode, "just-pressed"))
    return jw_why_words(why, is_so ? _("%s was pressed") : _("%s was not pressed"), name);
  if (g_str_equal(mode, "just-released"))
    return jw_why_words(why, is_so ? _("%s was let go") : _("%s was not let go"), name);
  return jw_why_words(
      why, is_so == g_str_equal(mode, "pressed") ? _("%s was held") : _("%s was not held"), name);
}

/* A trigger's 0 means more beside what it did give, as with Up 0, Down 1. */
static const char *others_given(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  const JwDeed *source = jw_deed_at(trace, fact->source);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < source->value_count; i++) {
    const JwPortValue *other = jw_deed_value_at(trace, source, i);
    if (source->actor->kind != JW_DEED_TRIGGER || fact->value->value || !other->tap->is_output ||
        other->tap->type != JW_VALUE_NUMBER || other->tap->is_sides || !other->value)
      continue;
    const JwOutput *output = &source->actor->origin->type->outputs[other->tap->port];
    if (!output->is_rare)
      g_string_append_printf(text, ", %s %s", _(output->label),
                             jw_why_keep(why, jw_number_words(other->value)));
  }
  return jw_why_keep(why, g_string_free(text, FALSE));
}

const char *jw_fact_words(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  const char *name = jw_fact_name(why, trace, fact);
  const char *value = jw_why_keep(why, jw_port_value_words(fact->value));
  if (fact->is_button)
    return button_words(why, trace, fact);
  if (fact->value->holder)
    return jw_why_words(why, _("%s was %s"), name, value);
  if (fact->output < 0)
    return jw_why_words(why, _("%s gave %s"), name, value);
  return jw_why_words(why, _("%s gave %s %s%s"),
                      _(jw_deed_at(trace, fact->source)->actor->origin->label), name, value,
                      others_given(why, trace, fact));
}

/* The object that a node such as Get Variable Of looked at, or 0. */
static JwValue object_read(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  const JwDeed *deed = jw_deed_at(trace, fact->source);
  const JwNodeType *type = deed->actor->origin->type;
  const JwPortValue *object = jw_deed_value(trace, deed, false, jw_type_find_field(type, "object"));
  if (object && object->tap->from)
    return object->value;
  const char *owner = jw_node_get(source_node(trace, fact), "owner");
  const JwGame *game = jw_why_game(why, trace->frame);
  const JwPortValue *place =
      jw_deed_value(trace, deed, false, jw_type_find_field(type, "location"));
  const JwObject *reader = jw_state_object(&game->state, deed->object), *first = NULL;
  int64_t here = reader ? jw_object_whereabouts(game, reader) : game->state.location;
  for (int64_t i = 0; owner && i < game->state.object_count; i++) {
    const JwObject *found = game->state.objects[i];
    if (!found->self || !g_str_equal(jw_object_type(game, found)->name, owner))
      continue;
    bool is_room = found->type >= game->pack->object_type_count && found->location != JW_NOWHERE;
    if (is_room && place && place->value
            ? g_str_equal(game->pack->locations[found->location].name, place->text)
            : found->location == here)
      return found->self;
    if (!first || (is_room && found->location < first->location))
      first = found;
  }
  return first ? first->self : 0;
}

JwQuestion jw_fact_question(JwWhy *why, const JwFrameTrace *trace, const JwFact *fact) {
  const JwPortValue *value = fact->value;
  JwQuestion question = {JW_ASK_VALUE, value->holder, trace->frame, (int)value->deed + 1};
  if (value->holder) {
    question.variable = variable_of(why, trace, value);
    return question;
  }
  const JwActor *from = value->tap->from;
  if (fact->source < 0)
    return (JwQuestion){JW_ASK_NODE,
                        jw_deed_at(trace, (int)value->deed)->object,
                        trace->frame,
                        .asset = from->origin->asset,
                        .node = from->origin->node,
                        .venue = from->venue};
  if (jw_actor_is(from, "object-position"))
    question.variable = g_intern_string(fact->output ? JW_Y_KEY : JW_X_KEY);
  else if (jw_actor_is(from, "get-variable-of"))
    question.variable = g_intern_string(jw_node_get(source_node(trace, fact), "variable"));
  question.object = question.variable ? object_read(why, trace, fact) : 0;
  return question.object ? question : (JwQuestion){JW_ASK_DEED, 0, trace->frame, fact->source + 1};
}

void jw_reason_follow_facts_but(JwWhy *why, JwReason *reason, const JwFrameTrace *trace, int index,
                                int field) {
  const JwDeed *deed = jw_deed_at(trace, index);
  JwFactList facts = {.left_out = jw_deed_value(trace, deed, false, field)};
  gather(trace, deed, false, &facts);
  for (const JwFact *fact = facts.all; fact < facts.all + facts.count; fact++)
    jw_reason_follow(reason, jw_fact_words(why, trace, fact), jw_fact_question(why, trace, fact));
}

void jw_reason_follow_facts(JwWhy *why, JwReason *reason, const JwFrameTrace *trace, int deed) {
  jw_reason_follow_facts_but(why, reason, trace, deed, -1);
}
