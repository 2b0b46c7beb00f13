#include "editor/explore/runner.h"

#include "editor/project/project.h"
#include "runtime/core/physics/senses.h"

typedef struct {
  guint target;
  JwBox box;
} Nearby;

static JwBox touching(JwBox box) {
  return jw_box_grown(box, JW_ONE, JW_ONE);
}

/* A coin is taken, or a door gone through, before the frame ends, so neither is seen to overlap. */
static void meet_what_has_gone(JwRunner *runner) {
  JwSighting now = runner->now, before = runner->before;
  JwBox way = jw_box_stretched(before.box, now.box.x - before.box.x, now.box.y - before.box.y);
  bool has_left = now.location != before.location ||
                  MAX(way.width - now.box.width, way.height - now.box.height) >
                      4 * JW_ONE * runner->quest->pack->tile_size;
  JW_EACH (const Nearby, nearby, runner->nearby)
    if (jw_boxes_overlap(has_left ? runner->reach : touching(way), nearby->box))
      g_array_append_val(runner->met, nearby->target);
  guint edge = now.location == before.location || now.location == JW_NOWHERE
                   ? 0
                   : jw_targets_of_edge(runner->quest->targets, before.location, now.location);
  if (edge && jw_boxes_overlap(runner->reach, jw_targets_get(runner->quest->targets, edge)->box))
    g_array_append_val(runner->met, edge);
}

static void look_for_targets(JwRunner *runner, const JwObject *seeker) {
  JwBox box = runner->now.box;
  runner->reach = jw_box_grown(
      box, (int64_t)jw_magnitude(seeker->slots[JW_SLOT_X] - seeker->was_x) + 2 * JW_ONE,
      (int64_t)jw_magnitude(seeker->slots[JW_SLOT_Y] - seeker->was_y) + 2 * JW_ONE);
  JwNumber margin = 2 * JW_ONE * runner->quest->pack->tile_size;
  JwBox around = jw_box_grown(runner->reach, margin, margin);
  JW_EACH_OBJECT (object, runner->game) {
    Nearby nearby = {jw_targets_of_object(runner->quest->targets, object),
                     jw_object_hitbox(object)};
    if (!nearby.target || object->location != seeker->location || !jw_object_is_active(object) ||
        !jw_boxes_overlap(around, nearby.box))
      continue;
    g_array_append_val(runner->nearby, nearby);
    if (jw_boxes_overlap(touching(box), nearby.box))
      g_array_append_val(runner->met, nearby.target);
  }
}

static void look(JwRunner *runner) {
  const JwObject *seeker = jw_seeker_in(&runner->quest->seeker, runner->game);
  JwSighting *now = &runner->now;
  JwNumber last_fall = runner->fall;
  runner->fall = 0;
  runner->before = *now;
  *now = (JwSighting){JW_NOWHERE};
  if (seeker) {
    *now = (JwSighting){seeker->location, jw_object_hitbox(seeker),
                        jw_sense_contact(runner->game, seeker, JW_SIDE_DOWN).side != 0};
    if (now->location == runner->before.location)
      runner->fall = now->box.y - runner->before.box.y;
    bool has_landed = runner->fall > 0 && runner->fall < last_fall;
    now->stands = now->is_on_ground && (runner->before.is_on_ground || has_landed);
    jw_game_forget_whereabouts(runner->game); /* As it is between frames. */
  }
  if (!runner->quest->targets)
    return;
  g_array_set_size(runner->met, 0);
  if (runner->before.location != JW_NOWHERE)
    meet_what_has_gone(runner);
  g_array_set_size(runner->nearby, 0);
  if (seeker)
    look_for_targets(runner, seeker);
}

static void look_afresh(JwRunner *runner) {
  runner->now = (JwSighting){JW_NOWHERE};
  look(runner);
}

JwRunner *jw_runner_new(const JwQuest *quest) {
  JwRunner *runner = g_new(JwRunner, 1);
  *runner = (JwRunner){quest,
                       jw_game_new(quest->pack, (JwListener){0}),
                       {quest->start},
                       .met = g_array_new(FALSE, FALSE, sizeof(guint)),
                       .nearby = g_array_new(FALSE, FALSE, sizeof(Nearby))};
  if (!runner->game || !jw_state_copy(&runner->game->state, quest->start))
    g_error("There is no memory for a copy of the game.");
  look_afresh(runner);
  return runner;
}

void jw_runner_free(JwRunner *runner) {
  jw_game_free(runner->game);
  jw_snapper_clear(&runner->snapper);
  g_array_unref(runner->met);
  g_array_unref(runner->nearby);
  g_free(runner);
}

GBytes *jw_runner_save(JwRunner *runner) {
  return jw_snapshot_take(&runner->snapper, &runner->game->state);
}

void jw_runner_restore(JwRunner *runner, GBytes *snapshot) {
  jw_snapshot_restore(&runner->snapper, snapshot, &runner->game->state);
  look_afresh(runner);
}

void jw_runner_step(JwRunner *runner, JwHeld held) {
  jw_inputs_step(&runner->quest->inputs, runner->game, held);
  look(runner);
}

bool jw_runner_is_at(const JwRunner *runner, const JwGoal *goal) {
  JW_EACH (const guint, target, runner->met)
    if (*target == goal->target)
      return true;
  return jw_goal_is_met(goal, &runner->now);
}
