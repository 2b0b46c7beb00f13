/* Why a trigger did not happen, where that can be known. */
#include "editor/why/inquiry.h"
#include "runtime/core/overlaps.h"

enum { LONGEST_CHAIN = 6 };

static void tell_of_message(JwWhy *why, const char *message, gint64 since, uint32_t until) {
  uint32_t types = jw_why_game(why, until)->pack->type_count;
  JwChart *chart = jw_why_chart(why, why->spare.edition);
  bool may_be_sent = false;
  for (uint32_t type = 0; type < types; type++) {
    const JwLogicSheet *sheet = jw_chart_sheet(chart, type);
    for (int i = 0; sheet && i < jw_logic_sheet_size(sheet); i++) {
      const JwActor *actor = &sheet->actors[i];
      const JwNode *node = jw_logic_sheet_node(sheet, i);
      int field = actor->kind == JW_DEED_ACTION && node->type->category == JW_CATEGORY_MESSAGES
                      ? jw_type_find_field(node->type, "message")
                      : -1;
      bool is_wired = field >= 0 && jw_links_input(jw_logic_sheet_links(sheet), i, field);
      may_be_sent |= is_wired;
      if (field < 0 || is_wired || g_strcmp0(jw_node_get(node, "message"), message) != 0)
        continue;
      JwObserved senders = {0, sheet->owner};
      gint64 last = jw_why_last_run(why, senders, actor, until);
      jw_reason_at_node(last > since
                            ? jw_why_say(why, last,
                                         _("%s sent it on frame %d, but it did not come here."),
                                         _(actor->origin->label), (int)last)
                            : jw_why_say(why, -1, _("%s would send it, but did not run."),
                                         _(actor->origin->label)),
                        actor, 0);
      if (last <= since && why->chased->len < LONGEST_CHAIN &&
          !g_ptr_array_find(why->chased, actor, NULL))
        jw_why_miss(why, senders, sheet, i, since, until);
      return;
    }
  }
  if (!may_be_sent)
    jw_why_say(why, -1, _("No node sends the message “%s”. Check its spelling."), message);
}

/* Why an object with an Object Hit flow for the other is not told of it, or NULL. */
static const char *deafness(JwWhy *why, JwValue who, JwValue whom, uint32_t frame) {
  const char *name = jw_why_name(why, who, frame), *other_name = jw_why_name(why, whom, frame);
  const JwObject *object = jw_why_object(why, who, frame), *other = jw_why_object(why, whom, frame);
  if (!object || !other ||
      !jw_type_heeds(jw_object_type(why->spare.game, object), JW_EVENT_HIT,
                     jw_object_type(why->spare.game, other)))
    return NULL;
  if (!jw_object_is_active(object) || !jw_object_is_active(other))
    return jw_why_words(why, _("“%s” was not active"),
                        jw_object_is_active(object) ? other_name : name);
  if ((object->flags | other->flags) & JW_OBJECT_IS_GHOST)
    return jw_why_words(why, _("“%s” was a ghost, which touches nothing"),
                        object->flags & JW_OBJECT_IS_GHOST ? name : other_name);
  if (!jw_overlaps_notices(why->spare.game, object, other))
    return jw_why_words(why, _("“%s” is on no layer that “%s” checks"), other_name, name);
  return NULL;
}

/* The test that ended an Object Hit flow between the two before it had done anything, or -1. */
static int refusal_of_touch(const JwFrameTrace *trace, JwValue object, JwValue other) {
  int refusal = -1;
  gint64 flow = -1;
  for (int i = 0; i < (int)trace->deeds->len; i++) {
    const JwDeed *deed = jw_deed_at(trace, i);
    if (jw_actor_is(deed->actor, "object-hit") &&
        (deed->object == object || deed->object == other)) {
      const JwPortValue *met =
          jw_deed_value(trace, deed, true, jw_type_find_output(deed->actor->origin->type, "other"));
      if (met && (met->value == object || met->value == other))
        flow = deed->flow;
    }
    if (deed->flow != flow || deed->actor->kind != JW_DEED_ACTION)
      continue;
    JwCategory category = deed->actor->origin->type->category;
    if (refusal < 0 && jw_deed_refuses(trace, deed))
      refusal = i;
    else if (category != JW_CATEGORY_FLOW && category != JW_CATEGORY_REUSE)
      return -1;
  }
  return refusal;
}

bool jw_why_touch(JwWhy *why, JwValue object, JwValue other, uint32_t until, bool is_told) {
  gint64 frame =
      jw_why_last(why, (JwObserved){object}, (JwObservation){JW_SAW_TOUCH, .number = other}, until)
          .from;
  const JwFrameTrace *trace = frame < 0 ? NULL : jw_why_trace(why, MIN(MAX(frame, 1), until), 0);
  if (!trace)
    return false;
  int refusal = refusal_of_touch(trace, object, other);
  const char *cause = deafness(why, other, object, trace->frame);
  JwValue deaf = cause ? other : object;
  cause = cause ? cause : deafness(why, object, other, trace->frame);
  if (!is_told || (refusal < 0 && !cause))
    return refusal >= 0 || cause;
  const char *touch =
      jw_why_words(why, _("“%s” touched “%s”"), jw_why_name(why, object, trace->frame),
                   jw_why_name(why, other, trace->frame));
  if (refusal >= 0)
    jw_why_gate(why, trace, refusal, touch);
  else
    jw_reason_at_place(
        jw_why_say(why, trace->frame, _("%s on frame %u, but %s."), touch, trace->frame, cause),
        jw_why_placement(why, deaf, trace->frame), _("Show the Object"));
  return true;
}

static void tell_of_hit(JwWhy *why, JwValue self, const char *with, uint32_t until) {
  g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(JwValue));
  const JwGame *game = jw_why_game(why, until);
  JW_EACH_OBJECT (other, game)
    if (other->self != self && (!with || g_str_equal(jw_object_type(game, other)->name, with)))
      g_array_append_val(others, other->self);
  if (with && !others->len) {
    jw_why_say(why, -1, _("There is no “%s” here for it to touch."), with);
    return;
  }
  for (guint i = 0; self && i < others->len; i++)
    if (jw_why_touch(why, self, g_array_index(others, JwValue, i), until, true))
      return;
  jw_why_say(why, -1,
             _("It happens when two hitboxes begin to overlap. Turn on Hitboxes to see them."));
}

void jw_why_trigger(JwWhy *why, JwObserved subject, const JwLogicSheet *sheet, int index,
                    gint64 since, uint32_t until) {
  const JwActor *actor = &sheet->actors[index];
  const JwNode *node = jw_logic_sheet_node(sheet, index);
  const JwObject *object = jw_why_object(why, subject.object, until);
  bool is_idle =
      object && jw_object_is_in_world(why->spare.game, object) && !jw_object_is_active(object);
  const char *name = jw_why_node_words(why, actor);
  jw_reason_at_node(jw_why_say(why, -1,
                               since >= 0 ? _("The trigger %s had not happened since then.")
                               : jw_why_never_ran(why, subject, actor)
                                   ? _("The trigger %s has never happened.")
                                   : _("The trigger %s had not happened by then."),
                               name),
                    actor, subject.object);
  JwEvent event = node->type->event;
  if (!until)
    jw_why_say(why, -1, _("No frame has been played yet. Play the game, and then ask again."));
  else if (is_idle)
    jw_reason_at_place(jw_why_say(why, -1, _("“%s” is not active, so it takes no turns."),
                                  jw_why_name(why, subject.object, until)),
                       jw_why_placement(why, subject.object, until), _("Show the Object"));
  else if (event == JW_EVENT_COLLIDED && !jw_why_not_colliding(why, subject.object, until))
    jw_why_say(why, -1, _("Nothing solid stopped a move in that time."));
  else if (event == JW_EVENT_MESSAGE && jw_node_get(node, "message"))
    tell_of_message(why, jw_node_get(node, "message"), since, until);
  else if (event == JW_EVENT_HIT)
    tell_of_hit(why, subject.object, jw_node_get(node, "with"), until);
  else if (event == JW_EVENT_BUTTON)
    jw_why_say(why, -1, _("It waits for the button “%s”."),
               jw_node_get(node, "button") ? jw_node_get(node, "button") : "jump");
  else if (event != JW_EVENT_COLLIDED)
    jw_why_say(why, -1, _("%s: %s"), _(node->type->label), _(node->type->help));
}
