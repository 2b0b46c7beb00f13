/* The questions that a play suggests about one object. */
#include "editor/why/inquiry.h"
#include "runtime/core/input/actions.h"

enum { MOST_TOUCHES = 3, TOUCHES_TRIED = 16, MOST_NODES = 6 };

static void offer_moves(JwWhy *why, JwReason *list) {
  JwQuestion asked = why->question;
  JwObserved subject = {asked.object};
  gint64 left = jw_why_last(why, subject, (JwObservation){JW_SAW_OUTSIDE}, asked.frame).from;
  const JwObject *object = left < 0 ? NULL : jw_why_object(why, asked.object, (uint32_t)left);
  if (object) {
    const JwGrid *grid = &jw_game_room_at(why->spare.game, object->location)->grid;
    bool fell =
        jw_object_hitbox(object).y >= jw_number_from_whole((int64_t)grid->rows * grid->tile_size);
    asked.ask = JW_ASK_FALL;
    jw_reason_follow(list,
                     fell ? _("Why did it fall out of the room?") : _("Why did it leave the room?"),
                     asked);
  }
  asked.ask = JW_ASK_PASSAGE;
  if (jw_why_last(why, subject, (JwObservation){JW_SAW_PASSAGE}, asked.frame).to >= 0)
    jw_reason_follow(list, _("Why did it pass through a tile?"), asked);
}

static void offer_presses(JwWhy *why, JwReason *list) {
  const JwQuestion *asked = &why->question;
  int count = jw_action_count(jw_why_game(why, asked->frame));
  for (int action = 0; action < count; action++) {
    gint64 frame = jw_why_idle_press(why, asked->object, action, asked->frame);
    if (frame >= 0)
      jw_reason_follow(
          list,
          jw_why_words(why, _("Why did %s do nothing?"),
                       jw_why_action_words(why, action, asked->frame)),
          (JwQuestion){JW_ASK_PRESS, asked->object, (uint32_t)frame, .action = action});
  }
}

static void offer_touches(JwWhy *why, JwReason *list) {
  JwQuestion asked = why->question;
  g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(JwValue));
  const JwGame *game = jw_why_game(why, asked.frame);
  JW_EACH_OBJECT (other, game)
    g_array_append_val(others, other->self);
  asked.ask = JW_ASK_TOUCH;
  guint most = list->follow_ups->len + MOST_TOUCHES;
  for (guint i = 0, tried = 0;
       i < others->len && tried < TOUCHES_TRIED && list->follow_ups->len < most; i++) {
    asked.other = g_array_index(others, JwValue, i);
    JwObservation touch = {JW_SAW_TOUCH, .number = asked.other};
    if (jw_why_last(why, (JwObserved){asked.object}, touch, asked.frame).to < 0)
      continue;
    tried++;
    if (jw_why_touch(why, asked.object, asked.other, asked.frame, false))
      jw_reason_follow(list,
                       jw_why_words(why, _("Why did touching “%s” do nothing?"),
                                    jw_why_name(why, asked.other, asked.frame)),
                       asked);
  }
}

/* Most of a behaviour is for cases that a game never meets, so only its contacts are of interest.
 */
static bool is_worth_asking(const JwActor *actor) {
  return !actor->venue->outer || jw_actor_is(actor, "object-hit");
}

static void offer_node(JwWhy *why, JwReason *list, const JwActor *actor) {
  JwQuestion asked = why->question;
  asked.ask = JW_ASK_NODE;
  asked.asset = actor->origin->asset;
  asked.node = actor->origin->node;
  asked.venue = actor->venue;
  jw_reason_follow(
      list, jw_why_words(why, _("Why has %s never run?"), jw_why_node_words(why, actor)), asked);
}

/* Only where the running stops: a trigger, a node with no flow to it, or one after a test. */
static void offer_nodes(JwWhy *why, JwReason *list, const JwLogicSheet *sheet) {
  JwObserved subject = {why->question.object};
  uint32_t until = why->question.frame;
  g_autofree bool *follows_idle = g_new0(bool, jw_logic_sheet_size(sheet) + 1);
  JW_EACH (const JwLink, link, jw_logic_sheet_links(sheet)->all)
    if (link->is_flow && jw_why_last_run(why, subject, &sheet->actors[link->from], until) < 0)
      follows_idle[link->to] = true;
  guint most = list->follow_ups->len + MOST_NODES;
  for (int i = 0; i < jw_logic_sheet_size(sheet) && list->follow_ups->len < most; i++) {
    const JwActor *actor = &sheet->actors[i];
    if (actor->is_flow && actor->kind != JW_DEED_NONE && actor->kind != JW_DEED_OUT_OF &&
        !follows_idle[i] && is_worth_asking(actor) &&
        jw_why_last_run(why, subject, actor, until) < 0)
      offer_node(why, list, actor);
  }
}

void jw_why_offer(JwWhy *why) {
  const JwQuestion *asked = &why->question;
  const JwLogicSheet *sheet = jw_why_sheet(why, asked->object, asked->frame);
  JwReason *list = jw_why_say(why, -1, "%s", "");
  if (sheet) {
    jw_why_title(why, _("Ask about “%s”"), jw_why_name(why, asked->object, asked->frame));
    offer_moves(why, list);
    offer_presses(why, list);
    offer_touches(why, list);
    if (asked->frame)
      offer_nodes(why, list, sheet);
  }
  if (!list->follow_ups->len)
    jw_set_text(&list->text, _("Nothing looks wrong so far. Play until something does."));
}
