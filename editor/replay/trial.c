#include "editor/replay/trial.h"

#include <glib/gi18n.h>

#include "editor/replay/carry.h"
#include "runtime/core/input/input.h"
#include "runtime/core/texts.h"

enum { USUAL_SECONDS = 3, JUMP_SECONDS = 6, RUN_UP_FRAMES = 10 };

static gint64 fps_of(const JwHistory *history, uint32_t frame) {
  return jw_history_edition(history, frame)->pack->fps;
}

uint32_t jw_trial_allowed_start(const JwHistory *history, uint32_t last, gint64 wanted) {
  gint64 least =
      MAX(jw_history_first(history), last - JW_LONGEST_TRIAL_SECONDS * fps_of(history, last));
  return (uint32_t)CLAMP(wanted, least, last - 1);
}

uint32_t jw_trial_natural_start(const JwHistory *history, uint32_t last) {
  gint64 fps = fps_of(history, last), start = last - USUAL_SECONDS * fps, pressed = -fps;
  bool was_held = false;
  JW_EACH (const JwInputRun, run, jw_history_inputs(history)) {
    bool is_held = run->actions & 1U << JW_BUTTON_JUMP;
    if (is_held && !was_held && run->first <= last && run->first > last - JUMP_SECONDS * fps) {
      /* A press soon after another is taken for the rest of a double jump. */
      if (run->first - pressed > fps / 2)
        start = (gint64)run->first - 1 - RUN_UP_FRAMES;
      pressed = run->first;
    }
    was_held = is_held;
  }
  JW_EACH (const JwPlayMark, mark, jw_history_marks(history))
    if (mark->kind == JW_MARK_CHANGE && mark->frame < last)
      start = MAX(start, mark->frame);
  return jw_trial_allowed_start(history, last, start);
}

static void note(JwTrial *trial, GArray *path, const JwReplay *replay) {
  JwWhereabouts spot = jw_whereabouts_of(&trial->subject, replay, NULL);
  g_array_append_val(path, spot);
}

JwTrial *jw_trial_new(const JwHistory *history, JwSubject subject, uint32_t first, uint32_t last) {
  JwTrial *trial = g_new(JwTrial, 1);
  *trial = (JwTrial){history,
                     subject,
                     first,
                     last,
                     .old_path = jw_array_new(sizeof(JwWhereabouts), NULL),
                     .new_path = jw_array_new(sizeof(JwWhereabouts), NULL),
                     .input = jw_array_new(sizeof(JwSample), NULL)};
  jw_history_seek(history, &trial->start, first);
  note(trial, trial->old_path, &trial->start);
  g_auto(JwReplay) spare = {0};
  for (uint32_t frame = first + 1; frame <= last; frame++) {
    jw_history_rerun(history, &spare, frame, (JwListener){0});
    note(trial, trial->old_path, &spare);
  }
  return trial;
}

void jw_trial_free(JwTrial *trial) {
  jw_replay_clear(&trial->start);
  jw_replay_clear(&trial->outcome);
  g_array_unref(trial->old_path);
  g_array_unref(trial->new_path);
  g_array_unref(trial->input);
  g_free(trial);
}

void jw_trial_run(JwTrial *trial, JwEdition *edition) {
  JwReplay *outcome = &trial->outcome;
  if (trial->first == 0 && jw_history_purity(trial->history, 0) != JW_PLAY_HAD_VALUE_SET) {
    jw_history_start_spare(trial->history, outcome, edition);
  } else {
    jw_replay_load(outcome, trial->start.edition, &trial->start.game->state);
    jw_replay_carry(outcome, edition, (JwListener){0});
  }
  g_array_set_size(trial->new_path, 0);
  g_array_set_size(trial->input, 0);
  note(trial, trial->new_path, outcome);
  g_auto(JwReplay) recorded = {0};
  for (uint32_t at = trial->first + 1; at <= trial->last && !outcome->game->state.has_quit; at++) {
    if (recorded.edition != jw_history_edition(trial->history, at))
      jw_replay_prepare(&recorded, jw_history_edition(trial->history, at));
    JwSample sample = jw_carry_sample(&recorded, outcome, jw_history_input(trial->history, at));
    g_array_append_val(trial->input, sample);
    jw_game_step_sample(outcome->game, &sample);
    note(trial, trial->new_path, outcome);
  }
}

static const JwWhereabouts *spot_at(const GArray *path, guint index) {
  return &g_array_index(path, JwWhereabouts, index);
}

static bool are_alike(const JwWhereabouts *a, const JwWhereabouts *b) {
  return a->is_there == b->is_there && a->location == b->location && a->x == b->x && a->y == b->y;
}

bool jw_trial_differs(const JwTrial *trial) {
  for (guint i = 0; i < trial->new_path->len; i++)
    if (!are_alike(spot_at(trial->old_path, i), spot_at(trial->new_path, i)))
      return true;
  return trial->new_path->len != trial->old_path->len;
}

/* The greatest unbroken climb. */
static JwNumber rise_of(const GArray *path) {
  JwNumber most = 0, rise = 0;
  for (guint i = 1; i < path->len; i++) {
    const JwWhereabouts *from = spot_at(path, i - 1), *to = spot_at(path, i);
    bool climbs = from->is_there && to->is_there && from->location == to->location;
    rise = climbs && to->y <= from->y ? rise + from->y - to->y : 0;
    most = MAX(most, rise);
  }
  return most;
}

static JwNumberText to_a_tenth(JwNumber number) {
  JwNumber tenth = JW_ONE / 10;
  return jw_number_format((number + (number < 0 ? -tenth : tenth) / 2) / tenth * tenth);
}

/* These give NULL for a distance too small to show. */
static char *words_across(JwNumber by) {
  JwNumberText size = to_a_tenth(ABS(by));
  return g_str_equal(size.text, "0")
             ? NULL
             : g_strdup_printf(by < 0 ? _("%s px further left") : _("%s px further right"),
                               size.text);
}

static char *words_down(JwNumber by) {
  JwNumberText size = to_a_tenth(ABS(by));
  return g_str_equal(size.text, "0")
             ? NULL
             : g_strdup_printf(by < 0 ? _("%s px higher") : _("%s px lower"), size.text);
}

static char *words_for_end(const JwTrial *trial) {
  const GArray *path = trial->new_path;
  const JwWhereabouts *was = spot_at(trial->old_path, trial->old_path->len - 1);
  const JwWhereabouts *is = spot_at(path, path->len - 1);
  guint there = path->len;
  while (there > 0 && !spot_at(path, there - 1)->is_there)
    there--;
  if (trial->outcome.game->state.has_quit)
    return g_strdup_printf(_("The game quits at frame %u."), trial->first + path->len - 1);
  if (!there)
    return g_strdup(_("It never appears."));
  if (!is->is_there)
    return g_strdup_printf(_("It is gone at frame %u."), trial->first + there);
  if (!was->is_there)
    return g_strdup(_("It is still there at the end."));
  JW_EACH (const JwLocation, location, trial->outcome.edition->project->locations)
    if (location->id == is->location && location->id != was->location)
      return g_strdup_printf(_("It ends in “%s”."), location->name);
  g_autofree char *across = words_across(is->x - was->x);
  g_autofree char *down = words_down(is->y - was->y);
  if (across && down)
    return g_strdup_printf(_("It ends %s and %s."), down, across);
  return across || down ? g_strdup_printf(_("It ends %s."), down ? down : across)
                        : g_strdup(_("It ends in the same place."));
}

/* With one path to look at, the maker may well be watching the wrong object. So it is named. */
static char *words_for_no_change(const JwTrial *trial) {
  JwSubject subject = trial->subject;
  const JwGame *game = trial->outcome.game;
  const JwObject *object = jw_subject_find(&subject, &trial->outcome);
  if (!object)
    return g_strdup_printf(_("Its path since frame %u is the same."), trial->first);
  return g_strdup_printf(_("The path of “%s” since frame %u is the same."),
                         object->name ? jw_game_text(game, object->name).bytes
                                      : jw_object_type(game, object)->name,
                         trial->first);
}

char *jw_trial_words(const JwTrial *trial) {
  if (!jw_trial_differs(trial))
    return words_for_no_change(trial);
  g_autofree char *end = words_for_end(trial);
  JwNumberText was = to_a_tenth(rise_of(trial->old_path));
  JwNumberText is = to_a_tenth(rise_of(trial->new_path));
  if (g_str_equal(was.text, is.text))
    return g_steal_pointer(&end);
  return g_strdup_printf(_("It rises %s px instead of %s. %s"), is.text, was.text, end);
}
