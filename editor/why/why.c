#include "editor/why/inquiry.h"

static void free_trace(gpointer trace) {
  jw_frame_trace_free(trace);
}

static void unref_chart(gpointer chart) {
  jw_chart_unref(chart);
}

JwWhy *jw_why_new(void) {
  JwWhy *why = g_new0(JwWhy, 1);
  why->charts = g_hash_table_new_full(NULL, NULL, NULL, unref_chart);
  why->surveys = g_ptr_array_new_with_free_func(jw_survey_free);
  why->traces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_trace);
  why->presses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  why->texts = g_ptr_array_new_with_free_func(g_free);
  why->chased = g_ptr_array_new();
  return why;
}

void jw_why_forget(JwWhy *why) {
  why->unfinished.is_set = false;
  g_ptr_array_set_size(why->surveys, 0);
  g_hash_table_remove_all(why->traces);
  g_hash_table_remove_all(why->presses);
  g_hash_table_remove_all(why->charts);
  jw_replay_clear(&why->spare);
}

void jw_why_free(JwWhy *why) {
  jw_why_forget(why);
  g_hash_table_unref(why->charts);
  g_ptr_array_unref(why->surveys);
  g_hash_table_unref(why->traces);
  g_hash_table_unref(why->presses);
  g_ptr_array_unref(why->texts);
  g_ptr_array_unref(why->chased);
  g_free(why);
}

bool jw_why_has_time(JwWhy *why) {
  why->is_out_of_time |= why->has_worked && g_get_monotonic_time() > why->deadline;
  why->has_worked = true;
  return !why->is_out_of_time;
}

JwChart *jw_why_chart(JwWhy *why, const JwEdition *edition) {
  JwChart *chart = g_hash_table_lookup(why->charts, edition->project);
  if (!chart) {
    chart = jw_chart_new(edition->project);
    g_hash_table_insert(why->charts, edition->project, chart);
  }
  return chart;
}

uint32_t jw_why_first_frame(const JwWhy *why) {
  uint32_t first = jw_history_first(why->history);
  return first ? first + 1 : 0;
}

const JwGame *jw_why_game(JwWhy *why, uint32_t frame) {
  jw_history_seek(why->history, &why->spare,
                  CLAMP(frame, jw_history_first(why->history), jw_history_last(why->history)));
  return why->spare.game;
}

const JwObject *jw_why_object(JwWhy *why, JwValue object, uint32_t frame) {
  return jw_state_object(&jw_why_game(why, frame)->state, object);
}

const JwLogicSheet *jw_why_sheet(JwWhy *why, JwValue object, uint32_t frame) {
  const JwObject *found = jw_why_object(why, object, frame);
  return found ? jw_chart_sheet(jw_why_chart(why, why->spare.edition), found->type) : NULL;
}

const JwFrameTrace *jw_why_trace(JwWhy *why, gint64 frame, JwValue object) {
  if (frame < jw_why_first_frame(why))
    return NULL;
  g_autofree char *key = g_strdup_printf("%u %" G_GINT64_FORMAT, (guint)frame, (gint64)object);
  JwFrameTrace *trace = g_hash_table_lookup(why->traces, key);
  if (trace || !jw_why_has_time(why))
    return trace;
  g_autoptr(JwTracer) tracer =
      jw_tracer_new(jw_why_chart(why, jw_history_edition(why->history, (uint32_t)frame)),
                    (JwTracing){.finds_changes = object != 0, .changes_of = object});
  jw_history_rerun(why->history, &why->spare, (uint32_t)frame,
                   (JwListener){.observer = jw_tracer_observer(tracer)});
  trace = jw_tracer_take_trace(tracer);
  g_hash_table_insert(why->traces, g_steal_pointer(&key), trace);
  return trace;
}

static void answer_touch(JwWhy *why) {
  const JwQuestion *asked = &why->question;
  jw_why_title(why, _("Why did touching “%s” do nothing?"),
               jw_why_name(why, asked->other, asked->frame));
  jw_why_touch(why, asked->object, asked->other, asked->frame, true);
}

JwWhyAnswer *jw_why_ask(JwWhy *why, const JwHistory *history, JwQuestion question,
                        gint64 deadline) {
  static void (*const ANSWERERS[])(JwWhy *) = {
      [JW_ASK_WHAT] = jw_why_offer, [JW_ASK_VALUE] = jw_why_value,    [JW_ASK_DEED] = jw_why_deed,
      [JW_ASK_NODE] = jw_why_node,  [JW_ASK_PRESS] = jw_why_press,    [JW_ASK_TOUCH] = answer_touch,
      [JW_ASK_FALL] = jw_why_fall,  [JW_ASK_PASSAGE] = jw_why_passage};
  why->history = history;
  why->deadline = deadline;
  why->has_worked = why->is_out_of_time = false;
  question.frame = MIN(question.frame, jw_history_last(history));
  bool goes_on = why->unfinished.is_set && question.ask == why->question.ask &&
                 question.object == why->question.object && question.frame == why->question.frame;
  why->unfinished.is_set = false;
  why->question = question;
  if (goes_on)
    jw_why_last(why, why->unfinished.subject, (JwObservation){JW_SAW_ALIVE}, why->unfinished.until);
  if (why->is_out_of_time)
    return NULL;
  g_autoptr(JwWhyAnswer) answer = why->answer = jw_why_answer_new();
  if (question.frame >= jw_history_first(history))
    ANSWERERS[question.ask](why);
  if (!answer->reasons->len)
    jw_why_say(why, -1, _("That part of the play is no longer kept. Play it again, and ask then."));
  else if (jw_history_first(history) && question.ask != JW_ASK_WHAT)
    jw_why_say(why, -1, _("The play before frame %u is no longer kept, so it was not looked at."),
               jw_why_first_frame(why));
  g_ptr_array_set_size(why->texts, 0);
  g_ptr_array_set_size(why->chased, 0);
  why->answer = NULL;
  if (why->is_out_of_time)
    return NULL;
  g_hash_table_remove_all(why->traces);
  return g_steal_pointer(&answer);
}

double jw_why_progress(const JwWhy *why) {
  return why->progress;
}
