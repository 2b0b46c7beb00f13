/* Steps that give the player a variable, and say how it starts. */
#include "editor/guide/steps.h"
#include "editor/project/variables.h"
#include "nodes/compiler/edit.h"

static bool has_variable(const JwProgress *progress, const JwLessonStep *step) {
  return jw_cast_variable(&progress->cast, step->name, NULL);
}

/* The player's newest variable, if no step asks for it and nothing uses it. */
static const JwVariable *misnamed(const JwProgress *progress) {
  const JwGraph *graph = progress->cast.assets[JW_CAST_PLAYER]->logic;
  if (!graph->variables->len)
    return NULL;
  const JwVariable *newest =
      &g_array_index(graph->variables, JwVariable, graph->variables->len - 1);
  JW_EACH_STEP (step)
    if (step->kind == &jw_step_variable &&
        jw_cast_variable(&progress->cast, step->name, NULL) == newest)
      return NULL;
  return jw_graph_uses_variable(graph, newest->name) ? NULL : newest;
}

static void advise_variable(const JwProgress *progress, const JwSituation *where,
                            JwAdvice *advice) {
  const char *name = _(progress->step->name);
  if (misnamed(progress))
    jw_fault(advice, _("“%s” does no harm, but the next steps need a variable spelt just “%s”."),
             misnamed(progress)->name, name);
  if (jw_lead_to_logic(advice, where, progress->cast.assets[JW_CAST_PLAYER]))
    return;
  if (jw_control_is(where, "#new_name", JW_CONTROL_HAS_FOCUS))
    jw_ask_to_type(advice, jw_control("#new_name"), name);
  else
    jw_ask(advice, jw_control("#new_name"), _("Click the <b>New variable</b> box."));
}

static JwSight add_variable(const JwProgress *progress, JwProject *draft) {
  JwSight sight = jw_sight_in_logic(progress, JW_NO_ID);
  g_free(jw_project_add_variable(draft, sight.asset, _(progress->step->name)));
  return sight;
}

const JwStepKind jw_step_variable = {has_variable, advise_variable, add_variable};

static bool starts_above_zero(const JwProgress *progress, const JwLessonStep *step) {
  const JwVariable *variable = jw_cast_variable(&progress->cast, step->name, NULL);
  return variable->type == JW_VALUE_NUMBER && variable->value > 0;
}

static void advise_start(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  const JwVariable *variable = jw_cast_variable(&progress->cast, progress->step->name, NULL);
  g_autofree char *box = g_strdup_printf(_("Starting value of %s"), variable->name);
  if (jw_lead_to_logic(advice, where, progress->cast.assets[JW_CAST_PLAYER]))
    return;
  if (variable->type != JW_VALUE_NUMBER) {
    jw_fault(advice, _("“%s” no longer holds a number."), variable->name);
    jw_ask_to_click(advice, where, (JwGuideTarget){JW_TARGET_BUTTON}, _("Do It for Me"));
  } else if (jw_control_is(where, box, JW_CONTROL_HAS_FOCUS)) {
    jw_ask(advice, jw_control(box),
           _("Type “<b>%s</b>” in place of what is there, and press Enter."),
           progress->step->value);
  } else {
    jw_ask(advice, jw_control(box), _("Click the number that <b>%s</b> starts at."),
           variable->name);
  }
}

static JwSight set_start(const JwProgress *progress, JwProject *draft) {
  const JwAsset *owner = NULL;
  const char *name = jw_cast_variable(&progress->cast, progress->step->name, &owner)->name;
  jw_project_set_variable_type(draft, owner->id, name, JW_VALUE_NUMBER);
  GArray *variables = jw_project_edit_asset(draft, owner->id)->logic->variables;
  jw_words_number(progress->step->value, &jw_variables_find(variables, name)->value);
  return jw_sight_in_logic(progress, JW_NO_ID);
}

const JwStepKind jw_step_start = {starts_above_zero, advise_start, set_start};
