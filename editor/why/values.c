/* Why a variable or a position is as it is. */
#include "editor/project/behaviours.h"
#include "editor/project/room.h"
#include "editor/replay/live-value.h"
#include "editor/why/inquiry.h"
#include "runtime/core/texts.h"

enum { LONGEST_VALUE = 200 };

static const char *slot_words(JwWhy *why, const JwObject *object, int slot) {
  const JwGame *game = why->spare.game;
  JwValueType type = jw_slot_type(game, object, (uint32_t)slot);
  char room[LONGEST_VALUE];
  JwValue value = object->slots[slot];
  return jw_why_keep(
      why, jw_value_words(value, type, jw_value_text(game, value, type, room, sizeof room).bytes));
}

/* In the spare game as it stands. NULL if there is no such thing. */
static const char *words_now(JwWhy *why, JwQuestion asked) {
  const JwObject *object = jw_state_object(&why->spare.game->state, asked.object);
  int slot =
      object ? jw_slot_with_key(jw_object_type(why->spare.game, object), asked.variable) : -1;
  return slot < 0 ? NULL : slot_words(why, object, slot);
}

static const JwChange *change_in(JwWhy *why, const JwFrameTrace *trace, JwQuestion asked) {
  const JwObject *object = jw_why_object(why, asked.object, trace->frame);
  const JwPack *pack = jw_history_edition(why->history, trace->frame)->pack;
  if (trace->frame && why->spare.edition->pack != pack)
    object = jw_why_object(why, asked.object, trace->frame - 1);
  int slot =
      object ? jw_slot_with_key(jw_object_type(why->spare.game, object), asked.variable) : -1;
  bool stops_early = asked.deeds && trace->frame == asked.frame;
  return jw_frame_trace_last_change(trace, asked.object, slot,
                                    stops_early ? asked.deeds - 1 : G_MAXINT);
}

typedef struct {
  gint64 frame; /* -1 if nothing has changed it. */
  const JwFrameTrace *trace;
  const JwChange *change; /* NULL if it was the maker. */
} Latest;

static Latest latest_change(JwWhy *why, JwQuestion asked) {
  JwObserved subject = {asked.object};
  JwObservation change = {JW_SAW_CHANGE, .variable = asked.variable};
  JwObservation setting = {JW_SAW_SETTING, .variable = asked.variable};
  gint64 set = jw_why_last(why, subject, setting, (gint64)asked.frame - (asked.deeds != 0)).to;
  /* The second turn is for when the frame's changes all came after the deed. */
  for (gint64 until = asked.frame; until >= (gint64)asked.frame - 1; until--) {
    Latest latest = {jw_why_last(why, subject, change, until).to};
    latest.trace = latest.frame > set ? jw_why_trace(why, latest.frame, asked.object) : NULL;
    latest.change = latest.trace ? change_in(why, latest.trace, asked) : NULL;
    if (latest.change)
      return latest;
  }
  return (Latest){set};
}

static void tell_of_setting(JwWhy *why, JwQuestion asked, uint32_t frame) {
  jw_history_rerun(why->history, &why->spare, frame, (JwListener){0});
  const char *was = words_now(why, asked);
  jw_why_game(why, frame);
  const char *now = words_now(why, asked);
  if (was && now)
    jw_why_say(why, frame, _("You changed %s from %s to %s yourself, after frame %u."),
               jw_variable_words(asked.variable), was, now, frame);
}

static void tell_of_change(JwWhy *why, JwQuestion asked, Latest latest) {
  const JwChange *change = latest.change;
  uint32_t frame = latest.trace->frame;
  const char *name = jw_variable_words(asked.variable);
  const char *was = jw_why_keep(why, jw_value_words(change->was, change->type, change->was_text));
  const char *now = jw_why_keep(why, jw_value_words(change->now, change->type, change->now_text));
  /* Rounding must not hide the change. */
  if (change->type == JW_VALUE_NUMBER && ABS(change->now - change->was) < JW_ONE / 100) {
    was = jw_why_words(why, "%s", jw_number_format(change->was).text);
    now = jw_why_words(why, "%s", jw_number_format(change->now).text);
  }
  JwReason *reason = NULL;
  if (change->deed < 0) {
    reason = jw_why_say(why, frame,
                        _("On frame %u %s went from %s to %s, with no node running. A path, a "
                          "glide, a doorway or a saved game can do that."),
                        frame, name, was, now);
  } else {
    const JwDeed *deed = jw_deed_at(latest.trace, change->deed);
    reason = jw_why_say(why, frame, _("On frame %u, %s in %s changed %s from %s to %s."), frame,
                        _(deed->actor->origin->label),
                        jw_why_logic_words(why, deed->actor, deed->object, frame), name, was, now);
    jw_reason_at_node(reason, deed->actor, deed->object);
    /* What a move was given for the other axis is beside the point. */
    int other_axis =
        change->slot >= JW_SLOT_FIRST_VARIABLE
            ? -1
            : jw_type_find_field(deed->actor->origin->type, change->slot == JW_SLOT_X ? "y" : "x");
    jw_reason_follow_facts_but(why, reason, latest.trace, change->deed, other_axis);
    jw_reason_follow(reason, _("What made that node run?"),
                     (JwQuestion){JW_ASK_DEED, 0, frame, change->deed + 1});
  }
  asked.frame = frame;
  asked.deeds = MAX((int)change->deeds_before, 1);
  if (change->deed < 0 && frame)
    asked = (JwQuestion){JW_ASK_VALUE, asked.object, frame - 1, .variable = asked.variable};
  jw_reason_follow(reason, jw_why_words(why, _("%s was %s"), name, was), asked);
}

/* The use of a behaviour that the variable belongs to, or NULL. */
static const JwAttachment *use_with(const JwProject *project, int owner, const char *variable) {
  const JwObjectType *type = jw_project_type(project, owner);
  const JwAttachment *use = NULL;
  /* A behaviour's own name may have dots in it. */
  for (const char *dot = variable; type && !use && (dot = strchr(dot, '.')); dot++) {
    g_autofree char *behaviour = g_strndup(variable, (gsize)(dot - variable));
    use = jw_type_use(type, behaviour);
  }
  return use;
}

static void tell_of_start(JwWhy *why, JwQuestion asked) {
  JwObserved subject = {asked.object};
  gint64 born = jw_why_last(why, subject, (JwObservation){JW_SAW_ALIVE}, asked.frame).from;
  JwPlace place = jw_why_placement(why, asked.object, (uint32_t)MAX(born, 0));
  const JwObject *object = jw_state_object(&why->spare.game->state, asked.object);
  const char *name = jw_variable_words(asked.variable);
  if (asked.deeds && asked.frame > born)
    object = jw_why_object(why, asked.object, asked.frame - 1);
  const char *value = words_now(why, asked);
  if (!object || !value)
    return;
  if (jw_history_first(why->history) && born <= jw_why_first_frame(why)) {
    jw_why_say(why, -1, _("%s has been %s for as far back as can be seen."), name, value);
    return;
  }
  const JwProject *project = why->spare.edition->project;
  const JwAsset *owner = jw_project_owner_at(project, object->type);
  const JwRoom *room = jw_project_room(project, place.asset);
  const JwPlacedObject *placed = room ? jw_room_object(room, place.item) : NULL;
  const JwAttachment *use = use_with(project, owner->id, asked.variable);
  const char *where = jw_why_words(why, _("in the variables of “%s”"), owner->name);
  if (placed && (*asked.variable == '\n' || jw_variables_find(placed->values, asked.variable))) {
    where = jw_why_words(why, _("on “%s” in the room “%s”"), placed->name, room->asset.name);
  } else if (*asked.variable == '\n') {
    where = jw_why_words(why, _("by what spawned it, on frame %d"), (int)born);
  } else if (use) {
    where = jw_why_words(why, _("in the behaviour “%s” of “%s”"), use->behaviour, owner->name);
    place = (JwPlace){.asset = owner->id, .item = JW_NO_ID, .part = use->id};
  } else {
    place = jw_place(0, owner->id, JW_NO_ID);
    if (owner->kind == JW_ASSET_GAME)
      where = _("in the game's variables");
  }
  const JwLocation *location =
      owner->kind == JW_ASSET_ROOM && object->location != JW_NOWHERE
          ? &g_array_index(project->locations, JwLocation, object->location)
          : NULL;
  if (location && jw_variables_find(location->values, asked.variable)) {
    where = jw_why_words(why, _("on the location “%s”"), location->name);
    place = (JwPlace){.asset = JW_NO_ID, .item = JW_NO_ID, .part = location->id};
  }
  jw_reason_at_place(jw_why_say(why, -1,
                                _("Nothing has changed %s. It started at %s, which is set %s."),
                                name, value, where),
                     place, _("Show Where It Starts"));
}

static void tell_of_latest(JwWhy *why, JwQuestion asked, Latest latest) {
  if (latest.change)
    tell_of_change(why, asked, latest);
  else if (latest.frame >= 0)
    tell_of_setting(why, asked, (uint32_t)latest.frame);
  else
    tell_of_start(why, asked);
}

typedef struct {
  const JwLogicSheet *sheet;
  JwObserved subject;
  int node;
  gint64 last_run;
  const char *typed; /* What it would set, or NULL if that is worked out. */
} Setter;

/* Makes `best` the node of that object's that could give the variable another value, and that has
 * gone longest without running. */
static void find_setter(JwWhy *why, JwQuestion asked, JwValue value, JwValue object, Setter *best) {
  const JwLogicSheet *sheet = jw_why_sheet(why, object, asked.frame);
  for (int i = 0; sheet && i < jw_logic_sheet_size(sheet); i++) {
    const JwActor *actor = &sheet->actors[i];
    const JwNode *node = jw_logic_sheet_node(sheet, i);
    bool sets = jw_actor_is(actor, "set-variable");
    if ((!sets && !jw_actor_is(actor, "change-variable")) ||
        g_strcmp0(jw_node_get(node, "variable"), asked.variable) != 0 ||
        g_ptr_array_find(why->chased, actor, NULL))
      continue;
    Setter setter = {sheet, {object, sheet->owner}, i};
    int field = jw_type_find_field(node->type, "value");
    if (sets && !jw_links_input(jw_logic_sheet_links(sheet), i, field)) {
      setter.typed = jw_node_get(node, "value") ? jw_node_get(node, "value") : "0";
      JwField typed = jw_types_field(sheet->cues->checked->types, i, field);
      JwNumber number = 0;
      g_free(jw_field_read(&typed, setter.typed, &number));
      if (jw_value_is_numeric(typed.type) && number == value)
        continue;
    }
    setter.last_run = jw_why_last_run(why, setter.subject, actor, asked.frame);
    if (!best->sheet || setter.last_run < best->last_run)
      *best = setter;
  }
}

static void tell_of_setter(JwWhy *why, JwQuestion asked, Setter setter) {
  const char *name = jw_variable_words(asked.variable);
  const char *node =
      setter.typed ? jw_why_words(why, _("The node that would set %s to %s"), name, setter.typed)
                   : jw_why_words(why, _("The node that would change %s"), name);
  bool never = jw_why_never_ran(why, setter.subject, &setter.sheet->actors[setter.node]);
  JwReason *reason =
      setter.last_run < 0
          ? jw_why_say(why, -1, never ? _("%s has never run.") : _("%s had not run by then."), node)
          : jw_why_say(why, setter.last_run, _("%s had not run since frame %d."), node,
                       (int)setter.last_run);
  jw_reason_at_node(reason, &setter.sheet->actors[setter.node], setter.subject.object);
  jw_why_miss(why, setter.subject, setter.sheet, setter.node, setter.last_run, asked.frame);
}

void jw_why_chase_variable(JwWhy *why, JwQuestion variable, JwValue value, JwValue reader) {
  Latest latest = latest_change(why, variable);
  Setter setter = {0};
  find_setter(why, variable, value, reader, &setter);
  if (variable.object != reader)
    find_setter(why, variable, value, variable.object, &setter);
  if (setter.sheet && setter.last_run <= latest.frame && setter.last_run < variable.frame)
    tell_of_setter(why, variable, setter);
  else
    tell_of_latest(why, variable, latest);
}

void jw_why_value(JwWhy *why) {
  JwQuestion asked = why->question;
  const char *name = jw_variable_words(asked.variable);
  Latest latest = latest_change(why, asked);
  const JwChange *change = latest.change;
  jw_why_game(why, asked.frame - (asked.deeds && asked.frame));
  const char *value =
      change ? jw_why_keep(why, jw_value_words(change->now, change->type, change->now_text))
             : words_now(why, asked);
  if (value)
    jw_why_title(why, _("Why was %s %s on frame %u?"), name, value, asked.frame);
  tell_of_latest(why, asked, latest);
  const JwObject *object = jw_why_object(why, asked.object, asked.frame);
  int slot =
      object ? jw_slot_with_key(jw_object_type(why->spare.game, object), asked.variable) : -1;
  Setter setter = {0};
  if (slot >= 0 && latest.frame < 0)
    find_setter(why, asked, object->slots[slot], asked.object, &setter);
  if (setter.sheet && setter.last_run < 0)
    tell_of_setter(why, asked, setter);
  if (!why->answer->reasons->len)
    jw_why_say(why, -1, _("There was no %s on that frame, or what had it was gone."), name);
}
