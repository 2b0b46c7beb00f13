#include "editor/inspect/stop.h"

#include "editor/inspect/tracer.h"

typedef struct {
  JwStopSearch wanted;
  JwTracer *tracer;
  JwStop *found;
} Search;

bool jw_history_can_rerun(const JwHistory *history, gint64 frame) {
  return frame <= jw_history_last(history) &&
         (frame > jw_history_first(history) || (frame == 0 && !jw_history_first(history)));
}

JwChart *jw_history_chart(const JwHistory *history, uint32_t frame, JwChart **chart) {
  return jw_chart_for(jw_history_edition(history, frame)->project, chart);
}

static void on_acts(void *data, const JwFrameTrace *trace, const JwGame *game) {
  Search *search = data;
  int index = (int)trace->deeds->len - 1;
  if (index <= search->wanted.after)
    return;
  const JwDeed *deed = jw_deed_at(trace, index);
  JwStop stop = {0};
  stop.is_breakpoint = jw_breakpoints_hit(search->wanted.breakpoints, trace, game, &stop.unknown);
  bool is_step = deed->object == search->wanted.stepped && deed->actor->is_flow &&
                 deed->actor->kind != JW_DEED_OUT_OF;
  if (!stop.is_breakpoint && !is_step)
    return;
  jw_need_memory(jw_state_copy(&stop.state, &game->state));
  search->found = g_memdup2(&stop, sizeof stop);
  jw_tracer_halt(search->tracer);
}

JwStop *jw_stop_find(const JwHistory *history, JwReplay *spare, JwChart *chart,
                     JwStopSearch wanted) {
  Search search = {wanted};
  g_autoptr(JwTracer) tracer = jw_tracer_new(chart, (JwTracing){.acts = on_acts, .data = &search});
  search.tracer = tracer;
  jw_history_rerun(history, spare, wanted.frame,
                   (JwListener){.observer = jw_tracer_observer(tracer)});
  if (search.found)
    search.found->trace = jw_tracer_take_trace(tracer);
  return search.found;
}

void jw_stop_free(JwStop *stop) {
  jw_frame_trace_free(stop->trace);
  jw_state_clear(&stop->state);
  g_free(stop);
}
