#include "editor/replay/knob.h"

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/tree.h"

static bool take(JwKnob *knob, const GArray *variables, const char *name, int holder,
                 const char *source) {
  const JwVariable *variable = jw_variables_find(variables, name);
  if (!variable || variable->type != JW_VALUE_NUMBER)
    return false;
  knob->holder = holder;
  knob->name = g_strdup(name);
  knob->source = g_strdup(source);
  knob->start = variable->value;
  return true;
}

/* The nearest giver wins, as it does in the pack. */
static bool find_source(JwKnob *knob, const JwProject *project) {
  const JwAsset *owner = jw_project_asset(project, knob->owner.owner);
  const char *name = knob->variable;
  int id = knob->owner.id;
  if (!owner)
    return false;
  JwPartSite site = id == JW_NO_ID ? (JwPartSite){0} : jw_project_locate(project, id);
  if ((site.object && take(knob, site.object->values, name, id, site.object->name)) ||
      (site.location && take(knob, site.location->values, name, id, site.location->name)) ||
      take(knob, owner->logic->variables, name, JW_NO_ID, owner->name))
    return true;
  if (owner->kind != JW_ASSET_TYPE)
    return false;
  g_autoptr(GArray) all = jw_project_variables_of(project, owner);
  JW_EACH (const JwAttachment, use, ((const JwObjectType *)owner)->uses) {
    g_autofree char *prefix = jw_behaviour_variable(use->behaviour, "");
    if (g_str_has_prefix(name, prefix) && take(knob, all, name, use->id, owner->name)) {
      jw_set_text(&knob->name, name + strlen(prefix));
      return true;
    }
  }
  return false;
}

void jw_knob_write(const JwKnob *knob, JwProject *draft) {
  if (knob->holder != JW_NO_ID)
    g_free(
        jw_holder_set_value(draft, knob->holder, knob->name, jw_number_format(knob->value).text));
  else
    jw_variables_find(jw_project_edit_asset(draft, knob->owner.owner)->logic->variables, knob->name)
        ->value = knob->value;
}

static void compare(JwKnob *knob, const JwPackType *type, const JwNumber *was, const JwNumber *is) {
  for (uint32_t i = 0; i < type->variable_count; i++)
    if (was[JW_SLOT_FIRST_VARIABLE + i] != is[JW_SLOT_FIRST_VARIABLE + i])
      g_ptr_array_add(knob->words, (gpointer)&is[JW_SLOT_FIRST_VARIABLE + i]);
}

static void find_words(JwKnob *knob, const JwPack *was, const JwPack *is) {
  for (uint32_t i = 0; i < is->type_count; i++)
    compare(knob, &is->types[i], was->types[i].slots, is->types[i].slots);
  for (uint32_t i = 0; i < is->location_count; i++)
    compare(knob, &is->types[is->rooms[is->locations[i].room].logic], was->locations[i].slots,
            is->locations[i].slots);
  for (uint32_t room = 0; room < is->room_count; room++)
    for (uint32_t i = 0; i < is->rooms[room].object_count; i++) {
      const JwPackObject *placed = &is->rooms[room].objects[i];
      compare(knob, &is->types[placed->type], was->rooms[room].objects[i].slots, placed->slots);
    }
}

JwKnob *jw_knob_new(const JwEdition *today, JwSubject owner, const char *variable) {
  g_autoptr(JwKnob) knob = g_new(JwKnob, 1);
  *knob = (JwKnob){owner, g_strdup(variable), .words = g_ptr_array_new()};
  if (!find_source(knob, today->project))
    return NULL;
  g_autoptr(JwProject) probe = jw_project_copy(today->project);
  g_autoptr(GArray) problems = jw_problems_new();
  knob->value = knob->start + (knob->start > 0 ? -JW_ONE : JW_ONE);
  jw_knob_write(knob, probe);
  knob->edition = jw_edition_new(probe, problems);
  if (!knob->edition)
    return NULL;
  find_words(knob, today->pack, knob->edition->pack);
  jw_knob_turn(knob, knob->start);
  return g_steal_pointer(&knob);
}

void jw_knob_free(JwKnob *knob) {
  g_clear_pointer(&knob->edition, jw_edition_unref);
  g_ptr_array_unref(knob->words);
  g_free(knob->variable);
  g_free(knob->source);
  g_free(knob->name);
  g_free(knob);
}

JwNumber jw_knob_stepped(const JwKnob *knob, JwNumber from, int steps, bool is_fine) {
  JwNumber size = ABS(knob->start);
  JwNumber step = size >= 100 * JW_ONE ? 10 * JW_ONE : size % JW_ONE ? JW_ONE / 10 : JW_ONE;
  return jw_number_limit(from + steps * (is_fine ? step / 10 : step));
}

void jw_knob_turn(JwKnob *knob, JwNumber value) {
  knob->value = value;
  JW_EACH_POINTER (JwNumber, word, knob->words)
    *word = value;
}
