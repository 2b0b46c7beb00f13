#include "runtime/core/logic/routine.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/core/logic/survey.h"

/* Room for flows inside flows, beyond the two frames that any graph needs for its Collided. */
enum { SPARE_WORDS = 1 << 22 };

static bool always_runs(const JwStart *start) {
  return start->flow.period == 1 && !start->flow.filter;
}

/* Flows in one pass share the trigger's outputs, but no other register and no instruction. Touch
 * Tile's flows are each started with outputs of their own. */
static bool can_be_one_pass(const JwStart *start, const JwStart *next, const JwFinding *findings) {
  return start->is_plain && next->is_plain && always_runs(start) && always_runs(next) &&
         start->event != JW_EVENT_TOUCH_TILE && !findings[start->at].is_shared &&
         !((start->registers & next->registers) >> JW_TRIGGER_REGISTERS);
}

static JwStarts list_starts(const JwProgram *program, JwFinding *findings, JwEvent event,
                            JwStart *starts) {
  const JwFlows *flows = &program->events[event];
  JwStarts all = {starts, starts + flows->count};
  for (uint32_t i = flows->count; i-- > 0;) {
    JwFinding *found = &findings[flows->flows[i].entry];
    JwStart *start = &starts[i], *next = start + 1;
    /* A wait puts every kept register into the state, so none may be left as it was. */
    *start = (JwStart){.last = start,
                       .registers = found->waits ? jw_every_register(program) : found->registers,
                       .flow = flows->flows[i],
                       .at = flows->flows[i].entry,
                       .event = event,
                       .is_plain = !found->needs_machine};
    if (next < all.end && can_be_one_pass(start, next, findings)) {
      found->next_flow = next->at + 1;
      start->last = next->last;
      start->registers |= next->registers;
    }
    all.registers |= start->registers;
  }
  return all;
}

static void judge_turn(JwRoutine *routine) {
  JwStarts turn = jw_routine_turn(routine);
  routine->has_steady_turn = turn.first < turn.end;
  for (const JwStart *start = turn.first; start < turn.end; start++)
    routine->has_steady_turn &= always_runs(start);
  routine->has_plain_turn = routine->has_steady_turn && turn.first->is_plain &&
                            turn.first->last + 1 == turn.end && !turn.first->registers;
}

static uint32_t ending_of(const JwRoutine *routine, const JwStart *start) {
  if (start + 1 != jw_routine_turn(routine).end)
    return JW_OP_NEXT_PASS;
  return routine->has_plain_turn ? JW_OP_NEXT_PLAIN_TURN : JW_OP_NEXT_TURN;
}

static bool fill(JwRoutine *routine, JwFinding *findings, uint32_t argument_count) {
  JwStart *end = routine->starts;
  for (JwEvent event = 0; event < JW_EVENT_COUNT; event++) {
    routine->events[event] = list_starts(routine->program, findings, event, end);
    end += routine->program->events[event].count;
  }
  judge_turn(routine);
  for (const JwStart *start = routine->starts; start < end; start++)
    findings[start->at].ending = ending_of(routine, start);
  if (!jw_lower(routine, findings, argument_count))
    return false;
  for (JwStart *start = routine->starts; start < end; start++) {
    if (!jw_pool_push(&routine->by_filter, start->flow.filter) ||
        !jw_pool_push(&routine->by_filter, start - routine->starts))
      return false;
    start->op = &routine->ops[routine->op_of[start->at]];
    start->ending = &routine->endings[ending_of(routine, start) - JW_OP_NEXT_PASS];
  }
  jw_pool_sort(&routine->by_filter, 2);
  /* Damaged code can go from the end of one flow into the next, but not past the last. */
  *end = (JwStart){&routine->endings[JW_OP_NEXT_TURN - JW_OP_NEXT_PASS], .last = end,
                   .is_plain = true};
  return true;
}

bool jw_routine_make(JwRoutine *routine, const JwProgram *program) {
  size_t flow_count = 0;
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    flow_count += program->events[event].count;
  *routine = (JwRoutine){program, .starts = calloc(flow_count + 1, sizeof(JwStart))};
  uint32_t argument_count = 0;
  JwFinding *findings = routine->starts ? jw_survey(program, &argument_count) : NULL;
  bool is_made = findings && fill(routine, findings, argument_count);
  free(findings);
  return is_made;
}

bool jw_routine_add_frame(JwRoutine *routine, const JwNumber *in_use) {
  size_t size = routine->frame_words * sizeof(JwNumber);
  if ((uint64_t)(routine->frame_count - 1) * routine->frame_words > SPARE_WORDS)
    return false;
  routine->frame = malloc(sizeof(JwFrame) + size);
  if (!routine->frame)
    return false;
  routine->frame->next = NULL;
  memcpy(routine->frame->words, in_use, size);
  routine->frame_count++;
  return true;
}

static int64_t first_with(const JwPool *pairs, JwValue filter, int64_t from) {
  uint32_t at = jw_pool_first_from(pairs, (const int64_t[]){filter, from}, 2, 2);
  return at < pairs->count && pairs->words[at] == filter ? pairs->words[at + 1] : INT64_MAX;
}

const JwStart *jw_routine_next_for(const JwRoutine *routine, const JwStart *from,
                                   const JwStart *end, JwValue key) {
  int64_t place = from - routine->starts;
  int64_t first = jw_least(first_with(&routine->by_filter, key, place),
                           first_with(&routine->by_filter, 0, place));
  return routine->starts + jw_least(first, end - routine->starts);
}

void jw_routine_clear(JwRoutine *routine) {
  jw_pool_clear(&routine->by_filter);
  for (JwFrame *frame = routine->frame, *next; frame; frame = next) {
    next = frame->next;
    free(frame);
  }
  free(routine->ops);
  free(routine->op_of);
  free(routine->starts);
}
