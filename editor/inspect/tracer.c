#include "editor/inspect/tracer.h"

#include "editor/inspect/shadow.h"

enum { HAS_RUN = JW_MAX_ARGUMENTS, NO_CUE = G_MAXINT };

typedef struct {
  const JwLogicSheet *sheet; /* NULL if it cannot be followed. */
  JwValue object;
  JwNumber *const *banks;
  guint32 *seen; /* For each node, a bit for each output and HAS_RUN. */
  guint number;
  bool is_traced, goes_on;
  int cue;  /* The next to be met. */
  int node; /* The trigger or action that the flow is in, or -1. */
  int deed; /* The latest of those, or at first the one that started the flow. */
} Flow;

struct JwTracer {
  JwObserver observer;
  JwTracing how;
  JwFrameTrace *trace;
  JwShadow *shadow;
  const JwGame *game;
  GArray *flows; /* Flow, the innermost last. */
  Flow *flow;
  guint flow_count;
  bool is_halted;
  GHashTable *seen; /* By sheet. */
};

static const JwCodeCue *cue_at(const Flow *flow, int index) {
  return &g_array_index(flow->sheet->cues->cues, JwCodeCue, index);
}

static const JwLead *lead_at(const Flow *flow, uint32_t instruction) {
  return &g_array_index(flow->sheet->cues->leads, JwLead, instruction);
}

static void find_changes(JwTracer *self) {
  const Flow *flow = self->flow;
  if (self->shadow && !self->is_halted)
    jw_shadow_look(self->shadow, self->game, self->trace,
                   flow && flow->is_traced && flow->node >= 0 ? flow->deed : -1);
}

static void note(JwTracer *self, int node, int exit) {
  guint32 bit = 1U << (exit < 0 ? HAS_RUN : exit), *seen = self->flow->seen;
  if (!seen || seen[node] & bit)
    return;
  seen[node] |= bit;
  self->how.is_new(self->how.data, &self->flow->sheet->actors[node], exit, self->trace->frame);
}

static void read_values(JwTracer *self, const JwDeed *deed, bool outputs) {
  for (guint i = 0; i < deed->value_count; i++) {
    JwPortValue *value = jw_deed_value_at(self->trace, deed, i);
    if (value->tap->is_output != outputs)
      continue;
    bool is_games = false;
    value->is_known = true;
    value->value = jw_operand_value(self->flow->banks, value->tap->operand);
    value->text = jw_frame_trace_keep_text(self->trace, self->game, value->value, value->tap->type);
    value->slot = jw_operand_slot(value->tap->operand, &is_games);
    if (value->slot >= 0)
      value->holder = is_games ? jw_game_owner(self->game)->self : deed->object;
  }
}

/* With room for the values of that cue's taps. NULL if the flow is not traced. */
static JwDeed *add_deed(JwTracer *self, int cue) {
  Flow *flow = self->flow;
  JwFrameTrace *trace = self->trace;
  if (flow->is_traced && trace->deeds->len == JW_MOST_DEEDS) {
    trace->is_cut_short = true;
    flow->is_traced = false;
  }
  if (!flow->is_traced)
    return NULL;
  const JwActor *actor = &flow->sheet->actors[cue_at(flow, cue)->node];
  guint first = flow->sheet->first_taps[cue], count = flow->sheet->first_taps[cue + 1] - first;
  JwDeed deed = {actor,
                 flow->object,
                 flow->number,
                 flow->deed,
                 JW_EXIT_NONE,
                 actor->is_flow && flow->goes_on,
                 trace->values->len,
                 count};
  g_array_set_size(trace->values, deed.first_value + count);
  for (guint i = 0; i < count; i++)
    *jw_deed_value_at(trace, &deed, i) = (JwPortValue){
        &g_array_index(flow->sheet->taps, JwTap, first + i), trace->deeds->len, .slot = -1};
  if (actor->is_flow)
    flow->deed = (int)trace->deeds->len;
  g_array_append_val(trace->deeds, deed);
  return jw_deed_at(trace, (int)trace->deeds->len - 1);
}

static void tell(JwTracer *self) {
  if (self->how.acts)
    self->how.acts(self->how.data, self->trace, self->game);
}

/* A node's cue for being worked out or for acting. */
static void begin_deed(JwTracer *self, int cue, bool has_inputs) {
  Flow *flow = self->flow;
  int node = cue_at(flow, cue)->node;
  const JwActor *actor = &flow->sheet->actors[node];
  if (actor->kind == JW_DEED_NONE)
    return;
  note(self, node, JW_EXIT_NONE);
  JwDeed *deed = add_deed(self, cue);
  if (actor->is_flow) {
    flow->node = node;
    flow->goes_on = false;
  }
  if (!deed)
    return;
  if (has_inputs)
    read_values(self, deed, false);
  if (!actor->is_flow || actor->kind == JW_DEED_TRIGGER)
    read_values(self, deed, true);
  tell(self);
}

/* The output of the maker's node that one of the expanded node's stands for. */
static int exit_shown(const JwActor *actor, int exit) {
  if (exit < 0)
    return exit;
  if (actor->kind == JW_DEED_OUT_OF)
    return actor->port;
  return actor->kind == JW_DEED_INTO || exit >= jw_type_output_count(actor->origin->type)
             ? JW_EXIT_THROUGH
             : exit;
}

/* Some triggers are tried on every frame, so a trigger has run only once the flow leaves it. */
static void leave(JwTracer *self, int exit) {
  Flow *flow = self->flow;
  if (flow->node < 0)
    return;
  const JwActor *actor = &flow->sheet->actors[flow->node];
  if (actor->kind == JW_DEED_TRIGGER && exit < 0) {
    flow->node = -1;
    return;
  }
  if (actor->kind == JW_DEED_TRIGGER)
    begin_deed(self, flow->sheet->acts[flow->node], true);
  find_changes(self);
  exit = exit_shown(actor, exit);
  if (exit >= 0)
    note(self, flow->node, exit);
  if (flow->is_traced) {
    jw_deed_at(self->trace, flow->deed)->exit = exit;
    if (exit >= 0)
      read_values(self, jw_deed_at(self->trace, flow->deed), true);
  }
  flow->node = -1;
}

static void meet_cues(JwTracer *self, uint32_t at) {
  Flow *flow = self->flow;
  for (; flow->cue < (int)flow->sheet->cues->cues->len && cue_at(flow, flow->cue)->at == at;
       flow->cue++) {
    const JwCodeCue *cue = cue_at(flow, flow->cue);
    if (cue->kind == JW_CUE_LEAVES)
      leave(self, 0);
    else if (cue->kind == JW_CUE_ACTS && flow->sheet->actors[cue->node].kind == JW_DEED_TRIGGER)
      flow->node = cue->node;
    else if (cue->kind != JW_CUE_PLACE)
      begin_deed(self, flow->cue, true);
  }
}

static void go_to(JwTracer *self, int cue) {
  self->flow->cue = cue < 0 ? NO_CUE : cue;
}

/* A node that reads its inputs again has its cue for acting still to come. */
static void come_back(JwTracer *self, uint32_t at) {
  Flow *flow = self->flow;
  int cue = lead_at(flow, at)->returns;
  go_to(self, cue);
  flow->goes_on = true;
  if (cue >= 0 && flow->sheet->acts[cue_at(flow, cue)->node] < cue)
    begin_deed(self, flow->sheet->acts[cue_at(flow, cue)->node], false);
}

static guint32 *seen_in(JwTracer *self, const JwLogicSheet *sheet) {
  guint32 *seen = self->how.is_new ? g_hash_table_lookup(self->seen, sheet) : NULL;
  if (self->how.is_new && !seen) {
    seen = g_new0(guint32, sheet->cues->checked->links->graph->nodes->len);
    g_hash_table_insert(self->seen, (gpointer)sheet, seen);
  }
  return seen;
}

static void on_flow_begins(void *data, const JwObject *object, JwNumber *const *banks, uint32_t at,
                           bool resumes) {
  JwTracer *self = data;
  find_changes(self);
  Flow flow = {jw_chart_sheet(self->trace->chart, object->type),
               object->self,
               banks,
               .number = self->flow_count++,
               .node = -1,
               .deed = self->flow && self->flow->is_traced ? self->flow->deed : -1};
  if (flow.sheet &&
      flow.sheet->cues->leads->len != jw_object_type(self->game, object)->program.code_count)
    flow.sheet = NULL;
  flow.is_traced = flow.sheet && !self->is_halted &&
                   (!self->how.wants || self->how.wants(self->how.data, object, flow.sheet));
  if (!flow.is_traced && !self->how.is_new)
    flow.sheet = NULL;
  g_array_append_val(self->flows, flow);
  self->flow = &g_array_index(self->flows, Flow, self->flows->len - 1);
  if (!flow.sheet)
    return;
  self->flow->seen = seen_in(self, flow.sheet);
  if (resumes)
    come_back(self, at);
  else
    go_to(self, lead_at(&flow, at)->starts);
  meet_cues(self, at);
}

static void end_flow(JwTracer *self, int exit) {
  leave(self, exit);
  find_changes(self);
  g_array_set_size(self->flows, self->flows->len - 1);
  self->flow = self->flows->len ? &g_array_index(self->flows, Flow, self->flows->len - 1) : NULL;
}

static void on_went(void *data, uint32_t from, JwWent how, uint32_t to) {
  JwTracer *self = data;
  if (how == JW_WENT_TO_WAIT || how == JW_WENT_NOWHERE) {
    end_flow(self, how == JW_WENT_TO_WAIT ? JW_EXIT_WAITS : JW_EXIT_NONE);
    return;
  }
  if (!self->flow->sheet)
    return;
  if (how == JW_WENT_AWAY) {
    const JwLead *lead = lead_at(self->flow, from);
    if (lead->exit >= 0 || lead->leads_to < 0)
      leave(self, lead->exit);
    go_to(self, lead->leads_to);
  } else if (how == JW_WENT_BACK) {
    leave(self, JW_EXIT_NONE);
    come_back(self, to);
  }
  meet_cues(self, to);
}

static void on_frame_begins(void *data, const JwGame *game) {
  JwTracer *self = data;
  self->game = game;
  self->flow_count = 0;
  self->is_halted = false;
  JwChart *chart = self->how.chart_for ? self->how.chart_for(self->how.data, game) : NULL;
  if (chart && chart != self->trace->chart) {
    jw_frame_trace_free(self->trace);
    self->trace = jw_frame_trace_new(chart);
    jw_tracer_forget(self);
  }
  jw_frame_trace_empty(self->trace);
  self->trace->frame = game->state.frame;
  if (self->shadow)
    jw_shadow_reset(self->shadow, game);
}

static void on_frame_ends(void *data, const JwGame *game) {
  find_changes(data);
}

JwTracer *jw_tracer_new(JwChart *chart, JwTracing how) {
  JwTracer *self = g_new(JwTracer, 1);
  *self = (JwTracer){{on_frame_begins, on_frame_ends, on_flow_begins, on_went, self},
                     how,
                     jw_frame_trace_new(chart),
                     how.finds_changes ? jw_shadow_new(how.changes_of) : NULL,
                     .flows = g_array_new(FALSE, FALSE, sizeof(Flow)),
                     .seen = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  return self;
}

void jw_tracer_free(JwTracer *tracer) {
  jw_frame_trace_free(tracer->trace);
  g_clear_pointer(&tracer->shadow, jw_shadow_free);
  g_array_unref(tracer->flows);
  g_hash_table_unref(tracer->seen);
  g_free(tracer);
}

const JwObserver *jw_tracer_observer(JwTracer *tracer) {
  return &tracer->observer;
}

const JwFrameTrace *jw_tracer_trace(const JwTracer *tracer) {
  return tracer->trace;
}

JwFrameTrace *jw_tracer_take_trace(JwTracer *tracer) {
  JwFrameTrace *trace = tracer->trace;
  tracer->trace = jw_frame_trace_new(trace->chart);
  return trace;
}

void jw_tracer_halt(JwTracer *tracer) {
  tracer->is_halted = true;
  JW_EACH (Flow, flow, tracer->flows)
    flow->is_traced = false;
}

void jw_tracer_forget(JwTracer *tracer) {
  g_hash_table_remove_all(tracer->seen);
}
