#include "editor/play-throughs/verdict.h"

#include <glib/gi18n.h>

#include "editor/project/play-throughs/subjects.h"
#include "runtime/core/input/actions.h"

typedef struct {
  const JwGame *game;
  GPtrArray *faults;
  bool has_told;
} Parsing;

static int find_action(JwText name, JwText typed, void *parsing) {
  return jw_action_named(((const Parsing *)parsing)->game, name.bytes, name.size);
}

static void refuse(unsigned long line, JwText culprit, const char *cause, void *data) {
  Parsing *parsing = data;
  if (parsing->faults && !parsing->has_told)
    g_ptr_array_add(parsing->faults,
                    g_strdup_printf(_("Its input cannot be played: on line %lu of it, “%.*s” %s"),
                                    line, (int)culprit.size, culprit.bytes, cause));
  parsing->has_told = true;
}

bool jw_play_through_script(const JwPlayThrough *play_through, const JwGame *game, JwScript *script,
                            GPtrArray *faults) {
  JwScriptReader reader = {find_action, refuse, &(Parsing){game, faults}, jw_player_count(game),
                           jw_action_count(game) > JW_BUTTON_COUNT};
  return jw_script_read(script, &reader, play_through->input, strlen(play_through->input));
}

/* One value through a replay. It may be recorded, compared with what was accepted, or both. */
typedef struct {
  JwProbe probe;
  JwTracker fresh, accepted;
} Lane;

static void clear_lane(gpointer lane) {
  jw_probe_clear(&((Lane *)lane)->probe);
}

/* NULL if the game has no such value. */
static Lane *lane_for(GArray *lanes, const char *subject, const JwGame *game) {
  JW_EACH (Lane, lane, lanes)
    if (g_str_equal(lane->probe.watch.name, subject))
      return lane;
  Lane lane = {0};
  if (!jw_probe_init(&lane.probe, subject, game))
    return NULL;
  g_array_append_val(lanes, lane);
  return &g_array_index(lanes, Lane, lanes->len - 1);
}

static void record(JwVerdict *verdict, GArray *lanes, const char *subject, const JwGame *game) {
  Lane *lane = lane_for(lanes, subject, game);
  if (!lane || lane->fresh.marks)
    return;
  lane->fresh.marks = jw_marks_new();
  jw_play_trail_add(verdict->trail, subject, lane->fresh.marks);
}

static GArray *lanes_new(JwVerdict *verdict, const JwPlayThrough *play_through,
                         const GPtrArray *path, const JwGame *game) {
  GArray *lanes = jw_array_new(sizeof(Lane), clear_lane);
  JW_EACH_POINTER (const char, subject, path)
    record(verdict, lanes, subject, game);
  JW_EACH (const JwExpectation, expectation, play_through->expectations)
    record(verdict, lanes, expectation->subject, game);
  JW_EACH (const JwTrailTrack, track, play_through->trail) {
    Lane *lane = lane_for(lanes, track->subject, game);
    if (lane)
      lane->accepted.marks = track->marks;
  }
  return lanes;
}

static char *readout_words(JwValueType type, JwReadout readout) {
  g_autofree char *text = jw_readout_text(readout);
  return jw_expected_words(!readout.text             ? JW_VALUE_NUMBER
                           : type == JW_VALUE_NUMBER ? JW_VALUE_TEXT
                                                     : type,
                           text);
}

static void look(JwVerdict *verdict, GArray *lanes, const JwGame *game) {
  int frame = (int)game->state.frame;
  JW_EACH (Lane, lane, lanes) {
    JwReadout value = jw_probe_read(&lane->probe, game), accepted;
    if (lane->fresh.marks)
      jw_tracker_record(&lane->fresh, frame, value);
    if (verdict->difference || !lane->accepted.marks ||
        !jw_tracker_follow(&lane->accepted, frame, &accepted) || jw_readouts_equal(value, accepted))
      continue;
    g_autofree char *label = jw_probe_label(&lane->probe);
    g_autofree char *now = readout_words(lane->probe.type, value);
    g_autofree char *before = readout_words(lane->probe.type, accepted);
    verdict->differs_at = frame;
    verdict->difference = g_strdup_printf(_("%s is %s, and used to be %s"), label, now, before);
  }
}

/* NULL if it holds. */
static char *judge(const JwExpectation *expectation, const JwGame *game) {
  const char *const sentences[] = {[JW_IS] = _("Expected %s to be %s, but %s."),
                                   [JW_AT_LEAST] = _("Expected %s to be at least %s, but %s."),
                                   [JW_AT_MOST] = _("Expected %s to be at most %s, but %s.")};
  g_auto(JwProbe) probe = {0};
  if (!jw_probe_init(&probe, expectation->subject, game))
    return g_strdup_printf(_("It looks at “%s”, which the game does not have. Change what it "
                             "expects."),
                           expectation->subject);
  g_autofree char *value = jw_readout_text(jw_probe_read(&probe, game));
  g_autofree char *label = jw_probe_label(&probe), *expected = NULL;
  g_autofree char *fault = jw_expected_value_read(probe.type, expectation->value, &expected);
  if (fault)
    return g_strdup_printf(_("It compares %s with “%s”, which %s"), label, expectation->value,
                           fault);
  bool is_absent = jw_probe_is_absent(&probe, game);
  if (is_absent ? expectation->relation == JW_IS && !*expected
                : jw_expected_holds(probe.type, value, expectation->relation, expected))
    return NULL;
  /* An absent object's values have no type. */
  bool is_number = is_absent && g_regex_match_simple("^[-0-9.]+$", expected, 0, 0);
  g_autofree char *wanted = jw_expected_words(is_number ? JW_VALUE_NUMBER : probe.type, expected);
  g_autofree char *found = jw_expected_words(probe.type, value);
  g_autofree char *came = is_absent ? g_strdup(_("that object is not in the game"))
                                    : g_strdup_printf(_("it is %s"), found);
  return g_strdup_printf(sentences[expectation->relation], label, wanted, came);
}

static void play(JwVerdict *verdict, const JwPlayThrough *play_through, JwGame *game,
                 JwScript *script, GCancellable *cancellable) {
  g_autoptr(GPtrArray) path = jw_path_subjects(game);
  g_autoptr(GArray) lanes = lanes_new(verdict, play_through, path, game);
  look(verdict, lanes, game);
  for (int i = 0; i < play_through->frames && !g_cancellable_is_cancelled(cancellable); i++) {
    jw_script_step(script, game);
    look(verdict, lanes, game);
  }
  JW_EACH (const JwExpectation, expectation, play_through->expectations) {
    char *fault = judge(expectation, game);
    if (fault)
      g_ptr_array_add(verdict->faults, fault);
  }
}

static JwVerdict *blank_verdict(void) {
  JwVerdict *verdict = g_new(JwVerdict, 1);
  *verdict = (JwVerdict){g_ptr_array_new_with_free_func(g_free), JW_NO_DIFFERENCE,
                         .trail = jw_play_trail_new()};
  return verdict;
}

JwVerdict *jw_verdict_of_fault(const char *fault) {
  JwVerdict *verdict = blank_verdict();
  g_ptr_array_add(verdict->faults, g_strdup(fault));
  return verdict;
}

JwVerdict *jw_verdict_new(const JwPlayThrough *play_through, const JwPack *pack, bool with_offers,
                          GCancellable *cancellable) {
  JwGame *game = jw_game_new(pack, (JwListener){0});
  if (!game)
    return jw_verdict_of_fault(_(JW_PACK_NO_MEMORY));
  g_autoptr(JwVerdict) verdict = blank_verdict();
  JwScript script = {0};
  if (jw_play_through_script(play_through, game, &script, verdict->faults)) {
    verdict->offers = with_offers ? jw_end_values_begin(game) : NULL;
    play(verdict, play_through, game, &script, cancellable);
    if (with_offers)
      jw_end_values_finish(verdict->offers, game);
  }
  jw_script_clear(&script);
  jw_game_free(game);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&verdict);
}

void jw_verdict_free(JwVerdict *verdict) {
  g_ptr_array_unref(verdict->faults);
  g_free(verdict->difference);
  g_array_unref(verdict->trail);
  g_clear_pointer(&verdict->offers, g_array_unref);
  g_free(verdict);
}

bool jw_verdict_has_new_trail(const JwVerdict *verdict, const JwPlayThrough *play_through) {
  bool is_new = verdict->difference || verdict->trail->len != play_through->trail->len;
  JW_EACH (const JwTrailTrack, track, verdict->trail)
    is_new |= !jw_play_trail_find(play_through->trail, track->subject);
  return is_new && jw_verdict_passes(verdict);
}

char *jw_verdict_divergence(const JwVerdict *verdict) {
  if (!verdict->difference)
    return NULL;
  return g_strdup_printf(verdict->differs_at
                             ? _("It first differs at frame %d: %s.")
                             : _("It first differs at frame %d, before anything is played: %s."),
                         verdict->differs_at, verdict->difference);
}
