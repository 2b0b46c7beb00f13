/* Why a node did not run: the nearest that a flow came to it, and on which frame. */
#include "editor/why/inquiry.h"
#include "nodes/compiler/disabled.h"

typedef struct {
  int node, distance;
} Ancestor;

static int compare_ancestors(gconstpointer a, gconstpointer b) {
  return jw_compare(((const Ancestor *)a)->distance, ((const Ancestor *)b)->distance);
}

/* The node, and all from which a flow can come to it, the nearest first. */
static GArray *ancestors_of(const JwLogicSheet *sheet, int node) {
  const JwLinks *links = jw_logic_sheet_links(sheet);
  GArray *found = g_array_new(FALSE, FALSE, sizeof(Ancestor));
  g_autofree int *distances = g_new0(int, jw_logic_sheet_size(sheet) + 1);
  distances[node] = 1;
  for (guint i = links->order->len; i-- > 0;) {
    int from = g_array_index(links->order, int, i);
    JW_EACH_LINK_FROM (link, links, from)
      if (link->is_flow && distances[link->to] &&
          (!distances[from] || distances[link->to] < distances[from]))
        distances[from] = distances[link->to] + 1;
    if (distances[from] && sheet->actors[from].kind != JW_DEED_NONE)
      g_array_append_vals(found, &(Ancestor){from, distances[from]}, 1);
  }
  g_array_sort(found, compare_ancestors);
  return found;
}

/* Of several runnings, the one that came nearest to passing, and of those the last. */
static int deed_of(const JwFrameTrace *trace, JwValue object, const JwActor *actor) {
  int best = -1, best_nearness = 0;
  for (int i = 0; i < (int)trace->deeds->len; i++) {
    const JwDeed *deed = jw_deed_at(trace, i);
    if ((object && deed->object != object) || !jw_actors_match(deed->actor, actor))
      continue;
    JwFactList facts = jw_fact_list_of(trace, i);
    if (jw_facts_nearness(&facts) >= best_nearness) {
      best = i;
      best_nearness = jw_facts_nearness(&facts);
    }
  }
  return best;
}

int jw_nearest_deed(const JwFrameTrace *trace, JwValue object, const JwLogicSheet *sheet,
                    int node) {
  g_autoptr(GArray) ancestors = ancestors_of(sheet, node);
  JW_EACH (const Ancestor, ancestor, ancestors) {
    int deed = deed_of(trace, object, &sheet->actors[ancestor->node]);
    if (deed >= 0)
      return deed;
  }
  return -1;
}

/* The last of the frames after `since` on which it came nearest to passing, or -1. */
static gint64 nearest_frame(JwWhy *why, JwObserved subject, const JwActor *actor, gint64 since,
                            uint32_t until) {
  gint64 frame = -1;
  for (int nearness = JW_NEAREST; nearness >= 0 && frame <= since; nearness--)
    frame =
        jw_why_last(why, subject,
                    (JwObservation){nearness ? JW_SAW_NEARLY : JW_SAW_RUN, actor, NULL, nearness},
                    until)
            .to;
  return frame > since ? frame : -1;
}

void jw_why_miss(JwWhy *why, JwObserved subject, const JwLogicSheet *sheet, int node, gint64 since,
                 uint32_t until) {
  g_ptr_array_add(why->chased, &sheet->actors[node]);
  g_autoptr(GArray) ancestors = ancestors_of(sheet, node);
  int trigger = -1;
  JW_EACH (const Ancestor, ancestor, ancestors) {
    const JwActor *actor = &sheet->actors[ancestor->node];
    if (actor->kind == JW_DEED_TRIGGER && trigger < 0)
      trigger = ancestor->node;
    gint64 frame = nearest_frame(why, subject, actor, since, until);
    if (frame < 0)
      continue;
    const JwFrameTrace *trace = jw_why_trace(why, frame, 0);
    int deed = trace ? deed_of(trace, subject.object, actor) : -1;
    if (deed >= 0)
      jw_why_gate(why, trace, deed, NULL);
    return;
  }
  if (trigger >= 0) {
    jw_why_trigger(why, subject, sheet, trigger, since, until);
    return;
  }
  int first = g_array_index(ancestors, Ancestor, ancestors->len - 1).node;
  jw_reason_at_node(jw_why_say(why, -1,
                               _("No trigger reaches it. Wire a flow from one, such as Always, to "
                                 "%s."),
                               jw_why_node_words(why, &sheet->actors[first])),
                    &sheet->actors[first], subject.object);
}

/* The node that was asked about, or for a value the action that reads it. -1 if it has none. */
static int find_in(const JwLogicSheet *sheet, const JwQuestion *asked, bool *is_read) {
  int found = -1;
  for (int i = 0; sheet && i < jw_logic_sheet_size(sheet); i++) {
    const JwActor *actor = &sheet->actors[i];
    if (actor->origin->asset == asked->asset && actor->origin->node == asked->node &&
        actor->kind != JW_DEED_NONE && (!asked->venue || actor->venue == asked->venue) &&
        (found < 0 || (actor->is_flow && !sheet->actors[found].is_flow)))
      found = i;
  }
  *is_read = found >= 0 && !sheet->actors[found].is_flow;
  while (found >= 0 && !sheet->actors[found].is_flow) {
    const JwLinks *links = jw_logic_sheet_links(sheet);
    if (links->first_out[found] == links->first_out[found + 1])
      break;
    found = jw_links_at(links, links->first_out[found])->to;
  }
  return found;
}

static void tell_of_absent_node(JwWhy *why, const JwAsset *asset, const JwNode *node) {
  g_autoptr(JwLinks) links = jw_links_new(asset->logic, asset->id, NULL);
  g_autofree bool *dormant = jw_links_dormant(links);
  const char *text = _("This node does nothing in play.");
  if (dormant[jw_graph_node_index(asset->logic, node->id)])
    text = _("Its flow is disabled. Right-click the flow's trigger to enable it.");
  else if (asset->kind == JW_ASSET_SUBGRAPH)
    text =
        jw_why_words(why, _("Nothing uses the subgraph “%s”. Add it to some logic."), asset->name);
  else if (asset->kind == JW_ASSET_BEHAVIOUR)
    text = jw_why_words(why, _("No object has the behaviour “%s”. Add it to one."), asset->name);
  jw_reason_at_place(jw_why_say(why, -1, "%s", text), jw_place(0, asset->id, node->id),
                     _("Show the Node"));
}

static bool any_has_run(JwWhy *why, JwObserved subject, const JwLogicSheet *sheet, uint32_t until) {
  for (int i = 0; i < jw_logic_sheet_size(sheet); i++)
    if (sheet->actors[i].kind == JW_DEED_TRIGGER &&
        jw_why_last_run(why, subject, &sheet->actors[i], until) >= 0)
      return true;
  return false;
}

typedef struct {
  JwObserved subject;
  const JwLogicSheet *sheet;
  int node;
  bool is_read, is_present;
} Target;

/* The watched object's if it has the node, or else that of a type which is in play. */
static Target find_target(JwWhy *why) {
  const JwQuestion *asked = &why->question;
  Target best = {
      {asked->object}, jw_why_sheet(why, asked->object, asked->frame), .is_present = true};
  best.node = find_in(best.sheet, asked, &best.is_read);
  if (best.node >= 0)
    return best;
  const JwGame *game = why->spare.game;
  for (uint32_t type = 0; type < game->pack->type_count; type++) {
    Target target = {.sheet = jw_chart_sheet(jw_why_chart(why, why->spare.edition), type)};
    target.node = find_in(target.sheet, asked, &target.is_read);
    if (target.node < 0)
      continue;
    int count = 0;
    for (int64_t i = 0; i < game->state.object_count; i++)
      if (game->state.objects[i]->self && game->state.objects[i]->type == type)
        target.subject.object = count++ ? 0 : game->state.objects[i]->self;
    target.subject.owner = target.sheet->owner;
    target.is_present = count > 0;
    if (best.node < 0 || (target.is_present && !best.is_present))
      best = target;
  }
  return best;
}

static void tell_of_target(JwWhy *why, Target target, const char *name) {
  uint32_t until = why->question.frame;
  const JwActor *actor = &target.sheet->actors[target.node];
  const JwAsset *owner = jw_project_asset(why->spare.edition->project, target.sheet->owner);
  if (!actor->is_flow) {
    jw_reason_at_node(jw_why_say(why, -1, _("No action reads it. Wire its output to one.")), actor,
                      target.subject.object);
    return;
  }
  gint64 last = jw_why_last_run(why, target.subject, actor, until);
  if (target.is_read)
    jw_why_say(why, -1, _("It is worked out when %s needs it."), jw_why_node_words(why, actor));
  if (last >= 0) {
    jw_why_title(why, _("When did %s run?"), name);
    JwReason *reason = jw_why_say(why, last, _("It did run, last on frame %d."), (int)last);
    jw_reason_at_node(reason, actor, target.subject.object);
    const JwFrameTrace *trace = jw_why_trace(why, last, 0);
    int deed = trace ? deed_of(trace, target.subject.object, actor) : -1;
    if (deed >= 0)
      jw_reason_follow(reason, _("What made that node run?"),
                       (JwQuestion){JW_ASK_DEED, 0, (uint32_t)last, deed + 1});
  }
  if (!target.is_present && (last >= 0 || !any_has_run(why, target.subject, target.sheet, until)))
    jw_reason_at_place(
        jw_why_say(why, -1,
                   owner->kind == JW_ASSET_TYPE
                       ? _("There is no “%s” in the play. Place one in the room, or spawn one.")
                       : _("The play is not in “%s”."),
                   owner->name),
        jw_place(0, owner->id, JW_NO_ID), jw_why_words(why, _("Show “%s”"), owner->name));
  else if (last < until)
    jw_why_miss(why, target.subject, target.sheet, target.node, last, until);
}

void jw_why_node(JwWhy *why) {
  Target target = find_target(why);
  const JwAsset *asset = jw_project_asset(why->spare.edition->project, why->question.asset);
  const JwNode *node =
      asset && asset->logic ? jw_graph_node(asset->logic, why->question.node) : NULL;
  if (!node || !node->type) {
    jw_why_say(why, -1, _("That node was not in the game on this frame. Play on, and ask again."));
    return;
  }
  const char *name = target.node < 0 || target.is_read
                         ? _(node->type->label)
                         : jw_why_node_words(why, &target.sheet->actors[target.node]);
  jw_why_title(why, _("Why did %s not run?"), name);
  if (target.node < 0)
    tell_of_absent_node(why, asset, node);
  else
    tell_of_target(why, target, name);
}
