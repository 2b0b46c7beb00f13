/* Finds the side of a Formula's `and` that failed. A trace has only the Formula's ports. */
#include "editor/why/inquiry.h"
#include "nodes/compiler/reuse/formula.h"

typedef struct {
  bool is_known; /* Only tests and plain sums are worked out again. */
  JwNumber value;
  guint32 fields, failing;
} Term;

static bool is(const char *name, const char *wanted) {
  return g_strcmp0(name, wanted) == 0;
}

static bool work_out(const JwOperation *operation, JwNumber a, JwNumber b, JwNumber *result) {
  const char *node = operation->node, *choice = operation->choice;
  if (is(node, "compare"))
    *result = jw_number_from_truth(is(choice, "not-equal")
                                       ? a != b
                                       : (a == b && g_str_has_suffix(choice, "equal")) ||
                                             (a < b && g_str_has_prefix(choice, "less")) ||
                                             (a > b && g_str_has_prefix(choice, "greater")));
  else if (is(node, "and") || is(node, "or") || is(node, "not"))
    *result = jw_number_from_truth(is(node, "and") ? a && b : is(node, "or") ? a || b : !a);
  else if (is(choice, "add") || is(choice, "subtract"))
    *result = jw_number_limit(is(choice, "add") ? a + b : a - b);
  else if (is(choice, "multiply"))
    *result = jw_number_multiply(a, b);
  else
    return false;
  return true;
}

static Term combine(const JwOperation *operation, const Term *inputs, int count) {
  Term term = {true};
  for (int i = 0; i < count; i++) {
    term.is_known &= inputs[i].is_known;
    term.fields |= inputs[i].fields;
    if (!inputs[i].is_known || !inputs[i].value)
      term.failing |= inputs[i].failing;
  }
  term.is_known &=
      count && work_out(operation, inputs[0].value, inputs[count - 1].value, &term.value);
  if (!is(operation->node, "and") || !term.failing)
    term.failing = term.fields;
  return term;
}

guint32 jw_formula_fields_that_held(const JwFrameTrace *trace, const JwDeed *deed) {
  const JwPortValue *result = jw_deed_value(trace, deed, true, 0);
  const JwNode *node = jw_actor_node(jw_chart_project(trace->chart), deed->actor);
  const char *text = node ? jw_node_get(node, "formula") : NULL;
  if (!result || result->value || !text || !strstr(text, "and"))
    return 0;
  g_autoptr(JwFormula) formula = jw_formula_read(text);
  g_autofree Term *stack = g_new0(Term, formula->steps->len + 1);
  int depth = 0;
  JW_EACH (const JwStep, step, formula->steps) {
    Term term = {true, step->number};
    if (step->operation) {
      int count = jw_operation_input_count(step->operation);
      depth -= count;
      term = combine(step->operation, stack + depth, count);
    } else if (step->name >= 0) {
      const JwPortValue *port = jw_deed_value(trace, deed, false, step->name + 1);
      guint32 bit = 2U << step->name;
      term = (Term){port != NULL, port ? port->value : 0, bit, bit};
    }
    stack[depth++] = term;
  }
  return stack[0].fields & ~stack[0].failing;
}
