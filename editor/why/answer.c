/* Building an answer, and what things are called in it. */
#include "editor/why/inquiry.h"
#include "runtime/core/texts.h"

static void clear_follow_up(gpointer follow_up) {
  g_free(((JwFollowUp *)follow_up)->label);
}

static void free_reason(gpointer data) {
  JwReason *reason = data;
  g_free(reason->text);
  g_free(reason->sight);
  g_array_unref(reason->follow_ups);
  g_free(reason);
}

JwWhyAnswer *jw_why_answer_new(void) {
  JwWhyAnswer *answer = g_new(JwWhyAnswer, 1);
  *answer = (JwWhyAnswer){g_strdup(_("Why?")), g_ptr_array_new_with_free_func(free_reason)};
  return answer;
}

void jw_why_answer_free(JwWhyAnswer *answer) {
  g_free(answer->title);
  g_ptr_array_unref(answer->reasons);
  g_free(answer);
}

const char *jw_why_keep(JwWhy *why, char *text) {
  g_ptr_array_add(why->texts, text);
  return text;
}

JwReason *jw_why_say(JwWhy *why, gint64 frame, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  JwReason *reason = g_new(JwReason, 1);
  *reason = (JwReason){g_strdup_vprintf(format, arguments), frame,
                       .place = jw_place(0, JW_NO_ID, JW_NO_ID),
                       .follow_ups = jw_array_new(sizeof(JwFollowUp), clear_follow_up)};
  va_end(arguments);
  g_ptr_array_add(why->answer->reasons, reason);
  return reason;
}

void jw_reason_at_node(JwReason *reason, const JwActor *actor, JwValue object) {
  reason->venue = actor->venue;
  reason->node = actor->origin->node;
  reason->object = object;
  g_free(reason->sight);
  reason->sight = g_strdup_printf(_("Show the %s Node"), _(actor->origin->label));
}

void jw_reason_at_place(JwReason *reason, JwPlace place, const char *sight) {
  reason->place = place;
  jw_set_text(&reason->sight, place.asset == JW_NO_ID && !place.part ? NULL : sight);
}

void jw_reason_follow(JwReason *reason, const char *label, JwQuestion question) {
  JW_EACH (const JwFollowUp, other, reason->follow_ups)
    if (g_str_equal(other->label, label) && other->question.node == question.node &&
        other->question.object == question.object)
      return;
  g_array_append_vals(reason->follow_ups, &(JwFollowUp){g_strdup(label), question}, 1);
}

const char *jw_why_name(JwWhy *why, JwValue object, uint32_t frame) {
  const JwObject *found = jw_why_object(why, object, frame);
  if (!found && frame)
    found = jw_why_object(why, object, frame - 1);
  const JwGame *game = why->spare.game;
  if (!found)
    return _("an object that has gone");
  if (found == jw_game_owner(game))
    return _("Game");
  return jw_why_keep(why, g_strdup(found->name ? jw_game_text(game, found->name).bytes
                                               : jw_object_type(game, found)->name));
}

const JwNode *jw_actor_node(const JwProject *project, const JwActor *actor) {
  const JwAsset *asset = jw_project_asset(project, actor->origin->asset);
  return asset && asset->logic ? jw_graph_node(asset->logic, actor->origin->node) : NULL;
}

const char *jw_why_node_words(JwWhy *why, const JwActor *actor) {
  static const char *const TELLING[] = {"variable", "message", "subgraph", "with", "button"};
  const JwNode *node = jw_actor_node(why->spare.edition->project, actor);
  for (size_t i = 0; node && node->type && i < G_N_ELEMENTS(TELLING); i++)
    if (jw_type_find_field(node->type, TELLING[i]) >= 0 && jw_node_get(node, TELLING[i]))
      return jw_why_words(why, _("%s “%s”"), _(actor->origin->label),
                          jw_node_get(node, TELLING[i]));
  return _(actor->origin->label);
}

const char *jw_why_logic_words(JwWhy *why, const JwActor *actor, JwValue object, uint32_t frame) {
  const char *name = jw_why_name(why, object, frame);
  const JwOrigin *origin = actor->origin;
  if (origin->kind == JW_NAMES_BEHAVIOUR)
    return jw_why_words(why, _("the behaviour “%s” of “%s”"), origin->graph, name);
  if (origin->kind == JW_NAMES_SUBGRAPH)
    return jw_why_words(why, _("the subgraph “%s” of “%s”"), origin->graph, name);
  return jw_object_index(object) ? jw_why_words(why, _("the logic of “%s”"), name)
                                 : _("the game's logic");
}

JwPlace jw_why_placement(JwWhy *why, JwValue object, uint32_t frame) {
  const JwObject *found = jw_why_object(why, object, frame);
  const JwEdition *edition = why->spare.edition;
  if (!found || !jw_object_is_in_world(why->spare.game, found) ||
      !jw_object_placement(why->spare.game, found))
    return jw_place(0, JW_NO_ID, JW_NO_ID);
  const JwAsset *room =
      edition->project->assets[JW_ASSET_ROOM]->pdata[edition->pack->locations[found->home].room];
  int id = jw_edition_placed(edition, found->home, found->placement)->id;
  return (JwPlace){.asset = room->id, .item = id, .part = id};
}

const char *jw_variable_words(const char *name) {
  if (*name == '\n')
    return g_str_equal(name, JW_X_KEY) ? _("X") : _("Y");
  const char *dot = strrchr(name, '.');
  name = dot && dot[1] ? dot + 1 : name;
  /* Several words would be lost in a sentence. */
  g_autofree char *quoted = strchr(name, ' ') ? g_strdup_printf(_("“%s”"), name) : NULL;
  return quoted ? g_intern_string(quoted) : name;
}
