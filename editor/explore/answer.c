#include "editor/explore/answer.h"

#include <glib/gi18n.h>

static void record_frame(JwAnswer *answer, const JwGame *game) {
  answer->frames++;
  if (!jw_script_record(&answer->script, game))
    g_error("There is no memory for a route.");
}

static void record_head_start(JwAnswer *answer, const JwQuest *quest) {
  JwGame *game = jw_game_new(quest->pack, (JwListener){0});
  if (!game)
    g_error("There is no memory for a copy of the game.");
  JW_EACH (const JwSample, sample, quest->head_start->samples) {
    jw_game_step_sample(game, sample);
    record_frame(answer, game);
  }
  jw_game_free(game);
}

JwAnswer jw_answer_by_replay(const JwQuest *quest, const JwGoal *goal, const GArray *route) {
  g_autoptr(JwRunner) runner = jw_runner_new(quest);
  JwAnswer answer = {*goal, .path = g_array_new(FALSE, FALSE, sizeof(JwSighting))};
  g_array_append_val(answer.path, runner->now);
  if (quest->head_start)
    record_head_start(&answer, quest);
  JW_EACH (const JwHeld, held, route) {
    jw_runner_step(runner, *held);
    g_array_append_val(answer.path, runner->now);
    record_frame(&answer, runner->game);
  }
  answer.is_found = jw_runner_is_at(runner, goal);
  answer.end = runner->now;
  /* A trace has no row for the start, so what starts at its goal is given a frame if it stays. */
  if (answer.is_found && !answer.frames) {
    jw_runner_step(runner, (JwHeld){0});
    answer.frames = jw_runner_is_at(runner, goal);
  }
  char *text = jw_script_text(&answer.script, runner->game);
  if (!text)
    g_error("There is no memory for a route.");
  answer.text = g_strdup(text);
  free(text);
  return answer;
}

void jw_answer_clear(JwAnswer *answer) {
  jw_script_clear(&answer->script);
  g_clear_pointer(&answer->path, g_array_unref);
  g_free(answer->text);
  *answer = (JwAnswer){0};
}

char *jw_answer_verdict(const JwAnswer *answer) {
  if (answer->is_exhaustive)
    return g_strdup(_("It is impossible: every way of pressing the buttons was tried."));
  g_autofree char *tries = g_strdup_printf("%" G_GUINT64_FORMAT, answer->tries);
  return g_strdup_printf(ngettext("No way was found in %s try, though there may be one.",
                                  "No way was found in %s tries, though there may be one.",
                                  answer->tries),
                         tries);
}

/* To a tenth, and never rounded to nothing. */
static JwNumberText pixels(int64_t length) {
  JwNumber tenth = JW_ONE / 10, size = (JwNumber)jw_magnitude(length);
  return jw_number_format(size ? MAX((size + tenth / 2) / tenth, 1) * tenth : 0);
}

/* The last place in which it stood, in the same location. NULL for none. */
static const JwSighting *floor_left(const JwAnswer *answer) {
  for (guint i = answer->path->len; i--;) {
    const JwSighting *seen = &g_array_index(answer->path, JwSighting, i);
    if (seen->location != answer->end.location)
      return NULL;
    if (seen->is_on_ground)
      return seen;
  }
  return NULL;
}

static char *describe_gap(JwGap gap) {
  g_autofree char *down = g_strdup_printf(gap.down > 0 ? _("%s px below it") : _("%s px above it"),
                                          pixels(gap.down).text);
  g_autofree char *across = g_strdup_printf(
      gap.across > 0 ? _("%s px to its right") : _("%s px to its left"), pixels(gap.across).text);
  if (gap.down && gap.across)
    return g_strdup_printf(_("%s and %s"), down, across);
  return gap.down ? g_steal_pointer(&down) : g_steal_pointer(&across);
}

static char *describe_nearest(const JwAnswer *answer, const JwQuest *quest, const char *who) {
  const JwGoal *goal = &answer->goal;
  const JwSighting *end = &answer->end, *floor = floor_left(answer);
  JwGap gap = jw_goal_gap(goal, quest->pack, end);
  bool is_ledge = goal->ledge.width;
  JwNumber height = floor ? floor->box.y + floor->box.height - end->box.y - end->box.height : 0;
  if (is_ledge && gap.down > 0 && !gap.across && height > 0)
    return g_strdup_printf(_("%s got within %s px of this ledge: the highest that it reached below "
                             "it was %s px above the floor."),
                           who, pixels(gap.down).text, pixels(height).text);
  if (gap.across || gap.down) {
    g_autofree char *way = describe_gap(gap);
    return g_strdup_printf(is_ledge ? _("%s came nearest to this ledge with its feet %s.")
                                    : _("%s came nearest when it was %s."),
                           who, way);
  }
  if (is_ledge)
    return g_strdup_printf(_("%s came level with this ledge, but never stood on it."), who);
  if (goal->target)
    return g_strdup_printf(_("%s got to where it starts, but never while it was there and active."),
                           who);
  return g_strdup_printf(jw_boxes_overlap(end->box, goal->box)
                             ? _("%s got there, but never while standing on the ground.")
                             : _("%s touched its edge, but never got into it."),
                         who);
}

char *jw_answer_nearness(const JwAnswer *answer, const JwQuest *quest, const char *who) {
  const JwPackLocation *locations = quest->pack->locations;
  if (answer->end.location == JW_NOWHERE)
    return g_strdup_printf(_("%s never appeared: the game did not get to its room."), who);
  g_autofree char *nearest =
      answer->end.location == answer->goal.location
          ? describe_nearest(answer, quest, who)
          : g_strdup_printf(_("%s never got into “%s”. It came nearest in “%s”."), who,
                            locations[answer->goal.location].name,
                            locations[answer->end.location].name);
  const char *cause = NULL;
  if (!quest->inputs.count && !quest->inputs.width)
    cause = _("No logic reads the controls, so nothing can be steered.");
  else if (answer->goal.is_standing && !quest->seeker.placed->collides_with_tiles)
    cause = _("Its “Collide with tiles” is off.");
  return g_strjoin(" ", nearest, cause, NULL);
}
